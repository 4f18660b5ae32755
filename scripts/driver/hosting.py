"""A site built from this checkout, and a plain static host for it on loopback."""

import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from xtmines.app.site.building import build
from xtmines.app.site.folder import write_site

#: The runtime and the bytecode stay here from run to run.
CACHE = Path(sys.prefix) / "site-cache"


def build_site(folder: Path) -> None:
    site = build([], CACHE)
    assert not site.why_slow, site.why_slow
    write_site(site.files, folder)


class Host(ThreadingHTTPServer):
    """What `python -m http.server` is, with a note of each path that was asked for."""

    request_queue_size = 64

    def __init__(self, folder: Path) -> None:
        super().__init__(("127.0.0.1", 0), partial(_Handler, directory=str(folder)))
        self.url = f"http://127.0.0.1:{self.server_port}/"
        #: Each with when it was first asked for.
        self.asked: dict[str, float] = {}
        #: While this is set, it hangs up on everybody.
        self.is_down = False
        #: The name of a file that it pretends not to have.
        self.lost: str | None = None

    def verify_request(self, *_: Any) -> bool:
        return not self.is_down


class _Handler(SimpleHTTPRequestHandler):
    server: Host

    def handle(self) -> None:
        with suppress(ConnectionError):
            super().handle()

    def do_GET(self) -> None:
        self.server.asked.setdefault(self.path, time.time())
        if self.path.rpartition("/")[2] == self.server.lost:
            self.send_error(404)
        else:
            super().do_GET()

    def log_message(self, *_: Any) -> None:
        pass


@contextmanager
def hosting(folder: Path) -> Iterator[Host]:
    with Host(folder) as host:
        threading.Thread(target=host.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield host
        finally:
            host.shutdown()
