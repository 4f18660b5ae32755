"""The chart: the player's times and 3BV/s, game by game, for each preset."""

import math
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from xtmines.core.game import SECOND
from xtmines.core.orders import fairness_meaning
from xtmines.core.text import counted, plain
from xtmines.modes.sweep.history import PastGame, delete_history, read_history
from xtmines.modes.sweep.rules import PRESETS
from xtmines.modes.sweep.screens.plot import TREND_WINS, Plot, Series, average
from xtmines.platform.input import KeyPress
from xtmines.store.days import local_date
from xtmines.store.disk.folders import score_folder
from xtmines.store.records.replays import find_replay, open_record, replay_ids
from xtmines.store.scores.rows import fairness, seconds_text
from xtmines.ui.dialogs import Menu, Question, nothing
from xtmines.ui.panel.status import READOUT_HEIGHT, Readout, paint_readouts
from xtmines.ui.screen import Screen
from xtmines.ui.services import Services
from xtmines.ui.toolkit import scrolling, widgets
from xtmines.ui.toolkit.canvas import Align, Canvas
from xtmines.ui.toolkit.controls import Control
from xtmines.ui.toolkit.flow import Flow
from xtmines.ui.toolkit.geometry import Point, Rect
from xtmines.ui.toolkit.lettering import Style
from xtmines.ui.toolkit.listing import PAGE_KEYS, paint_remark
from xtmines.ui.toolkit.notices import told
from xtmines.ui.toolkit.widgets import Button

_RECENT = 50
#: More dots than these would lie on top of each other, so a longer history has pages.
_GAMES_A_PAGE = 1000
_DATE_LENGTH = 10
_PLOTS = "plots"
# The compact layout: a plot's least size, and about what all else takes of an upright window.
_PLOT_WIDTH, _PLOT_HEIGHT = 280, 156
_BESIDE_PLOTS = 336
_ONE_ROW_OF_TOTALS = 560
_LOSSES = "Those that solved half the field or more, at their estimated time."


