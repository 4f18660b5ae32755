"""Questions and actions for the real window alone, which reach under the platform's interface.

pyglet is imported where it is used, so that the game is first to load it.
"""

from typing import Any

_keys: list[str] = []


def handle_all_input(app: Any) -> None:
    from pyglet.libs.x11 import xlib

    display = app.platform.native.display
    xlib.XSync(display._display, False)
    while display.poll():
        display.select()


def window_id(app: Any) -> int:
    return int(app.platform.native._window)


def geometry(app: Any) -> tuple[int, int, int, int]:
    """Left, top, width and height, on the desktop."""
    return (*app.platform.native.get_location(), *app.platform.size)


def is_mapped(app: Any) -> bool:
    return bool(app.platform.native._mapped)


def expose(app: Any) -> None:
    """Has the next frame drawn whole."""
    app.platform.native.dispatch_event("on_expose")


def read_frame(app: Any) -> tuple[tuple[int, int], bytes]:
    """Its size and its RGBA pixels from the bottom row up, as OpenGL has them."""
    from pyglet import gl

    width, height = app.platform.size
    app.platform._renderer.forget()
    app.platform.show(app.display.canvas.frame())
    pixels = (gl.GLubyte * (4 * width * height))()
    gl.glReadPixels(0, 0, width, height, gl.GL_RGBA, gl.GL_UNSIGNED_BYTE, pixels)
    return (width, height), bytes(pixels)


def has_loaded_sounds(app: Any) -> bool:
    return bool(app.platform.speaker._sounds)


def has_played_a_sound(app: Any) -> bool:
    return bool(app.platform.speaker._voices)


def catch_keys(app: Any) -> None:
    """From here on keys go to `caught_keys`, and not to the game."""
    app.router.on_key = lambda press: _keys.append(press.name)


def caught_keys(app: Any) -> list[str]:
    return _keys
