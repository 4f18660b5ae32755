"""The size of Sweep's squares. A fast hand learns it, so it is the same on every level."""

from collections.abc import Mapping
from functools import partial

from xtmines.core.text import whole_number
from xtmines.modes.sweep.rules import PRESETS
from xtmines.ui.field.camera import Camera
from xtmines.ui.preferences import Preferences

#: In pixels. None is automatic: a size at which the largest preset fits the window.
SQUARE_SIZES = (None, 12, 14, *range(16, 41, 2), 44, 48, 56, 64, 80)
_LARGEST_PRESET = PRESETS["expert"].grid


def chosen_size(memory: Mapping[str, str]) -> int | None:
    pixels = whole_number(memory.get("sweep_square", ""))
    return pixels if pixels in SQUARE_SIZES else None


def choose_size(preferences: Preferences, pixels: int | None) -> None:
    preferences.remember(sweep_square=str(pixels or "auto"))


def size_squares(camera: Camera, preferences: Preferences) -> None:
    """Zooming chooses the size, except on a larger field, where it is for looking around."""
    camera.size_squares(chosen_size(preferences.memory), _LARGEST_PRESET)
    is_large = any(a > b for a, b in zip(camera.grid, _LARGEST_PRESET, strict=True))
    camera.on_zoom = None if is_large else partial(_step, camera, preferences)


def _step(camera: Camera, preferences: Preferences, way: int) -> None:
    now = chosen_size(preferences.memory) or camera.pixels
    beyond = [size for size in SQUARE_SIZES[::way] if size and (size - now) * way > 0]
    if beyond:
        choose_size(preferences, beyond[0])
