"""The player's games of Sweep, one line each, for the chart."""

import os
import sys
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from itertools import chain

from msgspec import Struct

from xtmines.core.errors import Problem
from xtmines.core.match import resume
from xtmines.core.record import Record
from xtmines.modes.sweep.figures import Figures, figures
from xtmines.modes.sweep.rules import Sweep
from xtmines.modes.sweep.tables import best_times
from xtmines.store.disk.documents import encode, parse
from xtmines.store.disk.files import write_atomically
from xtmines.store.disk.folders import ScoreFolder, data_folder, login
from xtmines.store.disk.journal import Journal
from xtmines.store.disk.locks import holding
from xtmines.store.records.names import game_id
from xtmines.store.records.replays import open_record, replay_paths
from xtmines.store.scores.tables import record_of


class PastGame(Struct, frozen=True):
    """A win at a preset, or a loss that came far enough to tell of the player's speed."""

    id: str
    ended: str
    preset: str
    fair: bool
    milliseconds: int
    three_bv: int
    solved: int
    clicks: int

    @property
    def is_won(self) -> bool:
        return self.solved == self.three_bv

    @property
    def figures(self) -> Figures:
        return Figures(self.three_bv, self.solved, self.milliseconds, self.clicks)


def read_history(folder: ScoreFolder) -> list[PastGame]:
    """Oldest first. Raises `Problem`."""
    journal = _journal()
    games = journal.read(PastGame) if os.path.lexists(journal.path) else _earlier_games(folder)
    return sorted({game.id: game for game in games}.values(), key=lambda game: game.ended)


def add_to_history(game: Sweep, record: Record, folder: ScoreFolder) -> None:
    """Twice does no harm."""
    past = _past_game(game, record)
    with _changing(folder) as journal:
        if past and not any(journal.read(PastGame, past.id)):
            journal.append(past)


def merge_history(games: Iterable[PastGame], folder: ScoreFolder) -> None:
    with _changing(folder) as journal:
        known = {game.id for game in journal.read(PastGame)}
        journal.append(*(game for game in games if game.id not in known))


@contextmanager
def _changing(folder: ScoreFolder) -> Iterator[Journal]:
    journal = _journal()
    with holding(journal.path.with_suffix(".lock")):
        if not os.path.lexists(journal.path):
            write_atomically(journal.path, b"".join(map(encode, read_history(folder))))
        yield journal


def history_lacks(game: Sweep, record: Record) -> bool:
    past = _past_game(game, record)
    with suppress(Problem):
        return past is not None and not any(_journal().read(PastGame, past.id))
    return True


def delete_history(ids: Collection[str], folder: ScoreFolder) -> None:
    """Lines that cannot be read stay. So does an empty file, or the replays would fill it again."""
    journal = _journal()
    with holding(journal.path.with_suffix(".lock")):
        is_begun = os.path.lexists(journal.path)
        lines = journal.lines() if is_begun else map(encode, read_history(folder))
        kept = (line.rstrip() + b"\n" for line in lines if _id_in(line) not in ids)
        write_atomically(journal.path, b"".join(kept))


def _id_in(line: bytes) -> str | None:
    with suppress(Problem):
        return parse(PastGame, line).id
    return None


def _past_game(game: Sweep, record: Record) -> PastGame | None:
    if not game.preset or game.setup.is_practice or game.is_hinted or game.has_cheated:
        return None
    made = figures(game, record.notes)
    if not made.three_bv or 2 * made.solved < made.three_bv:
        return None
    # A chord can open the last safe square and a mine at once.
    solved = min(made.solved, made.three_bv - bool(game.field.exploded))
    what = (game_id(record), record.notes.get("ended", ""), game.preset, game.is_fair)
    return PastGame(*what, made.milliseconds, made.three_bv, solved, made.clicks)


def _earlier_games(folder: ScoreFolder) -> Iterator[PastGame]:
    """From before there was a history: the replays, and the player's times in the table."""
    fetches: list[Callable[[], Record]] = []
    with suppress(Problem):
        rows = chain.from_iterable(best_times(folder).values())
        fetches += [partial(record_of, folder, row) for row in rows if row.login == login()]
    fetches += [partial(open_record, path) for path in reversed(replay_paths("sweep"))]
    for fetch in fetches:
        with suppress(Problem):
            record = fetch()
            if past := _past_game(resume(Sweep, record).game, record):
                yield past


def _journal() -> Journal:
    return Journal(data_folder() / "sweep-history.jsonl", largest_file=sys.maxsize)
