"""Moves and their text form."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.modes.campaign.rules.playing import EMPTY, campaign
from xtmines.core.match import start
from xtmines.core.moves import Move, Unreadable, parse_move
from xtmines.modes.sweep.rules import Sweep, sweep_setup

words = st.text("abcxyz", min_size=1, max_size=8)
squares = st.tuples(st.integers(-999, 999), st.integers(-999, 999))
pieces = st.sampled_from(["step", "on", "1", "-1", "-", "1.5", "٣", "²", " ", "\t", "\0", "9" * 50])


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("next", Move("next")),
        ("step 3 4", Move("step", (3, 4))),
        ("  STEP\t03   4 \r\n", Move("step", (3, 4))),
        ("step -1 0", Move("step", (-1, 0))),
        ("Sanity ON", Move("sanity", word="on")),
    ],
)
def test_reading(text, move):
    assert parse_move(text) == move


@pytest.mark.parametrize(
    "text",
    ["", " ", "3 4", "step 3", "step 3 4 5", "step 1.0 2", "step 1_0 2", "step ٣ 4", "a b c", "é"],
)
def test_unreadable_text(text):
    with pytest.raises(Unreadable):
        parse_move(text)


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("dig 1 1", "no move 'dig'"),
        ("step", "step X Y"),
        ("step 1 1 on", "step X Y"),
        ("sanity", r"sanity on\|off"),
        ("sanity maybe", r"sanity on\|off"),
        ("force 1 1", "as: force$"),
    ],
)
def test_a_game_says_how_a_move_is_written(text, advice):
    with pytest.raises(Unreadable, match=advice):
        campaign(EMPTY).play(parse_move(text))


@given(st.builds(Move, words, st.none() | squares, st.just("") | words, st.none()))
def test_a_move_survives_its_text(move):
    assert parse_move(str(move)) == move


@given(st.text() | st.lists(pieces).map(" ".join))
def test_any_text_is_a_move_or_gets_one_harmless_line(text):
    try:
        move = parse_move(text)
    except Unreadable as problem:
        assert str(problem).isprintable()
    else:
        assert parse_move(str(move)) == move


def test_a_second_square_that_no_record_could_hold_is_refused():
    match = start(Sweep, sweep_setup(seed=1))
    with pytest.raises(Unreadable, match="dig X Y"):
        match.play(Move("dig", (0, 0), second=(1, 1)))
    assert not match.record.entries
