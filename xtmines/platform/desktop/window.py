"""The pyglet window and its loop, which sleeps until there is input or something is due."""

import time
from collections.abc import Callable

import pyglet

from xtmines.core.resources import DATA
from xtmines.platform.desktop.background import BackgroundThread
from xtmines.platform.desktop.events import EventTranslator
from xtmines.platform.desktop.fonts import SystemFont
from xtmines.platform.desktop.placing import Monitor, fitted, monitor_at
from xtmines.platform.desktop.renderer import Renderer
from xtmines.platform.desktop.speaker import SystemSpeaker
from xtmines.platform.desktop.workarounds.plain import PlainSystem
from xtmines.platform.frame import Frame, Picture
from xtmines.platform.interface import Listener, PixelPoint

#: More than any screen takes, so that one can say that a text is too long.
_LONGEST_PASTE = 1_000_000
_EXPOSING_EVENTS = ("on_expose", "on_resize", "on_show")


class Window:
    """The `Platform` that players see."""

    density = 1.0
    has_touch = False
    address = ""

    def __init__(self, system: PlainSystem, remembered: str, smallest: tuple[int, int]) -> None:
        """`remembered` is what `geometry` gave last time, or ""."""
        self._system = system
        screens = pyglet.display.get_display().get_screens()
        width, height, *place = fitted(
            remembered, screens, system.magnification(screens[0]), smallest
        )
        config = pyglet.gl.Config(double_buffer=True, red_size=8, major_version=3, minor_version=3)
        self.native = pyglet.window.Window(
            width, height, "xtmines", resizable=True, vsync=False, config=config
        )
        system.adopt(self.native)
        self.native.set_minimum_size(*smallest)
        if place:
            self.native.set_location(*place)
        self._renderer = Renderer(self.native)
        self._is_full_screen = False
        self._windowed = (width, height, *(place or self.native.get_location()))
        self.speaker = SystemSpeaker()
        self.background = BackgroundThread()
        self.picker = None

    @property
    def size(self) -> tuple[int, int]:
        width, height = self.native.get_framebuffer_size()
        return max(1, width), max(1, height)

    def now(self) -> float:
        return time.monotonic()

    def font(self, pixels: int, *, is_bold: bool) -> SystemFont:
        return SystemFont(pixels, is_bold=is_bold)

    def geometry(self) -> str:
        self._note_place()
        return " ".join(map(str, self._windowed))

    def _note_place(self) -> None:
        size, monitor = self._system.window_size(), self._monitor()
        # Just after full screen, the window manager may not have given the old size back.
        if not self._is_full_screen and size != (monitor.width, monitor.height):
            self._windowed = (*size, *self.native.get_location())

    def _monitor(self) -> Monitor:
        """The one under the window's centre."""
        (x, y), (width, height) = self.native.get_location(), self._system.window_size()
        monitors = self.native.display.get_screens()
        return monitor_at(x + width // 2, y + height // 2, monitors) or monitors[0]

    def show(self, frame: Frame) -> None:
        self._renderer.draw(frame)

    def wake(self) -> None:
        self._system.wake()

    def clipboard(self) -> str:
        return self._system.clipboard()[:_LONGEST_PASTE].strip()

    def copy(self, text: str) -> None:
        self._system.copy(text)

    def show_icon(self) -> None:
        self.native.set_icon(pyglet.image.load(str(DATA / "desktop" / "icons" / "48.png")))

    def set_title(self, title: str) -> None:
        self.native.set_caption(title)

    def set_full_screen(self, is_on: bool) -> None:
        if is_on == self._is_full_screen:
            return
        self._note_place()
        self._is_full_screen = is_on
        if is_on:
            self._system.enter_full_screen(self._monitor())
        else:
            self._system.leave_full_screen(*self._windowed)
        self._renderer.forget()

    def set_pointer(self, picture: Picture | None) -> None:
        self.native.set_mouse_cursor(picture and self._system.pointer(picture))

    def attach(self, listener: Listener) -> None:
        self._listener = listener
        self._events = EventTranslator(listener, self._system, self._locate)
        self.native.push_handlers(self._events)
        self.native.push_handlers(**dict.fromkeys(_EXPOSING_EVENTS, self._on_exposed))

    def _on_exposed(self, *_: object) -> None:
        self._renderer.forget()
        self._listener.on_exposed()

    def run(self, turn: Callable[[], float | None], is_over: Callable[[], bool]) -> None:
        loop = pyglet.app.event_loop
        tick_pyglet = loop.idle

        def tick() -> float | None:
            self._events.pass_on_early_text()
            waits = [wait for wait in (turn(), tick_pyglet()) if wait is not None]
            if is_over():
                loop.exit()
            return min(waits, default=None)

        self._system.run(tick)

    def hide(self) -> None:
        self.native.set_visible(False)
        self.speaker.close()

    def close(self) -> None:
        self.native.close()

    def _locate(self, x: float, y: float) -> PixelPoint:
        width, height = self.native.get_size()
        pixels = self.size[0] / max(1, width)
        return ((x + 0.5) * pixels, (height - y - 0.5) * pixels)
