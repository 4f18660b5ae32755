import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.core.test_digging import (
    assert_refused,
    check_saving_changes_nothing,
    drawn,
    play,
    timed_moves,
)
from xtmines.core.board import Tile
from xtmines.core.errors import Problem
from xtmines.core.events import Crossed, Died, Ended, Ending, Exploded, HintAsked, Walked
from xtmines.core.grid import START, START_CORNER, Grid
from xtmines.core.match import start
from xtmines.core.moves import Move
from xtmines.core.orders import Deal
from xtmines.modes.landmine.rules import Landmine, landmine_setup

FIELD = drawn(
    "..**",
    "....",
    "*...",
    "....",
)
CROSSING = ("step 1 1", "step 2 2", "step 3 3")


def small_match():
    return start(Landmine, landmine_setup(4, 3), Deal(FIELD, True))


@pytest.fixture
def match():
    return small_match()


def test_the_defaults():
    game = start(Landmine, landmine_setup()).game
    assert (game.size, game.mines, game.legs, game.steps, game.is_fair) == (15, 33, 2, 0, True)
    assert start(Landmine, landmine_setup(3)).game.mines == 1
    assert not game.is_clock_running


@pytest.mark.parametrize(
    ("size", "mines", "words"),
    [
        (2, None, "size must be from 3 to 30, not 2"),
        (31, 5, "from 3 to 30"),
        (3, 5, "from 1 to 4, not 5"),
        (None, 0, "from 1 to 112, not 0"),
    ],
)
def test_a_value_out_of_range_is_refused_with_the_range(size, mines, words):
    with pytest.raises(Problem, match=words):
        landmine_setup(size, mines)


@pytest.mark.parametrize(("size", "mines"), [(3, 4), (3, 1), (4, 8), (30, 450), (30, 1)])
@pytest.mark.parametrize("seed", range(3))
def test_the_corners_have_a_route(size, mines, seed):
    match = start(Landmine, landmine_setup(size, mines, seed))
    grid, bombs = match.game.grid, match.game.field.layout.bombs
    assert len(bombs) == mines
    assert not bombs & {*START_CORNER, grid.goal}
    for square in grid.route(START, grid.goal, lambda square: square not in bombs):
        match.play(Move("step", square))
    assert (match.game.ending, match.game.legs) == (Ending.WON, 2)


def test_above_thirty_percent_the_field_is_wild_and_says_so():
    fair, wild = (start(Landmine, landmine_setup(10, mines, 1)).game for mines in (30, 31))
    assert (fair.is_fair, "wild" in fair.message) == (True, False)
    assert (wild.is_fair, "wild" in wild.message) == (False, True)
    assert not start(Landmine, landmine_setup(wild=True)).game.is_fair


def test_a_step_goes_beside_any_visited_square_and_zeros_open_nothing(match):
    assert match.game.board().counts == {START: 0}
    assert_refused(match, "step 2 2", "Too far")
    assert play(match, "step 1 1", "step 2 2", "step 1 0") == [Walked((2, 2), (1, 0))]
    assert match.game.board().counts == {START: 0, (1, 1): 2, (2, 2): 0, (1, 0): 1}


def test_only_new_squares_count_as_steps(match):
    play(match, "step 1 1", "step 0 0", "step 1 1", "step 1 1")
    assert match.game.steps == 1


def test_a_marked_square_cannot_be_entered(match):
    play(match, "mark 1 1")
    assert match.game.board().tiles[1, 1] is Tile.RING
    assert_refused(match, "step 1 1", "marked")
    play(match, "mark 1 1", "step 1 1")
    assert_refused(match, "mark 1 1", "visited")
    assert_refused(match, "mark 3 3", "goal")


def test_a_mine_takes_a_leg_and_nothing_chains(match):
    play(match, "step 1 1")
    before = match.game.situation()
    assert play(match, "step 2 0") == [
        Walked((1, 1), (2, 0)),
        Exploded((((2, 0),),)),
        Died((2, 0), (2, 0), before),
    ]
    game = match.game
    assert (game.legs, game.mines, game.mines_left, game.ending) == (1, 3, 2, None)
    assert game.board().counts == {START: 0, (1, 1): 1, (2, 0): 1}


def test_no_legs_left_is_a_loss(match):
    assert play(match, "step 1 1", "step 2 0", "step 3 0")[-1] == Ended(Ending.BLOWN_UP)
    assert_refused(match, "step 1 0", "over")


def test_the_end_shows_mines_and_wrong_marks(match):
    events = play(match, "mark 2 0", "mark 0 3", *CROSSING)
    assert events[1:] == [Crossed(), Ended(Ending.WON)]
    others = {(0, 3): Tile.GREEN_MISS, (3, 3): Tile.GOAL}
    assert match.game.board().tiles == dict.fromkeys(FIELD.bombs, Tile.RED_MINE) | others


def test_hint_and_resign(match):
    assert play(match, "hint") == [HintAsked(match.game.situation())]
    assert match.game.is_hinted
    assert play(match, "resign") == [Ended(Ending.GAVE_UP)]


def test_a_field_other_than_the_one_ordered_is_refused():
    with pytest.raises(Problem, match="not 4x4 with 2 mines"):
        start(Landmine, landmine_setup(4, 2), Deal(FIELD, True))


@given(st.integers(0, 99), timed_moves(Grid(4, 4), ["step", "step", "mark"], ["hint", "resign"]))
def test_saving_and_loading_changes_nothing(seed, moves):
    check_saving_changes_nothing(start(Landmine, landmine_setup(4, 5, seed)), moves)
