"""Sends each gesture of the fingers to the control or the screen that it is for."""

import math
from collections.abc import Callable
from typing import NamedTuple

from xtmines.ui.desktop import Desktop
from xtmines.ui.display import Display
from xtmines.ui.screen import Screen, ScreenStack, Tap
from xtmines.ui.toolkit.controls import Action, Control, control_at
from xtmines.ui.toolkit.geometry import Point
from xtmines.ui.toolkit.pane import Pane
from xtmines.ui.toolkit.timers import Timers

#: Two taps this close, in seconds between them and in layout units, are a double tap.
_DOUBLE_TAP, _DOUBLE_TAP_SLIP = 0.35, 30
#: Seconds after any other touch in which a tap may be a stray part of it.
_AFTERMATH = 0.5
#: Seconds. A longer tap may be a long press that was let go too soon.
_LONGEST_TAP = 0.28
#: The last seconds of a drag, whose speed a pane glides on with.
_FLICK = 0.1


class _Contact(NamedTuple):
    """Where a gesture began."""

    point: Point
    at: float
    screen: Screen
    #: The name of the control there.
    control: str | None


class TouchRouter:
    """The `Gestures` of the whole game."""

    def __init__(
        self,
        display: Display,
        stack: ScreenStack,
        desktop: Desktop,
        timers: Timers,
        click: Callable[[Action | None], None],
    ) -> None:
        self._display = display
        self._stack = stack
        self._desktop = desktop
        self._timers = timers
        self._click = click
        self._contact: _Contact | None = None
        self._last: _Contact | None = None
        self._lifted_at = -math.inf
        #: Whether this gesture, and the last, was a tap or a long press.
        self._is_press = self._was_press = False
        self._is_panning = False
        self._pane: Pane | None = None
        #: When the finger moved that pane, and how far.
        self._strokes: list[tuple[float, float]] = []
        #: A long press on a control with nothing to tell is only a slow tap.
        self._is_slow_tap = False

    @property
    def _control(self) -> Control | None:
        """The one that the finger holds down."""
        controls, name = self._display.canvas.controls, self._display.pressed
        return next((control for control in controls if control.name == name), None)

    def on_down(self, point: Point, at: float) -> None:
        control = control_at(self._display.canvas.controls, point)
        name = control.name if control else None
        self._last, self._contact = self._contact, _Contact(point, at, self._stack.top, name)
        self._was_press, self._is_press = self._is_press, False
        self._is_panning = self._is_slow_tap = False
        self._desktop.pointer, self._desktop.is_pointer_idle = point, False
        self._display.pressed, self._display.resting_since = name, math.inf
        self._pane, self._strokes = self._display.pane_at(point), []
        if self._pane and self._pane.is_gliding:
            self._pane.scroll(0)
            self._display.pressed = None  # This touch only stops it.
        self._display.explain(None)
        self._display.button_pressed()

    def _is_double(self, contact: _Contact) -> bool:
        return (
            self._last is not None
            and contact.at - self._lifted_at < _DOUBLE_TAP
            and math.dist(self._last.point, contact.point) < _DOUBLE_TAP_SLIP
        )

    def _follows_its_like(self, contact: _Contact) -> bool:
        """The last gesture was a press on the same control, or the same bare screen."""
        return self._was_press and self._last is not None and self._last[2:] == contact[2:]

    def on_tap(self, point: Point, seconds: float) -> None:
        contact, control = self._contact, self._control
        assert contact
        is_double, is_alike = self._is_double(contact), self._follows_its_like(contact)
        if is_double and self._was_press and not is_alike:
            # The first tap has changed what lies under the finger, unseen as yet.
            self._contact, self._is_press = self._last, True
            return
        self._is_press = True
        if control:
            self._press(control, point)
        elif contact.control is None:
            is_stray = not is_alike and contact.at - self._lifted_at < _AFTERMATH
            is_doubtful = is_stray or seconds > _LONGEST_TAP
            self._stack.top.on_tap(Tap(point, contact.at, is_double, is_doubtful))

    def _press(self, control: Control, point: Point) -> None:
        if control.is_focusable:
            self._stack.top.focus = control.name
        if control.drag:
            control.drag(point)
        elif control.action:
            self._click(control.action)
        else:
            self._display.explain(control)

    def on_long_press(self, point: Point) -> None:
        assert self._contact
        self._is_press = True
        control = self._control
        if control and control.right_action:
            self._click(control.right_action)
        elif control and control.tip:
            self._display.explain(control)
        elif control:
            self._is_slow_tap = True
        elif self._contact.control is None:
            self._stack.top.on_long_press(point)

    def on_two_finger_tap(self) -> None:
        self._stack.top.on_two_finger_tap()

    def on_pan(self, start: Point, end: Point) -> None:
        across, down = end[0] - start[0], end[1] - start[1]
        control = self._control
        # A drag along a slider moves it, and one across it scrolls the page.
        is_along = control and (abs(across) > abs(down)) == (control.rect[2] > control.rect[3])
        if control and control.drag and (self._is_panning or is_along):
            control.drag(end)
        else:
            self._display.pressed = self._desktop.pointer = None
            if self._pane:
                self._pane.scroll(-down)
                self._strokes.append((self._timers.now, -down))
            else:
                self._stack.top.on_pan(across, down)
        self._is_panning = True

    def on_pinch(self, centre: Point, factor: float) -> None:
        self._display.pressed = None
        self._stack.top.on_pinch(centre, factor)

    def on_up(self, at: float) -> None:
        control, pointer = self._control, self._desktop.pointer
        if self._is_slow_tap and control and pointer:
            self._press(control, pointer)
        last = [(when, down) for when, down in self._strokes if when > self._timers.now - _FLICK]
        if self._pane and last and last[-1][0] > last[0][0]:
            self._pane.glide(sum(down for _, down in last) / _FLICK)
        self._lifted_at, self._display.pressed = at, None
        is_bare = self._contact and self._contact[2:] == (self._stack.top, None)
        if not (self._is_press and is_bare):
            self._desktop.pointer = None  # No button stays lit under a finger that has left.
