"""The man, put together from a head, a torso, arms, legs and the uniform of his rank."""

from dataclasses import dataclass

from art.drawing import drawings
from art.looks import Look
from art.picture import OUTLINE, SQUARE, Picture, Sprites

# He is drawn a pixel short of the square on every side, which leaves room for his outline.
FIGURE = Picture(SQUARE - 2, SQUARE - 2)
NECK = 8
HIPS = 12
FRAMES = 3
PLACEHOLDERS = "12345"


@dataclass(frozen=True)
class Uniform:
    # The inks of the cloth, its shade, its trim, the trousers and the hair.
    inks: str
    robed: bool = False
    winged: bool = False


UNIFORMS = {
    "grunt": Uniform("aAlan"),
    "corporal": Uniform("tnrtn"),
    "lieutenant": Uniform("bByrn"),
    "captain": Uniform("wSBbo"),
    "general": Uniform("gGrtS"),
    "president": Uniform("sdwsS"),
    "king": Uniform("rRwrn", robed=True),
    "emperor": Uniform("vVyvn", robed=True),
    "angel": Uniform("wScwy", robed=True, winged=True),
    "god": Uniform("cbyww", robed=True),
}


def sprites(look: Look) -> Sprites:
    figures = {"ghost": drawings("man")["ghost"]}
    for rank in UNIFORMS:
        figures |= {f"{rank}/{pose}": figure for pose, figure in _poses(rank).items()}
    # High contrast walks on pure black, where a dark outline would be lost.
    rim = "w" if look is Look.CONTRAST else OUTLINE
    return {f"man/{name}": figure.centred().outlined(rim) for name, figure in figures.items()}


def _poses(rank: str) -> Sprites:
    parts = drawings("man")
    poses: Sprites = {}
    for frame in range(FRAMES):
        for facing, limbs in (("down", "down"), ("up", "down"), ("right", "right")):
            arms = FIGURE.add(parts[f"arms/{limbs}-{frame}"], 0, NECK)
            legs = parts[f"legs/{limbs}-{frame}"]
            poses[f"{facing}-{frame}"] = _figure(rank, facing, parts[f"head/{facing}"], arms, legs)
        poses[f"left-{frame}"] = poses[f"right-{frame}"].mirrored()
    for pose, head, legs_name in (("throw", "down", "down-1"), ("cheer", "cheer", "down-0")):
        arms, legs = parts[f"arms/{pose}"], parts[f"legs/{legs_name}"]
        poses[pose] = _figure(rank, "down", parts[f"head/{head}"], arms, legs).add(
            _dressed(arms, rank)
        )
    return poses


def _figure(rank: str, facing: str, head: Picture, arms: Picture, legs: Picture) -> Picture:
    parts, wardrobe, uniform = drawings("man"), drawings("uniforms"), UNIFORMS[rank]
    figure = FIGURE
    if uniform.winged:
        figure = figure.add(parts["wings/right" if facing == "right" else "wings/down"])
    figure = figure.add(legs, 0, HIPS).add(parts[f"torso/{facing}"], 0, NECK)
    if uniform.robed:
        figure = figure.add(parts["torso/skirt"], 0, NECK)
    figure = figure.add(arms)
    if facing == "down":
        figure = figure.add(wardrobe[f"{rank}/chest"], 0, NECK)
    hat = wardrobe.get(f"{rank}/{facing}", wardrobe[f"{rank}/down"])
    return _dressed(figure.add(head).add(hat), rank)


def _dressed(figure: Picture, rank: str) -> Picture:
    return figure.swapped(dict(zip(PLACEHOLDERS, UNIFORMS[rank].inks, strict=True)))
