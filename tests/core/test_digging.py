"""The digging that Sweep and Countdown share, and the helpers for their tests."""

import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from xtmines.core.board import Tile
from xtmines.core.digging.sizes import Size
from xtmines.core.errors import Problem
from xtmines.core.events import Died, Ended, Ending, Exploded, HintAsked, Marked, Spread
from xtmines.core.grid import Grid
from xtmines.core.layout import Layout
from xtmines.core.match import resume, start
from xtmines.core.moves import Move, Refused, parse_move
from xtmines.core.orders import Deal
from xtmines.core.record import parse_record
from xtmines.dealer import deal
from xtmines.modes.countdown import rules as countdown
from xtmines.modes.countdown.rules import Countdown, countdown_setup
from xtmines.modes.sweep import rules as sweep
from xtmines.modes.sweep.rules import Sweep, sweep_setup


def drawn(*rows):
    bombs = {(x, y) for y, row in enumerate(rows) for x, cell in enumerate(row) if cell == "*"}
    return Layout(Grid(len(rows[0]), len(rows)), frozenset(bombs))


#: Digging (0, 0) opens the three columns on the left.
WALL = drawn(
    "...*....",
    "........",
    "...*...*",
    "...*....",
    "...*....",
)


def play(match, *moves):
    """The events of the last move."""
    return [match.play(parse_move(move)) for move in moves][-1]


def clear(match):
    field = match.game.field
    for square in field.grid.squares():
        if square not in field.layout.bombs and square not in field.counts:
            match.play(Move("dig", square))


def state(game):
    facts = {k: v for k, v in vars(game).items() if k not in ("field", "_dealer")}
    return facts, game.board(), game.situation()


def reloaded(match):
    return resume(type(match.game), parse_record(str(match.record).encode()))


def assert_refused(match, move, words):
    before = state(match.game), str(match.record)
    with pytest.raises(Refused, match=words):
        play(match, move)
    assert (state(match.game), str(match.record)) == before


def check_saving_changes_nothing(match, moves):
    """One game plays straight on, and its twin is saved and loaded at every move."""
    twin = reloaded(match)
    for pause, move in moves:
        results = []
        for each in (match, twin):
            results.append(each.advance(each.game.now + pause))
            with contextlib.suppress(Refused):
                results[-1] += each.play(move)
        twin = reloaded(twin)
        assert results[0] == results[1]
        assert str(twin.record) == str(match.record)
        assert (twin.game.board(), twin.game.ending) == (match.game.board(), match.game.ending)
        assert state(twin.game) == state(match.game)


def timed_moves(grid, verbs, others):
    squares = st.tuples(st.integers(0, grid.width - 1), st.integers(0, grid.height - 1))
    on_squares = st.builds(Move, st.sampled_from(verbs), squares, st.just(""), st.none())
    moves = st.one_of(*[on_squares] * 6, st.sampled_from([parse_move(m) for m in others]))
    return st.lists(st.tuples(st.integers(0, 900), moves), max_size=20)


GAMES = {Sweep: sweep_setup, Countdown: countdown_setup}


@pytest.fixture(params=GAMES)
def kind(request):
    return request.param


@pytest.fixture
def match(kind):
    return start(kind, GAMES[kind]("8x5x5"), Deal(WALL, False))


def test_zeros_open_their_neighbours_ring_by_ring(match):
    (spread,) = play(match, "dig 0 0")
    assert spread.rings[:2] == (((0, 0),), ((1, 0), (0, 1), (1, 1)))
    assert set(match.game.board().counts) == {(x, y) for x in range(3) for y in range(5)}
    assert match.game.board().counts[2, 3] == 3


@given(st.integers(0, 999), st.integers(5, 60))
def test_every_open_square_shows_its_count(seed, mines):
    match = start(Sweep, sweep_setup(Size(9, 8, mines), seed))
    play(match, "dig 8 7")
    clear(match)
    layout = match.game.field.layout
    safe = set(layout.grid.squares()) - layout.bombs
    assert match.game.board().counts == {square: layout.count(square) for square in safe}


def test_a_number_opens_alone(match):
    assert play(match, "dig 2 0") == [Spread((((2, 0),),))]


def test_a_flag_blocks_digging_and_zeros_go_round_it(match):
    assert play(match, "mark 1 1") == [Marked(((1, 1),))]
    assert_refused(match, "dig 1 1", "marked")
    play(match, "dig 0 0")
    assert match.game.board().tiles == {(1, 1): Tile.FLAG}
    assert (1, 1) not in match.game.board().counts


