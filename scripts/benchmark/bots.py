"""The bots: fair fields crossed without a death, and the share of expert games won."""

from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from benchmark.figures import Figure
from xtmines.coach.bots import next_squares
from xtmines.core.dice import Dice
from xtmines.core.events import Ending
from xtmines.core.layout import Layout
from xtmines.core.moves import Move
from xtmines.core.orders import Deal, Dealer, DiggingOrder, Order
from xtmines.dealer import deal
from xtmines.modes.campaign.bot import next_moves
from xtmines.modes.campaign.rules.classic import CLASSIC
from xtmines.modes.campaign.rules.game import Campaign, State
from xtmines.modes.campaign.rules.setups import campaign_setup
from xtmines.modes.sweep.rules import Sweep, sweep_setup

FIELDS_A_RANK = 1000
EXPERT_GAMES = 5000
_PER_CENT_TO_WIN = 38
_GAMES_A_TASK = 25


def measure(fields: int = FIELDS_A_RANK, games: int = EXPERT_GAMES) -> Iterator[Figure]:
    with ProcessPoolExecutor() as pool:
        play = partial(pool.map, chunksize=_GAMES_A_TASK)
        for rank in CLASSIC.ranks:
            crossed = sum(play(partial(crosses_unharmed, rank.name), range(fields)))
            name = f"Fair {rank.name} fields that the bot crosses with no death or grenade"
            yield Figure(name, crossed, f"of {fields}", fields, higher_is_better=True)
        for rule, dealer in (("as Sweep deals", deal), ("only the corner safe", _deal_classic)):
            won = 100 * sum(play(partial(wins_expert, dealer), range(games))) / games
            name = f"Wild expert games that the bot wins from a corner, of {games}, {rule}"
            yield Figure(name, won, "%", _PER_CENT_TO_WIN, higher_is_better=True)


def crosses_unharmed(rank: str, seed: int) -> bool:
    game = Campaign(campaign_setup(rank, seed), deal)
    bombs = game.bombs
    while game.state is State.PLAYING and (moves := next_moves(game.situation(), game.field.man)):
        for move in moves:
            game.play(move)
    is_unharmed = game.bombs == bombs and not game.field.craters
    return game.level.deal.is_fair and game.level.tally is not None and is_unharmed


def _deal_classic(order: Order) -> Deal:
    """Published win rates spare the first square alone. Sweep spares its neighbours too."""
    assert isinstance(order, DiggingOrder)
    others = [square for square in order.grid.squares() if square != order.start]
    mines = Dice(order.seed, "classic").sample(others, order.mines)
    return Deal(Layout(order.grid, frozenset(mines)), is_fair=False)


def wins_expert(dealer: Dealer, seed: int) -> bool:
    game = Sweep(sweep_setup("expert", seed), dealer)
    while not game.ending:
        for square in next_squares(game.situation()):
            # An earlier square of the same batch may have opened this one.
            if square not in game.field.counts:
                game.play(Move("dig", square))
    return game.ending is Ending.WON
