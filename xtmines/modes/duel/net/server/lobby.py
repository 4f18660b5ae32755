"""Every room of a server and every client in them, with no socket and no real clock."""

from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import chain
from operator import countOf

from xtmines.core.errors import Problem
from xtmines.core.moves import Refused
from xtmines.core.setup import Setup
from xtmines.modes.duel.bot import STRENGTHS, Strength
from xtmines.modes.duel.net.addresses import new_code, parse_code
from xtmines.modes.duel.net.limits import (
    DEFAULT_LIMITS,
    MESSAGE_RATE,
    Clock,
    ServerLimits,
    TokenBucket,
)
from xtmines.modes.duel.net.protocol import (
    SERVER_FEATURES,
    Closed,
    ConnectionState,
    Feature,
    Hello,
    Leave,
    Refusal,
    Request,
    Seat,
    TurnedAway,
    Want,
)
from xtmines.modes.duel.net.server.finished_game import InBackground, at_once
from xtmines.modes.duel.net.server.referee import DealAhead
from xtmines.modes.duel.net.server.room import Room, RoomContext
from xtmines.modes.duel.net.server.seating import Occupant, Parting, Peer, no_such_room
from xtmines.modes.duel.net.wire import encode, parse_request, unreadable
from xtmines.modes.duel.rules import duel_setup
from xtmines.modes.duel.terms import Terms

_SERVER_FULL = "The server is full. Try again later."
_MOVED = "The player whom you were watching has found an opponent in another room."

#: Has a bot of that strength join the room with that code.
CallBot = Callable[[str, Strength], object]


@dataclass
class _Client:
    """What the lobby knows of one connection."""

    address: str | None
    arrived: int
    #: None for a client inside this program, which is trusted.
    messages: TokenBucket | None
    room: Room | None = None

    @property
    def is_trusted(self) -> bool:
        return self.messages is None


