"""Merging a backup's scores into the player's own table."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from msgspec.structs import replace

from xtmines.core.errors import Problem
from xtmines.core.record import parse_record
from xtmines.store.backup.games import renamed
from xtmines.store.disk.folders import login
from xtmines.store.incoming import Incoming, Step
from xtmines.store.scores.entries import Entry, Line, Route, pack, unpack
from xtmines.store.scores.forwarding import forward
from xtmines.store.scores.own_table import changing_own_table, take_in_version_1
from xtmines.store.scores.sources import own_login
from xtmines.store.scores.tables import Tables, own_folder, with_tables
from xtmines.store.scores.writing import append, is_for_several


def plan_scores(incoming: Incoming) -> Iterator[Step]:
    """They go on to the table in use, unless others would see them: for that, the game asks."""
    if entries := incoming.read(_standing_entries):
        yield partial(_enter, incoming, entries)


def _standing_entries() -> list[Entry]:
    def standing(tables: Tables) -> list[Entry]:
        ids = tables.index.ids(own) - {game_id for _, game_id in tables.removed}
        return [stored.entry() for stored in tables.index.all_of(own, ids)]

    take_in_version_1()
    own = own_folder()
    return with_tables(own, standing)


def _enter(incoming: Incoming, entries: list[Entry]) -> None:
    def known(tables: Tables) -> set[str]:
        return tables.index.ids(tables.folder) | {game_id for _, game_id in tables.removed}

    folder = incoming.tables
    take_in_version_1()
    with changing_own_table() as own:
        unwanted = with_tables(own, known) | incoming.second_attempts
        is_sent_on = folder.place != own.place and not is_for_several(folder)
        lines: list[Line] = []
        for entry in entries:
            if (game_id := incoming.id_here(entry.row.id)) not in unwanted:
                lines += [Route.to(folder, game_id)] * is_sent_on
                lines.append(_as_ours(entry, game_id, incoming.login))
        append(own, lines)
    for trouble in forward(None).values():
        incoming.remark(f"{trouble}.")


def _as_ours(entry: Entry, game_id: str, their_login: str) -> Entry:
    """The player may have had another login there, and a row must agree with its record."""
    row = entry.row
    is_theirs = row.login == their_login
    ours = replace(row, id=game_id, login=own_login() if is_theirs else row.login)
    if ours != row:
        with suppress(Problem):
            record = renamed(parse_record(unpack(entry.record)), game_id)
            if is_theirs:
                record.notes["login"] = login()
            return Entry(ours, pack(str(record)))
    return entry
