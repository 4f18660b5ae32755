"""How a duel looks, and what it reads out in a replay."""

from xtmines.core.board import Board
from xtmines.core.game import seconds_to_go
from xtmines.modes.duel.names import SEATS, names_in, seat_name
from xtmines.modes.duel.rules import Duel
from xtmines.ui.field.looks import Looks
from xtmines.ui.panel.status import Readout
from xtmines.ui.presenter import Notes, Presenter

LOOKS = Looks("duel", is_digging=True)
#: The clock ticks aloud from here down.
LAST_SECONDS = 5


def readouts(game: Duel) -> list[Readout]:
    row = [Readout("Mines", str(game.terms.size.mines), "icon/bomb", width=0.8)]
    for seat in SEATS:
        side, letter = game.sides[seat], seat.upper()
        row += [
            _clock(game, seat),
            Readout(f"Flags {letter}", str(len(game.final_flags(seat))), "tile/flag", width=0.9),
            Readout(f"Misses {letter}", f"{side.misses}/{game.rules.misses_in_all}", "over/no-go"),
        ]
    return row


def _clock(game: Duel, seat: str) -> Readout:
    label, left = seat_name(seat), game.milliseconds_left(seat)
    if game.winner == seat:
        return Readout(label, "Won", "icon/trophy")
    if game.winner:
        return Readout(label, "Lost", "icon/skull")
    if left is None:
        return Readout(label, "-", "icon/pause")
    seconds = seconds_to_go(left)
    return Readout(label, str(seconds), "icon/clock", seconds <= LAST_SECONDS)


def _board(game: Duel, notes: Notes) -> Board:
    """With the flags of the player who kept the record."""
    return game.shown_board(notes.get("seat"))


def _message(game: Duel, notes: Notes) -> str:
    names = names_in(notes)
    rivals = " against ".join(f"{names[seat]} ({seat.upper()})" for seat in SEATS)
    if not game.rules.knows_mines:
        return f"{rivals}. The end never arrived, so this shows only what was seen."
    return f"{game.verdict(names)} {game.margin(names)}".strip() or f"{rivals}."


PRESENTER = Presenter(lambda _: LOOKS, readouts, _board, _message)
