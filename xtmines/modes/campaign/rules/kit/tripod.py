"""The tripod: a tower's count on walked ground, over the square's own."""

from xtmines.core.board import Board
from xtmines.core.gestures.sight import Sight
from xtmines.core.grid import Square
from xtmines.core.kinds import Kind, Raised, Sprites, Within, Words
from xtmines.core.terrain import TOWER, TOWER_REACH
from xtmines.core.text import counted
from xtmines.modes.campaign.rules.kit.piece import Aim, Effect, Piece, Preview
from xtmines.modes.campaign.rules.minefield import Minefield

_SIGHT = Within(TOWER_REACH)
#: No row of the table of ground: it stands on a square of any kind, and changes nothing there.
STANDING = Kind(
    name="tripods",
    noun="tripod",
    sight=_SIGHT,
    sprites=Sprites(fixture="tripod/{count}"),
    words=Words(sight=TOWER.words.sight, is_all_round=True),
)


class Tripod(Piece):
    """It stops nobody, and its count follows the blasts as any other."""

    name = "tripod"
    tip = "Give one or two walked squares a tower's count. Save a comrade, and get it back."
    verb = "set it up"
    cry = "Setting up!"
    sound = "tripod"
    squares_to_aim = 2
    second_is_optional = True
    comrades_carry_spares = True

    def reach(self, field: Minefield, chosen: Aim) -> set[Square]:
        return field.walked - field.tombstones

    def how_to_aim(self, field: Minefield, chosen: Aim) -> str:
        if chosen:
            return "Pick a second walked square, or the same again for only one count."
        return "Pick any walked square. The fewer hidden squares it sees, the more it tells."

    def why_not(self, field: Minefield, aim: Aim) -> str | None:
        square = aim[-1]
        if square in field.tombstones:
            return "A tombstone stands there."
        if square not in field.walked:
            return "A tripod stands only on walked ground."
        if Raised(*square) in field.raised:
            return "A tripod stands there already."
        if not any(map(field.is_unknown, filter(field.grid.holds, _SIGHT(field.terrain, square)))):
            return "From there a tripod would see no hidden square."
        return None

    def preview(self, board: Board, aim: Aim) -> Preview:
        sights = [set(filter(board.grid.holds, _SIGHT(board.terrain, square))) for square in aim]
        hidden = counted(sum(map(Sight(board).is_hidden, sights[-1])), "hidden square")
        prospect = f"From here it would count the bombs in {hidden}."
        return Preview(frozenset(aim).union(*sights), prospect=prospect)

    def use(self, field: Minefield, aim: Aim) -> Effect:
        numbers = dict.fromkeys((Raised(*square) for square in aim), STANDING)
        field.raised |= numbers
        bombs = " and then ".join(counted(field.raised_counts()[n].bombs, "bomb") for n in numbers)
        return Effect(changed=frozenset(aim), news=f"The tripod sees {bombs} within two squares.")


TRIPOD = Tripod()
