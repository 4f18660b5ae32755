"""The coach: one square, what it is, and why."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from enum import StrEnum

from xtmines.coach.frontier import Frontier
from xtmines.coach.passage import no_route
from xtmines.coach.proofs.steps import Proof
from xtmines.coach.proofs.telling import prove
from xtmines.coach.reasons import FEW, Reason
from xtmines.coach.wording import Explanation, why_clear
from xtmines.core.errors import Problem
from xtmines.core.grid import LARGEST_FIELD, Square, manhattan
from xtmines.core.situation import Situation
from xtmines.solver.odds import percentage

#: One number fewer in the reason is worth going this many steps out of the way.
_STEPS_A_NUMBER = 2
#: So is news of a square that the player has not marked safe already.
_STEPS_FOR_NEWS = 4
#: A square whose number would tell nothing new comes after all others.
_IDLE_STEPS = 2 * LARGEST_FIELD.area
#: How many squares are searched for a reason of three numbers, which is the slow part.
_SHORTLIST = 12
_FLAG_IS_NEAR = "The flag is within reach, and its square is safe."


class Verdict(StrEnum):
    """What a hint claims of its square."""

    SAFE = "safe"
    BOMB = "bomb"
    GUESS = "guess"


@dataclass(frozen=True)
class Hint:
    """The coach's advice on one square."""

    square: Square
    verdict: Verdict
    because: tuple[Square, ...]
    #: The advice with its reason, in one go.
    text: str
    #: Empty for a guess, and for a square that the rules alone make safe.
    proof: Proof = ()
    #: What the proof will show, to be said before it.
    headline: str = ""


@dataclass(frozen=True)
class FreeHint:
    """What to show in place of a hint that would not be worth its price."""

    #: None if there is nothing to hint at.
    square: Square | None
    text: str


def hint(situation: Situation) -> Hint:
    """A wrong mark, else a safe step, else the best guess.

    A hint is paid for, so it names a bomb only where that mends a mark or nothing else is left:
    the engine trusts no mark, so marking a bomb never leads it to a safe step.
    """
    if situation.goal is None and not situation.position.counts:
        return _first_dig(situation)
    frontier = Frontier(situation)
    if found := _wrong_mark(frontier):
        return found
    found = _safe_step(frontier) or _guess(frontier) or _wall(frontier)
    if found is None:
        closed = no_route(frontier.blasts_to_flag).removeprefix("There is").removesuffix(".")
        raise Problem(f"there is no square left to try{closed and f', and{closed}'}")
    headline = found.headline and _with_route(frontier, found.headline)
    return replace(found, text=_with_route(frontier, found.text), headline=headline)


def _with_route(frontier: Frontier, text: str) -> str:
    """Where the screen shows that no step will get him there, that is the first thing to say."""
    return f"{no_route(frontier.blasts_to_flag)} {text}".lstrip()


def free_hint(situation: Situation, ticks: Collection[Square] = ()) -> FreeHint | None:
    """None if a hint would tell the player something. `ticks` are the squares automark proved."""
    if situation.goal is None and not situation.position.counts:
        return None
    frontier = Frontier(situation)
    found = _free_hint(frontier, ticks)
    return found and replace(found, text=_with_route(frontier, found.text))


def _free_hint(frontier: Frontier, ticks: Collection[Square]) -> FreeHint | None:
    situation = frontier.situation
    if _wrongly_marked(frontier):
        return None
    if situation.goal in frontier.enterable:
        waiting = (kind.words.reminder for kind in situation.terrain.kinds)
        return FreeHint(situation.goal, " ".join(filter(None, (_FLAG_IS_NEAR, *waiting))))
    if frontier.safe_steps:
        square, _ = _best_bargain(frontier, frontier.safe_steps)
        if square not in frontier.bare_puzzle.hidden:
            return FreeHint(square, f"This square is safe: {why_clear(situation, square)}.")
        if square in ticks:
            return FreeHint(square, "This square is ticked already, so it is safe.")
    elif not frontier.enterable:
        return FreeHint(None, "There is nothing to hint at: no new square is within reach.")
    elif frontier.enterable <= frontier.settled.bombs & situation.bomb_marks:
        why = f"every square within reach is a {situation.noun} that you have marked"
        return FreeHint(None, f"There is nothing to hint at: {why}.")
    return None


