"""What a promotion offers: two places that he has seen little of, and things that pull apart."""

from collections import Counter
from collections.abc import Collection, Sequence
from itertools import permutations
from typing import NamedTuple

from xtmines.core.dice import Dice
from xtmines.dealer.veteran.demands import BATTLE_NAMES
from xtmines.modes.campaign.rules.promotion import LIFE

#: The pieces that do well in each place, by the benchmark's measure.
SUITS = {
    "meadow": ("mortar", "grenade"),
    "river": ("planks",),
    "rescue": ("tripod",),
    "line": ("grenade", "tripod"),
    "town": ("charge",),
    "paradrop": ("mortar", "grenade"),
    "blizzard": ("flare",),
    "volcano": ("charge", "tripod"),
    "clouds": ("tripod", "charge"),
}
#: Of use on any ground, and so worth keeping for a later battle.
KEEPERS = ("grenade", "tripod")
#: With its comrades it would pay more than a harder battle beside it.
NEVER_THE_SAFER = "rescue"
#: A place is not offered while it is among the last so many fought.
BATTLES_BETWEEN = 4

#: Every run starts with a pack of them.
_FIRST_KIT = "grenade"
#: They work on most shores, and come in where there would be no third piece.
_STAND_INS = ("planks", "charge")


class Leg(NamedTuple):
    """One battle of the road so far."""

    place: str
    #: The thing taken into it, or "".
    taken: str


class Draw(NamedTuple):
    """The names on a promotion's cards."""

    safer: str
    harder: str
    things: tuple[str, ...]


def draw(
    seed: int, rank: int, road: Sequence[Leg], life_chance: int, full: Collection[str]
) -> Draw:
    """For the promotion to `rank`. The things in `full` would add nothing, and are kept out.

    Nothing else of the play comes into it, so a friend who chooses alike gets the same battles.
    """
    refused: list[str] = []
    before: frozenset[str] = frozenset()
    for fought in range(min(1, len(road)), len(road) + 1):
        past, number = road[:fought], rank - len(road) + fought
        places = [leg.place for leg in past]
        way = " ".join(places)
        safer, harder = _places(Dice(seed, f"veteran places {number} {way}"), places, refused)
        purpose = f"veteran things {number} {' '.join(map('+'.join, past))}"
        barred = {_FIRST_KIT} if fought == 1 else set()
        pieces = _pieces(Dice(seed, purpose), safer, harder, barred, before)
        if fought < len(road):
            refused.append(harder if road[fought].place == safer else safer)
            before = frozenset(pieces)
    if any(piece in full for piece in pieces):
        pieces = _pieces(Dice(seed, purpose), safer, harder, full, before)
    dice = Dice(seed, f"{purpose} laid out")
    # Shuffled, so that a card's place does not tell which battle it is for.
    if dice.below(100) < life_chance and LIFE not in full:
        return Draw(safer, harder, (*dice.sample(pieces[:2], 2), LIFE))
    return Draw(safer, harder, tuple(dice.sample(pieces, len(pieces))))


def _places(dice: Dice, fought: Sequence[str], refused: Sequence[str]) -> tuple[str, str]:
    """The safer and the harder. A place fought in is as stale as one refused twice."""
    seen = Counter([*fought, *fought, *refused])
    recent = {*fought[-BATTLES_BETWEEN:], *refused[-1:]}
    open_places = [name for name in BATTLE_NAMES if name not in recent]
    freshest = sorted(dice.sample(open_places, len(open_places)), key=seen.__getitem__)
    one, other = dice.sample(freshest[:2], 2)
    return (other, one) if one == NEVER_THE_SAFER else (one, other)


def _pieces(
    dice: Dice, safer: str, harder: str, barred: Collection[str], before: frozenset[str]
) -> tuple[str, ...]:
    """One for the safer battle, one for the harder, and one that keeps."""

    of_use = (*SUITS[safer], *SUITS[harder], *KEEPERS)

    def flaws(three: tuple[str, ...]) -> tuple[int, ...]:
        first, second, keeper = three
        return (
            (first not in SUITS[safer]) + (second not in SUITS[harder]),
            frozenset(three) == before,
            not {*three} <= {*of_use},
            keeper not in KEEPERS,
            (first in SUITS[harder]) + (second in SUITS[safer]),
        )

    pieces = [piece for piece in dict.fromkeys((*of_use, *_STAND_INS)) if piece not in barred]
    hands = list(permutations(pieces, 3))
    least = min(map(flaws, hands))
    return dice.choice([hand for hand in hands if flaws(hand) == least])
