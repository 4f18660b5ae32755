"""Sweep's two dialogs: a custom size, and the options."""

from collections.abc import Callable, Mapping
from functools import partial

from xtmines.core.digging.sizes import FAIR_PERCENT, Size
from xtmines.modes.sweep.rules import LAST_GAME_NUMBER, PRESETS, SWEEP
from xtmines.modes.sweep.screens.choices import SWITCHES, Choices, is_on, last_custom_size
from xtmines.modes.sweep.screens.square_size import SQUARE_SIZES, choose_size, chosen_size
from xtmines.ui.digging.mouse_options import paint_mouse_options
from xtmines.ui.panel.dials import Dial, DialScreen, SizeDials
from xtmines.ui.preferences import Preferences
from xtmines.ui.toolkit import scrolling, widgets
from xtmines.ui.toolkit.canvas import Align, Canvas
from xtmines.ui.toolkit.controls import Action
from xtmines.ui.toolkit.flow import Flow
from xtmines.ui.toolkit.geometry import Rect
from xtmines.ui.toolkit.lettering import Style
from xtmines.ui.toolkit.theme import faded
from xtmines.ui.toolkit.widgets import Button

_SWITCH_WIDTH = 150
_WIDTH = 520


class CustomScreen(DialScreen):
    """Sets the size of a custom field, beginning with the last one."""

    def __init__(
        self, memory: Mapping[str, str], choices: Choices, start: Callable[[Choices], object]
    ) -> None:
        size = last_custom_size(memory) or choices.size
        is_fair = choices.fair and size.mines <= size.most_fair_mines
        self._size = SizeDials(SWEEP.limits, size, is_fair=is_fair)
        super().__init__(self._size.dials)
        self._choices = choices
        self._start = start

    def _new_game(self) -> None:
        self._start(Choices(self._size.size, self._size.is_fair, self._choices.game_number))

    def paint(self, canvas: Canvas) -> None:
        buttons = [Button("New game", self._new_game, is_primary=True), Button("Back", self.close)]
        with scrolling.dialog(canvas, "Custom", _WIDTH, buttons) as flow:
            for dial in self._size.dials:
                dial.paint(flow, self._new_game)
            self.paint_usage(flow)
            self._size.paint_fairness(flow)


class OptionsScreen(DialScreen):
    """Above, what acts at once: squares, mouse and switches. Below, the kind of the next field."""

    def __init__(
        self,
        preferences: Preferences,
        choices: Choices,
        start: Callable[[Choices], object],
        on_back: Action,
    ) -> None:
        self._size = choices.size
        self._is_fair = choices.fair
        self._is_tournament = choices.game_number is not None
        number = 1 if choices.game_number is None else choices.game_number
        digits = len(str(LAST_GAME_NUMBER))
        self._number = Dial("Game number", number, digits, 0, lambda: LAST_GAME_NUMBER)
        super().__init__([self._number])
        self._preferences = preferences
        self._start = start
        self._on_back = on_back

    def close(self) -> None:
        super().close()
        self._on_back()

    @property
    def _next(self) -> Choices:
        number = self._number.value if self._is_tournament else None
        return Choices(self._size, self._is_fair, number)

    def _new_game(self) -> None:
        self._start(self._next)

    def _choose(self, size: Size) -> None:
        self._size = size

    def _open_custom(self) -> None:
        self.stack.push(CustomScreen(self._preferences.memory, self._next, self._start))

    def _toggle_fair(self) -> None:
        self._is_fair = not self._is_fair

    def _toggle_tournament(self) -> None:
        self._is_tournament = not self._is_tournament

    def _toggle(self, switch: str) -> None:
        was_on = is_on(self._preferences.memory, switch)
        self._preferences.remember(**{f"sweep_{switch}": "no" if was_on else "yes"})
        if switch == "marks":
            self._preferences.remember(sweep_cheat="no")

    def paint(self, canvas: Canvas) -> None:
        buttons = [Button("New game", self._new_game, is_primary=True), Button("Back", self.close)]
        with scrolling.dialog(canvas, "Options", _WIDTH, buttons) as flow:
            if not canvas.is_compact:  # There the view roams, and zooms by itself.
                self._paint_square_size(canvas, flow.take(widgets.BUTTON_HEIGHT))
            if not self._preferences.is_touch:
                paint_mouse_options(flow, self._preferences)
            self._paint_switches(flow)
            canvas.fill(flow.take(1), canvas.colours.edge)
            self._paint_next_field(flow)

    def _paint_square_size(self, canvas: Canvas, row: Rect) -> None:
        size, last = chosen_size(self._preferences.memory), len(SQUARE_SIZES) - 1

        def slide(part: float) -> None:
            choose_size(self._preferences, SQUARE_SIZES[round(part * last)])

        label, row = row.cut_left(124)
        figure, track = row.cut_right(84, 6)
        canvas.text("Size of squares", label.inset(4, 0))
        part = SQUARE_SIZES.index(size) / last
        widgets.slider(canvas, track, "Size of squares", part, slide, 1 / last)
        canvas.text(f"{size} pixels" if size else "Automatic", figure, align=Align.RIGHT)

    def _paint_switches(self, flow: Flow) -> None:
        memory = self._preferences.memory
        notes = ("Question marks", "Shows the mines", "Digs and wins")
        cells = flow.cells(len(SWITCHES), _SWITCH_WIDTH)
        for cell, switch, note in zip(cells, SWITCHES, notes, strict=True):
            is_barred = switch == "cheat" and not is_on(memory, "marks")
            toggle = None if is_barred else partial(self._toggle, switch)
            cell.checkbox(
                switch.title(), is_on(memory, switch), toggle, "Needs Marks" if is_barred else note
            )

    def _paint_next_field(self, flow: Flow) -> None:
        size = self._size
        flow.text("For a new game", Style.BOLD, flow.canvas.colours.accent)
        presets = [
            Button(name.title(), partial(self._choose, preset), is_on=preset == size)
            for name, preset in PRESETS.items()
        ]
        flow.buttons([*presets, Button("Custom", self._open_custom, is_on=self._next.is_custom)])
        label = f"Fair: never a guess, with up to {FAIR_PERCENT}% mines"
        toggle = self._toggle_fair if size.mines <= size.most_fair_mines else None
        flow.checkbox(label, self._is_fair, toggle)
        label = "Tournament: a number gives everyone the same field"
        flow.checkbox(label, self._is_tournament, self._toggle_tournament)
        canvas, controls, start = flow.canvas, len(flow.canvas.controls), flow.take(0, 0)
        self._number.paint(flow, self._new_game)
        self.paint_usage(flow)
        if not self._is_tournament:
            del canvas.controls[controls:]
            dial = start._replace(height=flow.bottom - start.y)
            canvas.fill(dial.inset(-2), faded(canvas.colours.panel, 0.75))
