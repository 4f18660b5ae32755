"""Pictures made of inks, which a look turns into colours only at the very end."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field

Point = tuple[int, int]
# A letter of the palette, or "#rrggbb" with an optional alpha.
Ink = str

SQUARE = 16
OUTLINE = "k"
SIDES = ((0, -1), (-1, 0), (1, 0), (0, 1))


@dataclass(frozen=True)
class Picture:
    """A rectangle with y counted from the top. A point that has no ink is transparent."""

    width: int
    height: int
    inks: Mapping[Point, Ink] = field(default_factory=dict)

    def points(self) -> Iterator[Point]:
        return ((x, y) for y in range(self.height) for x in range(self.width))

    def holds(self, x: int, y: int) -> bool:
        return 0 <= x < self.width and 0 <= y < self.height

    def add(self, other: "Picture", left: int = 0, top: int = 0) -> "Picture":
        """This picture with another laid over it, and clipped to it."""
        moved = {(x + left, y + top): ink for (x, y), ink in other.inks.items()}
        kept = {point: ink for point, ink in moved.items() if self.holds(*point)}
        return Picture(self.width, self.height, {**self.inks, **kept})

    def centred(self, width: int = SQUARE, height: int = SQUARE) -> "Picture":
        left, top = (width - self.width) // 2, (height - self.height) // 2
        return Picture(width, height).add(self, left, top)

    def outlined(self, ink: Ink = OUTLINE) -> "Picture":
        """With a line round everything drawn, as far as there is room for it."""
        line = {(x + dx, y + dy): ink for x, y in self.inks for dx, dy in SIDES}
        return Picture(self.width, self.height).add(Picture(0, 0, line)).add(self)

    def framed(self, ink: Ink = OUTLINE) -> "Picture":
        """Outlined, and a pixel larger on every side to make the room."""
        return self.centred(self.width + 2, self.height + 2).outlined(ink)

    def swapped(self, swaps: Mapping[Ink, Ink]) -> "Picture":
        inks = {point: swaps.get(ink, ink) for point, ink in self.inks.items()}
        return Picture(self.width, self.height, inks)

    def silhouette(self, ink: Ink) -> "Picture":
        return Picture(self.width, self.height, dict.fromkeys(self.inks, ink))

    def mirrored(self) -> "Picture":
        inks = {(self.width - 1 - x, y): ink for (x, y), ink in self.inks.items()}
        return Picture(self.width, self.height, inks)

    def flipped(self) -> "Picture":
        return self.turned().turned().mirrored()

    def turned(self) -> "Picture":
        """A quarter turn clockwise."""
        inks = {(self.height - 1 - y, x): ink for (x, y), ink in self.inks.items()}
        return Picture(self.height, self.width, inks)

    def enlarged(self, times: int) -> "Picture":
        return plot(
            self.width * times,
            self.height * times,
            lambda x, y: self.inks.get((x // times, y // times)),
        )


Sprites = dict[str, Picture]


def plot(width: int, height: int, ink_at: Callable[[int, int], Ink | None]) -> Picture:
    """The picture whose every point has the ink that a function gives it."""
    inks = {point: ink_at(*point) for point in Picture(width, height).points()}
    return Picture(width, height, {point: ink for point, ink in inks.items() if ink})


def block(width: int, height: int, ink: Ink) -> Picture:
    return plot(width, height, lambda x, y: ink)
