"""The words of a proof's steps. They name no place: the screen shows which squares are meant."""

from dataclasses import dataclass

from xtmines.core.kinds import Kind
from xtmines.core.text import counted


@dataclass(frozen=True)
class Reading:
    """The sums behind one step, for putting into words."""

    noun: str
    #: What the number or the total shows.
    count: int
    #: Its kind of ground, if it has a sight of its own.
    kind: Kind | None
    is_total: bool
    #: The step before was about another number that goes by the same name.
    is_twin: bool
    #: How many of its bombs are known, or supposed.
    found: int
    #: How many groups of squares the steps before bounded, and their bounds added up.
    groups: int
    in_groups: int
    #: Its squares in doubt outside the groups: those that are shaded, and the others.
    shaded: int
    elsewhere: int

    @property
    def subject(self) -> str:
        if self.is_total:
            return "the field"
        return f"this {'other ' * self.is_twin}{self.kind.seer if self.kind else self.count}"

    @property
    def verbs(self) -> tuple[str, str]:
        if self.is_total:
            return "hold", "holds"
        if self.kind:
            return self.kind.words.verb, f"{self.kind.words.verb}s"
        return "touch", "touches"

    def bombs(self, number: int, adjective: str = "") -> str:
        return counted(number, f"{adjective} {self.noun}".strip())


def few_enough(reading: Reading) -> str:
    """The number has so many bombs already that the shaded squares hold few or none."""
    got = reading.found + reading.in_groups
    spare = reading.count - got
    if spare < 0:
        would = f"{reading.subject} would {reading.verbs[0]} {'at least ' * bool(reading.groups)}"
        return f"but then {would}{reading.bombs(got)}, which is too many"
    if spare:
        result = f"the shaded squares hold at most {spare}{' more' * bool(got)}"
    else:
        result = f"the shaded {'square is' if reading.shaded == 1 else 'squares are'} safe"
    return f"{_what_it_has(reading, got)}, so {result}"


def _what_it_has(reading: Reading, got: int) -> str:
    subject, verb, count = reading.subject, reading.verbs[1], reading.count
    if not got:
        only = f"only {reading.bombs(count)}" if count else f"no {reading.noun}s"
        return f"{subject} {verb} {only}"
    if reading.is_total:
        share = _all_of(reading, "the field's") if got == count else f"{got} of the field's {count}"
        if reading.groups:
            return f"that accounts for {share}"
        return f"{share} {'is' if got == 1 else 'are'} found"
    if not reading.groups:
        return f"{subject} already {verb} {reading.bombs(got)}"
    gives = "that gives" if reading.groups == 1 else "together, those give"
    if got < count:
        in_all = " in all" * bool(reading.found)
        return f"{gives} {subject} at least {reading.bombs(got)}{in_all}"
    if reading.found:
        last = reading.noun if reading.in_groups == 1 else reading.bombs(reading.in_groups)
        return f"{gives} {subject} the last {last} it needs"
    return f"{gives} {subject} {_all_of(reading, 'its')}"


def _all_of(reading: Reading, whose: str) -> str:
    count, noun = reading.count, reading.noun
    if count == 1:
        return f"{whose} one {noun}"
    return f"{'both' if count == 2 else f'all {count}'} of {whose} {noun}s"


def many_enough(reading: Reading) -> str:
    """The number has so little room that the shaded squares hold many bombs, or all."""
    need, noun, shaded = reading.count - reading.found, reading.noun, reading.shaded
    least = need - reading.in_groups - reading.elsewhere
    if least > shaded:
        most = reading.found + reading.in_groups + reading.elsewhere + shaded
        could = f"but then {reading.subject} could {reading.verbs[0]}"
        if not most:
            return f"{could} no {noun} at all"
        return f"{could} at most {reading.bombs(most)}, which is too few"
    needs = f"{reading.subject} needs {reading.bombs(need, 'more' if reading.found else '')}"
    if reading.is_total:
        needs = f"the field still hides {reading.bombs(need)}"
    holds = f"so the shaded squares hold at least {least}"
    if reading.groups:
        there = "those squares" if reading.groups == 1 else "those groups"
        gets = f"{needs} but gets at most {reading.in_groups} from {there}"
        if reading.elsewhere:
            return f"{gets} and {reading.elsewhere} from elsewhere, {holds}"
        if least < shaded:
            return f"{gets}, {holds}"
        others = (
            f"one other square is a {noun}"
            if shaded == 1
            else f"{shaded} other squares are {noun}s"
        )
        return f"{gets}, so its {others}"
    if reading.elsewhere:
        fit = f"{reading.elsewhere} {'fits' if reading.elsewhere == 1 else 'fit'}"
        return f"{needs} and only {fit} outside the shaded squares, so they hold at least {least}"
    if least < shaded:
        return f"{needs}, and {'it' if need == 1 else 'they'} can only be in the shaded squares"
    every = {1: f"that square is a {noun}", 2: f"both are {noun}s"}.get(shaded, f"all are {noun}s")
    return f"{needs} and has only {counted(shaded, 'square')} left, so {every}"


def by_chain(craters: int, shaded: int) -> str:
    went = "a bomb went off on the framed square and would have set off any directly beside it"
    if craters > 1:
        went = (
            "bombs went off on the framed squares and would have set off any directly beside them"
        )
    return f"{went}, so the shaded {'square is' if shaded == 1 else 'squares are'} safe"


def with_plain_bombs(words: str, ground: str) -> str:
    """Bombs in plain sight are part of the sum, though no step has found them."""
    rest = words.removeprefix("but then ")
    return f"{'but then, ' * (rest != words)}counting the {ground}, {rest}"


def pattern_name(pattern: str, noun: str, *, is_reduced: bool) -> str:
    """To follow a sentence."""
    return f": the {pattern} pattern{f', less known {noun}s' * is_reduced}"


def supposition(noun: str, *, is_bomb: bool, is_nested: bool) -> str:
    return f"suppose {'as well ' * is_nested}that the shaded square is {_what(noun, is_bomb)}"


def refutation(noun: str, *, is_bomb: bool, is_nested: bool) -> str:
    if is_nested:
        return f"that case fails, so the shaded square would have to be {_what(noun, is_bomb)}"
    return (
        f"so the shaded square cannot be {_what(noun, not is_bomb)}: it is {_what(noun, is_bomb)}"
    )


def all_together(noun: str, *, is_bomb: bool, uses_total: bool) -> str:
    numbers = f"the highlighted numbers{' and the total' * uses_total}"
    return f"in every layout that fits {numbers}, the shaded square is {_what(noun, is_bomb)}"


def _what(noun: str, is_bomb: bool) -> str:
    return f"a {noun}" if is_bomb else "safe"


def finished(words: str) -> str:
    return f"{words[0].upper()}{words[1:]}."
