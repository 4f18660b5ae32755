"""A backup that is being merged in, as the modes see it."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeVar

from xtmines.core.errors import Problem
from xtmines.core.game import Game
from xtmines.core.match import Match
from xtmines.core.record import LARGEST_RECORD
from xtmines.core.text import read_bytes
from xtmines.store.disk.documents import TooNew
from xtmines.store.disk.folders import ScoreFolder, standing_in
from xtmines.store.records.validation import played_in_time

T = TypeVar("T")

#: One write of a restore. All are planned before the first is made, and each is safe to repeat.
Step = Callable[[], object]


@dataclass
class Incoming:
    """The unpacked copy, and how its games stand to the player's."""

    folder: Path
    #: Whose it was where it was made.
    login: str
    #: Where the player's scores stand here.
    tables: ScoreFolder
    #: The ids here of games that went on differently there.
    renamed: dict[str, str] = field(default_factory=dict)
    #: Whether the two have no game in common, so that their totals add up.
    is_apart: bool = False
    #: The replays of the games that only the backup has counted, and of those that only we have.
    only_theirs: dict[str, Path] = field(default_factory=dict)
    only_ours: dict[str, Path] = field(default_factory=dict)
    #: Games that enter no table, since another was the day's attempt here.
    second_attempts: set[str] = field(default_factory=set)
    #: For the player, on what could not be taken or had to make way.
    remarks: list[str] = field(default_factory=list)

    def read(self, reader: Callable[[], T]) -> T | None:
        """What one of the store's readers finds in the backup, in any version of its files.

        None for a file that was damaged before it was backed up. One of a later release raises
        `Problem`.
        """
        try:
            with standing_in(self.folder):
                return reader()
        except Problem as problem:
            words = str(problem).replace(f"{self.folder / 'data'}", "the backup's data")
            if is_too_new(problem):
                raise Problem(words) from None
            self.remark(f"Left out: {words}.")
        return None

    def remark(self, words: str) -> None:
        if words not in self.remarks:
            self.remarks.append(words)

    def id_here(self, game_id: str) -> str:
        return self.renamed.get(game_id, game_id)


def is_too_new(problem: Problem) -> bool:
    """Whether a file was refused for its version, before its name was put in front."""
    return isinstance(problem.__context__, TooNew)


def ended_games(replays: dict[str, Path]) -> Iterator[tuple[str, Match[Game]]]:
    """By id. Those that cannot be played are passed over."""
    for game_id, path in replays.items():
        with suppress(Problem):
            record, match = played_in_time(read_bytes(path, LARGEST_RECORD))
            match.advance(record.until)
            if match.game.ending:
                yield game_id, match
