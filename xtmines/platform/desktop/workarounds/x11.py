"""Where pyglet fails on X11."""

import ctypes
import re
import select
import time
import unicodedata
from contextlib import suppress
from types import SimpleNamespace
from typing import Any

from pyglet.display.xlib import XlibScreen
from pyglet.gl import glx
from pyglet.libs.x11 import xlib
from pyglet.window import key
from pyglet.window import xlib as xlib_window

from xtmines.platform.desktop.workarounds.plain import PlainSystem
from xtmines.platform.input import KeyPress

_USUAL_DPI, _LEAST_DPI, _MOST_DPI = 96, 24, 960
_CLIPBOARD_PATIENCE = 0.5
#: The letter that each key code has on a US keyboard, and beside any other script's on its cap.
_US_LETTERS = {
    code: letter
    for first, row in ((24, "qwertyuiop"), (38, "asdfghjkl"), (52, "zxcvbnm"))
    for code, letter in enumerate(row, first)
}
_HOME_ROW = range(38, 47)
_SHIFT_TAB, _TAB_KEY = 0xFE20, 23
_ATOM = 4
_ANY_COLOURS = (ctypes.c_int * 5)(glx.GLX_DOUBLEBUFFER, True, glx.GLX_X_RENDERABLE, True, 0)


class _CopiedText(str):
    """pyglet hands other programs `len(text)` bytes of UTF-8, which cuts off all but ASCII."""

    def __len__(self) -> int:
        return len(self.encode())


class X11System(PlainSystem):
    """Mends the depth, the DPI, other scripts' keys, dead keys, the clipboard and full screen."""

    def __init__(self, pyglet: Any) -> None:
        super().__init__(pyglet)
        # pyglet's own window code calls this too.
        XlibScreen.get_dpi = _dpi
        _offer_one_mode()
        _allow_keys_of_several_characters()
        _never_probe_monitors()
        self._foreign_letter_key: int | None = None

    def adopt(self, native: Any) -> None:
        super().adopt(native)
        self._display, self._window = native.display._display, native._window
        look_up = native._event_text_symbol

        def noting_the_key(event: Any) -> Any:
            # With the pointer inside, keys come to an inner window, where dead keys do nothing.
            event.xkey.window = self._window
            code = event.xkey.keycode
            is_foreign = code in _US_LETTERS and not _has_latin_letters(event.xkey)
            self._foreign_letter_key = code if is_foreign else None
            try:
                return look_up(event)
            except (NotImplementedError, UnicodeDecodeError):
                # Over 127 bytes from one key, or no ASCII on a machine with no UTF-8 locale.
                return None, None

        native._event_text_symbol = noting_the_key

    def mend_key(self, press: KeyPress, symbol: int | None) -> KeyPress:
        # Under a Cyrillic or Greek layout no key has a Latin symbol, so letters go by their place.
        if code := self._foreign_letter_key:
            return press._replace(name=_US_LETTERS[code], alias=f"code{code}")
        # Shift+Tab has a symbol of its own, which pyglet does not know.
        is_tab = symbol in (_SHIFT_TAB, key.user_key(_TAB_KEY))
        return press._replace(name="tab") if is_tab else press

    def forget_keys(self) -> None:
        """pyglet swallows the next press of a key whose release it did not recognise."""
        getattr(self._native, "pressed_keys", set()).clear()

    def copy(self, text: str) -> None:
        super().copy(_CopiedText(text))

    def clipboard(self) -> str:
        """pyglet waits for ever on an owner that is suspended, and raises on bad UTF-8."""
        selection, utf8 = self._atom("CLIPBOARD"), self._atom("UTF8_STRING")
        if xlib.XGetSelectionOwner(self._display, selection) in (0, self._window):
            return super().clipboard()
        xlib.XConvertSelection(
            self._display, selection, utf8, selection, self._window, xlib.CurrentTime
        )
        answer, deadline = xlib.XEvent(), time.monotonic() + _CLIPBOARD_PATIENCE
        while not xlib.XCheckTypedWindowEvent(
            self._display, self._window, xlib.SelectionNotify, ctypes.byref(answer)
        ):
            if (left := deadline - time.monotonic()) <= 0:
                return ""
            select.select([self._native.display], [], [], left)
        if not answer.xselection.property:
            return ""
        return self._property(self._window, selection, utf8, 1).decode(errors="replace")

    # pyglet destroys and remakes the window for full screen. That loses its smallest size, its
    # icon, dead keys and the release of F11. The window manager can do it with the same window.

    def enter_full_screen(self, screen: Any) -> None:
        if not self._ask_the_manager(is_full_screen=True):
            self._place(screen.width, screen.height, screen.x, screen.y)

    def leave_full_screen(self, width: int, height: int, x: int, y: int) -> None:
        if not self._ask_the_manager(is_full_screen=False):
            self._place(width, height, x, y)

    def _place(self, width: int, height: int, x: int, y: int) -> None:
        xlib.XMoveResizeWindow(self._display, self._window, x, y, width, height)

    def _ask_the_manager(self, *, is_full_screen: bool) -> bool:
        """Returns whether there is one that will do it."""
        root, state = self._native._get_root(), self._atom("_NET_WM_STATE_FULLSCREEN")
        size = ctypes.sizeof(ctypes.c_ulong)
        supported = self._property(root, self._atom("_NET_SUPPORTED"), _ATOM, size)
        if state not in memoryview(supported).cast("L"):
            return False
        request = xlib.XEvent()
        message = request.xclient
        message.type, message.window, message.format = xlib.ClientMessage, self._window, 32
        message.message_type = self._atom("_NET_WM_STATE")
        message.data.l[0], message.data.l[1] = is_full_screen, state
        mask = xlib.SubstructureRedirectMask | xlib.SubstructureNotifyMask
        xlib.XSendEvent(self._display, root, False, mask, ctypes.byref(request))
        return True

    def _atom(self, name: str) -> int:
        return int(xlib.XInternAtom(self._display, name.encode(), False))

    def _property(self, window: int, name: int, kind: int, item_size: int) -> bytes:
        data, count, found = self._native.get_single_property(window, name, kind)
        content = ctypes.string_at(data, count * item_size) if data and found == kind else b""
        xlib.XFree(data)
        return content


