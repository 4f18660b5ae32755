"""Submitting a game that has ended. It can take seconds, so the window uses its worker."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import NamedTuple

from xtmines.core.errors import Problem
from xtmines.core.game import Game
from xtmines.core.match import Match
from xtmines.core.record import Record
from xtmines.core.text import plain_name
from xtmines.store.disk.folders import ScoreFolder, login
from xtmines.store.records.names import game_id
from xtmines.store.records.replays import has_replay, keep_replay
from xtmines.store.records.saves import saved_ids
from xtmines.store.scores.catalogue import SCORING
from xtmines.store.scores.own_table import is_in_own_table
from xtmines.store.scores.rows import LONGEST_NAME, timestamp
from xtmines.store.scores.waiting import Delayed, place_of, send, waits_in_memory

#: The career remembers this many ids, and those of all saved games, so as to count none twice.
_IDS_REMEMBERED = 200


class Receipt(NamedTuple):
    """What became of a game that was submitted."""

    #: In the game's table, from 1. None if it did not place or is waiting.
    place: int | None = None
    is_waiting: bool = False
    #: One line on all that went wrong, or "".
    trouble: str = ""


def finish(match: Match[Game], name: str, folder: ScoreFolder) -> Receipt:
    """Enter the score, keep the replay and count the career. Calling it again changes nothing.

    Each step is tried whatever became of the others, and none raises.
    """
    game = match.game
    if not game.ending:
        return Receipt(trouble="The game has not ended.")
    scoring, record = SCORING[game.setup.game], _signed(match, name)
    troubles: list[str] = []
    with _noting(troubles, "The day's attempt was not noted"):
        scoring.close_attempt(record)
    receipt = Receipt()
    if scoring.is_second_attempt(record):
        troubles.append("Only your first attempt of the day counts")
    else:
        receipt = _enter(game, record, folder)
    with _noting(troubles, f"{scoring.history} was not updated"):
        scoring.add_to_history(game, record, folder)
    with _noting(troubles, "The replay was not kept"):
        keep_replay(record)
    # Last, so that a game that the career has counted is known to have its score on a disk.
    if not waits_in_memory(game_id(record)):
        with _noting(troubles, "Your career was not updated"):
            _count(game, record)
    return receipt._replace(trouble=". ".join(filter(None, [receipt.trouble, *troubles])))


def what_is_missing(match: Match[Game]) -> str:
    """What of an ended game is still on no disk, as the start of a sentence, or ""."""
    game, record, its_id = match.game, match.record, game_id(match.record)
    scoring = SCORING[game.setup.game]
    if waits_in_memory(its_id):
        return "A score"
    if not has_replay(game.setup.game, its_id):
        return "A finished game"
    if scoring.history_lacks(game, record):
        return scoring.history
    # A file that cannot be read is damaged, and no number of tries would mend it.
    with suppress(Problem):
        if its_id not in scoring.career_of(game).read().counted:
            return "Your career"
    with suppress(Problem):
        if scoring.attempt_is_open(record):
            return "The day's attempt"
    return ""


def enter_bot(match: Match[Game], name: str | None, folder: ScoreFolder) -> Receipt:
    """For the bots' table. A bot has no career and leaves no replay."""
    return _enter(match.game, _signed(match, name or "", player="bot"), folder)


def _signed(match: Match[Game], name: str, **notes: str) -> Record:
    """A copy of the record that says who played. The player may roam on in the original."""
    game, record = match.game, match.record.copy()
    phrases = SCORING[game.setup.game].summary(game, record) + ["practice"] * game.setup.is_practice
    record.notes = {
        **record.notes,
        "name": plain_name(name, LONGEST_NAME) or login(),
        "login": login(),
        "ended": timestamp(),
        "summary": ", ".join(phrases).capitalize(),
        **notes,
    }
    return record


def _enter(game: Game, record: Record, folder: ScoreFolder) -> Receipt:
    row = SCORING[game.setup.game].row_of(game, record)
    if row is None:
        return Receipt()
    try:
        # An earlier release kept no copy of what it entered, and its row may have been removed.
        if is_in_own_table(row.id) or not _is_counted(game, row.id):
            send(row, str(record), folder)
        return Receipt(place_of(row, folder))
    except Delayed as delayed:
        return Receipt(is_waiting=True, trouble=str(delayed))


def _is_counted(game: Game, its_id: str) -> bool:
    with suppress(Problem):
        return its_id in SCORING[game.setup.game].career_of(game).read().counted
    return False


def _count(game: Game, record: Record) -> None:
    scoring = SCORING[game.setup.game]
    with scoring.career_of(game).changing() as career:
        if game_id(record) in career.counted:
            return
        scoring.count(career, game, record)
        ids = [*career.counted, game_id(record)]
        wanted = saved_ids().union(ids[-_IDS_REMEMBERED:])
        career.counted = [counted for counted in ids if counted in wanted]


@contextmanager
def _noting(troubles: list[str], what_failed: str) -> Iterator[None]:
    try:
        yield
    except Problem as problem:
        troubles.append(f"{what_failed}: {problem}")
