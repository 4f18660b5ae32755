"""The points for a crossing."""

from dataclasses import dataclass
from math import prod
from typing import NamedTuple

from xtmines.core.text import counted, minutes
from xtmines.modes.campaign.rules.ranks import Rank


@dataclass(frozen=True, kw_only=True)
class Weights:
    """What each thing is worth at the flag, before the rank multiplies it."""

    crossing: int = 0
    second_left: int = 0
    #: For all of the starting seconds, and in proportion for what is left of them.
    whole_clock: int = 0
    bomb_left: int = 0
    #: By kit.
    bomb_set_off: int = 0
    comrade: int = 0
    piece_left: int = 0
    #: If no step could have been on to a bomb.
    all_proved: int = 0
    death: int = 0


class Factor(NamedTuple):
    """Something that multiplies a crossing's points."""

    words: str
    percent: int


class TallyItem(NamedTuple):
    """One term of a crossing's sum."""

    words: str
    points: int


@dataclass(frozen=True, kw_only=True)
class Tally:
    """The account of one crossing: what the man brought to the flag, and what that earns."""

    rank: Rank
    weights: Weights
    milliseconds: int
    #: The seconds that the level started with.
    clock: int
    seconds_left: int
    bombs_left: int
    pieces_left: int
    #: What the rules call one of them.
    kit_noun: str
    deaths: int
    comrades: int
    bombs_set_off: int
    #: Onto new ground. They earn nothing, and only the tour has a par to set beside them.
    steps: int
    par: int | None
    #: False if extended automark walked for him. His steps then compare with nobody's.
    counts_every_step: bool = True
    #: Per cent.
    penalty: int
    #: What the penalty is for, such as "sanity checking" and "2 hints".
    charges: tuple[str, ...] = ()
    #: The medals go by these two as well.
    hints: int = 0
    comrades_left: int = 0
    #: "a life", "a life and a grenade", or "".
    bonus: str = ""
    #: Only rules that pay for it judge it.
    is_all_proved: bool = False
    factors: tuple[Factor, ...] = ()

    @property
    def items(self) -> list[TallyItem]:
        """The terms that these rules count."""
        weights = self.weights
        items = [TallyItem("The flag reached", weights.crossing)] if weights.crossing else []
        if weights.second_left:
            words = f"{counted(self.seconds_left, 'second')} left"
            items.append(TallyItem(words, self.seconds_left * weights.second_left))
        if weights.whole_clock:
            crates = " thanks to crates" if self.seconds_left > self.clock else ""
            rate = f"{weights.whole_clock} for the full {minutes(self.clock)}"
            words = f"{minutes(self.seconds_left)} left{crates}, {rate}"
            items.append(TallyItem(words, weights.whole_clock * self.seconds_left // self.clock))
        if self.comrades:
            items += _each(self.comrades, "comrade", " rescued", weights.comrade)
        items += _each(self.bombs_set_off, "bomb", " set off", weights.bomb_set_off)
        items += _each(self.bombs_left, "bomb", " left", weights.bomb_left)
        items += _each(self.pieces_left, self.kit_noun, " left", weights.piece_left)
        if weights.all_proved:
            words = "Every step proved" if self.is_all_proved else "Not every step proved"
            items.append(TallyItem(words, weights.all_proved * self.is_all_proved))
        if self.deaths:
            items += _each(self.deaths, "death", "", weights.death)
        return items

    @property
    def subtotal(self) -> int:
        return max(0, sum(item.points for item in self.items))

    @property
    def raw(self) -> int:
        return self.subtotal * self.rank.number

    @property
    def points(self) -> int:
        percents = [100 - self.penalty, *(factor.percent for factor in self.factors)]
        return self.raw * prod(percents) // prod(100 for _ in percents)

    def itemised(self) -> list[tuple[str, str]]:
        """The whole sum for the player to read: each line's words, and its figure."""
        lines = [(words, f"{points:+}".replace("-", "−")) for words, points in self.items]
        lines.append((f"Rank {self.rank.number}, {self.rank.name}", f"× {self.rank.number}"))
        lines += [(words, f"× {percent / 100:g}") for words, percent in self.factors]
        if self.penalty:
            lines.append((", ".join(self.charges).capitalize(), f"−{self.penalty}%"))
        return lines


def _each(number: int, noun: str, rest: str, weight: int) -> list[TallyItem]:
    words = f"{counted(number, noun)}{rest}, {abs(weight)} each"
    return [TallyItem(words, number * weight)] if weight else []
