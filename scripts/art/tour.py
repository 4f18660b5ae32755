"""What stands on the squares of a tour, with its icons and medals."""

from art.drawing import drawings
from art.effects import SOOT
from art.looks import Look, blackened
from art.palette import WHITE
from art.picture import SQUARE, Ink, Picture, Sprites, block, plot
from art.shapes import Ball, balls
from xtmines.core.terrain import TOWER_REACH
from xtmines.ui.field.joins import COMPASS

MOST_IN_SIGHT = (2 * TOWER_REACH + 1) ** 2 - 1
# The metal, its shade and its shine.
METALS = {"bronze": "nNF", "silver": "Ssw", "gold": "yOY"}
# With no colours to tell them apart, 1992's medals go from dark to light.
MONO_METALS = {"bronze": "kkk", "silver": "kkw", "gold": "www"}
SOOT_TONGUES = (2, 3, 5, 4, 3, 5, 7, 5, 4, 6, 4, 3, 4, 6, 3, 2)
MIST = "#8c93b0"
CABLE_HALF_WIDTH = 3


def sprites(look: Look) -> Sprites:
    return {**_pickups(look), **_belts(look), **_towers(look), **_floors(look), **_medals(look)}


def _pickups(look: Look) -> Sprites:
    art = drawings("tour")
    crate = blackened(art["crate"], "na", look).centred().outlined()
    waving, resting, rescued = (
        blackened(art[f"comrade/{pose}"], "ron", look).centred().outlined()
        for pose in ("0", "1", "rescued")
    )
    # On a disc of green he is found at a glance, even on ground as brown as he is.
    disc = balls(SQUARE, SQUARE, [Ball(8, 8, 8.4)], "llg")
    return {
        "tour/crate": crate,
        "icon/crate": crate,
        "tour/comrade-0": disc.add(waving),
        "tour/comrade-1": disc.add(resting),
        "tour/comrade-rescued": rescued,
        "icon/comrade": waving,
    }


def _belts(look: Look) -> Sprites:
    made: Sprites = {}
    for choice in range(2 ** len(COMPASS)):
        sides = "".join(side for bit, side in enumerate(COMPASS) if choice >> bit & 1)
        made[f"belt/{sides or 'lone'}"] = _belt(sides, look)
    glow = {"K": "r", "d": "o", "S": "Y", "r": "y", "R": "y", "p": "w"}
    lit = _belt_bomb(Look.DEFAULT).swapped(glow).outlined("R").outlined("y")
    return made | {"icon/belt": made["belt/ew"], "fx/lit-bomb": lit}


def _belt_bomb(look: Look) -> Picture:
    return blackened(drawings("tour")["belt-bomb"], "r", look).centred()


def _belt(sides: str, look: Look) -> Picture:
    """A bomb in a yellow collar, with cable running out to its neighbours."""
    middle = (SQUARE - 1) / 2

    def cable(x: int, y: int) -> Ink | None:
        dx, dy = x - middle, y - middle
        for side in sides:
            across, down = COMPASS[side]
            along, aside = dx * across + dy * down, abs(dx * down + dy * across)
            if along > 0 and aside < CABLE_HALF_WIDTH:
                return "k" if aside > CABLE_HALF_WIDTH - 1 else "R" if aside < 1 else "y"
        return None

    bomb = _belt_bomb(look)
    cables = plot(SQUARE, SQUARE, cable).swapped({} if look is Look.MONO else {"R": "r"})
    return bomb.outlined("y").outlined().add(cables).add(bomb)


def _towers(look: Look) -> Sprites:
    tower = blackened(drawings("tour")["tower"], "tn", look)
    made = {
        f"tower/{count}": tower.add(figures(count).silhouette("k").centred(), 0, 1)
        for count in range(MOST_IN_SIGHT + 1)
    }
    return made | {"icon/tower": made["tower/5"], "tour/blank-tower": tower}


def figures(count: int) -> Picture:
    art = drawings("tour")
    tens, units = divmod(count, 10)
    if not tens:
        return art[f"wide/{units}"]
    first, second = art[f"narrow/{tens}"], art[f"narrow/{units}"]
    left = first.width + 1
    return Picture(left + second.width, first.height).add(first).add(second, left)


def _floors(look: Look) -> Sprites:
    art = drawings("tour")
    is_mono = look is Look.MONO
    earth = {"N": "w", "n": "k", "t": "k"} if is_mono else {}
    soot, made = plot(SQUARE, SQUARE, _soot), {}
    for side in COMPASS:
        made[f"tour/soot-{side}"], soot = soot, soot.turned()
    return made | {
        "tour/open-crater": art["open-crater"].swapped(earth),
        "tour/empty-crater": art["empty-crater"].swapped(earth),
        "tour/scorched": Picture(SQUARE, SQUARE) if is_mono else block(SQUARE, SQUARE, f"{SOOT}78"),
        "tour/mist": art["mist"].silhouette(WHITE if is_mono else MIST),
        "tour/start": art["start"].swapped({"1": "S", "2": "g"}),
    }


def _soot(x: int, y: int) -> Ink | None:
    """Tongues of it, from the top of the square."""
    reach = y / SOOT_TONGUES[x]
    return f"{SOOT}78" if reach < 0.5 else f"{SOOT}3c" if reach < 1 else None


def _medals(look: Look) -> Sprites:
    art = drawings("tour")
    made = {"medal/empty": Picture(SQUARE, SQUARE).add(art["medal/empty"], 2, 4)}
    if look is Look.MONO:
        made["medal/empty"] = made["medal/empty"].swapped({"s": "#797979"})
    for metal, inks in (MONO_METALS if look is Look.MONO else METALS).items():
        medal = blackened(art["medal"], "br", look).swapped(dict(zip("123", inks, strict=True)))
        ink = "w" if look is Look.MONO and metal != "gold" else "k"
        medal = medal.add(art[f"place/{metal}"].silhouette(ink), 4, 5)
        made[f"medal/{metal}"] = medal.centred().outlined()
    return made
