"""What others have done in the missions since the player last looked."""

import zlib
from collections.abc import Collection, Sequence
from typing import NamedTuple

from xtmines.core.text import counted, minutes
from xtmines.modes.campaign.files.league import rows_of_days
from xtmines.modes.campaign.files.tables import MISSION, WEEK, ScoreRow
from xtmines.modes.campaign.files.week import days_of_week, standings
from xtmines.store.days import today
from xtmines.store.disk.folders import ScoreFolder
from xtmines.store.preferences import memory
from xtmines.store.scores.rows import in_a_sentence
from xtmines.store.scores.sources import own_login

#: Keys of the memory: the results that the title screen has known of, and those seen in a table.
TOLD, _SEEN = "results_told", "results_seen"
#: Of each kind, so that the memory stays far below its limit.
_MOST_MARKS = 1500


class News(NamedTuple):
    """One line, and where it leads."""

    text: str
    tab: str
    #: The id of a row to point out.
    highlight: str = ""


def read_news(folder: ScoreFolder, told_before: str) -> News | None:
    """`told_before` is `TOLD` as it was at launch, so news lasts the visit. Raises `Problem`."""
    day = today()
    rows = rows_of_days(folder, days_of_week(day), lambda _: None)
    remembered = memory.recall()
    known = {*told_before.split(), *remembered.get(_SEEN, "").split()}
    _add(remembered, TOLD, rows)
    return news_of(rows, {row.id for row in rows if _mark(row) not in known}, own_login(), day)


def note_as_seen(rows: Sequence[ScoreRow]) -> None:
    _add(memory.recall(), _SEEN, rows)


def news_of(rows: Sequence[ScoreRow], new: Collection[str], you: str, day: str) -> News | None:
    """`rows` are the week's, each day's best first. `new` has ids, and `you` is a login."""
    yours = [row for row in rows if row.login == you]
    fresh = [row for row in rows if row.id in new and row.login != you and row.medal]
    crossed = [row for row in fresh if row.day == day]

    def who(first: ScoreRow, others: int) -> str:
        name = in_a_sentence(first, rows)
        return f"{name} and {counted(others, 'other')} have" if others else f"{name} has"

    own = next((row for row in yours if row.day == day), None)
    if own and (ahead := [r for r in crossed if r.score > own.score and r.ended >= own.ended]):
        best = ahead[0]
        figures = f"{counted(best.score, 'point')} in {_time(best)}"
        return News(f"{who(best, len(ahead) - 1)} passed you today: {figures}.", MISSION, best.id)
    if yours and (passed := _passed_this_week(rows, fresh, yours)):
        deed = "passed you in the week's standings"
        if len(passed) == 1 and passed[0].day == day:
            deed = f"crossed today's mission in {_time(passed[0])}, and passed you for the week"
        return News(f"{who(passed[0], len(passed) - 1)} {deed}.", WEEK)
    if crossed:
        best = crossed[0]
        time = ", the best" * (len(crossed) > 1) + f" in {_time(best)}"
        return News(
            f"{who(best, len(crossed) - 1)} crossed today's mission{time}.", MISSION, best.id
        )
    return None


def _passed_this_week(
    rows: Sequence[ScoreRow], fresh: Sequence[ScoreRow], yours: Sequence[ScoreRow]
) -> list[ScoreRow]:
    """A row of each who is ahead, and was not when the player last scored or looked."""
    days, you, scored = days_of_week(yours[0].day), yours[0].login, max(r.ended for r in yours)
    since = {row.login: row for row in fresh if row.ended >= scored}
    later = {row.id for row in fresh if row.ended >= scored}

    def ahead(counting: Sequence[ScoreRow]) -> list[str]:
        entrants = standings(counting, days, you)
        own = next(entrant.total for entrant in entrants if entrant.is_you)
        return [entrant.login for entrant in entrants if entrant.total > own]

    before = ahead([row for row in rows if row.id not in later])
    return [since[login] for login in ahead(rows) if login not in before and login in since]


def _time(row: ScoreRow) -> str:
    return minutes(row.milliseconds // 1000)


def _mark(row: ScoreRow) -> str:
    return f"{zlib.crc32(row.id.encode()):x}"


def _add(remembered: dict[str, str], key: str, rows: Sequence[ScoreRow]) -> None:
    old = remembered.get(key, "").split()
    if new := sorted({_mark(row) for row in rows if row.login != own_login()}.difference(old)):
        memory.remember({key: " ".join([*old, *new][-_MOST_MARKS:])})
