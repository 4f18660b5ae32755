"""The five stars: what each pays, and the hardship that it adds to those before."""

from typing import NamedTuple


class Star(NamedTuple):
    """One degree of hardship. The crates and the deep stops are the dealer's part of it."""

    hardship: str
    #: Per cent of the points at one star.
    pay: int
    most_lives: int = 3
    has_hints: bool = True
    #: In how many promotions of a hundred a life is among the things, for a man who has lost one.
    life_chance: int = 33


STARS = {
    1: Star("", 100),
    2: Star("No crates", 125),
    3: Star("A deep stop in every field", 150),
    4: Star("Two lives at most", 200, most_lives=2),
    5: Star(
        "Three deep stops from general up, no hints, and no life on offer",
        250,
        most_lives=2,
        has_hints=False,
        life_chance=0,
    ),
}
MOST_STARS = max(STARS)
