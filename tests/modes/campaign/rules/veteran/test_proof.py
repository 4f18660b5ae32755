"""Whether every step was proved, against trying every layout that fits the screen."""

import random
from collections import Counter
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.modes.campaign.rules.playing import play
from tests.modes.campaign.rules.veteran.playing import (
    drawn,
    for_the_table,
    on_layout,
    veteran,
    walk,
)
from xtmines.core.board import Tile
from xtmines.core.grid import Grid, manhattan
from xtmines.core.layout import Layout
from xtmines.core.moves import Move
from xtmines.core.position import Position
from xtmines.modes.campaign.rules.proof import WORK_ON_A_FIELD, Judge
from xtmines.modes.campaign.rules.veteran.edition import VETERAN

GRID = Grid(6, 4)


def may_hold_bombs(game):
    """By brute force, from the board as it is drawn and the bombs on the panel."""
    board, terrain = game.board(), game.board().terrain
    opened = {s for s, tile in board.tiles.items() if tile in (Tile.CRATER, Tile.TOMBSTONE)}
    plain = {game.field.flag, *opened, *board.walked, *terrain.clear, *terrain.plain_bombs}
    hidden = [
        square
        for square in board.grid.squares()
        if square not in plain and all(manhattan(square, was) > 1 for was in board.exploded)
    ]
    counts = [(set(terrain.sight_of(board.grid, s)), n) for s, n in board.counts.items()]
    counts += [(set(own.sight), own.bombs) for own in board.sighted.values()]
    possible = set(terrain.plain_bombs)
    for laid in combinations(hidden, game.bombs - len(terrain.plain_bombs)):
        bombs = terrain.plain_bombs.union(laid)
        if all(len(sight & bombs) == number for sight, number in counts):
            possible |= bombs
    return possible


def random_layout(dice):
    picture = {square: dice.choice(".........~~MM#") for square in GRID.squares()}
    far = [s for s in GRID.squares() if max(s) > 1 and s != GRID.goal]
    spots = dice.sample(far, 7)
    picture |= {square: dice.choice("***%W=") for square in spots[:4]}
    aims = []
    for (x, y), symbol in zip(spots[4:], "TLP", strict=True):
        if dice.random() < 0.4:
            picture[x, y] = symbol
            beam = [(x - 1, y) if x else (x, y - 1)]
            seen = {"T": [], "L": beam, "P": dice.sample([s for s in far if s != (x, y)], 6)}[
                symbol
            ]
            aims += [f"aim {x},{y} at {' '.join(f'{a},{b}' for a, b in seen)}"] * bool(seen)
    picture |= {(0, 0): "S", (1, 1): ".", GRID.goal: "F"}
    rows = ("".join(picture[x, y] for x in range(GRID.width)) for y in range(GRID.height))
    return drawn(" ".join(rows), *aims)


def use_somewhere(game, piece, dice):
    aim = ()
    for _ in range(piece.squares_to_aim):
        allowed = [s for s in GRID.squares() if not piece.why_not(game.field, (*aim, s))]
        if not allowed:
            return
        aim += (dice.choice(allowed),)
    game.play(piece.move(aim))


def judge_a_random_game(seed):
    """Gives how often each verdict came up, and each piece."""
    dice, verdicts = random.Random(seed), Counter()
    game = on_layout(random_layout(dice)).game
    game.kit = list(VETERAN.pieces)
    first_guess = None
    for _ in range(25):
        if not game.is_in_play:
            break
        possible, position = may_hold_bombs(game), game.situation().position
        new = [s for s in GRID.squares() if s not in game.field.walked]
        for square in new:
            assert Judge().is_proved(position, square) == (square not in possible), square
            verdicts[square in possible] += 1
        steps = [s for s in new if not game.field.why_not_step(s)]
        sure = [s for s in steps if s not in possible and s != game.field.flag]
        if game.kit and dice.random() < 0.4:
            use_somewhere(game, dice.choice(game.kit), dice)
        elif steps:
            square = dice.choice(sure if sure and dice.random() < 0.9 else steps)
            first_guess = first_guess or (square if square in possible else None)
            game.play(Move("step", square))
        assert game.level.first_guess == first_guess
    if tally := game.level.tally:
        assert tally.is_all_proved == (first_guess is None)
    return verdicts + Counter(game.level.used)


@given(st.integers(0, 2**32))
def test_the_judge_agrees_with_brute_force_on_any_ground_and_after_any_kit(seed):
    judge_a_random_game(seed)


def test_those_games_try_both_verdicts_and_every_piece():
    verdicts = sum(map(judge_a_random_game, range(12)), Counter())
    assert min(verdicts[True], verdicts[False]) > 50
    assert all(verdicts[piece.name] for piece in VETERAN.pieces)


def test_a_lucky_guess_costs_the_points_for_proof():
    game = veteran("S.*. .... ..F.", "step 1 0, step 2 1, step 2 2")
    assert (game.level.first_guess, game.level.tally.is_all_proved) == ((2, 1), False)
    assert ("Not every step proved", "+0") in game.level.tally.itemised()


def test_a_mark_proves_nothing_and_the_next_field_starts_afresh():
    game = veteran("S.*. .... ..F.", "step 1 0, bomb 2 0, safe 2 1, step 2 1, step 2 2, next")
    play(game, "step 1 1, step 2 2")
    assert [tally.is_all_proved for tally in game.tallies] == [False, True]


def test_the_bombs_left_can_be_the_proof():
    """The 1 takes the only bomb, so that the far side of the fog is clear."""
    steps = "step 0 1, step 1 1, step 1 2, step 2 3"
    assert veteran("S.*# ..#. #~#. ##.. ###F", "step 1 0," + steps).level.first_guess is None
    assert veteran("S.*# ..#* #~#. ##.. ###F", "step 1 0," + steps).level.first_guess


def test_a_bomb_that_went_off_proves_its_sides_but_a_miss_does_not():
    def is_proved(picture):
        return Judge().is_proved(veteran(picture, "throw 4 0").situation().position, (3, 0))

    assert is_proved("S...*. .....* F.....")
    assert not is_proved("S..... .....* F.....")


def test_past_its_limit_the_judge_gives_the_benefit_of_the_doubt():
    position = veteran("S.*. .... ..F.", "step 1 0").situation().position
    assert not Judge().is_proved(position, (2, 1))
    assert Judge(work_left=3).is_proved(position, (2, 1))


def test_there_is_no_doubt_about_a_step_on_to_a_bomb():
    game = veteran("S.*. .... ..F.", "step 1 0")
    game.level.judge.work_left = 0
    play(game, "step 2 0")
    assert game.level.first_guess == (2, 0)


def test_a_vast_tangle_ends_at_the_limit():
    grid, dice = Grid(60, 60), random.Random(1)
    shown = [(x, y) for x in range(1, 60, 2) for y in range(1, 60, 2)]
    hidden = sorted(set(grid.squares()).difference(shown))
    layout = Layout(grid, frozenset(dice.sample(hidden, len(hidden) // 2)))
    judge = Judge(work_left=200_000)
    assert judge.is_proved(Position(grid, layout.counts(shown), len(layout.bombs)), (30, 30))
    assert judge.work_left < 0


@pytest.mark.parametrize("stars", [1, 5])
def test_the_careful_player_proves_a_dealt_field_with_work_to_spare(stars):
    level = walk(for_the_table(stars=stars)).game.level
    assert level.tally.is_all_proved
    assert level.judge.work_left > WORK_ON_A_FIELD * 0.9
