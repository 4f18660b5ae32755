"""One stay in a room, over all its games: the link, what is known, and submitting each game."""

import threading
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from xtmines.core.events import Ended, Event, LevelBegan
from xtmines.core.record import Record
from xtmines.modes.duel.net.addresses import parse_address, parse_code
from xtmines.modes.duel.net.client.events import Chatted
from xtmines.modes.duel.net.client.recorder import Recorder
from xtmines.modes.duel.net.client.updates import Finished, Update
from xtmines.modes.duel.net.client.view import DuelView
from xtmines.modes.duel.net.protocol import ConnectionState, Field, Seat, Welcome
from xtmines.modes.duel.screens import plans
from xtmines.modes.duel.seats import Ticket, TicketFile, orphaned_tickets
from xtmines.store.disk.files import remove
from xtmines.store.records.names import game_id
from xtmines.store.records.replays import find_replay, keep_replay
from xtmines.ui.play.submission import finish_record, submit
from xtmines.ui.services import Services

if TYPE_CHECKING:
    from xtmines.store.scores.results import Receipt

_SECONDS_FOR_THE_RECORD = 2.0
_SECONDS_FOR_GOODBYE = 1.5
#: Before the first game, no field follows the old lines to mark their end.
_SECONDS_OF_OLD_CHAT = 1.0


