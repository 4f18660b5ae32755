from contextlib import closing

import pytest

from tests.modes.duel.net.conftest import Server
from tests.screens.layout import phone_faults
from tests.screens.monkey import TOUR, Monkey, confined, every_screen

EVENTS = 10_000
SIZES = [(800, 525), (800, 600), (800, 1400), (1366, 768), (1920, 1080), (2560, 700), (3840, 2160)]


@pytest.fixture
def monkey(play):
    with closing(Server()) as server, confined(server.address):
        player = play()
        yield Monkey(player, seed=1992)
        player.stop()


def test_a_monkey_breaks_nothing(monkey):
    for stop in TOUR:
        monkey.go_to(stop)
        monkey.romp(-(-EVENTS // len(TOUR)))
    assert monkey.events >= EVENTS
    assert every_screen() - monkey.seen == set()


def test_nothing_is_clipped_at_any_size(monkey):
    faults = {}
    for stop in TOUR:
        monkey.go_to(stop)
        for size in SIZES:
            monkey.player.resize(*size)
            if found := monkey.faults():
                faults[monkey.player.screen.__name__, size] = found
    assert faults == {}


def test_every_screen_can_be_read_and_pressed_on_a_phone(monkey):
    faults = {}
    for stop in TOUR:
        monkey.go_to(stop)
        for window, found in phone_faults(monkey.player).items():
            faults[monkey.player.screen.__name__, window] = found
    assert faults == {}
