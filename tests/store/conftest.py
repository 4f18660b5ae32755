import pytest

from xtmines.store import locks, waiting
from xtmines.store.folders import score_folder


@pytest.fixture
def folder():
    return score_folder(None)


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(locks, "PATIENCE", 0.05)


@pytest.fixture(autouse=True)
def nothing_waits_in_memory(monkeypatch):
    monkeypatch.setattr(waiting, "_in_memory", {})