class DuelSession:
    """The window's end of a connection to a room."""

    def __init__(
        self, services: Services, plan: plans.Plan, listener: Callable[[list[Event]], object]
    ) -> None:
        """Raises `Problem` if the plan cannot be read."""
        self._services = services
        self.plan = plan
        #: Hears of every update, on the window's thread.
        self.listener = listener
        self.duel = DuelView()
        self._has_left = False
        self._catching_up_until = 0.0
        # The link's thread notes the end here too, since a closing window takes no more posts.
        self._record: Record | None = None
        self._has_ended = threading.Event()
        self._recorder: Recorder | None = None
        ticket, self._ticket_file = _ticket_for(plan)
        self.link = plans.open_link(replace(plan, ticket=ticket), self._receive)

    @property
    def is_at_stake(self) -> bool:
        """Whether leaving now loses a game."""
        return self.duel.is_playing and self.duel.seat is not None

    @property
    def has_company(self) -> bool:
        """Whether people can come into the room, where the other way is a bot of one's own."""
        return self.plan.way is not plans.Way.BOT

    def get_ready(self) -> None:
        if self.duel.may_get_ready:
            self.link.ready(self.duel.next_terms)

    def decline(self) -> None:
        if self.duel.is_between_games and self.duel.proposer:
            self.link.decline()

    def withdraw(self) -> None:
        if self.duel.may_withdraw:
            self.link.ready(self.duel.next_terms, on=False)

    def _receive(self, update: Update) -> None:
        if isinstance(update, Finished):
            self._record = update.record
            self._has_ended.set()
        elif isinstance(update, Field):
            self._has_ended.clear()
        self._services.worker.post(partial(self._apply, update))

    def _apply(self, update: Update) -> None:
        if self._has_left:
            return
        was_connected = self.duel.is_connected
        events = self.duel.apply(update)
        now = self._services.timers.now
        if isinstance(update, Welcome | Field):
            self._catching_up_until = now + _SECONDS_OF_OLD_CHAT * isinstance(update, Welcome)
        if now < self._catching_up_until:  # The chat so far comes again, and is no news.
            events = [event for event in events if not isinstance(event, Chatted)]
        if self.duel.record and any(isinstance(event, Ended) for event in events):
            submit(self._services, self.duel.record)
        if isinstance(update, Welcome):
            self._settle_in(update)
        elif self.duel.status.is_final:
            # A server that could not be reached may still hold the seat.
            is_refused = was_connected or self.duel.status is ConnectionState.NO_ROOM
            self._part_with_ticket(is_spent=is_refused)
        self._record_what_is_seen(events)
        self._services.desktop.call_for_attention(self._call())
        self.listener(events)

    def _settle_in(self, welcome: Welcome) -> None:
        plan, services, file = self.plan, self._services, self._ticket_file
        if file and welcome.seat:
            ticket = Ticket(str(parse_address(plan.address)), welcome.room, welcome.token)
            services.worker.submit(partial(file.write, ticket))

    def _part_with_ticket(self, *, is_spent: bool) -> None:
        file, self._ticket_file = self._ticket_file, None
        if file:
            self._services.worker.submit(
                file.discard if is_spent else file.release, must_finish=True
            )

    def _record_what_is_seen(self, events: list[Event]) -> None:
        duel = self.duel
        if duel.winner:
            self._recorder = None
        elif duel.game and any(isinstance(event, LevelBegan) for event in events):
            self._recorder = Recorder(duel)
        if self._recorder:
            self._recorder.look()
        if duel.status.is_final and (seen := self._take_what_was_seen()):
            self._services.worker.submit(partial(keep_replay, seen), must_finish=True)

    def _take_what_was_seen(self) -> Record | None:
        recorder, self._recorder = self._recorder, None
        return recorder.record if recorder else None

    def _call(self) -> str:
        """What the player must not miss while in another window."""
        duel = self.duel
        if duel.may_dig:
            return "Dig at will" if duel.terms.parallel else "Your turn"
        if not duel.may_get_ready or not self.has_company:
            return ""
        other = next(each for seat, each in duel.players.items() if seat != duel.seat)
        if duel.is_rematch:
            return f"{other.name} wants a rematch" if other.ready else ""
        is_second = self.plan.way is plans.Way.JOIN and duel.seat == Seat.B and not duel.game
        return "Get ready" if is_second else f"{other.name} has joined"

    def leave(self) -> None:
        """A game in play is surrendered and counted. The worker waits for that, even on Quit."""
        services, self._has_left = self._services, True
        is_answered = self.duel.status is ConnectionState.CONNECTED or self._has_ended.is_set()
        seat = self.duel.seat if self.is_at_stake and is_answered else None
        # The link goes on trying to tell the server, unless the program ends. In that case a
        # seat that was not given up can be gone back to.
        insists = not services.stack.has_quit
        self._part_with_ticket(is_spent=insists or self.duel.is_connected)
        seen = self._take_what_was_seen() if self.is_at_stake else None
        if insists:
            on_late_end = partial(self._hear_late_end, seen) if self.is_at_stake else None
            self.link.insist_on_leaving(on_late_end)
        services.desktop.call_for_attention("")
        if seat:
            self.link.surrender()
        else:
            self.link.close()
        services.worker.submit(partial(self._see_out, seat, seen), self._resubmit, must_finish=True)

    def _hear_late_end(self, seen: Record | None, end: Finished) -> None:
        """The whole game is counted, and takes the place of what was seen of it."""
        services = self._services

        def forget_what_was_seen(receipt: "Receipt") -> None:
            if seen and not receipt.trouble:
                services.worker.submit(partial(_delete_replay, seen), must_finish=True)

        record = _from_seat(end.record, str(self.duel.seat))
        services.worker.post(partial(submit, services, record, forget_what_was_seen))

    def _resubmit(self, record: Record | None) -> None:
        if record:
            submit(self._services, record)

    def _see_out(self, seat: str | None, seen: Record | None) -> Record | None:
        """Submits that seat's last game, and returns it if there was trouble with that."""
        has_ended = seat is not None and self._has_ended.wait(_SECONDS_FOR_THE_RECORD)
        self.link.close()
        record, trouble = None, ""
        if has_ended and self._record:
            record = _from_seat(self._record, str(seat))
            trouble = finish_record(
                record,
                self._services.preferences.player_name,
                self._services.preferences.given_scores,
            ).trouble
        self.link.wait(_SECONDS_FOR_GOODBYE)
        if seen and not record:
            keep_replay(seen)
        return record if trouble else None


def _from_seat(record: Record, seat: str) -> Record:
    return replace(record, notes={**record.notes, "seat": seat})


def _delete_replay(record: Record) -> None:
    if path := find_replay(record.setup.game, game_id(record)):
        remove(path)


def _ticket_for(plan: plans.Plan) -> tuple[Ticket | None, TicketFile | None]:
    """The seat that a killed game left where the plan leads, and the file for this session's."""
    if plan.way in (plans.Way.BOT, plans.Way.HOST):
        return None, None
    address = str(parse_address(plan.address))
    room = parse_code(plan.room) if plan.way is plans.Way.JOIN else None
    for ticket, file in orphaned_tickets() if plan.way in (plans.Way.JOIN, plans.Way.PAIR) else ():
        if ticket.address == address and room in (None, ticket.room):
            return ticket, file
    return None, TicketFile()
