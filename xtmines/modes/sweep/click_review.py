"""Each click of a game of Sweep: was it a guess, and was a safe square waiting?"""

from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from xtmines.coach.frontier import Frontier
from xtmines.core.grid import Square
from xtmines.core.match import replay
from xtmines.core.moves import Move, Refused
from xtmines.core.processor import thread_time
from xtmines.core.record import Record
from xtmines.core.situation import Situation
from xtmines.modes.sweep.rules import Sweep


class Judgement(Enum):
    """What a click was."""

    FIRST = auto()
    PROVED = auto()
    #: A guess, with no safe square to be had.
    FORCED = auto()
    #: A guess, while a safe square was waiting.
    NEEDLESS = auto()
    MARK = auto()
    WASTED = auto()
    #: The numbers were too tangled, or the time for judging had run out.
    UNJUDGED = auto()


class JudgedClick(NamedTuple):
    """A click, with what the numbers said before it."""

    move: Move
    judgement: Judgement
    #: The rest is for guesses. The risk is that of a chord's worst square.
    before: Situation | None = None
    risk: float | None = None
    least_risk: float | None = None
    safe_squares: int = 0


def judge_clicks(record: Record, seconds: float) -> dict[int, JudgedClick]:
    """By each click's place among the record's moves. `seconds` are of processor time."""
    match, judged = replay(record), {}
    assert isinstance(match.game, Sweep)
    judge = _Judge(match.game, thread_time() + seconds)
    for index, timed in enumerate(record.moves):
        click = judge.judge(timed.move, timed.move.square) if timed.move.square else None
        if not match.repeat(timed) and click:
            click = JudgedClick(timed.move, Judgement.WASTED)
        if click:
            judged[index] = click
    return judged


class _Judge:
    """Judges the moves of one game, each before it is played."""

    def __init__(self, game: Sweep, deadline: float) -> None:
        self._game = game
        self._deadline = deadline
        #: What was proved safe stays so, and most clicks need no new reasoning.
        self._proved = {game.safe_start}

    def judge(self, move: Move, square: Square) -> JudgedClick:
        game = self._game
        if move.verb == "mark":
            return JudgedClick(move, Judgement.MARK)
        targets = self._targets(move, square)
        if game.first_dig is None and game.safe_start in (None, square):
            return JudgedClick(move, Judgement.FIRST)
        if self._proved.issuperset(targets):
            return JudgedClick(move, Judgement.PROVED)
        if thread_time() > self._deadline:
            return JudgedClick(move, Judgement.UNJUDGED)
        before = game.situation()
        frontier = Frontier(replace(before, bomb_marks=frozenset()))
        self._proved |= frontier.safe_steps
        if self._proved.issuperset(targets):
            return JudgedClick(move, Judgement.PROVED)
        risks = frontier.exact_risks()
        if risks is None:
            return JudgedClick(move, Judgement.UNJUDGED)
        safe = len(frontier.safe_steps)
        judgement = Judgement.NEEDLESS if safe else Judgement.FORCED
        risk = max(risks[target] for target in targets)
        return JudgedClick(move, judgement, before, risk, min(risks.values()), safe)

    def _targets(self, move: Move, square: Square) -> list[Square]:
        field, flags = self._game.field, self._game.flags
        try:
            if move.verb == "chord":
                return field.chord_targets(square, flags, flags)
            return field.dig_targets(square, flags)
        except Refused:
            return []
