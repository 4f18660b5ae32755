"""The model players on a veteran's ground, and the par and the clock that follow from them."""

from collections.abc import Iterator
from dataclasses import dataclass

from xtmines.core.grid import Square
from xtmines.core.layout import Layout
from xtmines.core.orders import Deal
from xtmines.dealer.tour.careful import CarefulPlayer, Walk
from xtmines.dealer.tour.ground import first_ring, rings
from xtmines.dealer.veteran.survey import VeteranGround, VeteranSurvey
from xtmines.dealer.veteran.thought import Thought, insight
from xtmines.solver.limits import Work

_SECONDS_A_STEP = 4
_SECONDS_A_STOP = 20
_MORE_SECONDS_A_DEEP_STOP = 60
_LEAST_SECONDS = 60


@dataclass(frozen=True)
class Stop:
    """A place where single numbers ran dry."""

    #: Whether two numbers gave nothing either.
    is_deep: bool
    #: What the plodder knew as he stopped.
    survey: VeteranSurvey
    #: What more numbers then gave him.
    found: int

    @property
    def thought(self) -> Thought:
        return insight(self.survey).thought

    @property
    def settled(self) -> frozenset[Square]:
        return frozenset(self.survey.board.squares(self.found))

    @property
    def square(self) -> Square:
        """The settled square that lies nearest the flag."""
        nearest = next(filter(None, (ring & self.found for ring in self._to_flag)), self.found)
        return self.survey.board.squares(nearest)[0]

    @property
    def steps_left(self) -> int:
        """From walked ground to the flag, round barriers and belts."""
        return first_ring(self._to_flag, self.survey.walked)

    @property
    def _to_flag(self) -> list[int]:
        survey, ground = self.survey, self.survey.ground
        return rings(survey.board, ground.flag, survey.walkable & ~(ground.belts & survey.bombs))


@dataclass(frozen=True)
class Plod:
    """How the plodder fared."""

    stops: tuple[Stop, ...]
    arrives: bool

    @property
    def deep_stops(self) -> tuple[Stop, ...]:
        return tuple(stop for stop in self.stops if stop.is_deep)


class VeteranPlayer(CarefulPlayer):
    """The careful player, who here reads every clue."""

    def __init__(
        self, ground: VeteranGround, bombs: int, grenades: int = 0, work: Work | None = None
    ) -> None:
        super().__init__(ground, bombs, grenades, work)
        self._survey = VeteranSurvey(ground, bombs, work)


def survey_of(layout: Layout, work: Work | None = None) -> VeteranSurvey:
    """Before the first step."""
    ground = VeteranGround.of(layout)
    return VeteranSurvey(ground, ground.board.bits(layout.bombs), work)


def careful_walk(layout: Layout, grenades: int = 0, work: Work | None = None) -> Walk:
    ground = VeteranGround.of(layout)
    return VeteranPlayer(ground, ground.board.bits(layout.bombs), grenades, work).walk()


def plod(layout: Layout, work: Work | None = None) -> Plod:
    survey = survey_of(layout, work)
    stops = tuple(plod_on(survey))
    return Plod(stops, survey.is_finished)


def plod_on(survey: VeteranSurvey, finds: int = 0) -> Iterator[Stop]:
    """Take the survey to the flag and these finds, or as far as logic goes, and give each stop."""
    while not survey.is_finished or finds & ~survey.walked:
        if not survey.open_by_single_numbers():
            by_two = survey.by_two()
            if not (found := by_two or survey.by_all()):
                return
            yield Stop(not by_two, survey.copy(), found)
            survey.learn(found)


def reaches_all(survey: VeteranSurvey) -> bool:
    """Take the survey on, and say whether it gets to the flag, every crate and every comrade."""
    finds = survey.ground.finds
    for _ in plod_on(survey, finds):
        pass
    return survey.is_finished and not finds & ~survey.walked


def costs_a_stop(survey: VeteranSurvey, comrade: int) -> bool:
    """Take the survey on by single numbers, and say whether they fall short of him."""
    while survey.open_by_single_numbers():
        pass
    return not survey.walked & comrade


def is_fair(layout: Layout, work: Work | None = None) -> bool:
    """Whether that takes no guess and no kit."""
    return reaches_all(survey_of(layout, work))


def clock(par: int, plodded: Plod) -> int:
    """The seconds for so many steps and these stops, rounded up to ten."""
    seconds = par * _SECONDS_A_STEP + len(plodded.stops) * _SECONDS_A_STOP
    seconds += len(plodded.deep_stops) * _MORE_SECONDS_A_DEEP_STOP
    return max(_LEAST_SECONDS, -(-seconds // 10) * 10)


def timed(layout: Layout, work: Work | None = None) -> Deal:
    """Any layout with its par and its clock, fair or not."""
    par = len(careful_walk(layout, work=work).steps) or 1
    return Deal(layout, is_fair(layout, work), par, clock(par, plod(layout, work)))
