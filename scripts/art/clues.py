"""The veteran's ground: searchlights, plots, marsh, tripods and planks.

So that they differ with no colour, a beam is a smooth band, a fence a row of posts, and marsh is
tufted all over. On walked ground each keeps to the margins, and leaves the count its dark.
"""

from collections.abc import Iterator, Sequence

from art.drawing import drawings
from art.lettering import count_inks
from art.looks import Look, blackened
from art.palette import BLACK, WHITE
from art.picture import SIDES, SQUARE, Ink, Picture, Sprites, plot
from art.tour import MOST_IN_SIGHT, figures
from xtmines.ui.field.joins import COMPASS

LONGEST_BEAM = 8
LARGEST_PLOT = 16
MIDDLE = (SQUARE - 1) / 2
# In pixels: from the middle to a diamond's tips, and to a searchlight's count.
DIAMOND = 8
BEHIND_THE_LENS = 2
FAINT_DIAMOND = "#4d7072"

# For each row of a beam from its edge to its middle: on unknown ground, on walked, and on marsh.
BEAM = {
    "": ("#ffe97a50", "#8f5410e0", "#fff8d0e8", "#ffec90c0", "#ffe97a98", *["#ffe97a78"] * 3),
    "-walked": ("", "#ffe07a", "#ffd85a70", "", "", "", "", ""),
    "-edges": ("#8f5410e0", "#fff8d0", "#ffe97a70", *["#ffe97a20"] * 5),
}
# Between two squares of a beam, which would wash out the grid.
JOINT = "#b8741e90"
MONO_BEAM = {
    "": ("", BLACK, BLACK, "", "", "", "", ""),
    "-walked": ("", WHITE, "", "", "", "", "", ""),
    "-edges": (BLACK, BLACK, "", "", "", "", "", ""),
}
# In the order of the drawings' figures.
FLOORS = {
    "marsh": {
        Look.DEFAULT: ("#93a36a", "#7fbcc0", "#d4f2ee", "#2c4a24", "#45281a", "#566a44", "#5a7450"),
        Look.CONTRAST: ("#cfe0a4", "#7cc8d0", WHITE, "#123c10", "#301400", "#44502c", "#4c7c58"),
        Look.MONO: (WHITE, WHITE, BLACK, BLACK, BLACK, "#797979", WHITE),
    },
    "marsh-walked": {
        Look.DEFAULT: ("#182a28", "#234244", "", "#35502f", "", "#0e1a1a"),
        Look.CONTRAST: (BLACK, "#206068", "", "#508040", "", "#303030"),
        Look.MONO: (BLACK, BLACK, "", BLACK, "", BLACK),
    },
    "planks": {
        Look.DEFAULT: ("#dfb878", "#f6dca4", "#b98c54", "#4a3024", "#34344c"),
        Look.CONTRAST: ("#f5e0b8", WHITE, "#c8a060", "#201000", BLACK),
        Look.MONO: (WHITE, WHITE, BLACK, BLACK, BLACK),
    },
    "planks-walked": {
        Look.DEFAULT: ("#33261d", "#392a20", "#281d17", "#120d0a", "#a88c64"),
        Look.CONTRAST: ("#20180c", "#2c2010", BLACK, BLACK, "#c8a060"),
        Look.MONO: (BLACK, BLACK, BLACK, BLACK, WHITE),
    },
}


def sprites(look: Look) -> Sprites:
    return {**_searchlights(look), **_plots(look), **_floors(look), **_marsh(look), **_tripods()}


def _every_way(north: Picture) -> Iterator[tuple[str, Picture]]:
    for side in COMPASS:
        yield side, north
        north = north.turned()


def _count(count: int) -> Picture:
    return figures(count).silhouette("k").centred()


def _searchlights(look: Look) -> Sprites:
    east = drawings("clues")["searchlight"]
    # Each is lit from the top left.
    south = east.turned().mirrored()
    lamps = {"n": south.flipped(), "e": east, "s": south, "w": east.mirrored()}
    made = {
        f"searchlight/{side}-{count}": lamps[side].add(
            _count(count), -BEHIND_THE_LENS * across, -BEHIND_THE_LENS * down
        )
        for side, (across, down) in COMPASS.items()
        for count in range(LONGEST_BEAM + 1)
    }
    for state, inks in (MONO_BEAM if look is Look.MONO else BEAM).items():
        level = _beam(inks, JOINT if look is not Look.MONO and not state else "")
        made |= {f"beam-across{state}": level, f"beam-down{state}": level.turned()}
    return made


def _beam(inks: Sequence[Ink], joint: Ink) -> Picture:
    def ink_at(x: int, y: int) -> Ink:
        return joint if joint and x == SQUARE - 1 else inks[min(y, SQUARE - 1 - y)]

    return plot(SQUARE, SQUARE, ink_at)


def _plots(look: Look) -> Sprites:
    art = drawings("clues")
    sign = blackened(art["sign"], "n", look)
    fence = Picture(SQUARE, SQUARE).add(blackened(art["fence"], "n", look))
    made = {f"sign/{total}": sign.add(_count(total), 0, -1) for total in range(LARGEST_PLOT + 1)}
    return made | {f"fence-{side}": picture for side, picture in _every_way(fence)}


def _floors(look: Look) -> Sprites:
    art = {**drawings("clues"), "planks-walked": drawings("clues")["planks"]}
    return {
        name: art[name].swapped({str(at): ink for at, ink in enumerate(inks[look], 1)})
        for name, inks in FLOORS.items()
    }


def _marsh(look: Look) -> Sprites:
    """Counts in a diamond, whose tips point at the four squares that they are of."""
    made: Sprites = {}
    faint = WHITE if look is Look.MONO else FAINT_DIAMOND
    for count in range(len(SIDES) + 1):
        bold, dim = count_inks(count, look)
        thin = drawings("clues")[f"thin/{count}"].centred()
        filled, hollow = _diamond(0, DIAMOND, bold), _diamond(DIAMOND - 2, DIAMOND - 1, bold)
        made[f"marsh-digit/{count}"] = (
            filled.add(_count(count)) if count else hollow.add(thin.silhouette(bold))
        )
        made[f"marsh-digit-dim/{count}"] = hollow.silhouette(faint).add(thin.silhouette(dim))
    return made


def _diamond(hollow: int, reach: int, ink: Ink) -> Picture:
    def ink_at(x: int, y: int) -> Ink | None:
        return ink if hollow < abs(x - MIDDLE) + abs(y - MIDDLE) <= reach else None

    return plot(SQUARE, SQUARE, ink_at)


def _tripods() -> Sprites:
    tripod = drawings("clues")["tripod"].swapped({"1": "c", "2": "y", "3": "s"})
    tripod = Picture(SQUARE, SQUARE).add(tripod, 0, 1).outlined()
    return {
        f"tripod/{count}": tripod.add(_count(count), 0, -2) for count in range(MOST_IN_SIGHT + 1)
    }
