"""The platform with no window, device or thread. Whoever holds it moves its clock."""

import threading
from collections import deque
from collections.abc import Callable
from functools import cache
from pathlib import Path

from xtmines.core.offers import OFFERS
from xtmines.platform.frame import Frame, Glyph, Picture
from xtmines.platform.interface import Listener
from xtmines.platform.metrics import advance

_USUAL_SIZE = (1280, 900)
_SCREEN_SIZE = (1920, 1200)
#: A real monotonic clock is well past zero by the time a game starts.
_FIRST_MOMENT = 1000.0


class BlankFont:
    """Gives glyphs as wide as DejaVu Sans's, with nothing in them."""

    def __init__(self, pixels: int, *, is_bold: bool) -> None:
        self._pixels, self._is_bold = pixels, is_bold

    def glyphs(self, text: str) -> list[Glyph]:
        return [_blank(character, self._pixels, self._is_bold) for character in text]


@cache
def _blank(character: str, pixels: int, is_bold: bool) -> Glyph:
    width = advance(character, pixels, is_bold=is_bold)
    return Glyph(None, (0, -pixels, width, 0), (0, 0, 0, 0), width)


class RecordingSpeaker:
    """Notes each sound that a player would have heard."""

    def __init__(self) -> None:
        self.heard: list[str] = []

    def load(self) -> None:
        pass

    def play(self, name: str, volume: float) -> None:
        if volume:
            self.heard.append(name)


class RecordingPicker:
    """Stands in for a browser's picker and downloads."""

    #: To be called with the file that the player picks or drops.
    give: Callable[[Path], object]

    def __init__(self) -> None:
        self.times_opened = 0
        self.saved: dict[str, bytes] = {}

    def attach(self, on_file: Callable[[Path], object]) -> None:
        self.give = on_file

    def pick(self) -> None:
        self.times_opened += 1

    def save(self, name: str, data: bytes) -> None:
        self.saved[name] = data


class SteppedBackground:
    """Keeps work until it is told to do it, on the caller's thread."""

    def __init__(self) -> None:
        #: While this is set `step` does nothing, as if the work were slow.
        self.is_held = False
        self.is_working = False
        self._waiting: deque[Callable[[], None]] = deque()

    def start(self, work: Callable[[], None]) -> None:
        self._waiting.append(work)

    def step(self) -> bool:
        """Do the oldest piece of work. Returns whether there was one."""
        if self.is_held or not self._waiting:
            return False
        self.is_working = True
        self._waiting.popleft()()
        self.is_working = False
        return True

    def finish(self) -> None:
        self.is_held = False
        while self.step():
            pass


class Screenless:
    """The `Platform` for tests. What a window would show or do is kept in attributes."""

    listener: Listener
    density = 1.0
    has_touch = False
    address = ""

    def __init__(self, geometry: str = "", smallest: tuple[int, int] = (1, 1)) -> None:
        self.speaker = RecordingSpeaker()
        self.background = SteppedBackground()
        self.picker = None if OFFERS.folders else RecordingPicker()
        self.time = _FIRST_MOMENT
        self.frame: Frame | None = None
        self.copied = ""
        self.title = "xtmines"
        self.pointer: Picture | None = None
        self.is_full_screen = False
        self.is_open = True
        #: Set by `wake`, for whoever turns the game to clear.
        self.woken = threading.Event()
        try:
            width, height = map(int, geometry.split()[:2])
        except ValueError:
            width, height = _USUAL_SIZE
        self._windowed_size = (max(width, smallest[0]), max(height, smallest[1]))

    @property
    def size(self) -> tuple[int, int]:
        return _SCREEN_SIZE if self.is_full_screen else self._windowed_size

    def resize(self, width: int, height: int) -> None:
        self._windowed_size = (width, height)
        self.listener.on_exposed()

    def now(self) -> float:
        return self.time

    def font(self, pixels: int, *, is_bold: bool) -> BlankFont:
        return BlankFont(pixels, is_bold=is_bold)

    def show(self, frame: Frame) -> None:
        self.frame = frame

    def clipboard(self) -> str:
        return self.copied

    def copy(self, text: str) -> None:
        self.copied = text

    def show_icon(self) -> None:
        pass

    def set_title(self, title: str) -> None:
        self.title = title

    def set_pointer(self, picture: Picture | None) -> None:
        self.pointer = picture

    def set_full_screen(self, is_on: bool) -> None:
        self.is_full_screen = is_on
        self.listener.on_exposed()

    def geometry(self) -> str:
        return "{} {} 0 0".format(*self._windowed_size)

    def attach(self, listener: Listener) -> None:
        self.listener = listener

    def run(self, turn: Callable[[], float | None], is_over: Callable[[], bool]) -> None:
        """Skips every wait, and returns once only input could change anything."""
        while not is_over():
            self.woken.clear()
            wait = turn()
            if self.background.step() or self.woken.is_set():
                continue
            if wait is None:
                return
            self.time += wait

    def wake(self) -> None:
        self.woken.set()

    def hide(self) -> None:
        pass

    def close(self) -> None:
        self.is_open = False