class Lobby:
    """Admits clients, and routes their requests to their rooms."""

    def __init__(
        self,
        clock: Clock,
        deal_ahead: DealAhead,
        limits: ServerLimits = DEFAULT_LIMITS,
        *,
        is_private: bool = False,
        first_code: str = "",
        new_setup: Callable[[Terms], Setup] = duel_setup,
        call_bot: CallBot | None = None,
        in_background: InBackground = at_once,
    ) -> None:
        """In a private lobby only trusted clients open rooms, and all others need a code."""
        self.limits = limits
        self.rooms: dict[str, Room] = {}
        self._clock = clock
        self._call_bot = None if is_private else call_bot
        features = (*SERVER_FEATURES, Feature.BOTS) if self._call_bot else SERVER_FEATURES
        self._context = RoomContext(limits, clock, deal_ahead, in_background, new_setup, features)
        self.is_private = is_private
        #: A host may choose the code of their own room.
        self._first_code = first_code
        self._clients: dict[Peer, _Client] = {}
        self._addresses: Counter[str | None] = Counter()
        #: The rooms of those who asked to be paired and have not played yet, oldest first.
        self._pairing: list[Room] = []
        #: The address that opened each room.
        self._openers: dict[Room, str | None] = {}
        self._rooms_with_bots: set[Room] = set()

    def connect(self, peer: Peer, address: str | None = None, *, is_trusted: bool = False) -> None:
        """Clients with no `address` are not limited as a group."""
        is_crowded = address and self._addresses[address] >= self.limits.connections_an_address
        is_full = len(self._clients) >= self.limits.connections
        now = self._clock()
        messages = None if is_trusted else TokenBucket(MESSAGE_RATE, now)
        self._clients[peer] = _Client(address, now, messages)
        self._addresses[address] += 1
        if (is_full or is_crowded) and not is_trusted:
            text = _SERVER_FULL if is_full else "Too many connections come from your address."
            self._dismiss(peer, ConnectionState.FULL, text)

    def disconnect(self, peer: Peer, parting: Parting = Parting.DROPPED) -> None:
        self._forget(peer, parting)
        self._pair_up()

    def receive(self, peer: Peer, data: str | bytes) -> None:
        client = self._clients.get(peer)
        if client is None:
            return
        try:
            if client.messages and not client.messages.spend(self._clock()):
                raise TurnedAway(
                    ConnectionState.FLOODING, "Messages came faster than the server allows."
                )
            self._serve(peer, client, parse_request(data))
        except TurnedAway as fault:
            self._dismiss(peer, fault.status, str(fault))
        except Refused as refusal:
            peer.send(encode(Refusal(str(refusal))))

    def tick(self) -> None:
        """Let time pass. A move is judged by when it arrives, however seldom this is called."""
        for room in list(self.rooms.values()):
            room.tick()
            if room.has_expired:
                self._close_room(
                    room, ConnectionState.IDLE, "The room was closed, as nobody was playing."
                )
        self._pair_up()
        too_early = self._clock() - self.limits.hello
        for peer, client in list(self._clients.items()):
            if client.room is None and client.arrived <= too_early:
                self._dismiss(peer, ConnectionState.IDLE, "No hello came in time.")

    def shut(self, text: str) -> None:
        for room in list(self.rooms.values()):
            self._close_room(room, ConnectionState.GONE, text)
        for peer in list(self._clients):
            self._dismiss(peer, ConnectionState.GONE, text)

    def _serve(self, peer: Peer, client: _Client, request: Request) -> None:
        if isinstance(request, Leave):
            self.disconnect(peer, Parting.LEFT)
            peer.close()
        elif isinstance(request, Hello) and client.room is None:
            client.room = self._admit(peer, client, request)
            self._pair_up()
        elif isinstance(request, Hello) or client.room is None:
            raise unreadable("hello comes first, and only once")
        else:
            client.room.receive(peer, request)

    def _admit(self, peer: Peer, client: _Client, hello: Hello) -> Room:
        if hello.want in (Want.CREATE, Want.PAIR):
            return self._admit_without_code(peer, client, hello)
        if hello.want is Want.RETURN:
            return self._readmit(peer, hello, *self._find_seat(hello))
        room = self._find(hello.room)
        seat = room.occupants.seat_with(hello.token)
        if hello.want is Want.WATCH:
            room.watch(peer, hello)
        elif seat and not room.occupants[seat].peer:
            return self._readmit(peer, hello, room, seat)
        else:
            room.sit(peer, hello, is_bot=client.is_trusted and bool(hello.bot))
        return room

    def _readmit(self, peer: Peer, hello: Hello, room: Room, seat: Seat) -> Room:
        occupant = room.occupants[seat]
        replaced, occupant.has_returned = occupant.peer, True
        occupant.hello = replace(hello, name=occupant.hello.name)
        is_unpaired = room in self._pairing and not room.games and room.is_alone(seat)
        if is_unpaired and (others := [each for each in self._waiting() if each is not room]):
            if replaced:
                self._clients[replaced].room = None
            self._move(peer, occupant, room, others[0])
            room = others[0]
        else:
            room.come_back(peer, seat)
        if replaced:
            self._dismiss(
                replaced, ConnectionState.REPLACED, "Your seat was taken up from elsewhere."
            )
        return room

    def _admit_without_code(self, peer: Peer, client: _Client, hello: Hello) -> Room:
        if self.is_private and not client.is_trusted:
            raise TurnedAway(
                ConnectionState.NO_ROOM, "This game needs its room code. Ask the host for it."
            )
        if hello.want is Want.PAIR:
            waiting = self._waiting()
            room = waiting[0] if waiting else self._open(hello, client.address)
            room.sit(peer, hello)
            return room
        strength = self._spare_bot(hello.bot, client.address)
        room = self._open(hello, client.address)
        room.sit(peer, hello)
        if strength and self._call_bot:
            self._rooms_with_bots.add(room)
            self._call_bot(room.code, strength)
        return room

    def _spare_bot(self, level: str, address: str | None) -> Strength | None:
        """None unless one is asked for, and this lobby has bots."""
        if not (level and self._call_bot):
            return None
        if level not in STRENGTHS:
            raise unreadable(f"bot is not one of {', '.join(STRENGTHS)}")
        openers = [self._openers[room] for room in self._rooms_with_bots]
        is_greedy = address and openers.count(address) >= self.limits.bots_an_address
        if is_greedy or len(openers) >= self.limits.bots:
            raise TurnedAway(ConnectionState.FULL, "All the bots are busy. Try again later.")
        return STRENGTHS[level]

    def _find(self, code: str) -> Room:
        try:
            return self.rooms[parse_code(code)]
        except (Problem, KeyError):
            raise no_such_room() from None

    def _find_seat(self, hello: Hello) -> tuple[Room, Seat]:
        """A stranger may have been moved since hearing a room's code, and keeps the token."""
        named: list[Room] = []
        with suppress(TurnedAway):
            named.append(self._find(hello.room))
        for room in chain(named, (each for each in self.rooms.values() if each.is_for_strangers)):
            if seat := room.occupants.seat_with(hello.token):
                return room, seat
        raise no_such_room()

    def _open(self, hello: Hello, address: str | None) -> Room:
        if len(self.rooms) >= self.limits.rooms:
            raise TurnedAway(ConnectionState.FULL, _SERVER_FULL)
        if address and countOf(self._openers.values(), address) >= self.limits.rooms_an_address:
            raise TurnedAway(ConnectionState.FULL, "Too many rooms are open from your address.")
        code, self._first_code = self._first_code, ""
        while not code or code in self.rooms:
            code = new_code()
        room = Room(code, hello.terms, self._context, is_for_strangers=hello.want is Want.PAIR)
        self.rooms[code], self._openers[room] = room, address
        if room.is_for_strangers:
            self._pairing.append(room)
        return room

    def _waiting(self) -> list[Room]:
        """The rooms in which a stranger waits, oldest first."""
        self._pairing = [room for room in self._pairing if not room.games]
        return [room for room in self._pairing if room.waiting]

    def _pair_up(self) -> None:
        waiting = self._waiting()
        for older, newer in zip(waiting[::2], waiting[1::2], strict=False):
            occupant = newer.waiting
            assert occupant and occupant.peer
            self._move(occupant.peer, occupant, newer, older)

    def _move(self, peer: Peer, occupant: Occupant, room: Room, to: Room) -> None:
        room.occupants.clear()
        self._close_room(room, ConnectionState.GONE, _MOVED)
        self._clients[peer].room = to
        to.take_in(peer, occupant)

    def _close_room(self, room: Room, status: ConnectionState, text: str) -> None:
        for peer in room.peers:
            self._clients[peer].room = None
            self._dismiss(peer, status, text)
        del self.rooms[room.code], self._openers[room]
        if room in self._pairing:
            self._pairing.remove(room)
        self._rooms_with_bots.discard(room)
        room.close()

    def _dismiss(self, peer: Peer, status: ConnectionState, text: str) -> None:
        peer.send(encode(Closed(status, text)))
        self._forget(peer, Parting.DROPPED)
        peer.close()

    def _forget(self, peer: Peer, parting: Parting) -> None:
        if client := self._clients.pop(peer, None):
            self._addresses[client.address] -= 1
            if not self._addresses[client.address]:
                del self._addresses[client.address]
            if client.room:
                client.room.part(peer, parting)
