"""The campaign with no window: a line of input is a move, and a line of JSON is its answer."""

import json
import math
import os
import re
import sys
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from fractions import Fraction
from pathlib import Path

from xtmines.coach.hints import hint
from xtmines.coach.postmortem import explain_death
from xtmines.core.errors import Problem, reason
from xtmines.core.events import Died, Ended, Event, HintAsked, LevelBegan, Warned
from xtmines.core.game import SECOND
from xtmines.core.match import start
from xtmines.core.moves import Unreadable, parse_move
from xtmines.core.orders import Deal
from xtmines.core.setup import Setup
from xtmines.core.situation import Situation
from xtmines.core.text import bounded_lines
from xtmines.modes.campaign.commands.report import describe
from xtmines.modes.campaign.rules.game import Campaign
from xtmines.terminal.streams import complain

PROTOCOL_VERSION = 1
#: Bytes, without the line end.
LONGEST_LINE = 1024

# The exponent is for languages that print small numbers so. A short one keeps the sum cheap.
_SECONDS = re.compile(r"\+?(\d+\.?\d*|\.\d+)(e[-+]?\d{1,3})?", re.ASCII)


def play(setup: Setup, field: Deal | None, *, name: str | None, scores: Path | None) -> int:
    # Unlike Path's, these two raise nothing for a path that cannot be looked at.
    if scores and os.path.lexists(scores) and not os.path.isdir(scores):  # noqa: PTH112
        raise Problem(f"cannot keep scores in {scores}: it is not a folder")
    session = HeadlessSession(setup, field, name, scores)
    print(session.greet(), flush=True)
    for line in _input_lines():
        print(session.answer(line), flush=True)
    return 0


@dataclass
class _Reply:
    """The part of an answer that belongs to one line alone."""

    ok: bool
    message: str
    warning: str | None = None
    hint: dict[str, object] | None = None


class HeadlessSession:
    """One campaign played by a program: it answers each line of input with a line of JSON."""

    def __init__(
        self,
        setup: Setup,
        field: Deal | None = None,
        name: str | None = None,
        scores: Path | None = None,
    ) -> None:
        self._match = start(Campaign, setup, field)
        self._game = self._match.game
        self._name = name
        self._scores = scores
        self._place: int | None = None
        #: Seconds on this level's clock, exactly: ten waits of 0.1 are one second.
        self._waited = Fraction()

    def greet(self) -> str:
        return self._format(_Reply(True, self._game.message))

    def answer(self, line: bytes) -> str:
        try:
            events = self._obey(line)
        except Problem as problem:
            return self._format(_Reply(False, str(problem)))
        reply = _Reply(True, self._game.message)
        for event in events:
            self._follow(event, reply)
        return self._format(reply)

    def _obey(self, line: bytes) -> list[Event]:
        if len(line.removesuffix(b"\n").removesuffix(b"\r")) > LONGEST_LINE:
            raise Unreadable(f"A line holds at most {LONGEST_LINE} bytes.")
        text = line.decode("utf-8-sig", errors="replace")
        match text.lower().split():
            case ["wait", seconds] if _SECONDS.fullmatch(seconds):
                return self._wait(Fraction(seconds))
            case ["wait", *_]:
                raise Unreadable("Write that move as: wait SECONDS, with a number from 0 up.")
        return self._match.play(parse_move(text))

    def _wait(self, seconds: Fraction) -> list[Event]:
        level = self._game.level
        if not self._game.is_clock_running or level.started_at is None:
            return []
        self._waited = min(self._waited + seconds, Fraction(level.seconds_allowed))
        return self._match.advance(level.started_at + math.ceil(self._waited * SECOND))

    def _follow(self, event: Event, reply: _Reply) -> None:
        # The coach and the score table are imported when needed: many games use neither.
        match event:
            case LevelBegan():
                self._waited = Fraction()
            case Warned():
                reply.warning = event.text
            case HintAsked():
                _add_hint(reply, event.situation)
            case Died():
                lesson = explain_death(event.before, event.bomb, by_grenade=bool(event.piece))
                reply.message += f" {lesson.text}"
            case Ended():
                self._enter_score()

    def _enter_score(self) -> None:
        if self._scores is None or self._game.setup.is_practice:
            return
        # The tables' code would hold up the first answer.
        from xtmines.store.disk.folders import score_folder
        from xtmines.store.scores.results import enter_bot

        receipt = enter_bot(self._match, self._name, score_folder(self._scores))
        self._place = receipt.place
        if receipt.trouble:
            complain(receipt.trouble)

    def _format(self, reply: _Reply) -> str:
        extras = {"place": self._place, "protocol": PROTOCOL_VERSION}
        return json.dumps(asdict(reply) | describe(self._game) | extras)


def _add_hint(reply: _Reply, situation: Situation) -> None:
    try:
        found = hint(situation)
    except Problem as problem:  # A field file may wall the man in.
        reply.message = f"No hint: {problem}."
        return
    reply.message = found.text
    reply.hint = {"square": found.square, "is": found.verdict, "because": found.because}


def _input_lines() -> Iterator[bytes]:
    """Each line of standard input. Of one that is too long, only enough to tell is kept."""
    if sys.stdin is None:
        return
    try:
        yield from bounded_lines(sys.stdin.buffer, LONGEST_LINE + len(b"\r\n"))
    except OSError as error:
        raise Problem(f"cannot read standard input: {reason(error)}") from None
