"""A duel as one client knows it. The screen applies each update here, and draws from here."""

from collections import deque
from collections.abc import Iterable, Mapping
from dataclasses import replace

from xtmines.core.board import Board, Tile
from xtmines.core.digging.field import Surface
from xtmines.core.events import Ended, Event, Exploded, LevelBegan, Marked, Spread
from xtmines.core.game import seconds_to_go
from xtmines.core.grid import Grid, Square
from xtmines.core.record import Record
from xtmines.core.situation import Situation
from xtmines.core.text import plain, plain_name
from xtmines.modes.duel.names import LONGEST_NAME, SEATS, YOU, names_in, seat_name
from xtmines.modes.duel.net import protocol
from xtmines.modes.duel.net.client.events import Chatted, Joined, PointedAt, Rebuffed
from xtmines.modes.duel.net.client.updates import (
    LONGEST_NOTICE,
    Connection,
    Finished,
    Hosting,
    Update,
)
from xtmines.modes.duel.net.limits import CHAT_KEPT, LONGEST_CHAT, Clock, real_clock
from xtmines.modes.duel.net.protocol import ConnectionState, Opened, Player, Presence, Standing
from xtmines.modes.duel.rules import GAME_OVER, Duel, Missed
from xtmines.modes.duel.terms import DEFAULT_TERMS

_COUNTS = range(9)


