"""All that the scores screen shows, read in one go on the worker."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

from xtmines.errors import Problem
from xtmines.store.days import today
from xtmines.store.disk.folders import ScoreFolder, score_folder
from xtmines.store.records.replays import has_replay
from xtmines.store.records.saves import saved_ids
from xtmines.store.scores import daily
from xtmines.store.scores.career import Career, read_career
from xtmines.store.scores.rows import (
    BOTS,
    CAMPAIGN,
    DAILY,
    DAY_TABLES,
    MISSION,
    SWEEP,
    TOUR,
    TOUR_BOTS,
    BestTime,
    ScoreRow,
)
from xtmines.store.scores.tables import best_times, read_table

CAREER, TOUR_CAREER = "career", "tour-career"


@dataclass
class Standings:
    """The tables and the career at one moment."""

    folder: ScoreFolder
    day: str
    scores: dict[str, list[ScoreRow]] = field(default_factory=dict)
    times: dict[tuple[str, bool], list[BestTime]] = field(default_factory=dict)
    #: Classic's, with the other games'.
    career: Career = field(default_factory=Career)
    tour_career: Career = field(default_factory=Career)
    may_play_daily: bool = False
    #: The tables, and the entries by id, whose fields can still score and so may not be raced.
    secret: set[str] = field(default_factory=lambda: set(DAY_TABLES))
    #: Why a table or the career could not be read, by its name. The others still show.
    troubles: dict[str, str] = field(default_factory=dict)

    @property
    def first_table(self) -> str:
        """The tour's, unless Classic is all that has been played here."""
        knows_tour = (
            self.scores.get(TOUR) or self.tour_career.highest_rank or self.tour_career.medals
        )
        knows_classic = self.scores.get(CAMPAIGN) or self.career.games
        return CAMPAIGN if knows_classic and not knows_tour else TOUR

    @contextmanager
    def reading(self, part: str) -> Iterator[None]:
        try:
            yield
        except Problem as problem:
            self.troubles[part] = str(problem)


def read_standings(chosen_folder: Path | None, day: str = "") -> Standings:
    found = Standings(score_folder(chosen_folder), day or today())
    for table in (TOUR, CAMPAIGN, MISSION, DAILY, BOTS, TOUR_BOTS):
        with found.reading(table):
            found.scores[table] = read_table(found.folder, table, found.day)
    with found.reading(SWEEP):
        found.times = best_times(found.folder)
    with found.reading(CAREER):
        found.career = read_career()
    with found.reading(TOUR_CAREER):
        found.tour_career = read_career(tour=True)
    with suppress(Problem):
        found.may_play_daily = found.day == today() and not daily.is_spent(found.day)
    for table in DAY_TABLES:
        with suppress(Problem):
            if not daily.why_secret(daily.setup_of(found.day, table)):
                found.secret.remove(table)
    with suppress(Problem):  # A saved game that has ended has a replay.
        found.secret |= {saved for saved in saved_ids() if not has_replay("campaign", saved)}
    return found
