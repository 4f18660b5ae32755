"""What the worker's JavaScript gives Python. `data/site/host.js` is the other side."""

from typing import Protocol


class Ink(Protocol):
    """Where some text would lie round the pen, in whole pixels."""

    left: int
    top: int
    right: int
    bottom: int
    advance: int


class Paper(Protocol):
    """A canvas to write glyphs on."""

    def write(self, text: str, font: str, x: int, y: int) -> None: ...


class Graphics(Protocol):
    """WebGL. Textures go by their numbers."""

    def upload(self, number: int, width: int, height: int, pixels: bytes) -> None: ...

    def photograph(self, number: int, paper: Paper) -> None:
        """Make a texture of what is on the paper."""

    def release(self, number: int) -> None: ...

    def draw(self, plan: bytes, vertices: bytes) -> None:
        """`plan` is 32-bit integers: size, backdrop, shake, then each run's texture and count."""


class Host(Protocol):
    """The worker, and through it the page."""

    graphics: Graphics

    def now(self) -> float:
        """Seconds, on the clock that stamps the page's messages."""

    def tell(self, message: str) -> None:
        """Send the page some JSON."""

    def measure(self, text: str, font: str) -> Ink: ...

    def paper(self, width: int, height: int) -> Paper: ...

    def download(self, name: str, path: str) -> bool:
        """Put one of the site's files at `path`, however long that takes. False if it fails."""

    def stop(self) -> None:
        """Call Python no more."""
