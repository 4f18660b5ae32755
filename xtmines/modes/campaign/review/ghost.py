"""A recorded game as a ghost: where its man stood, and when, on each of its fields."""

from bisect import bisect_right
from dataclasses import dataclass, field, replace
from operator import attrgetter
from typing import NamedTuple

from xtmines.core.grid import Square
from xtmines.core.layout import Layout
from xtmines.core.match import replay_as
from xtmines.core.record import Record
from xtmines.core.setup import Setup
from xtmines.modes.campaign.rules.game import Campaign, State
from xtmines.modes.campaign.rules.mission import mission_day, mission_setup
from xtmines.modes.campaign.rules.setups import campaign_setup


class Footprint(NamedTuple):
    """Where the man came to stand, and when on the level's clock."""

    at: int
    square: Square


@dataclass
class Run:
    """One man's time on one field."""

    layout: Layout
    #: The start comes first, before all time. A gesture leaves only its last.
    prints: list[Footprint] = field(default_factory=list)
    #: When he reached the flag, or else when his game or its record ended.
    milliseconds: int = 0
    is_crossed: bool = False

    def index_at(self, milliseconds: int) -> int:
        return bisect_right(self.prints, milliseconds, key=attrgetter("at")) - 1

    def follow(self, game: Campaign) -> None:
        self.milliseconds, self.is_crossed = game.level.milliseconds, bool(game.level.tally)
        if game.field.man != self.prints[-1].square:
            if self.prints[-1].at == self.milliseconds:
                self.prints.pop()
            self.prints.append(Footprint(self.milliseconds, game.field.man))


def runs_of(record: Record) -> list[Run]:
    """One for each field on which the man moved. Raises `Problem`."""
    match = replay_as(Campaign, record)
    game = match.game
    runs = [_new_run(game)]
    for timed in record.moves:
        if game.ending:  # What follows is free roaming.
            break
        match.advance(timed.at)
        if not game.ending:
            match.repeat(timed)
        if timed.move.verb == "next" and game.state is State.PLAYING:
            runs.append(_new_run(game))
        runs[-1].follow(game)
    match.advance(record.until)
    runs[-1].follow(game)
    return [run for run in runs if len(run.prints) > 1]


def _new_run(game: Campaign) -> Run:
    return Run(game.level.deal.layout, [Footprint(-1, game.field.man)])


def squares_to_flag(layout: Layout) -> dict[Square, int]:
    """Round what stands in plain sight, so that it tells nothing of the hidden bombs."""
    solid = layout.terrain.solid
    around = _distances(layout, solid | layout.terrain.plain_bombs)
    return around if layout.start in around else _distances(layout, solid)


def _distances(layout: Layout, solid: frozenset[Square]) -> dict[Square, int]:
    rings = layout.grid.rings(layout.flag, lambda square: square not in solid)
    return {layout.flag: 0} | {square: n for n, ring in enumerate(rings, 1) for square in ring}


def practice_setup(game: Campaign) -> Setup:
    """For the field that the game is on, and no other."""
    setup = game.setup
    if day := mission_day(setup):
        return mission_setup(day, practice=True)
    rank, battle = game.level.rank.name, game.level.battle
    single = campaign_setup(
        rank,
        setup.seed,
        wild=game.is_wild,
        rules=game.rules,
        single=True,
        battle=battle,
        kit=game.level.kit,
    )
    return replace(single, dealer=setup.dealer)
