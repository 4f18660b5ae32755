"""The built site in headless Chromium. It only ever visits loopback hosts that its test started."""

import os

import pytest
from driver.browser import LAPTOP, chromium, find_chromium
from driver.hosting import build_site, hosting
from driver.site import SitePlayer
from filelock import FileLock

from tests.window.conftest import needs  # noqa: F401
from xtmines.app.site.folder import MARK


@pytest.fixture(scope="session")
def site_folder(tmp_path_factory, needs):  # noqa: F811
    """Built once in a run, by whichever process needs it first. Change only a copy."""
    needs("node", "npm")
    base = tmp_path_factory.getbasetemp()
    base = base.parent if "PYTEST_XDIST_WORKER" in os.environ else base
    folder = base / "host" / "games" / "xt mines"
    with FileLock(base / "site.lock"):
        if not (folder / MARK).exists():
            build_site(folder)
    return folder


@pytest.fixture
def host(site_folder):
    with hosting(site_folder.parents[1]) as started:
        yield started


@pytest.fixture
def site_url(host):
    """In a sub-folder, and with a new origin for each test."""
    return f"{host.url}games/xt%20mines/"


@pytest.fixture(scope="package")
def browser(needs):  # noqa: F811
    """Not for the whole session, since other tests need this thread for asyncio."""
    needs(find_chromium() or "chromium")
    with chromium() as started:
        yield started


@pytest.fixture
def visit(browser, site_url):
    """Opens the site in a new profile, or in another tab `beside` a player, who may have left.

    The service worker is blocked unless `service_workers="allow"`, which saves time.
    """
    players = []

    def start(fragment="", device=LAPTOP, beside=None, url=site_url, waits=True, **options):
        options = {"service_workers": "block", **device, **options}
        context = beside.page.context if beside else browser.new_context(**options)
        players.append(player := SitePlayer(context, f"{url}#{fragment}".rstrip("#"), waits=waits))
        return player

    yield start
    for player in players:
        player.page.context.close()
    assert [error for player in players for error in player.errors] == []
