from dataclasses import replace

import pytest

from tests.core.test_digging import drawn
from xtmines.core.errors import Problem
from xtmines.core.moves import Move
from xtmines.core.position import Position
from xtmines.core.situation import Situation
from xtmines.dealer import deal
from xtmines.modes.duel.bot import STRENGTHS, Duellist, strength_named
from xtmines.modes.duel.rules import Duel, duel_setup
from xtmines.modes.duel.terms import Terms

STEP = 100


def seen(layout, rows):
    """The situation with the first rows open."""
    counts = {s: layout.count(s) for s in layout.grid.squares() if s[1] < rows}
    return Situation(Position(layout.grid, counts, len(layout.bombs)))


def flags_tried(bot, situation):
    """Every set of flags that the bot passes through before it has no more to change."""
    tried = []
    while square := bot.next_flag(situation):
        situation = replace(situation, bomb_marks=situation.bomb_marks ^ {square})
        tried.append(situation.bomb_marks)
    return tried


def fight(levels, seed, terms):
    """The finished duel of two bots, each at its own speed."""
    game = Duel(duel_setup(terms, seed), deal)
    seats = dict(zip("ab", map(strength_named, levels), strict=True))
    bots = {seat: Duellist(strength, seed) for seat, strength in seats.items()}
    while not game.ending:
        game.advance(game.now + STEP)
        for seat, strength in seats.items():
            bot, left = bots[seat], game.milliseconds_left(seat)
            if not (game.ending or game.now % strength.milliseconds_a_flag) and (
                square := bot.next_flag(game.situation(seat))
            ):
                game.play(Move("mark", square, seat))
            if not (game.ending or left is None or game.now % strength.milliseconds_a_dig) and (
                square := bot.next_dig(game.situation(seat), is_urgent=left < 5000)
            ):
                game.sides[seat].flags.discard(square)
                game.play(Move("dig", square, seat))
    return game


def test_levels_by_name():
    assert strength_named(" Hard").name == "hard"
    with pytest.raises(Problem, match="one of easy, medium, hard, not 'god'"):
        strength_named("god")


@pytest.mark.parametrize(
    ("rows", "levels"),
    [
        (("..", "**", "..", ".*"), {"easy", "medium", "hard"}),
        (("...", "*.*", "...", ".*."), {"medium", "hard"}),
        # Only the total shows that the last two rows are all mines.
        (("..", "*.", "**", "**"), {"hard"}),
    ],
)
def test_the_strengths_differ_in_depth(rows, levels):
    layout = drawn(*rows)
    for name, strength in STRENGTHS.items():
        tried = flags_tried(Duellist(replace(strength, most_to_race=0), 1), seen(layout, 1))
        assert bool(tried) is (name in levels), name
        assert all(flags <= layout.bombs for flags in tried)


@pytest.mark.parametrize("level", STRENGTHS)
def test_a_last_coin_flip_is_raced_with_flags_before_it_is_dug(level):
    situation = seen(drawn("..", "*."), 1)
    bot = Duellist(STRENGTHS[level], 1)
    assert bot.next_dig(situation) is None
    assert bot.next_dig(situation, is_urgent=True) in [(0, 1), (1, 1)]
    assert [flags for flags in flags_tried(bot, situation) if flags] == [{(0, 1)}, {(1, 1)}]


@pytest.mark.parametrize("level", STRENGTHS)
def test_it_never_digs_when_only_mines_are_left(level):
    situation = seen(drawn("..", *["**"] * 9), 1)
    bot = Duellist(STRENGTHS[level], 1)
    assert bot.next_dig(situation, is_urgent=True) is None
    assert max(map(len, flags_tried(bot, situation))) == 18


@pytest.mark.parametrize("levels", [("hard", "medium"), ("medium", "easy")])
def test_the_stronger_bot_wins_most_games(levels):
    winners = [fight(levels, seed, Terms(12, 12, 17, seed % 2 == 1)).winner for seed in range(30)]
    assert winners.count("a") >= 20
