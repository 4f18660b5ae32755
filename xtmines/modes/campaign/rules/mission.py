"""The mission of a day: one field of the tour, the same for everyone.

Old entries are verified against it and codes name only the day, so a day's mission never changes.
"""

import hashlib
from datetime import date

from xtmines.core.errors import Problem
from xtmines.core.setup import Setup, new_setup
from xtmines.core.text import quoted
from xtmines.modes.campaign.rules.ranks import Rank
from xtmines.modes.campaign.rules.tour import TOUR

MISSION_RULES = TOUR
#: The ranks from Monday to Sunday. The weeks take turns, so that all nine battles come round.
_WEEKS = ((1, 2, 3, 5, 7, 8, 9), (1, 3, 4, 6, 7, 8, 9), (1, 2, 4, 5, 6, 8, 9))
_HASH_BYTES = 5
#: More than the calendar has days.
_DAYS = 2**22


def mission_setup(day: str, practice: bool = False) -> Setup:
    rank = mission_rank(day).name
    return new_setup(
        MISSION_RULES, _seed(day), rank=rank, single=True, mission=day, practice=practice
    )


def mission_rank(day: str) -> Rank:
    week, weekday = divmod(read_day(day).toordinal() - 1, 7)  # The first day was a Monday.
    return MISSION_RULES.ranks[_WEEKS[week % len(_WEEKS)][weekday] - 1]


def mission_day(setup: Setup) -> str:
    """The day of a mission, and "" for any other game."""
    return setup.options.get("mission", "")


def day_of_seed(seed: int) -> str:
    """The day, past or to come, whose mission is dealt from this seed. "" if there is none."""
    if not 1 <= seed % _DAYS <= date.max.toordinal():
        return ""
    day = date.fromordinal(seed % _DAYS).isoformat()
    return day if _seed(day) == seed else ""


def day_given_away(setup: Setup) -> str:
    """The day whose mission is among this game's fields, or ""."""
    return day_of_seed(setup.seed) if setup.rules == MISSION_RULES.version else ""


def read_day(day: str) -> date:
    try:
        return date.fromisoformat(day)
    except ValueError:
        raise Problem(f"{quoted(day)} is not a day") from None


def days_after(day: str, days: int) -> str:
    return date.fromordinal(read_day(day).toordinal() + days).isoformat()


def _seed(day: str) -> int:
    """It ends in its day, so that it is known for a mission's wherever it turns up."""
    digest = hashlib.sha256(f"xtmines mission {day}".encode()).digest()
    return int.from_bytes(digest[:_HASH_BYTES]) * _DAYS + read_day(day).toordinal()