class DuelView:
    """What one client knows of its duel, built up from the server's messages.

    No server is trusted: squares off the field are dropped, and all text is made plain.
    """

    def __init__(self, clock: Clock = real_clock) -> None:
        self._clock = clock
        self.status = ConnectionState.CONNECTING
        self.status_text = "Connecting."
        #: What a host passes on, with `room`.
        self.addresses: tuple[str, ...] = ()
        self.room = ""
        self.is_with_strangers = False
        #: Of the game on show, and of the next.
        self.terms = self.next_terms = DEFAULT_TERMS
        #: The seat that proposed the next game's terms, until they are agreed.
        self.proposer: str | None = None
        #: None for a watcher, and until the server's welcome.
        self.seat: str | None = None
        self.players: dict[str, Player] = {}
        self.watchers = 0
        self.is_vacant = False
        #: The opponent who left before a game, until another comes.
        self.departed = ""
        self._meeting = 0
        self.chat: deque[Chatted] = deque(maxlen=CHAT_KEPT)
        #: The one on show, counted from 1 in this room. 0 while there is none.
        self.game = 0
        self._standings: dict[str, Standing] = {}
        self._standings_at = 0
        self._clear_field()

    def _clear_field(self) -> None:
        self._surface = Surface(self.terms.size)
        self._duel: Duel | None = None
        #: Why the last request was refused, until something else happens.
        self.refusal = ""
        self.flags: set[Square] = set()
        #: Where each seat last pointed.
        self.pointers: dict[str, Square] = {}
        #: The seat that dug last, and where.
        self.last_dig: tuple[str, Square] | None = None
        #: Once the game is over. A player's copy has the note `seat`.
        self.record: Record | None = None

    @property
    def grid(self) -> Grid:
        return self._surface.grid

    @property
    def counts(self) -> Mapping[Square, int]:
        return self._surface.counts

    @property
    def mines(self) -> int:
        return self._surface.size.mines

    @property
    def flags_left(self) -> int:
        return self.mines - len(self.flags)

    @property
    def is_connected(self) -> bool:
        return self.status is ConnectionState.CONNECTED

    @property
    def is_playing(self) -> bool:
        return self.game > 0 and self._duel is None and not self.status.is_final

    @property
    def turn(self) -> str | None:
        """None in a parallel duel, and when no game is in play."""
        running = (seat for seat in SEATS if self.milliseconds_left(seat) is not None)
        return None if self.terms.parallel else next(running, None)

    @property
    def may_dig(self) -> bool:
        is_due = self.seat is not None and self.milliseconds_left(self.seat) is not None
        return is_due and self.is_connected

    @property
    def has_opponent(self) -> bool:
        return len(self.players) == len(SEATS) and not self.names_with(Presence.LEFT)

    @property
    def is_between_games(self) -> bool:
        return self.is_connected and self.seat is not None and not self.is_playing

    @property
    def is_ready(self) -> bool:
        return self.seat in self.players and self.players[self.seat].ready

    @property
    def may_get_ready(self) -> bool:
        return self.is_between_games and self.has_opponent and not self.is_ready

    @property
    def may_withdraw(self) -> bool:
        return self.is_between_games and self.is_ready

    @property
    def may_sit(self) -> bool:
        return self.is_connected and self.seat is None and self.is_vacant

    @property
    def has_lost_stranger(self) -> bool:
        """Whether the stranger is gone, and the server is not looking for another already."""
        if not (self.is_with_strangers and self.seat) or self.is_playing:
            return False
        is_here = self.opponent is not None and self.opponent.presence is Presence.HERE
        return self.status.is_final or not (is_here or (self.is_vacant and not self.game))

    @property
    def opponent(self) -> Player | None:
        others = (each for seat, each in self.players.items() if seat != self.seat)
        return next(others, None) if self.seat else None

    @property
    def is_rematch(self) -> bool:
        """Whether the game on show was between the two who are here. A newcomer resets the wins."""
        return self.game > 0 and any(each.wins for each in self.players.values())

    @property
    def winner(self) -> str | None:
        return self._duel.winner if self._duel else None

    @property
    def verdict(self) -> str:
        """How the game ended, or "" while it has not."""
        return self._duel.verdict(self._names_at_the_end) if self._duel else ""

    @property
    def outcome(self) -> str:
        winner = self._names_at_the_end.get(self.winner or "")
        return "" if not winner else "You win." if self.winner == self.seat else f"{winner} wins."

    @property
    def margin(self) -> str:
        """How close it was."""
        names = self._names_at_the_end
        if self.seat and self.seat != self.winner:
            names[self.seat] = "you"
        return self._duel.margin(names) if self._duel else ""

    @property
    def _names_at_the_end(self) -> dict[str, str]:
        """From the record, since a seat may have a new player by now."""
        names = names_in(self.record.notes if self.record else {})
        return {seat: YOU if seat == self.seat else name for seat, name in names.items()}

    def final_flags(self, seat: str) -> frozenset[Square]:
        """Nobody's, until the end."""
        return self._duel.final_flags(seat) if self._duel else frozenset()

    @property
    def exploded(self) -> list[Square]:
        return self._duel.field.exploded if self._duel else []

    def right_flags(self, seat: str) -> int:
        return self._duel.right_flags(seat) if self._duel else 0

    def name(self, seat: str) -> str:
        return self.players[seat].name if seat in self.players else ""

    def milliseconds_left(self, seat: str) -> int | None:
        """As of now. None while the seat may not dig."""
        left = self._standings[seat].left if self.is_playing and seat in self._standings else None
        return None if left is None else max(0, left - (self._clock() - self._standings_at))

    def seconds_left(self, seat: str) -> int | None:
        left = self.milliseconds_left(seat)
        return None if left is None else seconds_to_go(left)

    def misses(self, seat: str) -> tuple[int, int]:
        """In all, and in a row."""
        standing = self._standings.get(seat)
        return (standing.misses, standing.in_a_row) if standing else (0, 0)

    def is_last_chance(self, seat: str) -> bool:
        """Whether that seat's next miss loses."""
        return self.is_playing and seat in self._standings and self._standings[seat].last_chance

    def board(self) -> Board:
        if self._duel:
            return self._duel.shown_board(self.seat)
        return Board(self.grid, dict(self._surface.counts), dict.fromkeys(self.flags, Tile.FLAG))

    def situation(self) -> Situation:
        return self._surface.situation(self.flags)

    def apply(self, update: Update) -> list[Event]:
        """Returns what to animate. Anything on screen may have changed."""
        match update:
            case Connection():
                self.status, self.status_text = update.status, update.text
            case Hosting():
                self.addresses = update.addresses
            case protocol.Welcome():
                return self._welcome(update)
            case protocol.Company():
                return self._take_company(update)
            case protocol.Said():
                self.chat.append(Chatted(update.seat, plain(update.text, LONGEST_CHAT)))
                return [self.chat[-1]]
            case protocol.Refusal() if update.text == GAME_OVER:
                pass  # A move crossed the end on its way, and the end says it better.
            case protocol.Refusal():
                self.refusal = plain(update.text, LONGEST_NOTICE)
                return [Rebuffed(self.refusal, plain(update.unsaid, LONGEST_CHAT))]
            case _:
                return self._apply_to_field(update)
        return []

    def _apply_to_field(self, update: Update) -> list[Event]:
        match update:
            case protocol.Field():
                return self._take_field(update)
            case protocol.Dug():
                self._take_standings(update.standings)
                if rings := tuple(filter(None, map(self._open, update.rings))):
                    self.last_dig = (update.seat, rings[0][0])
                    return [Spread(rings)]
            case protocol.Lapsed():
                self._take_standings(update.standings)
                return [Missed(update.seat)]
            case protocol.Flag() if self.grid.holds(update.square):
                self.refusal = ""
                (self.flags.add if update.on else self.flags.discard)(update.square)
                return [Marked((update.square,), is_removal=not update.on)]
            case protocol.Pointed() if self.grid.holds(update.square):
                self.pointers[update.seat] = update.square
                return [PointedAt(update.seat, update.square)]
            case Finished() if self._duel is None and update.duel.terms == self.terms:
                return self._finish(update)
        return []

    def _welcome(self, welcome: protocol.Welcome) -> list[Event]:
        self.status, self.status_text = ConnectionState.CONNECTED, "Connected."
        place, before = (plain(welcome.room, LONGEST_NAME), welcome.seat), (self.room, self.seat)
        self.room, self.seat = place
        self.is_with_strangers = welcome.strangers
        self.chat.clear()  # The server sends it again.
        if place == before:
            return []
        self.players, self.next_terms = {}, welcome.terms
        self._put_game_away()
        return [LevelBegan(), Joined()] if before[0] else []

    def _take_company(self, company: protocol.Company) -> list[Event]:
        before, had_opponent, opponent = self.players, self.has_opponent, self.opponent
        is_new, self._meeting = company.meeting != self._meeting, company.meeting
        self.players = {p.seat: replace(p, name=_shown_name(p)) for p in company.players}
        self.watchers, self.is_vacant = company.watchers, company.vacant
        self.next_terms, self.proposer = company.terms, company.proposer
        if self.opponent or opponent:
            self.departed = opponent.name if opponent and not self.opponent else ""
        if not self.is_playing:
            self.refusal = ""
        events: list[Event] = []
        if is_new:
            self.chat.clear()
        # A watcher who was away for a game's end, and for the next arrival, is never sent it.
        is_outdated = is_new and self.seat is None and self.is_playing
        if is_outdated or (not self.game and self.terms != self.next_terms):
            self._put_game_away()
            events.append(LevelBegan())
        if self.has_opponent and before and (is_new or not had_opponent):
            events.append(Joined())
        return events

    def _put_game_away(self) -> None:
        self.game, self.terms, self._standings = 0, self.next_terms, {}
        self._clear_field()

    def _take_field(self, field: protocol.Field) -> list[Event]:
        is_new = field.game != self.game
        if is_new:
            self.game, self.terms = field.game, field.terms
            self._clear_field()
        self.flags = set(filter(self.grid.holds, field.flags))
        self._open(field.opened)
        self._take_standings(field.standings)
        return [LevelBegan()] if is_new else []

    def _take_standings(self, standings: Iterable[Standing]) -> None:
        self._standings = {standing.seat: standing for standing in standings}
        self._standings_at = self._clock()
        self.refusal = ""

    def _open(self, opened: Iterable[Opened]) -> tuple[Square, ...]:
        counts = {(x, y): n for x, y, n in opened if self.grid.holds((x, y)) and n in _COUNTS}
        self._surface.counts.update(counts)
        self.flags.difference_update(counts)
        return tuple(counts)

    def _finish(self, finished: Finished) -> list[Event]:
        self._duel = duel = finished.duel
        self.refusal = ""
        self.record = finished.record
        self.record.notes.pop("seat", None)
        if self.seat:
            self.record.notes["seat"] = str(self.seat)
        blast = [Exploded((tuple(duel.field.exploded),)), duel.death] if duel.death else []
        return [*blast, Ended(duel.ending)] if duel.ending else []

    def names_with(self, presence: Presence) -> list[str]:
        return [player.name for player in self.players.values() if player.presence is presence]


def _shown_name(player: Player) -> str:
    return plain_name(player.name, LONGEST_NAME) or seat_name(player.seat)
