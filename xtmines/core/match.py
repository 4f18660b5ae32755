"""A game and its record, kept in step."""

import os
from collections import deque
from collections.abc import Iterable
from datetime import UTC, datetime
from typing import Generic, TypeVar

from xtmines.core.errors import Problem
from xtmines.core.events import Event
from xtmines.core.game import Game
from xtmines.core.moves import Move, Refused
from xtmines.core.orders import Deal, Dealer, Order
from xtmines.core.record import LATEST_TIME, MOST_MOVES, Record, TimedMove
from xtmines.core.setup import Setup

G = TypeVar("G", bound=Game, covariant=True)


class Match(Generic[G]):
    """A game with the record of its moves. Make one with `start`, `resume` or `replay`."""

    def __init__(self, kind: type[G], record: Record, ready: Iterable[Deal], dealer: Dealer):
        self.record = record
        self._ready = deque(ready)
        self._dealer = dealer
        self.game: G = kind(record.setup, self._deal)

    @property
    def id(self) -> str:
        return self.record.notes.get("id", "")

    def advance(self, now: int) -> list[Event]:
        """Let the game's time pass up to `now`, in milliseconds."""
        events = self.game.advance(min(now, LATEST_TIME))
        self.record.until = self.game.now
        return events

    def play(self, move: Move) -> list[Event]:
        """Play at the game's present time. A move that is refused is not recorded."""
        if len(self.record.entries) >= MOST_MOVES and move.verb != "resign":
            raise Refused(f"A game holds at most {MOST_MOVES} moves. You can still give up.")
        events = self.game.play(move)
        self.record.entries.append(TimedMove(self.game.now, move))
        return events

    def repeat(self, timed: TimedMove) -> list[Event]:
        """Play a recorded move at its time. Raises `Problem` if it does not follow."""
        try:
            return self.advance(timed.at) + self.play(timed.move)
        except Problem as problem:
            raise Problem(f"its move '{timed.move}' breaks the rules: {problem}") from None

    def take_back(self, entries: int, until: int) -> None:
        """Go back to the record's first `entries`, and to that time or their last move's.

        The game stays the same object, since everything on a screen holds it.
        """
        kept = Record(self.record.setup, entries=self.record.entries[:entries])
        self.record.entries.clear()
        self._ready = deque(kept.deals)
        type(self.game).__init__(self.game, kept.setup, self._deal)
        for timed in kept.moves:
            self.repeat(timed)
        self.advance(until)

    def _deal(self, order: Order) -> Deal:
        dealt = self._ready.popleft() if self._ready else self._dealer(order)
        self.record.entries.append(dealt)
        return dealt


def start(kind: type[G], setup: Setup, field: Deal | None = None, **notes: str) -> Match[G]:
    """A new game. `field` takes the place of its first deal."""
    return Match(kind, new_record(setup, **notes), [field] if field else [], kind.DEALER)


def new_record(setup: Setup, **notes: str) -> Record:
    date = datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")
    return Record(setup, {"id": os.urandom(8).hex(), "date": date, **notes})


def replay(record: Record) -> Match[Game]:
    """The recorded game before its first move, for `repeat`. It uses the stored fields only."""
    return Match(record.kind, _blank(record), record.deals, _no_dealer)


def replay_as(kind: type[G], record: Record) -> Match[G]:
    """The same, for one kind of game. Raises `Problem` for any other."""
    _check_kind(kind, record)
    return replay(record)  # type: ignore[return-value]  # The class was checked above.


def resume(kind: type[G], record: Record, dealer: Dealer | None = None) -> Match[G]:
    """The recorded game where it left off, ready to go on. Raises `Problem`.

    With a `dealer`, the fields come from there instead of the record, which is how a score is
    checked against its seed.
    """
    _check_kind(kind, record)
    stored = [] if dealer else record.deals
    match = Match(record.kind, _blank(record), stored, dealer or _no_dealer)
    for timed in record.moves:
        match.repeat(timed)
    match.advance(record.until)
    # A field whose move was cut off may not suit the move that the player makes instead.
    match._ready.clear()
    match._dealer = record.kind.DEALER
    return match  # type: ignore[return-value]  # The class was checked above.


def _check_kind(kind: type[Game], record: Record) -> None:
    if not issubclass(record.kind, kind):
        raise Problem(f"it is a game of {record.setup.game}")


def _blank(record: Record) -> Record:
    return Record(record.setup, dict(record.notes))


def _no_dealer(order: Order) -> Deal:
    raise Problem("a field is missing")
