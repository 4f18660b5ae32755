"""Sowing just ahead of the plodder, so that thought is spread along the whole way.

As in the tour, squares that no count has seen can be sown afresh. A clue is in sight from the
start, so its count changes only where it would have told him no more and no less so far. Every stop
behind him is then as it was. The ground cannot be drawn again here, so the sower keeps the best few
ways at each stage, and goes back if they all fail.
"""

from collections import defaultdict
from functools import reduce
from itertools import islice
from math import inf
from operator import attrgetter, or_
from typing import NamedTuple

from xtmines.core.bitboard import places
from xtmines.core.dice import Dice
from xtmines.dealer.tour.budget import ROUNDS_FOR_MORE, ROUNDS_FOR_TWO, Budget
from xtmines.dealer.tour.sowing import Bag
from xtmines.dealer.veteran.demands import Demands
from xtmines.dealer.veteran.drawing import Plan
from xtmines.dealer.veteran.knots import knots, twists
from xtmines.dealer.veteran.pacing import Pace, Way
from xtmines.dealer.veteran.short_cuts import ShortCut, landed, leads_to, short_cuts_of
from xtmines.dealer.veteran.survey import VeteranGround, VeteranSurvey
from xtmines.dealer.veteran.thought import Insight, Thought, insight

#: Ways are compared with those that have seen as many squares, to within so many.
_STAGE = 3
#: How many ways go on from a stage, and how many may follow from one.
_KEPT, _KEPT_OF_ONE = 8, 3
#: So many sowings are tried for what he sees at one look.
_LOOKS = 10
#: When every way has stuck, the sower goes back so many stages, and further each time.
_BACK = 4
#: A way is dropped if it costs so much more than the best so far, and more after each failure.
_SLACK, _LOOSER, _MOST_LOOSENINGS = 60, 24, 3
#: After so many failures at one place, each lets a deep stop come so many steps sooner.
_FAILURES_ON_TIME, _STEPS_SOONER = 1, 3
#: For so many steps past a short cut, one who took it must keep up. At first he may lag a little.
_LANDING, _LAG = range(1, 8), 1
_ROUNDS_A_LANDING = 15
#: With so much leeway, any fair field with its deep stops and sound short cuts will do.
_DESPERATE = 9
#: A clue with fewer bombs would only ever say where its one bomb is.
_LEAST_COUNT = 2
#: A deep stop is picked among so many that would fit.
_KNOTS = 3

_cost = attrgetter("cost")


class _Cluster(NamedTuple):
    """A clue's sight, or two that cross."""

    sights: tuple[int, ...]
    #: A shuffle within each of these keeps every count.
    parts: tuple[int, ...]
    squares: int


def _clusters(sights: list[int]) -> list[_Cluster]:
    found = []
    for crossing in dict.fromkeys(tuple(s for s in sights if s & sight) for sight in sights):
        one, other = crossing[0], crossing[-1]
        parts = filter(None, (one & other, one & ~other, other & ~one))
        found.append(_Cluster(crossing, tuple(parts), one | other))
    return found


