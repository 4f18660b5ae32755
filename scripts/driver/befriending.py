"""A year of results from many friends. It runs on the desktop, and under Pyodide too."""

import random
import time
from datetime import date, timedelta

from xtmines.app.loop import App
from xtmines.modes.campaign.files import friends
from xtmines.modes.campaign.files.tables import MISSION, ScoreRow
from xtmines.modes.campaign.sharing.receiving import take_in
from xtmines.store.days import today
from xtmines.store.scores.rows import FRIEND

FRIENDS, DAYS = 50, 365
_CODE = "x" * 450


def fill_year(_: App | None = None) -> None:
    """Up to today, with runs of the usual size that cannot be played."""
    dice, keys = random.Random(1), [f"{number:010x}" for number in range(FRIENDS)]
    with friends.changing_people() as people:
        people.friends = {key: friends.Person(f"Friend {key[-2:]}") for key in keys}
        friends.write_people(people)
        for ago in reversed(range(DAYS)):
            day = str(date.fromisoformat(today()) - timedelta(ago))
            rows = [_row(key, day, dice) for key in keys]
            friends.runs_journal(day).append(*(friends.StoredRun(row.id, _CODE) for row in rows))
            friends.rows_journal().append(*map(friends.StoredRow.of, rows))


def _row(key: str, day: str, dice: random.Random) -> ScoreRow:
    signature = (friends.row_id(key, day), "", FRIEND + key, f"{day}T12:00:00Z")
    score, taken, steps = dice.randint(200, 3500), dice.randint(90_000, 400_000), 160
    figures = (day, "silver", taken, steps, 150, True, 0, 1, 4, 1, 0)
    return ScoreRow(MISSION, *signature, True, score, "general", "general", *figures)


def take_result(_: App, text: str) -> None:
    take_in(text)


def time_year(_: App | None = None) -> float:
    """Milliseconds to read every row of it."""
    began = time.perf_counter()
    assert len(friends.friend_rows()) == FRIENDS * DAYS
    return (time.perf_counter() - began) * 1000
