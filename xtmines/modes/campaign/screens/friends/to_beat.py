"""The friend whom a mission's briefing names."""

from xtmines.core.errors import Problem
from xtmines.core.game import SECOND
from xtmines.core.text import counted, minutes
from xtmines.modes.campaign.files.friends import friend_rows


def to_beat(day: str) -> str:
    """A sentence on the best friend's crossing of that day, or ""."""
    try:
        crossings = [row for row in friend_rows(day, day) if row.medal]
    except Problem:
        return ""
    if not crossings:
        return ""
    best = max(crossings, key=lambda row: (row.score, -row.milliseconds))
    time = minutes(best.milliseconds // SECOND)
    return f"To beat: {best.name} crossed in {time}, for {counted(best.score, 'point')}."
