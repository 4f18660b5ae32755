"""How a race is told."""

from xtmines.core.game import SECOND
from xtmines.core.text import counted, with_tenths
from xtmines.modes.campaign.review.ghost import Run
from xtmines.modes.campaign.rules.level import Level

#: Times are told in tenths of a second.
_TENTH = SECOND // 10


def outcome_of(run: Run) -> str:
    time = with_tenths(run.milliseconds)
    return f"Crossed in {time}" if run.is_crossed else f"Stopped at {time}"


def lead(squares: int) -> str:
    """`squares` is how much nearer the flag the player has been."""
    if not squares:
        return "neck and neck"
    return f"{'you lead' if squares > 0 else 'ghost leads'} by {counted(abs(squares), 'square')}"


def margin(level: Level, run: Run) -> int:
    """In tenths of a second, for the player. It is the difference of the two times as shown."""
    return run.milliseconds // _TENTH - level.milliseconds // _TENTH


def result(level: Level, run: Run) -> str:
    """Once play on the field has ended."""
    if not level.tally:
        return "The ghost wins this time" if run.is_crossed else "Neither of you got across"
    if not run.is_crossed:
        return "You win: the ghost never crossed"
    tenths = margin(level, run)
    if not tenths:
        return "A dead heat with the ghost"
    return f"{'You beat the ghost' if tenths > 0 else 'The ghost wins'} by {abs(tenths) / 10} s"
