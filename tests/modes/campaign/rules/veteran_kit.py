"""Veteran tours on small fields with any pack, and random ground and moves for them."""

import copy
from dataclasses import replace

from tests.modes.campaign.rules.playing import play
from xtmines.coach.deduction import settle
from xtmines.core.grid import Grid, is_neighbour
from xtmines.core.layout import Layout
from xtmines.core.moves import Move
from xtmines.core.orders import Deal
from xtmines.dealer.veteran.terrain import VeteranTerrain
from xtmines.formats.maps import parse_map
from xtmines.modes.campaign.rules.game import Campaign
from xtmines.modes.campaign.rules.setups import campaign_setup
from xtmines.modes.campaign.rules.veteran.edition import VETERAN


def with_every_piece(layout):
    setup = campaign_setup("angel", 0, rules=VETERAN)
    game = Campaign(setup, lambda order: Deal(layout, True, par=20, seconds=900))
    game.kit = list(VETERAN.pieces) * 3
    return game


def veteran(picture, moves="", aims=()):
    """`picture` has spaces between its rows, and `aims` are a map's lines."""
    text = "\n".join([*aims, *picture.split()])
    game = with_every_piece(parse_map(text.encode(), VeteranTerrain).layout)
    play(game, moves)
    return game


def random_ground(dice, grid=Grid(10, 7), bombs=0.17):  # noqa: B008
    """Every kind of ground, thrown together."""
    start, flag = (0, 0), grid.goal
    free = [s for s in grid.squares() if max(s) > 1 and s != flag]
    dice.shuffle(free)
    shares = {"barriers": 8, "marsh": 5, "fog": 6, "belts": 30, "searchlights": 25}
    sizes = {name: grid.area // share for name, share in shares.items()}
    sizes |= {"plots": 1, "towers": dice.randrange(2), "crates": 1, "comrades": 1}
    kinds = {name: frozenset(free.pop() for _ in range(size)) for name, size in sizes.items()}
    aims = {
        (
            light,
            (
                dice.choice(
                    [s for s in grid.neighbours(light) if {s[0] - light[0], s[1] - light[1]} & {0}]
                ),
            ),
        )
        for light in sorted(kinds["searchlights"])
    }
    (sign,) = kinds["plots"]
    x, y = dice.randrange(grid.width - 3), dice.randrange(grid.height - 2)
    fenced = {(x + across, y + down) for across in range(4) for down in range(2)} - {sign}
    aims.add((sign, tuple(sorted(fenced))))
    loose = sorted({*free, *kinds["marsh"], *kinds["fog"]})
    mined = kinds["belts"].union(s for s in loose if dice.random() < bombs)
    return Layout(grid, mined, VeteranTerrain(start, flag, aims=frozenset(aims), **kinds))


def random_use(dice, game):
    """A piece and an aim that the rules allow, picked as on the screen. None if it found none."""
    piece, field, aim = dice.choice(game.kit or VETERAN.pieces), game.field, ()
    for _ in range(piece.squares_to_aim):
        reach = sorted(filter(field.grid.holds, piece.reach(field, aim)))
        if not (allowed := [s for s in reach if not piece.why_not(field, (*aim, s))]):
            return None
        close = [s for s in allowed if is_neighbour(s, field.man) and dice.randrange(2)]
        aim += (dice.choice(close or allowed),)
    return (piece, aim) if piece in game.kit else None


def lucky_step(dice, game):
    """On to any clear square within reach but the flag, or back to walked ground."""
    field = game.field
    near = {s for walked in field.walked for s in field.grid.neighbours(walked)}
    clear = near - field.layout.bombs - {field.flag}
    allowed = sorted(s for s in clear if not field.why_not_step(s))
    new = [s for s in allowed if s not in field.walked]
    return Move("step", dice.choice(new if new and dice.randrange(5) else allowed))


def reached_by_logic(field):
    """All the ground that takes no guess, no kit and no use of the total."""
    field = copy.deepcopy(field)
    while True:
        position = replace(field.situation().position, total=None)
        clear = {*settle(position).safe, *position.known_clear, *position.counts}
        shut = field.terrain.solid | field.tombstones | field.walked | {field.flag}
        if not (steps := [s for s in sorted(clear - shut) if field.touches_walked(s)]):
            return field.walked | {field.flag} if field.touches_walked(field.flag) else field.walked
        for square in steps:
            assert square not in field.layout.bombs
            field.enter(square)
