"""A field of the tour with its par and clock. It stands apart so that games load no file reader."""

from typing import NamedTuple

from xtmines.core.layout import Layout

#: For both the par and the seconds.
LARGEST_FIGURE = 99_999


class TourMap(NamedTuple):
    """What a map file says. A figure that it leaves out is None."""

    layout: Layout
    par: int | None = None
    seconds: int | None = None
