"""The built site in Chromium, as a phone, from a host on loopback."""

import gzip
import re
import statistics
import tempfile
from collections.abc import Iterator
from pathlib import Path

from driver import site_questions
from driver.browser import PHONE, chromium
from driver.hosting import Host, build_site, hosting
from driver.site import SitePlayer
from driver.site_missions import set_out, step_by_touch
from playwright.sync_api import Browser, BrowserContext

from benchmark.figures import Figure, percentile
from xtmines.core.orders import VeteranOrder

VISITS = 5
#: Making a profile, and clearing away the last, keeps the browser busy for a while.
_SECONDS_TO_SETTLE = 1.5
_NOTE_READY = """new MutationObserver(() => { window.readyAt ??= performance.now(); })
  .observe(document, { subtree: true, attributeFilter: ["data-ready"] });"""
#: From the time stamp of the finger's lifting until the next frame has been given to WebGL.
_TIME_TAPS = """async () => {
  const { graphics } = await import(location.href);
  const { seconds } = await import(new URL("clock.js", location.href));
  const [hear, draw] = [onmessage, graphics.draw];
  let liftedAt;
  self.waits = [];
  onmessage = (event) => {
    if (event.data.phase === "UP") liftedAt = event.data.at;
    hear(event);
  };
  graphics.draw = (...frame) => {
    draw.apply(graphics, frame);
    if (liftedAt) waits.push(1000 * (seconds() - liftedAt));
    liftedAt = undefined;
  };
}"""


def measure(visits: int = VISITS) -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as name:
        build_site(folder := Path(name))
        with hosting(folder) as host, chromium() as browser:
            samples = [_visit_twice(browser, host, folder) for _ in range(visits)]
            size, first, second = map(statistics.median, zip(*samples, strict=True))
            yield Figure("The site: download before the title, with gzip", size, "MB", 7.5)
            yield Figure("The site: to the title on a first visit", first, "s", 3)
            yield Figure("The site: to the title on the next", second, "s", 2)
            yield from _play(browser, host)


def _timed_visit(context: BrowserContext, host: Host) -> tuple[SitePlayer, float]:
    with context.new_page() as blank:
        blank.wait_for_timeout(1000 * _SECONDS_TO_SETTLE)
    player = SitePlayer(context, host.url)
    return player, player.page.evaluate("readyAt") / 1000


def _visit_twice(browser: Browser, host: Host, folder: Path) -> tuple[float, float, float]:
    host.asked.clear()
    with browser.new_context(**PHONE) as context:
        context.add_init_script(_NOTE_READY)
        player, first = _timed_visit(context, host)
        ready_at = first + player.page.evaluate("performance.timeOrigin") / 1000
        names = [
            path[1:] or "index.html" for path, at in host.asked.copy().items() if at < ready_at
        ]
        size = sum(len(gzip.compress((folder / name).read_bytes())) for name in names)
        player.wait_until_kept()
        player.page.close()
        return size / 1e6, first, _timed_visit(context, host)[1]


def _play(browser: Browser, host: Host) -> Iterator[Figure]:
    with browser.new_context(**PHONE) as context:
        player = SitePlayer(context, host.url)
        player.wait_until_kept()
        way = set_out(player, by_touch=True)
        worker = player.page.workers[-1]
        worker.evaluate(_TIME_TAPS)
        for square in way[:-1]:
            step_by_touch(player, square, pause=0.07)
        waits = worker.evaluate("waits")
        yield Figure("The site: tap to frame, median", statistics.median(waits), "ms", 16)
        yield Figure("The site: tap to frame, 95th percentile", percentile(waits, 95), "ms", 16)
        step_by_touch(player, way[-1])
        player.ask(site_questions.deal_field, VeteranOrder(9, 1, 5, "volcano", True))
        name = "The site: the tab's memory after a mission and a veteran's field"
        yield Figure(name, _megabytes_of_tab(browser), "MB", 200)


def _megabytes_of_tab(browser: Browser) -> float:
    """What Chromium's task manager shows: the memory that no other process shares."""
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    tabs = [process["id"] for process in processes if process["type"] == "renderer"]
    statuses = [Path(f"/proc/{tab}/status").read_text() for tab in tabs]
    own = (re.findall(r"(?:RssAnon|VmSwap):\s*(\d+)", status) for status in statuses)
    return max(sum(map(int, kibibytes)) for kibibytes in own) * 1024 / 1e6
