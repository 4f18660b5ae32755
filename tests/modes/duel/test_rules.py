from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.core.test_digging import (
    assert_refused,
    check_saving_changes_nothing,
    drawn,
    play,
    reloaded,
)
from xtmines.core.board import Tile
from xtmines.core.errors import Problem
from xtmines.core.events import Died, Ended, Ending, Exploded, Spread
from xtmines.core.match import replay, start
from xtmines.core.moves import Move
from xtmines.core.orders import Deal
from xtmines.core.record import parse_record
from xtmines.dealer import deal
from xtmines.modes.duel.names import SEATS
from xtmines.modes.duel.rules import Duel, Missed, duel_setup
from xtmines.modes.duel.terms import Terms, parse_terms

SAMPLE = Path(__file__).parents[2] / "samples" / "duel-1.xtm"

#: Digging (0, 0) opens the 3x3 corner, and digging (8, 8) most of the rest.
FIELD = drawn(
    "...*.....",
    ".........",
    "...*.....",
    "****.....",
    ".........",
    "*........",
    ".........",
    "*........",
    ".........",
)
TURN = 25_000
SMALL = Terms(9, 9, 10)
SMALL_PARALLEL = Terms(9, 9, 10, parallel=True)


def setup_starting(seat, terms=SMALL):
    setups = (duel_setup(terms, seed) for seed in range(99))
    return next(setup for setup in setups if Duel(setup, deal).starter == seat)


def duel(terms=SMALL, starter="a"):
    return start(Duel, setup_starting(starter, terms), Deal(FIELD, False))


def flag_all(match, seat):
    return play(match, *(f"mark {x} {y} {seat}" for x, y in sorted(FIELD.bombs)))


@pytest.fixture
def match():
    return duel()


def test_the_default_field_and_a_seed_that_cannot_be_searched_for():
    games = [start(Duel, duel_setup()).game for _ in range(40)]
    assert {game.field.size for game in games} == {(32, 20, 108)}
    assert {game.starter for game in games} == set(SEATS)
    assert max(game.setup.seed for game in games).bit_length() == 128
    assert not games[0].setup.is_practice


@pytest.mark.parametrize(
    ("size", "percent", "words"),
    [
        ("8x9", None, "width must be from 9 to 64"),
        ("65x9", None, "width must be from 9 to 64"),
        ("9x8", None, "height must be from 9 to 40"),
        ("9x41", None, "height must be from 9 to 40"),
        (None, 9, "from 10 to 25"),
        (None, 26, "from 10 to 25"),
        ("big", None, "from 9x9 to 64x40"),
    ],
)
def test_terms_out_of_range_are_refused_with_the_range(size, percent, words):
    with pytest.raises(Problem, match=words):
        parse_terms(size, percent)


def check_opening(terms, seed, square):
    game = Duel(duel_setup(terms, seed), deal)
    game.play(Move("dig", square, game.starter))
    zeros = [square for square, count in game.board().counts.items() if not count]
    assert game.ending is None
    assert 3 <= len(zeros) <= 12
    assert len({x for x, _ in zeros}) > 1 < len({y for _, y in zeros})


