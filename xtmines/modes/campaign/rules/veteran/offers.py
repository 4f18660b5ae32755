"""What a promotion offers: two places that he has seen little of, and things that pull apart."""

from collections import Counter
from collections.abc import Collection, Sequence
from itertools import combinations, permutations
from typing import NamedTuple

from xtmines.core.dice import Dice
from xtmines.dealer.veteran.demands import BATTLE_NAMES, LAST_RANK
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
    "volcano": ("charge", "grenade"),
    "clouds": ("tripod", "charge"),
}
#: The same for the angel's field, which has no short cut in any place.
_FOR_THE_FINALE = ("grenade", "tripod", "charge", "planks")
#: Of use on most ground, and so worth keeping for a later battle.
KEEPERS = ("grenade", "tripod", "charge", "planks")
#: With its comrades it would pay more than a harder battle beside it. The angel's field has none.
NEVER_THE_SAFER = "rescue"
#: A place is not offered while it is among the last so many fought.
BATTLES_BETWEEN = 4

#: Every run starts with a pack of them.
_FIRST_KIT = "grenade"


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


def suits(place: str, rank: int) -> tuple[str, ...]:
    return _FOR_THE_FINALE if rank == LAST_RANK else SUITS[place]


def draw(
    seed: int, rank: int, road: Sequence[Leg], life_chance: int, full: Collection[str]
) -> Draw:
    """For the promotion to `rank`. The things in `full` would add nothing, and are kept out.

    Nothing else of the play comes into it, so a friend who chooses alike gets the same battles.
    """
    refused: list[str] = []
    pairs: set[frozenset[str]] = set()
    hands: list[frozenset[str]] = []
    for fought in range(min(1, len(road)), len(road) + 1):
        past, number = road[:fought], rank - len(road) + fought
        places = [leg.place for leg in past]
        way = " ".join(places)
        dice = Dice(seed, f"veteran places {number} {way}")
        safer, harder = _places(dice, number, places, refused, pairs)
        suited = suits(safer, number), suits(harder, number)
        purpose = f"veteran things {number} {' '.join(map('+'.join, past))}"
        barred = {_FIRST_KIT} if fought == 1 else set()
        pieces = _pieces(Dice(seed, purpose), suited, barred, hands)
        if fought < len(road):
            refused.append(harder if road[fought].place == safer else safer)
            pairs.add(frozenset((safer, harder)))
            hands.append(frozenset(pieces))
    if any(piece in full for piece in pieces):
        pieces = _pieces(Dice(seed, purpose), suited, full, hands)
    dice = Dice(seed, f"{purpose} laid out")
    # Shuffled, so that a card's place does not tell which battle it is for.
    if dice.below(100) < life_chance and LIFE not in full:
        return Draw(safer, harder, (*dice.sample(pieces[:2], 2), LIFE))
    return Draw(safer, harder, tuple(dice.sample(pieces, len(pieces))))


def _places(
    dice: Dice,
    rank: int,
    fought: Sequence[str],
    refused: Sequence[str],
    pairs: Collection[frozenset[str]],
) -> tuple[str, str]:
    """The safer and the harder, and never a pair again. One fight is as stale as two refusals."""
    seen = Counter([*fought, *fought, *refused])
    barred = {*fought[-BATTLES_BETWEEN:], *refused[-1:]}
    barred |= {NEVER_THE_SAFER} if rank == LAST_RANK else set()
    open_places = [name for name in BATTLE_NAMES if name not in barred]
    one, other = min(
        combinations(dice.sample(open_places, len(open_places)), 2),
        key=lambda pair: (frozenset(pair) in pairs, seen[pair[0]] + seen[pair[1]]),
    )
    one, other = dice.sample((one, other), 2)
    return (other, one) if one == NEVER_THE_SAFER else (one, other)


def _pieces(
    dice: Dice,
    suited: tuple[Sequence[str], Sequence[str]],
    barred: Collection[str],
    before: Sequence[frozenset[str]],
) -> tuple[str, ...]:
    """One for the safer battle, one for the harder, and one that keeps. The least offered win."""
    safer, harder = suited
    offered = Counter(piece for hand in before for piece in hand)

    def flaws(three: tuple[str, ...]) -> tuple[int, ...]:
        first, second, keeper = three
        return (
            (first not in safer) + (second not in harder),
            frozenset(three) in before[-1:],
            keeper not in KEEPERS,
            sum(offered[piece] for piece in three),
            (first in harder) + (second in safer),
        )

    pieces = [piece for piece in dict.fromkeys((*safer, *harder, *KEEPERS)) if piece not in barred]
    hands = list(permutations(pieces, 3))
    least = min(map(flaws, hands))
    return dice.choice([hand for hand in hands if flaws(hand) == least])
