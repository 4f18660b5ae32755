"""A table in words, the same in the window and on a terminal."""

from xtmines.core.text import minutes
from xtmines.store.scores.rows import (
    MISSION,
    SWEEP,
    TOUR,
    TOUR_BOTS,
    BestTime,
    Row,
    ScoreRow,
    fairness,
    seconds_text,
)

WAITING_NOTE = "* Only you see this score: it is not in this table yet."
#: No field of these is wild, so they show no column for it.
_ALWAYS_FAIR = (TOUR, TOUR_BOTS)


def heads_of(table: str) -> tuple[str, ...]:
    first = ("#", "Name", "Login")
    if table == SWEEP:
        return ("Board", "Field", *first, "Seconds", "Date")
    if table == MISSION:
        return (*first, "Score", "Medal", "Time", "Steps", "Par")
    field = () if table in _ALWAYS_FAIR else ("Field",)
    return (*first, "Score", "Started", "Reached", *field, "Date")


def place_text(place: int, *, is_waiting: bool) -> str:
    return f"*{place}" if is_waiting else str(place)


def cells_of(place: str, row: Row) -> tuple[str, ...]:
    """One for each of its table's heads."""
    cells: dict[str, object] = {
        "#": place,
        "Name": row.name,
        "Login": row.login,
        "Field": fairness(row.fair),
        "Date": row.date,
    }
    if isinstance(row, BestTime):
        cells |= {"Board": row.preset, "Seconds": seconds_text(row.milliseconds)}
    if isinstance(row, ScoreRow):
        cells |= {
            "Score": row.score,
            "Started": row.start_rank,
            "Reached": row.rank,
            "Medal": row.medal,
            "Time": minutes(row.milliseconds // 1000),
            "Steps": row.steps,
            "Par": row.par if row.walked else "",
        }
    return tuple(str(cells[head]) for head in heads_of(row.table))
