"""A way over a field, as a picture needs it: the ground that was opened, and a line through it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from xtmines.core.board import Board, Tile
from xtmines.core.grid import Square, manhattan
from xtmines.core.layout import Layout
from xtmines.dealer.tour.careful import Walk
from xtmines.modes.campaign.rules.edition import CampaignRules
from xtmines.modes.campaign.rules.minefield import Minefield
from xtmines.solver.limits import Work, WorkLimitExceeded

Segment = tuple[Square, Square]


class Route(NamedTuple):
    """Where somebody went. A man may jump, so it is a tree rather than a line."""

    #: The field as he left it, with its bombs shown and without the clutter of ticks.
    board: Board
    #: Onto new ground.
    steps: int
    #: From the start to his last step.
    way: list[Segment]
    #: The steps that led elsewhere.
    detours: list[Segment]


def route_over(field: Minefield, steps: Sequence[Square], entered: Sequence[Square]) -> Route:
    """`entered` is all walked ground in its order, which has what automark walked as well."""
    start = field.layout.start
    depths, came_from = {start: 0}, dict[Square, Square]()
    for square in entered:
        beside = [other for other in field.grid.neighbours(square) if other in depths]
        if beside and square not in depths:
            came_from[square] = min(beside, key=lambda s: (depths[s], manhattan(s, square)))
            depths[square] = depths[came_from[square]] + 1
    drawn = {start}

    def back_from(square: Square) -> list[Segment]:
        links = []
        while square not in drawn and square in came_from:
            drawn.add(square)
            links.append((came_from[square], square))
            square = came_from[square]
        return links[::-1]

    way = back_from(next((step for step in reversed(steps) if step in came_from), start))
    detours = [link for step in steps for link in back_from(step)]
    board = field.board(revealed=True)
    tiles = {square: tile for square, tile in board.tiles.items() if tile is not Tile.SAFE_MARK}
    return Route(replace(board, tiles=tiles, ticks=frozenset(), man=None), len(steps), way, detours)


def careful_route(rules: CampaignRules, layout: Layout) -> tuple[Route, Walk] | None:
    """With how he fared. None if the field is too tangled."""
    try:
        walk = rules.careful_walk(layout, Work())
    except WorkLimitExceeded:
        return None
    field = rules.lay_out(layout)
    for square in walk.steps:
        field.enter(square)
    return route_over(field, walk.steps, walk.steps), walk
