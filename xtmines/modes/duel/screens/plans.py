"""What the player has chosen, and the one place where the window opens or dials anything."""

from dataclasses import dataclass
from enum import Enum, auto

from xtmines.modes.duel.net import connect
from xtmines.modes.duel.net.client.link import Link, OnUpdate
from xtmines.modes.duel.seats import Ticket
from xtmines.modes.duel.terms import DEFAULT_TERMS, Terms


class Way(Enum):
    """How the player comes by an opponent."""

    BOT = auto()
    HOST = auto()
    #: The rest go to an address.
    JOIN = auto()
    WATCH = auto()
    PAIR = auto()
    NEW_ROOM = auto()


@dataclass(frozen=True)
class Plan:
    """All that it takes to open a link."""

    #: None leaves the choice to the lobby.
    way: Way | None = None
    #: None, in a plan from the command line, where it names none.
    terms: Terms | None = None
    name: str = ""
    level: str = ""
    address: str = ""
    room: str = ""
    #: None is the usual port, or a free one if that is taken.
    port: int | None = None
    is_open_to_network: bool = False
    #: Where friends find a hosted game, if by a name or behind a proxy.
    public: str = ""
    #: A seat from before a restart, to try first.
    ticket: Ticket | None = None


def open_link(plan: Plan, on_update: OnUpdate) -> Link:
    """Raises `Problem` for a word that cannot be read.

    A test that clicks at random wraps this, to keep every plan on a server of its own.
    """
    terms = plan.terms or DEFAULT_TERMS
    if plan.way is Way.BOT:
        return connect.play_bot(on_update, plan.level, plan.name, terms)
    if plan.way is Way.HOST:
        is_open = plan.is_open_to_network
        return connect.host(
            on_update,
            plan.name,
            terms,
            open_to_network=is_open,
            port=plan.port,
            room=plan.room,
            public=plan.public,
        )
    return connect.join(
        on_update,
        plan.address,
        plan.name,
        terms,
        room=plan.room if plan.way in (Way.JOIN, Way.WATCH) else None,
        watch=plan.way is Way.WATCH,
        new_room=plan.way is Way.NEW_ROOM,
        ticket=plan.ticket,
    )
