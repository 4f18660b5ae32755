"""The plodder, whose stops are a field's thought, and the player who only follows ticks."""

from dataclasses import dataclass

from xtmines.dealer.tour.ground import Ground
from xtmines.dealer.tour.survey import TourSurvey


@dataclass(frozen=True)
class Plod:
    """How the plodder fared."""

    stops: int
    #: What he knew at each stop where two numbers gave nothing either.
    deep_stops: tuple[TourSurvey, ...]
    arrives: bool


def plod(ground: Ground, bombs: int) -> Plod:
    """Open all that single numbers prove, and use more numbers only when that runs dry."""
    survey = TourSurvey(ground, bombs)
    stops = 0
    deep_stops = []
    while not survey.is_finished:
        if survey.open_by_single_numbers():
            continue
        stops += 1
        if not (settled := survey.by_two()):
            deep_stops.append(survey.copy())
            if not (settled := survey.by_all()):
                break
        survey.learn(settled)
    return Plod(stops, tuple(deep_stops), survey.is_finished)


def ticks_win(ground: Ground, bombs: int) -> bool:
    """Whether the flag can be reached over ticks and squares that are plainly clear."""
    board = ground.board
    zeros = ground.land & ~ground.fog & ~board.spread(bombs)
    plainly_clear = ground.flag | ground.crates | ground.comrades
    walked = ground.start
    while not walked & ground.flag:
        ticked = board.spread(walked & zeros) & ground.land
        ahead = (ticked | board.spread(walked) & plainly_clear) & ~walked
        if not ahead:
            return False
        walked |= ahead
    return True
