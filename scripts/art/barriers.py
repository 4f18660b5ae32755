"""What a barrier is made of in each battle: its surface, its rim and the patches inside it.

A barrier is a middle tone with no grid, so it is taken for neither unknown nor walked ground.
Painters use five tones and a few more placeholders, which each look then fills in.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache

from art import textures
from art.edges import Painter, Spot, patch, rim
from art.ground import bare_colour
from art.looks import Look, threshold
from art.palette import BLACK, WHITE, mix
from art.picture import Ink, Picture, Sprites
from xtmines.modes.campaign.screens.scenery.places import PLACES

# The open ground that a rim leaves showing, its shadow, and the line at the barrier's foot.
BANK, SHADOW, LINE = "=", "-", "|"
# Greys that 1992's dither turns into even patterns: a quarter, half and three quarters white.
DARK, GREY, PALE = "#565656", "#797979", "#9c9c9c"


@dataclass(frozen=True)
class Material:
    """The colours and pictures of one battle's barriers."""

    #: For the five tones, and then for 5, 6 and so on, which patches use.
    colours: str
    #: The same in 1992: black, dark, grey, pale or white, by initial.
    mono: str
    surface: Picture
    rim: Picture
    patches: Mapping[str, Picture] = field(default_factory=dict)


def sprites(look: Look) -> Sprites:
    made: Sprites = {}
    materials = _materials()
    for place in PLACES.values():
        material = materials[place.name]
        inks = _inks(material, bare_colour(place.ground, look), look)
        pictures = {"surface": material.surface, "rim": material.rim, **material.patches}
        made |= {f"{place.name}/{name}": art.swapped(inks) for name, art in pictures.items()}
    return {f"scenery/{name}": picture for name, picture in made.items()}


def _inks(material: Material, bank: str, look: Look) -> dict[Ink, Ink]:
    if look is Look.MONO:
        greys = {"b": BLACK, "d": DARK, "g": GREY, "p": PALE, "w": WHITE}
        inks = {str(index): greys[grey] for index, grey in enumerate(material.mono)}
        return inks | {BANK: WHITE, SHADOW: WHITE, LINE: BLACK}
    colours = [f"#{colour}" for colour in material.colours.split()]
    inks = {str(index): colour for index, colour in enumerate(colours)}
    line = BLACK if look is Look.CONTRAST else colours[0]
    return inks | {BANK: bank, SHADOW: mix(bank, colours[0], 0.3), LINE: line}


@cache
@cache
def _materials() -> dict[str, Material]:
    shore = rim(_shore, 7)
    cliff = rim(_cliff, 5)
    deep, deeper = patch(_depths("2", "5")), patch(_depths("5", "6"))
    return {
        "meadow": Material(
            "1b3a28 2a5a36 367040 468548 66a556 9c8440 b59a4c 6b4a35 7f5a3e",
            "bbgpwpwgw",
            textures.leaves(4, "1123"),
            rim(_hedge, 6),
            {"wheat": patch(_wheat, 0.2), "furrows": patch(_furrows, 0.2)},
        ),
        "river": Material(
            "23406f 2f5fa3 3d7cc0 5897d2 b4def0 346cb3 cdbd85 8f7d55",
            "bbgwwgww",
            textures.ripples(),
            shore,
            {"deep": deep},
        ),
        "forest": Material(
            "122a26 1d4234 28553c 346844 4f8a50 3d6b62 55866f",
            "bdddwgw",
            textures.leaves(8, "1123"),
            rim(_hedge, 7),
            {"swamp": patch(_pool)},
        ),
        "valley": Material(
            "46262a 7a4236 9e5c40 ad6b48 cf9460 ad6a46 ba7a50",
            "bbggwpp",
            textures.rock(),
            cliff,
            {"terrace": patch(_terrace("5")), "summit": patch(_terrace("6"))},
        ),
        "town": Material(
            "2e2a38 5f5560 456e46 4f7c4c a0959a 857a82",
            "bbggwp",
            textures.ripples(),
            rim(_wall, 1),
        ),
        "island": Material(
            "1d5a70 22859a 2fa3ad 55bfbd d2f3e8 2789a6 226f9c",
            "bbgpwgd",
            textures.ripples(),
            rim(_surf, 8),
            {"deep": deep, "deeper": deeper},
        ),
        "ice": Material(
            "2b3150 464f74 66739a 8f9fc0 eaf3fc 7d8db2 92a4c6",
            "bbgwwpp",
            textures.snowy_rock(),
            rim(_snowy_cliff, 5),
            {"terrace": patch(_terrace("5")), "summit": patch(_terrace("6"))},
        ),
        "lava": Material(
            "2b171c 742328 8e2c28 b8472a f59a3e 55292f 6b373b",
            "bdgpwdg",
            textures.molten(),
            rim(_lava_shore, 7),
            {"crust": patch(_crust)},
        ),
        "sky": Material(
            "8f7fc9 5688d8 64a0e8 ffffff c9b6ea 5a92e2 5083d8",
            "bdgwwgg",
            textures.air(),
            rim(_cloud_edge, 8),
            {"deep": deep, "deeper": deeper},
        ),
    }


