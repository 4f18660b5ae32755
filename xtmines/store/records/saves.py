"""Games in progress: one record file each, which grows by a line with every move."""

import os
import re
from collections.abc import Mapping
from contextlib import suppress
from io import FileIO
from pathlib import Path

from xtmines.core.errors import Problem, blaming, explained
from xtmines.core.record import LARGEST_RECORD, Record, parse_record
from xtmines.core.text import read_bytes
from xtmines.store.disk.files import names_in, newest_first, remove, sync_folder, write_atomically
from xtmines.store.disk.folders import data_folder
from xtmines.store.disk.journal import append_whole
from xtmines.store.disk.locks import InUse, Lock, take
from xtmines.store.records.names import file_name, game_id, id_in

__all__ = ["InUse", "Save", "is_in_use", "lock_save", "saved_games", "saved_ids", "slot_in"]

_HEADER_BYTES = 4096
_DIGITS = re.compile("[0-9]+")


def saved_games(slot: str) -> list[Path]:
    """Newest first. Some may be open in another window."""
    return newest_first(_folder(), file_name(slot))


def slot_in(path: Path) -> str:
    return path.stem.rpartition("-")[0]


def saved_slots() -> set[str]:
    return {name.rpartition("-")[0] for name in names_in(_folder(), file_name("*"))}


def saved_ids() -> set[str]:
    return set(map(id_in, names_in(_folder(), file_name("*"))))


def is_in_use(slot: str, game_id: str) -> bool:
    """Whether a window has that game open."""
    try:
        if game_id in saved_ids() and os.path.lexists(path := Save.path_of(slot, game_id)):
            lock_save(path).release()
    except InUse:
        return True
    return False


