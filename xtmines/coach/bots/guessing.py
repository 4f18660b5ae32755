"""What every bot does when logic has run out."""

from dataclasses import replace

from xtmines.coach.hints import Verdict, hint
from xtmines.core.grid import Square
from xtmines.core.situation import Situation


def best_guess(situation: Situation) -> list[Square]:
    """The coach's choice: the least risk by exact odds, then the best chance to learn something.

    Empty if every square within reach is sure to hold a bomb.
    """
    best = hint(replace(situation, bomb_marks=frozenset(), safe_marks=frozenset()))
    return [] if best.verdict is Verdict.BOMB else [best.square]
