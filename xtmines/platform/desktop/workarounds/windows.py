"""Where pyglet fails on Windows."""

import ctypes
import string
from collections.abc import Callable
from typing import Any

from xtmines.platform.desktop.workarounds.plain import PlainSystem, Tick
from xtmines.platform.input import KeyPress

#: Keypad 5 without NumLock is the virtual key Clear, which pyglet does not know.
_CLEAR = "code12"
_WITH_SHIFT = 0x100
#: While the window is dragged nothing can wake the loop, so it looks this often.
_WHILE_DRAGGED = 1 / 30


class _CopiedText(str):
    """pyglet copies `len(text)` units of UTF-16, so each emoji would cut the end off."""

    def __len__(self) -> int:
        return len(self.encode("utf-16-le")) // 2


class WindowsSystem(PlainSystem):
    """Mends shifted punctuation, keypad 5, copied emoji, and the picture while it is dragged."""

    def __init__(self, pyglet: Any, find_key: Callable[[str], int] | None = None) -> None:
        """`find_key` gives a character's virtual key and shift state, as `VkKeyScanW` does."""
        super().__init__(pyglet)
        self._find_key = find_key or _find_key

    def mend_key(self, press: KeyPress, symbol: int | None) -> KeyPress:
        name = press.name
        if name == _CLEAR:
            return press._replace(name="kp5", alias=name)
        if not press.shift or name.isalpha():
            return press
        # pyglet names a key without Shift, and `?` is on `/`, `ß`, `,` or `7` by the layout.
        if name.startswith("code"):
            virtual_key = int(name.removeprefix("code"))
        elif len(name) == 1:
            virtual_key = ord(name) if name.isdigit() else self._find_key(name) & 0xFF
        else:
            return press
        for mark in string.punctuation:
            if self._find_key(mark) == virtual_key | _WITH_SHIFT:
                return press._replace(name=mark)
        return press

    def copy(self, text: str) -> None:
        super().copy(_CopiedText(text))

    def run(self, tick: Tick) -> None:
        """During a move or resize pyglet's timer flips a buffer that nobody has painted."""
        app = self._pyglet.app

        def while_dragged() -> None:
            wait = tick()
            wait = _WHILE_DRAGGED if wait is None else min(wait, _WHILE_DRAGGED)
            app.platform_event_loop.set_timer(while_dragged, wait)

        app.event_loop.enter_blocking = while_dragged
        super().run(tick)


def _find_key(character: str) -> int:
    user32 = getattr(ctypes, "windll").user32  # noqa: B009  # It exists on Windows alone.
    return int(user32.VkKeyScanW(ord(character))) & 0xFFFF
