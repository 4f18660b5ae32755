"""Looking back: whether a death could have been avoided, and whether a step was a guess."""

from dataclasses import dataclass

from xtmines.coach.frontier import Frontier
from xtmines.coach.proofs.steps import Proof
from xtmines.coach.proofs.telling import prove
from xtmines.coach.wording import evidence
from xtmines.core.grid import Square
from xtmines.core.situation import Situation
from xtmines.solver.exact_search import solve_propagated
from xtmines.solver.odds import percentage
from xtmines.solver.propagation import Propagation


@dataclass(frozen=True)
class PostMortem:
    """Tells a player who has died whether he could have known."""

    was_knowable: bool
    #: The numbers that proved the bomb, if any did.
    because: tuple[Square, ...]
    had_safe_step: bool
    text: str
    #: How the bomb could have been known. Empty if it could not, or lay in plain sight.
    proof: Proof = ()


def explain_death(before: Situation, bomb: Square, *, by_grenade: bool = False) -> PostMortem:
    """Play may go on afterwards, so this tells no more than the bomb's own proof needs."""
    frontier = Frontier(before)
    had_safe_step = bool(frontier.safe_steps)
    if bomb in frontier.settled.bombs or bomb in before.position.known_bombs:
        reason = frontier.reasoner.reason(bomb)
        which = (
            f"The {before.noun} that went off beside you" if by_grenade else f"That {before.noun}"
        )
        source = evidence(frontier, bomb, reason)
        in_sight = f"lay in plain sight, in a {before.terrain.plain_bomb_noun}"
        known = f"could have been known from {source}" if source else in_sight
        text = f"{which} {known}."
        return PostMortem(True, reason.numbers, had_safe_step, text, prove(frontier, bomb, reason))
    text = f"{_gamble(frontier, bomb, by_grenade)} {_alternative(frontier)}"
    return PostMortem(False, (), had_safe_step, text)


def was_proved_safe(before: Situation, square: Square) -> bool:
    """Whether the screen proved the square safe, so that entering it was no guess."""
    position = before.position
    if square in position.counts or square in position.known_clear:
        return True
    if before.goal is None and not position.counts:
        return True  # The first dig.
    propagation = Propagation(position)
    return (
        bool(propagation.safe & propagation.board.bit(square))
        or square in solve_propagated(propagation).safe
    )


def _gamble(frontier: Frontier, bomb: Square, by_grenade: bool) -> str:
    noun = frontier.situation.noun
    move = "throw" if by_grenade else _move(frontier)
    risks = frontier.exact_risks()
    if risks is None:
        return f"That {move} looks like a gamble, but the numbers are too tangled to give the odds."
    where = "on that square beside you" if by_grenade else "there"
    return (
        f"That {move} was a gamble: the chance of a {noun} {where} was {percentage(risks[bomb])}."
    )


def _alternative(frontier: Frontier) -> str:
    if frontier.safe_steps:
        return f"There was a safe {_move(frontier)} to be found."
    if frontier.settled.is_complete:
        return f"There was no safe {_move(frontier)} to be had."
    return f"No safe {_move(frontier)} was in sight."


def _move(frontier: Frontier) -> str:
    return "dig" if frontier.situation.goal is None else "step"
