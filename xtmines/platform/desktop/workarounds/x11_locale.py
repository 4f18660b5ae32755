"""A locale in which pyglet can open a window on X11 and read its keys."""

import locale
from contextlib import suppress

from pyglet.libs.x11 import xlib

_FALLBACKS = ("C.UTF-8", "en_US.UTF-8")


def choose_locale() -> None:
    """Call it before pyglet's window module is imported, which looks at the locale once.

    pyglet opens no window in a locale that Xlib or Python does not know, and reads keys as ASCII
    unless Python calls it UTF-8. The player's own stays where it will do, for its dead keys: in
    Brazil's, an acute accent and C make a cedilla.
    """
    for name in _FALLBACKS:
        if _will_do():
            return
        with suppress(locale.Error):
            locale.setlocale(locale.LC_CTYPE, name)


def _will_do() -> bool:
    try:
        return locale.getlocale()[1] == "UTF-8" and bool(xlib.XSupportsLocale())
    except ValueError:
        return False
