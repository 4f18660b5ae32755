"""A run in a link: its figures are exact, it is short, and no number gets past the rules."""

import random
from itertools import pairwise

import pytest
from benchmark.missioner import any_habits, play_mission

from tests.modes.campaign.results import MONDAY, SITE, SUNDAY, begun, crossed, human
from tests.store.playing import crossing_moves
from xtmines.core.errors import Problem
from xtmines.core.match import resume
from xtmines.core.moves import Move, Refused
from xtmines.core.record import TimedMove
from xtmines.formats.parcels import Parcel, find_parcels
from xtmines.modes.campaign.packing import times
from xtmines.modes.campaign.packing.moves import MOST_MOVES
from xtmines.modes.campaign.packing.result import Sender, pack_result, read_heading, unpack_run
from xtmines.modes.campaign.packing.run import played, run_of
from xtmines.modes.campaign.packing.thinning import thinned
from xtmines.modes.campaign.review.figures import LONG_PAUSE
from xtmines.modes.campaign.rules.game import Campaign
from xtmines.modes.campaign.rules.mission import days_after
from xtmines.modes.campaign.scoring import mission_row
from xtmines.modes.campaign.sharing import sending
from xtmines.modes.campaign.sharing.receiving import take_in
from xtmines.modes.campaign.sharing.sending import share
from xtmines.store.scores.scoring import Signature

SAM = Sender("0123456789", "Sam")
pytestmark = pytest.mark.usefixtures("remembered_deals")


def figures(record):
    game = resume(Campaign, record).game
    return game.ending, mission_row(game, record, Signature("", "", "", ""))


def parcel_in(text):
    (parcel,) = find_parcels(text).whole
    return parcel


def received(record):
    return played(unpack_run(parcel_in(share(record, SITE).text))).record


def any_move(match, dice):
    field = match.game.field
    near = dice.choice(list(field.grid.neighbours(field.man)))
    aid = Move(dice.choice(("automark", "extended", "sanity")), word=dice.choice(("on", "off")))
    moves = [Move(verb, near) for verb in ("bomb", "safe", "step")] + [Move("step", field.man)]
    rare = [aid, Move("force"), Move("hint"), Move("throw", (near[0] + 2, near[1]))]
    return dice.choice(rare if dice.random() < 0.1 else moves)


def idle(match, moves, dice, pace):
    """Paces about walked ground and marks what is near, with a pause now and then."""
    field = match.game.field
    for _ in range(moves):
        near = dice.choice(list(field.grid.neighbours(field.man)))
        match.advance(match.game.now + (6000 if dice.random() < 1 / 800 else dice.randint(0, pace)))
        if near in field.walked:
            match.play(Move("step", near))
        elif not field.why_not_mark(near):
            match.play(Move("safe", near))


def test_a_link_keeps_the_pauses_that_a_table_counts():
    assert times.PAUSE == LONG_PAUSE


@pytest.mark.parametrize("seed", range(7))
def test_a_persons_mission_comes_whole_and_on_time_in_under_a_thousand(seed):
    record = play_mission(days_after(MONDAY, seed), any_habits(random.Random(seed)), seed)
    text = share(record, SITE).text
    sent, got = run_of(record), unpack_run(parcel_in(text))
    assert len(text.encode()) < 1000
    assert figures(played(got).record) == figures(record)
    assert [move for _, move in got.moves] == [move for _, move in sent.moves]
    steps = [(a, b) for a, b in zip(sent.moves, got.moves, strict=True) if a.move.square]
    assert max(abs(a.at - b.at) for a, b in steps) < 2500


@pytest.mark.parametrize("seed", range(25))
def test_any_moves_at_any_times_keep_their_figures_at_every_grain_and_thinned(seed):
    day = (MONDAY, SUNDAY)[seed % 2]
    dice, match = random.Random(seed), begun(day)
    for _ in range(dice.choice((0, 1, 5, 150))):
        match.advance(match.game.now + dice.choice((0, 0, 1, 300, 300, 4999, 5000, 5001)))
        try:
            match.play(any_move(match, dice))
        except Refused:
            continue
    if not match.game.ending:
        match.advance(match.game.now + dice.choice((0, 700, 9000, 10**7)))
    if not match.game.ending:
        match.play(Move("resign"))
    run, expected = run_of(match.record), figures(match.record)
    for grain in (times.FINE, times.COARSE, times.EVEN, times.EXACT):
        parcel = pack_result(SAM, run, grain)
        assert read_heading(parcel) == (day, SAM)
        assert figures(played(unpack_run(parcel)).record) == expected
    for keeps_marks in (True, False):
        assert figures(played(thinned(run, keeps_marks=keeps_marks)).record) == expected


