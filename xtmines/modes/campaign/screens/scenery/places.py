"""Where each battle of the tour is fought: its ground, and what lies about on its barriers."""

from typing import NamedTuple


class Patch(NamedTuple):
    """A second surface inside a large barrier, such as deep water or a terrace."""

    name: str
    #: It keeps this many squares from open ground, and up to `wander` more.
    depth: float
    wander: float = 0
    #: It lies only where a smooth noise from 0 to 1 is between these.
    between: tuple[float, float] = (0, 1)


class Props(NamedTuple):
    """Small things to strew over a barrier."""

    #: Their names, with spaces between. A name given twice comes twice as often.
    names: str
    #: Of the squares, the share that get one.
    share: float
    #: The patch that they lie on. None is the barrier's own surface, and "*" is anywhere.
    on: str | None = None
    #: Trees may stand in front of each other, and they grow in clumps.
    may_crowd: bool = False


class Place(NamedTuple):
    """The look of one battle. Its barriers' sprites go by its name."""

    name: str
    ground: str
    #: What its barriers are, to start a sentence with.
    barrier: str
    patches: tuple[Patch, ...] = ()
    props: tuple[Props, ...] = ()
    has_bridges: bool = False
    has_houses: bool = False
    is_reached_by_air: bool = False


#: By the name of the rank.
PLACES = {
    "grunt": Place(
        "meadow",
        "grunt",
        "A hedge",
        (Patch("wheat", 2, between=(0.54, 1)), Patch("furrows", 2, between=(0, 0.36))),
        (
            Props("haystack", 0.12, "wheat"),
            Props("scarecrow", 0.06, "furrows"),
            Props("oak oak beech", 0.45, may_crowd=True),
            Props("sapling", 0.22, may_crowd=True),
            Props("blossom berries", 0.45, may_crowd=True),
        ),
    ),
    "corporal": Place(
        "river",
        "corporal",
        "The river",
        (Patch("deep", 1.5, 1.2),),
        (
            Props("boat rowboat duck duck", 0.07, "*"),
            Props("lily lily reeds stone", 0.2),
            Props("wave wavelet wavelet", 0.3, "deep"),
        ),
        has_bridges=True,
    ),
    "lieutenant": Place(
        "forest",
        "lieutenant",
        "The forest",
        (Patch("swamp", 2, between=(0.66, 1)),),
        (
            Props("lily reeds reeds stump", 0.55, "swamp"),
            Props("oak oak oak oak yew yew yew yew beech beech maple", 1.9, may_crowd=True),
        ),
    ),
    "captain": Place(
        "valley",
        "captain",
        "A cliff",
        (Patch("terrace", 1.6, 1.2), Patch("summit", 3.6, 2)),
        (
            Props("butte", 0.07, "summit"),
            Props("bunker tank tent wire wire", 0.03, "*"),
            Props("cactus cactus cactus boulder boulder boulder skull", 0.12, "*"),
            Props("scrub", 0.3, "*"),
        ),
    ),
    "general": Place(
        "town",
        "street",
        "A wall",
        props=(Props("fountain", 0.08), Props("oak beech", 1, may_crowd=True)),
        has_houses=True,
    ),
    "president": Place(
        "island",
        "beach",
        "The sea",
        (Patch("deep", 1.4, 1.2), Patch("deeper", 3, 2)),
        (
            Props("ship ship boat fin", 0.035, "*"),
            Props("palm palm stone", 0.1),
            Props("wave wavelet", 0.25, "*"),
        ),
        is_reached_by_air=True,
    ),
    "king": Place(
        "ice",
        "president",
        "A crag",
        (Patch("terrace", 1.6, 1.2), Patch("summit", 3.6, 2)),
        (
            Props("peak", 0.3, "summit"),
            Props("peak peak hut", 0.08, "terrace"),
            Props("snow-pine", 0.45, "*", may_crowd=True),
            Props("crystal drift drift drift", 0.2, "*"),
        ),
    ),
    "emperor": Place(
        "lava",
        "emperor",
        "Lava",
        (Patch("crust", 1.4, 1, between=(0.36, 1)),),
        (
            Props("vent spire spire", 0.2, "crust"),
            Props("crack", 0.7, "crust"),
            Props("bubble bubble bubble spire", 0.12),
        ),
    ),
    "angel": Place(
        "sky",
        "angel",
        "Open sky",
        (Patch("deep", 1.4, 1.2), Patch("deeper", 3, 2)),
        (
            Props("balloon birds birds", 0.035, "*"),
            Props("cloud cloudlet cloudlet", 0.16, "*"),
        ),
    ),
}
