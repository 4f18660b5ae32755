"""The way that logic would have gone across a field."""

from xtmines.coach.deduction import settle
from xtmines.core.bitboard import bitboard
from xtmines.core.grid import Square, manhattan
from xtmines.core.layout import Layout
from xtmines.core.position import Position
from xtmines.dealer.survey import Survey


def logical_route(layout: Layout) -> list[Square]:
    """A shortest walk over ground that logic proves safe: to the flag, or as near as that gets."""
    grid, start, flag = layout.grid, layout.start, layout.flag
    proved = _provable_ground(layout)
    may_pass = proved.__contains__
    nearest = min(proved, key=lambda square: (manhattan(square, flag), square))
    return grid.route(start, flag, may_pass) or grid.route(start, nearest, may_pass)


def _provable_ground(layout: Layout) -> set[Square]:
    """The survey does the bulk quickly, and full deduction takes over wherever it sticks."""
    grid, terrain = layout.grid, layout.terrain
    board = bitboard(grid)
    start, unusual = board.bit(layout.start), board.bits(terrain.blind | terrain.sighted)
    closed = board.bits([*terrain.solid, layout.flag])
    survey = Survey(board, board.bits(layout.bombs), start)
    survey.unknown &= ~(closed | board.bits(terrain.plain_bombs | terrain.clear))
    walked = start
    while True:
        clear = board.everything & ~(survey.unknown | survey.bombs)
        walked = board.flood(walked, clear & ~closed)
        survey.opened = walked & ~unusual
        if survey.advance(highest_tier=2):
            continue
        counts = {square: layout.count(square) for square in board.squares(survey.opened)}
        known_clear = frozenset(board.squares(clear & ~survey.opened))
        sighted = layout.sighted(board.squares(walked & unusual))
        safe = settle(Position(grid, counts, None, known_clear, terrain.plain_bombs, sighted)).safe
        if not safe:
            return set(board.squares(walked))
        survey.learn(board.bits(safe))
