"""How each saved game stands, for the title screen and the list of saved games."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from xtmines.core.errors import Problem, explained
from xtmines.core.game import Game
from xtmines.core.match import Match, resume
from xtmines.core.record import LARGEST_RECORD, Record, parse_record
from xtmines.core.text import read_bytes
from xtmines.store.records.names import game_id, id_in
from xtmines.store.records.replays import is_kept
from xtmines.store.records.saves import saved_games, slot_in
from xtmines.store.scores.catalogue import SCORING

_DESCRIPTIONS_KEPT = 4096


class SavedGame(NamedTuple):
    """One game that was left, in a player's words."""

    slot: str
    id: str
    #: As its record has it, or "" if it cannot be read.
    game: str
    title: str
    progress: str
    is_over: bool = False
    #: Whether giving it up would enter a score, which needs a name.
    has_score: bool = False
    #: In place of its mode's.
    icon: str = ""
    #: None for a game that is only in memory.
    path: Path | None = None
    #: When it was last played, in seconds since 1970.
    played: float = 0
    #: The save file that the player named for it, if any.
    file: Path | None = None


def list_saved(stranded: Iterable[tuple[str, Record]], files: dict[str, Path]) -> list[SavedGame]:
    """Newest first. `stranded` are slots with games in memory; `files` are save files, by slot."""
    stored = []
    with suppress(Problem):
        stored = [saved for path in saved_games("*") if (saved := _look_at(path, slot_in(path)))]
    filed = [_look_at(path, slot, is_save_file=True) for slot, path in files.items()]
    in_memory = [_describe(slot, _played_through(record)) for slot, record in stranded]
    # Of one game, memory has the latest, and an automatic save is later than a save file.
    found: dict[str, SavedGame] = {}
    for saved in [*in_memory, *stored, *(s for s in filed if s and s.game and not s.is_over)]:
        found.setdefault(saved.id, saved._replace(file=files.get(saved.slot)))
    return sorted(found.values(), key=lambda saved: (saved.path is not None, -saved.played))


def latest_saved(
    stranded: Iterable[tuple[str, Record]], is_wanted: Callable[[str], bool]
) -> SavedGame | None:
    """In the wanted slots, the one played last, an unfinished one first. It stops there."""
    in_memory = [_describe(slot, _played_through(record)) for slot, record in stranded]
    in_memory = [saved for saved in in_memory if is_wanted(saved.slot)]
    paths = []
    with suppress(Problem):
        paths = [path for path in saved_games("*") if is_wanted(slot_in(path))]

    def readable(paths: Iterable[Path]) -> Iterator[SavedGame]:
        stored = (_look_at(path, slot_in(path)) for path in paths)
        return (s for s in chain(in_memory, stored) if s and s.game)

    not_kept = readable(path for path in paths if not is_kept(id_in(path.name)))
    return next((s for s in not_kept if not s.is_over), None) or next(readable(paths), None)


def played_through(path: Path) -> Match[Game]:
    """Raises `Problem`."""
    return _played_through(parse_record(read_bytes(path, LARGEST_RECORD)))


def load_save_file(path: Path, slot: str) -> Match[Game] | None:
    """Such a slot is its game's name, perhaps with `_` and a tag. Raises `Problem`."""
    return SCORING[slot.partition("_")[0]].load_file(path)


def _look_at(path: Path, slot: str, *, is_save_file: bool = False) -> SavedGame | None:
    """None if the file has gone."""
    try:
        with explained("read", path):
            facts = path.stat()
    except Problem:
        return None
    saved = _read(path, slot, is_save_file, (facts.st_mtime_ns, facts.st_size))
    return saved and saved._replace(path=path, played=facts.st_mtime)


@lru_cache(_DESCRIPTIONS_KEPT)
def _read(path: Path, slot: str, is_save_file: bool, _version: object) -> SavedGame | None:
    """Playing a game through takes a while, so each version of a file is read only once."""
    try:
        if is_save_file:
            match = load_save_file(path, slot)
            return _describe(slot, match) if match and match.record.moves else None
        return _describe(slot, played_through(path))
    except Problem as problem:
        return SavedGame(slot, path.name, "", path.name, f"Unreadable: {problem}")


def _played_through(record: Record) -> Match[Game]:
    return resume(Game, record)  # type: ignore[type-abstract]


def _describe(slot: str, match: Match[Game]) -> SavedGame:
    game = match.game
    title, detail, has_score, icon = SCORING[game.setup.game].progress(game, match.record)
    title += ", practice" * game.setup.is_practice
    who = (slot, game_id(match.record), game.setup.game)
    return SavedGame(*who, title, detail, bool(game.ending), has_score, icon)
