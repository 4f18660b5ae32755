"""The counts on the field, the counters and the two fonts."""

from art.drawing import drawings
from art.looks import Look
from art.palette import BLACK, WHITE, mix
from art.picture import Ink, Picture, Sprites, block

COUNT_COLOURS = (
    "#9aa3ad",
    "#74c4ff",
    "#8be56e",
    "#ff8577",
    "#d6a2ff",
    "#ffc53f",
    "#55ead9",
    "#ffffff",
    "#ff9ed2",
)
# As dark as a digit can be and still have 4.5 to 1 on every walked ground.
QUIET_GREY = "#94989f"
DIM_GREYNESS = 0.8
CONTRAST_LIFT = 0.25

LIT_SEGMENTS = {
    "0": "abcdef",
    "1": "bc",
    "2": "abdeg",
    "3": "abcdg",
    "4": "bcfg",
    "5": "acdfg",
    "6": "acdefg",
    "7": "abc",
    "8": "abcdefg",
    "9": "abcdfg",
    "minus": "g",
    "blank": "",
}
# Lit, unlit, and the glass behind.
COUNTER_COLOURS = {
    Look.DEFAULT: ("#ff5f4d", "#33171f", "#140e16"),
    Look.CONTRAST: ("#ffff00", BLACK, BLACK),
    Look.MONO: (WHITE, BLACK, BLACK),
}
SPACE = Picture(3, 7)


def sprites(look: Look) -> Sprites:
    return {**_counts(look), **_counters(look), **_fonts()}


def count_inks(count: int, look: Look) -> tuple[Ink, Ink]:
    """At full strength, and once finished."""
    colour = COUNT_COLOURS[count]
    lift = {Look.DEFAULT: 0, Look.CONTRAST: CONTRAST_LIFT, Look.MONO: 1}[look]
    return mix(colour, WHITE, lift), mix(mix(colour, QUIET_GREY, DIM_GREYNESS), WHITE, lift)


def _counts(look: Look) -> Sprites:
    made: Sprites = {}
    for count in range(len(COUNT_COLOURS)):
        bold, dim = count_inks(count, look)
        made[f"digit/{count}"] = drawings("digits")[f"bold/{count}"].silhouette(bold).centred()
        made[f"digit-dim/{count}"] = drawings("digits")[f"dim/{count}"].silhouette(dim).centred()
    return made


def _counters(look: Look) -> Sprites:
    lit, unlit, glass = COUNTER_COLOURS[look]
    segments = drawings("digits")["segments"]
    dark = block(segments.width, segments.height, glass)
    return {
        f"led/{name}": dark.add(
            segments.swapped(dict.fromkeys(LIT_SEGMENTS["8"], unlit) | dict.fromkeys(shown, lit))
        )
        for name, shown in LIT_SEGMENTS.items()
    }


def _fonts() -> Sprites:
    letters = {
        f"{font}/{ord(letter)}": picture
        for font in ("font", "tiny")
        for letter, picture in drawings(font).items()
    }
    return {**letters, f"font/{ord(' ')}": SPACE}
