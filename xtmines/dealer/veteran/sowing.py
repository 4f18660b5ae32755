"""Sowing just ahead of the plodder, so that thought is spread along the whole way.

As in the tour, squares that no count has seen can be sown afresh. A clue is in sight from the
start, so once the plodder has reached it, its unseen bombs are only shuffled and its count stands.
Every screen on the way so far is then as it was, and so is every stop. The ground cannot be drawn
again here, so the sower keeps the best few ways at each leg, and goes back if they all fail.
"""

from collections import Counter
from dataclasses import dataclass
from itertools import accumulate, islice
from operator import or_

from xtmines.core.bitboard import places
from xtmines.core.dice import Dice
from xtmines.dealer.tour.budget import ROUNDS_FOR_MORE, ROUNDS_FOR_TWO, Budget
from xtmines.dealer.tour.ground import first_ring, rings
from xtmines.dealer.tour.sowing import Bag
from xtmines.dealer.veteran.demands import Demands
from xtmines.dealer.veteran.drawing import Plan
from xtmines.dealer.veteran.knots import knots
from xtmines.dealer.veteran.survey import VeteranGround, VeteranSurvey

#: How many steps nearer to each goal a leg brings the plodder.
_LEG = 3
#: How many ways are kept after a leg, and how many of them may come from one before it.
_KEPT, _KEPT_OF_ONE = 4, 2
#: A leg is sown until so many ways get through and one has all that is due, or the tries run out.
_ENOUGH = 16
_TRIES = 40
_TRIES_FOR_A_HARD_PLACE = 100
#: How often one try may be taken up again where it stuck, and how much oftener past a deep stop.
_SECOND_CHANCES, _CHANCES_A_DEEP_STOP = 3, 12
#: A deep stop is picked among so many that would fit.
_KNOTS = 3
#: Between how many walked squares each deep stop comes, by how many there are. The careful player
#: opens all that he can before he looks deeper, so a late one would add too much to the par.
_DEEP_STOPS = ((), ((14, 65),), ((10, 65), (30, 100)), ((10, 60), (24, 85), (44, 105)))
#: The share of walked squares that may be ticks at no cost, in hundredths.
_TICKS = 30

#: What counts against a way.
_A_STOP_TOO_FEW, _A_STOP_TOO_MANY = 6, 4
_A_DEEP_STOP = 40
_THE_FIRST_CLUE, _ANOTHER_CLUE = 20, 7
_A_TICK = 1


@dataclass
class _Way:
    """The plodder part of the way, and what he has met so far."""

    survey: VeteranSurvey
    stops: int = 0
    deep_stops: int = 0
    #: On how many legs he could not have done without a clue.
    clues_needed: int = 0
    cost: int = 0
    #: Whether its latest bombs were laid for a deep stop. No other is looked into.
    is_knotted: bool = False

    def copy(self) -> "_Way":
        return _Way(self.survey.copy(), self.stops, self.deep_stops, self.clues_needed)


