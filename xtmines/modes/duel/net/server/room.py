"""Two seats, their watchers, and the games that they play one after another."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, replace

from xtmines.core.moves import Refused, refuse_if
from xtmines.core.setup import Setup
from xtmines.core.text import plain
from xtmines.modes.duel.names import distinct_name
from xtmines.modes.duel.net.addresses import qr_rows
from xtmines.modes.duel.net.limits import (
    CHAT_KEPT,
    CHAT_RATE,
    LONGEST_CHAT,
    LONGEST_PAGE,
    Clock,
    ServerLimits,
    TokenBucket,
)
from xtmines.modes.duel.net.protocol import (
    PROTOCOL_VERSION,
    Company,
    ConnectionState,
    Decline,
    Feature,
    Hello,
    Over,
    Point,
    Pointed,
    Presence,
    Ready,
    Refusal,
    Rematch,
    Reply,
    Said,
    Say,
    Seat,
    Sit,
    Surrender,
    TurnedAway,
    Welcome,
)
from xtmines.modes.duel.net.server.finished_game import FinishedGame, InBackground
from xtmines.modes.duel.net.server.referee import DealAhead, GameRequest, Referee
from xtmines.modes.duel.net.server.seating import Occupant, Occupants, Parting, Peer
from xtmines.modes.duel.net.wire import encode
from xtmines.modes.duel.terms import Terms

RoomRequest = GameRequest | Point | Say | Ready | Decline | Rematch | Sit


@dataclass(frozen=True)
class RoomContext:
    """What all the rooms of a lobby share."""

    limits: ServerLimits
    clock: Clock
    deal_ahead: DealAhead
    in_background: InBackground
    new_setup: Callable[[Terms], Setup]
    features: tuple[str, ...]


class Room:
    """Two seats and their watchers, through one game after another."""

    def __init__(
        self, code: str, terms: Terms, context: RoomContext, *, is_for_strangers: bool = False
    ) -> None:
        self.code = code
        #: Of the next game, and those that hold if nobody proposes others.
        self.terms = self._agreed = terms
        self._proposer: Seat | None = None
        self.is_for_strangers = is_for_strangers
        self.games = 0
        self._context = context
        self.occupants = Occupants()
        self._watchers: dict[Peer, Hello] = {}
        self._chat: deque[Said] = deque(maxlen=CHAT_KEPT)
        self._meeting = 1
        self._has_had_a_pair = False
        self._was_vacant = True
        self._referee: Referee | None = None
        self._finished_game: FinishedGame | None = None
        self._last_active = context.clock()

    @property
    def peers(self) -> list[Peer]:
        return [*(each.peer for each in self.occupants.values() if each.peer), *self._watchers]

    @property
    def is_playing(self) -> bool:
        return self._referee is not None and self._finished_game is None

    @property
    def waiting(self) -> Occupant | None:
        """The player who is here with nobody to play."""
        here = (each for each in self.occupants.values() if each.peer)
        return next(here, None) if self._free_seat() else None

    def is_alone(self, seat: Seat) -> bool:
        now = self._context.clock()
        return all(each.is_replaceable(now) for s, each in self.occupants.items() if s != seat)

    @property
    def _is_invitation(self) -> bool:
        """Whether its link may be on the way to a friend."""
        occupants = self.occupants
        if self.is_for_strangers or any(each.is_bot for each in occupants.values()):
            return False
        return occupants.has_one_left or not occupants.have_played

    @property
    def has_expired(self) -> bool:
        """Whether the room should close. A game in play ends by its own clock first."""
        if self.is_playing:
            return False
        presences = {each.presence for each in self.occupants.values() if not each.is_bot}
        limits, quiet = self._context.limits, self._context.clock() - self._last_active
        if Presence.HERE in presences or (Presence.AWAY in presences and self._is_invitation):
            return quiet >= limits.idle
        return quiet >= limits.deserted or not (Presence.AWAY in presences or self._watchers)

    def tick(self) -> None:
        if self._referee:
            self._referee.tick()
        if self._was_vacant != bool(self._free_seat()):
            self._tell_company()

    def sit(self, peer: Peer, hello: Hello, *, is_bot: bool = False) -> None:
        self.take_in(peer, Occupant(hello, TokenBucket(CHAT_RATE, self._context.clock()), is_bot))

    def take_in(self, peer: Peer, occupant: Occupant) -> None:
        """Seats a newcomer, or a stranger who waited in another room."""
        self.tick()
        occupants, seat = self.occupants, self._free_seat()
        if seat is None:
            raise TurnedAway(
                ConnectionState.FULL, "Both seats in that room are taken. You can watch."
            )
        occupants.pop(seat, None)
        if self._has_had_a_pair:
            self._begin_meeting()
        taken = [each.name for each in occupants.values()]
        occupant.name = distinct_name(occupant.hello.name, seat, taken)
        occupants[seat] = occupant
        self._has_had_a_pair |= len(occupants) == len(Seat)
        for each in occupants.values():
            each.wins, each.is_ready = 0, occupant.is_bot or not each.says_when_ready
        self._let_in(peer, seat, occupant.hello)

    def come_back(self, peer: Peer, seat: Seat) -> None:
        self.tick()
        occupant = self.occupants[seat]
        occupant.is_ready |= not (occupant.says_when_ready or occupant.has_played)
        self._let_in(peer, seat, occupant.hello)

    def watch(self, peer: Peer, hello: Hello) -> None:
        self.tick()
        if len(self._watchers) >= self._context.limits.watchers_a_room:
            raise TurnedAway(ConnectionState.FULL, "That room has all the watchers it can hold.")
        self._watchers[peer] = hello
        self._let_in(peer, None, hello)

    def part(self, peer: Peer, parting: Parting) -> None:
        if seat := self.occupants.seat_of(peer):
            self._get_up(seat, parting)
        elif not self._watchers.pop(peer, None):
            return
        self._tell_company()

    def receive(self, peer: Peer, request: RoomRequest) -> None:
        """Raises `Refused`."""
        seat = self.occupants.seat_of(peer)
        if isinstance(request, Sit):
            refuse_if(seat and "You have a seat already.")
            self._seat_watcher(peer, request.name)
        elif seat is None:
            raise Refused("Watchers can only watch.")
        else:
            self._last_active = self._context.clock()
            self._serve(seat, request)

    def tell(self, seat: Seat, reply: Reply) -> None:
        if (occupant := self.occupants.get(seat)) and occupant.peer:
            occupant.peer.send(encode(reply))

    def tell_all(self, reply: Reply) -> None:
        text = encode(reply)
        for peer in self.peers:
            peer.send(text)

    def game_over(self, over: Over) -> None:
        assert self._referee
        context = self._context
        self._finished_game = FinishedGame(
            self.games, over, self._referee.position, context.in_background
        )
        self._last_active = context.clock()
        self.occupants[over.winner].wins += 1
        for each in self.occupants.values():
            each.kept_until = self._last_active + context.limits.seat_kept
            each.is_ready = each.is_bot
        self.tell_all(over)
        self._tell_company()
        for peer in self.peers:
            self._offer_odds(peer)

    def close(self) -> None:
        """The referee and the room refer to each other, which would keep both in memory."""
        self._referee = None
        self._forget_finished_game()

    def _serve(
        self, seat: Seat, request: GameRequest | Point | Say | Ready | Decline | Rematch
    ) -> None:
        referee = self._referee_for(seat)
        if isinstance(request, Say):
            self._say(seat, plain(request.text, LONGEST_CHAT))
        elif isinstance(request, Rematch):
            refuse_if(self._finished_game is None and "A rematch comes after the game.")
            self._get_ready(seat, Ready())
        elif isinstance(request, Ready):
            self._get_ready(seat, request)
        elif isinstance(request, Decline):
            self._drop_proposal()
            self._tell_company()
        elif referee is None:
            raise Refused("The game has not begun.")
        elif isinstance(request, Point):
            is_off = not referee.terms.size.grid.holds(request.square)
            refuse_if(is_off and "That is off the field.")
            self.tell_all(Pointed(seat, request.square))
        else:
            referee.receive(seat, request)

    def _free_seat(self) -> Seat | None:
        return None if self.is_playing else self.occupants.free_seat(self._context.clock())

    def _seat_watcher(self, peer: Peer, name: str) -> None:
        self.tick()
        refuse_if(not self._free_seat() and "Both seats are taken.")
        hello = self._watchers.pop(peer)
        self.sit(peer, replace(hello, name=name or hello.name))

    def _get_up(self, seat: Seat, parting: Parting) -> None:
        """Leaving for good surrenders a game in play."""
        occupant, limits = self.occupants[seat], self._context.limits
        if occupant.has_returned and parting is not Parting.LEFT:
            parting = Parting.DROPPED
        is_host = self._is_invitation and not self.games and seat is Seat.A
        kept = 0 if parting is Parting.UNHEARD else limits.idle if is_host else limits.seat_kept
        self._last_active = self._context.clock()
        occupant.peer, occupant.kept_until = None, self._last_active + kept
        # Whoever waits for the other to come back may have wandered off by then.
        self.occupants.ask_again()
        if parting in (Parting.LEFT, Parting.ABANDONED):
            occupant.has_left = True
            self._drop_proposal()
            if not occupant.has_played:
                del self.occupants[seat]
                self._begin_meeting()
            elif self._referee and self.is_playing:
                self._referee.receive(seat, Surrender())

    def _begin_meeting(self) -> None:
        """What one pair said and proposed is nothing to the next."""
        self._meeting += 1
        self._chat.clear()
        self._drop_proposal()

    def _referee_for(self, seat: Seat | None) -> Referee | None:
        """The latest game is shown to its players, and to watchers while both are in the room."""
        is_theirs = self.occupants[seat].has_played if seat else self.occupants.have_played
        return self._referee if is_theirs else None

    def _let_in(self, peer: Peer, seat: Seat | None, hello: Hello) -> None:
        token = ""
        if seat:
            self.occupants[seat].peer = peer
            token = self.occupants[seat].token
            self._last_active = self._context.clock()
        has_page = seat and 0 < len(hello.page) <= LONGEST_PAGE and hello.page.isascii()
        qr = qr_rows(f"{hello.page}#{self.code}") if has_page else ()
        referee, features = self._referee_for(seat), self._context.features
        terms = referee.terms if referee else self.terms
        welcome = Welcome(
            PROTOCOL_VERSION, self.code, terms, seat, token, features, qr, self.is_for_strangers
        )
        peer.send(encode(welcome))
        self._tell_company()
        for said in self._chat:
            peer.send(encode(said))
        if referee:
            peer.send(encode(referee.field(self.games, seat)))
        if referee and self._finished_game:
            peer.send(encode(self._finished_game.over))
            self._offer_odds(peer)
        self._begin_if_ready()

    def _offer_odds(self, peer: Peer) -> None:
        seat = self.occupants.seat_of(peer)
        hello = self.occupants[seat].hello if seat else self._watchers[peer]
        if self._finished_game and Feature.ODDS in hello.features:
            self._finished_game.send_odds(peer)

    def _forget_finished_game(self) -> None:
        if self._finished_game:
            self._finished_game.cancel()
        self._finished_game = None

    def _say(self, seat: Seat, text: str) -> None:
        refuse_if(not text and "There is nothing to say in that.")
        if self.occupants[seat].chat.spend(self._context.clock()):
            self._chat.append(Said(seat, text))
            self.tell_all(self._chat[-1])
        else:
            self.tell(seat, Refusal("Chat more slowly.", text))

    def _get_ready(self, seat: Seat, ready: Ready) -> None:
        occupants = self.occupants
        refuse_if(self.is_playing and "The game has begun.")
        refuse_if(occupants.has_one_left and "Your opponent has left.")
        refuse_if(len(occupants) < len(Seat) and "You have no opponent yet.")
        if ready.on and ready.terms and ready.terms != self.terms:
            self.terms = ready.terms
            self._proposer = None if self.terms == self._agreed else seat
            occupants.ask_again()
        elif not ready.on and seat is self._proposer:
            self._drop_proposal()
        occupants[seat].is_ready = ready.on
        self._begin_if_ready()
        if not self.is_playing:
            self._tell_company()

    def _drop_proposal(self) -> None:
        if self._proposer:
            self.terms, self._proposer = self._agreed, None
            self.occupants.ask_again()

    def _begin_if_ready(self) -> None:
        occupants, context = self.occupants, self._context
        if sum(each.is_ready and bool(each.peer) for each in occupants.values()) < len(Seat):
            return
        for each in occupants.values():
            each.is_ready, each.has_played = False, True
        self.games += 1
        self._agreed, self._proposer = self.terms, None
        self._forget_finished_game()
        self._referee = referee = Referee(
            context.new_setup(self.terms),
            {seat: each.name for seat, each in occupants.items()},
            self,
            context.clock,
            context.deal_ahead,
            context.limits.flag_changes,
        )
        self._tell_company()
        self.tell_all(referee.field(self.games, None))

    def _tell_company(self) -> None:
        self._was_vacant = is_vacant = bool(self._free_seat())
        players, watchers = self.occupants.players, len(self._watchers)
        self.tell_all(
            Company(players, watchers, self.terms, self._proposer, self._meeting, is_vacant)
        )
