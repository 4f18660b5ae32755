"""Streaks of missions, which outlast a change of the player's time zone.

A day may pass that the player never lived through: on a flight to the east, or between an attempt
that was noted by the day in UTC and the next one. Such a day is bridged: it adds nothing to a
streak, and breaks none.
"""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from datetime import UTC, datetime
from itertools import pairwise

from xtmines.core.errors import Problem
from xtmines.modes.campaign.files.attempts import Attempt
from xtmines.modes.campaign.files.tables import MISSION
from xtmines.modes.campaign.rules.mission import days_after
from xtmines.store.records.headers import read_header
from xtmines.store.records.replays import find_replay
from xtmines.store.records.saves import Save

#: The most days that the time zones of the world can put between two that follow each other.
_WIDEST_GAP = 2


def latest_day(attempts: Mapping[str, Attempt], now: datetime) -> str:
    """Today, or a later day that has come in the zone where the player set out on it."""
    today = now.date().isoformat()
    ahead = (_moment(attempt) for day, attempt in attempts.items() if day > today)
    come = (then.date() for then in ahead if then.date() <= now.astimezone(then.tzinfo).date())
    return max(come, default=now.date()).isoformat()


def bridged_days(attempts: Mapping[str, Attempt], now: datetime) -> set[str]:
    """`attempts` are by day. Today is taken as if the player set out now."""
    today = now.date().isoformat()
    last = max((day for day in attempts if day < today), default="")
    pairs = [*pairwise(sorted(attempts)), *[(last, today)] * bool(last)]
    bridged = set[str]()
    for earlier, later in pairs:
        gap = list(_between(earlier, later))
        if 0 < len(gap) <= _WIDEST_GAP:
            then = _moment(attempts[later]) if later in attempts else now
            if _are_days_running(attempts[earlier], then):
                bridged.update(gap)
    return bridged


def _between(earlier: str, later: str) -> Iterator[str]:
    """No more than it takes to tell that the gap is too wide."""
    for days in range(1, _WIDEST_GAP + 2):
        if (day := days_after(earlier, days)) >= later:
            return
        yield day


def _are_days_running(attempt: Attempt, later: datetime) -> bool:
    """By the calendar of either moment's zone."""
    earlier = _moment(attempt)
    if earlier.utcoffset() == later.utcoffset():
        return False
    if not attempt.clock:
        earlier = next((at for at in _recorded(attempt) if at.date() == earlier.date()), earlier)
    return any(
        (later.astimezone(at.tzinfo).date() - earlier.astimezone(at.tzinfo).date()).days <= 1
        for at in (earlier, later)
    )


def _moment(attempt: Attempt) -> datetime:
    """One with no clock was noted by the day in UTC, and has the benefit of the doubt."""
    with suppress(ValueError):
        moment = datetime.fromisoformat(f"{attempt.day}T{attempt.clock}")
        if moment.tzinfo:
            return moment
    return datetime.fromisoformat(f"{attempt.day}T23:59Z")


def _recorded(attempt: Attempt) -> Iterator[datetime]:
    """When it began, if its replay or its save is there to tell."""
    with suppress(Problem, KeyError, ValueError, OverflowError):
        path = find_replay("campaign", attempt.id) or Save.path_of(MISSION, attempt.id)
        yield datetime.fromisoformat(read_header(path).notes["date"]).astimezone(UTC)
