"""Fields to dig out: for one player, and for the duel."""

from xtmines.core.bitboard import Bitboard, bitboard
from xtmines.core.dice import Dice
from xtmines.core.errors import Problem
from xtmines.core.grid import Square
from xtmines.core.orders import Deal, DiggingOrder, DuelOrder
from xtmines.dealer.repair import Mender
from xtmines.dealer.scattering import Scatterer

#: A fair digging field never needs more than two numbers at a time.
_DIGGING_TIER = 2
#: Mines this far apart hold up different parts of the field, and are moved in the same round.
_FAR_APART = 8

_OPENING_ZEROS = range(3, 13)
_TRIES_FOR_AN_OPENING = 20_000


def deal_digging(order: DiggingOrder) -> Deal:
    board = bitboard(order.grid)
    start = _start_bit(board, order.start)
    opening = board.spread(start)
    has_room = order.mines <= order.grid.area - opening.bit_count()
    dice = Dice(order.seed, "digging")
    scatterer = Scatterer(board, opening if has_room else start, order.mines, dice)

    def one_in_each_part(mines: list[Square]) -> list[Square]:
        picked = []
        while mines:
            x, y = mine = dice.choice(mines)
            picked.append(mine)
            mines = [(u, v) for u, v in mines if abs(u - x) > _FAR_APART or abs(v - y) > _FAR_APART]
        return picked

    if order.fair:
        for mines in Mender(scatterer, start, 0, _DIGGING_TIER, one_in_each_part).fair_layouts():
            return scatterer.hand_over(mines, is_fair=True)
    return scatterer.hand_over(scatterer.scatter())


def deal_duel(order: DuelOrder) -> Deal:
    """Scatter until the opening is right, which favours no layout that has such an opening."""
    board = bitboard(order.grid)
    start = _start_bit(board, order.start)
    scatterer = Scatterer(board, board.spread(start), order.mines, Dice(order.seed, "duel"))
    for _ in range(_TRIES_FOR_AN_OPENING):
        mines = scatterer.scatter()
        zeros = board.flood(start, ~board.spread(mines))
        if zeros.bit_count() in _OPENING_ZEROS and not _is_in_line(board.squares(zeros)):
            return scatterer.hand_over(mines)
    raise Problem(f"{order.mines} mines on a {order.grid} field leave no opening for a duel")


def _start_bit(board: Bitboard, start: Square) -> int:
    if not board.grid.holds(start):
        raise Problem(f"the start {start[0]},{start[1]} is outside the {board.grid} field")
    return board.bit(start)


def _is_in_line(squares: list[Square]) -> bool:
    return len({x for x, _ in squares}) == 1 or len({y for _, y in squares}) == 1
