"""All that the game asks of a platform, and all that it hears from one."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Protocol

from xtmines.platform.frame import Frame, Glyph, Picture
from xtmines.platform.input import KeyPress, Mouse, Touch

#: In pixels, from the window's top left corner.
PixelPoint = tuple[float, float]


class Listener(Protocol):
    """Hears what the player does to the window."""

    def on_key(self, press: KeyPress) -> None:
        """Comes once however long the key is held, and before the text that it makes."""

    def on_keys_up(self, still_down: set[str]) -> None: ...

    def on_text(self, text: str) -> None: ...

    def on_motion(self, position: PixelPoint | None) -> None:
        """None when the pointer leaves the window."""

    def on_press(self, position: PixelPoint, button: Mouse, *, ctrl: bool, shift: bool) -> None: ...

    def on_release(self, position: PixelPoint, button: Mouse) -> None: ...

    def on_touch(self, finger: int, phase: Touch, position: PixelPoint, age: float = 0) -> None:
        """A raw touch, with no mouse event made of it. It happened `age` seconds ago."""

    def on_scroll(self, across: float, down: float) -> None: ...

    def on_away(self) -> None:
        """The window lost the focus or was minimised."""

    def on_exposed(self) -> None:
        """The window changed size or lost its picture, and needs a frame."""

    def on_quit_asked(self) -> None:
        """The close button, or the system's own key for quitting. Nothing closes by itself."""


class Font(Protocol):
    """Turns text into glyphs, at one size and weight."""

    def glyphs(self, text: str) -> Sequence[Glyph]: ...


class Speaker(Protocol):
    """Plays the files of `data/sounds` by name."""

    def load(self) -> None:
        """Slow, and safe on any thread. Until it is done, there is silence."""

    def play(self, name: str, volume: float) -> None:
        """`volume` runs from 0 to 1."""


class Background(Protocol):
    """Does slow work away from the window, one piece at a time and in order."""

    def start(self, work: Callable[[], None]) -> None: ...

    def finish(self) -> None:
        """Wait for all that was started."""


class Picker(Protocol):
    """Opens and saves files for a player who has no folders."""

    def attach(self, on_file: Callable[[Path], object]) -> None:
        """It is given a passing copy of each file that is picked or dropped, by its own name."""

    def pick(self) -> None: ...

    def save(self, name: str, data: bytes) -> None: ...


class Platform(Protocol):
    """One window, with the clock, speaker and clipboard that go with it."""

    @property
    def speaker(self) -> Speaker: ...

    @property
    def background(self) -> Background: ...

    @property
    def picker(self) -> Picker | None:
        """None where the player names files by their paths."""

    @property
    def size(self) -> tuple[int, int]:
        """In the device's pixels."""

    @property
    def density(self) -> float:
        """The device's pixels to a CSS pixel."""

    @property
    def has_touch(self) -> bool:
        """Whether the main pointer is a finger."""

    @property
    def address(self) -> str:
        """Of the site that the game runs on, with no fragment. "" on a desktop."""

    def now(self) -> float:
        """Seconds on a monotonic clock."""

    def font(self, pixels: int, *, is_bold: bool) -> Font: ...

    def show(self, frame: Frame) -> None: ...

    def clipboard(self) -> str:
        """Outside Ctrl+V a browser gives "", and the text then comes as a press of Ctrl+V."""

    def copy(self, text: str) -> None: ...

    def show_icon(self) -> None:
        """Give the window the game's icon. Decoding it is slow, so it follows the first frame."""

    def set_title(self, title: str) -> None: ...

    def set_pointer(self, picture: Picture | None) -> None:
        """A picture is held by its centre. None gives the usual arrow."""

    def set_full_screen(self, is_on: bool) -> None: ...

    def geometry(self) -> str:
        """The window's size and place, to open it with next time."""

    def attach(self, listener: Listener) -> None: ...

    def run(self, turn: Callable[[], float | None], is_over: Callable[[], bool]) -> None:
        """Call `turn` after input, after `wake`, and when the seconds that it gave have passed."""

    def wake(self) -> None:
        """Safe on any thread."""

    def hide(self) -> None:
        """Leave the screen and fall silent, while the last files are written."""

    def close(self) -> None: ...
