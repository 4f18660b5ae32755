"""Opens the window, or says in one line what the machine lacks. Importing this needs nothing."""

from xtmines.core.errors import Problem
from xtmines.platform.desktop.workarounds.loading import load_pyglet
from xtmines.platform.interface import Platform

_NO_DISPLAY = (
    "there is no display: set DISPLAY or start from a desktop "
    "(`xtmines campaign --headless` plays without one)"
)
_NO_OPENGL = "OpenGL 3.3 is missing: install libgl1 and libgl1-mesa-dri, or your card's driver"
#: Words in the name or text of pyglet's error, and what to tell the player.
_LACKS = (
    (("nosuchdisplay",), _NO_DISPLAY),
    (("xrender",), "an X library is missing: install libxrender1"),
    (('"x11"',), "an X library is missing: install libx11-6"),
    (('"gl"', "context", "config", "glx", "missingfunction", "shader"), _NO_OPENGL),
)


def open_desktop(geometry: str, smallest: tuple[int, int]) -> Platform:
    """`geometry` is what `Platform.geometry` gave last time, or ""."""
    try:
        system = load_pyglet()
        from xtmines.platform.desktop.window import Window

        return Window(system, geometry, smallest)
    except Exception as error:
        raise _lack(error) from None


def _lack(error: Exception) -> Exception:
    said = f"{type(error).__name__} {error}".lower()
    advice = (line for signs, line in _LACKS if any(sign in said for sign in signs))
    return next((Problem(line) for line in advice), error)