def _allow_keys_of_several_characters() -> None:
    """pyglet asks for the category of a key's whole text, which raises on Arabic's lam-alef."""
    xlib_window.unicodedata = SimpleNamespace(category=lambda text: unicodedata.category(text[0]))


def _never_probe_monitors() -> None:
    """pyglet's way of listing them has the server ask the hardware, which can take seconds."""
    with suppress(ImportError):  # pyglet does without RandR too.
        from pyglet.libs.x11 import xrandr

        xrandr.XRRGetScreenResources = xrandr.XRRGetScreenResourcesCurrent


def _offer_one_mode() -> None:
    """pyglet reads through hundreds of OpenGL modes, and takes the first.

    If that is not of the screen's depth, as on one of 16 or 30 bits, it waits for ever on a window
    that the X server has refused to make.
    """
    choose = glx.glXChooseFBConfig

    def choose_one(display: Any, screen: int, wishes: Any, count: Any) -> Any:
        found, depth = count._obj, xlib.XDefaultDepth(display, screen)
        for asked in (wishes, _ANY_COLOURS):
            modes = choose(display, screen, asked, count)
            for mode in modes[: found.value] if modes else ():
                if _depth_of(display, mode) == depth:
                    modes[0], found.value = mode, 1
                    return modes
        return None

    glx.glXChooseFBConfig = choose_one


def _depth_of(display: Any, mode: Any) -> int:
    visual = glx.glXGetVisualFromFBConfig(display, mode)
    depth: int = visual.contents.depth if visual else 0
    xlib.XFree(visual)
    return depth


def _dpi(screen: Any) -> int:
    """pyglet reads `Xft.dpi` as a whole number, and desktops set `120.0` or `96.1025`."""
    resources = xlib.XResourceManagerString(screen.display._display) or b""
    found = re.search(rb"^Xft\.dpi\s*:[ \t]*(\d{1,4}(\.\d+)?)", resources, re.MULTILINE)
    dpi = round(float(found[1])) if found else _USUAL_DPI
    return dpi if _LEAST_DPI <= dpi <= _MOST_DPI else _USUAL_DPI


def _has_latin_letters(event: Any) -> bool:
    """Whether the layout in which this key event was made has."""
    probe, symbol = type(event).from_buffer_copy(event), xlib.KeySym()
    probe.state &= ~0xFF  # The modifiers go, and the layout's number stays.
    for probe.keycode in _HOME_ROW:
        xlib.XLookupString(probe, None, 0, ctypes.byref(symbol), None)
        if ord("a") <= symbol.value <= ord("z"):
            return True
    return False
