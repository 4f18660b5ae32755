"""The tables as players see them. Reading takes no lock and loads no rules."""

import os
from typing import TYPE_CHECKING

from xtmines.errors import Problem
from xtmines.store.days import today
from xtmines.store.disk.folders import ScoreFolder, login
from xtmines.store.scores.ledger import Ledger
from xtmines.store.scores.rows import (
    DAY_TABLES,
    SWEEP,
    TABLES,
    BestTime,
    Row,
    ScoreRow,
    best_scores,
    fastest_times,
)
from xtmines.store.scores.waiting import drop_waiting_times

if TYPE_CHECKING:
    from xtmines.games.record import Record

__all__ = ["BestTime", "ScoreRow", "best_times", "clear_own_times", "read_table", "record_of"]


def read_table(folder: ScoreFolder, name: str, day: str | None = None) -> list[ScoreRow]:
    """A table of scores, best first. That of a day is today's, or that of `day`."""
    return best_scores(Ledger(folder, name).entries((day or today()) if name in DAY_TABLES else ""))


def has_tables(folder: ScoreFolder) -> bool:
    """Whether it is a score folder at all: set up, or with a score in it."""
    paths = (Ledger(folder, table).scores.path for table in TABLES)
    return folder.is_shared or any(map(os.path.lexists, paths))


def best_times(folder: ScoreFolder) -> dict[tuple[str, bool], list[BestTime]]:
    """Sweep's best times by (preset, fair), best first. A preset with no time has no key."""
    return fastest_times(Ledger(folder, SWEEP).times())


def clear_own_times(folder: ScoreFolder) -> None:
    """Forget this player's Sweep times: in the table, on their way there, and in the career."""
    from xtmines.store.scores.career import changing_career

    Ledger(folder, SWEEP).clear(login())
    drop_waiting_times()
    with changing_career() as career:
        for preset in career.sweep.values():
            preset.best.clear()


def record_of(folder: ScoreFolder, entry: Row) -> "Record":
    return record_in(Ledger(folder, entry.table), entry)


def record_in(ledger: Ledger, entry: Row) -> "Record":
    from xtmines.store.records.vetting import vetted_record

    proof = ledger.proof(entry.id)
    if proof is None:
        raise Problem(f"the game's record is missing from {ledger.records.path}")
    try:
        return vetted_record(proof.unpack())
    except Problem as problem:
        raise Problem(f"cannot use the game's record in {ledger.records.path}: {problem}") from None
