"""Turns pyglet's events into the `Listener`'s, alike on every system."""

from collections.abc import Callable

from pyglet.window import key

from xtmines.platform.desktop.keys import key_name
from xtmines.platform.desktop.workarounds.plain import PlainSystem
from xtmines.platform.input import KeyPress, Mouse
from xtmines.platform.interface import Listener, PixelPoint

#: Cmd on a Mac does all that Ctrl does.
_CTRL = key.MOD_CTRL | key.MOD_COMMAND
_QUIT_WITH_COMMAND = ("q", "w")


class EventTranslator:
    """Handles a pyglet window's input. pyglet finds each `on_` method by its name.

    A handler that returns True keeps pyglet's own from running.
    """

    def __init__(
        self, listener: Listener, system: PlainSystem, locate: Callable[[float, float], PixelPoint]
    ) -> None:
        self._listener = listener
        self._system = system
        self._locate = locate
        self._down: set[str] = set()
        self._early_text = ""
        self._is_alt_press = self._is_super_press = False

    def on_key_press(self, symbol: int | None, modifiers: int) -> bool:
        press = self._key(symbol, modifiers)
        self._is_alt_press = bool(modifiers & key.MOD_ALT)
        # Keys with Super belong to the desktop, which passes on those that it has no use for.
        self._is_super_press = bool(modifiers & key.MOD_WINDOWS)
        has_command = modifiers & key.MOD_COMMAND
        if has_command and press.name in _QUIT_WITH_COMMAND:
            self._listener.on_quit_asked()
        elif press.name and press.name not in self._down:
            # A shortcut's key counts as down too, or it would act once its modifier came up.
            self._down.add(press.name)
            if not (self._is_alt_press or self._is_super_press):
                self._listener.on_key(press)
        if has_command:  # No key comes up while Cmd is held.
            self._release_all()
        self.pass_on_early_text()
        return True

    def on_key_release(self, symbol: int | None, modifiers: int) -> None:
        name = self._key(symbol, modifiers).name
        if name in self._down:
            self._down.remove(name)
        elif name:  # Shift came up first, so `?` went down and `/` comes up.
            self._down.clear()
        self._listener.on_keys_up(self._down)
        self._system.forget_keys()

    def _key(self, symbol: int | None, modifiers: int) -> KeyPress:
        shift, ctrl = bool(modifiers & key.MOD_SHIFT), bool(modifiers & _CTRL)
        return self._system.mend_key(KeyPress(key_name(symbol), shift, ctrl), symbol)

    def _release_all(self) -> None:
        self._down.clear()
        self._listener.on_keys_up(self._down)

    def on_text(self, text: str) -> None:
        if self._system.sends_text_first:
            self.pass_on_early_text()
            self._early_text = text
        else:
            self._type(text)

    def pass_on_early_text(self) -> None:
        """Called after a press, and by the loop for text that no press follows, as in a repeat."""
        text, self._early_text = self._early_text, ""
        if text:
            self._type(text)

    def _type(self, text: str) -> None:
        if self._is_super_press:
            return
        if self._is_alt_press and text.isprintable():
            # AltGr and Option make characters, which then count as keys of their own.
            self._listener.on_key(KeyPress(text[0].lower()[0]))
            self._listener.on_keys_up(set())
        self._listener.on_text(text)

    def on_mouse_motion(self, x: float, y: float, *_: object) -> None:
        self._listener.on_motion(self._locate(x, y))

    on_mouse_drag = on_mouse_enter = on_mouse_motion

    def on_mouse_leave(self, x: float, y: float) -> None:
        self._listener.on_motion(None)

    def on_mouse_press(self, x: float, y: float, button: int, modifiers: int) -> None:
        if button in list(Mouse):
            ctrl, shift = bool(modifiers & _CTRL), bool(modifiers & key.MOD_SHIFT)
            self._listener.on_press(self._locate(x, y), Mouse(button), ctrl=ctrl, shift=shift)

    def on_mouse_release(self, x: float, y: float, button: int, modifiers: int) -> None:
        if button in list(Mouse):
            self._listener.on_release(self._locate(x, y), Mouse(button))

    def on_mouse_scroll(self, x: float, y: float, across: float, up: float) -> None:
        self._listener.on_scroll(*self._system.scrolled(across, up))

    def on_deactivate(self) -> None:
        self._down.clear()
        self._system.forget_keys()
        self._listener.on_away()

    on_hide = on_deactivate

    def on_close(self) -> bool:
        self._listener.on_quit_asked()
        return True
