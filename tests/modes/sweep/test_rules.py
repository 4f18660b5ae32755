import ms_toollib
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.core.test_digging import (
    WALL,
    assert_refused,
    check_saving_changes_nothing,
    clear,
    drawn,
    play,
    reloaded,
    timed_moves,
)
from xtmines.core.board import Tile
from xtmines.core.errors import Problem
from xtmines.core.events import Ending
from xtmines.core.grid import Grid
from xtmines.core.match import start
from xtmines.core.moves import Move
from xtmines.core.orders import Deal
from xtmines.dealer import deal
from xtmines.modes.sweep.figures import Figures, figures
from xtmines.modes.sweep.rules import (
    Sweep,
    chosen_field_setup,
    parse_board,
    sweep_setup,
    tournament_order,
)


@pytest.fixture
def match():
    return start(Sweep, sweep_setup("8x5x5"), Deal(WALL, False))


def on_chosen(layout, square=None):
    return start(Sweep, chosen_field_setup(layout, square), Deal(layout, False))


@pytest.mark.parametrize(
    ("word", "size", "preset"),
    [
        ("beginner", (8, 8, 10), "beginner"),
        ("Intermediate", (16, 16, 40), "intermediate"),
        (" EXPERT ", (30, 16, 99), "expert"),
        ("30X16x99", (30, 16, 99), "expert"),
        ("8x5x36", (8, 5, 36), None),
        ("128x80x5", (128, 80, 5), None),
    ],
)
def test_board_words(word, size, preset):
    assert parse_board(word) == size
    assert start(Sweep, sweep_setup(word)).game.preset == preset


@pytest.mark.parametrize(
    ("word", "words"),
    [
        ("7x5x5", "width must be from 8 to 128, not 7"),
        ("129x5x5", "from 8 to 128"),
        ("8x4x5", "height must be from 5 to 80"),
        ("8x81x5", "from 5 to 80"),
        ("8x5x4", "from 5 to 36, not 4"),
        ("8x5x37", "from 5 to 36, not 37"),
        ("hard", "beginner, intermediate, expert or WIDTHxHEIGHTxMINES"),
        ("8x8", "from 8x5 to 128x80"),
    ],
)
def test_a_bad_board_is_refused_with_the_range(word, words):
    with pytest.raises(Problem, match=words):
        parse_board(word)


def test_wild_by_default_and_fair_up_to_a_quarter():
    assert not start(Sweep, sweep_setup()).game.is_fair
    assert start(Sweep, sweep_setup("8x8x16", fair=True)).game.is_fair
    with pytest.raises(Problem, match="fair 8x8 field must be from 5 to 16"):
        sweep_setup("8x8x17", fair=True)


@pytest.mark.parametrize("board", ["8x5x36", "128x80x9216", "128x80x5", "expert"])
@pytest.mark.parametrize("square", [(0, 0), (4, 2)])
def test_the_first_dig_is_safe_and_the_corners_can_be_won(board, square):
    match = start(Sweep, sweep_setup(board, seed=1))
    match.play(Move("dig", square))
    assert square in match.game.board().counts
    clear(match)
    assert reloaded(match).game.ending is Ending.WON


def test_a_question_mark_blocks_nothing(match):
    play(match, *["mark 0 0", "mark 1 1", "mark 3 1"] * 2, "dig 0 0", "mark 3 0", "chord 2 0")
    assert match.game.board().tiles == {(3, 0): Tile.FLAG}


def test_without_marks_a_flag_goes_straight_to_blank(match):
    play(match, "marks off", "mark 0 0", "mark 0 0")
    assert not match.game.board().tiles


def test_the_flag_counter_goes_below_zero(match):
    play(match, *(f"mark {x} 0" for x in range(7)))
    assert match.game.flags_left == -2


def test_the_clock_runs_from_the_first_dig_to_the_end(match):
    game = match.game
    play(match, "mark 3 0")
    match.advance(5000)
    assert (game.is_clock_running, game.milliseconds) == (False, 0)
    play(match, "dig 0 0")
    match.advance(7345)
    assert (game.is_clock_running, game.milliseconds, game.seconds_shown) == (True, 2345, 2)
    match.advance(2_005_000)
    play(match, "dig 3 2")
    match.advance(3_000_000)
    assert (game.is_clock_running, game.milliseconds, game.seconds_shown) == (
        False,
        2_000_000,
        2000,
    )


def test_a_win_on_the_first_dig_stops_the_clock():
    match = on_chosen(drawn("...", "...", "..*"))
    play(match, "dig 0 0")
    match.advance(9000)
    game = match.game
    assert (game.ending, game.milliseconds, figures(game, {}).speed) == (Ending.WON, 0, None)


