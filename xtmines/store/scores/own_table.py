"""The player's own table, which takes each of their scores before any other does."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from xtmines.core.errors import Problem
from xtmines.store.disk.accounts import is_mine
from xtmines.store.disk.files import newest_first, remove
from xtmines.store.disk.folders import ScoreFolder, data_folder
from xtmines.store.disk.locks import holding
from xtmines.store.scores import shared_file, version_1
from xtmines.store.scores.entries import Entry, Route
from xtmines.store.scores.tables import Tables, own_folder, row_of_record, with_tables
from xtmines.store.scores.writing import append, is_for_several


@contextmanager
def changing_own_table() -> Iterator[ScoreFolder]:
    """Keeps the player's other windows out of their files, in any folder."""
    with holding(data_folder() / "entries.lock"):
        yield own_folder()


def is_in_own_table(game_id: str) -> bool:
    with suppress(Problem):
        own = own_folder()
        return bool(with_tables(own, lambda tables: tables.index.find(own, game_id)))
    return False


def keep_entry(entry: Entry, route: Route) -> Route | None:
    """Into the player's own table, once. Gives its route, if it has yet to arrive."""
    with changing_own_table() as own:

        def known(tables: Tables) -> tuple[bool, Route | None]:
            is_there = bool(tables.index.find(own, route.id))
            is_removed = any(game_id == route.id for _, game_id in tables.removed)
            return is_there or is_removed, tables.index.routes(own).get(route.id)

        is_known, earlier = with_tables(own, known)
        if is_known:
            return earlier if earlier and not earlier.has_arrived else None
        if os.path.realpath(route.folder) == own.place:
            append(own, [entry])
            return None
        # The route goes first: cut off after it, the game is sent again, and to the same table.
        append(own, [earlier or route, entry])
    return earlier or route


def move_over_if_mine(folder: ScoreFolder) -> None:
    """A folder for several is moved over by `--setup`, which sees to the others' rights."""
    old = version_1.old_sources(folder)
    if old and not is_for_several(folder) and all(is_mine(source.status) for source in old):
        with suppress(Problem), holding(folder.path / shared_file.LOCK_NAME):
            version_1.move_over(folder, row_of_record)


def take_in_version_1() -> list[str]:
    """The player's table and waiting scores, as an earlier release left them."""
    move_over_if_mine(own_folder())
    troubles = []
    for path in reversed(newest_first(data_folder() / "waiting", "*.json")):
        try:
            if waiting := version_1.read_waiting(path):
                keep_entry(waiting[1], waiting[0])
                remove(path)
        except Problem as problem:
            troubles.append(f"A waiting score was left alone: {problem}")
    return troubles