class ChartScreen(Screen):
    """Two plots over one row of games. The pointer or the arrows choose a game to read or watch."""

    def __init__(self, services: Services, kind: tuple[str, bool] | None = None) -> None:
        """`kind` is a preset and whether it is fair. Without it, that of the latest game."""
        self._services = services
        self._is_kind_given = kind is not None
        self._preset, self._is_fair = kind or (next(iter(PRESETS)), False)
        self._history: list[PastGame] | None = None
        self._replays: set[str] = set()
        self._failure = ""
        self._shows_losses = self._is_recent = False
        self.games: list[PastGame] = []
        self.chosen = 0
        self._plots: list[Plot] = []
        #: The part of the plots that is in view.
        self._plots_area = Rect(0, 0, 0, 0)
        #: From 0 for the latest games.
        self._page = self._pages = 0
        self._totals: list[Readout] = []
        self._read()

    def _read(self) -> None:
        read = partial(_read, self._services.preferences.given_scores)
        self._services.worker.submit(read, self._on_read, partial(setattr, self, "_failure"))

    def _on_read(self, found: tuple[list[PastGame], set[str]]) -> None:
        self._history, self._replays = found
        known = [game for game in self._history if game.preset in PRESETS]
        if known and not self._is_kind_given:
            self._preset, self._is_fair = known[-1].preset, known[-1].fair
        self._is_kind_given = True
        self._show(self._preset, self._is_fair)
        self.focus = _PLOTS

    @property
    def _of_this_kind(self) -> list[PastGame]:
        kind = (self._preset, self._is_fair)
        return [game for game in self._history or () if (game.preset, game.fair) == kind]

    def _show(self, preset: str, is_fair: bool) -> None:
        self._preset, self._is_fair = preset, is_fair
        # With few wins, the losses are most of what there is to see.
        self._shows_losses = sum(game.is_won for game in self._of_this_kind) < TREND_WINS
        self._select()

    def _toggle_losses(self) -> None:
        self._shows_losses = not self._shows_losses
        self._select()

    def _toggle_recent(self) -> None:
        self._is_recent = not self._is_recent
        self._select()

    def _select(self, page: int = 0) -> None:
        """A win with the first dig has no speed, so it is left out."""
        timed = (game for game in self._of_this_kind if game.figures.estimate)
        games = [game for game in timed if game.is_won or self._shows_losses]
        games = games[-_RECENT:] if self._is_recent else games
        self._totals = _totals([game for game in games if game.is_won])
        self._page, self._pages = page, math.ceil(len(games) / _GAMES_A_PAGE)
        self.games = games[: len(games) - page * _GAMES_A_PAGE][-_GAMES_A_PAGE:]
        self.chosen, self._plots = len(self.games) - 1, []

    def _move(self, way: int) -> None:
        self.chosen = max(0, min(len(self.games) - 1, self.chosen + way))

    def _watch(self) -> None:
        if path := find_replay("sweep", self.games[self.chosen].id):
            self._services.navigator.open_replay(partial(open_record, path))

    def _offer_deleting(self) -> None:
        kind = f"{fairness(self._is_fair)} {self._preset}"
        chosen = self.games[self.chosen : self.chosen + 1]
        choices = [
            Button(label, partial(self._ask_to_delete, games, what) if games else None)
            for label, games, what in (
                ("The chosen game", chosen, f"{kind} game"),
                (f"All {kind} games", self._of_this_kind, f"{kind} game"),
                ("The whole history", self._history or [], "game"),
            )
        ]
        self.stack.push(Menu("Delete history", [*choices, Button("Cancel", nothing)]))

    def _ask_to_delete(self, games: list[PastGame], what: str) -> None:
        scores = self._services.preferences.given_scores

        def delete() -> None:
            work = partial(_delete, {game.id for game in games}, scores)
            self._services.worker.submit(work, must_finish=True)
            self._read()

        which = counted(len(games), what)
        if len(games) == 1:
            which += f", of {seconds_text(games[0].milliseconds)} s on {_date(games[0])},"
        text = (
            f"{which} will be deleted from the chart.\n"
            "This cannot be undone. Replays, best times and your career stay."
        )
        answers = [
            Button("Keep", nothing, is_primary=True),
            Button("Delete", delete, name="really delete"),
        ]
        self.stack.push(Question("Delete from the history?", text, answers))

    def on_motion(self, point: Point | None) -> None:
        if point and self._plots_area.contains(point):
            self._choose_at(point)

    def _choose_at(self, point: Point) -> None:
        if self._plots:
            plot = min(self._plots, key=lambda plot: abs(plot.rect.centre[0] - point[0]))
            self.focus, self.chosen = _PLOTS, plot.index_at(point)

    def on_key(self, press: KeyPress, action: str) -> bool:
        if press.name == "delete" and self.games:
            self._ask_to_delete([self.games[self.chosen]], "game")
            return True
        if press.name in PAGE_KEYS:
            names = list(PRESETS)
            index = names.index(self._preset) + PAGE_KEYS[press.name]
            self._show(names[index % len(names)], self._is_fair)
        return press.name in PAGE_KEYS

    def paint(self, canvas: Canvas) -> None:
        buttons = [
            Button("Back", self.close),
            Button("With losses", self._toggle_losses, _LOSSES, is_on=self._shows_losses),
            Button(f"Last {_RECENT} only", self._toggle_recent, is_on=self._is_recent),
            Button("Delete", self._offer_deleting if self._history else None, "One game, or all."),
            *self._page_buttons(),
        ]
        room = widgets.page(canvas, "Your games", buttons)
        if canvas.is_compact:
            with scrolling.pane(canvas, room) as flow:
                self._paint_compact(flow, room)
            return
        tabs, room = room.cut_top(30, 8)
        kinds, presets = tabs.cut_right(200, 24)
        widgets.button_row(canvas, presets, self._preset_tabs())
        widgets.button_row(canvas, kinds, self._fairness_tabs())
        if not self.games:
            paint_remark(canvas, room, self._why_empty(), "icon/step-forward")
            return
        totals, room = room.cut_top(READOUT_HEIGHT, 8)
        paint_readouts(canvas, totals, self._totals)
        line, room = room.cut_bottom(30, 6)
        dates, self._plots_area = room.cut_bottom(16, 3)
        self._paint_plots(canvas, self._plots_area.rows(2, 6))
        upper = self._plots[0]
        upper.paint_legend(canvas, upper.head)
        dates = dates._replace(x=upper.area.x, width=upper.area.width)
        self._paint_dates(canvas, dates)
        canvas.text(self._usage, dates, Style.SMALL, canvas.colours.text_dim, Align.CENTRE)
        self._paint_chosen(canvas, line)

    def _paint_compact(self, flow: Flow, room: Rect) -> None:
        canvas = flow.canvas
        presets, kinds = self._preset_tabs(), self._fairness_tabs()
        for tabs in (presets, kinds) if canvas.is_narrow else (presets + kinds,):
            flow.buttons(tabs)
        if not self.games:
            height = max(_PLOT_HEIGHT, room.height - flow.height - flow.gap)
            paint_remark(canvas, flow.take(height), self._why_empty(), "icon/step-forward")
            return
        places = flow.grid(2, _PLOT_WIDTH, max(_PLOT_HEIGHT, (room.height - _BESIDE_PLOTS) / 2))
        self._plots_area = _spanning(*places).within(room)
        self._paint_plots(canvas, places)
        self._plots[0].paint_legend(canvas, flow.take(18))
        watch = self._watch if self._has_replay else None
        steps = [
            Button("Earlier", partial(self._move, -1), icon="icon/step-back"),
            Button("Watch", watch, "Its replay, if that was kept.", "icon/film"),
            Button("Later", partial(self._move, 1), icon="icon/step-forward"),
        ]
        for index, cell in enumerate(flow.cells(2, _PLOT_WIDTH + 40)):
            if index:
                cell.buttons(steps)
            else:
                words = self._chosen_words()
                height = max(canvas.height_of(words, cell.width), widgets.button_height(canvas))
                canvas.paragraph(words, cell.take(height))
        paint_readouts(
            canvas, flow.take(38 if flow.width > _ONE_ROW_OF_TOTALS else 80), self._totals
        )
        flow.note(f"From {_date(self.games[0])} to {_date(self.games[-1])}. {self._usage}.")
        flow.note(f"Losses: {_LOSSES.lower()}" * self._shows_losses)

    @property
    def _usage(self) -> str:
        usage = "<<Point at a game, or use Left and Right|Tap a game, or drag along the plot>>"
        return self._services.preferences.with_keys(usage)

    @property
    def _has_replay(self) -> bool:
        return self.games[self.chosen].id in self._replays

    def _page_buttons(self) -> list[Button]:
        def turning(label: str, page: int) -> Button:
            turn = partial(self._select, page) if 0 <= page < self._pages else None
            return Button(label, turn, f"{_GAMES_A_PAGE} games at a time.")

        buttons = [turning("Older", self._page + 1), turning("Newer", self._page - 1)]
        return buttons if self._pages > 1 else []

    def _preset_tabs(self) -> list[Button]:
        return [
            Button(
                name.title(), partial(self._show, name, self._is_fair), is_on=name == self._preset
            )
            for name in PRESETS
        ]

    def _fairness_tabs(self) -> list[Button]:
        return [
            Button(
                fairness(fair).title(),
                partial(self._show, self._preset, fair),
                fairness_meaning(is_fair=fair),
                is_on=fair == self._is_fair,
            )
            for fair in (False, True)
        ]

    def _why_empty(self) -> str:
        if self._history is None:
            return told(self._failure) or "Reading your games…"
        kind = f"{fairness(self._is_fair)} {self._preset}"
        return f"Nothing to draw yet. Win a {kind} game with no hint, and the chart begins."

    def _paint_plots(self, canvas: Canvas, places: Sequence[Rect]) -> None:
        colours, are_won = canvas.colours, [game.is_won for game in self.games]
        times = [(game.figures.estimate or 0) / SECOND for game in self.games]
        speeds = [game.figures.speed or 0 for game in self.games]
        wins = [index for index, is_won in enumerate(are_won) if is_won]
        quickest = min(wins, key=times.__getitem__, default=None)
        fastest = max(wins, key=speeds.__getitem__, default=None)
        self._plots = [
            Plot(places[0], Series("Time in seconds", times, are_won, quickest, colours.accent)),
            Plot(places[1], Series("3BV/s", speeds, are_won, fastest, colours.good)),
        ]
        for plot in self._plots:
            plot.paint(canvas, self.chosen)
        rect = both = _spanning(*places)
        if canvas.is_narrow:
            # A control is dragged along its longer side, and the two together are too tall.
            rect = places[0]
            canvas.controls.append(Control("lower plot", places[1], drag=self._choose_at))
        canvas.controls.append(
            Control(_PLOTS, rect, self._watch, drag=self._choose_at, adjust=self._move)
        )
        if canvas.focused == _PLOTS and canvas.shows_focus:
            canvas.outline(both.inset(-2), colours.text_dim)

    def _paint_dates(self, canvas: Canvas, rect: Rect) -> None:
        for game, align in ((self.games[0], Align.LEFT), (self.games[-1], Align.RIGHT)):
            canvas.text(_date(game), rect, Style.SMALL, canvas.colours.text_dim, align)

    def _chosen_words(self) -> str:
        game = self.games[self.chosen]
        made, time = game.figures, f"{seconds_text(game.milliseconds)} s"
        outcome = f"won in {time}, 3BV {made.three_bv}"
        if not game.is_won:
            outcome = f"lost after {time}, 3BV {made.solved}/{made.three_bv}"
        presses = self._services.preferences.with_keys("<<clicks|taps>>")
        pace = f"{made.speed or 0:.2f} 3BV/s, {made.clicks} {presses}"
        pace += f", {made.efficiency or 0:.0%} efficiency"
        return f"{_date(game)}: {outcome}, {pace}"

    def _paint_chosen(self, canvas: Canvas, rect: Rect) -> None:
        widgets.well(canvas, rect)
        words = rect.inset(10, 0)
        if self._has_replay:
            offer, words = words.cut_right(120, 6)
            label = self._services.preferences.with_keys("<<Click|Tap here>> to watch")
            canvas.text(label, offer, Style.SMALL, canvas.colours.text_dim, Align.RIGHT)
            canvas.controls.append(Control("Watch", offer, self._watch))
        canvas.text(self._chosen_words(), words, may_shorten=True)


