"""A theme: its sheet of sprites and its colours."""

import json
import struct
import tomllib
import zlib
from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple

from xtmines.core.resources import DATA
from xtmines.platform.frame import Colour, Picture, Source

_PNG_SIGNATURE_SIZE = 8


class Colours(NamedTuple):
    """A theme's colours, by what they are used for."""

    backdrop: Colour
    panel: Colour
    well: Colour
    edge: Colour
    text: Colour
    text_dim: Colour
    accent: Colour
    on_accent: Colour
    button: Colour
    button_hover: Colour
    button_light: Colour
    button_shade: Colour
    good: Colour
    warning: Colour
    danger: Colour


class Sheet:
    """One picture full of sprites, and where each lies in it."""

    def __init__(self, path: Path) -> None:
        self.texture = _read_sheet(path)
        index = json.loads(path.with_name("index.json").read_bytes())
        self.sprites: dict[str, Source] = {
            sprite: (x, y, x + width, y + height) for sprite, (x, y, width, height) in index.items()
        }

    def size_of(self, sprite: str) -> tuple[int, int]:
        left, top, right, bottom = self.sprites[sprite]
        return int(right - left), int(bottom - top)


class Theme(Sheet):
    """The sprites and colours that everything is drawn in."""

    def __init__(self, name: str) -> None:
        super().__init__(DATA / "sprites" / f"{name}.png")
        self._name = name
        described = tomllib.loads((DATA / "themes" / f"{name}.toml").read_text(encoding="utf-8"))
        self.colours = Colours(*(_colour(described["colours"][key]) for key in Colours._fields))

    @cached_property
    def scenery(self) -> Sheet:
        """Barriers and fog. They have a sheet of their own, to keep start-up light."""
        return Sheet(DATA / "sprites" / "scenery" / f"{self._name}.png")

    def picture(self, sprite: str, zoom: int) -> Picture:
        """A sprite as a picture of its own, for a mouse pointer."""
        left, top, right, bottom = map(int, self.sprites[sprite])
        sheet = self.texture
        pixels = b"".join(
            sheet.pixels[(start := 4 * (y // zoom * sheet.width + x)) : start + 4] * zoom
            for y in range(top * zoom, bottom * zoom)
            for x in range(left, right)
        )
        return Picture((right - left) * zoom, (bottom - top) * zoom, pixels)


@cache
def load_theme(name: str) -> Theme:
    return Theme(name)


def faded(colour: Colour, opacity: float) -> Colour:
    return (*colour[:3], round(255 * max(0.0, min(1.0, opacity))))


def _colour(code: str) -> Colour:
    red, green, blue = bytes.fromhex(code.removeprefix("#"))
    return (red, green, blue, 255)


def _read_sheet(path: Path) -> Picture:
    """Our sheets are unfiltered RGBA, which this reads many times faster than pyglet's decoder."""
    data = path.read_bytes()
    chunks: dict[bytes, bytes] = {}
    offset = _PNG_SIGNATURE_SIZE
    while offset < len(data):
        length, kind = struct.unpack_from(">I4s", data, offset)
        chunks[kind] = chunks.get(kind, b"") + data[offset + 8 : offset + 8 + length]
        offset += length + 12
    width, height = struct.unpack_from(">II", chunks[b"IHDR"])
    rows, stride = zlib.decompress(chunks[b"IDAT"]), 4 * width + 1
    pixels = b"".join(rows[y * stride + 1 : (y + 1) * stride] for y in range(height))
    return Picture(width, height, pixels)
