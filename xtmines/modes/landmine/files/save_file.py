"""Landmine's save file: the statistics, and the record of the latest game.

docs/reference/storage.md shows the format.
"""

import os
from pathlib import Path

from xtmines.core.errors import Problem, explained
from xtmines.core.match import Match, resume, start
from xtmines.core.record import LARGEST_RECORD
from xtmines.core.text import counted, decode, numbered_lines, quoted, read_bytes, whole_number
from xtmines.modes.landmine.files.statistics import Result, Statistics, Totals, result_of
from xtmines.modes.landmine.rules import Landmine, check_board, landmine_setup
from xtmines.store.disk.files import write_atomically
from xtmines.store.records.validation import validated_record

SAVE_VERSION = 1
DEFAULT_NAME = "landmine.save"
#: The statistics of every size and mine count there is come to far less than the second term.
LARGEST_SAVE = LARGEST_RECORD + 1024 * 1024

_MAGIC = "xtmines landmine"
_END = "end"


class SaveFile:
    """The statistics as the player sees them, and the file that they go to when asked."""

    def __init__(self, path: Path = Path(DEFAULT_NAME)) -> None:
        """Reads nothing yet."""
        self.path = path
        self.statistics = Statistics()
        self._unsaved: list[Result] = []

    def load(self) -> Match[Landmine] | None:
        """Take the file's statistics, and return its game. None if there is no save yet.

        Raises `Problem` for a damaged or foreign file.
        """
        data = read_bytes(self.path, LARGEST_SAVE) if os.path.lexists(self.path) else b""
        if not data:
            return None
        try:
            self.statistics, match = _parse(decode(data))
        except Problem as problem:
            raise Problem(f"cannot use {self.path}, which is left untouched: {problem}") from None
        self.count(match)
        for result in self._unsaved:
            self.statistics.add(result)
        return match

    def open_game(
        self, size: int | None = None, mines: int | None = None, *, wild: bool = False
    ) -> tuple[Match[Landmine], str]:
        """The game to play, given `-s` and `-m`, and a notice if they had to be ignored."""
        saved = self.load()
        if saved is None:
            return start(Landmine, landmine_setup(size, mines, wild=wild)), ""
        game = saved.game
        if size is None or size == game.size:
            size, mines = game.size, game.mines if mines is None else mines
        setup = landmine_setup(size, mines, wild=wild or game.setup.switch("wild"))
        if game.ending:
            return start(Landmine, setup), ""
        if (size, mines) == (game.size, game.mines):
            return saved, ""
        return saved, going_on(game)

    def count(self, match: Match[Landmine]) -> None:
        """Add a finished game to the statistics. Any other, or one counted before, is skipped."""
        if match.game.ending:
            game_id = "".join(match.id.lower().split()) or str(match.game.setup.seed)
            result = result_of(game_id, match.game)
            if self.statistics.add(result):
                self._unsaved.append(result)

    def save(self, match: Match[Landmine], *, is_latest: bool = True) -> Match[Landmine] | None:
        """Gives any other game that it wrote over. After a `Problem` the file is as it was.

        The file is read again first, so that nothing foreign is overwritten, and the games that
        another window has counted there are kept. A match that may not be the latest leaves
        another game in its place.
        """
        self.count(match)
        if os.path.lexists(self.path):
            # What would stop the reading is, to the player, a failure to write.
            with explained("write", self.path):
                self.path.open("rb").close()
        other = self.load()
        other = other if other and other.id != match.id else None
        kept = other if other and not is_latest else match
        self.write(kept)
        return other if is_latest else None

    def write(self, match: Match[Landmine]) -> None:
        """The statistics as they stand, just after a `load`."""
        write_atomically(self.path, _format(self.statistics, match).encode())
        self._unsaved.clear()


def going_on(game: Landmine) -> str:
    """Why `-s` and `-m` were ignored."""
    board = f"{game.grid} with {counted(game.mines, 'mine')}"
    return f"The saved game is still in progress, so it goes on: {board}."


def _format(statistics: Statistics, match: Match[Landmine]) -> str:
    rows = sorted((*board, *totals) for board, totals in statistics.by_board.items())
    lines = [
        f"{_MAGIC} {SAVE_VERSION}",
        *(f"totals {' '.join(map(str, row))}" for row in rows),
        *(f"counted {game_id}" for game_id in statistics.counted),
        f"{match.record}{_END}",
    ]
    return "".join(f"{line}\n" for line in lines)


def _parse(text: str) -> tuple[Statistics, Match[Landmine]]:
    lines = numbered_lines(text)
    _check_format(lines[0][1] if lines else "")
    if lines[-1][1].lower() != _END:
        raise Problem("it is cut short")
    statistics = Statistics()
    for number, line in lines[1:]:
        key, *words = line.lower().split()
        if key == "xtmines":
            break
        if not _add_line(statistics, key, words):
            raise Problem(f"line {number} is damaged: {quoted(line)}")
    # Blank lines stand in for the statistics, so that a fault is named by its line in the file.
    body = [""] * (number - 1) + text.split("\n")[number - 1 : lines[-1][0] - 1]
    record = "\n".join(body).rstrip()
    if not record.endswith(";"):
        raise Problem("its game is cut short")
    return statistics, resume(Landmine, validated_record(record.encode()))


def _check_format(first_line: str) -> None:
    magic, _, word = " ".join(first_line[:80].lower().split()).rpartition(" ")
    version = whole_number(word)
    if magic != _MAGIC or not version:
        raise Problem("it is not a Landmine save file")
    if version > SAVE_VERSION:
        raise Problem(f"it needs a newer xtmines (save file version {version})")


def _add_line(statistics: Statistics, key: str, words: list[str]) -> bool:
    """False if the line is neither totals nor a counted game."""
    if key == "counted" and len(words) == 1:
        statistics.counted.append(words[0])
        return True
    numbers = [number for word in words if (number := whole_number(word)) is not None]
    if key != "totals" or not len(numbers) == len(words) == 2 + len(Totals._fields):
        return False
    size, mines, *totals = numbers
    check_board(size, mines)
    is_new = (size, mines) not in statistics.by_board
    statistics.by_board[size, mines] = Totals(*totals)
    return is_new
