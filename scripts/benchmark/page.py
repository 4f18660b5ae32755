"""The duel's web page on loopback: from opening a link to the drawn field of a game in play."""

import json
import statistics
from collections.abc import Iterator

from driver.browser import PHONE, chromium
from playwright.sync_api import Browser
from websockets.sync.client import connect

from benchmark.figures import Figure
from benchmark.server import serving
from xtmines.modes.duel.net.protocol import PROTOCOL_VERSION, Hello, Want
from xtmines.modes.duel.net.wire import encode

VISITS = 11
#: Making a profile, and clearing away the last, keeps the browser busy for a while.
_MILLISECONDS_TO_SETTLE = 1500
#: A visitor who needs no time to think. The page's clock starts as the link is opened.
_HURRY = """
window.drawn = new Promise((resolve, reject) => {
  const frame = () => new Promise(requestAnimationFrame);
  const until = async (isSo) => { while (!isSo()) await frame(); };
  const find = (id) => document.getElementById(id);
  setTimeout(reject, 30000, "no field was drawn");
  (async () => {
    for (const id of ["accept", "ready"]) {
      await until(() => find(id)?.offsetParent);
      find(id).click();
    }
    await until(() => /turn/.test(find("call").textContent));
    await frame();
    const field = find("field");
    const middle = [field.width / 2, field.height / 2, 1, 1];
    await until(() => field.getContext("2d").getImageData(...middle).data[3]);
    await frame();
    resolve(performance.now());
  })();
});
"""


def measure(visits: int = VISITS) -> Iterator[Figure]:
    with serving() as (uri, _), chromium() as browser:
        times = [_visit(browser, uri) for _ in range(visits)]
    name = "From opening a link to a drawn field, through Play and Ready"
    yield Figure(f"{name}: median", statistics.median(times), "ms", 1000)
    yield Figure(f"{name}: slowest of {visits}", max(times), "ms", 1000)


def _visit(browser: Browser, uri: str) -> float:
    """In a new profile, so that nothing is cached."""
    with connect(uri, proxy=None) as host, browser.new_context(**PHONE) as context:
        host.send(encode(Hello(PROTOCOL_VERSION, Want.CREATE, features=())))
        room = json.loads(host.recv())["room"]
        context.add_init_script(_HURRY)
        page = context.new_page()
        page.wait_for_timeout(_MILLISECONDS_TO_SETTLE)
        page.goto(f"{uri.replace('ws', 'http', 1)}/#{room}", wait_until="commit")
        return page.evaluate("window.drawn")
