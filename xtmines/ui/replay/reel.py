"""A recorded game laid out for watching: when each move shows, and what happens where.

A reel has a time of its own, in seconds. Long thought is cut short, a bot's instant moves are
spread out, and whatever takes a moment to see gets that moment.
"""

import pickle
from collections.abc import Iterator, Mapping
from enum import Enum, auto
from itertools import zip_longest
from typing import NamedTuple

from xtmines.core.events import Crossed, Died, Event, Exploded, HintAsked, LevelBegan, Thrown
from xtmines.core.game import SECOND, Game
from xtmines.core.gestures.playing import are_one_gesture, as_one, ends_a_gesture
from xtmines.core.match import Match, replay
from xtmines.core.moves import Move
from xtmines.core.record import Record, TimedMove
from xtmines.ui.presenter import Remark

LONGEST_GAP = 1.5
SHORTEST_GAP = 0.08
#: The least that passes before the next move.
_TIME_TO_SEE: dict[type[Event], float] = {
    Died: 4.0,
    HintAsked: 3.0,
    Crossed: 2.0,
    Thrown: 1.5,
    Exploded: 1.0,
    LevelBegan: 1.0,
}
_TIME_TO_SEE_A_GUESS = 2.0
_LEAD_IN = 0.7
#: In moves: a drag across the field. What is longer is a program's burst.
_LONGEST_GESTURE = 40
_MOST_SNAPSHOTS = 200
_FEWEST_STEPS_APART = 32


class Cue(NamedTuple):
    """A move, or the moves of one gesture, and when that shows."""

    #: On the reel.
    at: float
    #: The game's own time, in milliseconds.
    now: int
    #: None at the end of a record that goes on after its last move.
    move: Move | None
    #: Those of the same gesture that came before `move`.
    earlier: tuple[Move, ...] = ()
    #: What the coach says of `move`.
    remark: Remark | None = None

    def play(self, match: Match[Game]) -> list[Event]:
        if self.move is None:
            return match.advance(self.now)
        moves = (*self.earlier, self.move)
        return as_one([match.repeat(TimedMove(self.now, move)) for move in moves])


class Kind(Enum):
    """What a landmark marks."""

    DEATH = auto()
    LEVEL = auto()
    GUESS = auto()


class Landmark(NamedTuple):
    """A moment that the viewer can skip to."""

    at: float
    kind: Kind


_LANDMARKS = {Died: Kind.DEATH, LevelBegan: Kind.LEVEL}


class Reel:
    """A record with a time for each move, and snapshots to seek by."""

    def __init__(self, record: Record, remarks: Mapping[int, Remark] = {}) -> None:
        """Plays the whole game, and raises `Problem` if it does not follow.

        `remarks` go by the place of their move in the record.
        """
        self.record = record
        self.steps: list[Cue] = []
        self.landmarks: list[Landmark] = []
        self._steps_apart = max(_FEWEST_STEPS_APART, len(record.entries) // _MOST_SNAPSHOTS)
        match = replay(record)
        self._snapshots = [_snapshot(match)]
        last, least, moves = Cue(0, 0, None), _LEAD_IN, 0
        for step, events in _played(record, match):
            gap = max(least, min(LONGEST_GAP, (step.now - last.now) / SECOND))
            moves += len(step.earlier) + 1
            last = step._replace(at=last.at + gap, remark=remarks.get(moves - 1))
            self._add(last, match)
            kinds = [type(event) for event in events]
            least = max([SHORTEST_GAP, *(_TIME_TO_SEE.get(kind, 0) for kind in kinds)])
            self.landmarks += [Landmark(last.at, _LANDMARKS[k]) for k in kinds if k in _LANDMARKS]
            if last.remark and last.remark.is_guess:
                least = max(least, _TIME_TO_SEE_A_GUESS)
                self.landmarks.append(Landmark(last.at, Kind.GUESS))

    def _add(self, step: Cue, match: Match[Game]) -> None:
        self.steps.append(step)
        if len(self.steps) % self._steps_apart == 0:
            self._snapshots.append(_snapshot(match))

    @property
    def length(self) -> float:
        return self.steps[-1].at if self.steps else 0

    @property
    def game_length(self) -> int:
        """In the game's own milliseconds."""
        return self.steps[-1].now if self.steps else 0

    @property
    def deaths(self) -> list[float]:
        return [mark.at for mark in self.landmarks if mark.kind is Kind.DEATH]

    @property
    def guesses(self) -> list[float]:
        return [mark.at for mark in self.landmarks if mark.kind is Kind.GUESS]

    def place_after(self, moves: int) -> float:
        """Where so many of the record's moves have shown, and no more."""
        place = 0.0
        for step in self.steps:
            moves -= len(step.earlier) + 1
            if moves < 0:
                break
            place = step.at
        return place

    def match_after(self, steps: int) -> Match[Game]:
        """A match of its own. Only the few steps since the nearest snapshot are played."""
        index = steps // self._steps_apart
        match: Match[Game] = pickle.loads(self._snapshots[index])
        for step in self.steps[index * self._steps_apart : steps]:
            step.play(match)
        return match


def _played(record: Record, match: Match[Game]) -> Iterator[tuple[Cue, list[Event]]]:
    """Each cue, with no time on the reel as yet, once `match` has played it."""
    moves = record.moves
    longest = 1 if record.notes.get("player") == "bot" else _LONGEST_GESTURE
    gesture: list[Move] = []
    events: list[Event] = []
    for timed, following in zip_longest(moves, moves[1:]):
        gesture.append(timed.move)
        events += match.repeat(timed)
        goes_on = following and are_one_gesture(timed, following) and not ends_a_gesture(events)
        if not goes_on or len(gesture) == longest:
            yield Cue(0, timed.at, timed.move, tuple(gesture[:-1])), events
            gesture, events = [], []
    if record.until > (moves[-1].at if moves else 0):
        yield Cue(0, record.until, None), match.advance(record.until)


def _snapshot(match: Match[Game]) -> bytes:
    """Many times quicker than a deep copy. These bytes never leave the reel."""
    # The moves so far would make each snapshot larger than the last, and no rule reads them.
    match.record.entries.clear()
    return pickle.dumps(match)
