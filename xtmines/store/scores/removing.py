"""Taking entries out of a table, so that they stay out."""

import os
import sys
from contextlib import suppress

from xtmines.core.errors import Problem, explained
from xtmines.core.text import plain, quoted
from xtmines.store.disk.folders import ScoreFolder
from xtmines.store.scores import shared_file
from xtmines.store.scores.entries import Removal, Route
from xtmines.store.scores.own_table import changing_own_table
from xtmines.store.scores.rows import LONGEST_NAME, Row
from xtmines.store.scores.sources import own_login
from xtmines.store.scores.tables import Tables, with_tables
from xtmines.store.scores.waiting import deliver_waiting, forget_in_memory
from xtmines.store.scores.writing import append


def remove_entry(folder: ScoreFolder, game_id: str) -> Row:
    """For the entry's player and the folder's owner. Raises `Problem`."""

    game_id = plain(game_id, LONGEST_NAME + 1)

    def find(tables: Tables) -> tuple[list[Row], list[Row], Tables]:
        index, own = tables.index, tables.own
        mine = index.find(own, game_id) if own and own.path != folder.path else []
        return [s.row for s in index.find(folder, game_id)], [s.row for s in mine], tables

    rows, own_rows, seen = with_tables(folder, find)
    is_waiting = game_id in seen.waiting
    if not rows and not is_waiting:
        raise Problem(f"{folder.path} has no entry {quoted(game_id)}; --json shows each entry's id")
    allowed = [row for row in rows if row.login == own_login()] or rows * _owns(folder)
    if rows and not allowed:
        raise Problem(f"only {rows[0].login} or the owner of {folder.path} can remove that entry")
    is_own = is_waiting or allowed[0].login == own_login()
    _write(folder, _unless_removed(_removals(allowed), seen.removed), _removals(own_rows * is_own))
    if not is_own:
        _remember(folder, allowed)
    return (allowed or own_rows)[0]


def remove_own_entries(folder: ScoreFolder, table: str) -> None:
    """All of this player's in one table, in that folder and in their own. Raises `Problem`."""

    def find(tables: Tables) -> tuple[list[Removal], list[Removal]]:
        index, own = tables.index, tables.own
        there = [Removal(own_login(), game_id) for game_id in index.ids(folder, own_login(), table)]
        if own is None or own.path == folder.path:
            return _unless_removed(there, tables.removed), []
        rows = [s.row for game_id in index.ids(own, table=table) for s in index.find(own, game_id)]
        return (
            _unless_removed(there, tables.removed),
            _unless_removed(_removals(rows), index.removals(own)),
        )

    forget_in_memory(table)
    _write(folder, *with_tables(folder, find))


def _remember(folder: ScoreFolder, rows: list[Row]) -> None:
    """The owner's own table has each removal too, in case the folder is restored from a backup."""
    with suppress(Problem), changing_own_table() as own:
        if own.place != folder.place:
            append(own, [Route.to(folder, rows[0].id, has_arrived=True), *_removals(rows)])


def _write(folder: ScoreFolder, there: list[Removal], at_home: list[Removal]) -> None:
    if there:
        append(folder, there)
    if at_home:
        with changing_own_table() as own:
            append(own, at_home)
        deliver_waiting(folder)
    with suppress(Problem):
        with_tables(folder, shared_file.mend)


def _removals(rows: list[Row]) -> list[Removal]:
    return list(dict.fromkeys(Removal(row.login, row.id) for row in rows))


def _unless_removed(removals: list[Removal], removed: set[tuple[str, str]]) -> list[Removal]:
    return [removal for removal in removals if (removal.login, removal.id) not in removed]


def _owns(folder: ScoreFolder) -> bool:
    with explained("read", folder.path):
        return sys.platform == "win32" or os.geteuid() in (0, folder.path.stat().st_uid)
