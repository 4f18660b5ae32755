import random
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.store.playing import campaign, cross, crossing_moves, finished, mangled, play, sweep
from xtmines.core.errors import Problem
from xtmines.core.game import Game
from xtmines.core.match import replay, resume, start
from xtmines.core.moves import Move, Refused
from xtmines.core.record import LARGEST_RECORD, MOST_MOVES, parse_record
from xtmines.dealer import deal
from xtmines.modes.campaign.rules.game import Campaign, State
from xtmines.modes.countdown.rules import Countdown, countdown_setup
from xtmines.modes.duel.rules import Duel, duel_setup
from xtmines.modes.duel.terms import Terms
from xtmines.modes.landmine.rules import Landmine, landmine_setup
from xtmines.modes.sweep.rules import Sweep, sweep_setup

SAMPLE = (Path(__file__).parents[1] / "samples" / "record-1.xtm").read_bytes()


def reloaded(match):
    return resume(Game, parse_record(str(match.record).encode()))


def state(game):
    facts = {name: value for name, value in vars(game).items() if name not in ("_dealer", "field")}
    return facts, game.board(), game.situation()


def any_move(game, dice):
    verb = dice.choice([verb for verb in game.GRAMMAR if verb != "resign"])
    form = game.GRAMMAR[verb]
    square = None
    if form.startswith("X Y"):
        x, y = getattr(game.field, "man", (3, 3)) if hasattr(game, "field") else (2, 2)
        square = (x + dice.randint(-3, 3), y + dice.randint(-3, 3))
    return Move(verb, square, dice.choice(form.removeprefix("X Y").strip().split("|")))


def play_anything(match, dice):
    match.advance(match.game.now + dice.choice([0, 1, 250, 9000]))
    with suppress(Refused):
        match.play(any_move(match.game, dice))


@settings(max_examples=12)
@given(st.integers(0, 1000), st.sampled_from(["grunt", "lieutenant", "angel"]), st.randoms())
def test_saving_and_loading_at_any_move_of_a_campaign_changes_nothing(seed, rank, dice):
    match = campaign(rank, seed, wild=True)
    for _ in range(25):
        if match.game.state is State.PLAYING and dice.random() < 0.1:
            with suppress(Refused):
                for move in crossing_moves(match.game):
                    play(match, *move)
        play_anything(match, dice)
        again = reloaded(match)
        assert state(again.game) == state(match.game)
        assert again.record == match.record
    watched = replay(match.record)
    for timed in match.record.moves:
        watched.repeat(timed)
    assert watched.game.score == match.game.score


@pytest.mark.parametrize(
    ("kind", "setup_of"),
    [
        (Sweep, lambda seed: sweep_setup("beginner", seed)),
        (Sweep, lambda seed: sweep_setup("beginner", game_number=seed)),
        (Countdown, lambda seed: countdown_setup("8x8x6", 60, seed)),
        (Duel, lambda seed: duel_setup(Terms(9, 9), seed)),
        (Landmine, lambda seed: landmine_setup(6, 5, seed)),
    ],
)
@settings(max_examples=10)
@given(seed=st.integers(0, 1000))
def test_saving_and_loading_changes_nothing_in_the_other_games(kind, setup_of, seed):
    match, dice = start(kind, setup_of(seed)), random.Random(seed)
    for _ in range(25):
        play_anything(match, dice)
        assert state(reloaded(match).game) == state(match.game)


def test_a_resumed_campaign_goes_on_to_the_same_next_field():
    match = cross(campaign())
    again = reloaded(match)
    play(match, "next")
    play(again, "next")
    assert again.record == match.record


def test_a_record_cut_at_any_byte_loads_its_whole_moves_or_is_refused():
    whole = parse_record(SAMPLE)
    body = SAMPLE.index(b"\nmoves\n") + len(b"\nmoves")
    for size in range(len(SAMPLE)):
        if size < body:
            with pytest.raises(Problem, match=r"not an xtmines record|cut short|damaged"):
                parse_record(SAMPLE[:size])
        else:
            lines = SAMPLE[body:size].count(b";")
            assert parse_record(SAMPLE[:size]).entries == whole.entries[:lines]


def test_a_field_whose_move_was_cut_off_is_not_used_for_another_first_dig():
    text = str(sweep("expert").record)
    record = parse_record(text[: text.index(";") + 2].encode())
    bomb = min(record.deals[0].layout.bombs)
    match = resume(Sweep, record)
    play(match, "dig", bomb)
    assert not match.game.ending


