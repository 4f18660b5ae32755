"""The word XTMINES in gold, with a stick of dynamite for its I."""

from art.drawing import drawings
from art.looks import Look, blackened
from art.picture import Ink, Picture, Sprites, plot

WIDTH, HEIGHT = 128, 30
TOP = 6
DEPTH = 2
GAP = 2
# The ink of each row of a letter, from the top.
GOLD = "wYYYYYYYYyYyyyyyyoyoo"
STEEL = "wwwwwwwwwSwSSSSSSsSss"


def sprites(look: Look) -> Sprites:
    art = drawings("logo")
    word, left = Picture(WIDTH, HEIGHT), 1
    for letter in "XTMINES":
        if letter == "I":
            piece, top = blackened(art["dynamite"], "r", look), 1
        else:
            piece, top = _letter(art[letter], STEEL if letter in "XT" else GOLD), TOP
        word = word.add(piece, left, top)
        left += piece.width + GAP
    return {"logo": word.outlined()}


def _letter(shape: Picture, rows: str) -> Picture:
    def face(x: int, y: int) -> Ink | None:
        return rows[y] if (x, y) in shape.inks else None

    side = shape.silhouette("d" if rows == STEEL else "R")
    solid = Picture(shape.width, shape.height + DEPTH)
    for drop in range(1, DEPTH + 1):
        solid = solid.add(side, 0, drop)
    return solid.add(plot(shape.width, shape.height, face))
