"""The terms of a duel: its field, its clock, and whether there are turns."""

from dataclasses import dataclass, replace

from xtmines.core.digging.sizes import Size, check_range
from xtmines.core.errors import Problem
from xtmines.core.grid import Grid
from xtmines.core.text import dimensions, quoted

SMALLEST = Grid(9, 9)
LARGEST = Grid(64, 40)
LOWEST_PERCENT = 10
HIGHEST_PERCENT = 25
USUAL_SECONDS = 25
FEWEST_SECONDS = 5
MOST_SECONDS = 120


@dataclass(frozen=True)
class Terms:
    """What the host chooses. Raises a `Problem` that names the allowed range."""

    width: int = 32
    height: int = 20
    percent: int = 17
    parallel: bool = False
    #: Of a per cent, on top of `percent`.
    tenths: int = 0
    seconds: int = USUAL_SECONDS

    def __post_init__(self) -> None:
        check_range("the width", self.width, SMALLEST.width, LARGEST.width)
        check_range("the height", self.height, SMALLEST.height, LARGEST.height)
        check_range("the tenths of a per cent", self.tenths, 0, 9)
        if not 10 * LOWEST_PERCENT <= self.permille <= 10 * HIGHEST_PERCENT:
            span = f"from {LOWEST_PERCENT} to {HIGHEST_PERCENT}"
            raise Problem(f"the per cent of mines must be {span}, not {self.density}")
        check_range("the seconds a turn", self.seconds, FEWEST_SECONDS, MOST_SECONDS)

    @property
    def permille(self) -> int:
        return 10 * self.percent + self.tenths

    @property
    def density(self) -> str:
        """In per cent: 17, or 17.5."""
        return f"{self.percent}.{self.tenths}".removesuffix(".0")

    @property
    def size(self) -> Size:
        return Size(self.width, self.height, self.width * self.height * self.permille // 1000)

    def with_permille(self, permille: int) -> "Terms":
        return replace(self, percent=permille // 10, tenths=permille % 10)


DEFAULT_TERMS = Terms()


def parse_terms(
    size: str | None = None,
    percent: int | None = None,
    *,
    parallel: bool = False,
    tenths: int = 0,
    seconds: int | None = None,
) -> Terms:
    """From the command line's `WxH`, density and seconds. None is the default."""
    percent = DEFAULT_TERMS.percent if percent is None else percent
    seconds = USUAL_SECONDS if seconds is None else seconds
    if size is None:
        return Terms(percent=percent, parallel=parallel, tenths=tenths, seconds=seconds)
    match dimensions(size):
        case [width, height]:
            return Terms(width, height, percent, parallel, tenths, seconds)
    span = f"from {SMALLEST} to {LARGEST}"
    raise Problem(f"the size must be WIDTHxHEIGHT, {span}, not {quoted(size)}")
