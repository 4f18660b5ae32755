"""Which stops are due where along the way, and what counts against a way that strays from that."""

from dataclasses import dataclass
from functools import cache, reduce
from operator import or_

from xtmines.dealer.tour.shapes import BOARD
from xtmines.dealer.veteran.demands import Demands
from xtmines.dealer.veteran.drawing import Plan
from xtmines.dealer.veteran.survey import VeteranSurvey
from xtmines.dealer.veteran.thought import Insight, Thought

#: A step's share of the stops, where no short cut would skip it.
_KEPT = 3
#: The last deep stop comes this many steps from the flag at the latest, and others sooner.
_LAST_DEEP_STOP, _STEPS_A_DEEP_STOP = 3, 3
#: The last deep stop keeps its place until the others have more leeway than this.
_LAST_LEEWAY = 6
#: No ground is too cramped for so many stops, nor any that may take the steps of three deep ones.
_EASY_STOPS, _ROOMY_DEEP_STOPS = 11, 3
#: A mixed stop needs a clue at hand, so he may be so many ahead with them.
_MIXED_AHEAD = 2
#: The share of walked squares that may be ticks at no cost, in hundredths.
_TICKS = 28
#: The usual share of the squares in sight that he can enter.
_OPEN = 72
#: More counts lost in fog at one stop make it no harder.
_FOG_COUNTS = 3

#: What counts against a way, and for it.
_A_STOP, _A_STOP_TOO_MANY, _A_STOP_SKIPPED = 28, 12, 40
_A_COMRADE = 40
_A_STOCK_STOP, _A_STOCK_STOP_TOO_MANY = 14, 26
_A_MIXED_STOP, _A_MIXED_STOP_TOO_MANY = 48, 8
_A_DEEP_STOP, _A_STEP_LATE = 35, 6
_A_SQUARE_OF_FRONT, _BROAD = 3, 6
_A_CLUE_NEEDED, _A_CLUE_READ = 60, 15
_A_COUNT_IN_FOG, _A_COUNT_IN_FOG_AT_A_DEEP_STOP = 10, 40
_A_FINALE = 60
_A_TICK = 2
_AN_OPEN_SQUARE = 1

_THOUGHTS = tuple(Thought)


@dataclass
class Way:
    """The plodder part of the way, and what he has met so far."""

    survey: VeteranSurvey
    #: His steps to the flag.
    left: int
    thoughts: tuple[Thought, ...] = ()
    #: His steps to the flag at each deep stop.
    deep_places: tuple[int, ...] = ()
    #: For each clue and each count that overlapped it at a stop, the squares that each had alone.
    pairs: tuple[tuple[int, int], ...] = ()
    #: The sights of the clues whose counts must stand, since he saw them at a deep stop.
    fixed: int = 0
    #: The squares of the clues that a mixed stop has turned on, and how many clues those are.
    read: int = 0
    clues_read: int = 0
    #: The comrades on whose sidings he has had a stop.
    earned: int = 0
    #: What his stops are worth for the counts that fog kept from him there.
    fog_worth: int = 0
    cost: int = 0
    needs_a_clue: bool = False
    #: Whether he has had a stop of the hardest kind in the last stretch.
    has_finale: bool = False
    skippable_stops: int = 0
    has_skippable_deep_stop: bool = False
    #: Whether its latest bombs were laid for a deep stop. No other is looked into.
    is_knotted: bool = False

    @property
    def mixed_stops(self) -> int:
        return self.thoughts.count(Thought.MIXED)

    @property
    def deep_stops(self) -> int:
        return len(self.deep_places)

    def with_bombs(self, bombs: int) -> "Way":
        twin = object.__new__(Way)
        twin.__dict__ = self.__dict__ | {"survey": self.survey.copy(), "is_knotted": False}
        twin.survey.bombs = bombs
        return twin


