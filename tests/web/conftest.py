"""The web page in headless Chromium. It only ever visits loopback servers that its test started."""

from contextlib import closing
from dataclasses import replace

import pytest
from driver.browser import LAPTOP, Visitor, chromium, find_chromium

from tests.modes.duel.net.conftest import Screen, Server
from tests.modes.duel.net.relay import Relay
from tests.window.conftest import display, needs, play, shader_cache  # noqa: F401
from xtmines.modes.duel.net.connect import join
from xtmines.modes.duel.net.limits import MESSAGE_RATE
from xtmines.modes.duel.net.server import room as net_room
from xtmines.modes.duel.net.server.referee import Referee


@pytest.fixture(scope="package")
def browser(needs):  # noqa: F811
    """Not for the whole session, since other tests need this thread for asyncio."""
    needs(find_chromium() or "chromium")
    with chromium() as started:
        yield started


@pytest.fixture
def visit(browser):
    """Opens an address in a new browser profile, or in another tab `beside` a visitor."""
    visitors = []

    def start(address, room="", device=LAPTOP, beside=None, **options):
        context = beside.page.context if beside else browser.new_context(**device, **options)
        visitors.append(visitor := Visitor(context))
        origin = address if "://" in address else f"http://{address}"
        visitor.page.goto(f"{origin}/#{room}".rstrip("#"))
        visitor.ask("null")
        return visitor

    yield start
    for visitor in visitors:
        visitor.page.context.close()
    assert [error for visitor in visitors for error in visitor.errors] == []


@pytest.fixture
def server(monkeypatch):
    """Its games are seeded, and their clocks stand at `now`, so a busy machine misses no turn."""

    def referee(setup, names, audience, clock, *rest):
        return Referee(replace(setup, seed=1), names, audience, lambda: started.now, *rest)

    monkeypatch.setattr(net_room, "Referee", referee)
    monkeypatch.setattr(net_room, "CHAT_RATE", MESSAGE_RATE)  # A test types fast.
    with closing(Server()) as started:
        started.now = 0
        yield started


@pytest.fixture
def relay(server):
    """With a round trip of 120 ms."""
    with closing(Relay(server.port, delay=0.06)) as started:
        yield started


@pytest.fixture
def rival(server):
    """Opens a room for Bo, who needs no screen and is always ready."""
    screens = []

    def sit(terms):
        screens.append(bo := Screen(join, server.address, "Bo", terms, new_room=True))
        return bo, bo.until(lambda view: view.room).room

    yield sit
    for screen in screens:
        screen.close()
