"""Gathers every sprite, and makes the files that the game loads."""

import json

from art import (
    barriers,
    bridges,
    clues,
    effects,
    fog,
    ground,
    heaven,
    icons,
    kit,
    launcher,
    lettering,
    logo,
    man,
    overlays,
    scenery,
    tiles,
    title,
    tour,
)
from art.looks import Look
from art.picture import Sprites, block
from art.png import png_file
from art.sheet import GUTTER, WIDTH, Index, pack, paint, paint_sheet
from art.themes import theme_file

#: The web page has a sheet of its own, of the sprites whose names begin so.
_ON_THE_PAGE = (
    *("digit", "face/", "font/", "fx/blast", "ground/duel/", "logo", "over/"),
    *("icon/bomb", "icon/clock", "icon/duel", "icon/eye", "icon/mute", "icon/sound"),
    *("tile/bomb", "tile/exploded", "tile/flag", "tile/tick", "tiny/"),
)


def all_sprites(look: Look) -> Sprites:
    made = {"white": block(4, 4, "#")}
    common = (ground, lettering, tiles, overlays, man, icons, effects, logo)
    for maker in (*common, tour, bridges, clues, kit):
        made |= maker.sprites(look)
    return made | {"scene/title": title.scene(look, made), "scene/heaven": heaven.scene(look)}


def make_files() -> dict[str, bytes]:
    """The contents of each file, by its path inside data/."""
    casts = {look: all_sprites(look) for look in Look}
    sceneries = {
        look: barriers.sprites(look) | scenery.sprites(look) | fog.sprites(look) for look in Look
    }
    files = _sheets("sprites", casts) | _sheets("sprites/scenery", sceneries)
    page = {
        name: each for name, each in casts[Look.DEFAULT].items() if name.startswith(_ON_THE_PAGE)
    }
    files |= _sheets("sprites/page", {Look.DEFAULT: page})
    for look in Look:
        files[f"themes/{look.value}.toml"] = theme_file(look).encode()
    for size in launcher.SIDES:
        pixels = paint(launcher.icon(size, casts[Look.DEFAULT]), Look.DEFAULT)
        files[f"desktop/icons/{size}.png"] = png_file(size, size, pixels)
    for size in launcher.HOME_SCREEN_SIZES:
        picture = launcher.icon(launcher.ROOMY, casts[Look.DEFAULT]).enlarged(
            size // launcher.ROOMY
        )
        files[f"site/front/icon-{size}.png"] = png_file(size, size, paint(picture, Look.DEFAULT))
    files["icon.png"] = files[f"desktop/icons/{launcher.WINDOW_ICON_SIZE}.png"]
    return files


def _sheets(folder: str, casts: dict[Look, Sprites]) -> dict[str, bytes]:
    """A sheet for each look, and the one index that serves them all."""
    index = pack(casts[Look.DEFAULT])
    height = max(top + height for _, top, _, height in index.values()) + GUTTER
    files = {f"{folder}/index.json": _index_file(index).encode()}
    for look, cast in casts.items():
        pixels = paint_sheet(cast, index, look)
        files[f"{folder}/{look.value}.png"] = png_file(WIDTH, height, pixels)
    return files


def _index_file(index: Index) -> str:
    lines = (f"  {json.dumps(name)}: {json.dumps(box)}" for name, box in index.items())
    return "{\n" + ",\n".join(lines) + "\n}\n"
