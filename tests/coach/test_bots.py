"""The bot that digs, and the propagation that both bots start with."""

from hypothesis import given
from hypothesis import strategies as st

from tests.formats.test_files import layouts
from xtmines.coach.bots import next_squares
from xtmines.core.events import Ending
from xtmines.core.moves import Move
from xtmines.core.position import Position
from xtmines.core.situation import Situation
from xtmines.dealer import deal
from xtmines.formats.positions import parse_position
from xtmines.modes.sweep.rules import Sweep, sweep_setup
from xtmines.solver.clues import Simplified
from xtmines.solver.propagation import Propagation


def choice(text, **marks):
    return next_squares(Situation(parse_position(text.replace(" ", "\n").encode()), **marks))


def wins(setup):
    game = Sweep(setup, deal)
    while not game.ending:
        for square in next_squares(game.situation()):
            if square not in game.field.counts:
                game.play(Move("dig", square))
    return game.ending is Ending.WON


def test_it_starts_in_a_corner():
    assert choice("3x2x1 HHH HHH") == [(0, 0)]


def test_it_starts_on_the_square_that_a_tournament_shows():
    game = Sweep(sweep_setup("expert", game_number=3), deal)
    assert next_squares(game.situation()) == [game.safe_start]


def test_it_digs_what_several_numbers_or_the_total_prove():
    assert choice("3x2x2 121 HHH") == [(1, 1)]
    assert choice("4x1x1 H1HH") == [(3, 0)]


def test_it_guesses_by_exact_odds_and_trusts_no_flag():
    assert choice("7x1x2 H1HHHHH") in ([(x, 0)] for x in range(3, 7))
    assert choice("7x1x4 H1HHHHH", bomb_marks=frozenset({(0, 0), (2, 0)})) in ([(0, 0)], [(2, 0)])


def test_it_digs_no_certain_mine():
    assert choice("2x1x1 1H") == choice("3x1x2 1HH") == []


def test_it_wins_every_fair_game():
    assert all(wins(sweep_setup("expert", seed, fair=True)) for seed in range(20))


def test_it_wins_its_share_of_wild_expert_games():
    # So few games show only a gross loss of skill. The benchmark plays 5,000.
    assert sum(wins(sweep_setup("expert", seed)) for seed in range(100)) >= 30


@given(layouts(), st.randoms(use_true_random=True))
def test_propagation_finds_what_single_numbers_prove_and_loses_nothing(layout, rng):
    clear = [square for square in layout.grid.squares() if square not in layout.bombs]
    counts = {square: layout.count(square) for square in clear if rng.random() < 0.6}
    position = Position(layout.grid, counts, len(layout.bombs))
    propagation, slowly = Propagation(position), Simplified(Propagation(position).puzzle().clues)
    assert set(propagation.board.squares(propagation.safe)) == slowly.safe
    assert set(propagation.board.squares(propagation.bombs)) == slowly.bombs
    assert propagation.remainder() == slowly.remainder(propagation.puzzle())