class Save:
    """One window's hold on one saved game."""

    def __init__(self, slot: str, record: Record) -> None:
        """For a new game. Nothing is touched until the first `keep`."""
        self.slot = slot
        self.record = record
        self._path: Path | None = None
        self._lock: Lock | None = None
        self._is_closed = False
        #: Whether the last `keep` failed, so that memory holds more than the file.
        self.is_behind = False
        #: Whether it was closed while behind. It stays locked until a `keep` has caught up.
        self.is_left = False
        #: The game's time as far as the file has it. None while there is no file.
        self.stored_until: int | None = None
        #: What the file holds, in its first `_size` bytes. None if it must be written whole.
        self._kept: Record | None = None
        self._size = 0
        #: The record that `_kept` is known to be a beginning of.
        self._source: Record | None = None

    @classmethod
    def open(cls, path: Path) -> "Save":
        """Raises `InUse` if another window has the game, and `Problem` if it is damaged."""
        lock = lock_save(path)
        try:
            data = read_bytes(path, LARGEST_RECORD)
            with blaming(path):
                record = parse_record(data)
        except Problem:
            lock.release()
            raise
        save = cls(slot_in(path), record)
        save._path, save._lock, save.stored_until = path, lock, record.until
        # Anything else has a torn tail or has been through an editor, and cannot be added to.
        if data.endswith(b";\n"):
            save._kept, save._size = record.copy(), len(data)
        return save

    @staticmethod
    def path_of(slot: str, game_id: str) -> Path:
        return _folder() / file_name(slot, game_id)

    @property
    def path(self) -> Path:
        self._path = self._path or self.path_of(self.slot, game_id(self.record))
        return self._path

    def keep(self, record: Record) -> None:
        """Write what is new. It survives the death of the process; see `sync` for the machine's.

        After a `Problem`, the next call that succeeds makes up for all that was missed.
        """
        if self._is_closed:
            return
        self.record, self.is_behind = record, True
        self._lock = self._lock or lock_save(self.path)
        if not (self._kept and self._goes_on_from(self._kept) and self._append(self._kept)):
            self._rewrite()
        self._source, self.is_behind, self.stored_until = record, False, record.until
        if self.is_left:
            self.close()

    def has_the_moves_of(self, record: Record) -> bool:
        return self._kept is not None and self._kept.entries == record.entries

    def try_disk(self) -> None:
        """Write the file anew. Raises `Problem`, and then nothing has changed."""
        self._lock = self._lock or lock_save(self.path)
        self._rewrite()

    def withdraw(self) -> None:
        """Be as new again: the game's first move did not stand."""
        with suppress(Problem):
            self.discard()
        self._is_closed, self._kept, self.stored_until = False, None, None

    def distrust(self) -> None:
        """The disk may have lost what it took, so the next `keep` writes the file whole."""
        self._kept = None

    def take_back(self) -> "Save":
        """Go on with a game that was left while behind."""
        self.is_left = False
        return self

    def sync(self) -> None:
        """Wait until the disk has the file. Any thread may call this at any time."""
        if self._path is None:
            return
        with explained("write", self._path), suppress(FileNotFoundError):
            with self._path.open("r+b") as file:
                os.fsync(file.fileno())
            sync_folder(self._path.parent)

    def close(self) -> None:
        """Leave the game for later, or for another window. `keep` does nothing from now on.

        While the file is behind, that is put off until a `keep` succeeds.
        """
        self.is_left = self.is_behind
        if self.is_left:
            return
        self._is_closed = True
        if self._lock:
            self._lock.release()
            self._lock = None

    def discard(self) -> None:
        """Delete the game. After `close` it is taken again first, since it may have a new owner."""
        self._is_closed, self.is_behind = True, False
        if self._path is None or not os.path.lexists(self._path):
            self._drop_lock()
            return
        self._lock = self._lock or lock_save(self._path)
        try:
            remove(self._path)
        finally:
            self._drop_lock()

    def _drop_lock(self) -> None:
        was_held = self._lock is not None
        self.close()
        if was_held and not os.path.lexists(self.path):
            with suppress(Problem):
                remove(_lock_path(self.path))

    def _goes_on_from(self, kept: Record) -> bool:
        """A resumed record may not: it leaves out a last field whose move was torn off."""
        record = self.record
        if record.until < kept.until or _changed_counters(kept.notes, record.notes) is None:
            return False
        return record is self._source or record.entries[: len(kept.entries)] == kept.entries

    def _append(self, kept: Record) -> bool:
        """False if the file must be written whole instead."""
        record, count = self.record, len(kept.entries)
        counters = _changed_counters(kept.notes, record.notes) or {}
        has_grown = (len(record.entries), record.until) != (count, kept.until)
        if not (has_grown or counters):
            return True
        data = record.tail(count).encode() if has_grown else b""
        # Writing it whole drops the lines that only tell the time, which makes room.
        if self._size + len(data) > LARGEST_RECORD:
            return False
        with explained("write", self.path), suppress(FileNotFoundError):
            with self.path.open("r+b", buffering=0) as file:
                if file.seek(0, os.SEEK_END) != self._size:
                    return False
                if not all(_overwrite(file, *lines) for lines in counters.items()):
                    return False
                kept.notes = dict(record.notes)
                file.seek(0, os.SEEK_END)
                append_whole(file, self._size, data)
            self._size += len(data)
            kept.entries += record.entries[count:]
            kept.until = record.until
            return True
        return False

    def _rewrite(self) -> None:
        data = str(self.record).encode()
        # Only when there is an old file to lose is it worth waiting for the disk.
        write_atomically(self.path, data, durable=os.path.lexists(self.path))
        self._kept, self._size = self.record.copy(), len(data)


def _changed_counters(old: Mapping[str, str], new: Mapping[str, str]) -> dict[str, str] | None:
    """Each changed note's line, old to new. None unless only digits took the place of digits.

    Those can be changed in place, since even half of such a write leaves a number.
    """
    if old.keys() != new.keys():
        return None
    changed = [name for name in old if old[name] != new[name]]
    if not all(len(old[n]) == len(new[n]) and _DIGITS.fullmatch(old[n] + new[n]) for n in changed):
        return None
    return {f"\nnote {name} {old[name]}\n": f"\nnote {name} {new[name]}\n" for name in changed}


def _overwrite(file: FileIO, old: str, new: str) -> bool:
    """False if the header does not have the line as we write it."""
    file.seek(0)
    offset = file.read(_HEADER_BYTES).find(old.encode())
    if offset >= 0:
        file.seek(offset)
        file.write(new.encode())
    return offset >= 0


def lock_save(path: Path) -> Lock:
    try:
        return take(_lock_path(path), patience=0)
    except InUse:
        raise InUse("that game is open in another window") from None


def _lock_path(path: Path) -> Path:
    return path.with_suffix(".lock")


def _folder() -> Path:
    return data_folder() / "saves"
