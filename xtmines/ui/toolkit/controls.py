"""What can be clicked or focused, and how the keyboard moves among such things."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from xtmines.ui.toolkit.geometry import Point, Rect

Action = Callable[[], object]


class Control(NamedTuple):
    """A place on the screen that takes clicks or keys."""

    #: Unique on its screen, and the same from frame to frame.
    name: str
    rect: Rect
    #: For a left click, Enter or Space.
    action: Action | None = None
    tip: str = ""
    right_action: Action | None = None
    #: Called with the pointer's place from press to release.
    drag: Callable[[Point], object] | None = None
    #: Takes the left and right arrows while focused, as -1 and 1.
    adjust: Callable[[int], object] | None = None
    #: Takes typing while focused: text, or "\b" for Backspace.
    write: Callable[[str], object] | None = None
    #: What a text box holds.
    text: str = ""
    #: It takes only digits.
    is_numeric: bool = False
    #: Takes the clipboard's text whole.
    paste: Callable[[str], object] | None = None
    #: The pane that it lies in, outside which it is hidden.
    view: Rect | None = None

    def contains(self, point: Point | None) -> bool:
        return self.rect.contains(point) and (self.view is None or self.view.contains(point))

    @property
    def is_focusable(self) -> bool:
        return bool(self.action or self.adjust or self.write)


def nearest(controls: Sequence[Control], start: Control, step: tuple[int, int]) -> Control:
    """The control that an arrow key leads to, or `start` if nothing lies that way."""

    def distances(control: Control) -> tuple[float, float]:
        here, there = start.rect, control.rect
        across, down = there.centre[0] - here.centre[0], there.centre[1] - here.centre[1]
        gap_across = max(there.x - here.right, here.x - there.right)
        gap_down = max(there.y - here.bottom, here.y - there.bottom)
        if step[0]:
            return (across * step[0] if gap_across > -1 else 0, max(0, gap_down + 1))
        return (down * step[1] if gap_down > -1 else 0, max(0, gap_across + 1))

    def effort(control: Control) -> float:
        ahead, aside = distances(control)
        return round(ahead + aside * (8 if step[0] else 0.5))

    ahead = [control for control in controls if distances(control)[0] > 0]
    # The rest of a pane comes before the buttons that it is hidden behind.
    in_the_pane = [control for control in ahead if start.view and control.view == start.view]
    in_view = [control for control in ahead if control.contains(control.rect.centre)]
    return min(in_the_pane or in_view or ahead, key=effort, default=start)


def control_at(controls: Sequence[Control], point: Point | None) -> Control | None:
    return next((control for control in reversed(controls) if control.contains(point)), None)


def focused_control(controls: Sequence[Control], name: str) -> Control | None:
    """The control of that name, or else the first that can take the focus."""
    focusable = [control for control in controls if control.is_focusable]
    return next((c for c in focusable if c.name == name), focusable[0] if focusable else None)
