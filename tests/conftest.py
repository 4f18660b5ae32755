"""Every test is seeded, and none touches the files of whoever runs it."""

import gc
import tempfile
import time
from datetime import datetime
from functools import cache
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

import xtmines.app.modes  # noqa: F401  # Records are read by the modes that it lists.
from xtmines.core.offers import OFFERS
from xtmines.dealer import DEALERS
from xtmines.store import days
from xtmines.store.scores import rows as scores_rows

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.function_scoped_fixture],
)
settings.load_profile("seeded")

_REMEMBERING_DEALERS = {key: cache(dealer) for key, dealer in DEALERS.items()}
_OBJECTS_BETWEEN_SEARCHES = 20_000
#: Run first, in this order, so that no core is left waiting for one of them at the end.
_SLOWEST = (
    "grunt_to_god_and_into",
    "test_every_screen.py",
    "tests/site/",
    "tests/web/",
    "tests/window/",
)


def pytest_collection_modifyitems(items):
    items.sort(key=lambda item: [part not in item.nodeid for part in _SLOWEST])


@pytest.hookimpl(wrapper=True, optionalhook=True)
def pytest_xdist_auto_num_workers():
    """One more than there are cores, to use the time in which a test waits for a clock."""
    return (yield) + 1


@pytest.fixture(scope="module", autouse=True)
def quick_collections():
    """Later searches for garbage, such as the game's at the title screen, pass over what stays."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(_OBJECTS_BETWEEN_SEARCHES)


@pytest.fixture
def remembered_deals(monkeypatch):
    """Each order is filled once in a run. Not for the tests of the dealers themselves."""
    for key, dealer in _REMEMBERING_DEALERS.items():
        monkeypatch.setitem(DEALERS, key, dealer)


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """A new, empty home, with a score folder that no real table can stand in for."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("HOME", str(folder))
    for kind in ("CONFIG", "DATA", "STATE", "CACHE"):
        monkeypatch.setenv(f"XDG_{kind}_HOME", str(folder / kind.lower()))
    monkeypatch.setenv("XTMINES_SCORES", str(folder / "scores"))
    return folder


@pytest.fixture
def in_browser(monkeypatch, tmp_path):
    """The game offers only what it does in a browser."""
    for offer in vars(OFFERS):
        monkeypatch.setattr(OFFERS, offer, False)
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    monkeypatch.delenv("XTMINES_SCORES")


@pytest.fixture
def reachable():
    """A folder that other users can reach, which pytest's own are not."""
    with tempfile.TemporaryDirectory() as name:
        Path(name).chmod(0o755)
        yield Path(name)


@pytest.fixture
def field_file(tmp_path):
    """Writes rows of `.` and `*` to a field file."""

    def write(*rows):
        path = tmp_path / "field.txt"
        path.write_text("\n".join(rows) + "\n")
        return path

    return write


@pytest.fixture
def elsewhere(tmp_path):
    """The files of a second player."""
    kinds = ("CONFIG", "DATA", "STATE")
    return {f"XDG_{kind}_HOME": str(tmp_path / kind) for kind in kinds}


@pytest.fixture
def set_clock(monkeypatch):
    """Sets the time on the wall and its zone, for everything in this process."""
    with pytest.MonkeyPatch.context() as patch:

        def set_to(wall, zone="UTC"):
            patch.setenv("TZ", zone)
            time.tzset()
            moment = datetime.fromisoformat(wall).astimezone()
            monkeypatch.setattr(days, "now", lambda: moment)
            monkeypatch.setattr(scores_rows, "gmtime", moment.utctimetuple)

        yield set_to
    time.tzset()


@pytest.fixture
def set_day(set_clock):
    """Noon of that day."""
    return lambda day: set_clock(f"{day} 12:00")