class Sower:
    """Lays the bombs of one plan."""

    def __init__(self, plan: Plan, demands: Demands, dice: Dice, budget: Budget) -> None:
        self._demands, self._dice, self._budget = demands, dice, budget
        self._bag = Bag(dice, demands.bombs)
        self._sketch = sketch = plan.sketch
        self._ground = ground = VeteranGround.of(plan.ground)
        self._board = board = ground.board
        self._free = ground.hidden & ~(board.spread(ground.start) | sketch.spared)
        self._hidden_sights = [sight & ground.hidden for sight in ground.sights]
        self._counted = sum(self._hidden_sights)
        goals = [ground.flag, *(1 << place for place in places(ground.finds))]
        #: For each goal, the squares no more than so many steps from it.
        self._within = [
            list(accumulate(rings(board, goal, sketch.ways & ~ground.fog), or_)) for goal in goals
        ]
        self._lengths = [first_ring(within, ground.start) for within in self._within]
        # What a short cut would skip gets half as many stops, so that kit cannot replace thought.
        direct = sketch.direct_way
        steps = rings(board, ground.flag, sketch.ways & ~ground.fog)[: self._lengths[0]]
        #: The share of the stops for each step, counted back from the flag.
        self._weights = [2 if ring & direct else 1 for ring in steps]
        self._windows = _DEEP_STOPS[demands.deep_stops]

    def sow(self) -> list[int]:
        """Some layouts, belts included, with the likeliest first. None once the budget is spent."""
        legs = -(-max(self._lengths) // _LEG)
        kept = [[self._outset()]]
        failures: Counter[int] = Counter()
        while len(kept) <= legs:
            if self._budget.left <= 0:
                return []
            leg = len(kept)
            if onward := self._grow(kept[-1], self._ends(leg * _LEG)):
                kept.append(onward)
            else:
                failures[leg] += 1
                del kept[max(1, leg - failures[leg]) :]
        return [way.survey.bombs for way in kept[-1]]

    def _outset(self) -> _Way:
        bombs = self._ground.belts
        for sight in self._hidden_sights:
            bombs |= self._some(sight & self._free, 1)
        return _Way(VeteranSurvey(self._ground, bombs))

    def _ends(self, steps: int) -> list[int]:
        """For each goal, the squares that are so many steps nearer to it than the start is."""
        ends = [
            within[max(0, length - steps)]
            for within, length in zip(self._within, self._lengths, strict=True)
        ]
        return [ends[0] | self._within[0][1], *ends[1:]]

    def _grow(self, ways: list[_Way], ends: list[int]) -> list[_Way]:
        """The best ways through one more leg."""
        found: list[tuple[_Way, int]] = []
        is_content = False
        tries = _TRIES_FOR_A_HARD_PLACE if any(map(self._is_at_a_hard_place, ways)) else _TRIES
        for attempt in range(tries):
            if is_content and len(found) >= _ENOUGH:
                break
            parent = attempt % len(ways)
            way = self._through(ways[parent], ends)
            if way is None:
                continue
            is_spare = len(found) >= _ENOUGH and self._lacks_a_deep_stop(way, ways[parent])
            if not is_spare and self._may_arrive(way):
                way.clues_needed += self._needs_a_clue(ways[parent].survey, way.survey, ends[0])
                way.cost = self._cost(way)
                found.append((way, parent))
                is_content = is_content or self._is_on_time(way, ways[parent])
        children: Counter[int] = Counter()
        best = []
        for way, parent in sorted(found, key=lambda pair: pair[0].cost):
            children[parent] += 1
            if children[parent] <= _KEPT_OF_ONE or len(ways) == 1:
                best.append(way)
        return best[:_KEPT]

    def _resown(self, way: _Way) -> _Way:
        """The plodder where he stands, with other bombs where he has not seen."""
        self._budget.spend(2)
        way = way.copy()
        survey = way.survey
        unseen = survey.unseen
        loose = unseen & self._free
        bombs = self._bag.scatter(loose)
        for sight in self._hidden_sights:
            if part := sight & loose:
                had = part & survey.bombs
                if sight & ~unseen:
                    bombs = bombs & ~part | self._some(part, had.bit_count())
                elif bombs & part in (0, part):
                    # It would have told him all from the start.
                    bombs = bombs & ~part | had
        survey.bombs = survey.bombs & ~loose | bombs
        return way

    def _some(self, squares: int, count: int) -> int:
        chosen = self._dice.sample(places(squares), min(count, squares.bit_count()))
        return sum(1 << place for place in chosen)

    def _through(self, way: _Way, ends: list[int]) -> _Way | None:
        """One leg on from here. Where he sticks, the last squares that he saw are sown again."""
        second_chances = _SECOND_CHANCES
        onward = self._resown(way)
        while second_chances >= 0:
            before = way
            while not self._has_reached(onward.survey, ends):
                survey = onward.survey
                if self._board.spread(survey.proved) & survey.unseen:
                    way = onward.copy()
                if not self._plod(onward):
                    break
            else:
                return onward
            # A deep stop is too rare to be lost to the steps that follow it.
            second_chances += _CHANCES_A_DEEP_STOP * (way.deep_stops - before.deep_stops) - 1
            onward = self._knotted(way, onward) or self._resown(way)
        return None

    def _knotted(self, way: _Way, stuck: _Way) -> _Way | None:
        """The way, with bombs that should make a deep stop where he stuck, if one is due."""
        if not self._is_deep_stop_due(stuck):
            return None
        self._budget.spend(ROUNDS_FOR_MORE)
        loose = way.survey.unseen & self._free & ~self._counted
        if not (found := list(islice(knots(stuck.survey, loose), _KNOTS))):
            return None
        way = way.copy()
        way.survey.bombs = self._dice.choice(found)
        way.is_knotted = True
        return way

    @staticmethod
    def _has_reached(survey: VeteranSurvey, ends: list[int]) -> bool:
        reached = survey.proved | survey.walked
        return all(end & reached for end in ends)

    def _plod(self, way: _Way) -> bool:
        """One round. False if he is stuck, or at a deep stop that is not wanted."""
        survey = way.survey
        self._budget.spend(1)
        survey.enter(proved := survey.proved)
        settled = survey.by_one()
        if not settled and not proved:
            way.stops += not survey.is_finished
            self._budget.spend(ROUNDS_FOR_TWO)
            settled = survey.by_two() or self._deep_stop(way)
        survey.learn(settled)
        return bool(settled or proved)

    def _deep_stop(self, way: _Way) -> int:
        """What he then learns, if it was meant and three numbers prove a square clear."""
        survey = way.survey
        if not way.is_knotted or survey.is_finished:
            return 0
        self._budget.spend(ROUNDS_FOR_MORE)
        if not survey.by_three() & survey.border & ~survey.bombs:
            return 0
        self._budget.spend(ROUNDS_FOR_MORE)
        way.deep_stops += 1
        way.is_knotted = False
        return survey.by_all()

    def _is_deep_stop_due(self, way: _Way) -> bool:
        walked = way.survey.walked.bit_count()
        return way.deep_stops < len(self._windows) and walked >= self._windows[way.deep_stops][0]

    def _is_deep_stop_overdue(self, way: _Way) -> bool:
        walked = way.survey.walked.bit_count()
        return way.deep_stops < len(self._windows) and walked > self._windows[way.deep_stops][1]

    def _lacks_a_deep_stop(self, way: _Way, parent: _Way) -> bool:
        return way.deep_stops == parent.deep_stops and self._is_deep_stop_due(parent)

    def _is_at_a_hard_place(self, way: _Way) -> bool:
        return self._is_deep_stop_due(way) or self._is_clue_due(way)

    def _is_clue_due(self, way: _Way) -> bool:
        """Whether he has needed none yet, and is in the sight of one."""
        survey = way.survey
        ahead = self._board.spread(survey.proved) & survey.unknown
        return not way.clues_needed and any(sight & ahead for sight in self._hidden_sights)

    def _may_arrive(self, way: _Way) -> bool:
        """Whether no deep stop is overdue, and the bombs that must stay shut off no goal."""
        survey = way.survey
        self._budget.spend(ROUNDS_FOR_TWO)
        fixed = survey.bombs & ~(survey.unseen & self._free)
        reached = self._board.flood(survey.walked, self._sketch.ways & ~fixed)
        return not self._sketch.goals & ~reached and not self._is_deep_stop_overdue(way)

    def _needs_a_clue(self, before: VeteranSurvey, sighted: VeteranSurvey, end: int) -> bool:
        """Whether all the counts on the ground together would have left him short of the end."""
        learnt = before.unknown ^ sighted.unknown
        if not any(sight & learnt for sight in before.sights):
            return False
        blind = before.copy()
        blind.bombs, blind.sights = sighted.bombs, []
        while not (blind.proved | blind.walked) & end:
            self._budget.spend(1)
            if not blind.open_by_single_numbers():
                self._budget.spend(ROUNDS_FOR_TWO)
                if not (settled := blind.by_two()):
                    self._budget.spend(2 * ROUNDS_FOR_MORE)
                    if not (settled := blind.by_all()):
                        # What he saw must not be sown again, or he might get through after all.
                        return not sighted.unseen & ~blind.unseen
                blind.learn(settled)
        return False

    def _stops_due(self, way: _Way) -> int:
        left = first_ring(self._within[0], way.survey.walked | way.survey.proved)
        whole = sum(self._weights[1:])
        return (self._demands.stops * sum(self._weights[left:]) + whole // 2) // whole

    def _is_on_time(self, way: _Way, parent: _Way) -> bool:
        return (
            way.stops >= min(parent.stops + 2, self._stops_due(way))
            and not self._lacks_a_deep_stop(way, parent)
            and not (self._is_clue_due(parent) and not way.clues_needed)
        )

    def _cost(self, way: _Way) -> int:
        survey = way.survey
        short = self._stops_due(way) - way.stops
        opened = survey.walked | survey.proved
        ticks = self._ground.ticked_by(survey.walked, survey.bombs) & opened
        return (
            max(short * _A_STOP_TOO_FEW, -short * _A_STOP_TOO_MANY)
            + max(0, ticks.bit_count() - opened.bit_count() * _TICKS // 100) * _A_TICK
            - way.deep_stops * _A_DEEP_STOP
            - bool(way.clues_needed) * _THE_FIRST_CLUE
            - way.clues_needed * _ANOTHER_CLUE
        )
