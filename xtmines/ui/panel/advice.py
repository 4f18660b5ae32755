"""What the coach has to say, worked out on the worker: hints, post-mortems and the odds."""

from collections.abc import Collection, Iterable, Mapping
from enum import Enum, auto
from typing import TYPE_CHECKING, NamedTuple

from xtmines.coach.proofs.steps import Basis, Proof, Step
from xtmines.core.events import Died
from xtmines.core.grid import Square, is_neighbour
from xtmines.core.layout import Layout
from xtmines.core.position import Position
from xtmines.core.situation import Situation
from xtmines.ui.field.risks import Risk

if TYPE_CHECKING:
    from xtmines.coach.hints import Hint


class Topic(Enum):
    """What a piece of advice is about."""

    HINT = auto()
    DEATH = auto()
    WARNING = auto()
    #: A safe square that a replay's player passed over.
    GUESS = auto()


_RINGS = {
    Topic.HINT: "over/hint",
    Topic.DEATH: "over/danger",
    Topic.WARNING: "over/warning",
    Topic.GUESS: "over/hint",
}


class Slide(NamedTuple):
    """One of the things that the player steps through: a sentence, and the numbers it means."""

    text: str
    numbers: Mapping[Square, int]
    #: None for the look at a whole board that opens a post-mortem.
    step: Step | None = None


class Advice(NamedTuple):
    """A sentence from the coach, the squares that it means, and the proof behind it."""

    text: str
    square: Square | None = None
    topic: Topic = Topic.HINT
    #: The numbers to highlight with the sentence itself.
    because: Mapping[Square, int] = {}
    #: A hint to go to the square. That may take a mark first, so it outlasts marks.
    is_safe_step: bool = False
    slides: tuple[Slide, ...] = ()
    #: What was known when the hint was asked for, or just before the blast.
    situation: Situation | None = None
    #: Where the man stood, if his own grenade killed him.
    thrower: Square | None = None

    @property
    def is_warning(self) -> bool:
        return self.topic is not Topic.HINT

    @property
    def ring(self) -> str:
        return _RINGS[self.topic]


class OddsMap(NamedTuple):
    """Each square's chance of a bomb, and a route that logic could take."""

    risks: dict[Square, Risk]
    route: list[Square]
    text: str


def paid_hint(situation: Situation) -> Advice:
    from xtmines.coach.hints import hint

    return hint_advice(hint(situation), situation)


def hint_advice(found: "Hint", situation: Situation) -> Advice:
    from xtmines.coach.hints import Verdict

    read = [step.number for step in found.proof if step.number]
    because = _numbers(situation.position, read or found.because)
    return Advice(
        found.headline if found.proof else found.text,
        found.square,
        because=because,
        is_safe_step=found.verdict is Verdict.SAFE and found.square not in situation.bomb_marks,
        slides=_slides(situation, found.proof, because),
        situation=situation,
    )


def free_advice(situation: Situation, ticks: Collection[Square]) -> Advice | None:
    """None where a hint is worth its price."""
    from xtmines.coach.hints import free_hint

    found = free_hint(situation, ticks)
    if found is None:
        return None
    return Advice(f"{found.text} That was free.", found.square, is_safe_step=bool(found.square))


def post_mortem(death: Died) -> Advice:
    """Its own sentence cites no number, since the field has others by now. The slides do."""
    from xtmines.coach.postmortem import explain_death

    before = death.before
    found = explain_death(before, death.bomb, by_grenade=bool(death.piece))
    because = _numbers(before.position, found.because)
    text = found.text
    if found.proof:
        which = f"The {before.noun} beside you" if death.piece else f"That {before.noun}"
        text = f"{which} could have been known."
    lead = f"Your own {death.piece}!" if death.piece else "Boom!"
    look = f"{found.text}{_outlasted_a_chain(before, death.bomb)}"
    slides = (Slide(look, because), *_slides(before, found.proof, because))
    thrower = death.square if death.piece else None
    return Advice(
        f"{lead} {text}", death.bomb, Topic.DEATH, slides=slides, situation=before, thrower=thrower
    )


def _outlasted_a_chain(before: Situation, bomb: Square) -> str:
    """A bomb that is left beside one that went off can only lie at its corner."""
    was_passed = any(is_neighbour(bomb, gone) for gone in before.position.exploded)
    return " The blast at its corner left it there: chains never go diagonally." * was_passed


def _numbers(position: Position, squares: Iterable[Square]) -> dict[Square, int]:
    return {square: position.count_on(square) for square in squares}


def _slides(situation: Situation, proof: Proof, because: Mapping[Square, int]) -> tuple[Slide, ...]:
    def numbers(step: Step) -> Mapping[Square, int]:
        if step.basis is Basis.TOGETHER:
            return because
        return _numbers(situation.position, filter(None, [step.number]))

    return tuple(Slide(step.text, numbers(step), step) for step in proof)


def odds_map(situation: Situation, dealt: Layout | None) -> OddsMap:
    from xtmines.coach.route import logical_route
    from xtmines.solver.odds import odds

    position = situation.position
    numbers = (*position.counts, *position.sighted)
    touched = {square for number in numbers for square in position.sight_of(number)}
    risks = {
        square: Risk(chance, is_remote=square not in touched)
        for square, chance in odds(position).items()
        if square not in position.known_clear
    }
    noun, source = situation.noun, "numbers and blasts" if position.exploded else "numbers"
    text = f"What the {source} tell: a tick is safe, a {noun} is certain, the rest are per cent."
    route = logical_route(dealt) if dealt else []
    if route:
        is_whole = route[-1] == situation.goal
        text += f" Framed: {'a route that logic could take' if is_whole else 'how far logic gets'}."
    return OddsMap(risks, route, text)
