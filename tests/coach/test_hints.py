from dataclasses import replace

import pytest

from tests.coach.checker import check_proof, with_ticks
from tests.modes.campaign.rules.playing import play, tour
from tests.solver.fields import rank_order
from tests.solver.oracles import BruteForce, drawn, lattice, small_position
from xtmines.coach.deduction import reason_for, settle
from xtmines.coach.hints import Verdict, free_hint, hint
from xtmines.coach.route import logical_route
from xtmines.core.dice import Dice
from xtmines.core.errors import Problem
from xtmines.core.grid import START, Grid
from xtmines.core.moves import Move
from xtmines.core.orders import CrossingOrder, DiggingOrder
from xtmines.core.position import Position
from xtmines.core.situation import Situation
from xtmines.dealer import deal
from xtmines.modes.campaign.rules.game import Campaign
from xtmines.modes.campaign.rules.setups import campaign_setup
from xtmines.modes.campaign.rules.tour import TOUR


def follow_hints(layout, blast_every=0):
    """Walk to the flag, with a bomb set off somewhere after every so many steps."""
    grid, dice = layout.grid, Dice(0, "blasts")
    walked, clear = {START}, {grid.goal}
    while grid.goal not in walked:
        if blast_every and len(walked) % blast_every == 0:
            gone = [at for wave in layout.chain(dice.choice(sorted(layout.bombs))) for at in wave]
            layout = layout.without(gone)
            clear.update(gone)
        counts = {square: layout.count(square) for square in walked}
        position = Position(grid, counts, len(layout.bombs), frozenset(clear))
        given = hint(Situation(position, grid.goal))
        assert given.verdict == Verdict.SAFE
        assert given.square not in walked | layout.bombs
        assert walked.intersection(grid.neighbours(given.square))
        walked.add(given.square)
    return walked


@pytest.mark.parametrize("rank", [4, 9])
def test_hints_alone_cross_a_fair_field(rank):
    follow_hints(deal(rank_order(rank, 5)).layout)


@pytest.mark.parametrize("seed", range(6))
def test_hints_still_cross_after_blasts(seed):
    follow_hints(deal(CrossingOrder(Grid(15, 15), 67, seed, True)).layout, blast_every=7)


def test_hints_make_for_the_flag():
    assert len(follow_hints(deal(rank_order(1, 5)).layout)) < 120


@pytest.mark.parametrize("seed", range(3))
def test_hints_alone_dig_out_a_fair_field(seed):
    grid = Grid(14, 12)
    layout = deal(DiggingOrder(grid, 40, seed, (3, 3), fair=True)).layout
    counts = {(3, 3): 0}
    while len(counts) + 40 < grid.area:
        given = hint(Situation(Position(grid, counts, 40)))
        assert given.verdict == Verdict.SAFE
        assert given.square not in counts.keys() | layout.bombs
        counts[given.square] = layout.count(given.square)


def test_hints_are_true_and_short_whatever_is_marked():
    verdicts = set()
    for seed in range(1500):
        position = replace(small_position(seed), known_clear=frozenset())
        if position.grid.area - len(position.counts) > 15:
            continue
        chances = BruteForce(position).odds()
        marks = [frozenset([at]) for at in Dice(seed, "marks").sample(sorted(chances), 2)]
        given = hint(Situation(position, None, *marks, noun="mine"))
        verdicts.add(given.verdict)
        assert len(given.text) <= 150
        assert "bomb" not in given.text
        if given.verdict == Verdict.GUESS:
            assert 0 < chances[given.square] == min(chances.values())
        else:
            assert chances[given.square] == (given.verdict == Verdict.BOMB)
            assert given.because == reason_for(position, given.square).numbers
    assert verdicts == set(Verdict)


@pytest.mark.parametrize(
    ("position", "text"),
    [
        (drawn("0."), "The 0 to its left has no bomb around it, so this square is safe."),
        (drawn("F", "1", "."), "The 1 above it already has its bomb, so this square is safe."),
        (
            drawn("...", "11."),
            "The 1 below left must share its bomb with the other highlighted 1 "
            "and has none to spare, "
            "so this square is safe.",
        ),
        (
            drawn("1..", "...", total=1),
            "With 1 bomb hidden in all, it takes them all to meet the highlighted 1, "
            "so this square is safe.",
        ),
    ],
)
def test_a_hint_says_why(position, text):
    assert hint(Situation(position)).text == text


def test_a_bomb_marked_safe_comes_before_any_safe_step():
    given = hint(Situation(drawn("1.x0."), safe_marks=frozenset({(1, 0)})))
    assert (given.square, given.verdict, given.because) == ((1, 0), Verdict.BOMB, ((0, 0),))
    assert given.text.startswith("This mark is wrong. The 1 to its left has only 1 square left")


def test_a_safe_square_marked_as_a_bomb_is_pointed_out():
    given = hint(Situation(drawn(".0..."), goal=(4, 0), bomb_marks=frozenset({(0, 0)})))
    assert (given.square, given.verdict) == ((0, 0), Verdict.SAFE)
    assert given.text.startswith("This mark is wrong.")


def test_marks_are_not_trusted():
    given = hint(Situation(drawn(".1."), bomb_marks=frozenset({(0, 0)})))
    assert (given.square, given.verdict) == ((2, 0), Verdict.GUESS)
    assert "50%" in given.text


