"""What stands on a square: marks, bombs, craters, tombstones and the flag."""

from art.drawing import drawings
from art.looks import Look, blackened, solid, stippled
from art.picture import SQUARE, Picture, Sprites, block, plot

PLAIN_MARKS = ("tick", "flag", "question", "ring", "green-miss")
PENCIL_INKS = {"r": "#7d1530", "b": "#1d3378"}
GHOST_INKS = {"K": "v", "d": "#e3c8ff", "s": "w", "S": "w", "t": "w", "o": "Y"}
HAZARD_STRIPE = 2
CRATER_RIM = "#6b4d3a"


def sprites(look: Look) -> Sprites:
    made = {**_marks(look), **_remains(look), **_bombs(look), "goal": _goal()}
    return {f"tile/{name}": picture for name, picture in made.items()}


def _marks(look: Look) -> Sprites:
    art = drawings("tiles")
    made = {name: solid(art[name], look) for name in PLAIN_MARKS}
    made["bomb-mark"] = blackened(art["bomb-mark"], "pr", look).centred().outlined()
    made["safe-mark"] = blackened(art["safe-mark"], "cb", look).centred().outlined()
    for name in ("pencil-bomb", "pencil-safe"):
        made[name] = blackened(art[name], "rb", look).swapped(PENCIL_INKS).centred().outlined("w")
    if look is Look.CONTRAST:
        # Its ground is nearly white, so pale marks turn dark.
        for name, ink in (("tick", "G"), ("question", "B")):
            made[name] = art[name].silhouette(ink).centred().outlined()
    return made


def _remains(look: Look) -> Sprites:
    art = drawings("tiles")
    return {
        "crater": art["inked-crater" if look is Look.MONO else "crater"].centred(),
        "crater-walked": art["crater-walked"].silhouette("w" if look is Look.MONO else CRATER_RIM),
        "sparks": _sparks(look),
        "tombstone": art["tombstone"].centred().outlined(),
        "tombstone-walked": art["tombstone-walked"],
    }


def _sparks(look: Look) -> Picture:
    """One at each side of a bomb's crater: where its chain would have run on."""
    is_mono = look is Look.MONO
    spark = Picture(SQUARE, SQUARE).add(block(2, 2, "w" if is_mono else "o"), 7, 0)
    spark = spark.add(block(2, 1, "w" if is_mono else "Y"), 7, 0).outlined()
    made = Picture(SQUARE, SQUARE)
    for _ in range(4):
        made, spark = made.add(spark), spark.turned()
    return made


def _bombs(look: Look) -> Sprites:
    art = drawings("tiles")
    # 1992's bombs are black, and need a white edge to show on walked ground too.
    edge = "w" if look is Look.MONO else "k"
    bomb = art["bomb"].centred().outlined()
    stripes = plot(SQUARE, SQUARE, lambda x, y: "ky"[(x + y) // HAZARD_STRIPE % 2])
    cross = art["cross"].centred()
    ball = art["spent-bomb"].centred()
    return {
        "bomb": blackened(art["bomb"], "tyYo", look).centred().outlined(edge),
        "ghost-bomb": _ghost_bomb(look),
        "found-bomb": bomb.add(art["star"].framed(), 5, 7),
        "wrong-bomb": cross.outlined().add(bomb).add(cross),
        "wrong-safe": stripes.add(block(12, 12, "w").centred()).add(ball).add(art["fuse"], 10, 2),
        "exploded": blackened(art["burst"], "r", look).add(ball),
        "red-mine": blackened(art["red-mine"], "pr", look).centred().outlined(edge),
    }


def _ghost_bomb(look: Look) -> Picture:
    """A bomb that is only supposed: pale, inside a broken line."""
    body = stippled(drawings("tiles")["bomb"].swapped(GHOST_INKS).centred(), "v", look)
    line = body.outlined().inks
    dashes = {(x, y): ink for (x, y), ink in line.items() if (x + y) % 3}
    return body.outlined("w").add(Picture(SQUARE, SQUARE, dashes)).add(body)


def _goal() -> Picture:
    art = drawings("tiles")
    pole = Picture(SQUARE, SQUARE).add(art["pole"], 1, 1)
    return pole.add(art["cloth"], 3, 2).outlined()