def test_the_opening_over_a_thousand_seeds():
    for seed in range(1000):
        check_opening(Terms(), seed, (seed % 32, seed * 7 // 32 % 20))


@pytest.mark.parametrize("size", [(9, 9), (32, 20), (64, 40), (64, 9), (9, 40)])
@pytest.mark.parametrize("percent", [10, 25])
def test_the_opening_in_every_corner(size, percent):
    for x in (0, size[0] - 1):
        for y in (0, size[1] - 1):
            check_opening(Terms(*size, percent), x + y, (x, y))


def test_turns_alternate_and_a_dig_that_opens_nothing_is_no_turn(match):
    assert_refused(match, "dig 0 0 b", "not your turn")
    play(match, "dig 0 0 a")
    assert_refused(match, "dig 8 8 a", "not your turn")
    assert_refused(match, "dig 0 0 b", "already open")
    assert_refused(match, "chord 0 0 b", "Nothing is left")
    assert match.game.turn == "b"


def test_a_chord_is_a_turn_and_uses_the_players_own_flags(match):
    play(match, "dig 0 0 a", "mark 3 0 a")
    assert_refused(match, "chord 2 0 b", "needs 1 flag")
    assert play(match, "mark 3 0 b", "chord 2 0 b") == [Spread((((3, 1),),))]
    assert match.game.turn == "a"


def test_digging_a_mine_loses(match):
    play(match, "dig 0 0 a", "mark 3 2 b", "mark 8 8 b")
    before = match.game.situation("b")
    assert play(match, "dig 3 0 b") == [
        Exploded((((3, 0),),)),
        Died((3, 0), (3, 0), before),
        Ended(Ending.BLOWN_UP),
    ]
    game = match.game
    assert (game.winner, game.turn, game.message) == ("a", None, "Player B dug a mine.")
    tiles = [game.board("b").tiles[square] for square in [(3, 0), (3, 2), (8, 8), (0, 3)]]
    assert tiles == [Tile.EXPLODED, Tile.FLAG, Tile.WRONG_BOMB, Tile.BOMB]
    assert_refused(match, "resign a", "over")


def test_flags_are_private_and_cost_no_turn(match):
    play(match, "mark 5 5 b", "mark 6 6 a")
    game = match.game
    assert game.turn == "a"
    assert (game.board("b").tiles, game.board().tiles) == ({(5, 5): Tile.FLAG}, {})
    assert_refused(match, "dig 6 6 a", "marked")


def test_an_opening_takes_the_flags_in_its_way(match):
    play(match, "mark 0 0 b", "mark 1 1 a", "dig 0 0 a")
    assert len(match.game.board().counts) == 9
    assert match.game.board("a").tiles == match.game.board("b").tiles == {}


def test_flags_number_at_most_the_mines(match):
    play(match, *(f"mark 8 {y} a" for y in range(8)))
    assert_refused(match, "mark 8 8 a", "All your flags")
    play(match, "mark 8 0 a", "mark 8 8 a")


def test_exactly_the_mines_wins_even_out_of_turn(match):
    play(match, "dig 0 0 a")
    assert flag_all(match, "a")[-1] == Ended(Ending.WON)
    assert match.game.winner == "a"


def test_the_margin_keeps_a_count_apart_from_a_name_that_ends_in_a_number(match):
    play(match, "dig 0 0 a", "mark 3 0 b", "resign b")
    margin = match.game.margin({"a": "Alex", "b": "Alex 2"})
    assert margin == "Alex had flagged 0 of the 8 mines, and Alex 2 had flagged 1."


def test_clearing_the_field_wins_nothing():
    match = duel(SMALL_PARALLEL)
    for square in FIELD.grid.squares():
        if square not in FIELD.bombs and square not in match.game.field.counts:
            match.play(Move("dig", square, "a"))
    assert match.game.ending is None
    flag_all(match, "b")
    assert match.game.winner == "b"


def test_a_turn_lasts_25_seconds_and_flags_do_not_lengthen_it(match):
    assert match.advance(24_999) == []
    play(match, "mark 5 5 a")
    assert match.advance(25_400) == [Missed("a")]
    assert (match.game.turn, match.game.milliseconds_left("b")) == ("b", 24_600)
    assert match.game.milliseconds_left("a") is None


def test_three_misses_in_a_row_lose(match):
    assert match.advance(10**6) == [*map(Missed, "ababa"), Ended(Ending.OUT_OF_TIME)]
    assert match.game.winner == reloaded(match).game.winner == "b"


def test_six_misses_in_all_lose(match):
    numbers = iter(s for s in FIELD.grid.squares() if s not in FIELD.bombs and FIELD.count(s))
    for step in "-b-bab-b-bab-b":
        if step == "-":
            match.advance(match.game.now + TURN)
        else:
            match.play(Move("dig", next(numbers), step))
    assert (match.game.sides["a"].misses, match.game.ending) == (5, None)
    match.advance(match.game.now + TURN)
    assert (match.game.sides["a"].misses_in_a_row, match.game.winner) == (2, "b")


def test_a_player_may_surrender_out_of_turn(match):
    assert play(match, "resign b") == [Ended(Ending.GAVE_UP)]
    assert match.game.winner == "a"


def test_in_parallel_both_dig_at_will_on_clocks_of_their_own():
    match = duel(SMALL_PARALLEL)
    match.advance(10_000)
    play(match, "dig 0 0 b", "dig 3 1 b")
    assert match.game.turn is None
    assert match.advance(34_999) == [Missed("a")]
    assert match.advance(35_000) == [Missed("b")]
    play(match, "dig 8 8 a")
    assert match.advance(85_000)[-2:] == [Missed("b"), Ended(Ending.OUT_OF_TIME)]
    assert match.game.winner == "a"


@pytest.mark.parametrize(("starter", "winner"), ["ab", "ba"])
def test_if_both_run_out_together_the_starter_loses(starter, winner):
    match = duel(SMALL_PARALLEL, starter)
    match.advance(3 * TURN)
    assert match.game.winner == winner


def test_only_a_first_dig_that_the_rules_allow_orders_a_field(match):
    play(match, "mark 1 1 a")
    refused = [Move("dig", (0, 0), "b"), Move("dig", (1, 1), "a"), Move("dig", (9, 0), "a")]
    assert [match.game.order_for(move) for move in refused] == [None] * 3
    assert match.game.order_for(Move("dig", (0, 0), "a")).start == (0, 0)


def test_the_sample_replays():
    record = parse_record(SAMPLE.read_bytes())
    match = replay(record)
    for timed in record.moves:
        match.repeat(timed)
    assert (match.game.winner, match.game.ending) == ("b", Ending.BLOWN_UP)
    assert match.game.sides["b"].misses == 1


SQUARES = st.tuples(st.integers(0, 8), st.integers(0, 8))
MOVES = st.builds(
    Move, st.sampled_from(["dig", "chord", "mark"]), SQUARES, st.sampled_from(SEATS), st.none()
)


@given(st.booleans(), st.lists(st.tuples(st.integers(0, 30_000), MOVES), max_size=20))
def test_saving_and_loading_changes_nothing(parallel, moves):
    check_saving_changes_nothing(start(Duel, duel_setup(Terms(9, 9, 17, parallel), 5)), moves)


@given(st.booleans(), st.lists(st.integers(0, 60_000), max_size=8))
def test_one_long_wait_and_many_short_ones_come_to_the_same(parallel, waits):
    short, long = (duel(Terms(9, 9, 10, parallel)) for _ in range(2))
    events = [event for wait in waits for event in short.advance(short.game.now + wait)]
    assert (events, short.game.sides) == (long.advance(sum(waits)), long.game.sides)