def test_marks_cycle_through_flag_question_and_blank(match):
    seen = []
    for _ in range(3):
        (marked,) = play(match, "mark 5 0")
        seen.append((match.game.board().tiles.get((5, 0)), marked.is_removal))
    assert seen == [(Tile.FLAG, False), (Tile.QUESTION, False), (None, True)]


@pytest.mark.parametrize(
    ("move", "words"),
    [
        ("dig 0 0", "already open"),
        ("mark 0 0", "already open"),
        ("chord 5 0", "open square"),
        ("chord 2 0", "needs 1 flag around it, not 0"),
        ("chord 0 0", "Nothing is left"),
        ("dig 8 0", "off the field"),
    ],
)
def test_a_refused_move_says_why_and_changes_nothing(match, move, words):
    play(match, "dig 0 0")
    assert_refused(match, move, words)


def test_a_chord_digs_the_rest(match):
    assert play(match, "dig 0 0", "mark 3 0", "chord 2 0") == [Spread((((3, 1),),))]


def test_a_chord_with_too_many_flags_is_refused(match):
    play(match, "dig 0 0", "mark 3 0", "mark 3 1")
    assert_refused(match, "chord 2 0", "not 2")


def test_a_chord_trusts_a_wrong_flag(match):
    play(match, "dig 0 0", "mark 3 1")
    before = match.game.situation()
    assert play(match, "chord 2 0") == [
        Exploded((((3, 0),),)),
        Died((3, 0), (3, 0), before),
        Ended(Ending.BLOWN_UP),
    ]


def test_a_loss_shows_each_kind_of_square_differently(match):
    play(match, "dig 0 0", "mark 3 2", "mark 3 1", *["mark 3 3", "mark 5 0"] * 2, "dig 3 0")
    assert match.game.board().tiles == {
        (3, 0): Tile.EXPLODED,
        (3, 1): Tile.WRONG_BOMB,
        (3, 2): Tile.FLAG,
        (3, 3): Tile.BOMB,
        (3, 4): Tile.BOMB,
        (7, 2): Tile.BOMB,
        (5, 0): Tile.QUESTION,
    }
    assert not match.game.may_set_record
    assert_refused(match, "dig 6 0", "over")


def test_opening_every_safe_square_wins_and_flags_alone_do_not(match):
    play(match, "dig 0 0", *(f"mark {x} {y}" for x, y in WALL.bombs))
    assert match.game.ending is None
    clear(match)
    assert match.game.ending is Ending.WON


def test_a_win_flags_the_mines(match):
    play(match, "dig 0 0")
    clear(match)
    assert match.game.board().tiles == dict.fromkeys(WALL.bombs, Tile.FLAG)
    assert match.game.flags_left == 0


def test_a_hinted_game_sets_no_record(kind):
    match = start(kind, GAMES[kind]("16x16x40"))
    assert_refused(match, "hint", "first dig is safe")
    play(match, "dig 4 4")
    assert match.game.may_set_record
    assert play(match, "hint") == [HintAsked(match.game.situation())]
    assert not match.game.may_set_record


def test_giving_up_shows_the_mines(match):
    assert play(match, "dig 0 0", "resign") == [Ended(Ending.GAVE_UP)]
    assert match.game.board().tiles == dict.fromkeys(WALL.bombs, Tile.BOMB)


def test_the_first_dig_can_be_dealt_ahead(kind):
    match = start(kind, GAMES[kind]("16x16x40", fair=True))
    assert match.game.order_for(Move("mark", (3, 3))) is None
    order = match.game.order_for(Move("dig", (3, 3)))
    play(match, "dig 3 3")
    assert match.record.deals == [deal(order)]
    assert match.game.is_fair
    assert match.game.order_for(Move("dig", (9, 9))) is None


def test_a_field_that_falls_short_of_fair_says_so(kind):
    match = start(kind, GAMES[kind]("8x5x5", fair=True), Deal(WALL, False))
    play(match, "dig 0 0")
    assert not match.game.is_fair
    assert "guess" in match.game.message


@pytest.mark.parametrize(("board", "dig"), [("8x5x6", "dig 0 0"), ("8x5x5", "dig 3 0")])
def test_a_field_other_than_the_one_ordered_is_refused(kind, board, dig):
    with pytest.raises(Problem, match="not 8x5x"):
        play(start(kind, GAMES[kind](board), Deal(WALL, False)), dig)


@given(
    st.sampled_from([sweep.SWEEP.limits, countdown.COUNTDOWN.limits]),
    st.text("0123456789xX ×-e", max_size=9),
)
def test_any_board_word_is_read_or_refused(limits, word):
    with contextlib.suppress(Problem):
        size = limits.parse(word)
        assert limits.parse(str(size)) == size
