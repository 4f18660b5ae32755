"""How far a fair field is from what its order demands."""

from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property

from xtmines.dealer.tour.careful import Walk
from xtmines.dealer.veteran.demands import Demands
from xtmines.dealer.veteran.players import Plod, VeteranPlayer, costs_a_stop, plod_on, reaches_all
from xtmines.dealer.veteran.short_cuts import landed, leads_to, short_cuts_of
from xtmines.dealer.veteran.sketch import Sketch
from xtmines.dealer.veteran.survey import VeteranGround, VeteranSurvey
from xtmines.dealer.veteran.thought import Thought

#: The careful player's steps, and the same on a long way with three deep stops.
_STEPS, _LONG_STEPS = range(83, 109), range(98, 133)
#: Of a hundred of his steps, the most that may be on to ticks.
_TICKS = 35
_SPARE_STOPS, _SPARE_MIXED_STOPS = range(-1, 2), range(-1, 3)


@dataclass(frozen=True)
class SownField:
    """A ground with its bombs, and how the model players fare on it."""

    sketch: Sketch
    ground: VeteranGround
    bombs: int

    @cached_property
    def _plodded(self) -> tuple[Plod, bool]:
        survey = VeteranSurvey(self.ground, self.bombs)
        stops = tuple(plod_on(survey))
        return Plod(stops, survey.is_finished), reaches_all(survey)

    @property
    def plod(self) -> Plod:
        return self._plodded[0]

    @property
    def is_fair(self) -> bool:
        return self._plodded[1]

    @cached_property
    def walk(self) -> Walk:
        return VeteranPlayer(self.ground, self.bombs).walk()

    @property
    def ticks(self) -> int:
        """How many of the careful player's steps are on to ticks."""
        ticked, count = self.ground.ticked_by(self.ground.start, self.bombs), 0
        for step in map(self.ground.board.bit, self.walk.steps):
            count += bool(step & ticked)
            ticked |= self.ground.ticked_by(step, self.bombs)
        return count

    @property
    def needs_a_clue(self) -> bool:
        """All the counts on the ground together do not reach the flag."""
        unread = replace(self.ground, clue_sights=(), crates=0, comrades=0, clear=self.ground.finds)
        return not reaches_all(VeteranSurvey(unread, self.bombs))

    @cached_property
    def thoughts(self) -> Counter[Thought]:
        return Counter(stop.thought for stop in self.plod.stops)

    @property
    def has_finale(self) -> bool:
        """Whether a stop of its hardest kind, mixed or deep, lies in the last stretch."""
        best = Thought.DEEP if self.thoughts[Thought.DEEP] else Thought.MIXED
        late = (stop for stop in self.plod.stops if stop.steps_left <= self.sketch.last_stretch)
        return any(stop.thought is best for stop in late)

    @property
    def dead_ends(self) -> int:
        """How many short cuts land where the way on takes a guess, or an extra deep stop."""
        outset, count = VeteranSurvey(self.ground, 0), 0
        for cut in short_cuts_of(self.sketch):
            deep_stops = sum(stop.steps_left <= cut.landing for stop in self.plod.deep_stops)
            survey = landed(cut, outset, self.bombs)
            count += not leads_to(survey, self.sketch.to_flag[1], deep_stops)
        return count

    @property
    def free_comrades(self) -> int:
        """How many take no stop of their own, once all that can be is proved elsewhere."""
        count = 0
        for comrade, siding in self.sketch.paths_to_comrades:
            survey = VeteranSurvey(self.ground, self.bombs)
            survey.walkable &= ~siding
            for _ in plod_on(survey):
                pass
            survey.walkable |= siding
            count += not costs_a_stop(survey, comrade)
        return count


def shortfall(field: SownField, asked: Demands) -> int:
    """0 inside the band. A tick too many counts 1, and what matters more counts more."""
    steps = len(field.walk.steps)
    return (
        4 * _outside(steps, _LONG_STEPS if asked.is_long and asked.deep_stops else _STEPS)
        + max(0, field.ticks - steps * _TICKS // 100)
        + 6 * _outside(len(field.plod.stops) - asked.stops, _SPARE_STOPS)
        + 3 * max(0, field.thoughts[Thought.STOCK] - asked.stock_stops - 1)
        + 3 * _outside(field.thoughts[Thought.MIXED] - asked.mixed_stops, _SPARE_MIXED_STOPS)
        + 20 * (not field.has_finale)
        + 8 * field.free_comrades
        + 40 * abs(len(field.plod.deep_stops) - asked.deep_stops)
        + 30 * (bool(field.ground.clue_sights) and not field.needs_a_clue)
    )


def _outside(value: int, band: range) -> int:
    return max(0, band[0] - value, value - band[-1])
