"""Whole runs of the fallible player, with thought or with one habit."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from math import ceil, exp, factorial, prod
from statistics import mean
from typing import NamedTuple

from benchmark.kit_aims import Use
from benchmark.kit_ways import (
    PIECES,
    RISKS,
    SECONDS,
    SECONDS_A_STEP,
    Experience,
    Pool,
    Way,
    risk_of,
)
from xtmines.core.dice import Dice
from xtmines.core.orders import VeteranOrder
from xtmines.dealer.veteran.demands import demands
from xtmines.dealer.veteran.players import Stop
from xtmines.modes.campaign.rules.promotion import LIFE, NOTHING, Battle, Offers
from xtmines.modes.campaign.rules.scoring import Weights
from xtmines.modes.campaign.rules.veteran.edition import VeteranRules

Pack = tuple[str, ...]

#: To judge what lives and pieces will be worth, he imagines so many promotions at each rank.
_IMAGINED = 24
#: Each piece more that he spends on a field saves this share of what it would alone.
_DWINDLING = 0.7
#: He uses his last of a piece if it saves this share of what he may hope for further on.
_IMPATIENCE = 0.8


class Habit(NamedTuple):
    """It settles one choice. He makes the others as well as he can, knowing his habit."""

    is_hard: bool | None = None
    uses_kit: bool | None = None


THOUGHT = Habit()
HABITS = {
    "always the richer battle": Habit(is_hard=True),
    "always the safer battle": Habit(is_hard=False),
    "each piece at the first chance": Habit(uses_kit=True),
    "never any piece": Habit(uses_kit=False),
}


class Outcome(NamedTuple):
    """How a run ended."""

    score: int
    is_god: bool
    hard_battles: int
    pieces_used: int


class Prospect(NamedTuple):
    """What a veteran expects of a battle, from its ground and its card."""

    risk: float
    #: Before deaths, proof and pieces.
    points: float
    savings: dict[str, float]


@dataclass
class _Man:
    lives: int
    pack: list[str]
    #: On this field.
    deaths: int = 0
    #: In the whole run.
    used: int = 0


def best_chance(battle: str, way: Way, piece: str, experience: Experience) -> tuple[int, Way]:
    """The stop at which he expects most of the piece, and the way on from there."""
    chances = [(experience.saving(battle, way.stops[n], u), n, u) for n, u in way.chances(piece)]
    if not chances:
        return 0, way
    _, stop, use = max(chances, key=lambda chance: chance[0])
    return stop, way.after(stop, use)


def _saving(battle: str, way: Way, piece: str, experience: Experience) -> float:
    stop, onward = best_chance(battle, way, piece, experience)
    return risk_of(way.stops[stop:]) - risk_of(onward.stops)


def expected_points(weights: Weights, way: Way, earlier: Sequence[Stop] = ()) -> float:
    """Of one field, without the pieces left. He met the `earlier` stops before he took the way."""
    stops = (*earlier, *way.stops)
    seconds = way.steps * SECONDS_A_STEP + sum(SECONDS[stop.is_deep] for stop in stops)
    return (
        weights.crossing
        + weights.whole_clock * (1 - seconds / (way.dealt.seconds or 1))
        + weights.comrade * way.comrades
        + weights.all_proved * prod(1 - RISKS[stop.is_deep] for stop in stops)
        + weights.death * risk_of(stops)
    )


def _seconds(way: Way) -> int:
    return way.steps * SECONDS_A_STEP + sum(SECONDS[stop.is_deep] for stop in way.stops)


class Veteran:
    """Plays for the highest score to be expected, by what the screen shows and his experience."""

    def __init__(
        self, rules: VeteranRules, pool: Pool, experience: Experience, habit: Habit
    ) -> None:
        self._rules, self._experience, self._habit = rules, experience, habit
        self._pool = {order: way for order, way in pool.items() if order.stars == rules.stars}
        self._fields = {(o.rank, o.battle, o.is_hard): way for o, way in self._pool.items()}
        self._prospect, self._future = cache(self._prospect_of), cache(self._future_of)
        self._worth = cache(self._worth_of)

    def run(self, seed: int) -> Outcome:
        rules = self._rules
        man = _Man(rules.lives, [piece.name for piece in rules.starting_kit()])
        road, score = list[tuple[Battle, str]](), 0
        for rank in rules.ranks:
            battle, thing = rules.first_battle(rank, seed), ""
            if road:
                brought = tuple(sorted(man.pack))
                offers = rules.offers(seed, rank, road, man.lives, brought)
                choices = self._choices(offers, rank.number, man.lives, brought)
                _, battle, thing, man.lives, pack = max(choices)
                man.pack = list(pack)
            road.append((battle, thing))
            score += int(
                self._paid(rank.number, battle, self._cross(seed, rank.number, battle, man))
            )
            if not man.lives:
                break
        return Outcome(score, man.lives > 0, sum(battle.is_hard for battle, _ in road), man.used)

    def _paid(self, rank: int, battle: Battle, subtotal: float) -> float:
        points = max(0, subtotal) * rank
        for factor in self._rules.factors(battle):
            points *= factor.percent / 100
        return points

    def _choices(
        self, offers: Offers, rank: int, lives: int, pack: Pack
    ) -> Iterator[tuple[float, Battle, str, int, Pack]]:
        """Each with its worth."""
        most, outfits = self._rules.most_pieces, [(NOTHING, lives, pack)]
        for thing in offers.things:
            if thing == LIFE:
                outfits.append((thing, lives + 1, pack))
            else:
                kept = (
                    {pack} if len(pack) < most else {pack[:n] + pack[n + 1 :] for n in range(most)}
                )
                outfits += [(thing, lives, tuple(sorted((*rest, thing)))) for rest in kept]
        for battle in offers.battles:
            if self._habit.is_hard in (None, battle.is_hard):
                for thing, with_lives, with_pack in outfits:
                    worth = self._worth(rank, battle, with_lives, with_pack)
                    yield worth, battle, thing, with_lives, with_pack

    def _prospect_of(self, rank: int, battle: Battle) -> Prospect:
        """By the place and by the deep stops on its card, over all ranks."""
        rules, weights = self._rules, self._rules.weights
        deep = demands(VeteranOrder(rank, 0, rules.stars, battle.name, battle.is_hard)).deep_stops
        alike = [
            way
            for order, way in self._pool.items()
            if (order.battle, order.is_hard, demands(order).deep_stops)
            == (battle.name, battle.is_hard, deep)
        ]
        time_left = mean(1 - _seconds(way) / (way.dealt.seconds or 1) for way in alike)
        points = weights.crossing + weights.whole_clock * time_left
        points += weights.comrade * mean(way.comrades for way in alike)
        savings = {
            piece: mean(_saving(battle.name, way, piece, self._experience) for way in alike)
            for piece in PIECES
        }
        return Prospect(mean(risk_of(way.stops) for way in alike), points, savings)

    def _worth_of(self, rank: int, battle: Battle, lives: int, pack: Pack) -> float:
        """The points to be expected from here to the run's end."""
        prospect = self._prospect(rank, battle)
        best_first = sorted((prospect.savings[piece] for piece in pack), reverse=True)
        spent = {None: range(len(pack) + 1), True: [len(pack)], False: [0]}[self._habit.uses_kit]
        return max(
            self._expected(rank, battle, lives, len(pack) - n, _risk_left(prospect, best_first[:n]))
            for n in spent
        )

    def _expected(
        self, rank: int, battle: Battle, lives: int, pieces: int, risk: float, died: int = 0
    ) -> float:
        """For a man with that risk still before him on this field, who will keep those pieces."""
        weights, total = self._rules.weights, 0.0
        for deaths in range(ceil(lives / battle.toll)):
            subtotal = self._prospect(rank, battle).points + weights.piece_left * pieces
            subtotal += weights.death * (died + deaths) or weights.all_proved
            points = self._paid(rank, battle, subtotal) + self._future(
                rank + 1, lives - deaths * battle.toll, pieces
            )
            total += points * exp(-risk) * risk**deaths / factorial(deaths)
        return total

    def _future_of(self, rank: int, lives: int, pieces: int) -> float:
        """Before the offers of a promotion are known."""
        rules, worths = self._rules, []
        if rank > len(rules.ranks):
            return 0
        for number in range(_IMAGINED):
            dice = Dice(number, "an imagined pack")
            pack = tuple(sorted(dice.choice(PIECES) for _ in range(pieces)))
            offers = rules.offers(-1 - number, rules.ranks[rank - 1], [], lives, pack)
            worths.append(max(self._choices(offers, rank, lives, pack))[0])
        return mean(worths)

    def _cross(self, seed: int, rank: int, battle: Battle, man: _Man) -> float:
        """The field's subtotal. The same seed has the same luck in store under every habit."""
        rules, way = self._rules, self._fields[rank, battle.name, battle.is_hard]
        luck = {is_deep: Dice(seed, f"luck {rank} {is_deep}") for is_deep in RISKS}
        whole_way, clock = way.aimer(0).steps_left if way.stops else 1, way.dealt.seconds or 1
        stop = seconds = man.deaths = 0
        spares: list[str] = []
        while stop < len(way.stops) and man.lives:
            is_deep = way.stops[stop].is_deep
            if use := self._use_at(rank, battle, man, way, stop, whole_way):
                man.pack.remove(use.piece)
                man.used += 1
                spares += [use.piece] * way.earns_spare(stop, use)
                # He knows a stop for a deep one only once he has tried it as any other.
                seconds += SECONDS_A_STEP + SECONDS[False] * is_deep
                way, stop = way.after(stop, use), 0
                continue
            dies = luck[is_deep].below(1000) < RISKS[is_deep] * 1000
            man.lives, man.deaths = max(0, man.lives - dies * battle.toll), man.deaths + dies
            seconds, stop = seconds + SECONDS[is_deep], stop + 1
        if not man.lives:
            return 0
        man.pack += spares[: way.comrades]
        for _ in range(way.crates.bit_count()):
            if len(man.pack) < rules.most_pieces:
                man.pack.append(rules.supply.name)
            else:
                seconds -= rules.crate_seconds
        weights, left = rules.weights, clock - seconds - way.steps * SECONDS_A_STEP
        assert left > 0, "the clock allows him his time"
        return (
            weights.crossing
            + weights.whole_clock * left // clock
            + weights.comrade * way.comrades
            + weights.piece_left * len(man.pack)
            + (weights.death * man.deaths or weights.all_proved)
        )

    def _use_at(
        self, rank: int, battle: Battle, man: _Man, way: Way, stop: int, whole_way: int
    ) -> Use | None:
        """The use of kit that he makes instead of thinking, if any."""
        if self._habit.uses_kit is False:
            return None
        uses = [use for piece in sorted({*man.pack}) if (use := way.best_use(stop, piece))]
        savings = {use: self._experience.saving(battle.name, way.stops[stop], use) for use in uses}
        if self._habit.uses_kit:
            return max(
                (use for use in uses if use.promise > 0), key=savings.__getitem__, default=None
            )
        prospect, pieces = self._prospect(rank, battle), len(man.pack)
        ahead = min(1, way.aimer(stop).steps_left / whole_way)
        patience = _IMPATIENCE * ahead * _DWINDLING ** (pieces - 1)
        ripe = [use for use in uses if savings[use] >= patience * prospect.savings[use.piece]]
        if not (use := max(ripe, key=savings.__getitem__, default=None)):
            return None
        risk = max(savings[use], RISKS[way.stops[stop].is_deep] + prospect.risk * ahead)
        kept = self._expected(rank, battle, man.lives, pieces, risk, man.deaths)
        spent = self._expected(rank, battle, man.lives, pieces - 1, risk - savings[use], man.deaths)
        return use if spent > kept else None


def _risk_left(prospect: Prospect, savings: Sequence[float]) -> float:
    saved = sum(saving * _DWINDLING**before for before, saving in enumerate(savings))
    return max(0, prospect.risk - saved)
