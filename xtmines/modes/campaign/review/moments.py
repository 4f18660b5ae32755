"""The moments of a crossing that are worth a second look, and what could be known at each."""

from contextlib import suppress
from typing import NamedTuple

from xtmines.coach.frontier import Frontier
from xtmines.coach.hints import Hint, hint
from xtmines.core.errors import Problem
from xtmines.core.grid import Square
from xtmines.core.situation import Situation


class Moment(NamedTuple):
    """A place in a record, with what the player saw there."""

    #: How many of the record's moves lie behind it.
    moves: int
    #: On the level's clock.
    milliseconds: int
    man: Square
    situation: Situation


class Pause(NamedTuple):
    """A time with no step, mark or throw."""

    moment: Moment
    milliseconds: int
    #: What the coach would have said. None if the man was walled in.
    waiting: Hint | None
    #: Then it was more likely spent on the death than on the next step.
    is_after_death: bool


class Guess(NamedTuple):
    """A step that nothing on the screen had proved safe, and that the man survived."""

    moment: Moment
    square: Square
    #: None if the numbers were too tangled.
    risk: float | None
    #: False if nothing within reach was sure, so that some guess had to be made.
    had_safe_step: bool


def waiting_at(moment: Moment) -> Hint | None:
    with suppress(Problem):
        return hint(moment.situation)
    return None


def weigh_guesses(moment: Moment, squares: list[Square]) -> list[Guess]:
    """For the unproved steps of one gesture."""
    frontier = Frontier(moment.situation)
    risks = frontier.exact_risks() or {}
    return [Guess(moment, s, risks.get(s), bool(frontier.safe_steps)) for s in squares]
