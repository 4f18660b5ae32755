"""A crossing in four stretches, cut at the same places for everyone so that they compare.

A stretch ends when the man first comes that much nearer to the flag, by whatever way. A detour
counts for the stretch that he had reached.
"""

from dataclasses import dataclass, field
from typing import NamedTuple

from xtmines.core.events import Died, Thrown
from xtmines.core.grid import Square
from xtmines.core.layout import Layout
from xtmines.core.match import replay_as
from xtmines.core.record import Record
from xtmines.modes.campaign.review.crossing import route_of
from xtmines.modes.campaign.review.figures import LONG_PAUSE, ends_a_pause
from xtmines.modes.campaign.review.ghost import squares_to_flag
from xtmines.modes.campaign.review.routes import Route
from xtmines.modes.campaign.rules.events import Rescued
from xtmines.modes.campaign.rules.game import Campaign

STRETCHES = 4


@dataclass
class Stretch:
    """What one man did on one stretch."""

    #: How many of the record's moves lie before it.
    moves: int
    #: Where he waited longest.
    slowest: Square
    milliseconds: int = 0
    #: Those of them in long pauses.
    paused: int = 0
    longest_wait: int = 0
    steps: int = 0
    deaths: int = 0
    rescues: int = 0
    throws: int = 0
    stood_on: set[Square] = field(default_factory=set)

    def wait(self, milliseconds: int, square: Square) -> None:
        self.milliseconds += milliseconds
        self.paused += milliseconds * (milliseconds >= LONG_PAUSE)
        if milliseconds > self.longest_wait:
            self.longest_wait, self.slowest = milliseconds, square


class Trip(NamedTuple):
    """One man's mission."""

    record: Record
    #: As it ended.
    game: Campaign
    route: Route
    #: As many as he reached. Their times add up to his.
    stretches: list[Stretch]

    @property
    def is_crossed(self) -> bool:
        return self.game.level.tally is not None

    def got_through(self, stretch: int) -> bool:
        return self.is_crossed or stretch + 1 < len(self.stretches)


def stretch_of_squares(layout: Layout) -> dict[Square, int]:
    """From 0. A square from which no way leads to the flag has none."""
    distances = squares_to_flag(layout)
    whole = max(1, distances.get(layout.start, 1))
    return {
        square: min(STRETCHES - 1, max(0, (whole - distance) * STRETCHES // whole))
        for square, distance in distances.items()
    }


def trip_of(record: Record) -> Trip:
    """For a game of one field. Raises `Problem`."""
    match = replay_as(Campaign, record)
    game, acted = match.game, 0
    level, stretch_at = game.level, stretch_of_squares(game.level.deal.layout)
    stretches = [Stretch(0, game.field.man)]
    for number, timed in enumerate(record.moves, 1):
        match.advance(timed.at)
        if game.ending:  # What follows is free roaming.
            break
        stretch, steps = stretches[-1], level.steps
        if ends_a_pause(timed.move):
            stretch.wait(level.milliseconds - acted, game.field.man)
            acted = level.milliseconds
        kinds = [type(event) for event in match.repeat(timed)]
        stretch.steps += level.steps - steps
        stretch.deaths += kinds.count(Died)
        stretch.rescues += kinds.count(Rescued)
        stretch.throws += kinds.count(Thrown)
        stretch.stood_on.add(man := game.field.man)
        stretches += [
            Stretch(number, man) for _ in range(len(stretches), stretch_at.get(man, 0) + 1)
        ]
    match.advance(record.until)
    stretches[-1].wait(level.milliseconds - acted, game.field.man)
    return Trip(record, game, route_of(record), stretches)
