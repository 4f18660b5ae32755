import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.core.test_digging import (
    WALL,
    assert_refused,
    check_saving_changes_nothing,
    clear,
    play,
    reloaded,
    timed_moves,
)
from xtmines.core.board import Tile
from xtmines.core.errors import Problem
from xtmines.core.events import Ended, Ending
from xtmines.core.grid import Grid
from xtmines.core.match import start
from xtmines.core.orders import Deal
from xtmines.modes.countdown.rules import Countdown, countdown_setup


@pytest.fixture
def match():
    return start(Countdown, countdown_setup("8x5x5", 10), Deal(WALL, False))


@pytest.mark.parametrize(
    ("board", "seconds", "words"),
    [
        ("1x2x1", 1, "width must be from 2 to 30"),
        ("31x2x1", 1, "width must be from 2 to 30"),
        ("2x1x1", 1, "height must be from 2 to 16"),
        ("2x17x1", 1, "height must be from 2 to 16"),
        ("3x3x0", 1, "from 1 to 4"),
        ("3x3x5", 1, "from 1 to 4"),
        ("3x3x1", 0, "seconds must be from 1 to 9999"),
        ("3x3x1", 10_000, "seconds must be from 1 to 9999"),
        ("expert", 1, "must be WIDTHxHEIGHTxMINES, from 2x2 to 30x16"),
    ],
)
def test_a_value_out_of_range_is_refused_with_the_range(board, seconds, words):
    with pytest.raises(Problem, match=words):
        countdown_setup(board, seconds)


@pytest.mark.parametrize(("board", "seconds"), [("2x2x2", 1), ("30x16x240", 9999)])
def test_the_corners_can_be_won(board, seconds):
    match = start(Countdown, countdown_setup(board, seconds))
    play(match, "dig 1 1")
    match.advance(999)
    clear(match)
    match.advance(10**8)
    assert (match.game.ending, match.game.seconds_left) == (Ending.WON, seconds)


def test_the_clock_counts_down_and_blows_the_field_up(match):
    play(match, "dig 0 0", "mark 3 0")
    assert match.advance(9999) == []
    assert match.game.seconds_left == 1
    blast, end = match.advance(10_000)
    assert sorted(mine for wave in blast.waves for mine in wave) == sorted(WALL.bombs)
    assert (end, match.game.seconds_left) == (Ended(Ending.OUT_OF_TIME), 0)
    assert match.game.board().tiles == dict.fromkeys(WALL.bombs, Tile.BOMB) | {(3, 0): Tile.FLAG}
    assert match.advance(20_000) == []


def test_a_field_that_nobody_dug_blows_up_too():
    match = start(Countdown, countdown_setup("2x2x2", 1))
    match.advance(5000)
    assert list(match.game.board().tiles.values()) == [Tile.BOMB] * 2
    assert reloaded(match).game.board() == match.game.board()


def test_a_question_mark_blocks_digs_and_chords(match):
    play(match, "dig 0 0", "mark 3 0", "mark 3 1", "mark 3 1")
    assert_refused(match, "dig 3 1", "marked")
    assert_refused(match, "chord 2 0", "Nothing is left")


def test_with_no_flags_left_a_question_mark_goes_down(match):
    play(match, *(f"mark {x} 0" for x in range(6)))
    assert (match.game.flags_left, match.game.board().tiles[5, 0]) == (0, Tile.QUESTION)
    play(match, "mark 0 0", "mark 7 0")
    assert match.game.board().tiles[7, 0] is Tile.FLAG


@given(st.integers(0, 99), timed_moves(Grid(4, 4), ["dig", "mark", "chord"], ["hint", "resign"]))
def test_saving_and_loading_changes_nothing(seed, moves):
    check_saving_changes_nothing(start(Countdown, countdown_setup("4x4x3", 3, seed)), moves)
