"""A score's way: into the player's own table first, and from there to the table it is for."""

import os
from contextlib import suppress

from xtmines.core.errors import Problem
from xtmines.store.disk.folders import ScoreFolder
from xtmines.store.scores import shared_file
from xtmines.store.scores.entries import Entry, Route, pack
from xtmines.store.scores.forwarding import copy_home, forward
from xtmines.store.scores.own_table import keep_entry, take_in_version_1
from xtmines.store.scores.rows import Row
from xtmines.store.scores.tables import Tables, with_tables
from xtmines.store.scores.writing import append, is_old

#: What no disk would take, by the game's id.
_in_memory: dict[str, tuple[Entry, ScoreFolder]] = {}


class Delayed(Problem):
    """The table could not be written, and the score is waiting."""


def send(row: Row, record: str, folder: ScoreFolder) -> None:
    """A game that was sent before keeps its date and its table. Raises `Delayed`."""
    _store(*_in_memory.get(row.id, (Entry(row, pack(record)), folder)))


def place_of(row: Row, folder: ScoreFolder) -> int | None:
    """From 1, if it stands there."""

    def place(tables: Tables) -> int | None:
        shared_file.mend(tables)
        games = [(other.login, other.id) for other in tables.standing(row.table, row.part)]
        return games.index((row.login, row.id)) + 1 if (row.login, row.id) in games else None

    with suppress(Problem):
        return with_tables(folder, place)
    return None


def deliver_waiting(folder: ScoreFolder | None = None) -> list[str]:
    """Give each waiting score another try. Says why any must go on waiting.

    Those that `folder` has lost, as to an old backup, are put back.
    """
    troubles = []
    for entry, bound_for in list(_in_memory.values()):
        try:
            _store(entry, bound_for)
        except Delayed as delayed:
            troubles.append(str(delayed))
    # A player with no home in reach has nothing waiting there.
    with suppress(Problem):
        troubles += take_in_version_1()
        troubles += forward(folder).values()
        if folder and folder.is_shared and not is_old(folder):
            copy_home(folder)
    return list(dict.fromkeys(troubles))


def waits_in_memory(game_id: str) -> bool:
    """Whether that game's score would be lost with the program."""
    return game_id in _in_memory


def forget_in_memory(table: str) -> None:
    for game_id, (entry, _) in list(_in_memory.items()):
        if entry.row.table == table:
            del _in_memory[game_id]


def _store(entry: Entry, folder: ScoreFolder) -> None:
    game_id = entry.row.id
    with suppress(Problem):
        take_in_version_1()
    try:
        route = keep_entry(entry, Route.to(folder, game_id))
    except Problem:
        # The player's own disk is full or read-only, but the table's may not be.
        try:
            _hand_over(folder, entry)
        except Problem as problem:
            _in_memory[game_id] = entry, folder
            where = "only until you quit, as it cannot be saved"
            raise Delayed(f"The score is waiting {where}: {problem}") from None
        route = None
    _in_memory.pop(game_id, None)
    if route and (trouble := forward(None).get(os.path.realpath(route.folder))):
        raise Delayed(trouble)


def _hand_over(folder: ScoreFolder, entry: Entry) -> None:
    if entry.row.id not in with_tables(folder, Tables.entered):
        append(folder, [entry])
