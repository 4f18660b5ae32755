"""Whether a short cut leads on. Who takes one lands with none of the counts that he skipped."""

from dataclasses import replace
from typing import NamedTuple

from xtmines.dealer.tour.ground import chains
from xtmines.dealer.tour.shapes import BOARD
from xtmines.dealer.veteran.sketch import Sketch
from xtmines.dealer.veteran.survey import VeteranSurvey


class ShortCut(NamedTuple):
    """A belt to blow, or a span for planks."""

    squares: int
    #: The ground that he has seen as he comes to it.
    behind: int
    #: The steps from its far side to the flag.
    landing: int
    far_side: int


def short_cuts_of(sketch: Sketch) -> list[ShortCut]:
    found = []
    for cut in chains(BOARD, sketch.short_cuts):
        ends = [left for left, ring in enumerate(sketch.to_flag) if ring & BOARD.spread(cut)]
        if ends and ends[-1] > ends[0] + 1:
            near_side = max(ends[0] + 2, ends[-1] - 1)
            far_side = BOARD.spread(cut) & sum(sketch.to_flag[:near_side])
            found.append(ShortCut(cut, sum(sketch.to_flag[near_side:]), ends[0], far_side))
    return found


def with_clear_landings(sketch: Sketch, steps: int) -> Sketch:
    """With no bomb for so many steps from the far side of any short cut."""
    spared = sketch.spared
    for cut in short_cuts_of(sketch):
        clear = cut.far_side
        for _ in range(steps):
            clear = BOARD.spread(clear) & ~cut.behind
        spared |= clear
    return replace(sketch, spared=spared)


def landed(cut: ShortCut, outset: VeteranSurvey, bombs: int) -> VeteranSurvey:
    """As he steps on to the craters or the planks. `outset` is a survey before its first step."""
    survey = outset.copy()
    survey.bombs = bombs
    survey.learn(cut.behind)
    if belt := cut.squares & bombs:
        survey.learn(BOARD.spread_straight(survey.blast(belt & -belt)))
    survey.lay_planks(cut.squares)
    survey.enter(cut.squares)
    survey.walkable &= ~cut.behind
    return survey


def leads_to(survey: VeteranSurvey, goal: int, deep_stops: int) -> bool:
    """Take the survey on, and say whether it reaches the goal with at most so many deep stops."""
    while not survey.walked & goal:
        if not survey.open_by_single_numbers():
            if not (settled := survey.by_two()) and deep_stops:
                settled, deep_stops = survey.by_all(), deep_stops - 1
            if not settled:
                return False
            survey.learn(settled)
    return True
