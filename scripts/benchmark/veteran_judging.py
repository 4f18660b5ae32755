"""One veteran's field, judged on the real battlefield by the coach's engine.

The engine shares no reasoning with the dealer. Only steps and stops are the model players' word.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace

from benchmark.judging import engine_reaches_all
from xtmines.coach.deduction import reason_for, settle
from xtmines.core.dice import Dice
from xtmines.core.grid import Square
from xtmines.core.layout import Layout
from xtmines.core.position import Position
from xtmines.dealer.veteran.players import Stop, careful_walk, plod
from xtmines.dealer.veteran.terrain import VeteranTerrain
from xtmines.dealer.veteran.thought import Thought
from xtmines.modes.campaign.rules.battlefield import Battlefield
from xtmines.modes.campaign.rules.tour import TOUR

_PIECES = 3
_REACH = 3


@dataclass(frozen=True)
class Verdict:
    """What the measures need to know of one field."""

    is_fair: bool
    is_fair_after_kit: bool
    steps: int
    #: How many of those steps are on to ticks.
    ticks: int
    #: What each stop takes.
    thoughts: tuple[Thought, ...]
    #: At each deep stop, the fewest numbers that open a square.
    deep_numbers: tuple[int, ...]
    #: None if the field has no searchlight, plot or tower.
    needs_a_clue: bool | None

    @property
    def stops(self) -> int:
        return len(self.thoughts)


def judge(layout: Layout, seed: int) -> Verdict:
    steps, plodded = careful_walk(layout).steps, plod(layout)
    return Verdict(
        engine_reaches_all(_field(layout)),
        engine_reaches_all(after_kit(layout, steps, Dice(seed, "random kit"))),
        len(steps),
        _ticks(layout, steps),
        tuple(stop.thought for stop in plodded.stops),
        tuple(_fewest_numbers(layout, stop) for stop in plodded.deep_stops),
        not engine_reaches_all(_field(_unread(layout))) if layout.sighted() else None,
    )


def _field(layout: Layout) -> Battlefield:
    return Battlefield(layout, TOUR.grenade_range)


def _ticks(layout: Layout, steps: tuple[Square, ...]) -> int:
    field, ticks = _field(layout), 0
    for square in steps:
        field.automark(extended=False)
        ticks += square in field.ticks
        field.enter(square)
    return ticks


def _unread(layout: Layout) -> Layout:
    """With a plain barrier for each clue, and nothing to reach but the flag."""
    terrain = layout.terrain
    bare = VeteranTerrain(
        terrain.start,
        terrain.flag,
        barriers=terrain.solid,
        belts=terrain.belts,
        fog=terrain.fog,
        marsh=terrain.sighted - terrain.solid,
        # Planks are plainly clear, as a crate or a comrade is.
        planks=terrain.finds,
    )
    return replace(layout, terrain=bare)


def after_kit(layout: Layout, steps: tuple[Square, ...], dice: Dice) -> Battlefield:
    """The field part of the way along, after three pieces that change ground were used anyhow."""
    field = _field(layout)
    for square in steps[: dice.below(len(steps))]:
        field.enter(square)
    x, y = field.man
    near = [s for s in layout.grid.squares() if max(abs(s[0] - x), abs(s[1] - y)) <= _REACH]
    pieces: list[Callable[[Battlefield, list[Square]], None]] = [_blast, _planks, _flare]
    for _ in range(_PIECES):
        dice.choice(pieces)(field, dice.sample(near, len(near)))
    return field


def _blast(field: Battlefield, near: list[Square]) -> None:
    field.blast(next(s for s in near if s not in field.terrain.clear and s != field.flag))


def _planks(field: Battlefield, near: list[Square]) -> None:
    terrain = field.terrain
    assert isinstance(terrain, VeteranTerrain)
    laid = [s for s in near if s in terrain.barriers and field.touches_walked(s)][:2]
    field.layout = replace(field.layout, terrain=terrain.with_planks(laid))


def _flare(field: Battlefield, near: list[Square]) -> None:
    lifted = field.terrain.without(near, lambda kind: kind.hides_count)
    field.layout = replace(field.layout, terrain=lifted)


def _fewest_numbers(layout: Layout, stop: Stop) -> int:
    position = screen_at(layout, stop)
    settled = settle(position)
    return min(len(reason_for(position, at).numbers) for at in settled.safe or settled.bombs)


def screen_at(layout: Layout, stop: Stop) -> Position:
    """What the plodder sees and has proved there."""
    survey = stop.survey

    def squares(bits: int) -> frozenset[Square]:
        return frozenset(survey.board.squares(bits))

    known = survey.board.everything & ~survey.unknown & ~survey.opened
    return Position(
        layout.grid,
        layout.counts(squares(survey.opened)),
        known_clear=squares(known & ~survey.bombs),
        known_bombs=squares(known & survey.bombs),
        sighted=layout.sighted(squares(survey.waded)),
    )
