"""Finding a short chain of claims, each from one number, that settles a square.

Bombs and safe squares are treated alike. A number allows only so many of a kind; count those that
earlier claims put among its squares, and its other squares are of the other kind, all but the few
that it has to spare. Claims are taken up in order of how many steps they rest on, so the first to
settle the square is a short one. Where they run dry a square is supposed, and refuted.
"""

from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import dataclass
from heapq import heappop, heappush
from itertools import count
from math import inf

from xtmines.coach.fitting import Rule
from xtmines.solver.limits import Work, WorkLimitExceeded

#: The two kinds of square. They index pairs.
SAFE, BOMB = 0, 1

#: A refutation has a supposition and a conclusion, so it seldom beats a chain this short.
_SHORT = 5
#: With more bounds than this on one number, their combinations are only sampled.
_FEW_BOUNDS = 6


@dataclass(slots=True, eq=False)
class Claim:
    """One link of the chain: all but `spare` of the squares, at most, are of this kind.

    With none to spare it is a fact, with some a bound, and with fewer than none a contradiction.
    """

    kind: int
    squares: int
    spare: int
    #: Which rule gives it. None for a supposition, and for the refutation of one.
    rule: int | None
    #: Of a refutation, the supposition and its contradiction.
    premises: Sequence["Claim"]
    #: A bit for this claim and for each that it rests on.
    steps: int
    #: Those of the bits that are suppositions still standing.
    suppositions: int

    @property
    def length(self) -> int:
        return self.steps.bit_count()


#: Some of a rule's squares, how many of them at least are of a kind, and the claim that says so.
Bound = tuple[int, int, Claim]


def shortest_chain(rules: Sequence[Rule], square: int, kind: int, work: Work) -> Claim:
    """The fact, which the rules must prove, that the square is of this kind.

    Raises `WorkLimitExceeded`.
    """
    search = _Search(rules, work)
    untried = search.fork()
    direct = search.follow(square)
    if direct is None:
        return search.settle(square, kind)
    if direct.length <= _SHORT:
        return direct
    # The refutation is one step more than its contradiction.
    untried.longest = direct.length - 2
    return untried.refute(square, 1 - kind) or direct


