"""The list of every game that was left, to go on with or to give up."""

import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from xtmines.app.modes import MODES
from xtmines.core.errors import Problem
from xtmines.core.text import ordinal, plain
from xtmines.store.unfinished import SavedGame
from xtmines.ui.dialogs import Question, nothing, with_name
from xtmines.ui.pager import Pager
from xtmines.ui.play.continuing import go_on_with, look_for_saved, put_away_saved, take_saved
from xtmines.ui.screen import Screen
from xtmines.ui.services import Services
from xtmines.ui.toolkit import scrolling, widgets
from xtmines.ui.toolkit.canvas import Align, Canvas
from xtmines.ui.toolkit.flow import Flow
from xtmines.ui.toolkit.geometry import Rect
from xtmines.ui.toolkit.lettering import Style
from xtmines.ui.toolkit.listing import paint_remark
from xtmines.ui.toolkit.notices import told
from xtmines.ui.toolkit.widgets import Button

if TYPE_CHECKING:
    from xtmines.store.scores.results import Receipt

_GAMES_A_PAGE = 8
_LONGEST_LINE = 300
_LEAST_WIDTH = 330


class SavedGamesScreen(Screen):
    """Lists the saved games of every kind, a page at a time."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self.pager = Pager(lambda: self.games or [], _GAMES_A_PAGE)
        self.parts = (self.pager,)
        self.games: list[SavedGame] | None = None
        self._news = "Giving a game up ends it as it stands: it is scored and kept as a replay."
        look_for_saved(services, self._on_read)

    def _on_read(self, games: list[SavedGame]) -> None:
        if self.games is None and games:
            self.focus = "continue 1"
        self.games = sorted(games, key=lambda saved: saved.is_over)

    def _attempt(self, act: Callable[[SavedGame], object], saved: SavedGame) -> None:
        try:
            act(saved)
        except Problem as problem:
            self._services.notices.add(str(problem))
            look_for_saved(self._services, self._on_read)

    def _ask_to_give_up(self, saved: SavedGame) -> None:
        give_up = partial(self._attempt, self._give_up, saved)
        if saved.has_score:
            give_up = partial(with_name, self.stack, self._services.preferences, give_up)
        if saved.is_over:
            give_up()
            return
        text = f"{saved.title}: {saved.progress}.\nIt ends here, and counts as it stands."
        answers = [Button("Keep it", nothing), Button("Give up", give_up)]
        self.stack.push(Question("Give up?", text, answers))

    def _give_up(self, saved: SavedGame) -> None:
        services = self._services
        match, save = take_saved(services, saved)
        self._news = f"{saved.title} has been put away."
        put_away_saved(services, match, save, partial(self._on_scored, saved))
        look_for_saved(services, self._on_read)

    def _on_scored(self, saved: SavedGame, receipt: "Receipt") -> None:
        if receipt.is_waiting:
            self._news = told(receipt.trouble)
            return
        placing = f" It takes {ordinal(receipt.place)} place." if receipt.place else ""
        where = "" if receipt.trouble else " You can watch it under Replays."
        self._news = f"{saved.title} has ended: {saved.progress}.{placing}{where}"

    def paint(self, canvas: Canvas) -> None:
        room = widgets.page(
            canvas, "Saved games", [Button("Back", self.close), *self.pager.buttons()]
        )
        needed = canvas.height_of(self._news, room.width, Style.SMALL)
        footer, room = room.cut_bottom(needed if canvas.is_compact else 34, 8)
        canvas.paragraph(self._news, footer, Style.SMALL, align=Align.CENTRE, may_shorten=True)
        if not self.games:
            remark = "Looking for your games…" if self.games is None else "No game is unfinished."
            paint_remark(canvas, room, remark, "icon/play")
            return
        shown = self.pager.shown
        if canvas.is_compact:
            with scrolling.pane(canvas, room, f"page {self.pager.page}") as flow:
                cells = flow.cells(len(shown), _LEAST_WIDTH)
                for number, (cell, saved) in enumerate(zip(cells, shown, strict=True), 1):
                    self._flow_game(cell, number, saved)
            return
        rows = room.rows(_GAMES_A_PAGE, 5)
        for number, (row, saved) in enumerate(zip(rows, shown, strict=False), 1):
            self._paint_game(canvas, row, number, saved)

    def _paint_game(self, canvas: Canvas, row: Rect, number: int, saved: SavedGame) -> None:
        widgets.panel(canvas, row)
        icon, rest = row.centred(row.width - 16, 36).cut_left(32, 8)
        canvas.icon(self._icon(saved), icon.centre, 2)
        if saved.game:
            buttons, rest = rest.cut_right(250, 12)
            widgets.button_row(canvas, buttons, self._choices(number, saved))
        above, below = rest.rows(2)
        when, above = above.cut_right(120, 6)
        dim = canvas.colours.text_dim
        canvas.text(_when(saved), when, Style.SMALL, dim, Align.RIGHT)
        canvas.text(_named(saved.title, saved.file), above, Style.BOLD, may_shorten=True)
        canvas.text(_progress(saved), below, Style.SMALL, may_shorten=True)

    def _flow_game(self, flow: Flow, number: int, saved: SavedGame) -> None:
        with flow.card() as card:
            with card.beside(32, 40) as (icon, words):
                flow.canvas.icon(self._icon(saved), icon.centre, 2)
                words.text(_named(saved.title, saved.file), Style.BOLD)
                words.text(_progress(saved))
                words.note(_when(saved))
            if saved.game:
                card.buttons(self._choices(number, saved))

    def _choices(self, number: int, saved: SavedGame) -> list[Button]:
        go_on = partial(self._attempt, partial(go_on_with, self._services), saved)
        labels = ("See the field", "Put away") if saved.is_over else ("Continue", "Give up")
        return [
            Button(labels[0], go_on, is_primary=not saved.is_over, name=f"continue {number}"),
            Button(labels[1], partial(self._ask_to_give_up, saved), name=f"give up {number}"),
        ]

    def _icon(self, saved: SavedGame) -> str:
        icons = {mode.name: mode.title_entries[0].icon for mode in MODES}
        return saved.icon or icons.get(saved.game, "over/no-go")


def _named(title: str, file: Path | None) -> str:
    return plain(f"{title}, in {file.name}" if file else title, _LONGEST_LINE)


def _progress(saved: SavedGame) -> str:
    return plain(f"{'Game over: ' * saved.is_over}{saved.progress}", _LONGEST_LINE)


def _when(saved: SavedGame) -> str:
    if saved.path is None:
        return "not stored yet"
    return time.strftime("%Y-%m-%d %H:%M", time.localtime(saved.played))