def _hedge(spot: Spot) -> Ink | None:
    depth = spot.rough(0.8) - 1.9 + 1.7 * spot.scallop(16 / 3)
    if depth < 0:
        return SHADOW if spot.south + spot.east > 0.3 else BANK
    if depth < 1:
        return LINE
    if spot.south > 0.4 and depth < 2 + 2 * spot.south:
        return "1"
    return "4" if spot.south + spot.east < -0.5 and depth < 2.2 else None


def _shore(spot: Spot) -> Ink | None:
    """A strip of sand. The far bank shows its face, and shades the water under it."""
    depth = spot.rough(2) - 0.9
    face = max(0, -spot.south) * 1.6
    if depth < face:
        return "7" if depth > 0 else "6" if depth > -1.6 else BANK
    if depth < face + 1:
        return LINE
    if spot.south < -0.5:
        return "1" if depth < face + 2.6 else None
    return "4" if depth < face + 2 else "3" if depth < face + 3.6 else None


def _surf(spot: Spot) -> Ink | None:
    depth = spot.rough(2.2)
    if depth < 1:
        return BANK if depth < 0 else LINE
    if depth < 2 + spot.scallop(8):
        return "4"
    return "3" if depth < 5.5 else None


def _lava_shore(spot: Spot) -> Ink | None:
    depth = spot.rough(2.2, 4)
    face = 1.2 + max(0, -spot.south) * 1.6
    if depth < face:
        return BANK if depth < 0 else LINE
    return "4" if depth < face + 0.9 else "3" if depth < face + 3.2 else None


def _cliff(spot: Spot) -> Ink | None:
    depth = spot.rough(1.6, 4)
    if depth < 0:
        return SHADOW if spot.south + spot.east > 0.3 else BANK
    return LINE if depth < 1 else _rock_face(spot, depth - 1)


def _snowy_cliff(spot: Spot) -> Ink | None:
    """Snow lies along its brow, and hangs over the face in icicles."""
    ink = _cliff(spot)
    if ink == "1" and spot.south > 0.7 and spot.rough(1.6, 4) > 4.6 - spot.x * 7 % 16 % 5 * 0.5:
        return "4"
    brow = 3 + 4.4 * max(0, spot.south) + spot.scallop(8)
    return ink or ("3" if spot.rough(1.6, 4) < min(brow, 6.2) else None)


def _rock_face(spot: Spot, depth: float) -> Ink | None:
    """Tall where it looks south, with a lit brow above it."""
    height = 4.4 * max(0, spot.south) + 1.6 * max(0, spot.east) ** 2
    if depth < height:
        return "0" if (spot.x * 5 % 16 < 3 and depth < height - 1) and spot.south > 0.5 else "1"
    return "4" if depth < height + 1 else None


def _terrace(top: Ink) -> Painter:
    def painter(spot: Spot) -> Ink | None:
        depth = spot.depth - 2.5 * textures.noise(spot.x, spot.y, 4, 16)
        if depth < 1:
            return None if depth < 0 else "1"
        return _rock_face(spot, depth) or top

    return painter


def _wall(spot: Spot) -> Ink | None:
    """Half a square thick, so that two rims back to back are one wall."""
    if spot.depth < 1:
        return LINE
    course = spot.y // 4 if spot.south < 0.7 else spot.y // 3
    if spot.south > 0.7 and spot.depth < 7:
        return "0" if spot.y % 3 == 0 or (spot.x + 4 * course) % 8 == 0 else "1"
    if spot.depth < 2 or spot.south > 0.7:
        return "4"
    return "1" if spot.y % 4 == 0 or (spot.x + 4 * course) % 8 == 0 else "5"


def _cloud_edge(spot: Spot) -> Ink | None:
    """The clouds billow out over the sky, and show their undersides to the south of them."""
    depth = spot.depth + 0.8 - 4.4 * spot.scallop(32 / 3) ** 0.6
    underside = 2.2 * max(0, -spot.south)
    if depth < underside:
        if depth > 0:
            return "4"
        return "3" if spot.south + spot.east > 0.3 and depth > -1.6 else BANK
    return LINE if depth < underside + 1 else None


def _depths(shallow: Ink, deep: Ink) -> Painter:
    return lambda spot: deep if spot.depth > 9 * threshold(spot.x, spot.y) else shallow


def _wheat(spot: Spot) -> Ink:
    if spot.depth < 1 + max(0, -spot.south):
        return "0"
    return "6" if spot.y % 4 < 2 and (spot.x + spot.y // 4) % 2 else "5"


def _furrows(spot: Spot) -> Ink:
    if spot.depth < 1 + max(0, -spot.south):
        return "0"
    if spot.x % 4 == 1 and (spot.y + spot.x) % 4 < 2:
        return "3"
    return "8" if spot.x % 4 < 3 else "7"


def _pool(spot: Spot) -> Ink | None:
    depth = spot.depth - 2 * spot.scallop(8)
    if depth < 1 + 1.5 * max(0, -spot.south):
        return None if depth < 0 else "0"
    return "6" if depth < 2.2 else "5"


def _crust(spot: Spot) -> Ink | None:
    depth = spot.depth - 3 * textures.noise(spot.x, spot.y, 4, 16)
    if depth < 1:
        return None if depth < 0 else "3"
    if depth < 2 + 2 * max(0, spot.south):
        return "0" if spot.south > 0 else "6"
    return "5"
