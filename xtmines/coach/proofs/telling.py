"""Turning a reason into the steps that a player reads."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from xtmines.coach.fitting import SquareBits
from xtmines.coach.frontier import Frontier
from xtmines.coach.proofs import sentences
from xtmines.coach.proofs.patterns import PatternSpotter
from xtmines.coach.proofs.search import BOMB, SAFE, Claim, shortest_chain
from xtmines.coach.proofs.steps import Basis, Proof, Step
from xtmines.coach.reasons import Reason
from xtmines.core.bitboard import places
from xtmines.core.grid import Square, manhattan
from xtmines.solver.clues import Clue, Puzzle
from xtmines.solver.limits import Work, WorkLimitExceeded

#: A step here is one claim tried, which is far dearer than a sum.
_MOST_CLAIMS = 60_000
#: Nobody would read a longer proof.
_MOST_STEPS = 80

#: Squares, how many of them at most are not of the kind that a rule is counting, and who says so.
_Group = tuple[int, int, Claim]


def prove(frontier: Frontier, square: Square, reason: Reason) -> Proof:
    """The steps from the reason's numbers to the square. Empty if the rules alone settle it."""
    if square not in frontier.bare_puzzle.hidden:
        return ()
    puzzle, spared = frontier.premises(square, reason)
    if square in spared:
        return (_by_chain(frontier, spared),)
    steps = _by_numbers(frontier, square, reason, puzzle)
    if spared := spared - _ticked(frontier):
        return (_by_chain(frontier, spared), *(replace(s, safe=s.safe | spared) for s in steps))
    return steps


def _by_chain(frontier: Frontier, spared: frozenset[Square]) -> Step:
    exploded = frontier.situation.position.exploded
    craters = frozenset(at for at in exploded if any(manhattan(at, s) == 1 for s in spared))
    text = sentences.finished(sentences.by_chain(len(craters), len(spared)))
    return Step(text, Basis.CHAIN, None, spared, 0, 0, safe=spared, craters=craters)


def _by_numbers(frontier: Frontier, square: Square, reason: Reason, puzzle: Puzzle) -> Proof:
    is_bomb = square in frontier.settled.bombs
    if len(reason.numbers) <= _MOST_STEPS:
        with suppress(WorkLimitExceeded):
            proof = _Narrator(frontier, square, puzzle).proof(BOMB if is_bomb else SAFE)
            if len(proof) <= _MOST_STEPS:
                return proof
    noun, squares = frontier.situation.noun, frozenset({square})
    words = sentences.all_together(noun, is_bomb=is_bomb, uses_total=reason.uses_total)
    bombs, safe = (squares, squares - squares) if is_bomb else (squares - squares, squares)
    text = sentences.finished(words)
    return (Step(text, Basis.TOGETHER, None, squares, len(bombs), len(bombs), bombs, safe),)


def _ticked(frontier: Frontier) -> frozenset[Square]:
    """Nobody needs telling that a square beside a 0 is safe, if he sees it ticked."""
    counts, clues = frontier.situation.position.counts, frontier.bare_puzzle.clues
    zeros = (clue.squares for clue in clues if counts.get(clue.number) == 0)
    return frontier.situation.safe_marks & set().union(*zeros)


class _Contradiction(Exception):
    """Ends the telling of a supposition's consequences."""


class _EarlyFact(Exception):
    """Has a claim told afresh: one of its bounds has settled squares, so the others are stale."""


