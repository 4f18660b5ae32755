"""Screens, the parts that they own, and the stack that they stand in."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import cached_property
from pathlib import Path
from typing import NamedTuple, TypeVar

from xtmines.core.offers import OFFERS
from xtmines.platform.input import KeyPress, Mouse
from xtmines.ui.toolkit.canvas import Canvas
from xtmines.ui.toolkit.geometry import Point
from xtmines.ui.toolkit.pane import Pane

T = TypeVar("T")


class Tap(NamedTuple):
    """A short touch of one still finger."""

    point: Point
    #: When the finger came down.
    at: float
    #: It is the second of a double tap.
    is_double: bool
    #: It may be the tail of another gesture, or a long press that was let go too soon.
    is_doubtful: bool


class Part:
    """A piece of behaviour that a screen owns, and that hears all that the screen hears."""

    def update(self) -> None:
        """Catch up with the time. Called before each frame, while the screen is the top one."""

    def on_top(self) -> None:
        """The screen was opened, or the one above it closed."""

    def on_covered(self) -> None:
        """Another screen opened above it."""

    def on_removed(self) -> None:
        """It was closed, or the program is ending, perhaps on an error."""

    def on_away(self) -> None:
        """The window lost the focus or was minimised."""

    def on_key(self, press: KeyPress, action: str) -> bool:
        """`action` is what the key is bound to, or "". Returns whether the key was used."""
        return False

    def takes_ctrl(self, action: str) -> bool:
        """Whether Ctrl gives this action a meaning now. Only then does `on_key` hear of it."""
        return False

    def joins_arrows(self) -> bool:
        """Whether two arrows that are pressed together should come as one diagonal."""
        return False

    def is_stale(self, action: str, pressed_at: float) -> bool:
        """Whether a key was meant for a moment that has passed, so that nobody should hear it."""
        return False

    def on_press(self, point: Point, button: Mouse, *, ctrl: bool, shift: bool) -> None:
        """A mouse button went down where no control lies."""

    def on_release(self, point: Point, button: Mouse) -> None:
        """That button came up."""

    def on_motion(self, point: Point | None) -> None:
        """None when the pointer leaves the window."""

    def on_scroll(self, across: float, down: float) -> None:
        """In notches of the wheel. A touchpad gives fractions, which a `Wheel` adds up."""

    def on_tap(self, tap: Tap) -> bool:
        """Where no control lies. A tap that no part uses comes again as a left click."""
        return False

    def on_long_press(self, point: Point) -> None:
        """Where no control lies."""

    def on_two_finger_tap(self) -> None:
        """Anywhere on the screen."""

    def on_pan(self, across: float, down: float) -> None:
        """The fingers moved so far, in layout units."""

    def on_pinch(self, centre: Point, factor: float) -> None:
        """Two fingers are `factor` times as far apart as they were."""


class Screen:
    """What fills the window, or lies over it. `Part` says what each hook means."""

    #: The screen below shows through.
    is_overlay = False
    #: Arrows and Tab move among the controls. In a game they move the man instead, and no
    #: button ever holds the keyboard.
    uses_focus = True
    #: The name of the focused control. The first one, if this names none.
    focus = ""
    #: They hear of everything in this order. A key stops at the first that uses it.
    parts: Sequence[Part] = ()
    #: Set when the screen is shown.
    stack: "ScreenStack"

    @cached_property
    def panes(self) -> defaultdict[str, Pane]:
        """How far each part of it is scrolled."""
        return defaultdict(Pane)

    def paint(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def close(self) -> None:
        """Leave the screen, as Esc does."""
        self.stack.remove(self)

    def asks_before_quitting(self) -> bool:
        """The player wants to quit, perhaps from a screen above. True if this one asks first."""
        return False

    def update(self) -> None:
        for part in self.parts:
            part.update()

    def on_top(self) -> None:
        for part in self.parts:
            part.on_top()

    def on_covered(self) -> None:
        for part in self.parts:
            part.on_covered()

    def on_removed(self) -> None:
        for part in self.parts:
            part.on_removed()

    def on_away(self) -> None:
        for part in self.parts:
            part.on_away()

    def on_key(self, press: KeyPress, action: str) -> bool:
        return any(part.on_key(press, action) for part in self.parts)

    def on_text(self, text: str) -> None:
        """What a key made, after `on_key`, while no text box has the keyboard."""

    def on_file(self, path: Path) -> bool:
        """A file was picked, or dropped on the page. Returns whether the screen takes files."""
        return False

    def on_paste(self) -> None:
        """Ctrl+V, while no text box has the keyboard."""

    def on_press(self, point: Point, button: Mouse, *, ctrl: bool, shift: bool) -> None:
        for part in self.parts:
            part.on_press(point, button, ctrl=ctrl, shift=shift)

    def on_release(self, point: Point, button: Mouse) -> None:
        for part in self.parts:
            part.on_release(point, button)

    def on_motion(self, point: Point | None) -> None:
        for part in self.parts:
            part.on_motion(point)

    def on_scroll(self, across: float, down: float) -> None:
        for part in self.parts:
            part.on_scroll(across, down)

    def on_tap(self, tap: Tap) -> None:
        if not any(part.on_tap(tap) for part in self.parts):
            self.on_motion(tap.point)
            self.on_press(tap.point, Mouse.LEFT, ctrl=False, shift=False)
            self.on_release(tap.point, Mouse.LEFT)

    def on_long_press(self, point: Point) -> None:
        for part in self.parts:
            part.on_long_press(point)

    def on_two_finger_tap(self) -> None:
        for part in self.parts:
            part.on_two_finger_tap()

    def on_pan(self, across: float, down: float) -> None:
        for part in self.parts:
            part.on_pan(across, down)

    def on_pinch(self, centre: Point, factor: float) -> None:
        for part in self.parts:
            part.on_pinch(centre, factor)


class ScreenStack:
    """The open screens, from the title screen up. The top one gets the input."""

    def __init__(self, on_change: Callable[[], object]) -> None:
        self.screens: list[Screen] = []
        self.has_quit = False
        self._on_change = on_change

    @property
    def top(self) -> Screen:
        return self.screens[-1]

    def unless_moved_on(self, then: Callable[[T], object]) -> Callable[[T], object]:
        """For the worker's answer: it is dropped if another screen is on top by then."""
        origin = self.top
        return lambda answer: self.top is origin and then(answer)

    def push(self, screen: Screen) -> None:
        if self.screens:
            self.top.on_covered()
        self._show(screen)

    def replace(self, old: Screen, new: Screen) -> None:
        if old in self.screens:
            self.clear_from(self.screens.index(old))
        self._show(new)

    def remove(self, screen: Screen) -> None:
        """Close a screen and all above it. The title screen stays."""
        if screen in self.screens[1:]:
            self.clear_from(self.screens.index(screen))
            self._top_changed()

    def go_home(self) -> None:
        """Back to the title screen."""
        if len(self.screens) > 1:
            self.remove(self.screens[1])

    def clear_from(self, index: int) -> None:
        while len(self.screens) > index:
            self.screens.pop().on_removed()

    def request_quit(self) -> None:
        """Quit, unless a screen has something to ask first."""
        if OFFERS.quit and not any(screen.asks_before_quitting() for screen in self.screens):
            self.quit()

    def quit(self) -> None:
        self.has_quit = True

    def _show(self, screen: Screen) -> None:
        screen.stack = self
        self.screens.append(screen)
        self._top_changed()

    def _top_changed(self) -> None:
        self._on_change()
        self.top.on_top()
