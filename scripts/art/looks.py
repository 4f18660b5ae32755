"""The three looks, and how each turns an ink into a colour."""

from enum import Enum
from functools import cache

from art.palette import BLACK, FULL, PALETTE, WHITE, Colour, brightness, parse_colour
from art.picture import Ink, Picture, Point


class Look(Enum):
    DEFAULT = "default"
    CONTRAST = "contrast"
    MONO = "1992"


CLEAR: Colour = (0, 0, 0, 0)

# The letters that are black in 1992. A sprite that reads better with more asks for `blackened`.
DARK_INKS = "kKdRGAEBVNO"
STIPPLE = "#797979"
CONTRAST_STRETCH = 1.3
BAYER = ((0, 8, 2, 10), (12, 4, 14, 6), (3, 11, 1, 9), (15, 7, 13, 5))
# Below and above these a colour is solid in 1992, so that only middle tones are stippled.
SOLID_BLACK, SOLID_WHITE = 0.2, 0.75


def colour_of(ink: Ink, look: Look, point: Point) -> Colour:
    if look is Look.MONO:
        return _black_or_white(ink, point)
    return _in_colour(ink, look)


def blackened(picture: Picture, inks: str, look: Look) -> Picture:
    """The picture, with these inks black too if the look is 1992."""
    return picture.swapped(dict.fromkeys(inks, "k")) if look is Look.MONO else picture


def stippled(picture: Picture, inks: str, look: Look) -> Picture:
    """The picture, with these inks a grey stipple if the look is 1992."""
    return picture.swapped(dict.fromkeys(inks, STIPPLE)) if look is Look.MONO else picture


def solid(picture: Picture, look: Look) -> Picture:
    """The picture outlined on a square; in 1992, as a plain black shape with a white edge."""
    if look is Look.MONO:
        return picture.silhouette("k").centred().outlined("w")
    return picture.centred().outlined()


def threshold(x: int, y: int) -> float:
    """The ordered dither's level at a point, between 0 and 1."""
    side = len(BAYER)
    return (BAYER[y % side][x % side] + 0.5) / side**2


@cache
def _in_colour(ink: Ink, look: Look) -> Colour:
    colour = parse_colour(PALETTE.get(ink, ink))
    if look is Look.CONTRAST and ink in PALETTE:
        red, green, blue = (_stretched(channel) for channel in colour[:3])
        return red, green, blue, FULL
    return colour


def _stretched(channel: int) -> int:
    middle = FULL / 2
    return max(0, min(FULL, round(middle + (channel - middle) * CONTRAST_STRETCH)))


def _black_or_white(ink: Ink, point: Point) -> Colour:
    if ink in PALETTE:
        return parse_colour(BLACK if ink in DARK_INKS else WHITE)
    colour = parse_colour(ink)
    if colour[3] / FULL < threshold(*point):
        return CLEAR
    tone = (brightness(colour) - SOLID_BLACK) / (SOLID_WHITE - SOLID_BLACK)
    return parse_colour(WHITE if tone > threshold(*point) else BLACK)