def _spanning(first: Rect, last: Rect) -> Rect:
    return first._replace(width=last.right - first.x, height=last.bottom - first.y)


def _read(scores: Path | None) -> tuple[list[PastGame], set[str]]:
    return read_history(score_folder(scores)), replay_ids()


def _delete(ids: set[str], scores: Path | None) -> None:
    delete_history(ids, score_folder(scores))


def _date(game: PastGame) -> str:
    return plain(local_date(game.ended), _DATE_LENGTH)


def _totals(wins: Sequence[PastGame]) -> list[Readout]:
    """Of the wins on every page."""
    best = recent = best_speed = recent_speed = "-"
    if wins:
        times = [game.milliseconds for game in wins]
        speeds = [game.figures.speed or 0 for game in wins]
        best, recent = seconds_text(min(times)), seconds_text(round(average(times[-TREND_WINS:])))
        best_speed, recent_speed = f"{max(speeds):.2f}", f"{average(speeds[-TREND_WINS:]):.2f}"
    last = f"last {min(len(wins), TREND_WINS) or TREND_WINS}"
    return [
        Readout("Wins", str(len(wins)), "tile/flag", width=0.7),
        Readout("Best time", best, "icon/trophy"),
        Readout(f"Time, {last}", recent, "icon/clock"),
        Readout("Best 3BV/s", best_speed, "icon/trophy"),
        Readout(f"3BV/s, {last}", recent_speed, "icon/step-forward"),
    ]
