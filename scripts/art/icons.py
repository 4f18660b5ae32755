"""Icons, insignia, Sweep's face and Landmine's pointers."""

from art.drawing import drawings
from art.looks import Look, blackened
from art.picture import Picture, Sprites
from art.shapes import Ball, balls

FACE = 24
MOODS = ("content", "scared", "cool", "dead")
# 1992's panels are white, so these icons read better with some inks filled in.
SOLID = {
    "life": "rp",
    "bomb": "s",
    "play": "wS",
    "pause": "wS",
    "step-forward": "wS",
    "step-back": "wS",
    "paw": "fF",
    "leg": "cb",
    "daily": "r",
    "eye": "b",
    "sound": "cwSs",
    "mute": "pwSs",
    "life-lost": "s",
    "grenade-spent": "s",
    "leg-lost": "s",
    "off": "s",
}
THIN = ("life-lost", "grenade-spent", "leg-lost", "off", "sound", "mute", "paw")


def sprites(look: Look) -> Sprites:
    icons = {**drawings("icons"), "step-back": drawings("icons")["step-forward"].mirrored()}
    made = {f"icon/{name}": _icon(name, art, look) for name, art in icons.items()}
    for rank, art in drawings("insignia").items():
        made[f"insignia/{rank}"] = art.centred().outlined()
    for name, art in drawings("faces").items():
        if name.startswith("legs"):
            made[f"pointer/{name}"] = art.centred().outlined()
    return made | {f"face/{mood}": _face(mood) for mood in MOODS}


def _icon(name: str, art: Picture, look: Look) -> Picture:
    # A black line round thin black strokes would clot them.
    line = "w" if look is Look.MONO and name in THIN else "k"
    return blackened(art, SOLID.get(name, ""), look).centred().outlined(line)


def _face(mood: str) -> Picture:
    art = drawings("faces")
    head = balls(FACE, FACE, [Ball(12, 13, 10)], "ffF")
    return head.add(art["helmet"], 1, 1).add(art[mood], 4, 11).outlined()
