"""A field's par and clock, and whether it is fair."""

from xtmines.core.layout import Layout
from xtmines.core.orders import Deal
from xtmines.dealer.tour.careful import Walk, careful_walk
from xtmines.dealer.tour.ground import Ground
from xtmines.dealer.tour.survey import TourSurvey
from xtmines.solver.limits import Work

_SECONDS_A_STEP = 5
_LEAST_SECONDS = 60


def timed(layout: Layout, walk: Walk | None = None, *, is_fair: bool = True) -> Deal:
    """Any layout with its par and its clock, fair or not. `walk` is the careful one, if known."""
    par = len((walk or careful_walk(layout)).steps)
    return Deal(layout, is_fair, par, clock(par))


def clock(par: int) -> int:
    """The clock, rounded up to ten seconds."""
    return max(_LEAST_SECONDS, -(-par * _SECONDS_A_STEP // 10) * 10)


def is_fair(layout: Layout, work: Work | None = None) -> bool:
    """Whether the flag, every crate and every comrade can be reached with no guess or grenade."""
    ground = Ground.of(layout)
    return reaches_all(ground, ground.board.bits(layout.bombs), None, work)


def reaches_all(
    ground: Ground, bombs: int, most_numbers: int | None, work: Work | None = None
) -> bool:
    """The same, where no deduction may take more than one, two or three numbers."""
    survey = TourSurvey(ground, bombs, work)
    rules = [survey.by_two, survey.by_three, survey.by_all]
    if most_numbers is not None:
        del rules[most_numbers - 1 :]
    while not survey.is_finished or (ground.crates | ground.comrades) & ~survey.walked:
        if not survey.open_by_single_numbers():
            if not (settled := next(filter(None, (rule() for rule in rules)), 0)):
                return False
            survey.learn(settled)
    return True
