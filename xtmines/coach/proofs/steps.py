"""What a proof is made of."""

from dataclasses import dataclass
from enum import StrEnum

from xtmines.core.grid import Square


class Basis(StrEnum):
    """What gives a step the right to its claim."""

    #: One count, with the steps before.
    NUMBER = "number"
    #: The total of bombs, with the steps before.
    TOTAL = "total"
    #: A bomb went off directly beside each square. Only a proof's first step.
    CHAIN = "chain"
    SUPPOSITION = "supposition"
    #: The latest supposition led to a contradiction, so its opposite holds.
    REFUTATION = "refutation"
    #: All the reason's numbers at once. Only where no proof of readable length was found.
    TOGETHER = "together"


@dataclass(frozen=True)
class Step:
    """One sentence of a proof, with all that is needed to draw it."""

    text: str
    basis: Basis
    #: The count that the sentence is about.
    number: Square | None
    #: The squares to shade. They hold from `least` to `most` bombs.
    squares: frozenset[Square]
    least: int
    most: int
    #: What is proved so far, by this step too.
    bombs: frozenset[Square] = frozenset()
    safe: frozenset[Square] = frozenset()
    #: What is supposed, or follows only from that.
    supposed_bombs: frozenset[Square] = frozenset()
    supposed_safe: frozenset[Square] = frozenset()
    #: The squares of the earlier steps that the sentence calls "that" or "those".
    groups: tuple[frozenset[Square], ...] = ()
    #: The number cannot be met. Then `least` is more than `most`.
    is_contradiction: bool = False
    #: "1-1", "1-2" or "1-2-1", on the step that completes one.
    pattern: str = ""
    #: Where the bombs went off that a chain's step speaks of.
    craters: frozenset[Square] = frozenset()


Proof = tuple[Step, ...]