class _Narrator:
    """Tells a chain of claims in order, doing each sum afresh from what the reader knows by then.

    So no step shades a square that is settled, and one that has become idle is left out.
    """

    def __init__(self, frontier: Frontier, square: Square, puzzle: Puzzle) -> None:
        self._situation = frontier.situation
        counts = self._situation.position.counts
        self._clues: Sequence[Clue] = puzzle.clues
        bits = SquareBits()
        self._target = bits[square]
        ticked = _ticked(frontier) - {square}
        self._rules = [(bits.of(sorted(clue.squares - ticked)), clue.need) for clue in self._clues]
        if puzzle.total is not None:
            self._rules.append((bits.of(sorted(puzzle.hidden - ticked)), puzzle.total))
        self._by_place = list(bits)
        shown = {n: counts[c.number] for n, c in enumerate(self._clues) if c.number in counts}
        self._spotter = PatternSpotter(self._clues, self._rules, shown)
        self._steps: list[Step] = []
        self._known = [0, 0]
        #: What was known before the outermost supposition. None while nothing is supposed.
        self._certain: list[int] | None = None
        self._suppositions = 0

    def proof(self, kind: int) -> Proof:
        self._tell(
            shortest_chain(self._rules, self._target, kind, Work(_MOST_CLAIMS)), self._target
        )
        square = self._by_place[0]
        last = next(n for n, s in enumerate(self._steps) if square in s.bombs or square in s.safe)
        return tuple(self._steps[: last + 1])

    def _tell(self, claim: Claim, wanted: int) -> None:
        """A fact or a contradiction, unless it has no news of the squares that are wanted."""
        if not self._has_news(claim, wanted):
            return
        if claim.rule is None:
            self._refute(*claim.premises)
            return
        self._tell_facts_behind(claim)
        while self._has_news(claim, wanted):
            with suppress(_EarlyFact):
                self._read(claim, claim.squares)
                assert not self._has_news(claim, wanted), "the reader knows what the search knew"

    def _has_news(self, claim: Claim, wanted: int) -> bool:
        return claim.spare < 0 or bool(claim.squares & wanted & ~self._known[claim.kind])

    def _tell_facts_behind(self, claim: Claim) -> None:
        for premise in claim.premises:
            if premise.spare:
                self._tell_facts_behind(premise)
            else:
                self._tell(premise, self._squares_of(claim))

    def _tell_all_that_needs_no_more_suppositions(self, claim: Claim, seen: set[Claim]) -> None:
        for premise in claim.premises:
            if not premise.spare and not premise.suppositions & ~self._suppositions:
                self._tell(premise, self._squares_of(claim))
            elif premise not in seen:
                seen.add(premise)
                self._tell_all_that_needs_no_more_suppositions(premise, seen)

    def _squares_of(self, claim: Claim) -> int:
        return claim.squares if claim.rule is None else self._rules[claim.rule][0]

    def _refute(self, supposition: Claim, contradiction: Claim) -> None:
        self._tell_all_that_needs_no_more_suppositions(contradiction, set())
        square, kind, noun = supposition.squares, supposition.kind, self._situation.noun
        if square & self._known[1 - kind]:
            return
        known, certain, suppositions = self._known[:], self._certain, self._suppositions
        is_nested = certain is not None
        self._certain = certain or known
        self._suppositions |= supposition.steps
        self._known[kind] |= square
        words = sentences.supposition(noun, is_bomb=kind == BOMB, is_nested=is_nested)
        self._add(words, Basis.SUPPOSITION, square, (kind, kind))
        with suppress(_Contradiction):
            self._tell(contradiction, 0)
        self._known, self._certain, self._suppositions = known, certain, suppositions
        self._known[1 - kind] |= square
        words = sentences.refutation(noun, is_bomb=kind == SAFE, is_nested=is_nested)
        self._add(words, Basis.REFUTATION, square, (1 - kind, 1 - kind))

    def _read(self, claim: Claim, wanted: int) -> _Group:
        """Say what the claim's rule shows of the wanted squares, after the bounds that it uses."""
        assert claim.rule is not None
        squares, need = self._rules[claim.rule]
        groups = self._tell_bounds(claim, squares)
        kind, known = claim.kind, self._known
        allowed = need if kind == SAFE else squares.bit_count() - need
        spare = allowed - (squares & known[1 - kind]).bit_count()
        rest = squares & ~(known[SAFE] | known[BOMB])
        for part, slack, _ in groups:
            spare -= part.bit_count() - slack
            rest &= ~part
        shaded = rest & wanted if spare > 0 else rest
        if shaded.bit_count() > spare:
            self._say(claim, groups, shaded, rest, spare)
        if spare < 0:
            raise _Contradiction
        if shaded and claim.spare > 0 and not spare:
            raise _EarlyFact
        return shaded, spare, claim

    def _tell_bounds(self, claim: Claim, squares: int) -> list[_Group]:
        groups = []
        first = len(self._steps)
        for premise in (premise for premise in claim.premises if premise.spare):
            start = len(self._steps)
            try:
                group = self._read(premise, premise.squares & squares)
            except (_EarlyFact, _Contradiction):
                del self._steps[first:start]
                raise
            if group[0].bit_count() > group[1]:
                groups.append(group)
                squares &= ~group[0]
        return groups

    def _say(self, claim: Claim, groups: list[_Group], shaded: int, rest: int, spare: int) -> None:
        rule, kind, position = claim.rule, claim.kind, self._situation.position
        assert rule is not None
        squares, need = self._rules[rule]
        number = self._clues[rule].number if rule < len(self._clues) else None
        count = position.count_on(number) if number else position.total or 0
        size = shaded.bit_count()
        before = self._steps[-1].number if self._steps else None
        own = position.sighted.get(number) if number else None
        reading = sentences.Reading(
            self._situation.noun,
            count,
            kind=own.kind if own else None,
            is_total=number is None,
            is_twin=bool(
                before and number and before != number and self._are_alike(before, number)
            ),
            found=count - need + (squares & self._known[BOMB]).bit_count(),
            groups=len(groups),
            in_groups=sum(n if kind == BOMB else part.bit_count() - n for part, n, _ in groups),
            shaded=size,
            elsewhere=rest.bit_count() - size,
        )
        words = sentences.many_enough(reading) if kind == BOMB else sentences.few_enough(reading)
        if has_plain_bombs := number is not None and need < count:
            words = sentences.with_plain_bombs(words, self._situation.terrain.plain_bomb_noun)
        pattern = ""
        if not spare:
            pattern, is_reduced = self._pattern(rule, groups)
            if pattern:
                is_reduced &= not has_plain_bombs  # The sentence has said so.
                words += sentences.pattern_name(pattern, reading.noun, is_reduced=is_reduced)
            self._known[kind] |= shaded
        if spare >= 0 and self._certain is not None:  # It is true only under the supposition.
            words = f"if so, {words}"
        if spare < 0:
            shaded, bounds = squares, (1, 0)
        else:
            bounds = (size - spare, size) if kind == BOMB else (0, spare)
        basis = Basis.TOTAL if number is None else Basis.NUMBER
        self._add(words, basis, shaded, bounds, number, groups, pattern)

    def _are_alike(self, number: Square, other: Square) -> bool:
        """Whether a sentence would call them the same."""
        counts, sighted = self._situation.position.counts, self._situation.position.sighted
        if number in sighted and other in sighted:
            return sighted[number].kind == sighted[other].kind
        return counts.get(number) == counts.get(other)

    def _pattern(self, rule: int, groups: list[_Group]) -> tuple[str, bool]:
        is_pair = len(groups) == 1 and not self._steps[-1].groups
        if groups and not is_pair:
            return "", False
        return self._spotter.spot(rule, groups[0][2].rule if groups else None, self._known[BOMB])

    def _add(
        self,
        words: str,
        basis: Basis,
        shaded: int,
        bounds: tuple[int, int],
        number: Square | None = None,
        groups: Sequence[_Group] = (),
        pattern: str = "",
    ) -> None:
        safe, bombs = self._certain or self._known
        squares = self._squares
        self._steps.append(
            Step(
                sentences.finished(words),
                basis,
                number,
                squares(shaded),
                *bounds,
                bombs=squares(bombs),
                safe=squares(safe),
                supposed_bombs=squares(self._known[BOMB] & ~bombs),
                supposed_safe=squares(self._known[SAFE] & ~safe),
                groups=tuple(squares(part) for part, _, _ in groups),
                is_contradiction=bounds[0] > bounds[1],
                pattern=pattern,
            )
        )

    def _squares(self, bits: int) -> frozenset[Square]:
        return frozenset(map(self._by_place.__getitem__, places(bits)))
