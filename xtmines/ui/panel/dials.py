"""Numbers in lit digits: counters to read, and dials to set digit by digit or by typing."""

from collections.abc import Callable, Sequence
from functools import partial

from xtmines.core.digging.sizes import FAIR_PERCENT, Size, SizeLimits, clamp
from xtmines.core.text import whole_number
from xtmines.ui.screen import Screen
from xtmines.ui.toolkit import widgets
from xtmines.ui.toolkit.canvas import Canvas
from xtmines.ui.toolkit.controls import Action, Control
from xtmines.ui.toolkit.geometry import Rect
from xtmines.ui.toolkit.lettering import Style

DIAL_HEIGHT = 40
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

    def paint(self, canvas: Canvas, row: Rect, submit: Action) -> None:
        """The label, the digits and the range. Enter calls `submit`."""
        width = self._digits * row.height * DIGIT_SHAPE
        limits, rest = row.cut_right(_RANGE_WIDTH, 14)
        rect, label = rest.cut_right(width, 14)
        canvas.text(self.label, label, Style.BOLD)
        span = f"{self._lowest} to {self._highest()}"
        canvas.text(span, limits, Style.SMALL, canvas.colours.text_dim)
        typed = self._typed
        digits = f"{self.value:0{self._digits}}" if typed is None else typed.rjust(self._digits)
        paint_digits(canvas, rect, digits)
        step = 1
        for power, place in enumerate(reversed(rect.columns(self._digits))):
            if place.contains(canvas.pointer):
                step = 10**power
                canvas.outline(place, canvas.colours.accent, 2)
        if canvas.focused == self.label:
            canvas.outline(rect.inset(-4), canvas.colours.text, 2)
        canvas.controls.append(
            Control(
                self.label,
                rect,
                action=partial(self._turn, step),
                right_action=partial(self._turn, -step),
                adjust=self._turn,
                write=partial(self._write, submit),
            )
        )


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

    def paint_fairness(self, canvas: Canvas, rect: Rect) -> None:
        label = f"Fair: never a guess, with up to {FAIR_PERCENT}% mines"
        widgets.checkbox(canvas, rect, label, self.is_fair, self._toggle_fair)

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

    def paint_usage(self, canvas: Canvas, rect: Rect) -> None:
        usage = "Click a digit to raise it, right-click to lower it, or type."
        canvas.text(usage, rect, Style.SMALL, canvas.colours.text_dim)

    def update(self) -> None:
        for dial in self._dials:
            if dial.label != self.focus:
                dial.end_typing()
