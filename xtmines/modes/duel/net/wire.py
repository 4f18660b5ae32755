"""The duel's messages as text, and back.

A message is one JSON object. Its `type` is the name of its class in lower case, and its other keys
are that class's fields.
"""

import json
from typing import Any, get_args

import msgspec

from xtmines.core.errors import Problem
from xtmines.core.text import plain
from xtmines.modes.duel.net.protocol import (
    PROTOCOL_VERSION,
    ConnectionState,
    Reply,
    Request,
    TurnedAway,
)

_REQUESTS = {kind.__name__.lower(): kind for kind in get_args(Request)}
_REPLIES = {kind.__name__.lower(): kind for kind in get_args(Reply)}
_LONGEST_CAUSE = 120


def encode(message: Request | Reply) -> str:
    return msgspec.json.encode({"type": type(message).__name__.lower(), **vars(message)}).decode()


def parse_request(data: str | bytes) -> Request:
    """Raises `TurnedAway`."""
    request: Request = _parse(data, _REQUESTS)
    return request


def parse_reply(data: str | bytes) -> Reply:
    """Raises `TurnedAway`."""
    reply: Reply = _parse(data, _REPLIES)
    return reply


def _parse(data: str | bytes, kinds: dict[str, type]) -> Any:
    try:
        # Not msgspec's parser, which refuses a line of chat that a browser cut in mid-emoji.
        facts = json.loads(data) if isinstance(data, str) else None
    except (ValueError, RecursionError):
        facts = None
    if not isinstance(facts, dict):
        raise unreadable("it is not a JSON object in a text frame")
    _check_version(facts.get("version"), is_server=kinds is _REQUESTS)
    name = facts.get("type")
    if not isinstance(name, str) or name not in kinds:
        raise unreadable("its type is unknown")
    try:
        return msgspec.convert(facts, kinds[name])
    except (Problem, msgspec.ValidationError, UnicodeError) as fault:
        raise unreadable(plain(str(fault), _LONGEST_CAUSE)) from None


def _check_version(version: object, *, is_server: bool) -> None:
    """Before anything else, since another version may shape all the rest differently."""
    if type(version) is int and version != PROTOCOL_VERSION:
        older = "The server" if (version > PROTOCOL_VERSION) == is_server else "Your game"
        text = f"The server runs another version of xtmines. {older} needs an update."
        raise TurnedAway(ConnectionState.OTHER_VERSION, text)


def unreadable(cause: str) -> TurnedAway:
    return TurnedAway(ConnectionState.UNREADABLE, f"A message could not be read: {cause}.")
