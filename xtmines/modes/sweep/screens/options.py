"""Sweep's two dialogs: a custom size, and the options."""

from collections.abc import Callable, Mapping
from functools import partial

from xtmines.core.digging.sizes import FAIR_PERCENT, Size
from xtmines.modes.sweep.rules import LAST_GAME_NUMBER, PRESETS, SWEEP
from xtmines.modes.sweep.screens.choices import SWITCHES, Choices, is_on, last_custom_size
from xtmines.modes.sweep.screens.square_size import SQUARE_SIZES, choose_size, chosen_size
from xtmines.ui.digging.mouse_options import MOUSE_OPTIONS_HEIGHT, paint_mouse_options
from xtmines.ui.panel.dials import DIAL_HEIGHT, Dial, DialScreen, SizeDials
from xtmines.ui.preferences import Preferences
from xtmines.ui.toolkit import widgets
from xtmines.ui.toolkit.canvas import Align, Canvas
from xtmines.ui.toolkit.controls import Action
from xtmines.ui.toolkit.geometry import Rect
from xtmines.ui.toolkit.lettering import Style
from xtmines.ui.toolkit.theme import faded
from xtmines.ui.toolkit.widgets import BUTTON_HEIGHT, Button

_CHECKBOX_HEIGHT = 28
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
        room = widgets.dialog(canvas, "Custom", _WIDTH, 320)
        for dial in self._size.dials:
            row, room = room.cut_top(DIAL_HEIGHT, 10)
            dial.paint(canvas, row, self._new_game)
        usage, room = room.cut_top(16, 8)
        self.paint_usage(canvas, usage)
        self._size.paint_fairness(canvas, room.cut_top(_CHECKBOX_HEIGHT)[0])
        buttons = [Button("New game", self._new_game, is_primary=True), Button("Back", self.close)]
        widgets.button_row(canvas, room.cut_bottom(BUTTON_HEIGHT)[0], buttons)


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
        room = widgets.dialog(canvas, "Options", _WIDTH, 530)
        squares, room = room.cut_top(_CHECKBOX_HEIGHT, 10)
        self._paint_square_size(canvas, squares)
        mouse_options, room = room.cut_top(MOUSE_OPTIONS_HEIGHT, 2)
        paint_mouse_options(canvas, mouse_options, self._preferences)
        switches, room = room.cut_top(_CHECKBOX_HEIGHT + 16, 12)
        self._paint_switches(canvas, switches)
        rule, room = room.cut_top(1, 8)
        canvas.fill(rule, canvas.colours.edge)
        self._paint_next_field(canvas, room)
        buttons = [Button("New game", self._new_game, is_primary=True), Button("Back", self.close)]
        widgets.button_row(canvas, room.cut_bottom(BUTTON_HEIGHT)[0], buttons)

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

    def _paint_switches(self, canvas: Canvas, rect: Rect) -> None:
        memory = self._preferences.memory
        notes = ("Question marks", "Shows the mines", "Digs and wins")
        places = rect.columns(len(SWITCHES), widgets.GAP)
        for place, switch, note in zip(places, SWITCHES, notes, strict=True):
            box, below = place.cut_top(_CHECKBOX_HEIGHT)
            is_barred = switch == "cheat" and not is_on(memory, "marks")
            toggle = None if is_barred else partial(self._toggle, switch)
            widgets.checkbox(canvas, box, switch.title(), is_on(memory, switch), toggle)
            words = "Needs Marks" if is_barred else note
            canvas.text(words, below.cut_left(32)[1], Style.SMALL, canvas.colours.text_dim)

    def _paint_next_field(self, canvas: Canvas, room: Rect) -> None:
        size = self._size
        head, room = room.cut_top(22, 4)
        canvas.text("For a new game", head.inset(4, 0), Style.BOLD, canvas.colours.accent)
        levels, room = room.cut_top(BUTTON_HEIGHT, 8)
        presets = [
            Button(name.title(), partial(self._choose, preset), is_on=preset == size)
            for name, preset in PRESETS.items()
        ]
        custom = Button("Custom", self._open_custom, is_on=self._next.is_custom)
        widgets.button_row(canvas, levels, [*presets, custom])
        fair, room = room.cut_top(_CHECKBOX_HEIGHT, 4)
        label = f"Fair: never a guess, with up to {FAIR_PERCENT}% mines"
        toggle = self._toggle_fair if size.mines <= size.most_fair_mines else None
        widgets.checkbox(canvas, fair, label, self._is_fair, toggle)
        tournament, room = room.cut_top(_CHECKBOX_HEIGHT, 6)
        label = "Tournament: a number gives everyone the same field"
        widgets.checkbox(canvas, tournament, label, self._is_tournament, self._toggle_tournament)
        number, room = room.cut_top(DIAL_HEIGHT, 8)
        self._number.paint(canvas, number, self._new_game)
        if self._is_tournament:
            self.paint_usage(canvas, room.cut_top(16)[0])
        else:
            canvas.controls.pop()
            canvas.fill(number.inset(-2), faded(canvas.colours.panel, 0.75))
