"""Where pyglet fails on macOS, going by its source: none of this has run on a Mac."""

import io
import signal
from collections.abc import Callable
from typing import Any

from xtmines.platform.desktop.workarounds.plain import PlainSystem, Tick
from xtmines.platform.frame import Picture
from xtmines.platform.input import KeyPress

_SIGNALS = (signal.SIGINT, signal.SIGTERM)
#: Python handles no signal while Cocoa waits for an event.
_LONGEST_WAIT = 1.0
_DO_NOT_TERMINATE = 0
#: The letter that each key code has on a US keyboard. `_` stands for some other key.
_US_LETTERS = "asdfhgzxcv_bqweryt_____________ou_ip_lj_k____nm"


class Cocoa:
    """Makes the few calls to Cocoa that pyglet has no word for."""

    def __init__(self) -> None:
        from pyglet.app import cocoa, platform_event_loop

        self._cocoa, self._loop = cocoa, platform_event_loop

    def key_code(self) -> int:
        """Of the key event that is being handled."""
        return int(self._loop.NSApp.currentEvent().keyCode())

    def instead_of_terminating(self, action: Callable[[], object]) -> None:
        def applicationShouldTerminate_(delegate: object, sender: object) -> int:  # noqa: N802
            action()
            return _DO_NOT_TERMINATE

        self._cocoa._AppDelegate_Implementation._AppDelegate.method("L@")(
            applicationShouldTerminate_
        )

    def pointer(self, png: bytes, width: float, height: float) -> Any:
        """A cursor of this size in points, held by its centre."""
        from pyglet.libs.darwin.cocoapy import NSPoint, NSSize, ObjCClass
        from pyglet.window.cocoa import CocoaMouseCursor

        data = ObjCClass("NSData").dataWithBytes_length_(png, len(png))
        image = ObjCClass("NSImage").alloc().initWithData_(data)
        image.setSize_(NSSize(width, height))
        centre = NSPoint(width / 2, height / 2)
        native = ObjCClass("NSCursor").alloc().initWithImage_hotSpot_(image, centre)
        image.release()
        # This is the one class that pyglet shows, and by itself it knows only Apple's cursors.
        cursor = CocoaMouseCursor("arrowCursor")
        cursor.set = native.set
        return cursor

    def has_timer(self) -> bool:
        """Whether pyglet runs the loop that it keeps for Apple silicon."""
        return self._loop._timer is not None

    def set_timer(self, seconds: float) -> None:
        self._loop._timer.setFireDate_(self._cocoa.NSDate.dateWithTimeIntervalSinceNow_(seconds))

    def tick_soon(self) -> None:
        """Safe on any thread."""
        self._loop.appdelegate.performSelectorOnMainThread_withObject_waitUntilDone_(
            self._cocoa.get_selector("updatePyglet:"), None, False
        )


class MacSystem(PlainSystem):
    """Mends keys with no symbol, the wheel, the pointer, quitting, Retina sizes and the loop."""

    sends_text_first = True

    def __init__(self, pyglet: Any, load_cocoa: Callable[[], Cocoa] = Cocoa) -> None:
        super().__init__(pyglet)
        # Loading pyglet's loop sends these to `terminate:`, which would skip all our clean-up.
        handlers = {number: signal.getsignal(number) for number in _SIGNALS}
        self._cocoa = load_cocoa()
        for number, handler in handlers.items():
            signal.signal(number, handler)

    def adopt(self, native: Any) -> None:
        """Cmd+Q, the menu and the Dock go to `terminate:` too. They now press the close button."""
        super().adopt(native)
        self._cocoa.instead_of_terminating(lambda: native.dispatch_event("on_close"))
        dispatch = native.dispatch_event

        def dispatch_and_tick(*event: object) -> None:
            """The loop on Apple silicon does not tick after input, once its timer is slowed."""
            dispatch(*event)
            if self._cocoa.has_timer():
                self._cocoa.tick_soon()

        native.dispatch_event = dispatch_and_tick

    def magnification(self, screen: Any) -> float:
        """Windows are made in points, which already allow for a Retina screen."""
        return 1

    def window_size(self) -> tuple[int, int]:
        """pyglet gives pixels and takes points, so a Retina window would double at each start."""
        width, height = self._native.get_size()
        return round(width / self._native.scale), round(height / self._native.scale)

    def mend_key(self, press: KeyPress, symbol: int | None) -> KeyPress:
        """é, ö and Cyrillic have no symbol, so they go by their place."""
        if symbol is not None:
            return press
        code = self._cocoa.key_code()
        return press._replace(name=_US_LETTERS[code : code + 1].strip("_") or f"code{code}")

    def scrolled(self, x: float, y: float) -> tuple[float, float]:
        """Cocoa counts to the left and up, and pyglet turns only the second round."""
        return -x, y

    def pointer(self, picture: Picture) -> Any:
        """For a picture that the system is to draw, pyglet shows the usual arrow."""
        png, scale = io.BytesIO(), self._native.scale
        self._image(picture).save("pointer.png", png)
        return self._cocoa.pointer(png.getvalue(), picture.width / scale, picture.height / scale)

    def run(self, tick: Tick) -> None:
        """A signal ends the loop and is then sent again, as no exception gets through Cocoa."""
        caught: list[int] = []

        def paced() -> float:
            wait = tick()
            wait = _LONGEST_WAIT if wait is None else min(wait, _LONGEST_WAIT)
            if caught:
                self._pyglet.app.event_loop.exit()
            # On Apple silicon pyglet ignores our answer, and ticks every 0.1 ms.
            if self._cocoa.has_timer():
                self._cocoa.set_timer(wait)
            return wait

        handlers = {n: signal.signal(n, lambda number, _: caught.append(number)) for n in _SIGNALS}
        try:
            super().run(paced)
        finally:
            for number, handler in handlers.items():
                signal.signal(number, handler)
        if caught:
            signal.raise_signal(caught[0])

    def wake(self) -> None:
        if self._cocoa.has_timer():
            self._cocoa.tick_soon()
        else:
            super().wake()
