"""What a blast shows, in campaigns that are really played."""

from collections import Counter
from dataclasses import replace
from itertools import combinations

import pytest

from tests.coach.checker import check_proof, with_ticks
from tests.modes.campaign.rules.playing import campaign, play, tour
from tests.solver.oracles import BruteForce, hidden_squares
from xtmines.coach.deduction import settle
from xtmines.coach.frontier import Frontier
from xtmines.coach.hints import Verdict, free_hint, hint
from xtmines.coach.postmortem import explain_death, was_proved_safe
from xtmines.coach.proofs.telling import prove
from xtmines.core.dice import Dice
from xtmines.core.grid import Grid
from xtmines.core.layout import Layout
from xtmines.core.moves import Move, Refused
from xtmines.core.orders import Deal
from xtmines.modes.campaign.rules.game import State
from xtmines.modes.landmine.rules import Landmine, landmine_setup
from xtmines.solver.odds import odds

CRATER = "..*.**. ...*... ....*** ..****."
EDITIONS = pytest.mark.parametrize("edition", [campaign, tour])


def random_play(edition, seed):
    """The game after each of some throws and steps, on a field that brute force can search."""
    dice = Dice(seed, "chains")
    ground = "....****" + "~%=#T" * (edition is tour)
    signs = [[dice.choice(ground) for _ in range(5)] for _ in range(4)]
    signs[0][:2] = signs[1][:2] = ".."
    signs[3][4] = "."
    game = edition(" ".join(map("".join, signs)))
    yield game
    for _ in range(40):
        move = Move(dice.choice(["throw", "step", "step"]), dice.choice(list(game.grid.squares())))
        try:
            game.play(move)
        except Refused:
            continue
        if game.state is not State.PLAYING:
            return
        yield game


@EDITIONS
def test_odds_hints_and_proofs_agree_with_brute_force(edition):
    seen = Counter()
    for game in (game for seed in range(60) for game in random_play(edition, seed)):
        situation = game.situation()
        position, frontier = situation.position, Frontier(situation)
        oracle = BruteForce(position)
        truth, found = oracle.odds(), odds(position)
        assert {square: found[square] for square in truth} == pytest.approx(truth)
        safe = {square for square, chance in truth.items() if chance == 0}
        assert frontier.settled.safe == safe and safe.isdisjoint(game.field.layout.bombs)
        assert frontier.settled.bombs == {square for square in truth if truth[square] == 1}
        assert {square for square in truth if was_proved_safe(situation, square)} == safe
        if safe & frontier.enterable:
            assert hint(situation).verdict is Verdict.SAFE
        bare = BruteForce(replace(position, exploded=frozenset()))
        for square in sorted(safe | frontier.settled.bombs):
            reason = frontier.reasoner.reason(square)
            proof = prove(frontier, square, reason)
            check_proof(with_ticks(situation, square), proof, square, square not in safe)
            assert oracle.proves(reason.numbers, square, reason.uses_total)
            if proof[0].basis == "chain":
                assert not bare.proves(reason.numbers, square, reason.uses_total)
                seen["alone" if len(proof) == 1 else "with numbers"] += 1
        seen["misses"] += bool(game.field.craters - position.exploded)
        seen["deaths"] += bool(game.deaths)
    assert min(seen[kind] for kind in ("alone", "with numbers", "misses", "deaths")) >= 10


@EDITIONS
def test_the_odds_are_those_of_every_field_on_which_the_same_throws_show_the_same(edition):
    """This takes the rule from the game's own blasts, so it would find any inference left out."""
    free = [(2, 0), (3, 0), (4, 0), (2, 1), (3, 1), (4, 1), (0, 2), (1, 2), (2, 2), (3, 2)]
    fields = {}
    for bombs in combinations(free, 4):
        picture = str(Layout(Grid(5, 3), frozenset(bombs)))
        game = edition(picture, moves="step 1 1, step 0 0, throw 3 1")
        if (1, 2) not in game.field.craters:
            play(game, "throw 1 2")
        board = game.board()
        screen = (frozenset(board.counts.items()), board.exploded)
        fields.setdefault(screen, (game.situation().position, []))[1].append(bombs)
    assert len(fields) > 20
    for position, alike in fields.values():
        chances = odds(position)
        for square in set(hidden_squares(position)):
            share = sum(square in bombs for bombs in alike) / len(alike)
            assert chances[square] == pytest.approx(share)


@EDITIONS
def test_following_the_hints_after_a_hit_takes_no_guess_while_a_square_beside_it_is_left(edition):
    game = edition(CRATER, moves="throw 3 1")
    told = {}
    while (found := hint(game.situation())).verdict is Verdict.SAFE and not game.level.tally:
        told[found.square] = found
        if not game.field.counts_as_safe(found.square):
            game.play(Move("safe", found.square))
        game.play(Move("step", found.square))
    assert told[4, 1].text == (
        "A bomb went off directly beside it and would have set off any here, "
        "so this square is safe."
    )
    [step] = told[4, 1].proof
    assert (step.squares, step.craters) == ({(4, 1)}, {(3, 1)})
    assert not game.deaths


@EDITIONS
def test_a_miss_proves_nothing_of_the_squares_beside_it(edition):
    game = edition(CRATER, moves="throw 4 1")
    assert game.board().exploded == set()
    assert odds(game.situation().position)[3, 1] > 0


def test_a_mine_of_landmine_sets_off_no_other_and_so_proves_nothing():
    layout = Layout(Grid(5, 5), frozenset({(2, 2), (3, 2), (0, 4)}))
    game = Landmine(landmine_setup(5, 3), lambda order: Deal(layout, is_fair=False))
    for square in ((1, 1), (2, 2)):
        game.play(Move("step", square))
    assert game.deaths and (3, 2) not in settle(game.situation().position).safe


def test_a_bomb_mark_beside_a_bombs_crater_is_wrong_and_the_hint_is_worth_its_price():
    game = campaign(CRATER, moves="throw 3 1, step 1 1, bomb 2 1")
    assert free_hint(game.situation(), game.board().ticks) is None
    found = hint(game.situation())
    assert found.square == (2, 1) and found.text.startswith("This mark is wrong. A bomb went off")


def test_a_post_mortem_says_when_a_blast_was_part_of_the_proof():
    game = campaign("..*.. ...*. ..... ..... ....* .....", moves="throw 3 1, step 1 0, step 2 0")
    [death] = game.deaths
    found = explain_death(death.before, death.bomb)
    assert found.text == (
        "That bomb could have been known from the highlighted 0 and 1, "
        "since no bomb is left directly beside one that went off."
    )
    assert [step.basis for step in found.proof] == ["chain", "number"]
    check_proof(with_ticks(death.before, (2, 0)), found.proof, (2, 0), True)


def test_the_rules_own_aids_go_by_the_numbers_alone():
    game = campaign(CRATER, moves="sanity on, throw 3 1, step 1 0")
    assert (2, 1) not in game.board().ticks
    assert len(play(game, "bomb 2 1")) == 1  # The mark, and no warning.


def test_the_checker_refuses_a_chain_that_is_only_a_miss():
    situation = campaign(CRATER, moves="throw 3 1").situation()
    frontier = Frontier(situation)
    proof = prove(frontier, (4, 1), frontier.reasoner.reason((4, 1)))
    check_proof(situation.position, proof, (4, 1), False)
    with pytest.raises(AssertionError):
        check_proof(replace(situation.position, exploded=frozenset()), proof, (4, 1), False)
