"""Handing scores on from the player's own table to the tables that they are for."""

from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from xtmines.core.errors import Problem
from xtmines.store.disk.folders import ScoreFolder
from xtmines.store.scores.entries import Line, Removal, Route
from xtmines.store.scores.index import digest_of
from xtmines.store.scores.own_table import changing_own_table, move_over_if_mine
from xtmines.store.scores.sources import own_login
from xtmines.store.scores.tables import Tables, has_tables, own_folder, with_tables
from xtmines.store.scores.writing import append, check_open

_WAITING = "Your score stands in your own table, and goes in later"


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
            move_over_if_mine(folder)
            append(folder, lines)
        with suppress(Problem):  # Without the note, the next try finds them there.
            kept = with_tables(own, lambda tables: tables.index.ids(own))
            append(own, [route for route in arrived if route.id in kept])


def copy_home(folder: ScoreFolder) -> None:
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
