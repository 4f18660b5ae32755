"""The dialog in which the next board's size and mines are chosen."""

from collections.abc import Callable

from xtmines.core.setup import Setup
from xtmines.modes.landmine.rules import (
    LANDMINE,
    Landmine,
    landmine_setup,
    most_mines,
)
from xtmines.ui.panel.dials import Dial, DialScreen
from xtmines.ui.toolkit import scrolling
from xtmines.ui.toolkit.canvas import Canvas
from xtmines.ui.toolkit.widgets import Button


class BoardChoice(DialScreen):
    """Chooses the next board."""

    def __init__(self, game: Landmine, start: Callable[[Setup], object]) -> None:
        self._size = Dial(
            "Size", game.size, 2, LANDMINE.smallest_size, lambda: LANDMINE.largest_size
        )
        self._mines = Dial("Mines", game.mines, 3, 1, lambda: most_mines(self._size.value))
        super().__init__([self._size, self._mines])
        self._is_wild = game.setup.switch("wild")
        self._start = start

    def _setup(self) -> Setup:
        return landmine_setup(self._size.value, self._mines.value, wild=self._is_wild)

    def _new_game(self) -> None:
        self._start(self._setup())

    def _toggle_wild(self) -> None:
        self._is_wild = not self._is_wild

    def paint(self, canvas: Canvas) -> None:
        buttons = [Button("New game", self._new_game, is_primary=True), Button("Back", self.close)]
        with scrolling.dialog(canvas, "Board", 440, buttons) as flow:
            self._size.paint(flow, self._new_game)
            self._mines.paint(flow, self._new_game)
            self.paint_usage(flow)
            label = "Wild: there is a route, but it may take a guess"
            flow.checkbox(label, self._is_wild, self._toggle_wild)
            flow.text(self._verdict())

    def _verdict(self) -> str:
        share = f"{self._mines.value / self._size.value**2:.0%} mines"
        if self._is_wild:
            return f"{share}."
        if self._mines.value <= LANDMINE.most_fair_mines(self._size.value):
            return f"{share}: a fair field, with no guess."
        return f"{share}: above {LANDMINE.fair_percent}% every field is wild."
