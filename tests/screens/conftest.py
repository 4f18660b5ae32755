"""What screens do, played on the screenless platform."""

from itertools import count

import pytest
from driver.twin import TwinPlayer

from xtmines.core import setup
from xtmines.store.scores import waiting


@pytest.fixture
def seeded(monkeypatch):
    """New games get the seeds 1, 2 and so on."""
    monkeypatch.setattr(setup, "fresh_seed", count(1).__next__)


@pytest.fixture
def play(monkeypatch, remembered_deals):
    """Starts `xtmines ARGUMENTS`, with these environment variables."""
    monkeypatch.setattr(waiting, "_in_memory", {})
    players = []

    def start(*arguments, **env):
        players.append(TwinPlayer(*arguments, env=env))
        return players[-1]

    yield start
    for player in players:
        player.stop()
