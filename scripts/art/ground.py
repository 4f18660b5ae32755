"""The terrains. Unknown ground is light and raised; walked ground is dark and flat."""

from dataclasses import dataclass

from art.drawing import drawings
from art.looks import Look
from art.palette import BLACK, WHITE, mix
from art.picture import SQUARE, Ink, Picture, Sprites, block, plot
from xtmines.core.dice import Dice

UNKNOWN_VARIANTS = 4
WALKED_VARIANTS = 2
LAST = SQUARE - 1
DECAL_MARGIN = 3
# How far the grid and the decals stand out from natural ground, as a share of its light and shade.
GRID_STRENGTH = 0.6
DECAL_STRENGTH = 0.68
JOINT_STRENGTH = 0.22


@dataclass(frozen=True)
class Terrain:
    base: str
    light: str
    shade: str
    walked: str
    accent: str = WHITE
    # One for each variant but the first, which is bare. Tiles have a bevel instead.
    decals: tuple[str, ...] = ()
    is_paved: bool = False


TERRAINS = {
    "grunt": Terrain(
        "#7dbb5c", "#a4d877", "#53944c", "#1f2f24", "#f3eea0", ("tuft", "blade", "flower")
    ),
    "corporal": Terrain(
        "#5ea583", "#86c79c", "#3d7f6c", "#172d2e", "#d3c069", ("fern", "blade", "leaf")
    ),
    "lieutenant": Terrain(
        "#ad8a62", "#c9a97c", "#836248", "#30241f", "#8fa3a6", ("pebble", "ripple", "puddle")
    ),
    "captain": Terrain(
        "#e3c47f", "#f8e3a6", "#bf975a", "#362919", decals=("dune", "ripple", "pebble")
    ),
    "general": Terrain(
        "#d3946a", "#edb688", "#a86950", "#38211f", decals=("strata", "crack", "pebble")
    ),
    "president": Terrain(
        "#dbe7f2", "#ffffff", "#a5badb", "#1f2a40", "#ffffff", ("drift", "ripple", "flake")
    ),
    "king": Terrain("#8fc8de", "#c6eef7", "#619cc4", "#152b3d", decals=("gleam", "crack", "flake")),
    "emperor": Terrain(
        "#968d98", "#b4acb2", "#6b6272", "#2a2027", "#ff8a3c", ("pebble", "crack", "ember")
    ),
    "angel": Terrain(
        "#e9dcf4", "#fffaff", "#bfa9e0", "#292450", "#ffd970", ("curl", "drift", "flake")
    ),
    "street": Terrain(
        "#c4bcb0",
        "#e2dbcf",
        "#988e88",
        "#2a272e",
        decals=("cobbles", "setts", "drain"),
        is_paved=True,
    ),
    "beach": Terrain(
        "#eadaa8", "#fcf2cc", "#c4ab78", "#33291f", "#dba878", ("ripple", "pebble", "starfish")
    ),
    "landmine": Terrain(
        "#b1b574", "#d0d294", "#858c55", "#292b1e", decals=("tuft", "blade", "pebble")
    ),
    "sweep": Terrain("#b4bacb", "#eef1f8", "#737a96", "#272a38"),
    "countdown": Terrain("#7fa5dc", "#e4eeff", "#3c589c", "#17264a"),
    "duel": Terrain("#84bdb6", "#c4ebe0", "#4b8087", "#1a2c32"),
}


def sprites(look: Look) -> Sprites:
    made: Sprites = {}
    for name, terrain in TERRAINS.items():
        dice = Dice(0, f"ground/{name}")
        for variant in range(UNKNOWN_VARIANTS):
            made[f"ground/{name}/unknown-{variant}"] = _unknown(terrain, variant, look, dice)
        for variant in range(WALKED_VARIANTS):
            made[f"ground/{name}/walked-{variant}"] = _walked(terrain, variant, look, dice)
    return made


def bare_colour(name: str, look: Look) -> str:
    """The colour of a terrain's unknown ground, away from its grid and decals."""
    base = TERRAINS[name].base
    return {Look.DEFAULT: base, Look.CONTRAST: mix(base, WHITE, 0.6), Look.MONO: WHITE}[look]


def _unknown(terrain: Terrain, variant: int, look: Look, dice: Dice) -> Picture:
    if look is Look.CONTRAST:
        return _raised(mix(terrain.base, WHITE, 0.6), WHITE, mix(terrain.shade, BLACK, 0.45), 1)
    if look is Look.MONO:
        return _paper(terrain, variant, dice)
    if not terrain.decals:
        return _raised(terrain.base, terrain.light, terrain.shade, 2)
    light, shade = (mix(terrain.base, ink, GRID_STRENGTH) for ink in (terrain.light, terrain.shade))
    square = _raised(terrain.base, light, shade, 1)
    if terrain.is_paved:
        square = square.add(_paving(mix(terrain.base, terrain.shade, JOINT_STRENGTH)), 1, 1)
    if not variant:
        return square
    decal = drawings("ground")[terrain.decals[variant - 1]]
    inks = {"1": terrain.light, "2": terrain.shade, "3": terrain.accent}
    muted = {place: mix(terrain.base, ink, DECAL_STRENGTH) for place, ink in inks.items()}
    return _strewn(square, decal.swapped(muted), dice)


def _paving(joint: Ink) -> Picture:
    """Courses of stones, much fainter than the grid."""
    course = 5

    def ink_at(x: int, y: int) -> Ink | None:
        row, height = divmod(y, course)
        return joint if height == course - 1 or (x + row % 2 * 3) % 7 == course - 1 else None

    return plot(SQUARE - 2, SQUARE - 2, ink_at)


def _paper(terrain: Terrain, variant: int, dice: Dice) -> Picture:
    """1992: white, with a dotted grid and a rare speck, or for tiles a hard shadow."""
    if not terrain.decals:
        return _raised(WHITE, WHITE, BLACK, 1)
    square = plot(SQUARE, SQUARE, lambda x, y: BLACK if LAST in (x, y) and x & y & 1 else WHITE)
    if variant != 1:
        return square
    return _strewn(square, drawings("ground")["speck"].silhouette(BLACK), dice)


def _walked(terrain: Terrain, variant: int, look: Look, dice: Dice) -> Picture:
    if look is Look.MONO:
        return block(SQUARE, SQUARE, BLACK)
    if look is Look.CONTRAST:
        return _flat(BLACK, "#303030")
    square = _flat(terrain.walked, mix(terrain.walked, BLACK, 0.42))
    if not (variant and terrain.decals):
        return square
    speck = drawings("ground")["speck"].silhouette(mix(terrain.walked, BLACK, 0.2))
    return _strewn(_strewn(square, speck, dice), speck, dice)


def _flat(base: Ink, grid: Ink) -> Picture:
    return plot(SQUARE, SQUARE, lambda x, y: grid if LAST in (x, y) else base)


def _raised(base: Ink, light: Ink, shade: Ink, bevel: int) -> Picture:
    def ink_at(x: int, y: int) -> Ink:
        lit, shaded = min(x, y), LAST - max(x, y)
        if min(lit, shaded) >= bevel or lit == shaded:
            return base
        return light if lit < shaded else shade

    return plot(SQUARE, SQUARE, ink_at)


def _strewn(square: Picture, decal: Picture, dice: Dice) -> Picture:
    room = SQUARE - 2 * DECAL_MARGIN + 1
    left, top = dice.below(room - decal.width), dice.below(room - decal.height)
    return square.add(decal, DECAL_MARGIN + left, DECAL_MARGIN + top)
