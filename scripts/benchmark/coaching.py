"""How fast exact odds and hints come, the odds beside ms_toollib."""

import statistics
from collections.abc import Iterator
from functools import partial

import ms_toollib

from benchmark.figures import Figure, milliseconds, percentile
from xtmines.coach.hints import hint
from xtmines.core.grid import START, Grid, Square
from xtmines.core.layout import Layout
from xtmines.core.moves import Move
from xtmines.core.orders import DiggingOrder
from xtmines.core.position import Position
from xtmines.core.situation import Situation
from xtmines.dealer import deal
from xtmines.modes.campaign.rules.classic import CLASSIC
from xtmines.modes.campaign.rules.game import Campaign, State
from xtmines.modes.campaign.rules.setups import campaign_setup
from xtmines.modes.campaign.rules.tour import TOUR
from xtmines.solver.odds import odds

EXPERT_GAMES = 40
CROSSINGS_A_RANK = 2
#: What ms_toollib calls a square that is not open.
HIDDEN = 10


def measure() -> Iterator[Figure]:
    ours, theirs = [], []
    for seed in range(EXPERT_GAMES):
        for position in _expert_game(seed):
            rows = [[position.counts.get((x, y), HIDDEN) for x in range(30)] for y in range(16)]
            ours.append(milliseconds(partial(odds, position)))
            theirs.append(milliseconds(partial(ms_toollib.cal_probability_onboard, rows, 99)))
    for name, summary, times_the_peer in (
        ("median", statistics.median, 1.2),
        ("99th percentile", partial(percentile, rank=99), 5),
    ):
        target, peer = times_the_peer * summary(theirs), f"ms_toollib {summary(theirs):.2f} ms"
        yield Figure(f"exact expert odds, {name}", summary(ours), "ms", target, peer=peer)

    hints = [
        time
        for rank in CLASSIC.ranks
        for seed in range(CROSSINGS_A_RANK)
        for time in _hint_times(deal(CLASSIC.order(rank, seed, wild=False)).layout)
    ]
    yield Figure("campaign hint with its proof, 99th percentile", percentile(hints, 99), "ms", 8)

    hints = [
        time
        for rank in TOUR.ranks
        for seed in range(CROSSINGS_A_RANK)
        for time in _tour_hint_times(Campaign(campaign_setup(rank.name, seed, rules=TOUR), deal))
    ]
    yield Figure("tour hint with its proof, 99th percentile", percentile(hints, 99), "ms", 8)


def _expert_game(seed: int) -> Iterator[Position]:
    """Dig all the squares of no risk at once, or else the least risky, until the game ends."""
    grid = Grid(30, 16)
    layout = deal(DiggingOrder(grid, 99, seed, START, fair=False)).layout
    counts = {START: 0}
    while len(counts) + 99 < grid.area:
        position = Position(grid, dict(counts), 99)
        yield position
        risks = odds(position)
        digs = [at for at in risks if not risks[at]] or [min(sorted(risks), key=risks.__getitem__)]
        if layout.bombs.intersection(digs):
            return
        counts.update((square, layout.count(square)) for square in digs)


def _hint_times(layout: Layout) -> Iterator[float]:
    """Cross the field by hints alone."""
    goal = layout.grid.goal
    counts: dict[Square, int] = {START: 0}

    def step() -> None:
        position = Position(layout.grid, counts, len(layout.bombs), frozenset({goal}))
        square = hint(Situation(position, goal)).square
        counts[square] = layout.count(square)

    while goal not in counts:
        yield milliseconds(step)


def _tour_hint_times(game: Campaign) -> Iterator[float]:
    """The same in a real game, which knows the ground."""
    given = []
    while game.state is State.PLAYING:
        situation = game.situation()
        yield milliseconds(lambda situation=situation: given.append(hint(situation)))
        game.play(Move("step", given.pop().square))
