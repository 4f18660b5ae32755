"""Merging a backup's saves and replays. Of one game, the copy that has gone further is kept.

Where each computer went on in its own way, both are kept, and the backup's gets an id of its own.
"""

import hashlib
import os
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from functools import partial
from itertools import chain
from pathlib import Path

from xtmines.core.errors import Problem, explained
from xtmines.core.record import LARGEST_RECORD, Record, parse_record
from xtmines.core.text import read_bytes
from xtmines.store.disk.files import remove, set_aside, write_atomically
from xtmines.store.disk.folders import data_folder
from xtmines.store.incoming import Incoming, Step
from xtmines.store.records.names import id_in
from xtmines.store.records.replays import deleted_ids, note_deleted, replay_paths
from xtmines.store.records.saves import InUse, lock_save, saved_games

#: The note of a game that got an id of its own, which names the id that it had.
_PARTED_FROM = "parted-from"


class Games:
    """One side's files of games, by id, oldest first."""

    def __init__(self) -> None:
        self.replays = {id_in(path.name): path for path in reversed(replay_paths("*"))}
        self.saves = {id_in(path.name): path for path in reversed(saved_games("*"))}
        self.deleted = deleted_ids()

    def furthest(self, game_id: str) -> Path | None:
        return self.replays.get(game_id) or self.saves.get(game_id)


def match_ids(incoming: Incoming, ours: Games, theirs: Games) -> None:
    """Fills in `renamed`."""
    for game_id, path in (theirs.saves | theirs.replays).items():
        own = ours.furthest(game_id)
        if own and _bytes(own) == _bytes(path):
            continue
        if (record := _record(path)) and (here := _id_here(game_id, record, ours)) != game_id:
            incoming.renamed[game_id] = here


def _id_here(game_id: str, record: Record, ours: Games) -> str:
    first_id = record.notes.get(_PARTED_FROM, game_id)
    if (first := _record(ours.furthest(first_id))) and _parting(first, record) is None:
        return first_id
    while (own := _record(ours.furthest(game_id))) and (at := _parting(own, record)) is not None:
        # The same for every later backup of that line of play.
        facts = (game_id, at, str(record.entries[at : at + 1]))
        game_id = hashlib.shake_128(ascii(facts).encode()).hexdigest(8)
    return game_id


def _parting(one: Record, other: Record) -> int | None:
    """The first entry at which they differ. None if one goes on from the other."""
    pairs = enumerate(zip(one.entries, other.entries, strict=False))
    return next((at for at, (ours, theirs) in pairs if ours != theirs), None)


def plan_replays(incoming: Incoming, ours: Games, theirs: Games) -> Iterator[Step]:
    for game_id, path in theirs.replays.items():
        own = ours.replays.get(incoming.id_here(game_id))
        if not own or (_bytes(own) != _bytes(path) and _record(path) and not _record(own)):
            yield partial(_take, incoming, path, own)


def plan_saves(incoming: Incoming, ours: Games, theirs: Games, locks: ExitStack) -> Iterator[Step]:
    """Raises `Problem` if a game that would change is open. `locks` keeps it from being opened."""
    for game_id, path in theirs.saves.items():
        here = incoming.id_here(game_id)
        own = ours.saves.get(here)
        if here in ours.replays or here in ours.deleted:
            continue
        if not own or _is_further(_record(path), _record(own)):
            _hold(own, locks)
            yield partial(_take, incoming, path, own)


def plan_tidying(
    incoming: Incoming, ours: Games, theirs: Games, locks: ExitStack
) -> Iterator[Step]:
    """A save here of a game that was played to its end there makes way for its replay."""
    for game_id, path in theirs.replays.items():
        own = ours.saves.get(incoming.id_here(game_id))
        is_stale = own and game_id not in theirs.saves and id_in(own.name) not in ours.replays
        if own and is_stale and _record(own) and _record(path):
            _hold(own, locks)
            yield partial(remove, own)
    known = set(chain(ours.deleted, ours.replays))
    if unknown := sorted(theirs.deleted - known):
        yield partial(note_deleted, unknown)


def _is_further(theirs: Record | None, ours: Record | None) -> bool:
    if not (theirs and ours):
        return bool(theirs)
    return (len(theirs.entries), theirs.until) > (len(ours.entries), ours.until)


def _hold(save: Path | None, locks: ExitStack) -> None:
    try:
        if save:
            locks.callback(lock_save(save).release)
    except InUse:
        raise Problem("one of the backup's games is open here; leave it, then restore") from None


def _take(incoming: Incoming, path: Path, own: Path | None) -> None:
    game_id = id_in(path.name)
    here, data = incoming.id_here(game_id), _bytes(path)
    if here != game_id:
        data = str(renamed(parse_record(data), here)).encode()
    target = own or data_folder() / path.parent.name / path.name.replace(game_id, here)
    if own and not _record(own):
        incoming.remark(set_aside(own))
    write_atomically(target, data, durable=own is not None)
    with explained("write", target):
        os.utime(target, (path.stat().st_mtime,) * 2)


def renamed(record: Record, game_id: str) -> Record:
    first_id = record.notes.pop(_PARTED_FROM, record.notes.get("id", ""))
    record.notes["id"] = game_id
    if game_id != first_id:
        record.notes[_PARTED_FROM] = first_id
    return record


def _record(path: Path | None) -> Record | None:
    with suppress(Problem):
        return parse_record(_bytes(path)) if path else None
    return None


def _bytes(path: Path) -> bytes:
    """Nothing for a file that cannot be a record."""
    with suppress(Problem):
        return read_bytes(path, LARGEST_RECORD)
    return b""
