"""The scenery of the tour's battles, as the field view takes it."""

from dataclasses import dataclass

from xtmines.core.board import Board
from xtmines.core.events import Event
from xtmines.core.grid import Grid, Square
from xtmines.core.terrain import BARRIER, Terrain
from xtmines.modes.campaign.rules.events import CrateOpened, Rescued
from xtmines.modes.campaign.screens.scenery import finds, paradrop
from xtmines.modes.campaign.screens.scenery.bridges import bridges
from xtmines.modes.campaign.screens.scenery.landscape import Landscape
from xtmines.modes.campaign.screens.scenery.places import PLACES, Place
from xtmines.ui.field.joins import Cutting, SizeOf
from xtmines.ui.field.looks import Looks
from xtmines.ui.field.scene import Scene


@dataclass(frozen=True)
class BattleScenery:
    """The `Scenery` of one place."""

    place: Place

    def landscape(
        self, grid: Grid, terrain: Terrain, size_of: SizeOf
    ) -> tuple[list[Cutting], list[Cutting]]:
        landscape = Landscape(grid, terrain.landscape, self.place, size_of)
        return landscape.ground, landscape.props

    def floor(self, board: Board, square: Square, *, is_walked: bool) -> str | None:
        decks = bridges(board.grid, board.dealt_terrain.landscape) if self.place.has_bridges else {}
        if square not in decks:
            return None
        return f"ground/bridge/{'walked' if is_walked else 'unknown'}-{decks[square]:d}"

    def arrival(self, board: Board) -> Scene | None:
        if not self.place.is_reached_by_air:
            return None
        return paradrop.landing(board.grid, board.terrain.start)

    def stage(self, scene: Scene, event: Event) -> None:
        match event:
            case CrateOpened():
                finds.open_crate(scene, event)
            case Rescued():
                finds.rescue(scene, event)

    def reword(self, refusal: str) -> str:
        return refusal.replace(f"A {BARRIER.noun}", self.place.barrier)


def battle_scenery(rank: str) -> BattleScenery:
    return BattleScenery(PLACES[rank])


def battle_looks(rank: str, uniform: str | None = None) -> Looks:
    """For the tour's battle at this rank."""
    scenery = battle_scenery(rank)
    return Looks(scenery.place.ground, uniform or rank, may_hide_counts=True, scenery=scenery)
