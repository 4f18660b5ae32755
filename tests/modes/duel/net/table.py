"""A lobby with a clock that the test moves, and clients that keep all they are sent."""

import json

from tests.modes.duel.test_rules import FIELD, SMALL, setup_starting
from xtmines.core.orders import Deal
from xtmines.modes.duel.net.client.updates import Connection, read_update
from xtmines.modes.duel.net.client.view import DuelView
from xtmines.modes.duel.net.limits import ServerLimits
from xtmines.modes.duel.net.protocol import TurnedAway
from xtmines.modes.duel.net.server.finished_game import at_once
from xtmines.modes.duel.net.server.lobby import Lobby
from xtmines.modes.duel.terms import Terms

FEATURES = ["ready"]
#: With as many mines as `SMALL`, and another clock.
FINE = Terms(9, 9, 10, tenths=5, seconds=10)


class Client:
    def __init__(self, table, address=None):
        self.lobby = table.lobby
        self.view = DuelView(lambda: table.now)
        self.texts = []
        self.events = []
        self.is_closed = False
        self.lobby.connect(self, address)

    def send(self, text):
        self.texts.append(text)
        try:
            self.events += self.view.apply(read_update(text))
        except TurnedAway as fault:
            self.view.apply(Connection(fault.status, str(fault)))

    def close(self):
        self.is_closed = True

    def say(self, kind, **facts):
        self.lobby.receive(self, json.dumps({"type": kind, **facts}))

    def heard(self, kind):
        messages = (json.loads(text) for text in self.texts if f'"{kind}"' in text)
        return [message for message in messages if message["type"] == kind]

    @property
    def token(self):
        return self.heard("welcome")[-1]["token"]


class Table:
    """Seat a starts, and unless told otherwise the mines are those of FIELD."""

    def __init__(
        self, layout=FIELD, is_private=False, call_bot=None, in_background=at_once, **limits
    ):
        self.now = 1_000_000
        #: While this is a list, deals wait in it.
        self.held = None
        self.dealer = lambda order: Deal(layout, False)
        self.new_setup = lambda terms: setup_starting("a", terms)
        self.lobby = Lobby(
            lambda: self.now,
            self._deal_ahead,
            ServerLimits(**limits),
            is_private=is_private,
            call_bot=call_bot,
            in_background=in_background,
            new_setup=lambda terms: self.new_setup(terms),
        )

    def _deal_ahead(self, order, deliver):
        if self.held is None:
            deliver(self.dealer(order))
        else:
            self.held.append(deliver)

    def wait(self, milliseconds):
        self.now += milliseconds
        self.lobby.tick()

    def enter(self, want, terms=SMALL, address=None, **facts):
        client = Client(self, address)
        client.say("hello", version=1, want=want, terms=vars(terms), **facts)
        return client

    def pair(self, terms=SMALL):
        ann = self.enter("create", terms, name="Ann")
        return ann, self.enter("join", name="Bo", room=ann.view.room)

    def meet(self, terms=SMALL):
        """Two clients who say when they are ready, and have not yet."""
        ann = self.enter("create", terms, name="Ann", features=FEATURES)
        return ann, self.enter("join", name="Bo", room=ann.view.room, features=FEATURES)

    def come_back(self, client, **facts):
        """The same view on a new connection, as a link has it."""
        again = Client(self)
        again.view = client.view
        again.say(
            "hello", version=1, want="return", room=client.view.room, token=client.token, **facts
        )
        return again