def test_a_win_is_measured(match):
    game = match.game
    play(match, "dig 0 0", "mark 3 0")
    assert (game.three_bv, figures(game, {})[:2]) == (None, (0, 0))
    match.advance(2000)
    clear(match)
    rows = [
        [-1 if (x, y) in WALL.bombs else WALL.count((x, y)) for x in range(8)] for y in range(5)
    ]
    assert game.three_bv == ms_toollib.cal_bbbv(rows)
    assert game.clicks == len(match.record.moves)
    made = figures(game, {})
    assert (made.speed, made.estimate) == (game.three_bv / 2, 2000)
    assert made.efficiency == game.three_bv / game.clicks


def test_wasted_clicks_count_against_efficiency():
    assert Figures(22, 22, 9000, clicks=55, wasted=31).efficiency == 0.4


@pytest.mark.parametrize(("note", "wasted"), [("000031", 31), ("7", 7), ("-1", 0), ("many", 0)])
def test_the_note_of_wasted_clicks(match, note, wasted):
    play(match, "dig 0 0")
    assert figures(match.game, {"wasted": note})[3:] == (1 + wasted, wasted)


def test_a_loss_counts_what_was_solved():
    match = on_chosen(drawn("..*..*.", "..*..*.", "..*..*."))
    play(match, "dig 0 0", "dig 3 0")
    match.advance(3000)
    play(match, "dig 2 0")
    made = figures(match.game, {})
    assert (made.solved, made.three_bv, made.estimate) == (2, 10, 15_000)
    assert (made.speed, made.efficiency) == (2 / 3, 2 / 3)


def test_cheat_shows_unflagged_mines_as_question_marks(match):
    play(match, "dig 0 0", "mark 3 0", "cheat on")
    assert match.game.board().tiles == dict.fromkeys(WALL.bombs, Tile.QUESTION) | {
        (3, 0): Tile.FLAG
    }
    play(match, "marks off")
    assert match.game.board().tiles == {(3, 0): Tile.FLAG}
    assert_refused(match, "cheat on", "needs Marks")


@pytest.mark.parametrize(
    ("setup", "moves", "counts"),
    [
        (sweep_setup(), [], True),
        (sweep_setup(), ["marks off", "cheat off"], True),
        (sweep_setup(), ["cheat on", "cheat off"], False),
        (sweep_setup(seed=3), [], False),
        (sweep_setup(game_number=3), [], False),
        (sweep_setup("9x9x10"), [], False),
    ],
)
def test_which_wins_may_set_a_record(setup, moves, counts):
    match = start(Sweep, setup)
    play(match, *moves, str(Move("dig", match.game.safe_start or (0, 0))))
    clear(match)
    assert match.game.ending is Ending.WON
    assert reloaded(match).game.may_set_record is counts


@pytest.mark.parametrize("fair", [False, True])
def test_a_tournament_field_is_the_same_wherever_the_first_click(fair):
    setup = sweep_setup("expert", game_number=42, fair=fair)
    layout = deal(tournament_order(setup)).layout
    for square in [(0, 0), (29, 15), min(layout.bombs)]:
        match = start(Sweep, sweep_setup("expert", game_number=42, fair=fair))
        assert match.game.board().tiles == {match.game.safe_start: Tile.SAFE_MARK}
        match.play(Move("dig", square))
        assert match.game.field.layout == layout
    assert match.game.ending is Ending.BLOWN_UP
    assert match.game.safe_start not in layout.bombs
    assert match.game.game_number == 42
    assert deal(tournament_order(sweep_setup("expert", game_number=43))).layout != layout


def test_a_game_number_out_of_range_is_refused():
    with pytest.raises(Problem, match="from 0 to 999999999"):
        sweep_setup(game_number=10**9)


def test_a_chosen_field_shows_a_zero_to_start_on():
    game = on_chosen(WALL).game
    assert WALL.count(game.safe_start) == 0
    assert game.situation().position.known_clear == {game.safe_start}
    assert game.setup.is_practice
    assert (game.game_number, tournament_order(game.setup)) == (None, None)
    assert on_chosen(WALL, (2, 0)).game.safe_start == (2, 0)


@pytest.mark.parametrize("rows", [("***", "**.", "***"), ("...", "...", "...")])
def test_a_chosen_field_may_hold_any_mines_that_leave_a_safe_square(rows):
    match = on_chosen(drawn(*rows))
    match.play(Move("dig", match.game.safe_start))
    assert reloaded(match).game.ending is Ending.WON


def test_a_chosen_field_of_nothing_but_mines_is_refused():
    with pytest.raises(Problem, match="from 0 to 8, not 9"):
        chosen_field_setup(drawn("***", "***", "***"))


SWITCHES = ["hint", "marks on", "marks off", "cheat on", "cheat off", "resign"]


@given(
    st.integers(0, 99), st.booleans(), timed_moves(Grid(8, 5), ["dig", "mark", "chord"], SWITCHES)
)
def test_saving_and_loading_changes_nothing(seed, is_tournament, moves):
    setup = sweep_setup("8x5x6", seed, game_number=seed if is_tournament else None)
    check_saving_changes_nothing(start(Sweep, setup), moves)