class Pace:
    """Spreads one order's stops over one sketch. Places are in steps left to the flag."""

    def __init__(self, plan: Plan, demands: Demands) -> None:
        self._sketch = sketch = plan.sketch
        self._demands = demands
        skipped, self._most_skipped, _ = plan.battle.loop
        is_crowded = demands.stops > _EASY_STOPS and demands.deep_stops < _ROOMY_DEEP_STOPS
        self._stops = demands.stops + (is_crowded and plan.battle.is_cramped)
        length = sketch.length
        inner = ~BOARD.spread(sketch.ways & ~sketch.sidings)
        self._sidings = [(comrade, path & inner) for comrade, path in sketch.paths_to_comrades]
        weights = [skipped if left in sketch.skipped else _KEPT for left in range(1, length + 1)]
        #: The hundredths of the stops that are due by each place.
        self._due = [100 * sum(weights[left:]) // sum(weights[1:]) for left in range(length + 1)]
        self._deep_stops = sketch.deep_places(demands.deep_stops, plan.battle)
        #: Deep stops may come so many steps before they are due.
        self.leeway = 0
        self._cost_of_stops = cache(self._price_stops)

    def place(self, way: Way) -> None:
        """Work out how near the flag he has come."""
        reached, to_flag = way.survey.walked | way.survey.proved, self._sketch.to_flag
        while way.left > 1 and to_flag[way.left - 1] & reached:
            way.left -= 1

    def note(self, way: Way, found: Insight) -> None:
        """He is about to get past a stop."""
        survey, thought = way.survey, found.thought
        front = survey.unknown & ~survey.unseen
        if at_hand := [sight & survey.unknown for sight in survey.sights if sight & front]:
            views = survey.views()
            pairs = ((own, view) for own in at_hand for view in views if own & view and own != view)
            way.pairs += tuple((own & ~view, view & ~own) for own, view in pairs)
            way.fixed |= reduce(or_, at_hand) * (thought is Thought.DEEP)
        for comrade, siding in self._sidings:
            if found.settled & siding & ~survey.bombs:
                way.earned |= comrade
        if survey.is_finished:
            return
        self.place(way)
        left = way.left
        way.thoughts += (thought,)
        way.skippable_stops += left in self._sketch.skipped
        if fog := survey.walked & survey.ground.fog:
            lost = min(_FOG_COUNTS, (fog & survey.board.spread(found.settled)).bit_count())
            is_deep = thought is Thought.DEEP
            way.fog_worth += lost * (_A_COUNT_IN_FOG_AT_A_DEEP_STOP if is_deep else _A_COUNT_IN_FOG)
        if thought is Thought.DEEP:
            way.deep_places += (left,)
            way.has_skippable_deep_stop |= left in self._sketch.skipped
        if thought in (Thought.MIXED, Thought.DEEP):
            way.read |= reduce(or_, found.views, 0)
            way.clues_read = sum(bool(sight & way.read) for sight in survey.sights)
            is_hardest = thought is Thought.DEEP or not self._deep_stops
            way.has_finale |= is_hardest and left <= self._sketch.last_stretch

    def wants_a_mixed_stop(self, way: Way) -> bool:
        is_finale_due = not way.has_finale and way.left <= self._sketch.last_stretch
        return is_finale_due or way.mixed_stops < self._mixed_stops_wanted(way.left)

    def deep_stops_to_come(self, way: Way) -> int:
        return len(self._deep_stops) - way.deep_stops

    def is_deep_stop_due(self, way: Way) -> bool:
        """A short cut may skip one at most, and never the last."""
        is_barred = way.has_skippable_deep_stop and way.left in self._sketch.skipped
        return not is_barred and self._lateness(way) > 0

    def is_deep_stop_overdue(self, way: Way) -> bool:
        to_come = self.deep_stops_to_come(way)
        return to_come > 0 and way.left < _LAST_DEEP_STOP + (to_come - 1) * _STEPS_A_DEEP_STOP

    def delay(self, way: Way) -> int:
        """What counts against a way while a deep stop is due. A knot needs a broad front."""
        if not (lateness := self._lateness(way)):
            return 0
        survey = way.survey
        fresh = survey.board.spread(survey.proved) & survey.unseen
        return lateness * _A_STEP_LATE - min(fresh.bit_count(), _BROAD) * _A_SQUARE_OF_FRONT

    def cost(self, way: Way) -> int:
        survey = way.survey
        opened = survey.walked | survey.proved
        ticks = survey.ground.ticked_by(survey.walked, survey.bombs) & opened
        return (
            self._cost_of_stops(way.left, *map(way.thoughts.count, _THOUGHTS))
            - way.earned.bit_count() * _A_COMRADE
            + max(0, way.skippable_stops - self._most_skipped) * _A_STOP_SKIPPED
            + max(0, ticks.bit_count() - opened.bit_count() * _TICKS // 100) * _A_TICK
            + self._openness(survey, opened) * _AN_OPEN_SQUARE
            - way.needs_a_clue * _A_CLUE_NEEDED
            - way.clues_read * _A_CLUE_READ
            - way.fog_worth
            - way.has_finale * _A_FINALE
        )

    def _openness(self, survey: VeteranSurvey, opened: int) -> int:
        """Before a deep stop the careful player enters every square that he can."""
        if not self._deep_stops:
            return 0
        seen = survey.ground.hidden ^ survey.unseen
        return opened.bit_count() - seen.bit_count() * _OPEN // 100

    def _price_stops(self, left: int, stock: int, pairs: int, mixed: int, deep: int) -> int:
        """For so many of each kind by that place."""
        demands, stops = self._demands, stock + pairs + mixed + deep
        spare = max(0, stops - min(self._stops, self._share(left, self._stops) + 2))
        spare_stock = max(0, stock - 1 - self._share(left, demands.stock_stops - 1))
        spare_mixed = max(0, mixed - self._mixed_stops_wanted(left))
        return (
            spare * _A_STOP_TOO_MANY
            - (stops - spare) * _A_STOP
            + spare_stock * _A_STOCK_STOP_TOO_MANY
            + stock * _A_STOCK_STOP
            + spare_mixed * _A_MIXED_STOP_TOO_MANY
            - (mixed - spare_mixed) * _A_MIXED_STOP
            - deep * _A_DEEP_STOP
        )

    def _mixed_stops_wanted(self, left: int) -> int:
        most = self._demands.mixed_stops
        return min(most, self._share(left, most) + _MIXED_AHEAD)

    def _lateness(self, way: Way) -> int:
        """On how many steps a deep stop that he has yet to meet was due."""
        to_come = self._deep_stops[way.deep_stops :]
        leeways = [self.leeway] * (len(to_come) - 1) + [max(0, self.leeway - _LAST_LEEWAY)]
        early = zip(to_come, leeways, strict=False)
        return sum(max(0, due + leeway + 1 - way.left) for due, leeway in early)

    def _share(self, left: int, stops: int) -> int:
        """How many of so many are due by that place."""
        return (stops * self._due[left] + 50) // 100
