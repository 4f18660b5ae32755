"""Submitting a game that has ended. It can take seconds, so the window uses its worker."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import NamedTuple

from xtmines.core.errors import Problem
from xtmines.core.game import Game
from xtmines.core.match import Match
from xtmines.core.record import Record
from xtmines.core.text import plain_name
from xtmines.modes.campaign.files import daily, missions
from xtmines.modes.campaign.rules.game import Campaign
from xtmines.modes.campaign.rules.mission import mission_day
from xtmines.modes.sweep.history import add_to_history, history_lacks
from xtmines.modes.sweep.rules import Sweep
from xtmines.store.disk.folders import ScoreFolder, login
from xtmines.store.records.names import game_id
from xtmines.store.records.replays import has_replay, keep_replay
from xtmines.store.records.saves import saved_ids
from xtmines.store.scores import outcome
from xtmines.store.scores.career import changing_career, read_career
from xtmines.store.scores.rows import LONGEST_NAME, timestamp
from xtmines.store.scores.waiting import (
    Delayed,
    deliver_waiting,
    is_in_own_table,
    place_of,
    send,
    waits_in_memory,
)

__all__ = ["Receipt", "deliver_waiting", "enter_bot", "finish", "note_promotion", "what_is_missing"]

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
    record = _signed(match, name)
    troubles: list[str] = []
    may_enter = _close_attempt(record, troubles)
    receipt = _enter(game, record, folder) if may_enter else Receipt()
    if isinstance(game, Sweep):
        with _noting(troubles, "Your chart was not updated"):
            add_to_history(game, record, folder)
    with _noting(troubles, "The replay was not kept"):
        keep_replay(record)
    # Last, so that a game that the career has counted is known to have its score on a disk.
    if not waits_in_memory(game_id(record)):
        with _noting(troubles, "Your career was not updated"):
            _count(game, record, is_first_attempt=may_enter)
    return receipt._replace(trouble=". ".join(filter(None, [receipt.trouble, *troubles])))


def what_is_missing(match: Match[Game]) -> str:
    """What of an ended game is still on no disk, as the start of a sentence, or ""."""
    game, record, its_id = match.game, match.record, game_id(match.record)
    day, table = daily.day_of(game.setup), daily.table_of(game.setup)
    if waits_in_memory(its_id):
        return "A score"
    if not has_replay(game.setup.game, its_id):
        return "A finished game"
    if isinstance(game, Sweep) and history_lacks(game, record):
        return "Your chart"
    # A file that cannot be read is damaged, and no number of tries would mend it.
    with suppress(Problem):
        if its_id not in read_career(game.rules.career).counted:
            return "Your career"
    with suppress(Problem):
        is_attempt = day and not (game.setup.is_practice or daily.is_taken(day, its_id, table))
        if is_attempt and not daily.is_spent(day, table):
            return "The day's attempt"
    return ""


def enter_bot(match: Match[Game], name: str | None, folder: ScoreFolder) -> Receipt:
    """For the bots' table. A bot has no career and leaves no replay."""
    return _enter(match.game, _signed(match, name or "", player="bot"), folder)


def note_promotion(game: Campaign) -> None:
    """Give the medal and open the next rank now, not at the end. Raises `Problem`."""
    if game.rules.locks_ranks and not game.setup.is_practice:
        with changing_career(game.rules.career) as career:
            outcome.award_medals(career, game)
            outcome.raise_highest_rank(career, game)


def _signed(match: Match[Game], name: str, **notes: str) -> Record:
    """A copy of the record that says who played. The player may roam on in the original."""
    record = match.record.copy()
    record.notes = {
        **record.notes,
        "name": plain_name(name, LONGEST_NAME) or login(),
        "login": login(),
        "ended": timestamp(),
        "summary": outcome.summary(match.game, record),
        **notes,
    }
    return record


def _close_attempt(record: Record, troubles: list[str]) -> bool:
    """False for a game of the day that was not the player's first attempt."""
    day, table = daily.day_of(record.setup), daily.table_of(record.setup)
    if not day or record.setup.is_practice:
        return True
    with _noting(troubles, "The day's attempt was not noted"):
        daily.note_attempt(day, game_id(record), table, is_finished=True)
    if daily.is_taken(day, game_id(record), table):
        troubles.append("Only your first attempt of the day counts")
        return False
    return True


def _enter(game: Game, record: Record, folder: ScoreFolder) -> Receipt:
    row = outcome.row_of(game, record)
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
        return its_id in read_career(game.rules.career).counted
    return False


def _count(game: Game, record: Record, *, is_first_attempt: bool) -> None:
    with changing_career(game.rules.career) as career:
        if game_id(record) in career.counted:
            return
        is_mission = bool(mission_day(game.setup)) and not game.setup.is_practice
        if is_mission and is_first_attempt and isinstance(game, Campaign):
            missions.note_result(missions.result_of(game))
        if is_first_attempt or not is_mission:
            outcome.count(career, game, record)
        ids = [*career.counted, game_id(record)]
        wanted = saved_ids().union(ids[-_IDS_REMEMBERED:])
        career.counted = [counted for counted in ids if counted in wanted]


@contextmanager
def _noting(troubles: list[str], what_failed: str) -> Iterator[None]:
    try:
        yield
    except Problem as problem:
        troubles.append(f"{what_failed}: {problem}")
