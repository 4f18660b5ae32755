"""Checks a proof step by step, sharing no code with the engine."""

import re
from collections import Counter
from dataclasses import replace
from itertools import chain


def seen_from(position, number):
    own = position.sighted.get(number)
    noun, (x, y) = own and own.kind.noun, number
    if noun in ("searchlight", "plot"):  # Only the ground tells where these look.
        return set(own.sight)
    if noun == "marsh":
        return directly_beside([number])
    reach = 2 if own else 1
    around = range(-reach, reach + 1)
    return {(x + across, y + down) for across in around for down in around} - {(x, y)}


def directly_beside(squares):
    return {(x + a, y + b) for x, y in squares for a, b in ((0, 1), (0, -1), (1, 0), (-1, 0))}


def can_hold(claims):
    """Whether some layout meets every claim: (squares, least bombs, most bombs)."""
    lots = Counter(
        tuple(square in squares for squares, _, _ in claims)
        for square in set().union(*(squares for squares, _, _ in claims))
    )
    tallies = {(0,) * len(claims)}
    room = [len(squares) for squares, _, _ in claims]
    for member, size in sorted(lots.items(), key=lambda lot: lot[0][::-1], reverse=True):
        room = [left - size * is_in for left, is_in in zip(room, member, strict=True)]
        grown = {
            tuple(n + bombs * is_in for n, is_in in zip(tally, member, strict=True))
            for tally in tallies
            for bombs in range(size + 1)
        }
        tallies = {
            tally
            for tally in grown
            if all(c[1] - left <= n <= c[2] for n, c, left in zip(tally, claims, room, strict=True))
        }
    return all(least <= min(most, len(squares)) for squares, least, most in claims) and bool(
        tallies
    )


def with_ticks(situation, square):
    """The position, in which the other safe marks beside a 0 are known to be clear."""
    position = situation.position
    beside = [seen_from(position, zero) for zero, count in position.counts.items() if count == 0]
    ticks = situation.safe_marks & set().union(*beside) - {square}
    return replace(position, known_clear=position.known_clear | ticks)


def check_proof(position, proof, square, is_bomb):
    """Each step must follow from its own number, the marks drawn before it, and its groups."""
    given = position.counts.keys() | position.known_clear | position.known_bombs
    hidden = set(position.grid.squares()) - given
    scopes = [[]]
    before = None
    for step in proof:
        assert step.squares <= hidden
        claim = (step.squares, step.least, step.most)
        assert step.is_contradiction == (step.least > step.most)
        assert (step.basis == "refutation") == bool(before and before.is_contradiction)
        if step.basis == "supposition":
            assert len(step.squares) == 1
            scopes.append([])
        elif step.basis == "refutation":
            supposed, bombs, _ = scopes.pop()[0]
            assert claim == (supposed, 1 - bombs, 1 - bombs)
        elif step.basis == "chain":
            assert before is None and claim[1:] == (0, 0)
            assert step.craters <= position.exploded
            assert step.squares and step.squares <= directly_beside(step.craters)
            assert step.craters <= directly_beside(step.squares)
        else:
            _check_reading(position, hidden, step, [*chain(*scopes)])
            assert step.text.startswith(("If so, ", "But then")) == (len(scopes) > 1)
        if not step.is_contradiction:
            scopes[-1].append(claim)
        assert (step.bombs, step.safe) == _settled(scopes[0])
        assert (step.supposed_bombs, step.supposed_safe) == _settled([*chain(*scopes[1:])])
        assert re.fullmatch(r"[A-Z][^.()]+\.", step.text)
        assert not re.search(r"\d, ?\d|\brow\b|column", step.text)
        before = step
    assert len(scopes) == 1
    assert square in proof[-1].squares & (proof[-1].bombs if is_bomb else proof[-1].safe)


def _settled(claims):
    bombs = [squares for squares, least, _ in claims if least == len(squares)]
    safe = [squares for squares, _, most in claims if most == 0]
    return set().union(*bombs), set().union(*safe)


def _check_reading(position, hidden, step, claims):
    if step.basis == "total":
        seen, count = set(position.grid.squares()), position.total
    else:
        assert step.basis == "number"
        seen, count = (
            seen_from(position, step.number),
            position.count_on(step.number),
        )
        own = position.sighted.get(step.number)
        assert re.search(rf"[Tt]his (other )?{own.kind.noun if own else count}\b", step.text)
    need = count - len(seen & position.known_bombs)
    bombs, safe = _settled(claims)
    premises = [
        (seen & hidden, need, need),
        (bombs, len(bombs), len(bombs)),
        (safe, 0, 0),
        *(c for c in claims if any(group <= c[0] <= group | bombs | safe for group in step.groups)),
    ]
    if step.is_contradiction:
        assert not can_hold(premises)
        return
    size = len(step.squares)
    assert step.squares <= seen - bombs - safe
    assert (step.least, step.most) != (0, size), "the step says nothing"
    assert not can_hold([*premises, (step.squares, 0, step.least - 1)])
    assert not can_hold([*premises, (step.squares, step.most + 1, size)])
    if said := re.search(r"shaded squares hold at (least|most) (\d+)", step.text):
        assert int(said[2]) == getattr(step, said[1])
    assert bool(re.search(r"(is|are) safe", step.text)) == (step.most == 0)
