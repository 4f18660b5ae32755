"""What fast players measure a game of Sweep by. No rule reads any of it."""

from collections.abc import Mapping, MutableMapping
from typing import NamedTuple

from xtmines.core.game import SECOND
from xtmines.core.text import whole_number
from xtmines.modes.sweep.rules import Sweep
from xtmines.solver.three_bv import solved_three_bv

#: The note that counts the clicks that changed nothing, and so are no moves.
_WASTED = "wasted"
#: The count keeps its width, so that a save can change it in place.
_DIGITS = 6
_MOST_WASTED = 10**_DIGITS - 1


class Figures(NamedTuple):
    """How much of a field was cleared, in what time and with how many clicks."""

    three_bv: int
    solved: int
    milliseconds: int
    #: The wasted ones too.
    clicks: int
    wasted: int = 0

    @property
    def speed(self) -> float | None:
        """3BV solved in a second. None for a game that took no time."""
        return self.solved * SECOND / self.milliseconds if self.milliseconds else None

    @property
    def efficiency(self) -> float | None:
        """3BV solved for each click. Good chording takes it above 1."""
        return self.solved / self.clicks if self.clicks else None

    @property
    def estimate(self) -> int | None:
        """The milliseconds that the whole field takes at this speed."""
        if not (self.solved and self.milliseconds):
            return None
        return round(self.milliseconds * self.three_bv / self.solved)


def figures(game: Sweep, notes: Mapping[str, str]) -> Figures:
    """3BV tells of the mines, so it is 0 until the game has ended."""
    whole, wasted = game.three_bv or 0, wasted_clicks(notes)
    solved = solved_three_bv(game.field.layout, game.field.counts) if whole else 0
    return Figures(whole, solved, game.milliseconds, game.clicks + wasted, wasted)


def wasted_clicks(notes: Mapping[str, str]) -> int:
    """0 for a record that did not count them."""
    return min(whole_number(notes.get(_WASTED, "")) or 0, _MOST_WASTED)


def note_wasted(notes: MutableMapping[str, str], count: int) -> None:
    notes[_WASTED] = f"{min(count, _MOST_WASTED):0{_DIGITS}}"