class _Search:
    """Keeps what has been claimed under one set of suppositions, and what may be claimed next."""

    def __init__(self, rules: Sequence[Rule], work: Work) -> None:
        self._work = work
        self._squares = [squares for squares, _ in rules]
        self._allowed = [(squares.bit_count() - need, need) for squares, need in rules]
        self._neighbours = [
            [other for other, theirs in enumerate(self._squares) if theirs & own and other != rule]
            for rule, own in enumerate(self._squares)
        ]
        self._widest_overlaps = [
            max([0, *[(self._squares[other] & own).bit_count() for other in others]])
            for own, others in zip(self._squares, self._neighbours, strict=True)
        ]
        #: `follow` gives up at a claim that rests on more steps than this.
        self.longest = inf
        self._serials = count()
        self._known = [0, 0]
        self._facts: tuple[Claim, ...] = ()
        self._bounds: dict[tuple[int, int], list[Bound]] = {}
        self._waiting: list[tuple[int, int, int, Claim]] = []
        for rule in range(len(rules)):
            self._derive(rule, SAFE)
            self._derive(rule, BOMB)

    def fork(self) -> "_Search":
        other = copy(self)
        other._known, other._waiting = self._known[:], self._waiting[:]
        other._bounds = dict(self._bounds)
        return other

    def follow(self, square: int = 0) -> Claim | None:
        """Take up claims until one settles the square or is a contradiction."""
        while self._waiting and self._waiting[0][0] <= self.longest:
            claim = heappop(self._waiting)[-1]
            if claim.spare > 0:
                self._take_bound(claim)
            elif claim.spare < 0 or claim.squares & square:
                return claim
            else:
                self._take_fact(claim)
        return None

    def settle(self, square: int = 0, kind: int = SAFE) -> Claim:
        """Like `follow`, but with whatever suppositions it takes."""
        while not (found := self.follow(square)):
            if square and (found := self.refute(square, 1 - kind)):
                break
            self._wait(self._best_refutation(square, kind))
        return found

    def refute(self, square: int, kind: int, *, by_cases: bool = False) -> Claim | None:
        """The fact that the square is not of this kind, if supposing so breaks a rule."""
        trial = self.fork()
        supposition = trial._claim(kind, square, 0, None, ())
        supposition.suppositions = supposition.steps
        trial._wait(supposition)
        contradiction = trial.settle() if by_cases else trial.follow()
        if contradiction is None:
            return None
        refutation = self._claim(1 - kind, square, 0, None, (supposition, contradiction))
        refutation.suppositions &= ~supposition.steps
        return refutation

    def _best_refutation(self, square: int, kind: int) -> Claim:
        """The one that finishes the proof soonest, or else the shortest, or else one by cases."""
        doubtful = self._doubtful()
        found = [
            refutation
            for other in doubtful
            for supposed in (BOMB, SAFE)
            if (refutation := self.refute(other, supposed))
        ]

        def prospects(refutation: Claim) -> tuple[bool, int]:
            trial = self.fork()
            trial._wait(refutation)
            end = trial.follow(square)
            return (end is None, (end or refutation).length)

        if found:
            return min(found, key=prospects)
        case = (square, 1 - kind) if square else (doubtful[0], BOMB) if doubtful else None
        if case and (refutation := self.refute(*case, by_cases=True)):
            return refutation
        raise WorkLimitExceeded

    def _doubtful(self) -> list[int]:
        """One from each lot of squares that touch the same rules, those that touch most first."""
        lots = [~(self._known[SAFE] | self._known[BOMB])]
        for squares in self._squares:
            lots = [part for lot in lots for part in (lot & squares, lot & ~squares) if part]
        picked = [lot & -lot for lot in lots if lot > 0]
        return sorted(picked, key=lambda square: -sum(bool(square & s) for s in self._squares))

    def _take_fact(self, fact: Claim) -> None:
        news = fact.squares & ~self._known[fact.kind]
        # One that clashes with what is known breaks its own rule, and that is waiting already.
        if news and not news & self._known[1 - fact.kind]:
            self._known[fact.kind] |= news
            self._facts += (fact,)
            for rule, squares in enumerate(self._squares):
                if squares & news:
                    self._derive(rule, fact.kind)

    def _take_bound(self, claim: Claim) -> None:
        assert claim.rule is not None
        for rule in self._neighbours[claim.rule]:
            part = claim.squares & self._squares[rule] & ~self._known[claim.kind]
            least = part.bit_count() - claim.spare
            if least > 0:
                bounds = self._bounds.get((rule, claim.kind), [])
                if all(n - (squares & ~part).bit_count() < least for squares, n, _ in bounds):
                    self._bounds[rule, claim.kind] = [*bounds, (part, least, claim)]
                    self._derive(rule, claim.kind, is_bound_new=True)

    def _derive(self, rule: int, kind: int, *, is_bound_new: bool = False) -> None:
        """Claim what the rule says once the squares of this kind are counted."""
        squares, other_kind = self._squares[rule], 1 - kind
        counted = squares & self._known[kind]
        spare = self._allowed[rule][kind] - counted.bit_count()
        bounds = self._bounds.get((rule, kind), [])
        if not bounds and spare >= self._widest_overlaps[rule] and spare:
            return
        self._work.spend(1 + len(bounds) ** 2)
        facts = None
        for rest, left, used in _packings(squares ^ counted, spare, bounds, is_bound_new):
            if left < 0 or self._tells(rule, rest & ~self._known[other_kind], left):
                facts = self._facts_for(counted) if facts is None else facts
                self._wait(self._claim(other_kind, rest, left, rule, (*facts, *used)))

    def _tells(self, rule: int, squares: int, spare: int) -> bool:
        if not spare:
            return bool(squares)
        for other in self._neighbours[rule]:
            if (squares & self._squares[other]).bit_count() > spare:
                return True
        return False

    def _facts_for(self, squares: int) -> list[Claim]:
        """The earliest facts that settle the squares, less any that the later ones make idle."""
        earliest = []
        wanted = squares
        for fact in self._facts:
            if fact.squares & wanted:
                earliest.append(fact)
                wanted &= ~fact.squares
        needed = []
        for fact in reversed(earliest):
            if fact.squares & squares:
                needed.append(fact)
                squares &= ~fact.squares
        return needed[::-1]

    def _claim(
        self, kind: int, squares: int, spare: int, rule: int | None, premises: Sequence[Claim]
    ) -> Claim:
        self._work.spend(1)
        steps, suppositions = 1 << next(self._serials), 0
        for premise in premises:
            steps |= premise.steps
            suppositions |= premise.suppositions
        return Claim(kind, squares, spare, rule, premises, steps, suppositions)

    def _wait(self, claim: Claim) -> None:
        """Of claims equally long, contradictions come first, then facts, then the oldest."""
        steps = claim.steps
        heappush(self._waiting, (steps.bit_count(), claim.spare, steps.bit_length(), claim))


def _packings(
    squares: int, spare: int, bounds: list[Bound], must_use_last: bool
) -> Iterator[tuple[int, int, tuple[Claim, ...]]]:
    """Ways to count bounds that share no square: the squares left, what is to spare, and which."""
    if not must_use_last:
        yield squares, spare, ()
    for first in bounds[-1:] if must_use_last else bounds:
        if (least := (first[0] & squares).bit_count() - first[2].spare) <= 0:
            continue
        begun = (squares & ~first[0], spare - least, (first[2],))
        yield begun
        others = [b for b in bounds if (b[0] & begun[0]).bit_count() > b[2].spare]
        others.sort(key=lambda bound: bound[0].bit_count() / bound[1])
        for second in range(len(others) if len(others) <= _FEW_BOUNDS else 1):
            rest, left = begun[:2]
            used: tuple[Claim, ...] = begun[2]
            for part, _, claim in others[second:]:
                if (least := (part & rest).bit_count() - claim.spare) > 0:
                    rest, left, used = rest & ~part, left - least, (*used, claim)
                    yield rest, left, used
