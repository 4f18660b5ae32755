"""Sowing bombs just ahead of the plodder, so that he stops as often as the battle asks.

A square that no number has seen yet can be sown afresh without touching anything that was proved
so far. So the way to the flag is made a few steps at a time. Each leg is sown again and again until
the plodder gets through it, with the stop, the deep stop or the need of a tower that is due there.
The hard places are thus found among honest scatterings, and have no shape to be known by.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate, islice
from operator import or_

from xtmines.core.bitboard import places
from xtmines.core.dice import Dice
from xtmines.dealer.tour.battle import Battle, BattlePlan
from xtmines.dealer.tour.budget import ROUNDS_FOR_MORE, ROUNDS_FOR_TWO, Budget
from xtmines.dealer.tour.ground import first_ring, rings
from xtmines.dealer.tour.survey import TourSurvey

#: How many steps nearer its goal a leg brings the plodder.
_LEG = 3
#: How often a leg is sown before the sower gives up what he wished of it.
_TRIES = 16
_TRIES_FOR_A_HARD_PLACE = 60
#: How many ways on are followed from one leg before it is itself sown again.
_BRANCHES = 2
#: How many stops the plodder may be ahead of those that are due.
_SPARE_STOPS = 2
#: The rounds that may go on finding a deep stop, and on one way from there to a goal.
_ROUNDS_AN_OPENING = 6000
_ROUNDS_A_WAY = 5000
#: A deep stop is dear to find, so several fields are sown on from one.
_FIELDS_AN_OPENING = 6
#: How many bombs may be lifted to let the plodder into a side way.
_MOST_LIFTED = 4
_BAG_SQUARES = 4096


class Bag:
    """One long scattering of bombs. Any stretch of it is a fresh one for the whole field."""

    def __init__(self, dice: Dice, percent: int) -> None:
        self._dice = dice
        bombs = dice.sample(range(_BAG_SQUARES), _BAG_SQUARES * percent // 100)
        self._bombs = sum(1 << place for place in bombs)

    def scatter(self, squares: int) -> int:
        return self._bombs >> self._dice.below(_BAG_SQUARES - squares.bit_length()) & squares


@dataclass
class _Leg:
    """The plodder part of the way, and what he has met so far."""

    survey: TourSurvey
    steps_left: int
    stops: int = 0
    #: The sights of the towers that he could not have done without.
    needed_sights: tuple[int, ...] = ()


def sow(battle: Battle, plan: BattlePlan, bag: Bag, budget: Budget) -> Iterator[int]:
    """Some ways to lay the plan's bombs, belts included. They are likely fair, but not proved."""
    ground = plan.ground
    if not plan.is_sound:
        return
    survey = TourSurvey(ground, ground.belts | plan.laid)
    survey.walkable &= ~plan.sidings
    way = _MainWay(battle, plan, bag, budget, ground.flag)
    if not (opening := way.opening(survey)):
        return
    for _ in range(_FIELDS_AN_OPENING if battle.deep_stop_within else 1):
        leg = way.follow(opening)
        for place in places(ground.crates | ground.comrades):
            leg = leg and _SideWay(battle, plan, bag, budget, 1 << place).enter(leg.survey)
        if leg:
            yield leg.survey.bombs


class _Way:
    """Sows the way to one goal, leg by leg, with anything that the plodder gets through."""

    def __init__(
        self, battle: Battle, plan: BattlePlan, bag: Bag, budget: Budget, goal: int
    ) -> None:
        self._battle, self._plan, self._bag, self._budget = battle, plan, bag, budget
        self._goal = goal
        ground = plan.ground
        self._board = ground.board
        self._free = ground.hidden & ~(self._board.spread(ground.start) | plan.laid | plan.spared)
        #: The squares no more than so many steps from the goal.
        self._within = list(accumulate(rings(self._board, goal, plan.ways), or_))
        self._stop_at = 0
        self._length = first_ring(self._within, ground.start)

    def follow(self, leg: _Leg) -> _Leg | None:
        """The last leg of a way on from this one, if one is found in time."""
        self._stop_at = self._budget.after(_ROUNDS_A_WAY)
        return self._grow(leg)

    def _grow(self, leg: _Leg) -> _Leg | None:
        if leg.steps_left <= 1:
            return leg
        for onward in islice(self._ways_on(leg), _BRANCHES):
            if arrived := self._grow(onward):
                return arrived
        return None

    def _ways_on(self, leg: _Leg) -> Iterator[_Leg]:
        return (onward for onward in self._sowings(leg, _TRIES) if self._plod(onward, _LEG))

    def _sowings(self, leg: _Leg, tries: int) -> Iterator[_Leg]:
        """The plodder where he stands, each time with other bombs where he has not seen."""
        unseen = self._free & leg.survey.unseen
        for _ in range(tries):
            if self._budget.left <= self._stop_at:
                return
            survey = leg.survey.copy()
            survey.bombs = survey.bombs & ~unseen | self._bag.scatter(unseen)
            if thick := unseen & self._plan.thick:
                survey.bombs |= self._bag.scatter(thick)
            yield _Leg(survey, leg.steps_left, leg.stops, leg.needed_sights)

    def _plod(self, leg: _Leg, steps: int) -> bool:
        """Go on until a square so much nearer is proved. False if two numbers run dry first."""
        survey = leg.survey
        end = self._within[max(1, leg.steps_left - steps)]
        self._budget.spend(1)
        while not (proved := survey.proved) & end:
            self._budget.spend(1)
            survey.enter(proved)
            settled = survey.by_one()
            if not settled and not proved:
                leg.stops += 1
                self._budget.spend(ROUNDS_FOR_TWO)
                if leg.stops > self._battle.stops[-1] or not (settled := survey.by_two()):
                    return False
            survey.learn(settled)
        leg.steps_left = first_ring(self._within, proved)
        return True

    def _standing(self, survey: TourSurvey) -> _Leg:
        return _Leg(survey, first_ring(self._within, survey.walked | survey.proved))


