"""What a game may dress its field in. The field view asks for nothing else of it."""

from collections.abc import Hashable
from typing import Protocol

from xtmines.core.board import Board
from xtmines.core.events import Event
from xtmines.core.grid import Grid, Square
from xtmines.core.terrain import Terrain
from xtmines.ui.field.joins import Cutting, SizeOf
from xtmines.ui.field.scene import Scene


class Scenery(Hashable, Protocol):
    """A place that a field lies in. Equal ones look the same."""

    def landscape(
        self, grid: Grid, terrain: Terrain, size_of: SizeOf
    ) -> tuple[list[Cutting], list[Cutting]]:
        """What shows `terrain.landscape`: the ground, and then what stands on it."""

    def floor(self, board: Board, square: Square, *, is_walked: bool) -> str | None:
        """A sprite to take the place of open ground, such as a bridge."""

    def arrival(self, board: Board) -> Scene | None:
        """The scene that opens the field."""

    def stage(self, scene: Scene, event: Event) -> None:
        """Add to a move's scene for an event that the field view does not know."""

    def reword(self, refusal: str) -> str:
        """With the landscape called what it looks like."""
