"""How a screen opens one of the program's own screens, with no import of it."""

from collections.abc import Callable, Sequence
from typing import Protocol

from xtmines.core.record import Record
from xtmines.ui.toolkit.widgets import Button


class FinalTable(Protocol):
    """The scores screen at the end of a game, which learns how the score fared."""

    #: Up to two lines, above the table.
    news: str

    def reload(self) -> None: ...


class Navigator(Protocol):
    """Each method puts a screen on top. `app/navigator.py` has the real one."""

    def open_help(self, game: str, page: str = "", book: str = "") -> None:
        """`book` is a file in data/help, in place of the game's usual one."""

    def open_settings(self) -> None: ...

    def open_scores(self, table: str = "", highlight: str = "", day: str = "") -> None:
        """`highlight` is a match's id. The tables of a day are today's, or those of `day`."""

    def open_final_table(
        self, table: str, highlight: str, news: str, buttons: Sequence[Button]
    ) -> FinalTable:
        """The scores over a finished game's field. `buttons` follow the way back to it."""

    def open_pasted(self, text: str) -> None:
        """Any text or link with results or a challenge code in it. With "" it asks for one."""

    def open_saved_games(self) -> None: ...

    def open_replays(self) -> None: ...

    def open_replay(self, fetch: Callable[[], Record]) -> None:
        """`fetch` runs on the worker. Nothing opens if the player has moved on by then."""
