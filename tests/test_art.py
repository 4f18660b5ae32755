"""The committed sheets and themes: readable, in the form the game loads, and freshly made."""

import io
import json
import tomllib
import zlib
from collections import Counter
from functools import cache
from itertools import combinations, product
from math import dist
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageColor

from xtmines.core.board import Board
from xtmines.core.grid import Grid
from xtmines.core.resources import DATA
from xtmines.modes.campaign.screens.scenery.places import PLACES
from xtmines.ui.field.looks import open_crater

SCRIPTS = Path(__file__).parent.parent / "scripts"
THEMES = ("default", "contrast", "1992")
RANKS = ("grunt", "corporal", "lieutenant", "captain", "general", "president", "king", "emperor")
TERRAINS = (*RANKS, "angel", "street", "beach", "landmine", "sweep", "countdown", "duel")
INDEX = json.loads((DATA / "sprites/index.json").read_text(encoding="utf-8"))
SCENERY = json.loads((DATA / "sprites/scenery/index.json").read_text(encoding="utf-8"))
BLACK, WHITE = (0, 0, 0), (255, 255, 255)
READABLE = 4.5
DISTINCT = 3

every_theme = pytest.mark.parametrize("theme", THEMES)


@cache
def sheet(theme):
    return Image.open(DATA / f"sprites/{theme}.png").copy()


def sprite(theme, name, margin=0):
    x, y, width, height = INDEX[name]
    return sheet(theme).crop((x - margin, y - margin, x + width + margin, y + height + margin))


def scenery(theme, name):
    x, y, width, height = SCENERY[f"scenery/{name}"]
    return sheet(f"scenery/{theme}").crop((x, y, x + width, y + height))


def named(*prefixes):
    names = [name for name in INDEX if name.startswith(prefixes)]
    assert names
    return names


def pixels(image):
    return image.get_flattened_data()


def colours(*images):
    return {pixel[:3] for image in images for pixel in pixels(image) if pixel[3]}


def theme_colours(theme):
    table = tomllib.loads((DATA / f"themes/{theme}.toml").read_text(encoding="utf-8"))
    return {role: ImageColor.getrgb(text) for role, text in table["colours"].items()}


