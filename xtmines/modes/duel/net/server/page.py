"""The duel's web page: the only files that a server hands out, and the headers that guard them."""

import gzip
import io
import json
import re
import wave
from array import array
from collections.abc import Callable, Iterable
from functools import cache, partial
from pathlib import PurePosixPath
from typing import NamedTuple

from xtmines.core.resources import DATA

_MODULES = (
    *("brush", "buttons", "camera", "chat", "dialogs", "dom", "duel", "farewell", "field", "keys"),
    *("link", "lobby", "main", "memory", "mouse", "moves", "notices", "panels", "protocol"),
    *("scoreboard", "seats", "sharing", "socket", "sounds", "sprites", "table", "terms", "tiles"),
    *("touch", "words"),
)
#: In data/web. A file there that is not named here is not served.
WEB_FILES = ("index.html", "kit.css", "layout.css", *(f"{name}.js" for name in _MODULES))
SOUNDS = (
    *("dig", "mark", "unmark", "refuse", "tick", "turn", "chat", "warning"),
    *("blast", "win", "game-over"),
)
#: A sound with more samples than this is sent at half its rate.
_LONG_SOUND = 8000

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; media-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
    "require-trusted-types-for 'script'; connect-src 'self'"
)
#: All that a policy can name, which leaves out IPv6 addresses.
_ORIGIN = re.compile(r"http(s?://[a-z0-9.-]+(?::[0-9]+)?)")
SAFE_HEADERS = {
    "Content-Security-Policy": _POLICY,
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-cache",
}
_MEDIA_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".png": "image/png",
    ".wav": "audio/wav",
}


class PageFile(NamedTuple):
    """One file, ready to send."""

    media_type: str
    body: bytes
    gzipped: bytes


def policy_for(origins: Iterable[str]) -> str:
    """Names the page's own WebSocket, which Safari before 16 does not count as 'self'."""
    sockets = (f"ws{found[1]}" for origin in origins if (found := _ORIGIN.fullmatch(origin)))
    return " ".join((_POLICY, *sockets))


def find_file(path: str, *, is_private: bool) -> PageFile | None:
    """`path` is only ever looked up in the list, and never reaches the disk."""
    name = path.partition("?")[0].removeprefix("/") or "index.html"
    return _load(name, is_private) if name in FILE_NAMES else None


@cache
def _load(name: str, is_private: bool) -> PageFile:
    body = _as_json({"private": is_private}) if name == "server.json" else _SOURCES[name]()
    return PageFile(_MEDIA_TYPES[PurePosixPath(name).suffix], body, gzip.compress(body, mtime=0))


def _as_json(value: object) -> bytes:
    return json.dumps(value, separators=(",", ":")).encode()


def _small_sound(name: str) -> bytes:
    """In 8 bits, since the game's own files alone would outweigh the rest of the page."""
    with wave.open(str(DATA / "sounds" / f"{name}.wav")) as source:
        rate, samples = source.getframerate(), array("h", source.readframes(source.getnframes()))
    step = 2 if len(samples) > _LONG_SOUND else 1
    means = (sum(samples[at : at + step]) / step for at in range(0, len(samples), step))
    small = io.BytesIO()
    with wave.open(small, "wb") as target:
        target.setparams((1, 1, rate // step, 0, "NONE", ""))
        target.writeframes(bytes(min(255, round(mean / 256) + 128) for mean in means))
    return small.getvalue()


_SOURCES: dict[str, Callable[[], bytes]] = {
    **{name: (DATA / "web" / name).read_bytes for name in WEB_FILES},
    **{f"sounds/{name}.wav": partial(_small_sound, name) for name in SOUNDS},
    "sprites.png": (DATA / "sprites" / "page" / "default.png").read_bytes,
    "sprites.json": (DATA / "sprites" / "page" / "index.json").read_bytes,
    "icon.png": (DATA / "icon.png").read_bytes,
}
FILE_NAMES = frozenset((*_SOURCES, "server.json"))
