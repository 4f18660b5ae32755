"""Choosing moves by logic, from what the screen shows, for the bots of any mode."""

from dataclasses import replace

from xtmines.coach.hints import Verdict, hint
from xtmines.core.grid import START, Square
from xtmines.core.situation import Situation
from xtmines.solver.exact_search import solve_propagated
from xtmines.solver.propagation import Propagation


def next_squares(situation: Situation) -> list[Square]:
    """Squares to dig: those proved safe, else the one best guess.

    Empty if only mines are left. Digging one of the squares may open others of them.
    """
    propagation = Propagation(situation.position)
    if propagation.safe or not propagation.opened:
        return propagation.board.squares(propagation.safe) or [START]
    if not propagation.doubtful:
        return []
    return sorted(solve_propagated(propagation).safe) or best_guess(situation)


def best_guess(situation: Situation) -> list[Square]:
    """The coach's choice: the least risk by exact odds, then the best chance to learn something.

    Empty if every square within reach is sure to hold a bomb.
    """
    best = hint(replace(situation, bomb_marks=frozenset(), safe_marks=frozenset()))
    return [] if best.verdict is Verdict.BOMB else [best.square]