@cache
def luminance(colour):
    """As WCAG 2 defines it."""
    shares = [channel / 255 for channel in colour[:3]]
    red, green, blue = (s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(one, other):
    dark, light = sorted((luminance(one), luminance(other)))
    return (light + 0.05) / (dark + 0.05)


def average(image):
    return image.resize((1, 1), Image.Resampling.BOX).getpixel((0, 0))


def shape(image):
    """What is left of a sprite with no colour: each pixel is clear, dark or light."""
    return [luminance(pixel) > 0.18 if pixel[3] else None for pixel in pixels(image)]


def walked_grounds(theme):
    return [sprite(theme, name) for name in named("ground/") if "/walked" in name]


def test_the_measure_of_contrast_gives_the_known_figures():
    assert contrast(BLACK, WHITE) == pytest.approx(21)
    assert contrast((0x76, 0x76, 0x76), WHITE) == pytest.approx(4.54, abs=0.01)


@every_theme
def test_every_digit_reads_on_every_pixel_of_walked_ground(theme):
    grounds = colours(*walked_grounds(theme))
    for name in named("digit"):
        pairs = product(colours(sprite(theme, name)), grounds)
        assert min(contrast(*pair) for pair in pairs) >= READABLE, name


@every_theme
@pytest.mark.parametrize("tile", ["tile/crater-walked", "tile/tombstone-walked"])
def test_digits_read_on_craters_and_tombstones(theme, tile):
    for name in named("digit"):
        for ink, under in zip(
            pixels(sprite(theme, name)), pixels(sprite(theme, tile)), strict=True
        ):
            if ink[3] and under[3]:
                assert contrast(ink, under) >= READABLE, name


@every_theme
def test_a_finished_number_is_thinner_and_no_brighter(theme):
    for count in range(9):
        bold, dim = (sprite(theme, f"{kind}/{count}") for kind in ("digit", "digit-dim"))
        assert shape(dim).count(True) <= shape(bold).count(True) * 2 / 3
        assert max(map(luminance, colours(dim))) <= min(map(luminance, colours(bold)))


@every_theme
def test_text_reads_on_panels_and_buttons(theme):
    inks = ("text", "text_dim", "accent", "good", "warning", "danger")
    pairs = [*product(inks, ("backdrop", "panel", "well")), ("on_accent", "accent")]
    pairs += [("text", "button"), ("text", "button_hover")]
    table = theme_colours(theme)
    assert table.keys() == theme_colours("default").keys()
    for ink, paper in pairs:
        assert contrast(table[ink], table[paper]) >= READABLE, (ink, paper)


@every_theme
@pytest.mark.parametrize("terrain", TERRAINS)
def test_unknown_ground_is_much_lighter_than_walked(theme, terrain):
    for unknown, walked in product(range(4), range(2)):
        light = average(sprite(theme, f"ground/{terrain}/unknown-{unknown}"))
        dark = average(sprite(theme, f"ground/{terrain}/walked-{walked}"))
        assert luminance(light) > luminance(dark)
        assert contrast(light, dark) >= READABLE


@every_theme
def test_tiles_show_on_unknown_ground_and_overlays_on_any(theme):
    for ground in named("ground/"):
        under = average(sprite(theme, ground))
        kinds = ("over/",) if "/walked" in ground else ("over/", "tile/")
        for name in named(*kinds):
            best = max(contrast(ink, under) for ink in colours(sprite(theme, name)))
            assert best >= DISTINCT or name.endswith("-walked"), (name, ground)


def every_ground(theme):
    """The average colour of all that a ring can lie on or reach over."""
    grounds = {name: sprite(theme, name) for name in named("ground/")}
    for name in (*(place.name for place in PLACES.values()), "fog"):
        grounds[name] = scenery(theme, f"{name}/surface")
    return {name: average(picture) for name, picture in grounds.items()}


@every_theme
@pytest.mark.parametrize("ring", ["over/hint", "over/warning"])
def test_much_of_a_ring_stands_out_from_every_ground(theme, ring):
    inks = [pixel for pixel in pixels(sprite(theme, ring)) if pixel[3]]
    for name, under in every_ground(theme).items():
        assert sum(contrast(ink, under) >= DISTINCT for ink in inks) >= len(inks) / 5, name


def test_in_1992_the_white_man_is_ringed_by_a_broad_black_band_with_a_white_rim():
    ring = sprite("1992", "over/man")
    for way in (ring, ring.rotate(90), ring.rotate(180), ring.rotate(270)):
        spoke = [way.convert("RGBA").getpixel((x, 7)) for x in range(8)]
        assert [ink[:3] for ink in spoke if ink[3]] == [WHITE, BLACK, BLACK, BLACK]


@pytest.mark.parametrize("theme", ["default", "contrast"])
@pytest.mark.parametrize("ring", ["over/hint", "over/warning"])
def test_a_ring_has_a_colour_far_from_that_of_every_ground(theme, ring):
    counts = Counter(pixel[:3] for pixel in pixels(sprite(theme, ring)) if pixel[3])
    hues = [ink for ink, count in counts.items() if max(ink) - min(ink) > 60 and count >= 30]
    for name, under in every_ground(theme).items():
        assert max(dist(ink, under[:3]) for ink in hues) >= 100, name


@every_theme
def test_a_tick_a_safe_mark_and_a_found_bomb_are_three_things(theme):
    shapes = [shape(sprite(theme, f"tile/{name}")) for name in ("tick", "safe-mark", "found-bomb")]
    for one, other in combinations(shapes, 2):
        inked = [(a, b) for a, b in zip(one, other, strict=True) if (a, b) != (None, None)]
        assert sum(a != b for a, b in inked) > len(inked) / 2


@every_theme
@pytest.mark.parametrize("place", PLACES.values(), ids=lambda place: place.name)
def test_a_barrier_lies_well_between_unknown_and_walked_ground(theme, place):
    barrier = average(scenery(theme, f"{place.name}/surface"))
    unknown, walked = (
        average(sprite(theme, f"ground/{place.ground}/{kind}-0")) for kind in ("unknown", "walked")
    )
    assert luminance(walked) < luminance(barrier) < luminance(unknown)
    assert min(contrast(barrier, walked), contrast(barrier, unknown)) >= 1.4


@every_theme
def test_fog_is_light_and_marks_show_on_it(theme):
    fog = average(scenery(theme, "fog/surface"))
    assert min(contrast(fog, average(walked)) for walked in walked_grounds(theme)) >= READABLE
    for name in ("tick", "safe-mark", "bomb-mark", "pencil-bomb", "pencil-safe"):
        inks = colours(sprite(theme, f"tile/{name}"))
        assert max(contrast(ink, fog) for ink in inks) >= DISTINCT, name


@every_theme
def test_every_count_of_a_tower_is_its_own_and_reads(theme):
    faces = [sprite(theme, f"tower/{count}").crop((2, 4, 14, 14)) for count in range(25)]
    assert len({face.tobytes() for face in faces}) == len(faces)
    for face in faces:
        assert contrast(*colours(face)) >= READABLE


@every_theme
def test_a_count_reads_in_a_crater_that_is_not_walked(theme):
    board = Board(Grid(2, 2), {}, {})
    for count in range(9):
        crater, digit = (pixels(sprite(theme, name)) for name in open_crater(board, (0, 0), count))
        for ink, under in zip(digit, crater, strict=True):
            assert not ink[3] or (under[3] and contrast(ink, under) >= READABLE), count


@every_theme
def test_numbers_and_marks_leave_the_margin_that_the_mans_badge_reaches_into(theme):
    for name in (*named("digit", "tile/pencil"), "tile/tick", "tile/safe-mark", "tile/bomb-mark"):
        left, top, _, _ = sprite(theme, name).getchannel("A").getbbox()
        assert min(left, top) >= 2, name


@every_theme
@pytest.mark.parametrize(
    ("kind", "least"),
    [
        ("tile/", 30),
        ("over/", 30),
        ("digit/", 6),
        ("digit-dim/", 3),
        ("insignia/", 30),
        ("medal/", 3),
    ],
)
def test_things_differ_in_shape_and_not_by_colour_alone(theme, kind, least):
    shapes = {name: shape(sprite(theme, name)) for name in named(kind)}
    for one, other in combinations(shapes, 2):
        differing = sum(a != b for a, b in zip(shapes[one], shapes[other], strict=True))
        assert differing >= least, (one, other)


@every_theme
def test_each_rank_has_its_own_uniform_in_every_pose(theme):
    poses = [name.rpartition("/")[2] for name in named("man/grunt/")]
    ranks = (*RANKS, "angel", "god")
    assert len(poses) == 14
    for pose in poses:
        assert len({sprite(theme, f"man/{rank}/{pose}").tobytes() for rank in ranks}) == len(ranks)


def laid(theme, *names):
    picture = sprite(theme, names[0])
    for name in names[1:]:
        picture.alpha_composite(sprite(theme, name))
    return picture


def greys_apart(one, other):
    """How many pixels plainly differ with no colour, at the smallest size of a square."""
    small = (each.convert("L").resize((14, 14), Image.Resampling.BOX) for each in (one, other))
    return sum(gap >= 32 for gap in pixels(ImageChops.difference(*small)))


@every_theme
@pytest.mark.parametrize("place", PLACES.values(), ids=lambda place: place.name)
def test_a_beam_a_fence_and_marsh_differ_with_no_colour_even_under_a_mark(theme, place):
    clues = ((), ("beam-across",), ("fence-n",), ("marsh",))
    for mark in ((), ("tile/tick",), ("tile/bomb-mark",), ("tile/safe-mark",)):
        for pair in combinations(clues, 2):
            squares = (laid(theme, f"ground/{place.ground}/unknown-0", *c, *mark) for c in pair)
            assert greys_apart(*squares) >= 20, (pair, mark)


@every_theme
@pytest.mark.parametrize("floor", ["marsh", "planks"])
def test_marsh_and_planks_are_much_lighter_until_walked(theme, floor):
    light, dark = (average(sprite(theme, name)) for name in (floor, f"{floor}-walked"))
    assert luminance(light) > luminance(dark)
    assert contrast(light, dark) >= READABLE


@every_theme
@pytest.mark.parametrize("floor", ["beam-across-walked", "beam-down-walked", "planks-walked"])
def test_digits_read_in_a_beam_and_on_planks(theme, floor):
    for place, name in product(PLACES.values(), named("digit")):
        below = laid(theme, f"ground/{place.ground}/walked-0", floor)
        for ink, under in zip(pixels(sprite(theme, name)), pixels(below), strict=True):
            assert not ink[3] or contrast(ink, under) >= READABLE, (place.name, name)


@every_theme
def test_a_count_in_marsh_reads_and_is_unlike_any_other(theme):
    for name in named("marsh-digit"):
        square = laid(theme, "marsh-walked", name)
        figure = colours(square.crop((6, 5, 10, 11)))
        assert contrast(min(figure, key=luminance), max(figure, key=luminance)) >= READABLE, name
        for other in named("digit"):
            assert greys_apart(square, laid(theme, "marsh-walked", other)) >= 12, (name, other)


@every_theme
@pytest.mark.parametrize(
    ("clue", "most"),
    [*((f"searchlight/{side}-", 8) for side in "nesw"), ("sign/", 16), ("tripod/", 24)],
)
def test_every_count_of_a_veterans_clue_is_its_own_and_reads(theme, clue, most):
    for one, other in combinations((sprite(theme, f"{clue}{n}") for n in range(most + 1)), 2):
        differing = [(a, b) for a, b in zip(pixels(one), pixels(other), strict=True) if a != b]
        assert len(differing) >= 3
        assert min(contrast(*pair) for pair in differing) >= READABLE


@every_theme
def test_each_piece_of_kit_has_a_shape_of_its_own_and_four_frames(theme):
    pieces = ("grenade", "mortar", "charge", "tripod", "flare", "planks")
    for one, other in combinations(pieces, 2):
        shapes = (shape(sprite(theme, f"icon/{piece}")) for piece in (one, other))
        assert sum(a != b for a, b in zip(*shapes, strict=True)) >= 90, (one, other)
    for piece, frame in product(pieces, range(4)):
        this, following = (sprite(theme, f"fx/{piece}-{at % 4}") for at in (frame, frame + 1))
        assert this != following, (piece, frame)


def test_1992_is_black_and_white_only():
    assert colours(sheet("1992")) == set(theme_colours("1992").values()) == {BLACK, WHITE}
    assert colours(sheet("scenery/1992")) == {BLACK, WHITE}
    for name in ("1992", "scenery/1992"):
        assert set(pixels(sheet(name).getchannel("A"))) == {0, 255}


@every_theme
def test_fonts_are_white_and_their_figures_line_up(theme):
    assert colours(*(sprite(theme, name) for name in named("font/", "tiny/"))) == {WHITE}
    assert {INDEX[name][3] for name in named("font/")} == {7}
    assert len({INDEX[f"font/{ord(figure)}"][2] for figure in "0123456789"}) == 1


@every_theme
def test_gutters_keep_neighbours_from_bleeding_in(theme):
    for name in INDEX:
        padded, alone = sprite(theme, name, margin=1), sprite(theme, name)
        if name.startswith(("ground/", "white", "led/", "scene/")):
            assert padded.getchannel("A").getextrema() == (255, 255), name
            assert colours(padded) == colours(alone), name
        else:
            assert shape(padded).count(None) - shape(alone).count(None) == (
                2 * (alone.width + alone.height) + 4
            ), name


@every_theme
@pytest.mark.parametrize("folder", ["", "scenery/"])
def test_sheets_are_small_and_unfiltered_so_that_they_load_fast(theme, folder):
    image = sheet(folder + theme)
    assert image.mode == "RGBA"
    assert max(image.size) <= 512
    packed = (DATA / f"sprites/{folder}{theme}.png").read_bytes().partition(b"IDAT")[2]
    rows = zlib.decompressobj().decompress(packed)
    assert rows[:: 1 + 4 * image.width] == bytes(image.height)


def test_the_committed_files_are_what_the_script_makes(monkeypatch):
    monkeypatch.syspath_prepend(SCRIPTS)
    from art.files import make_files

    for name, contents in make_files().items():
        if name.endswith(".png"):
            with Image.open(io.BytesIO(contents)) as made, Image.open(DATA / name) as kept:
                assert made.size == kept.size, name
                assert max(ImageChops.difference(made, kept).tobytes()) <= 1, name
        else:
            assert (DATA / name).read_text(encoding="utf-8") == contents.decode(), name
