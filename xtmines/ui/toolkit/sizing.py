"""Which layout a window gets, and how many pixels make one of its units."""

import math
from typing import NamedTuple

#: In CSS pixels, as are all sizes here.
SMALLEST_WINDOW = (360, 340)
#: The side of a control that a finger can hit.
TARGET = 44
#: A compact layout narrower than this has room for one column.
NARROW = 600
#: With a title bar and a panel it fits a screen of 1024 by 600.
_SMALLEST_REGULAR = (800, 525)
_REGULAR_LAYOUT = (800, 600)
#: From these sizes up, everything grows. Below them, only the field shrinks.
_ROOMY_WINDOW, _ROOMY_TABLET = (960, 720), (600, 600)
#: In steps, so that dragging the window's edge loads few fonts.
_STEP = 1 / 8


class Sizing(NamedTuple):
    """How a window is laid out."""

    #: Device pixels to a unit.
    scale: float
    is_compact: bool
    #: The window is too small for the size that the player wants.
    is_held_back: bool = False


def sizing_for(
    size: tuple[int, int], density: float = 1, zoom: float = 1, *, has_touch: bool = False
) -> Sizing:
    """`size` is in device pixels, and `zoom` is how much larger the player wants everything."""
    width, height = size[0] / density, size[1] / density

    def fitting(room: tuple[int, int]) -> float:
        return min(width / room[0], height / room[1])

    if has_touch or fitting(_SMALLEST_REGULAR) < 1:
        usual = max(1, fitting(_ROOMY_TABLET))
    else:
        usual = max(fitting(_ROOMY_WINDOW), min(1, fitting(_REGULAR_LAYOUT)))
        scale = _stepped(_stepped(usual) * zoom)
        if scale <= fitting(_REGULAR_LAYOUT):
            return Sizing(scale * density, is_compact=False)
    wanted = _stepped(max(1, _stepped(usual)) * zoom)
    # A phone's browser may leave less height than any window has, and text must stay legible.
    most = min(width / SMALLEST_WINDOW[0], max(1, height / SMALLEST_WINDOW[1]))
    scale = min(wanted, _stepped(most, _STEP / 4))
    return Sizing(scale * density, is_compact=True, is_held_back=zoom > 1 and scale < wanted)


def _stepped(scale: float, step: float = _STEP) -> float:
    return max(1, math.floor(scale / step)) * step
