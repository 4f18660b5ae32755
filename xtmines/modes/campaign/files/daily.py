"""The games of the day, the campaign and the mission: the same for all, and one attempt counts.

A `table` here is `DAILY` or `MISSION`. Each has its own attempt.
"""

import hashlib
from contextlib import suppress

from xtmines.core.errors import Problem
from xtmines.core.record import Record
from xtmines.core.setup import Setup, new_setup
from xtmines.modes.campaign.files.attempts import Attempt, all_attempts, changing_attempts
from xtmines.modes.campaign.files.tables import DAILY, MISSION
from xtmines.modes.campaign.rules.classic import CLASSIC
from xtmines.modes.campaign.rules.mission import day_of_seed, days_after, mission_day, mission_setup
from xtmines.store.days import is_over_everywhere, today, wall_clock
from xtmines.store.records.names import game_id

__all__ = [
    "DAILY_RULES",
    "FORGONE",
    "daily_setup",
    "day_of",
    "first_attempt",
    "forgo",
    "give_up",
    "has_attempted",
    "is_sealed",
    "is_spent",
    "is_taken",
    "note_attempt",
    "setup_of",
    "table_of",
    "today",
    "unseal",
    "why_secret",
]

DAILY_RULES = CLASSIC
#: In place of a match's id: the day's field was shown as practice, so no attempt can count.
FORGONE = "practice"
_SEED_BYTES = 5
#: The most by which two players' dates can differ.
_DAYS_APART = 2


def daily_setup(day: str, practice: bool = False) -> Setup:
    return new_setup(DAILY_RULES, _daily_seed(day), rank="grunt", daily=day, practice=practice)


def setup_of(day: str, table: str, practice: bool = False) -> Setup:
    return (mission_setup if table == MISSION else daily_setup)(day, practice)


def day_of(setup: Setup) -> str:
    """The day of a daily campaign or a mission, and "" for any other game."""
    return mission_day(setup) or setup.options.get("daily", "")


def table_of(setup: Setup) -> str:
    """For a game that has a day."""
    return MISSION if mission_day(setup) else DAILY


def first_attempt(day: str, table: str = DAILY) -> str | None:
    """The id of the match that counts."""
    return next((attempt.id for attempt in _attempts(day, table)), None)


def has_attempted(day: str, table: str = DAILY) -> bool:
    return bool(_attempts(day, table))


def is_spent(day: str, table: str = DAILY) -> bool:
    """Whether the day's one attempt has ended."""
    return any(attempt.is_finished for attempt in _attempts(day, table))


def note_attempt(day: str, match_id: str, table: str = DAILY, *, is_finished: bool = False) -> bool:
    """Claim the day for this match. False if another had claimed it first. Raises `Problem`."""
    attempt = Attempt(day, match_id, is_finished, table, wall_clock())
    if attempt in _attempts(day, table):
        return first_attempt(day, table) == match_id
    with changing_attempts(table) as journal:
        if first_attempt(day, table) not in (None, match_id):
            return False
        if attempt not in _attempts(day, table):
            journal.append(attempt)
    return True


def forgo(day: str, table: str = MISSION) -> None:
    """Before a day's fields are shown, so that the day cannot come back as an attempt.

    Raises `Problem` if the disk takes no note while it is still that day somewhere.
    """
    try:
        note_attempt(day, FORGONE, table, is_finished=True)
    except Problem:
        if not (is_over_everywhere(day) or is_spent(day, table)):
            raise


def give_up(day: str, table: str) -> None:
    """For an attempt whose save is lost. It cannot count even if a copy turns up."""
    with changing_attempts(table) as journal:
        journal.append(Attempt(day, FORGONE, True, table, wall_clock()))


def is_taken(day: str, match_id: str, table: str = DAILY) -> bool:
    """Whether another match is known to have been the day's first attempt."""
    with suppress(Problem):
        return any(attempt.id != match_id for attempt in _attempts(day, table))
    return False


def is_sealed(day: str, table: str) -> bool:
    """Whether the player may still score on that day. Unreadable attempts give nothing away."""
    with suppress(Problem):
        return _may_score(day, table)
    return True


def why_secret(setup: Setup) -> str:
    """Why this game's fields may not be shown or practised yet, or "" if they may."""
    day, table = _dealt_for(setup)
    if not day or not _may_score(day, table):
        return ""
    what = "the field of a mission" if table == MISSION else "the fields of a daily campaign"
    return f"would give away {what}. It opens once you have finished your own attempt of {day}"


def unseal(setup: Setup) -> str:
    """`why_secret`, for whoever then shows the fields. Raises `Problem`.

    Yesterday is today further west, so seeing its fields spends it.
    """
    why, (day, table) = why_secret(setup), _dealt_for(setup)
    if day and not (why or is_over_everywhere(day) or is_spent(day, table)):
        forgo(day, table)
    return why


def is_forestalled(record: Record) -> bool:
    """Whether it is a game of a day whose attempt another game has taken."""
    day = day_of(record.setup)
    return bool(day) and is_taken(day, game_id(record), table_of(record.setup))


def _may_score(day: str, table: str) -> bool:
    return not is_spent(day, table) and (day >= today() or has_attempted(day, table))


def _dealt_for(setup: Setup) -> tuple[str, str]:
    """The day, or "", and its table. By the seed first, which no edit of a record can hide."""
    if setup.game != "campaign":
        return "", DAILY
    if day := day_of_seed(setup.seed):
        return day, MISSION
    if day := _daily_of_seed(setup.seed):
        return day, DAILY
    return day_of(setup), table_of(setup)


def _daily_of_seed(seed: int) -> str:
    """Such a seed does not tell its day, so the days that could be at stake are tried."""
    days = {days_after(today(), apart) for apart in range(-_DAYS_APART, _DAYS_APART + 1)}
    with suppress(Problem):  # It must not keep every other campaign from being watched.
        days.update(attempt.day for attempt in all_attempts(DAILY) if attempt.day.isascii())
    return next((day for day in days if _daily_seed(day) == seed), "")


def _daily_seed(day: str) -> int:
    return int.from_bytes(hashlib.sha256(f"xtmines daily {day}".encode()).digest()[:_SEED_BYTES])


def _attempts(day: str, table: str) -> list[Attempt]:
    return [attempt for attempt in all_attempts(table, day) if attempt.day == day]
