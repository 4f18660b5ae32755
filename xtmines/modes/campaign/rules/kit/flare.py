"""The flare: it lifts the fog round a square, for good."""

from dataclasses import replace

from xtmines.core.board import Board
from xtmines.core.grid import Square, manhattan
from xtmines.core.terrain import Terrain
from xtmines.core.text import counted
from xtmines.modes.campaign.rules.kit.piece import Aim, Effect, Piece, Preview, diamond
from xtmines.modes.campaign.rules.minefield import Minefield

GLARE = 20


def lifted(terrain: Terrain, square: Square) -> frozenset[Square]:
    return terrain.blind & diamond(square, GLARE)


class Flare(Piece):
    """Walked fog shows its counts at once, and the rest as it is entered."""

    name = "flare"
    tip = f"Throw it like a grenade. It lifts all the fog within {GLARE} squares."
    verb = "fire"
    cry = "Flare away!"
    sound = "flare"

    def reach(self, field: Minefield, chosen: Aim) -> set[Square]:
        return diamond(field.man, field.grenade_range)

    def how_to_aim(self, field: Minefield, chosen: Aim) -> str:
        reach = field.grenade_range
        return f"Aim up to {reach} squares away. All fog within {GLARE} of that square will lift."

    def why_not(self, field: Minefield, aim: Aim) -> str | None:
        distance, reach = manhattan(aim[0], field.man), field.grenade_range
        if distance > reach:
            return f"That is {distance} squares away, and a flare reaches {reach}."
        return None if lifted(field.terrain, aim[0]) else f"No fog lies within {GLARE} of there."

    def preview(self, board: Board, aim: Aim) -> Preview:
        fog = lifted(board.terrain, aim[0])
        shown = sum(map(board.is_walked, fog))
        counts = f", and show {counted(shown, 'count')} at once" if shown else ""
        return Preview(fog, prospect=f"It would clear {counted(len(fog), 'square')}{counts}.")

    def use(self, field: Minefield, aim: Aim) -> Effect:
        fog = lifted(field.terrain, aim[0])
        left = field.terrain.without(fog, lambda kind: kind.hides_count)
        field.layout = replace(field.layout, terrain=left)
        return Effect(changed=fog, news=f"The fog lifts from {counted(len(fog), 'square')}.")


FLARE = Flare()
