"""Earlier games on a field, to race as ghosts, and when a race would give too much away."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from xtmines.core.errors import Problem, blaming
from xtmines.core.layout import Layout
from xtmines.core.orders import Deal
from xtmines.core.record import LARGEST_RECORD, Record
from xtmines.core.record_fields import format_deal
from xtmines.core.setup import Setup
from xtmines.core.text import plain, plain_name, read_bytes
from xtmines.modes.campaign.files import daily
from xtmines.modes.campaign.files.friend_runs import friend_record
from xtmines.modes.campaign.files.friends import friend_rows
from xtmines.modes.campaign.files.tables import DAILY, MISSION
from xtmines.modes.campaign.review.ghost import Run, runs_of
from xtmines.modes.campaign.rules.editions import EDITIONS
from xtmines.modes.campaign.rules.mission import day_of_seed
from xtmines.store.disk.folders import ScoreFolder
from xtmines.store.records.names import game_id
from xtmines.store.records.replays import kept_games, open_record
from xtmines.store.records.stakes import Stakes
from xtmines.store.records.validation import validated_record
from xtmines.store.scores.rows import LONGEST_NAME, date_of
from xtmines.store.scores.tables import Tables, with_tables

OWN, TABLE, FRIEND, FILE = "Your replays", "The table", "A friend", "A replay"
_LONGEST_DATE = 10


class Rival(NamedTuple):
    """An earlier game whose man can run as a ghost."""

    id: str
    name: str
    date: str
    #: `OWN`, `TABLE`, `FRIEND` or `FILE`.
    source: str
    runs: list[Run]

    def run_on(self, layout: Layout) -> Run | None:
        return next((run for run in self.runs if run.layout == layout), None)


def rival_of(record: Record, source: str, stakes: Stakes) -> Rival:
    """Raises `Problem`."""
    if why := stakes.why_not(record):
        raise Problem(f"this ghost {why}")
    name = plain_name(record.notes.get("name", ""), LONGEST_NAME)
    date = plain(date_of(record.played_at), _LONGEST_DATE)
    return Rival(game_id(record), name, date, source, runs_of(record))


def find_rivals(playing: Record, folder: ScoreFolder, stakes: Stakes) -> list[Rival]:
    """On the last field of this game: those who crossed it first, and the quickest of them."""
    dealt, found = playing.deals[-1], dict[str, Rival]()
    # Looking for the field's own line is far quicker than reading every record.
    line = _line_of(dealt)
    for source, texts in ((OWN, _own_texts()), (TABLE, _table_texts(playing.setup, folder))):
        for text in filter(lambda text: line in text, texts):
            with suppress(Problem):
                rival = rival_of(validated_record(text), source, stakes)
                found.setdefault(rival.id, rival)
    for record in _friends_records(playing.setup):
        with suppress(Problem):
            found.setdefault(game_id(record), rival_of(record, FRIEND, stakes))
    found.pop(game_id(playing), None)
    runs = [(run, rival) for rival in found.values() if (run := rival.run_on(dealt.layout))]
    runs.sort(key=lambda pair: _standing(pair[0]))
    return [rival for _, rival in runs]


def rival_in_file(path: Path, layout: Layout, stakes: Stakes) -> Rival:
    """Raises `Problem`."""
    record = open_record(path)
    with blaming(path):
        rival = rival_of(record, FILE, stakes)
        if not rival.run_on(layout):
            raise Problem("that game never set foot on this field")
    return rival


def _standing(run: Run) -> tuple[bool, int]:
    return not run.is_crossed, run.milliseconds if run.is_crossed else -len(run.prints)


def _line_of(dealt: Deal) -> bytes:
    return f"field {format_deal(dealt)};".encode()


def _own_texts() -> Iterator[bytes]:
    for kept in kept_games():
        if kept.game == "campaign":
            with suppress(Problem):
                yield read_bytes(kept.path, LARGEST_RECORD)


def _friends_records(setup: Setup) -> Iterator[Record]:
    day = day_of_seed(setup.seed)
    with suppress(Problem):
        for row in friend_rows(day, day) if day else ():
            with suppress(Problem):
                yield friend_record(row)


def _table_texts(setup: Setup, folder: ScoreFolder) -> list[bytes]:
    """A table that cannot be read must not hide the player's own games."""

    def texts(tables: Tables) -> Iterator[bytes]:
        parts = [(MISSION, day)] if (day := day_of_seed(setup.seed)) else []
        days = tables.index.parts(folder, DAILY)
        parts += [(DAILY, day) for day in days if daily.daily_setup(day).seed == setup.seed]
        for table, part in (*parts, *((edition.table, "") for edition in EDITIONS)):
            for row in tables.standing(table, part):
                with suppress(Problem):
                    yield tables.record_text(row)

    with suppress(Problem):
        return with_tables(folder, lambda tables: list(texts(tables)))
    return []
