"""What a mode says of its games to the store. It overrides only what it does otherwise."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar

from xtmines.core.game import Game
from xtmines.core.match import Match
from xtmines.core.record import Record
from xtmines.core.setup import Setup
from xtmines.store.disk.folders import ScoreFolder
from xtmines.store.incoming import Incoming, Step
from xtmines.store.records.names import game_id
from xtmines.store.scores.career import Career, Section
from xtmines.store.scores.rows import Row, sanitized

G = TypeVar("G", bound=Game)


class Signature(NamedTuple):
    """The fields of a `Row` that follow its table: which game it was, whose, and when."""

    id: str
    name: str
    login: str
    ended: str


class Progress(NamedTuple):
    """How a saved game stands, in a player's words."""

    title: str
    detail: str
    #: Whether giving it up would enter a score, which needs a name.
    has_score: bool = False
    #: In place of its mode's.
    icon: str = ""


class Scoring(Generic[G]):
    """As it stands, that of a game with no table and no totals. Any hook may raise `Problem`.

    `results.finish` calls the hooks of a game's end, and after a kill it calls them again.
    """

    #: Its sections of the career.
    careers: Sequence[Section[Any]] = (Section(Career),)
    #: What `add_to_history` writes, as the start of a sentence.
    history = "Your history"
    #: Whether the save of an ended game stays, so that its field can be looked at.
    stays_saved = False

    def row_of(self, game: G, record: Record) -> Row | None:
        """The game's row, if it may have one. Who played, and when, is in the record's notes."""
        if not game.ending or game.setup.is_practice:
            return None
        notes = (record.notes.get(note, "") for note in ("name", "login", "ended"))
        row = self.row(game, record, Signature(game_id(record), *notes))
        return row and sanitized(row)

    def row(self, game: G, record: Record, signature: Signature) -> Row | None:
        """Of a game that has ended and is no practice."""
        return None

    def studied(self, row: Row, record: Record) -> Row:
        """With the figures that take too long to hold up a table for."""
        return row

    def check(self, setup: Setup) -> None:
        """Raises `Problem` for an entry's setup that may not place, however it was played."""

    def summary(self, game: G, record: Record) -> list[str]:
        """The phrases of its line in the list of replays."""
        return [str(game.ending), str(game.grid)]

    def facts(self, game: G, record: Record) -> dict[str, object]:
        """What `replay --json` says beside, or in place of, what it says of every game."""
        mines = len(record.deals[-1].layout.bombs) if record.deals else None
        return {"mines": mines, "milliseconds": game.now}

    # A game in progress.

    def progress(self, game: G, record: Record) -> Progress:
        return Progress(game.setup.game.title(), str(game.grid))

    def note_progress(self, game: G) -> None:
        """Count what the player keeps whatever becomes of the game."""

    def load_file(self, path: Path) -> Match[G] | None:
        """The game in a save file that the player named."""
        return None

    # A game's end, in the order of the steps.

    def close_attempt(self, record: Record) -> None:
        """Note that the day's one attempt has ended, if this was it."""

    def attempt_is_open(self, record: Record) -> bool:
        """Whether `close_attempt` has yet to reach the disk."""
        return False

    def is_second_attempt(self, record: Record) -> bool:
        """Such a game enters no table."""
        return False

    def add_to_history(self, game: G, record: Record, folder: ScoreFolder) -> None:
        """Write to a file of the mode's own."""

    def history_lacks(self, game: G, record: Record) -> bool:
        return False

    def career_of(self, game: G) -> Section[Any]:
        return self.careers[0]

    def count(self, career: Any, game: G, record: Record) -> None:
        """Add the game to its career. This hook alone is called once for a game."""

    # A backup.

    def plan_restore(self, incoming: Incoming) -> Iterable[Step]:
        """The writes that merge in the files of the mode's own."""
        return ()