def test_the_flag_is_hinted_once_it_is_within_reach():
    assert hint(Situation(drawn("...", ".0.", "..x"), goal=(2, 2))).square == (2, 2)


def test_a_crater_is_a_safe_step_but_a_tombstone_is_not():
    situation = Situation(drawn("1x..", "...x"), goal=(3, 1))
    assert "crater" in hint(situation).text
    beside_tombstone = hint(replace(situation, blocked=frozenset({(1, 0)})))
    assert (beside_tombstone.square, beside_tombstone.verdict) == ((1, 1), Verdict.GUESS)


def test_a_man_walled_in_is_told_of_each_bomb_once():
    situation = Situation(drawn("1..x"), goal=(3, 0))
    assert hint(situation).verdict == Verdict.BOMB
    with pytest.raises(Problem, match="no square left"):
        hint(replace(situation, bomb_marks=frozenset({(1, 0)})))


def test_the_first_dig_is_safe_and_is_the_promised_square_if_there_is_one():
    assert "first dig is safe" in hint(Situation(drawn("...", "...", total=2))).text
    assert hint(Situation(drawn("..x", "...", total=2))).square == (2, 0)


def test_a_position_too_tangled_still_gets_a_guess():
    position = lattice(Grid(41, 41))
    given = hint(Situation(position))
    assert given.verdict == Verdict.GUESS
    assert given.square not in position.counts
    assert "too tangled" in given.text


@pytest.mark.parametrize("rank", ["grunt", "king", "emperor", "angel"])
def test_hints_alone_win_a_battle_and_each_is_proved(rank):
    game = Campaign(campaign_setup(rank, 1, rules=TOUR), deal)
    assert logical_route(game.field.layout)[-1] == game.field.flag
    while game.state == "playing":
        situation = game.situation()
        given = hint(situation)
        if given.because:
            check_proof(
                with_ticks(situation, given.square), given.proof, given.square, is_bomb=False
            )
        game.play(Move("step", given.square))
    assert game.level.tally
    assert game.deaths == []


@pytest.mark.parametrize("wall", "#=")
def test_nearness_to_the_flag_is_measured_round_barriers_and_belts(wall):
    game = tour(f"......F .{wall * 6} ....... ....... ....S..")
    for _ in range(2):
        play(game, "step {} {}".format(*hint(game.situation()).square))
    assert game.field.man[0] == 2


def test_a_crater_with_a_count_is_read_but_is_no_ground_to_step_from():
    game = tour("S..#... ...#... ...#..F", moves="step 1 1, throw 5 1")
    assert hint(game.situation()).square[0] < 3
    assert (6, 1) in settle(game.situation().position).safe


def test_a_hint_names_a_tower_a_crate_and_a_comrade():
    in_fog = tour("S.~~.F ###T## ######", moves="step 1 0, step 2 0")
    assert hint(in_fog.situation()).text.startswith("The tower's 0 has no bomb around it")
    for symbol, words in (("+", "A crate never"), ("C", "A comrade never")):
        assert hint(tour(f"S{symbol}..F ##### #####").situation()).text.startswith(words)


def test_a_hint_at_the_flag_warns_of_a_comrade_who_would_be_left():
    for row, is_warned in (("...C", True), ("....", False)):
        found = free_hint(tour(f"SF.. .... {row}").situation())
        assert (found.square, "a comrade is still waiting" in found.text) == ((1, 0), is_warned)


def test_a_hint_that_would_point_at_a_tick_is_free_but_not_at_the_players_own_mark():
    square = frozenset({(1, 0)})
    situation = Situation(drawn("0..x"), goal=(3, 0), safe_marks=square)
    assert free_hint(situation, ticks=square).square == hint(situation).square == (1, 0)
    assert free_hint(situation) is None
    assert free_hint(replace(situation, bomb_marks=square), ticks=square) is None


def test_a_hint_with_news_is_not_free_though_a_tick_is_left():
    tick = frozenset({(0, 0)})
    situation = Situation(drawn(".00..x"), goal=(5, 0), safe_marks=tick)
    assert hint(situation).square == (3, 0)
    assert free_hint(situation, tick) is None
    assert free_hint(Situation(drawn(".1..x"), goal=(4, 0))) is None


def test_ground_that_is_safe_by_the_rules_is_shown_for_free():
    assert free_hint(Situation(drawn("0x"), goal=(1, 0))).square == (1, 0)
    assert "crater" in free_hint(Situation(drawn("0x.x"), goal=(3, 0))).text


def test_there_is_nothing_to_hint_at_exactly_where_a_hint_would_be_refused():
    wall, situation = frozenset({(1, 0)}), Situation(drawn("1..x"), goal=(3, 0))
    assert free_hint(situation) is None
    for stuck in (replace(situation, bomb_marks=wall), replace(situation, blocked=wall)):
        assert free_hint(stuck).square is None
        with pytest.raises(Problem):
            hint(stuck)


def test_hints_in_a_dead_end_lead_to_a_belts_gap_and_not_up_against_it():
    game = Campaign(campaign_setup("president", 9, rules=TOUR), deal)
    while not game.level.tally:
        game.play(Move("step", hint(game.situation()).square))
    assert game.level.steps < 1.5 * game.level.par
