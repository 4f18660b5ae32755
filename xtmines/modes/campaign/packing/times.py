"""Packing the times, which would take far more room than the moves if they were exact.

The whole time is exact, and so is whether each gap between acts is none (one gesture), short or
a pause. Every figure of a table follows from those. A gap's length is rounded, and what that
loses is made up in the gaps after it.
"""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from xtmines.core.errors import Problem
from xtmines.core.moves import Move
from xtmines.core.record import TimedMove
from xtmines.formats.entropy import Packer, Unpacker
from xtmines.modes.campaign.packing.run import Run, is_act

#: In milliseconds, the shortest gap that is a pause.
PAUSE = 5000
_NONE, _SHORT, _LONG = range(3)
#: More than any mission's clock.
_LONGEST_RUN = 2**23
#: What rounding has lost is spread over about so many gaps.
_CATCHING_UP = 3


class Grain(NamedTuple):
    """The lengths, in milliseconds, to which gaps are rounded."""

    short: Sequence[int]
    #: Pauses go up in steps of this.
    step: int


FINE = Grain((100, 200, 350, 600, 1000, 1600, 2500, 4000), 1000)
COARSE = Grain((150, 700, 2500), 4000)
EVEN = Grain((600,), 16000)
EXACT = Grain(range(1, PAUSE), 1)
_GRAINS = (FINE, COARSE, EVEN, EXACT)


def pack_times(packer: Packer, run: Run, grain: Grain) -> None:
    packer.even(_GRAINS.index(grain), len(_GRAINS))
    packer.even(run.start, 2)
    packer.even(run.milliseconds, _LONGEST_RUN)
    times = [*(at for at, move in run.moves if is_act(move)), run.milliseconds]
    verbs = _verbs_after_gaps([move for _, move in run.moves])
    lost, last = 0, _SHORT
    for verb, (earlier, later) in zip(verbs, pairwise(times), strict=True):
        gap = later - earlier
        sort, aim = _sort_of(gap), gap + lost // _CATCHING_UP
        packer.number(("gap", verb, last), sort)
        size = _size_near(aim, sort, grain)
        if sort != _NONE:
            packer.number(("size", sort), size)
        lost, last = lost + gap - _length(sort, size, grain), sort


def unpack_times(unpacker: Unpacker, day: str, moves: Sequence[Move]) -> Run:
    """Raises `Problem`."""
    grain, start = _GRAINS[unpacker.even(len(_GRAINS))], unpacker.even(2)
    whole, gaps, sort = unpacker.even(_LONGEST_RUN), [], _SHORT
    for verb in _verbs_after_gaps(moves):
        sort = unpacker.number(("gap", verb, sort))
        size = unpacker.number(("size", sort)) if sort != _NONE else 0
        if sort > _LONG or (sort == _SHORT and size >= len(grain.short)):
            raise Problem("its times are damaged")
        gaps.append(_length(sort, size, grain))
    times = [0, *accumulate(_fitted(gaps, whole))]
    timed, acts = [], 0
    for move in moves:
        if is_act(move) or move.verb == "resign":
            at = times[acts]
        else:
            at = (times[acts - 1] + times[acts]) // 2 if acts else 0
        timed.append(TimedMove(at, move))
        acts += is_act(move)
    return Run(day, timed, whole, start)


def _verbs_after_gaps(moves: Sequence[Move]) -> list[str]:
    """The last gap leads to the end of the game."""
    return [*(move.verb for move in moves if is_act(move)), ""][1:]


def _sort_of(gap: int) -> int:
    return _NONE if not gap else _SHORT if gap < PAUSE else _LONG


def _size_near(aim: int, sort: int, grain: Grain) -> int:
    if sort == _LONG:
        return max(0, (aim - PAUSE) // grain.step)
    if grain is EXACT:
        return aim - 1
    return min(range(len(grain.short)), key=lambda size: abs(grain.short[size] - aim))


def _length(sort: int, size: int, grain: Grain) -> int:
    if sort == _LONG:
        return PAUSE + size * grain.step + grain.step // 2
    return grain.short[size] if sort == _SHORT else 0


def _fitted(gaps: list[int], whole: int) -> list[int]:
    """Stretched or squeezed to add up to `whole`, each within its sort. Raises `Problem`."""
    excess = sum(gaps) - whole
    if excess > 0:
        rooms = [(0, gap - 1, gap - PAUSE)[_sort_of(gap)] for gap in gaps]
    else:
        rooms = [(0, min(gap, PAUSE - 1 - gap), gap)[_sort_of(gap)] for gap in gaps]
        if sum(rooms) < -excess:
            rooms = [(0, PAUSE - 1 - gap, whole)[_sort_of(gap)] for gap in gaps]
    if (room := sum(rooms)) < abs(excess):
        raise Problem("its times do not add up")
    shares = pairwise(abs(excess) * so_far // max(1, room) for so_far in accumulate([0, *rooms]))
    sign = -1 if excess > 0 else 1
    return [gap + sign * (to - since) for gap, (since, to) in zip(gaps, shares, strict=True)]