class Sower:
    """Lays the bombs of one plan."""

    def __init__(self, plan: Plan, demands: Demands, dice: Dice, budget: Budget) -> None:
        self._dice, self._budget = dice, budget
        self._bag, self._percent = Bag(dice, demands.bombs), demands.bombs
        self._pace, self._has_deep_stops = Pace(plan, demands), bool(demands.deep_stops)
        self._sketch = sketch = plan.sketch
        self._ground = ground = VeteranGround.of(plan.ground)
        self._board = board = ground.board
        self._free = ground.hidden & ~(board.spread(ground.start) | sketch.spared)
        self._hidden_sights = [sight & ground.hidden for sight in ground.sights]
        self._counted = reduce(or_, self._hidden_sights, 0)
        self._clusters = _clusters(self._hidden_sights)
        self._short_cuts, self._blank = short_cuts_of(sketch), VeteranSurvey(ground, 0)

    def sow(self, *, is_hasty: bool = False) -> int | None:
        """A layout, belts included, that is likely fair. None once the budget is spent."""
        self._pace.leeway = least_leeway = _DESPERATE * is_hasty
        stages: defaultdict[int, list[Way]] = defaultdict(list, {0: [self._outset()]})
        #: The least cost that had been seen as each stage began.
        bars = {0: 0}
        arrived: list[Way] = []
        #: The stage that he has yet to get past, and how often he has stuck short of it.
        wall = failures = stage = furthest = 0
        while self._budget.left > 0:
            failures *= stage <= wall + _BACK
            # With no deep stop left to give up, no way is dropped for its cost.
            bar = inf if is_hasty and not self._has_deep_stops else bars[stage]
            ways = self._best_of(stages[stage], bar, min(failures, _MOST_LOOSENINGS) * _LOOSER)
            bars[stage + 1] = min([bars[stage], *(way.cost for way in ways)])
            for onward in (onward for way in ways for onward in self._looks(way)):
                if not self._has_arrived(onward.survey):
                    reached = max(stage + 1, self._stage(onward))
                    stages[reached].append(onward)
                    furthest = max(furthest, reached)
                elif self._will_do(onward):
                    arrived.append(onward)
            stage += 1
            if stage > furthest:
                if arrived:
                    return min(arrived, key=_cost).survey.bombs
                # A deep stop that never came was lost long before, so he goes back twice as far.
                missed = any(map(self._pace.is_deep_stop_overdue, stages[furthest]))
                wall, failures = max(wall, stage), failures + 1 + missed
                sooner = max(0, failures - _FAILURES_ON_TIME) * _STEPS_SOONER
                self._pace.leeway = least_leeway + sooner
                stage = max(0, stage - _BACK * (1 + failures))
                furthest = stage + _BACK
                stages = defaultdict(list, {n: stages[n] for n in range(furthest + 1)})
        return None

    @property
    def _is_desperate(self) -> bool:
        return self._pace.leeway >= _DESPERATE

    def _will_do(self, way: Way) -> bool:
        """Of one that has arrived."""
        is_whole = not self._pace.deep_stops_to_come(way) and (way.has_finale or self._is_desperate)
        anywhere = self._board.everything
        return is_whole and all(self._leads_on(cut, way, anywhere, 1) for cut in self._short_cuts)

    def _stage(self, way: Way) -> int:
        return (self._free & ~way.survey.unseen).bit_count() // _STAGE

    def _best_of(self, ways: list[Way], bar: float, chance: int) -> list[Way]:
        """Those to go on from. Chance may add so much to a cost, lest the same ones fail again."""

        def rank(way: Way) -> int:
            return way.cost + self._pace.delay(way) + self._dice.below(1 + chance)

        cheap = sorted((way for way in ways if way.cost <= bar + _SLACK + chance), key=rank)
        return list(islice(filter(self._may_arrive, filter(self._has_landings, cheap)), _KEPT))

    def _outset(self) -> Way:
        bombs = self._ground.belts | self._bag.scatter(self._free & ~self._counted)
        for sight in self._hidden_sights:
            part = sight & self._free
            count = max(_LEAST_COUNT, part.bit_count() * self._percent // 100)
            bombs |= self._some(part & ~bombs, max(0, count - (part & bombs).bit_count()))
        return Way(VeteranSurvey(self._ground, bombs), self._sketch.length)

    def _resown(self, way: Way, loose: int, bombs: int) -> Way:
        """With those bombs, but for any clue whose count they would spoil, which is shuffled."""
        for sights, parts, squares in self._clusters:
            if squares & loose and not all(self._may_count(one, bombs, way) for one in sights):
                for part in (part & loose for part in parts):
                    bombs = bombs & ~part | self._some(part, (part & way.survey.bombs).bit_count())
        return way.with_bombs(bombs)

    def _may_count(self, sight: int, bombs: int, way: Way) -> bool:
        """Whether the clue would count enough, and have told him no more and no less so far."""
        view = sight & way.survey.unknown
        if (view & bombs).bit_count() == (view & way.survey.bombs).bit_count():
            return True
        return not (
            sight & way.fixed
            or (sight & bombs).bit_count() < _LEAST_COUNT - self._is_desperate
            or view & bombs in (0, view)
            or any((own | other) & bombs in (own, other) for own, other in way.pairs if own & view)
        )

    def _some(self, squares: int, count: int) -> int:
        chosen = self._dice.sample(places(squares), min(count, squares.bit_count()))
        return sum(1 << place for place in chosen)

    def _looks(self, way: Way) -> list[Way]:
        """He steps on to all that is proved. The best few sowings of what he then sees."""
        pace, survey = self._pace, way.survey
        is_deep_due, wants_mixed = pace.is_deep_stop_due(way), pace.wants_a_mixed_stop(way)
        fresh = self._board.spread(survey.proved) & survey.unseen
        near = self._board.spread(fresh)
        wants_mixed &= bool(near & (self._counted | self._ground.marsh))
        tries = min(_LOOKS << is_deep_due, 2 << fresh.bit_count())
        fresh |= sum(cluster.squares for cluster in self._clusters if cluster.squares & fresh)
        found, tried, laid = list[Way](), set[int](), None
        unseen = survey.unseen & self._free
        loose = unseen & fresh
        kept = survey.bombs & ~loose
        stepped = way.with_bombs(survey.bombs)
        stepped.survey.enter(survey.proved)
        for _ in range(tries):
            self._budget.spend(1)
            if laid is None:
                if (sown := self._bag.scatter(loose)) in tried:
                    continue
                tried.add(sown)
                laid = self._resown(stepped, loose, kept | sown)
            onward, laid = laid, None
            if self._plod_to_next_look(onward):
                onward.needs_a_clue = way.needs_a_clue or self._needs_a_clue(survey, onward.survey)
                pace.place(onward)
                onward.cost = pace.cost(onward)
                found.append(onward)
            else:
                laid = self._knotted(stepped, onward, unseen) if is_deep_due else None
                laid = laid or (self._twisted(stepped, onward, unseen) if wants_mixed else None)
        return sorted(found, key=_cost)[:_KEPT_OF_ONE]

    def _plod_to_next_look(self, way: Way) -> bool:
        """Until his next steps would show him more. False if he sticks before."""
        survey = way.survey
        while True:
            self._budget.spend(1)
            if not (settled := survey.by_one()) and not survey.proved:
                settled = self._stop(way)
                if not settled:
                    return self._has_arrived(survey)
            survey.learn(settled)
            if proved := survey.proved:
                ahead = self._board.spread(proved)
                if ahead & self._ground.comrades & ~way.earned and not self._is_desperate:
                    return False
                if ahead & survey.unseen:
                    return True
                survey.enter(proved)

    def _knotted(self, way: Way, stuck: Way, loose: int) -> Way | None:
        """The way, with bombs that should make a deep stop where he stuck."""
        self._budget.spend(ROUNDS_FOR_MORE)
        found = list(islice(knots(stuck.survey, loose & ~way.fixed), _KNOTS))
        if knotted := self._with_one_of(found, way):
            knotted.is_knotted = True
        return knotted

    def _twisted(self, way: Way, stuck: Way, loose: int) -> Way | None:
        """The same for a mixed stop."""
        self._budget.spend(ROUNDS_FOR_TWO)
        return self._with_one_of(list(twists(stuck.survey, loose)), way)

    def _with_one_of(self, layouts: list[int], way: Way) -> Way | None:
        for bombs in self._dice.sample(layouts, len(layouts)):
            if all(self._may_count(sight, bombs, way) for sight in self._hidden_sights):
                return way.with_bombs(bombs)
        return None

    def _has_arrived(self, survey: VeteranSurvey) -> bool:
        return survey.is_finished and not self._ground.finds & ~survey.walked

    def _stop(self, way: Way) -> int:
        """What more numbers give him. Nothing if he is stuck, or at an unwanted deep stop."""
        self._budget.spend(ROUNDS_FOR_TWO)
        thought, settled, views = insight(way.survey)
        if thought is Thought.DEEP:
            settled = self._deep_stop(way)
        if settled:
            self._pace.note(way, Insight(thought, settled, views))
        return settled

    def _deep_stop(self, way: Way) -> int:
        """What he then learns, if it was meant and three numbers prove a square clear."""
        survey = way.survey
        if not way.is_knotted or survey.is_finished:
            return 0
        self._budget.spend(ROUNDS_FOR_MORE)
        if not survey.by_three() & survey.border & ~survey.bombs:
            return 0
        self._budget.spend(ROUNDS_FOR_MORE)
        way.is_knotted = False
        return survey.by_all()

    def _has_landings(self, way: Way) -> bool:
        """Whether one who took the last short cut would keep up, once its far side is open."""
        opened = way.survey.walked | way.survey.proved
        return self._is_desperate or all(
            self._leads_on(cut, way, opened, way.left + _LAG * (cut.landing - way.left <= _LAG))
            for cut in self._short_cuts
            if cut.landing - way.left in _LANDING and cut.far_side & opened
        )

    def _leads_on(self, cut: ShortCut, way: Way, within: int, left: int) -> bool:
        """To so many steps from the flag."""
        self._budget.spend(_ROUNDS_A_LANDING)
        survey = landed(cut, self._blank, way.survey.bombs)
        survey.walkable &= within
        deep_stops = sum(place <= cut.landing for place in way.deep_places)
        return leads_to(survey, self._sketch.to_flag[left], deep_stops)

    def _may_arrive(self, way: Way) -> bool:
        """Whether no deep stop is overdue, and he can still get on towards every goal."""
        survey, board = way.survey, self._board
        if self._pace.is_deep_stop_overdue(way):
            return False
        fixed = survey.bombs & ~(survey.unseen & self._free)
        untrodden, proved = self._sketch.ways & ~(fixed | survey.walked), survey.proved
        untrodden &= ~self._ground.fog | ~survey.unseen
        goals = self._ground.finds if survey.is_finished else self._sketch.goals
        for goal in places(goals & ~survey.walked):
            self._budget.spend(ROUNDS_FOR_TWO)
            beyond = board.flood(1 << goal, untrodden)
            if not beyond & proved and not beyond & (survey.by_one() | survey.by_two()):
                return False
        return True

    def _needs_a_clue(self, before: VeteranSurvey, sighted: VeteranSurvey) -> bool:
        """Whether all the counts on the ground together would have shown him nothing new."""
        learnt = before.unknown ^ sighted.unknown
        if not any(sight & learnt for sight in before.sights):
            return False
        blind = before.copy()
        blind.bombs, blind.sights = sighted.bombs, []
        blind.enter(blind.proved)
        while not self._board.spread(blind.proved) & blind.unseen and not blind.is_finished:
            self._budget.spend(ROUNDS_FOR_TWO)
            blind.enter(proved := blind.proved)
            if not (settled := blind.by_one() or blind.by_two()) and not proved:
                self._budget.spend(2 * ROUNDS_FOR_MORE)
                if not (settled := blind.by_all()):
                    return True
            blind.learn(settled)
        return False
