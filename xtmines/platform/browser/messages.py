"""What the page tells Python, as JSON. Places and sizes are in the device's pixels."""

from typing import Literal

import msgspec

from xtmines.platform.input import Mouse
from xtmines.platform.interface import PixelPoint


class _Message(msgspec.Struct, tag=str.lower, kw_only=True):
    #: When it happened, which may be long before it is read.
    at: float


class Resized(_Message):
    size: tuple[int, int]
    density: float


class Greeting(Resized):
    """The first message."""

    address: str
    fragment: str
    has_touch: bool


class KeyDown(_Message):
    name: str
    #: What it types, if anything.
    text: str
    shift: bool
    ctrl: bool


class KeysUp(_Message):
    still_down: set[str]


class Edited(_Message):
    """The real input over a text box lost some letters from its end, and gained others."""

    box: str
    erased: int
    text: str
    #: Counts the edits, so that the page can tell which of them a frame shows.
    number: int


class Pasted(_Message):
    text: str


class Moved(_Message):
    position: PixelPoint | None


class Pressed(_Message):
    position: PixelPoint
    button: Mouse
    shift: bool
    ctrl: bool


class Released(_Message):
    position: PixelPoint
    button: Mouse


class Scrolled(_Message):
    across: float
    down: float


class Touched(_Message):
    finger: int
    phase: Literal["DOWN", "MOVE", "UP", "CANCEL"]
    position: PixelPoint


class Away(_Message):
    """The page lost the focus, or was hidden."""


class Returned(_Message):
    """The page is in view again, with its canvas hidden until it hears `shown`."""


class Restored(_Message):
    """WebGL is back, without its textures."""


class Linked(_Message):
    """The address has a new part after its `#`."""

    fragment: str


class Windowed(_Message):
    """The browser ended full screen, or refused it."""


class Outdated(_Message):
    """A new build waits to take over."""


Input = KeyDown | KeysUp | Edited | Pasted | Moved | Pressed | Released | Scrolled | Touched
Message = Input | Resized | Away | Returned | Restored | Linked | Windowed | Outdated

read_greeting = msgspec.json.Decoder(Greeting).decode
read_messages = msgspec.json.Decoder(list[Message]).decode
