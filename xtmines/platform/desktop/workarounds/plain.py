"""What the window asks of its system, answered as pyglet would."""

from collections.abc import Callable
from typing import Any

from xtmines.platform.frame import Picture
from xtmines.platform.input import KeyPress

_USUAL_DPI = 96

#: Does what is due, and gives the seconds until more is, or None.
Tick = Callable[[], float | None]


class PlainSystem:
    """Leaves all to pyglet. Each real system overrides the parts that fail there."""

    #: A key's text comes before its press.
    sends_text_first = False

    def __init__(self, pyglet: Any) -> None:
        self._pyglet = pyglet

    def adopt(self, native: Any) -> None:
        """Take the window that has just been made."""
        self._native = native

    def magnification(self, screen: Any) -> float:
        """How many times its usual size a window should be made on this screen."""
        return float(screen.get_dpi() / _USUAL_DPI)

    def window_size(self) -> tuple[int, int]:
        """In the units that a window is made in."""
        width, height = self._native.get_size()
        return width, height

    def mend_key(self, press: KeyPress, symbol: int | None) -> KeyPress:
        """The key that is going down or up, given what pyglet's `symbol` alone suggests."""
        return press

    def forget_keys(self) -> None:
        """A key came up, or the focus went."""

    def scrolled(self, x: float, y: float) -> tuple[float, float]:
        """The notches to the right and down, from the two numbers that pyglet gives."""
        return x, -y

    def pointer(self, picture: Picture) -> Any:
        """A mouse cursor that the system draws, held by its centre."""
        width, height = picture.width, picture.height
        return self._pyglet.window.ImageMouseCursor(
            self._image(picture), width // 2, height // 2, acceleration=True
        )

    def _image(self, picture: Picture) -> Any:
        # A negative pitch says that the top row comes first.
        pitch = -4 * picture.width
        return self._pyglet.image.ImageData(
            picture.width, picture.height, "RGBA", picture.pixels, pitch
        )

    def copy(self, text: str) -> None:
        self._native.set_clipboard_text(text)

    def clipboard(self) -> str:
        return str(self._native.get_clipboard_text())

    def enter_full_screen(self, screen: Any) -> None:
        # Unless it is told the screen, pyglet takes the default one.
        self._native.set_fullscreen(True, screen)

    def leave_full_screen(self, width: int, height: int, x: int, y: int) -> None:
        # On macOS pyglet would take the pixels that it noted for points.
        self._native.set_fullscreen(False, width=width, height=height)

    def run(self, tick: Tick) -> None:
        # `run` offers only a fixed rate of frames. `idle` is how a loop says when to wake it.
        self._pyglet.app.event_loop.idle = tick
        self._pyglet.app.run(None)

    def wake(self) -> None:
        self._pyglet.app.platform_event_loop.notify()
