"""Which files a run of Landmine writes, and when."""

import hashlib
import os
from contextlib import suppress
from copy import deepcopy
from pathlib import Path

from xtmines.core.errors import Problem
from xtmines.core.match import Match
from xtmines.core.offers import OFFERS
from xtmines.core.text import decode, read_bytes
from xtmines.modes.landmine.files.save_file import DEFAULT_NAME, LARGEST_SAVE, SaveFile
from xtmines.modes.landmine.files.statistics import Statistics
from xtmines.modes.landmine.rules import Landmine
from xtmines.store.disk.files import write_atomically
from xtmines.store.disk.folders import data_folder, export_folder
from xtmines.store.records.saves import InUse, Save


class Logbook:
    """Decides which files take Landmine's games and statistics.

    With no save file named, the statistics live in one of the game's own.
    """

    def __init__(self, named: Path | None = None) -> None:
        """Reads nothing yet."""
        self.is_named = named is not None
        self.file = SaveFile(named or _unnamed())
        self._shown = self.file if self.is_named else SaveFile()
        #: Whether the save file was named at the start, or saved since.
        self._is_in_use = self.is_named
        self._written: tuple[dict[str, str], int] | None = None

    @property
    def statistics(self) -> Statistics:
        return self._shown.statistics

    @property
    def slot(self) -> str:
        """Each save file has its own automatic save, so a crash never mixes their games."""
        if not self.is_named:
            return "landmine"
        path = os.fsencode(os.path.realpath(self.file.path))
        return f"landmine_{hashlib.shake_128(path).hexdigest(6)}"

    def load_own_statistics(self) -> None:
        """Raises `Problem`."""
        if not self.is_named:
            self._own_file().load()

    def _own_file(self) -> SaveFile:
        """Its folder is looked up only now, since a player with no home can still play."""
        self._shown.path = data_folder() / DEFAULT_NAME
        return self._shown

    def count(self, match: Match[Landmine]) -> None:
        """Store a finished game. It is counted even if this raises `Problem`."""
        self.file.count(match)
        self._shown.count(match)
        try:
            if not self.is_named:
                self._own_file().save(match)
        finally:
            self.write_back(match)

    def count_late(self, match: Match[Landmine]) -> None:
        """Try `count` again, when a later game may have been saved meanwhile."""
        if not self.is_named:
            self._own_file().save(match, is_latest=False)
        if self._is_in_use:
            self.file.save(match, is_latest=False)

    def save(self, match: Match[Landmine]) -> None:
        """The Save game button. A new file starts from the statistics on the screen."""
        if not self._is_in_use:
            self.file.statistics = deepcopy(self.statistics)
        other = self.file.save(match)
        self._is_in_use, self._written = True, _progress(match)
        if other and self.is_named and other.game.steps and not other.game.ending:
            self._set_aside(other)

    def _set_aside(self, match: Match[Landmine]) -> None:
        """Another window left this game in the file. It goes on as an automatic save."""
        save = Save(self.slot, match.record)
        with suppress(InUse):
            if not os.path.lexists(save.path):
                save.keep(match.record)
        save.close()

    def write_back(self, match: Match[Landmine]) -> None:
        """Bring the save file up to date, if one is in use. Raises `Problem`."""
        if self._is_in_use and self._written != _progress(match):
            self.save(match)


def _unnamed() -> Path:
    return Path(DEFAULT_NAME) if OFFERS.folders else export_folder("landmine") / DEFAULT_NAME


def is_save_file(path: Path) -> bool:
    """By its first words, whole or damaged."""
    start = decode(read_bytes(path, LARGEST_SAVE), any_code_page=True)[:200]
    return start.lower().split()[:2] == ["xtmines", "landmine"]


def open_save_file(path: Path) -> tuple[Logbook, Match[Landmine]]:
    """With the game to play. Raises `Problem`."""
    logbook = Logbook(path if OFFERS.folders else _lasting_copy(path))
    return logbook, logbook.file.open_game()[0]


def _lasting_copy(path: Path) -> Path:
    """A browser only lends a file. Opening the same one again finds the play since."""
    SaveFile(path).load()
    data = read_bytes(path, LARGEST_SAVE)
    copy = data_folder() / "landmine" / hashlib.shake_128(data).hexdigest(6) / path.name
    with suppress(Problem):  # With no storage, it is still good for this visit.
        if not copy.exists():
            write_atomically(copy, data)
        return copy
    return path


def _progress(match: Match[Landmine]) -> tuple[dict[str, str], int]:
    """The notes hold the game's id and its pencil marks."""
    return dict(match.record.notes), len(match.record.entries)
