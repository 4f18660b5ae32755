from collections import Counter
from dataclasses import replace

import pytest

from tests.coach.checker import check_proof, with_ticks
from tests.solver.fields import expert_positions
from tests.solver.oracles import drawn, meshed_position, small_position, small_tour_position
from xtmines.coach.frontier import Frontier
from xtmines.coach.hints import hint
from xtmines.coach.postmortem import explain_death
from xtmines.coach.proofs.telling import prove
from xtmines.core.situation import Situation


def proof_of(position, square, noun="bomb"):
    frontier = Frontier(Situation(position, noun=noun))
    return prove(frontier, square, frontier.reasoner.reason(square))


def test_each_step_follows_from_those_before():
    positions = [
        *map(small_position, range(250)),
        *map(small_tour_position, range(250)),
        *map(meshed_position, range(40)),
        drawn(".....", "x121x"),
        drawn("...", "12x", "xx.", "xx1"),
        *list(expert_positions(1))[5::12],
    ]
    seen = Counter()
    for position in positions:
        frontier = Frontier(Situation(position))
        settled = frontier.settled
        for square in sorted(settled.safe | settled.bombs)[::2]:
            reason = frontier.reasoner.reason(square)
            proof = prove(frontier, square, reason)
            check_proof(position, proof, square, square in settled.bombs)
            assert {step.number for step in proof} - {None} == set(reason.numbers)
            assert max(len(step.text) for step in proof) <= 160
            for step in proof:
                seen.update([step.basis, step.pattern, step.number in position.sighted and "tower"])
                seen["reduced"] += step.text.endswith("less known bombs.")
    wanted = ["total", "refutation", "tower", "1-1", "1-2", "1-2-1", "reduced"]
    assert [kind for kind in wanted if not seen[kind]] == []


def test_a_proof_takes_the_ticks_beside_a_0_as_given_and_no_other_mark():
    shortened = 0
    for position in (*map(small_position, range(80)), *map(small_tour_position, range(80))):
        marks = Frontier(Situation(position)).puzzle.hidden
        frontier = Frontier(Situation(position, safe_marks=frozenset(marks)))
        settled = frontier.settled
        for square in sorted(settled.safe | settled.bombs)[::2]:
            proof = prove(frontier, square, frontier.reasoner.reason(square))
            given = with_ticks(frontier.situation, square)
            check_proof(given, proof, square, square in settled.bombs)
            shortened += len(proof) < len(proof_of(position, square))
    assert shortened


def test_a_step_says_when_a_belt_is_part_of_its_sum():
    seen = Counter()
    for position in map(small_tour_position, range(80)):
        settled = Frontier(Situation(position)).settled
        for square in sorted(settled.safe | settled.bombs)[::3]:
            for step in proof_of(position, square):
                if step.number in position.counts:
                    around = position.grid.neighbours(step.number)
                    has_belt = bool(position.known_bombs.intersection(around))
                    assert ("counting the belt" in step.text.lower()) == has_belt
                    seen[has_belt] += 1
    assert seen[True] and seen[False]


def test_the_checker_refuses_a_proof_with_a_step_missing_or_overstated():
    position = drawn(".....", "x121x")
    proof = proof_of(position, (2, 0))
    check_proof(position, proof, (2, 0), False)
    for wrong in (proof[1:], proof[::2], proof[:2], (replace(proof[0], least=1), *proof[1:])):
        with pytest.raises(AssertionError):
            check_proof(position, wrong, (2, 0), False)


