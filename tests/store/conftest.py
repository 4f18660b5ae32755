import codecs

import pytest

from tests.app.running import run
from tests.store.playing import finished, sweep, tour
from tests.store.users import GROUP, Machine
from xtmines.store.disk import locks
from xtmines.store.disk.folders import ScoreFolder, score_folder
from xtmines.store.scores import waiting
from xtmines.store.scores.results import finish
from xtmines.store.scores.sharing import set_up


@pytest.fixture
def folder():
    return score_folder(None)


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(locks, "PATIENCE", 0.05)


@pytest.fixture(autouse=True)
def nothing_waits_in_memory(monkeypatch):
    monkeypatch.setattr(waiting, "_in_memory", {})


@pytest.fixture
def machine(tmp_path, reachable):
    # Other users may be unable to read Python's library, so all that they need is loaded now.
    for match in (finished(), finished(tour()), sweep()):
        finish(match, "A", ScoreFolder.at(tmp_path))
    for words in (["--verify"], [], ["--sweep"], ["--remove", "none"], ["--setup", "--json"]):
        run("scores", "--scores", tmp_path, *words)
    for name in ("ascii", "utf-32-be"):
        codecs.lookup(name)
    return Machine(reachable)


@pytest.fixture
def shared(machine):
    set_up(machine.path / "scores", GROUP.gr_name)
    return ScoreFolder.at(machine.path / "scores")
