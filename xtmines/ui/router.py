"""Sends each click and key to the control or the screen that it is for."""

import math

from xtmines.platform.input import KeyPress, Mouse, Touch
from xtmines.platform.interface import PixelPoint
from xtmines.store.preferences.keys import DIRECTIONS
from xtmines.ui.desktop import Desktop
from xtmines.ui.display import Display
from xtmines.ui.fingers import SLOP, Fingers
from xtmines.ui.keyboard import ARROWS, Keyboard, Keystroke
from xtmines.ui.preferences import Preferences
from xtmines.ui.screen import ScreenStack
from xtmines.ui.sounds import Sounds
from xtmines.ui.toolkit.controls import Action, Control, control_at, focused_control, nearest
from xtmines.ui.toolkit.geometry import Point
from xtmines.ui.toolkit.pane import Pane
from xtmines.ui.toolkit.timers import Timers
from xtmines.ui.touch_router import TouchRouter

#: Two presses this close, in seconds and in layout units, are a double click.
_DOUBLE_CLICK, _DOUBLE_CLICK_SLIP = 0.35, 6
_LONGEST_TYPED_IN = 200
_EDITING_KEYS = {"backspace": "\b", "enter": "\r"}


class InputRouter:
    """Listens to the platform, and gives the focused control or the top screen its input."""

    def __init__(
        self,
        display: Display,
        stack: ScreenStack,
        preferences: Preferences,
        sounds: Sounds,
        timers: Timers,
        desktop: Desktop,
    ) -> None:
        self._display = display
        self._stack = stack
        self._preferences = preferences
        self._sounds = sounds
        self._timers = timers
        self._desktop = desktop
        self._keyboard = Keyboard(self._timers, self._on_keystroke, self._joins_arrows)
        self._fingers = Fingers(timers, TouchRouter(display, stack, desktop, timers, self._click))
        #: Whether the last key went to a text box, so that the text it makes should too.
        self._is_typing = False
        self._last_press: tuple[Mouse, float, Point] | None = None
        #: A pane that the mouse holds, and where.
        self._grip: tuple[Pane, Point] | None = None

    def let_go(self) -> None:
        """Forget what is held down: it was meant for another screen or window."""
        self._display.pressed = self._grip = None
        self._is_typing = False
        self._display.resting_since = float("inf")
        self._keyboard.let_go()
        self._fingers.let_go()

    def on_touch(self, finger: int, phase: Touch, position: PixelPoint, age: float = 0) -> None:
        self._preferences.is_touch = True
        self._fingers.on_touch(finger, phase, self._in_units(position), self._timers.now - age)
        if phase is Touch.MOVE:
            self._display.pointer_moved()
        elif phase is not Touch.DOWN:
            self._display.changed()

    def on_motion(self, position: PixelPoint | None) -> None:
        self._preferences.is_touch &= position is None
        canvas = self._display.canvas
        point = position and self._in_units(position)
        before, now = (
            control_at(canvas.controls, self._desktop.pointer),
            control_at(canvas.controls, point),
        )
        if not (before and now and before.name == now.name):
            self._display.resting_since = self._timers.now
        self._desktop.pointer, self._desktop.is_pointer_idle = point, False
        pressed = self._named(self._display.pressed)
        if pressed and pressed.drag and point:
            pressed.drag(point)
            self._display.changed()
        elif self._grip and point:
            self._drag_pane(*self._grip, point)
        self._stack.top.on_motion(point)
        self._display.pointer_moved()

    def _drag_pane(self, pane: Pane, start: Point, end: Point) -> None:
        if self._display.pressed is None or abs(end[1] - start[1]) > SLOP:
            pane.scroll(start[1] - end[1])
            self._display.pressed, self._grip = None, (pane, end)

    def on_press(self, position: PixelPoint, button: Mouse, *, ctrl: bool, shift: bool) -> None:
        self._keyboard.stop_waiting()
        self.on_motion(position)
        point = self._in_units(position)
        self._note_press(point, button)
        pane = self._display.pane_at(point)
        self._grip = (pane, point) if pane and button is Mouse.LEFT else None
        self._display.explain(None)
        if control := control_at(self._display.canvas.controls, point):
            self._display.pressed = control.name
            self._display.resting_since = float("inf")
            if control.is_focusable:
                self._stack.top.focus = control.name
            if control.drag:
                control.drag(point)
        else:
            self._stack.top.on_press(point, button, ctrl=ctrl, shift=shift)
        self._display.button_pressed()

    def _note_press(self, point: Point, button: Mouse) -> None:
        """Here, since the first click may have been on a button or a screen that is now gone."""
        last, self._last_press = self._last_press, (button, self._timers.now, point)
        self._desktop.is_double_click = (
            last is not None
            and last[0] is button
            and self._timers.now - last[1] < _DOUBLE_CLICK
            and math.dist(last[2], point) < _DOUBLE_CLICK_SLIP
        )

    def on_release(self, position: PixelPoint, button: Mouse) -> None:
        point = self._in_units(position)
        self._grip = None
        control, self._display.pressed = self._named(self._display.pressed), None
        if control is None:
            self._stack.top.on_release(point, button)
        elif control.contains(point):
            self._click((button is Mouse.RIGHT and control.right_action) or control.action)
            if not (control.action or control.drag):
                self._display.explain(control)
        self._display.changed()

    def on_scroll(self, across: float, down: float) -> None:
        if not self._display.scroll(down):
            self._stack.top.on_scroll(across, down)
        self._display.changed()

    def on_key(self, press: KeyPress) -> None:
        settings = self._preferences.settings
        action = settings.action_of(press.alias) or settings.action_of(press.name)
        self._desktop.is_pointer_idle |= action in DIRECTIONS
        self._last_press = None
        self._keyboard.key_down(press, action)

    def on_keys_up(self, still_down: set[str]) -> None:
        self._keyboard.keys_up(still_down)

    def _joins_arrows(self) -> bool:
        return any(part.joins_arrows() for part in self._stack.top.parts)

    def _on_keystroke(self, stroke: Keystroke) -> None:
        press, action, screen = stroke.press, stroke.action, self._stack.top
        if any(part.is_stale(action, stroke.at) for part in screen.parts):
            return
        focused = self._focused() if screen.uses_focus else None
        self._is_typing = bool(focused and focused.write)
        if press.ctrl:
            self._on_shortcut(focused, press, action)
        else:
            is_used = (
                (focused and self._edit(focused, press))
                or self._display.scroll_by_key(press.name)
                or screen.on_key(press, action)
                or (screen.uses_focus and self._navigate(focused, press, action))
            )
            if not is_used and not press.is_held:
                self._act_anywhere(action)
        self._display.changed()

    def _on_shortcut(self, focused: Control | None, press: KeyPress, action: str) -> None:
        """With Ctrl a key does nothing, unless it has a meaning of its own."""
        screen = self._stack.top
        if not self._is_typing and any(part.takes_ctrl(action) for part in screen.parts):
            screen.on_key(press, action)
        elif press.name == "v" and not press.is_held:
            self._paste(focused)

    def _paste(self, focused: Control | None) -> None:
        if focused and focused.paste:
            focused.paste(self._desktop.clipboard())
        elif self._is_typing:
            for character in self._desktop.clipboard()[:_LONGEST_TYPED_IN]:
                self.on_text(character)
        else:
            self._stack.top.on_paste()

    def on_text(self, text: str) -> None:
        focused = self._focused() if self._is_typing else None
        if text.isprintable():
            (focused.write if focused and focused.write else self._stack.top.on_text)(text)
            self._display.changed()

    def on_away(self) -> None:
        self.let_go()
        self._fingers.forget()
        self._stack.top.on_away()
        self._display.changed()

    def on_exposed(self) -> None:
        self._display.changed()

    def on_quit_asked(self) -> None:
        self._stack.request_quit()

    def _in_units(self, position: PixelPoint) -> Point:
        scale = self._display.lettering.scale
        return (position[0] / scale, position[1] / scale)

    def _edit(self, focused: Control, press: KeyPress) -> bool:
        """In a text box, a key that makes a character does nothing else."""
        if focused.write is None:
            return False
        if press.name in _EDITING_KEYS:
            focused.write(_EDITING_KEYS[press.name])
            return True
        return len(press.name) == 1 or press.name.startswith(("space", "kp", "code"))

    def _navigate(self, focused: Control | None, press: KeyPress, action: str) -> bool:
        """Arrows, Tab, Enter and Esc work in menus however the keys are bound."""
        screen = self._stack.top
        controls = [control for control in self._display.canvas.controls if control.is_focusable]
        arrow = press.name if press.name in ARROWS else action
        if press.name == "escape":
            screen.close()
        elif focused is None:
            return False
        elif press.name == "tab":
            index = controls.index(focused) + (-1 if press.shift else 1)
            screen.focus = controls[index % len(controls)].name
        elif press.name in ("enter", "space") or action == "confirm":
            self._click(focused.action)
        elif arrow in ("left", "right") and focused.adjust:
            focused.adjust(DIRECTIONS[arrow][0])
        elif arrow in ARROWS:
            screen.focus = nearest(controls, focused, DIRECTIONS[arrow]).name
            if screen.focus == focused.name and arrow in ("up", "down"):
                self._display.scroll(DIRECTIONS[arrow][1])
        else:
            return False
        return True

    def _act_anywhere(self, action: str) -> None:
        if action == "quit":
            self._stack.request_quit()
        elif action == "mute":
            self._preferences.change_settings(mute=not self._preferences.settings.mute)
        elif action == "full_screen":
            self._preferences.change_settings(
                full_screen=not self._preferences.settings.full_screen
            )

    def _click(self, action: Action | None) -> None:
        if action:
            self._sounds.play("click")
            action()

    def _named(self, name: str | None) -> Control | None:
        controls = self._display.canvas.controls if name else []
        return next((control for control in controls if control.name == name), None)

    def _focused(self) -> Control | None:
        return focused_control(self._display.canvas.controls, self._stack.top.focus)