class _SideWay(_Way):
    """The way to a crate or a comrade, which is sown once the flag has been reached."""

    def enter(self, survey: TourSurvey) -> _Leg | None:
        """The mouth was sown with the main way, so a bomb that stops him there is lifted."""
        survey = survey.copy()
        survey.walkable |= self._board.flood(self._goal, self._plan.sidings)
        for _ in range(_MOST_LIFTED):
            if arrived := self.follow(self._standing(survey)):
                return arrived
            in_the_way = survey.bombs & self._free & self._board.spread(survey.walked)
            nearest = first_ring(self._within, in_the_way)
            if nearest < len(self._within):
                lifted = in_the_way & self._within[nearest]
                survey.bombs ^= lifted & -lifted
        return None


class _MainWay(_Way):
    """The way to the flag, with its stops and hard places."""

    def opening(self, survey: TourSurvey) -> _Leg | None:
        """The way as far as its deep stop, or no way at all if the battle has none.

        It comes early, since the careful player opens all that he can before he looks deeper.
        """
        start = self._standing(survey)
        latest = self._battle.deep_stop_within
        if not latest:
            return start
        self._stop_at = self._budget.after(_ROUNDS_AN_OPENING)
        while self._budget.left > self._stop_at:
            leg: _Leg | None = start
            while leg and leg.survey.walked.bit_count() < latest // 3:
                leg = next(self._ordinary_legs(leg), None)
            if leg and leg.survey.walked.bit_count() < latest * 3 // 4:
                for onward in self._sowings(leg, _TRIES_FOR_A_HARD_PLACE):
                    if self._meets_deep_stop(onward):
                        return onward
        return None

    def _ways_on(self, leg: _Leg) -> Iterator[_Leg]:
        if sight := self._sight_ahead(leg):
            sowings = self._sowings(leg, _TRIES_FOR_A_HARD_PLACE)
            yield from (onward for onward in sowings if self._needs_tower(onward, sight))
        yield from self._ordinary_legs(leg)

    def _ordinary_legs(self, leg: _Leg) -> Iterator[_Leg]:
        """Those that keep his stops on time and then, when the tries run out, the nearest to it."""
        second_best = []
        for onward in super()._ways_on(leg):
            if self._stops_amiss(onward):
                second_best.append(onward)
            else:
                yield onward
        yield from sorted(second_best, key=self._stops_amiss)

    def _stops_amiss(self, leg: _Leg) -> int:
        """By how many his stops are too few or too many for this far along the way."""
        stops = self._battle.stops
        gone = min(self._length, self._length - leg.steps_left + _LEG)
        due = stops[(len(stops) - 1) // 2] * gone // self._length
        return max(0, due - leg.stops, leg.stops - due - _SPARE_STOPS)

    def _meets_deep_stop(self, leg: _Leg) -> bool:
        """Whether two numbers run dry within the next legs, and three then open the way."""
        survey = leg.survey
        if self._plod(leg, 2 * _LEG) or survey.walked.bit_count() > self._battle.deep_stop_within:
            return False
        # Later sowing would change what a tower or a side way has to say here.
        if self._board.spread(survey.walked) & self._plan.sidings:
            return False
        if any(sight & survey.unknown & ~survey.unseen for sight in survey.sights):
            return False
        self._budget.spend(ROUNDS_FOR_MORE)
        return self._leads_on(leg, survey.by_three())

    def _sight_ahead(self, leg: _Leg) -> int:
        """The sight of a tower that the next leg runs into, if he is to need one more."""
        survey = leg.survey
        if len(leg.needed_sights) >= self._battle.tower_places:
            return 0
        front = self._board.spread(survey.proved & self._within[leg.steps_left]) & survey.unknown
        fresh = (sight for sight in survey.sights if sight not in leg.needed_sights)
        return next((sight for sight in fresh if sight & front), 0)

    def _needs_tower(self, leg: _Leg, sight: int) -> bool:
        """Whether the next legs are too much for the counts on the ground, but not for a tower."""
        survey = leg.survey
        # A tower that shows 0 would leave nothing to work out.
        if not sight & survey.bombs:
            return False
        sights, survey.sights = survey.sights, []
        if self._plod(leg, 2 * _LEG):
            return False
        blind = survey.copy()
        survey.sights = sights
        leg.needed_sights += (sight,)
        # A tower is a single number, so what it settles alone is no stop.
        if settled := survey.by_one():
            leg.stops -= 1
        self._budget.spend(ROUNDS_FOR_TWO)
        if not self._leads_on(leg, settled or survey.by_two()):
            return False
        self._budget.spend(ROUNDS_FOR_MORE)
        return not blind.by_all()

    def _leads_on(self, leg: _Leg, settled: int) -> bool:
        """Learn this, and say whether it proves a square from which new ground is seen."""
        survey = leg.survey
        while settled:
            survey.learn(settled)
            settled = survey.by_one()
        leg.steps_left = self._standing(survey).steps_left
        outlook = self._board.spread(survey.proved & ~self._plan.ground.fog)
        return bool(outlook & survey.unseen) and leg.stops <= self._battle.stops[-1]
