"""What a link delivers: the server's messages, checked, and news of the link itself."""

from dataclasses import dataclass

from xtmines.core.errors import Problem
from xtmines.core.match import resume
from xtmines.core.record import Record, parse_record
from xtmines.core.text import plain
from xtmines.modes.duel.net.protocol import (
    Closed,
    Company,
    ConnectionState,
    Dug,
    Field,
    Flag,
    Lapsed,
    Odds,
    Over,
    Pointed,
    Refusal,
    Said,
    TurnedAway,
    Welcome,
)
from xtmines.modes.duel.net.wire import parse_reply, unreadable
from xtmines.modes.duel.rules import Duel

LONGEST_NOTICE = 200


@dataclass(frozen=True)
class Connection:
    """News of how the connection stands."""

    status: ConnectionState
    #: The same in plain words.
    text: str


@dataclass(frozen=True)
class Hosting:
    """News that this game is listening for a guest."""

    #: What to pass on, the likeliest first.
    addresses: tuple[str, ...]


@dataclass(frozen=True)
class Finished:
    """News that a game has ended, with its checked record."""

    record: Record
    #: The record played through, which the link's thread does so that no window waits for it.
    duel: Duel


Update = (
    Connection
    | Hosting
    | Finished
    | Welcome
    | Company
    | Field
    | Dug
    | Lapsed
    | Flag
    | Pointed
    | Said
    | Refusal
    | Odds
)


def read_update(data: str | bytes) -> Update:
    """Raises `TurnedAway` if the message ends the connection, or cannot be read."""
    reply = parse_reply(data)
    if isinstance(reply, Closed):
        is_known = reply.reason in tuple(ConnectionState) and ConnectionState(reply.reason).is_final
        status = ConnectionState(reply.reason) if is_known else ConnectionState.GONE
        raise TurnedAway(status, plain(reply.text, LONGEST_NOTICE))
    return _finished(reply) if isinstance(reply, Over) else reply


def _finished(over: Over) -> Finished:
    try:
        record = parse_record(over.record.encode(errors="replace"))
        duel = resume(Duel, record).game
    except Problem as problem:
        raise unreadable(f"the record is no good, as {problem}") from None
    if (duel.winner, duel.ending) != (over.winner, over.ending):
        raise unreadable("the record does not end as the server says")
    return Finished(record, duel)
