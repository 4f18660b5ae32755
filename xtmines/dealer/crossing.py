"""Fields to walk across, from the start corner to the flag."""

from xtmines.core.bitboard import bitboard
from xtmines.core.dice import Dice
from xtmines.core.grid import START, START_CORNER, Square
from xtmines.core.orders import CrossingOrder, Deal
from xtmines.dealer.repair import Mender
from xtmines.dealer.scattering import Scatterer
from xtmines.dealer.survey import Survey

#: The bomb to move is one of this many nearest the flag, so that the way through wanders.
_FOREMOST = 4
#: Even at half bombs, about every other layout of a square field has a route.
_TRIES_FOR_A_ROUTE = 200


def deal_crossing(order: CrossingOrder) -> Deal:
    board = bitboard(order.grid)
    kept_clear = board.bits([*START_CORNER, order.grid.goal])
    scatterer = Scatterer(
        board, kept_clear, order.bombs, Dice(order.seed, f"crossing {order.bombs}")
    )
    fair = _fair_crossing(order, scatterer) if order.fair else None
    return fair or _wild_crossing(order, scatterer)


def _fair_crossing(order: CrossingOrder, scatterer: Scatterer) -> Deal | None:
    board, goal = scatterer.board, order.grid.goal
    start, flag = board.bit(START), board.bit(goal)

    def foremost(bombs: list[Square]) -> list[Square]:
        bombs.sort(key=lambda bomb: (goal[0] - bomb[0]) ** 2 + (goal[1] - bomb[1]) ** 2)
        return [scatterer.dice.choice(bombs[:_FOREMOST])]

    for bombs in Mender(scatterer, start, flag, order.highest_tier, foremost).fair_layouts():
        if not (order.beyond_tier_one and Survey(board, bombs, start, flag).finish(1)):
            return scatterer.hand_over(bombs, is_fair=True)
    return None


def _wild_crossing(order: CrossingOrder, scatterer: Scatterer) -> Deal:
    board, grid = scatterer.board, order.grid
    for _ in range(_TRIES_FOR_A_ROUTE):
        bombs = scatterer.scatter()
        if board.flood(board.bit(START), ~bombs) & board.bit(grid.goal):
            return scatterer.hand_over(bombs)
    # Only a field far denser or narrower than any game's gets here: keep one route free.
    route = grid.route(START, grid.goal, lambda _: True)
    scatterer = Scatterer(board, board.bits([*START_CORNER, *route]), order.bombs, scatterer.dice)
    return scatterer.hand_over(scatterer.scatter())
