"""Finished games, kept to be watched again until the player deletes them."""

import os
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple

from xtmines.core.catalogue import GAMES
from xtmines.core.errors import Problem, blaming
from xtmines.core.record import LARGEST_RECORD, Record
from xtmines.core.text import read_bytes
from xtmines.formats.pasted import unpasted
from xtmines.store.days import local_date
from xtmines.store.disk.files import (
    names_in,
    names_newest_first,
    newest_first,
    remove,
    write_atomically,
)
from xtmines.store.disk.folders import data_folder
from xtmines.store.disk.journal import Journal
from xtmines.store.disk.locks import holding
from xtmines.store.records.headers import read_header
from xtmines.store.records.kinds import REPLAY_KINDS
from xtmines.store.records.names import SUFFIX, file_name, game_id, id_in
from xtmines.store.records.validation import validated_record


class _Header(NamedTuple):
    """What a replay's header tells."""

    game: str
    #: The player's day on which it ended.
    date: str
    summary: str
    is_practice: bool = False


@dataclass
class _Deleted:
    """A game that was counted, and whose replay is gone."""

    id: str


class KeptGame:
    """One line of the list of replays. Its file is read only if the line is wanted."""

    __slots__ = ("_folder", "_header", "name")

    def __init__(self, folder: Path, name: str) -> None:
        self._folder = folder
        self.name = name
        self._header: _Header | None = None

    @property
    def game(self) -> str:
        return _games_by_kind(*GAMES).get(self.name.partition("-")[0]) or self._facts.game

    @property
    def path(self) -> Path:
        return self._folder / self.name

    @property
    def id(self) -> str:
        return id_in(self.name)

    @property
    def date(self) -> str:
        return self._facts.date

    @property
    def summary(self) -> str:
        return self._facts.summary

    @property
    def is_practice(self) -> bool:
        return self._facts.is_practice

    @property
    def _facts(self) -> _Header:
        self._header = self._header or self._read()
        return self._header

    def _read(self) -> _Header:
        try:
            record = read_header(self.path)
            date, summary = local_date(record.played_at), record.notes.get("summary", "")
            return _Header(record.setup.game, date, summary, record.setup.is_practice)
        except Problem as problem:
            return _Header(self.path.stem.partition("-")[0], "", f"Unreadable: {problem}")


def keep_replay(record: Record) -> None:
    """A game is kept as it was first submitted."""
    path = _folder() / file_name(_kind(record), game_id(record))
    if not os.path.lexists(path):
        write_atomically(path, str(record).encode())


def delete_replays(games: Iterable[KeptGame]) -> None:
    deleted = []
    try:
        for kept in games:
            remove(kept.path)
            deleted.append(kept.id)
    finally:
        with suppress(Problem):  # Deleting is how a player makes room on a full disk.
            note_deleted(deleted)


def note_deleted(ids: Iterable[str]) -> None:
    """So that an older backup cannot have those games counted again."""
    with holding(_deletions().path.with_suffix(".lock")):
        _deletions().append(*map(_Deleted, ids))


def deleted_ids() -> set[str]:
    return {deleted.id for deleted in _deletions().read(_Deleted)}


def _deletions() -> Journal:
    return Journal(data_folder() / "deleted-replays.jsonl")


def replay_paths(game: str) -> list[Path]:
    """Newest first."""
    return newest_first(_folder(), file_name(game))


def find_replay(game: str, game_id: str) -> Path | None:
    with suppress(Problem):
        folder = _folder()
        for kind in _kinds_of(game):
            if os.path.lexists(path := f"{folder}{os.sep}{file_name(kind, game_id)}"):
                return Path(path)
    return None


def has_replay(game: str, game_id: str) -> bool:
    return find_replay(game, game_id) is not None


def is_kept(game_id: str) -> bool:
    """Whatever game it is of."""
    return any(has_replay(game, game_id) for game in GAMES)


def replay_ids() -> set[str]:
    """Quicker than asking `has_replay` of many games."""
    return set(map(id_in, names_in(_folder(), f"*{SUFFIX}")))


def kept_games() -> list[KeptGame]:
    """Newest first."""
    folder = _folder()
    return [KeptGame(folder, name) for name in names_newest_first(folder, f"*{SUFFIX}")]


def open_record(path: Path) -> Record:
    """A record from anywhere, played through once so that watching it cannot fail."""
    data = read_bytes(path, LARGEST_RECORD)
    with blaming(path):
        return validated_record(unpasted(data))


def _kind(record: Record) -> str:
    game, options = record.setup.game, record.setup.options
    kinds = REPLAY_KINDS.get(game, ())
    return next((kind.name for kind in kinds if options.get(kind.switch) == "yes"), game)


def _kinds_of(game: str) -> list[str]:
    return [game, *(kind.name for kind in REPLAY_KINDS.get(game, ()))]


@cache
def _games_by_kind(*games: str) -> dict[str, str]:
    return {kind: game for game in games for kind in _kinds_of(game)}


def _folder() -> Path:
    return data_folder() / "replays"
