"""Numbers in lit digits: counters to read, and dials to set digit by digit or by typing."""

from collections.abc import Callable, Sequence
from functools import partial

from xtmines.core.digging.sizes import FAIR_PERCENT, Size, SizeLimits, clamp
from xtmines.core.text import whole_number
from xtmines.ui.screen import Screen
from xtmines.ui.toolkit import widgets
from xtmines.ui.toolkit.canvas import Canvas
from xtmines.ui.toolkit.controls import Action, Control
from xtmines.ui.toolkit.flow import Flow
from xtmines.ui.toolkit.geometry import Rect
from xtmines.ui.toolkit.lettering import Style
from xtmines.ui.toolkit.sizing import TARGET
from xtmines.ui.toolkit.widgets import Button

_HEIGHT, _COMPACT_HEIGHT = 40, 34
_LEAST_BOX = 92
#: A digit's width for each unit of its height.
DIGIT_SHAPE = 13 / 23
_RANGE_WIDTH = 104
_SIGNS = {"-": "minus", " ": "blank"}


def paint_digits(canvas: Canvas, rect: Rect, digits: str) -> None:
    canvas.texts.append(digits.strip())
    for place, digit in zip(rect.columns(len(digits)), digits, strict=True):
        canvas.sprite(f"led/{_SIGNS.get(digit, digit)}", place)
    canvas.outline(rect.inset(-1), canvas.colours.edge)


class Dial:
    """A number that is set digit by digit, or typed."""

    def __init__(
        self, label: str, value: int, digits: int, lowest: int, highest: Callable[[], int]
    ) -> None:
        self.label = label
        self._digits = digits
        self._lowest = lowest
        self._highest = highest
        #: Kept even while out of range, so that typing a width does not cost the mines.
        self._wanted = value
        self._typed: str | None = None

    @property
    def value(self) -> int:
        return clamp(self._wanted, self._lowest, self._highest())

    def turn_to(self, value: int) -> None:
        self._wanted, self._typed = value, None

    def end_typing(self) -> None:
        self._typed = None

    def _turn(self, step: int) -> None:
        self.turn_to(clamp(self.value + step, self._lowest, self._highest()))

    def _write(self, submit: Action, key: str) -> None:
        if key == "\r":
            submit()
            return
        if key == "\b":
            self._typed = (str(self.value) if self._typed is None else self._typed)[:-1]
        elif whole_number(key) is not None:
            self._typed = ((self._typed or "") + key)[-self._digits :]
        else:
            return
        self._wanted = int(self._typed or 0)

    def paint(self, flow: Flow, submit: Action, height: float = _HEIGHT) -> None:
        """The label, the digits and the range. Enter calls `submit`."""
        canvas, typed = flow.canvas, self._typed
        span = f"{self._lowest} to {self._highest()}"
        digits = f"{self.value:0{self._digits}}" if typed is None else typed.rjust(self._digits)
        control = Control(
            self.label,
            Rect(0, 0, 0, 0),
            adjust=self._turn,
            write=partial(self._write, submit),
            text=str(self.value) if typed is None else typed,
            is_numeric=True,
        )
        if canvas.is_compact:
            self._paint_compact(flow, span, digits, control)
            return
        limits, rest = flow.take(height).cut_right(_RANGE_WIDTH, 14)
        rect, label = rest.cut_right(self._digits * height * DIGIT_SHAPE, 14)
        canvas.text(self.label, label, Style.BOLD)
        canvas.text(span, limits, Style.SMALL, canvas.colours.text_dim)
        paint_digits(canvas, rect, digits)
        step = 1
        for power, place in enumerate(reversed(rect.columns(self._digits))):
            if place.contains(canvas.pointer):
                step = 10**power
                canvas.outline(place, canvas.colours.accent, 2)
        if canvas.focused == self.label:
            canvas.outline(rect.inset(-4), canvas.colours.text, 2)
        up, down = partial(self._turn, step), partial(self._turn, -step)
        canvas.controls.append(control._replace(rect=rect, action=up, right_action=down))

    def _paint_compact(self, flow: Flow, span: str, digits: str, control: Control) -> None:
        """A digit is too small for a finger, so the number lies between two buttons."""
        canvas, dim = flow.canvas, flow.canvas.colours.text_dim
        width = self._digits * _COMPACT_HEIGHT * DIGIT_SHAPE
        needed = max(width + 12, _LEAST_BOX) + 2 * (TARGET + widgets.GAP)
        if flow.width - needed < _RANGE_WIDTH:
            label, limits = flow.take(canvas.line_height(), 4).columns(2)
            row = flow.take(TARGET)
        else:
            row, words = flow.take(TARGET).cut_right(needed)
            label, limits = words.inset(0, 3).rows(2)
        canvas.text(self.label, label, Style.BOLD)
        canvas.text(span, limits, Style.SMALL, dim)
        less, row = row.cut_left(TARGET, widgets.GAP)
        more, box = row.cut_right(TARGET, widgets.GAP)
        canvas.controls.append(control._replace(rect=box))
        widgets.well(canvas, box, canvas.colours.text if canvas.focused == self.label else None)
        paint_digits(canvas, box.centred(width, _COMPACT_HEIGHT), digits)
        for sign, place, step in (("−", less, -1), ("+", more, 1)):
            turn = Button(sign, partial(self._turn, step), name=f"{self.label} {step:+}")
            widgets.button(canvas, place, turn)


class SizeDials:
    """Width, height and mines of a digging field, and whether it is to be fair."""

    def __init__(self, limits: SizeLimits, size: Size, *, is_fair: bool) -> None:
        self._limits = limits
        self.is_fair = is_fair
        (narrowest, lowest), (widest, highest) = limits.smallest, limits.largest
        self._width = Dial("Width", size.width, len(str(widest)), narrowest, lambda: widest)
        self._height = Dial("Height", size.height, len(str(highest)), lowest, lambda: highest)
        digits = len(str(limits.most_mines(limits.largest)))
        self._mines = Dial("Mines", size.mines, digits, limits.fewest_mines, self._most_mines)
        self.dials = [self._width, self._height, self._mines]

    @property
    def size(self) -> Size:
        return Size(*(dial.value for dial in self.dials))

    def paint_fairness(self, flow: Flow) -> None:
        label = f"Fair: never a guess, with up to {FAIR_PERCENT}% mines"
        flow.checkbox(label, self.is_fair, self._toggle_fair)

    def _toggle_fair(self) -> None:
        self.is_fair = not self.is_fair

    def _most_mines(self) -> int:
        bare = Size(self._width.value, self._height.value, 0)
        return bare.most_fair_mines if self.is_fair else self._limits.most_mines(bare.grid)


class DialScreen(Screen):
    """A dialog with dials, whose typing ends when the focus moves on."""

    is_overlay = True

    def __init__(self, dials: Sequence[Dial]) -> None:
        self._dials = dials

    def paint_usage(self, flow: Flow) -> None:
        if flow.canvas.is_compact:
            flow.note("Choose a number to type it.")
        else:
            flow.note("Click a digit to raise it, right-click to lower it, or type.")

    def update(self) -> None:
        for dial in self._dials:
            if dial.label != self.focus:
                dial.end_typing()