@pytest.mark.parametrize(
    ("position", "square", "sentences"),
    [
        (
            drawn("...", "11x"),
            (2, 0),
            [
                "This 1 needs 1 bomb, and it can only be in the shaded squares.",
                "That gives this other 1 its one bomb, so the shaded square is safe: "
                "the 1-1 pattern.",
            ],
        ),
        (
            drawn(".....", "x121x"),
            (2, 0),
            [
                "This 1 touches only 1 bomb, so the shaded squares hold at most 1.",
                "This 2 needs 2 bombs but gets at most 1 from those squares, "
                "so its one other square is a bomb: the 1-2 pattern.",
                "This 1 already touches 1 bomb, so the shaded squares are safe: the 1-2-1 pattern.",
            ],
        ),
        (
            drawn("...", "22x", "Fxx"),
            (2, 0),
            [
                "Counting the belt, this 2 needs 1 more bomb, and it can only be in the shaded "
                "squares.",
                "Counting the belt, that gives this other 2 the last bomb it needs, so the shaded "
                "square is safe: the 1-1 pattern.",
            ],
        ),
        (
            drawn("1.T.", "x.xx", towers=[1]),
            (3, 0),
            [
                "This 1 needs 1 bomb, and it can only be in the shaded squares.",
                "That gives this tower its one bomb, so the shaded square is safe.",
            ],
        ),
        (
            drawn("1..", "...", total=1),
            (2, 0),
            [
                "This 1 needs 1 bomb, and it can only be in the shaded squares.",
                "That accounts for the field's one bomb, so the shaded squares are safe.",
            ],
        ),
    ],
)
def test_the_words(position, square, sentences):
    assert [step.text for step in proof_of(position, square)] == sentences
    in_mines = [sentence.replace("bomb", "mine") for sentence in sentences]
    assert [step.text for step in proof_of(position, square, "mine")] == in_mines


def test_what_is_supposed_is_shown_as_ghosts_until_it_is_refuted():
    # Each two of the three 1s share a square, which is an odd ring: no chain of bounds settles it.
    position = drawn("1.1", ".x.", "x1x", "x.x")
    proof = proof_of(position, (1, 3))
    check_proof(position, proof, (1, 3), True)
    supposition, *_, contradiction, conclusion = proof[:5]
    assert supposition.text == "Suppose that the shaded square is a bomb."
    assert contradiction.text == "But then this other 1 could touch no bomb at all."
    assert (contradiction.supposed_bombs, contradiction.bombs) == (supposition.squares, set())
    assert conclusion.text == "So the shaded square cannot be a bomb: it is safe."
    assert (conclusion.safe, conclusion.supposed_bombs) == (supposition.squares, set())


def test_a_bound_that_turns_out_to_settle_a_square_is_told_before_the_others():
    rows = "01.1x0...... 01.10111.1.. 011101.212.. 01.1012..2.. 01.1012..... 0.0001.3...."
    position = drawn(*f"{rows} 000x0x1212.. .00001.2.3.. .01.33.3.... 001...2....x".split())
    check_proof(position, proof_of(position, (8, 9)), (8, 9), True)


def dominoes(width, height):
    """1s that must pair off through the squares between them, with one left over for the corner."""
    rows = ["x" + ".".join("1" * width), "x" + "x".join("." * width)] * height
    return drawn("." + rows[0][1:], *rows[1:-1])


def test_cases_are_suppositions_within_a_supposition():
    position = dominoes(5, 3)
    proof = proof_of(position, (0, 0))
    check_proof(position, proof, (0, 0), True)
    texts = {step.text for step in proof}
    assert "Suppose as well that the shaded square is a bomb." in texts
    assert "That case fails, so the shaded square would have to be safe." in texts


def test_a_hint_and_a_post_mortem_carry_their_proofs():
    position = drawn("...", "12x")
    given = hint(Situation(position, safe_marks=frozenset({(2, 0)})))
    assert given.headline == "This mark is wrong. This square is a bomb."
    check_proof(position, given.proof, (2, 0), True)
    assert explain_death(Situation(position), (2, 0)).proof == given.proof
    assert explain_death(Situation(position), (0, 0)).proof == ()


@pytest.mark.parametrize(
    ("position", "square"), [(drawn("x1" + ".1" * 90 + ".x"), (182, 0)), (dominoes(5, 5), (0, 0))]
)
def test_a_proof_too_long_to_read_is_one_step_that_says_what_it_rests_on(position, square):
    (step,) = proof_of(position, square)
    assert step.text == (
        "In every layout that fits the highlighted numbers, the shaded square is a bomb."
    )
    assert step.bombs == {square}
