"""The missions of the machine's players and of friends, in one table."""

import heapq
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress

from xtmines.core.errors import Problem
from xtmines.modes.campaign.files.friends import friend_rows
from xtmines.modes.campaign.files.missions import read_results
from xtmines.modes.campaign.files.tables import MISSION, ScoreRow
from xtmines.modes.campaign.files.week import Week, days_of_week, standings, winners
from xtmines.modes.campaign.rules.mission import days_after
from xtmines.store.days import today
from xtmines.store.disk.folders import ScoreFolder
from xtmines.store.scores.rows import Row
from xtmines.store.scores.sources import own_login
from xtmines.store.scores.tables import Tables, with_tables

Warn = Callable[[str], object]


def readable_friends(first_day: str, last_day: str, warn: Warn) -> list[ScoreRow]:
    """Trouble with the friends' files must not hide the machine's table."""
    try:
        return friend_rows(first_day, last_day)
    except Problem as problem:
        warn(f"friends are left out: {problem}")
        return []


def with_friends(placed: Iterable[Row], friends: Iterable[ScoreRow]) -> list[ScoreRow]:
    """One day's table. Of equal points a friend stands by time, so that both ends agree."""

    def order(row: ScoreRow) -> tuple[int, bool, int]:
        # Of two who failed, the one who lasted longer.
        return -row.score, not row.medal, row.milliseconds if row.medal else -row.milliseconds

    rows = (row for row in placed if isinstance(row, ScoreRow))
    return list(heapq.merge(rows, sorted(friends, key=order), key=order))


def rows_of_days(folder: ScoreFolder, days: Sequence[str], warn: Warn) -> list[ScoreRow]:
    """The tables of those that have begun, one after another. Raises `Problem`."""
    friends: dict[str, list[ScoreRow]] = {day: [] for day in days if day <= today()}
    for row in readable_friends(days[0], days[-1], warn):
        friends.get(row.day, []).append(row)

    def read(tables: Tables) -> list[ScoreRow]:
        placed = {day: tables.standing(MISSION, day) for day in friends}
        return [row for day in friends for row in with_friends(placed[day], friends[day])]

    return with_tables(folder, read)


def read_week(folder: ScoreFolder, day: str, warn: Warn) -> Week:
    """The one that holds `day`. Raises `Problem`."""
    days, before = days_of_week(day), days_of_week(days_after(day, -7))
    rows, you = rows_of_days(folder, before + days, warn), own_login()
    failed = set[str]()
    with suppress(Problem):
        failed = {day for day, result in read_results().items() if not result.score}
    last_winners = winners(standings(rows, before, you))
    rows = [row for row in rows if row.day in days]
    return Week(days, today(), standings(rows, days, you, failed), last_winners, rows)
