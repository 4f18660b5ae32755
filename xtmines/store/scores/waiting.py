"""A score's way: into the player's own table first, and from there to the table it is for."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from msgspec.structs import replace

from xtmines.core.errors import Problem
from xtmines.store.disk.accounts import is_mine
from xtmines.store.disk.files import newest_first, remove
from xtmines.store.disk.folders import ScoreFolder, data_folder
from xtmines.store.disk.locks import holding
from xtmines.store.scores import shared_file, version_1
from xtmines.store.scores.entries import Entry, Line, Removal, Route, pack
from xtmines.store.scores.index import digest_of
from xtmines.store.scores.rows import Row
from xtmines.store.scores.sources import own_login
from xtmines.store.scores.tables import Tables, has_tables, own_folder, row_of_record, with_tables
from xtmines.store.scores.writing import append, check_open, is_for_several, is_old

_WAITING = "Your score stands in your own table, and goes in later"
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
        troubles += _take_in_version_1()
        troubles += forward(folder).values()
        if folder and folder.is_shared and not is_old(folder):
            _copy_home(folder)
    return list(dict.fromkeys(troubles))


def is_in_own_table(game_id: str) -> bool:
    with suppress(Problem):
        own = own_folder()
        return bool(with_tables(own, lambda tables: tables.index.find(own, game_id)))
    return False


def waits_in_memory(game_id: str) -> bool:
    """Whether that game's score would be lost with the program."""
    return game_id in _in_memory


def forget_in_memory(table: str) -> None:
    for game_id, (entry, _) in list(_in_memory.items()):
        if entry.row.table == table:
            del _in_memory[game_id]


@contextmanager
def changing_own_table() -> Iterator[ScoreFolder]:
    """Keeps the player's other windows out of their files, in any folder."""
    with holding(data_folder() / "entries.lock"):
        yield own_folder()


def _store(entry: Entry, folder: ScoreFolder) -> None:
    game_id = entry.row.id
    with suppress(Problem):
        _take_in_version_1()
    try:
        route = _keep(entry, Route.to(folder, game_id))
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


def _keep(entry: Entry, route: Route) -> Route | None:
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


def forward(current: ScoreFolder | None) -> dict[str, str]:
    """Hands over all that waits. Gives, by folder, why it could not."""
    own = own_folder()
    routes = with_tables(own, lambda tables: list(tables.index.routes(own).values()))
    troubles = {}
    for path in dict.fromkeys(route.folder for route in routes):
        bound = [route for route in routes if route.folder == path]
        due = [route for route in bound if not route.has_arrived]
        is_current = current is not None and current.place == path
        if not (due or is_current):
            continue
        # A shared folder that has gone missing, say with its network, must not be made anew.
        was_shared = any(route.is_shared for route in due)
        folder = ScoreFolder(Path(path), was_shared or ScoreFolder.at(Path(path)).is_shared)
        try:
            _forward_to(folder, bound if is_current and has_tables(folder) else due)
        except Problem as problem:
            if due:
                troubles[path] = f"{_WAITING}: {problem}"
    return troubles


def _forward_to(folder: ScoreFolder, routes: list[Route]) -> None:
    own, ids = own_folder(), {route.id for route in routes}

    def missing(tables: Tables) -> list[Line]:
        index, me = tables.index, own_login()
        mine = index.ids(own)
        # A removal of another's entry is the folder's owner's.
        removed = {(me if i in mine else who, i) for who, i in index.removals(own) if i in ids}
        gone = {game_id for who, game_id in removed | tables.removed if who == me}
        there = index.digests(folder, me)
        lacking = (s.entry() for s in index.all_of(own, ids - gone) if s.digest not in there)
        entries = (replace(entry, row=replace(entry.row, login=me)) for entry in lacking)
        removals = [Removal(*removal) for removal in sorted(removed - tables.removed)]
        return [*removals, *(entry for entry in entries if digest_of(entry) not in there)]

    check_open(folder)
    arrived = [replace(route, has_arrived=True) for route in routes if not route.has_arrived]
    if not arrived and not with_tables(folder, missing):
        return
    with changing_own_table():
        if lines := with_tables(folder, missing):
            _move_over_if_mine(folder)
            append(folder, lines)
        with suppress(Problem):  # Without the note, the next try finds them there.
            kept = with_tables(own, lambda tables: tables.index.ids(own))
            append(own, [route for route in arrived if route.id in kept])


def _copy_home(folder: ScoreFolder) -> None:
    """The player's entries that an earlier release put into the shared table alone."""
    own = own_folder()

    def missing(tables: Tables) -> list[Line]:
        lines: list[Line] = []
        removed = {game_id for who, game_id in tables.removed if who == own_login()}
        for game_id in sorted(tables.entered() - removed - tables.index.ids(own)):
            for stored in tables.index.find(folder, game_id):
                if stored.row.login == own_login():
                    lines += [Route.to(folder, game_id, has_arrived=True), stored.entry()]
        return lines

    if with_tables(folder, missing):
        with changing_own_table():
            append(own, with_tables(folder, missing))


def _hand_over(folder: ScoreFolder, entry: Entry) -> None:
    if entry.row.id not in with_tables(folder, Tables.entered):
        append(folder, [entry])


def _move_over_if_mine(folder: ScoreFolder) -> None:
    """A folder for several is moved over by `--setup`, which sees to the others' rights."""
    old = version_1.old_sources(folder)
    if old and not is_for_several(folder) and all(is_mine(source.status) for source in old):
        with suppress(Problem), holding(folder.path / shared_file.LOCK_NAME):
            version_1.move_over(folder, row_of_record)


def _take_in_version_1() -> list[str]:
    """The player's table and waiting scores, as an earlier release left them."""
    _move_over_if_mine(own_folder())
    troubles = []
    for path in reversed(newest_first(data_folder() / "waiting", "*.json")):
        try:
            if waiting := version_1.read_waiting(path):
                _keep(waiting[1], waiting[0])
                remove(path)
        except Problem as problem:
            troubles.append(f"A waiting score was left alone: {problem}")
    return troubles