def _first_dig(situation: Situation) -> Hint:
    position = situation.position
    middle = (position.grid.width // 2, position.grid.height // 2)
    square = min(
        position.known_clear or position.grid.squares(),
        key=lambda square: (square in situation.bomb_marks, manhattan(square, middle), square),
    )
    return Hint(square, Verdict.SAFE, (), "The first dig is safe. Start with this square.")


def _wrongly_marked(frontier: Frontier) -> frozenset[Square]:
    situation, settled = frontier.situation, frontier.settled
    # A bomb marked safe comes first: that mistake kills.
    return (situation.safe_marks & settled.bombs) - situation.bomb_marks or (
        situation.bomb_marks & settled.safe & frontier.enterable
    )


def _wrong_mark(frontier: Frontier) -> Hint | None:
    wrong = _wrongly_marked(frontier)
    return _easiest(frontier, wrong, "This mark is wrong. ") if wrong else None


def _safe_step(frontier: Frontier) -> Hint | None:
    goal = frontier.situation.goal
    if goal is not None and goal in frontier.enterable:
        return Hint(goal, Verdict.SAFE, (), _FLAG_IS_NEAR)
    return _easiest(frontier, frontier.safe_steps) if frontier.safe_steps else None


def _guess(frontier: Frontier) -> Hint | None:
    situation = frontier.situation
    squares = frontier.enterable - frontier.settled.bombs
    if not squares:
        return None
    exact = frontier.exact_risks()
    risks = exact or frontier.puzzle.rough_risks()
    neighbours = situation.position.grid.neighbours
    steps = frontier.steps_to_flag(squares)

    def drawbacks(square: Square) -> tuple[float, bool, int, int, Square]:
        # With fewer hidden neighbours a square is likelier to show a number that settles them.
        hidden = len(frontier.puzzle.hidden.intersection(neighbours(square)))
        is_marked = square in situation.bomb_marks
        return (risks[square], is_marked, steps[square], hidden, square)

    square = min(squares, key=drawbacks)
    chance = f"{percentage(risks[square])} chance of a {situation.noun}"
    if exact and frontier.blasts_to_flag != 0:
        text = f"No square is sure to be safe. This is the least risky: {chance}."
    elif exact:
        text = f"No square is sure to be safe, so you must guess. This is the best: {chance}."
    else:
        text = f"These numbers are too tangled to work out. This looks best: roughly {chance}."
    return Hint(square, Verdict.GUESS, (), text)


def _wall(frontier: Frontier) -> Hint | None:
    bombs = frontier.enterable - frontier.situation.bomb_marks
    return _easiest(frontier, bombs, "No clear square is left. ") if bombs else None


def _easiest(frontier: Frontier, squares: Iterable[Square], preface: str = "") -> Hint:
    square, short_reason = _best_bargain(frontier, squares)
    reason = short_reason or frontier.reasoner.reason(square)
    verdict = Verdict.BOMB if square in frontier.settled.bombs else Verdict.SAFE
    text = f"{preface}{Explanation(frontier, square, reason)}"
    what = "safe" if verdict is Verdict.SAFE else f"a {frontier.situation.noun}"
    proof = prove(frontier, square, reason)
    # With no number to highlight, the square alone would give no clue to the reason.
    headline = text if square in frontier.spared else f"{preface}This square is {what}."
    return Hint(square, verdict, reason.numbers, text, proof, headline)


def _best_bargain(frontier: Frontier, squares: Iterable[Square]) -> tuple[Square, Reason | None]:
    """The square that best trades nearness to the flag against the length of its reason.

    The reason comes with it, if the choice took finding it.
    """
    costs = _costs(frontier, squares)
    goal, reasoner = frontier.situation.goal, frontier.reasoner

    def rank(square: Square) -> tuple[int, bool, int, Square]:
        # A square that touches no number is settled only by the total, the hardest way of all.
        is_remote = not reasoner.is_touched(square)
        return (costs[square], is_remote, manhattan(square, goal or square), square)

    ranked = sorted(costs, key=rank)
    best: tuple[Square, Reason | None] = (ranked[0], None)
    lowest = costs[ranked[0]] + (FEW + 2) * _STEPS_A_NUMBER
    for size in range(1, FEW + 1):
        for square in ranked if size < FEW else ranked[:_SHORTLIST]:
            cost = costs[square] + size * _STEPS_A_NUMBER
            if cost >= lowest:
                break
            is_given = square not in frontier.puzzle.hidden
            if found := Reason(()) if is_given else reasoner.reason_of_size(square, size):
                best, lowest = (square, found), cost
    return best


def _costs(frontier: Frontier, squares: Iterable[Square]) -> dict[Square, int]:
    marked, leading_on = frontier.situation.safe_marks, frontier.leading_on
    return {
        square: steps
        + _STEPS_FOR_NEWS * (square in marked)
        + _IDLE_STEPS * (square not in leading_on)
        for square, steps in frontier.steps_to_flag(squares).items()
    }
