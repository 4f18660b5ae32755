"""Playing a gesture's moves, and telling them as one."""

from collections.abc import Iterable, Sequence
from itertools import chain, zip_longest

from xtmines.core.events import Crossed, Ended, Event, Exploded, Marked, Spread, Walked
from xtmines.core.game import Game
from xtmines.core.match import Match
from xtmines.core.moves import Move, Refused
from xtmines.core.record import TimedMove

_VERBS = {"step", "safe", "bomb", "mark", "see"}


def play_gesture(match: Match[Game], moves: Iterable[Move]) -> list[Event] | None:
    """Up to a blast or the flag. None if there was no move; raises if the first is refused."""
    told: list[list[Event]] = []
    for move in moves:
        try:
            told.append(match.play(move) if told else _play_first(match, move))
        except Refused:
            if not told:
                raise
            break
        if ends_a_gesture(told[-1]):
            break
    return as_one(told) if told else None


def _play_first(match: Match[Game], move: Move) -> list[Event]:
    """A replay knows a gesture by its moves' common time, so a standing clock is nudged on."""
    if not match.game.is_clock_running:
        match.advance(match.game.now + 1)
    return match.play(move)


def ends_a_gesture(events: Iterable[Event]) -> bool:
    return any(isinstance(event, Exploded | Crossed | Ended) for event in events)


def are_one_gesture(earlier: TimedMove, later: TimedMove) -> bool:
    """At time 0 nothing can be told: some older records have no other time."""
    return earlier.at == later.at > 0 and {earlier.move.verb, later.move.verb} <= _VERBS


def as_one(told: Sequence[list[Event]]) -> list[Event]:
    """The events of several moves, with one walk, one marking and one spread for them all."""
    events = list(chain(*told))
    if len(told) == 1:
        return events
    walks = [event for event in events if isinstance(event, Walked)]
    marks = [event for event in events if isinstance(event, Marked)]
    spreads = [event.rings for event in events if isinstance(event, Spread)]
    merged: list[Event] = []
    if walks:
        via = tuple(walk.square for walk in walks[:-1])
        merged.append(Walked(walks[0].origin, walks[-1].square, via))
    elif marks:  # A mark that only lets the man jump is gone when he lands.
        squares = tuple(square for mark in marks for square in mark.squares)
        merged.append(Marked(squares, marks[-1].is_removal))
    merged += [event for event in events if not isinstance(event, Walked | Marked | Spread)]
    if spreads:
        rings = zip_longest(*spreads, fillvalue=())
        merged.append(Spread(tuple(tuple(chain(*ring)) for ring in rings)))
    return merged
