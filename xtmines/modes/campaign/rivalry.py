"""Whose route can be set beside the player's on one day, and where the records lie."""

from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from xtmines.core.errors import Problem
from xtmines.core.match import resume
from xtmines.core.record import Record
from xtmines.modes.campaign.files import daily
from xtmines.modes.campaign.files.friend_runs import friend_record
from xtmines.modes.campaign.files.league import rows_of_days
from xtmines.modes.campaign.files.tables import MISSION, ScoreRow
from xtmines.modes.campaign.rules.game import Campaign
from xtmines.modes.campaign.scoring import mission_row
from xtmines.store.disk.folders import ScoreFolder
from xtmines.store.records.replays import find_replay, open_record
from xtmines.store.scores.rows import in_a_sentence, sanitized
from xtmines.store.scores.scoring import Signature
from xtmines.store.scores.sources import own_login
from xtmines.store.scores.tables import record_of


class Rivalry(NamedTuple):
    """The player's attempt of a day, and at least one other."""

    folder: ScoreFolder
    you: ScoreRow
    #: Best first.
    rivals: list[ScoreRow]

    @property
    def nearest(self) -> ScoreRow:
        """The one just ahead, or else the best of the rest."""
        ahead = [rival for rival in self.rivals if rival.score > self.you.score]
        return ahead[-1] if ahead else self.rivals[0]

    def name_of(self, rival: ScoreRow) -> str:
        return in_a_sentence(rival, [self.you, *self.rivals])


def rivalry_of(folder: ScoreFolder, day: str, rows: Sequence[ScoreRow]) -> Rivalry | None:
    """`rows` are the day's table. None until the player's own attempt is over."""
    login = own_login()
    rivals = [row for row in rows if row.login != login and row.steps]
    if not rivals or daily.is_sealed(day, MISSION):
        return None
    you = next((row for row in rows if row.login == login), None) or _own_attempt(day)
    return Rivalry(folder, you, rivals) if you else None


def read_rivalry(folder: ScoreFolder, day: str) -> Rivalry | None:
    """Raises `Problem`."""
    return rivalry_of(folder, day, rows_of_days(folder, [day], lambda _: None))


def record_of_row(folder: ScoreFolder, row: ScoreRow) -> Record:
    """For the worker. Raises `Problem`."""
    if row.is_friend:
        return friend_record(row)
    if row.login == own_login() and (path := find_replay("campaign", row.id)):
        with suppress(Problem):
            return open_record(path)
    return record_of(folder, row)


def _own_attempt(day: str) -> ScoreRow | None:
    """From its replay, since one that won no points is in no table."""
    with suppress(Problem):
        if path := find_replay("campaign", its_id := daily.first_attempt(day, MISSION) or ""):
            return _row_of_replay(path, its_id)
    return None


@lru_cache(8)
def _row_of_replay(path: Path, its_id: str) -> ScoreRow:
    record = open_record(path)
    signature = Signature(its_id, record.notes.get("name", ""), own_login(), record.played_at)
    return sanitized(mission_row(resume(Campaign, record).game, record, signature))
