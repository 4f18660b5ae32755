"""Text in any script, drawn by Pango where the system has it.

pyglet draws one glyph a character from one font. That serves the game's own English, but a
player's name may need other fonts, joined letters or right-to-left order.
"""

import ctypes
from functools import cache
from typing import Any, NamedTuple

_CAIRO_FORMAT_ARGB32 = 0
_POINTER = ctypes.c_void_p


class Shaped(NamedTuple):
    width: int
    height: int
    baseline: int
    #: White RGBA, top row first.
    pixels: bytes


@cache
def _pango() -> Any:
    try:
        # Looking a name up in this library finds those of Pango, cairo and GObject too.
        return ctypes.CDLL("libpangocairo-1.0.so.0")
    except OSError:
        return None


def _call(name: str, *arguments: Any) -> Any:
    function = getattr(_pango(), name)
    function.restype = _POINTER
    return _POINTER(function(*arguments))


def shape(text: str, font: str) -> Shaped | None:
    """`font` is a Pango description. None if there is no Pango. The text is never markup."""
    if _pango() is None:
        return None
    context = _call("pango_font_map_create_context", _call("pango_cairo_font_map_get_default"))
    layout = _call("pango_layout_new", context)
    description = _call("pango_font_description_from_string", font.encode())
    _call("pango_layout_set_font_description", layout, description)
    _call("pango_layout_set_text", layout, text.encode(errors="replace"), -1)
    across, down = ctypes.c_int(), ctypes.c_int()
    _call("pango_layout_get_pixel_size", layout, ctypes.byref(across), ctypes.byref(down))
    width, height = max(1, across.value), max(1, down.value)
    baseline = _pango().pango_layout_get_baseline(layout) >> 10
    opacity = _draw(layout, width, height)
    _call("pango_font_description_free", description)
    _call("g_object_unref", layout)
    _call("g_object_unref", context)
    pixels = bytearray(b"\xff" * (4 * width * height))
    pixels[3::4] = opacity
    return Shaped(width, height, baseline, bytes(pixels))


def _draw(layout: Any, width: int, height: int) -> bytes:
    canvas = ctypes.create_string_buffer(4 * width * height)
    size = (width, height, 4 * width)
    surface = _call("cairo_image_surface_create_for_data", canvas, _CAIRO_FORMAT_ARGB32, *size)
    pen = _call("cairo_create", surface)
    _call("pango_cairo_show_layout", pen, layout)
    _call("cairo_destroy", pen)
    _call("cairo_surface_destroy", surface)
    return canvas.raw[3::4]
