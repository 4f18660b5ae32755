"""On X11, loads the OpenGL driver, the fonts' list and the dead keys while Python is importing.

These are long calls into C, which need no Python lock. pyglet would make them one after the other
once everything was imported. Whatever fails here is left for pyglet to meet and to report.
"""

import ctypes
import os
import sys
import threading
from contextlib import suppress

_GLX_VENDOR = 1
#: Xlib's own answer to an error ends the program. pyglet ignores errors too, once it is loaded.
_IGNORE_ERRORS = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_void_p, ctypes.c_void_p)(lambda *_: 0)


class HeadStart:
    """Connects to the X server on a thread of its own, and hands over what it has opened."""

    def __init__(self) -> None:
        self._thread: threading.Thread | None = None
        self._opened: dict[str, int | None] = {}

    def begin(self) -> None:
        if sys.platform == "linux" and os.environ.get("DISPLAY"):
            with suppress(OSError):
                names = ("libX11.so.6", "libGL.so.1", "libfontconfig.so.1")
                libraries = [ctypes.CDLL(name) for name in names]
                libraries[0].XSetErrorHandler(_IGNORE_ERRORS)
                self._thread = threading.Thread(target=self._load, args=libraries, daemon=True)
                self._thread.start()

    def finish(self) -> dict[str, int]:
        """Addresses, by the Xlib function that gave each. Only now may another thread use Xlib."""
        if self._thread:
            self._thread.join()
        opened, self._opened = self._opened, {}
        return {function: address for function, address in opened.items() if address}

    def _load(self, x11: ctypes.CDLL, gl: ctypes.CDLL, fontconfig: ctypes.CDLL) -> None:
        x11.XOpenDisplay.restype = ctypes.c_void_p
        self._opened["XOpenDisplay"] = connection = x11.XOpenDisplay(None)
        if not connection:
            return
        display = ctypes.c_void_p(connection)
        if gl.glXQueryExtension(display, None, None):
            gl.glXQueryServerString(display, 0, _GLX_VENDOR)
        fontconfig.FcInit()


HEAD_START = HeadStart()