def test_the_sample_still_plays_to_its_score_on_the_fields_of_its_seed():
    record = parse_record(SAMPLE)
    game = resume(Campaign, record, deal).game
    assert (game.score, game.rank_name, game.ending) == (520, "corporal", "gave up")
    assert str(record).encode() == SAMPLE


@pytest.mark.parametrize(
    "vary",
    [
        lambda data: data.replace(b"\n", b"\r\n"),
        lambda data: data.replace(b"\n", b"\r"),
        lambda data: data.replace(b"\n", b" \t\n\n"),
        lambda data: b"\xef\xbb\xbf" + data,
        lambda data: data.decode().encode("utf-16"),
        lambda data: data.rstrip(),
        lambda data: data + b"\0" * 50,
        lambda data: data.upper(),
    ],
)
def test_ordinary_variations_read_like_the_clean_file(vary):
    assert replace(parse_record(vary(SAMPLE)), notes={}) == replace(parse_record(SAMPLE), notes={})


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"", "not an xtmines record"),
        (SAMPLE.replace(b"record 1", b"record 2"), "newer xtmines"),
        (SAMPLE.replace(b"rules 1", b"rules 99"), "newer xtmines"),
        (SAMPLE + b"1 force;\n", "out of order"),
        (SAMPLE.replace(b"\nmoves", b"\nseed 8\nmoves"), "sets again.*'seed 8'"),
        (SAMPLE.replace(b"\nmoves", b"\noption rank god\nmoves"), "sets again.*'option rank god'"),
        (SAMPLE + b"999999 step 1;\n", "damaged"),
        (SAMPLE + b"field 3x3 fair 0;\n" * 20, "limit of 16 fields"),
        (SAMPLE + b"field 500x500 fair 0;\n", "not a field"),
        (SAMPLE + b"999999 force;\n" * MOST_MOVES, "limit of 100000 moves"),
        (SAMPLE + b" " * LARGEST_RECORD, "larger than the limit"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_record_is_refused_with_the_reason(data, words):
    with pytest.raises(Problem, match=words):
        parse_record(data)


def test_a_note_cannot_add_lines():
    record = finished().record
    record.notes["name"] = "a\nmoves\n0 resign;\x1b[2J"
    again = parse_record(str(record).encode())
    assert (again.notes["name"], again.entries) == ("a moves 0 resign;[2J", record.entries)


@pytest.mark.parametrize("field", ["1x1 fair 0", "1x5 wild 0", "40x25 fair 1", "3x3 fair 1ff"])
def test_a_campaign_on_an_impossible_field_is_refused(field):
    header = SAMPLE[: SAMPLE.index(b"field ")]
    with pytest.raises(Problem):
        resume(Game, parse_record(header + f"field {field};\n".encode()))


def test_mangled_records_play_or_are_refused():
    dice = random.Random(1)
    originals = [SAMPLE[:900], str(sweep().record).encode()]
    refused = 0
    for _ in range(1500):
        try:
            resume(Game, parse_record(mangled(dice.choice(originals), dice))).game.board()
        except Problem as problem:
            refused += 1
            assert str(problem).isprintable()
    assert 0 < refused < 1500


@pytest.mark.parametrize(
    ("rules", "field"),
    [
        (1, "5x5 fair 0 barriers 4"),
        (2, "5x5 fair 0"),
        (2, "5x5 fair 0 seconds 0"),
        (2, "5x5 fair 0 seconds 9 fog"),
        (2, "5x5 fair 0 seconds 9 lava 4"),
        (2, "5x5 fair 0 seconds 9 fog -4"),
        (2, "5x5 fair 0 seconds 9 start 5,0"),
        (2, "5x5 fair 0 seconds 9 flag 0,0"),
        (2, "5x5 fair 0 seconds 9 belts 4"),
        (2, "5x5 fair 4 seconds 9 crates 4"),
        (2, "5x5 fair 0 seconds 9 crates 4 towers 4"),
    ],
)
def test_a_campaign_on_impossible_ground_is_refused(rules, field):
    header = SAMPLE[: SAMPLE.index(b"field ")].replace(b"rules 1", b"rules %d" % rules)
    resume(Game, parse_record(header + b"field 5x5 fair 4%s;\n" % (b" seconds 9" * (rules - 1))))
    with pytest.raises(Problem):
        resume(Game, parse_record(header + f"field {field};\n".encode()))
