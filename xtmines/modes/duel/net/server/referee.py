"""One game as the server runs it. Only this sees the mines, and it says who may be told what."""

from collections import Counter, deque
from collections.abc import Callable, Iterable, Mapping
from typing import Protocol

from xtmines.core.errors import Problem
from xtmines.core.events import Event, Spread
from xtmines.core.grid import Square
from xtmines.core.match import new_record
from xtmines.core.moves import Move, refuse_if
from xtmines.core.orders import Deal, Order
from xtmines.core.position import Position
from xtmines.core.record import TimedMove
from xtmines.core.setup import Setup
from xtmines.modes.duel.net.limits import Clock
from xtmines.modes.duel.net.protocol import (
    Chord,
    Dig,
    Dug,
    Field,
    Flag,
    Hand,
    Lapsed,
    Opened,
    Over,
    Refusal,
    Reply,
    Seat,
    Standing,
    Summary,
    Surrender,
)
from xtmines.modes.duel.rules import Duel, Missed

GameRequest = Dig | Chord | Flag | Surrender
#: Deals the order, now or later, and calls back with the field, or with None if it cannot.
DealAhead = Callable[[Order, Callable[[Deal | None], None]], None]


class Audience(Protocol):
    """Those who receive a referee's messages."""

    def tell(self, seat: Seat, reply: Reply) -> None: ...

    def tell_all(self, reply: Reply) -> None: ...

    def game_over(self, over: Over) -> None: ...


class Referee:
    """Runs one game on the server, and tells each seat only what it may know."""

    def __init__(
        self,
        setup: Setup,
        names: Mapping[Seat, str],
        audience: Audience,
        clock: Clock,
        deal_ahead: DealAhead,
        most_flag_changes: int,
    ) -> None:
        notes = {f"name-{seat}": name for seat, name in names.items()}
        # Not a `Match`: it and its game refer to each other, and a server must get the
        # memory of each game back as it ends, not whenever the collector next runs.
        self._record = record = new_record(setup, **notes)
        self._duel = Duel(setup, lambda order: record.deals[0])
        self.terms = self._duel.terms
        self._names = {str(seat): name for seat, name in names.items()}
        self._audience = audience
        self._clock = clock
        self._began = clock()
        self._deal_ahead = deal_ahead
        self._flag_changes: Counter[Seat] = Counter()
        self._most_flag_changes = most_flag_changes
        #: Plays with their times of arrival. They pile up only behind a dig that awaits its field.
        self._waiting: deque[tuple[int, Seat, GameRequest]] = deque()

    @property
    def position(self) -> Position:
        """What everyone sees, which leaves out all that a fatal chord opened."""
        return self._duel.decision.situation.position

    def field(self, number: int, seat: Seat | None) -> Field:
        flags = self._duel.final_flags(seat) if seat else ()
        opened = self._opened(self.position.counts)
        return Field(number, opened, tuple(sorted(flags)), self._standings(), self.terms)

    def tick(self) -> None:
        if not self._waiting:
            self._advance(self._clock() - self._began)

    def receive(self, seat: Seat, play: GameRequest) -> None:
        self._waiting.append((self._clock() - self._began, seat, play))
        if len(self._waiting) == 1:
            self._catch_up()

    def _catch_up(self) -> None:
        while self._waiting:
            at, seat, play = self._waiting[0]
            self._advance(at)
            move = _move(seat, play)
            if (order := self._duel.order_for(move)) and not self._record.deals:
                self._deal_ahead(order, self._field_arrived)
                return
            self._waiting.popleft()
            try:
                self._play(seat, play, move)
            except Problem as problem:
                self._audience.tell(seat, Refusal(str(problem)))

    def _field_arrived(self, dealt: Deal | None) -> None:
        if dealt:
            self._record.entries.append(dealt)
        else:
            _, seat, _ = self._waiting.popleft()
            self._audience.tell(seat, Refusal("No field could be dealt from there. Try another."))
        self._catch_up()

    def _advance(self, now: int) -> None:
        if not self._duel.ending:
            self._announce(None, self._duel.advance(now))

    def _play(self, seat: Seat, play: GameRequest, move: Move) -> None:
        if not isinstance(play, Flag):
            self._announce(seat, self._recorded(move))
            return
        events = []
        if play.on != (play.square in self._duel.sides[seat].flags):
            is_spent = self._flag_changes[seat] >= self._most_flag_changes
            refuse_if(is_spent and f"A game allows {self._most_flag_changes} changes of flag.")
            events = self._recorded(move)
            self._flag_changes[seat] += 1
        self._audience.tell(seat, play)
        self._announce(seat, events)

    def _recorded(self, move: Move) -> list[Event]:
        events = self._duel.play(move)
        self._record.entries.append(TimedMove(self._duel.now, move))
        return events

    def _announce(self, seat: Seat | None, events: list[Event]) -> None:
        for event in events:
            if isinstance(event, Missed):
                self._audience.tell_all(Lapsed(Seat(event.seat), self._standings()))
            elif isinstance(event, Spread) and seat and not self._duel.death:
                rings = tuple(self._opened(ring) for ring in event.rings)
                self._audience.tell_all(Dug(seat, rings, self._standings()))
        duel = self._duel
        if events and duel.ending and duel.winner:
            self._record.until = duel.now
            over = Over(Seat(duel.winner), duel.ending, str(self._record), self._summary())
            self._audience.game_over(over)

    def _summary(self) -> Summary:
        duel, names = self._duel, self._names
        hands = tuple(
            Hand(seat, names[seat], tuple(sorted(duel.final_flags(seat))), duel.right_flags(seat))
            for seat in Seat
        )
        mines, exploded = tuple(sorted(duel.field.layout.bombs)), tuple(duel.field.exploded)
        verdict, margin = duel.verdict(names), duel.margin(names)
        return Summary(mines, exploded, hands, verdict, margin, duel.decision.square)

    def _opened(self, squares: Iterable[Square]) -> tuple[Opened, ...]:
        counts = self._duel.field.counts
        return tuple((*square, counts[square]) for square in squares)

    def _standings(self) -> tuple[Standing, ...]:
        return tuple(map(self._standing, Seat))

    def _standing(self, seat: Seat) -> Standing:
        duel, side = self._duel, self._duel.sides[seat]
        left, is_last = duel.milliseconds_left(seat), duel.is_last_chance(seat)
        return Standing(seat, left, side.misses, side.misses_in_a_row, is_last)


def _move(seat: Seat, play: GameRequest) -> Move:
    if isinstance(play, Surrender):
        return Move("resign", word=seat.value)
    verb = {Dig: "dig", Chord: "chord", Flag: "mark"}[type(play)]
    return Move(verb, play.square, seat.value)
