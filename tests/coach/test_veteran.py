"""The coach on positions from real play with every clue and piece, against brute force."""

import random
import re
from collections import Counter
from dataclasses import replace
from functools import cache

import pytest

from tests.coach.checker import check_proof, seen_from, with_ticks
from tests.modes.campaign.rules.playing import play
from tests.modes.campaign.rules.veteran_kit import (
    lucky_step,
    random_ground,
    random_use,
    veteran,
    with_every_piece,
)
from tests.solver.oracles import BruteForce, hidden_squares
from xtmines.coach.deduction import settle
from xtmines.coach.frontier import Frontier
from xtmines.coach.hints import Verdict, hint
from xtmines.coach.postmortem import explain_death, was_proved_safe
from xtmines.coach.proofs.telling import prove
from xtmines.coach.wording import Explanation
from xtmines.core.errors import Problem
from xtmines.core.grid import Grid
from xtmines.modes.campaign.rules.sanity import find_insanity
from xtmines.solver.odds import odds

CLUES = ("searchlight", "plot", "marsh", "tripod")


@cache
def positions():
    """Each with few enough hidden squares to try every layout, and with that oracle."""
    found = []
    for seed in range(150):
        dice = random.Random(seed)
        game = with_every_piece(random_ground(dice, Grid(8, 5), bombs=0.33))
        game.lives = 99
        for _ in range(60):
            if len(hidden_squares(game.situation().position)) <= 15:
                found.append((game.situation(), BruteForce(game.situation().position)))
                break
            use = not dice.randrange(3) and random_use(dice, game)
            game.play(use[0].move(use[1]) if use else lucky_step(dice, game))
    assert len(found) > 120
    return found


def test_what_is_settled_and_the_odds():
    for situation, oracle in positions():
        risks, settled = oracle.odds(), settle(situation.position)
        assert settled.safe == {square for square, risk in risks.items() if risk == 0}
        assert settled.bombs == {square for square, risk in risks.items() if risk == 1}
        given = odds(situation.position)
        assert {square: given[square] for square in risks} == pytest.approx(risks)
        for square, risk in risks.items():
            assert was_proved_safe(situation, square) == (risk == 0)


def test_every_reason_and_proof_holds_and_names_its_clues():
    named = Counter()
    for situation, oracle in positions():
        position, frontier = situation.position, Frontier(situation)
        for square in sorted(frontier.settled.safe | frontier.settled.bombs):
            reason = frontier.reasoner.reason(square)
            assert oracle.proves(reason.numbers, square, reason.uses_total)
            proof = prove(frontier, square, reason)
            check_proof(with_ticks(situation, square), proof, square, oracle.odds()[square] == 1)
            sentence = str(Explanation(frontier, square, reason))
            nouns = {position.sighted[n].kind.noun for n in reason.numbers if n in position.sighted}
            if len(reason.numbers) <= 2:
                assert all(f"{noun}'s" in sentence for noun in nouns), sentence
            named.update(nouns)
    assert min(named[noun] for noun in CLUES) >= 20, named


def test_a_hint_is_a_safe_step_or_else_the_least_risk():
    verdicts = Counter()
    for situation, oracle in positions():
        risks, frontier = oracle.odds(), Frontier(situation)
        try:
            found = hint(situation)
        except Problem:
            assert not frontier.enterable
            continue
        least = min(risks.get(square, 0) for square in frontier.enterable)
        assert risks.get(found.square, 0) == pytest.approx(least)
        assert found.verdict is {0: Verdict.SAFE, 1: Verdict.BOMB}.get(least, Verdict.GUESS)
        verdicts[found.verdict] += 1
    assert verdicts[Verdict.SAFE] > 50


def test_a_post_mortem_knows_what_could_be_known():
    gambles = 0
    for situation, oracle in positions()[::3]:
        for square, risk in oracle.odds().items():
            if risk:
                found = explain_death(situation, square)
                assert found.was_knowable == (risk == 1)
                if said := re.search(r"was (\d+)%", found.text):
                    assert int(said[1]) == pytest.approx(100 * risk, abs=1)
                    gambles += 1
    assert gambles > 20


def test_sanity_checking_objects_just_when_a_count_cannot_be_met():
    objections = 0
    for seed, (situation, _) in enumerate(positions()):
        dice, position = random.Random(seed), situation.position
        hidden = hidden_squares(position)
        bombs, safe = ({square} for square in dice.sample(hidden, 2))
        marked = replace(situation, bomb_marks=frozenset(bombs), safe_marks=frozenset(safe))
        broken = set()
        for number in (*position.counts, *position.sighted):
            sight = seen_from(position, number)
            need = position.count_on(number) - len(sight & position.known_bombs)
            if not len(sight & bombs) <= need <= len(sight.intersection(hidden) - safe):
                broken.add(number)
        warning = find_insanity(marked, (0, 0), bombs | safe)
        assert warning.square in broken if broken else warning is None
        objections += bool(broken)
    assert 20 < objections < len(positions())


@pytest.mark.parametrize(
    ("picture", "aims", "moves", "square", "sentence", "step"),
    [
        (
            "S.~~~F ..L~~# ######",
            ["aim 2,1 at 3,1"],
            "",
            (3, 1),
            "The searchlight's 0 has no bomb in its beam, so this square is safe.",
            "This searchlight sees no bombs, so the shaded squares are safe.",
        ),
        (
            "S.~~~F ..~~~* ####P#",
            ["aim 4,2 at 2,0 3,0 4,0 2,1 3,1 4,1"],
            "",
            (4, 1),
            "The plot's 0 has no bomb inside its fence, so this square is safe.",
            "This plot holds no bombs, so the shaded squares are safe.",
        ),
        (
            "S~M*.F ~~#.*. ######",
            [],
            "step 1 0, step 2 0",
            (3, 0),
            "The marsh's 1 has only 1 square left for its bomb, so this square is a bomb.",
            "This marsh square needs 1 bomb and has only 1 square left, so that square is a bomb.",
        ),
        (
            "S~~~*F ~~~~*. ######",
            [],
            "step 1 0, use tripod 1 0",
            (3, 1),
            "The tripod's 0 has no bomb around it, so this square is safe.",
            "This tripod sees no bombs, so the shaded squares are safe.",
        ),
    ],
)
def test_the_words_for_each_clue(picture, aims, moves, square, sentence, step):
    game = veteran(picture, aims=aims)
    play(game, moves)
    frontier = Frontier(game.situation())
    reason = frontier.reasoner.reason(square)
    assert str(Explanation(frontier, square, reason)) == sentence
    assert [told.text for told in prove(frontier, square, reason)] == [step]
