"""The review of a crossing, and a record as a ghost."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.store.playing import campaign, cross, play, tour
from xtmines.coach.hints import Verdict
from xtmines.core.errors import Problem
from xtmines.core.grid import is_neighbour
from xtmines.core.match import start
from xtmines.core.moves import parse_move
from xtmines.core.orders import Deal
from xtmines.formats.fields import parse_field
from xtmines.formats.maps import parse_map
from xtmines.modes.campaign.bot import next_moves
from xtmines.modes.campaign.review.crossing import review_last_field
from xtmines.modes.campaign.review.ghost import runs_of, squares_to_flag
from xtmines.modes.campaign.rules.game import Campaign, State
from xtmines.modes.campaign.rules.setups import campaign_setup
from xtmines.modes.sweep.rules import Sweep, sweep_setup
from xtmines.solver.odds import odds

#: The 1 at (1, 0) leaves two squares for its bomb, and the 1 below it then clears the rest.
FIELD = "..*.. ..... ..... ....* ....."


def played(moves, picture=FIELD):
    """Each move stands after its time in milliseconds."""
    layout = parse_field("\n".join(picture.split()).encode())
    match = start(Campaign, campaign_setup(chosen_field=True), Deal(layout, False))
    for line in filter(None, moves.split(",")):
        at, move = line.split(maxsplit=1)
        match.advance(int(at))
        if move != "wait":
            match.play(parse_move(move))
    return match


def review(moves, picture=FIELD):
    return review_last_field(played(moves, picture).record)


def test_the_three_longest_pauses_come_longest_first_with_what_was_waiting():
    found = review(
        "5000 step 1 0, 7000 step 1 1, 16000 step 2 2, 16500 step 1 2, 20500 step 3 3,"
        "21500 step 4 4"
    )
    assert [(p.milliseconds, p.moment.milliseconds, p.moment.moves) for p in found.pauses] == [
        (9000, 2000, 2),
        (4000, 11500, 4),
        (2000, 0, 1),
    ]
    longest = found.pauses[0]
    assert longest.moment.man == (1, 1)
    assert longest.waiting.verdict is Verdict.SAFE and longest.waiting.proof


def test_a_hint_ends_no_pause_but_a_mark_does():
    found = review("0 step 1 1, 3000 hint, 7000 bomb 2 0, 9000 resign")
    assert [pause.milliseconds for pause in found.pauses] == [7000, 2000]


def test_only_the_pause_that_follows_a_death_is_put_down_to_it():
    found = review("0 step 1 0, 2000 step 2 0, 4000 hint, 9000 step 1 1, 12000 resign")
    pauses = [(pause.milliseconds, pause.is_after_death) for pause in found.pauses]
    assert pauses == [(7000, True), (3000, False), (2000, False)]


def test_a_pause_on_which_the_time_ran_out_is_one():
    match = played("0 step 1 1, 9000000 wait")
    (pause,) = review_last_field(match.record).pauses
    assert pause.milliseconds == match.game.level.clock * 1000


def test_a_guess_is_listed_with_its_risk_and_a_death_is_not():
    found = review("1 step 1 0, 500 step 2 1, 900 step 2 0, 950 resign")
    (guess,) = found.guesses
    assert (guess.square, guess.moment.moves, guess.had_safe_step) == ((2, 1), 1, True)
    assert guess.risk == pytest.approx(0.5)
    assert (found.route.steps, found.proved_steps) == (3, 1)


def test_a_gesture_is_judged_by_the_screen_before_it():
    apart = review("1 step 1 0, 200 step 1 1, 300 step 2 2, 400 resign")
    together = review("1 step 1 0, 200 step 1 1, 200 step 2 2, 400 resign")
    assert apart.guesses == []
    assert [(guess.square, guess.moment.moves) for guess in together.guesses] == [((2, 2), 1)]


@pytest.mark.parametrize("automark", ["on", "off"])
def test_a_drag_from_nought_to_nought_is_no_guess(automark):
    drag = "9 step 0 1, 9 step 0 2, 9 step 0 3, 9 step 1 4"
    assert review(f"1 automark {automark}, {drag}, 20 resign").guesses == []


@given(st.randoms(use_true_random=False))
def test_the_guesses_are_just_the_survived_steps_that_had_a_risk(dice):
    match, risky = played("", "..*... ...... *...*. ..*... ....*. .*...."), []
    game = match.game
    for _ in range(20):
        square, lives = dice.choice(game.grid.neighbours(game.field.man)), game.lives
        risk = odds(game.situation().position).get(square)
        if game.state is State.PLAYING and not game.field.why_not_step(square):
            play(match, "step", square)
            risky += [(square, pytest.approx(risk))] * bool(risk and game.lives == lives)
    assert [(g.square, g.risk) for g in review_last_field(match.record).guesses] == risky


@pytest.mark.parametrize(
    "match", [campaign, tour, lambda: tour("emperor"), lambda: campaign("captain")]
)
def test_logic_alone_makes_no_guess_and_both_routes_join_the_start_to_the_flag(match):
    match = match()
    game = match.game
    if game.may_extend:
        play(match, "extended", word="on")
    while game.state is State.PLAYING:
        for move in next_moves(game.situation(), game.field.man):
            if game.state is State.PLAYING:
                play(match, *move)
    found = review_last_field(match.record)
    assert (found.guesses, found.careful_walk.guesses) == ([], 0)
    assert found.route.steps == game.level.steps
    assert found.careful.steps == (game.level.par or found.careful.steps)
    for route in (found.route, found.careful):
        assert (route.way[0][0], route.way[-1][1]) == (game.field.layout.start, game.field.flag)
        assert all(is_neighbour(*link) for link in route.way + route.detours)
        assert all(route.board.is_walked(square) for _, square in route.way + route.detours)


def test_only_the_last_field_is_reviewed_and_free_roaming_is_left_out():
    match = cross(campaign(), pace=5000)
    play(match, "next")
    play(match, "step", (1, 1))
    play(match, "resign", after=1200)
    moves = len(match.record.moves)
    play(match, "step", (0, 1), after=60_000)
    found = review_last_field(match.record)
    assert [pause.milliseconds for pause in found.pauses] == [1200]
    assert (found.route.steps, len(found.record.moves)) == (1, moves)


def test_a_ghost_keeps_each_level_s_own_time():
    match = campaign()
    match.advance(30_000)
    cross(match, pace=200)
    play(match, "next", after=9000)
    play(match, "step", (1, 1), after=4000)
    play(match, "step", (0, 1), after=700)
    play(match, "resign", after=100)
    play(match, "step", (0, 0))
    first, second = runs_of(match.record)
    assert first.is_crossed and first.milliseconds == match.game.tallies[0].milliseconds
    assert first.prints[-1] == (first.milliseconds, match.game.field.flag)
    assert second.prints == [(-1, (0, 0)), (0, (1, 1)), (700, (0, 1))]
    assert (second.milliseconds, second.is_crossed) == (800, False)
    assert [second.index_at(at) for at in (-1, 0, 699, 700, 9000)] == [0, 1, 1, 2, 2]


def test_a_ghost_takes_a_gesture_in_one_stride_and_comes_back_from_a_death():
    (run,) = runs_of(played("5 step 0 1, 5 step 1 1, 105 step 1 0, 205 step 2 0").record)
    assert run.prints == [(-1, (0, 0)), (0, (1, 1)), (100, (1, 0))]


@pytest.mark.parametrize(
    ("column", "squares"), [("****.", 6), ("====.", 8), ("####.", 8), ("=====", 6)]
)
def test_the_lead_is_measured_round_what_is_in_sight_where_there_is_a_way(column, squares):
    rows = [f"{'.S'[not y]}..{symbol}..{'.F'[not y]}" for y, symbol in enumerate(column)]
    layout = parse_map("\n".join(rows).encode()).layout
    assert squares_to_flag(layout)[layout.start] == squares


def test_another_game_has_no_ghost():
    with pytest.raises(Problem, match="a game of sweep"):
        runs_of(start(Sweep, sweep_setup("beginner")).record)


def test_a_step_beside_a_bombs_crater_is_no_guess_but_one_beside_a_miss_is():
    steps = "100 step 1 0, 5000 step 2 1, 5100 resign"
    assert review(f"0 throw 3 1, {steps}", "..*.. ...*. ..... ....* .....").guesses == []
    [guess] = review(f"0 throw 3 1, {steps}").guesses
    assert guess.square == (2, 1)