def test_exact_times_are_exact():
    run = run_of(human(hints=0))
    assert unpack_run(pack_result(SAM, run, times.EXACT)) == run


def test_a_record_with_no_times_keeps_its_figures():
    record = crossed(pace=0).record
    assert figures(received(record)) == figures(record)


def test_a_crossing_in_the_last_millisecond_is_still_one():
    match = begun()
    *moves, last = crossing_moves(match.game)
    for move in moves:
        match.advance(match.game.now + 777)
        match.play(move)
    match.advance(match.game.now + match.game.milliseconds_left - 1)
    match.play(last)
    assert match.game.tallies and figures(received(match.record)) == figures(match.record)


def test_roaming_after_the_end_is_not_sent():
    match = begun()
    match.play(Move("resign"))
    match.play(Move("step", min(match.game.field.ticks)))
    assert [move.verb for _, move in received(match.record).moves] == ["resign"]


@pytest.mark.parametrize("moves", [2500, 12_000])
def test_thousands_of_moves_are_thinned_and_the_figures_stay(moves):
    match, dice = begun(), random.Random(moves)
    for move in crossing_moves(match.game):
        idle(match, moves // 30, dice, 20)
        match.play(move)
    text = share(match.record, SITE).text
    got = played(unpack_run(parcel_in(text))).record
    assert len(text.encode()) < 1000 and len(got.moves) < moves / 10 < len(match.record.moves)
    assert figures(got) == figures(match.record) and figures(got)[1].pauses


def test_the_longest_name_and_site_leave_room_for_a_busy_mission():
    record = human(SUNDAY, walks=True, detours=0.9, dithers=0.2, guesses=0, pace=200)
    record.notes["name"] = "🙂" * 32
    text = share(record, SITE.ljust(200, "x")).text
    assert len(text.encode()) < 1000 and read_heading(parcel_in(text))[1].name == "🙂" * 32


def test_a_run_that_no_link_holds_is_told_in_words_with_the_missions_code(monkeypatch):
    record = human()
    monkeypatch.setattr(sending, "USUAL_LENGTH", 100)
    assert figures(received(record)) == figures(record)
    monkeypatch.setattr(sending, "LONGEST_RESULT", 200)
    text, remark = share(record, SITE)
    assert "too many" in remark and "xtmines mission" in text and "#" not in text


def test_a_run_past_the_limit_of_moves_is_refused():
    match = begun()
    place = min(match.game.field.ticks)
    for _ in range(MOST_MOVES):
        match.play(Move("step" if match.game.is_clock_running else "safe", place))
        place = match.game.field.man
    match.play(Move("resign"))
    with pytest.raises(Problem, match="limit of 4,000 moves"):
        take_in(str(pack_result(SAM, run_of(match.record), times.FINE)))


def test_times_that_the_clock_does_not_allow_are_refused():
    run = run_of(crossed().record)
    late = [run.moves[0], *(TimedMove(at + 10**6, move) for at, move in run.moves[1:])]
    unfinished = run._replace(moves=run.moves[:-1])
    faults = {
        "after the time is up": run._replace(moves=late, milliseconds=late[-1].at),
        "stop before the end": unfinished,
    }
    for why, false in faults.items():
        with pytest.raises(Problem, match=why):
            take_in(str(pack_result(SAM, false, times.FINE)))


def test_a_number_that_is_altered_under_a_right_check_is_refused_or_obeys_the_rules():
    number, dice, refusals = parcel_in(share(human(), SITE).text).number, random.Random(3), set()
    for _ in range(300):
        place = dice.randrange(17, number.bit_length() + 40)  # Another day takes a second to deal.
        altered = dice.choice((number ^ 1 << place, number % 2**place, number + (7**90 << place)))
        try:
            run = unpack_run(Parcel(1, altered))
            assert played(run).game.ending
            assert all(a.at <= b.at for a, b in pairwise(run.moves))
        except Problem as problem:
            refusals.add(str(problem))
    assert {"its moves break the rules", "it has a move that no mission has"} <= refusals


def test_a_newer_version_is_named():
    with pytest.raises(Problem, match=r"needs a newer xtmines \(result version 2\)"):
        take_in(str(Parcel(2, 12345)))
