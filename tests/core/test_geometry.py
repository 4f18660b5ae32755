"""Grids, layouts and dice."""

import hashlib
from collections import Counter
from itertools import pairwise

from tests.routes import has_route
from xtmines.core.dice import Dice
from xtmines.core.grid import Grid, is_neighbour
from xtmines.formats.fields import parse_field


def test_a_square_has_up_to_eight_neighbours():
    grid = Grid(4, 3)
    for square in grid.squares():
        assert set(grid.neighbours(square)) == {
            s for s in grid.squares() if is_neighbour(s, square)
        }
    assert [len(grid.neighbours(square)) for square in [(0, 0), (1, 0), (1, 1)]] == [3, 5, 8]


def test_a_route_is_a_shortest_walk_round_what_is_in_the_way():
    wall = {(2, 0), (2, 1), (2, 2)}
    route = Grid(5, 4).route((0, 0), (4, 0), lambda square: square not in wall)
    assert (route[0], route[-1], len(route)) == ((0, 0), (4, 0), 7)
    assert wall.isdisjoint(route)
    assert all(is_neighbour(*step) for step in pairwise(route))
    assert Grid(5, 3).route((0, 0), (4, 0), lambda square: square not in wall) == []


def test_a_route_slips_between_diagonal_bombs_but_not_through_a_wall():
    assert has_route(parse_field(b"...*\n..*.\n.*..\n*..."))
    assert not has_route(parse_field(b"..*.\n..*.\n***.\n...."))


def test_dice_follow_the_standard_that_they_name():
    last_word = hashlib.shake_256(b"7/test/0").digest(1024)[-4:]
    assert Dice(7, "test").below(2**32) == int.from_bytes(last_word, "little")


def test_every_order_of_a_sample_is_about_as_likely():
    dice = Dice(1, "test")
    seen = Counter("".join(dice.sample("abc", 2)) for _ in range(6000))
    assert sorted(seen) == ["ab", "ac", "ba", "bc", "ca", "cb"]
    assert all(900 < times < 1100 for times in seen.values())
