"""The files that a server hands out, and the pages that it lets connect."""

import gzip
import http.client
import io
import json
import wave

import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from tests.modes.duel.net.conftest import PATIENCE, Screen, Server
from xtmines.core.resources import DATA
from xtmines.modes.duel.net.addresses import parse_address
from xtmines.modes.duel.net.connect import host
from xtmines.modes.duel.net.server.page import FILE_NAMES, SOUNDS, WEB_FILES


@pytest.fixture(scope="module")
def server():
    server = Server(public=parse_address("https://Duel.example.org/play"))
    yield server
    server.close()


def fetch(address, path, method="GET", **headers):
    connection = http.client.HTTPConnection(address, timeout=PATIENCE)
    try:
        connection.request(method, path, headers=headers)
        response = connection.getresponse()
        return response.status, response.headers, response.read()
    finally:
        connection.close()


def test_the_page_comes_with_a_strict_policy(server):
    status, headers, body = fetch(server.address, "/?from=chat")
    assert (status, body) == (200, (DATA / "web" / "index.html").read_bytes())
    policy = headers["Content-Security-Policy"]
    assert policy.startswith("default-src 'none';") and "unsafe" not in policy
    assert headers["X-Content-Type-Options"] == "nosniff"
    assert fetch(server.address, "/", "HEAD")[::2] == (200, b"")
    assert fetch(server.address, "/", "DELETE")[0] == 405
    assert gzip.decompress(fetch(server.address, "/", **{"Accept-Encoding": "br, gzip"})[2]) == body


@pytest.mark.parametrize(
    ("asked_for", "named"),
    [
        ("192.168.1.5:7492", ["ws://192.168.1.5:7492"]),
        ("LocalHost", ["ws://localhost"]),
        ("other.example.org", []),
        ("127.0.0.1:1; script-src *", []),
    ],
)
def test_the_policy_names_the_pages_own_socket_for_an_old_safari(server, asked_for, named):
    policy = fetch(server.address, "/", Host=asked_for)[1]["Content-Security-Policy"]
    assert policy.partition("connect-src")[2].split() == [
        "'self'",
        *named,
        "wss://duel.example.org",
    ]


def test_all_the_files_weigh_under_200_kb_as_a_browser_gets_them(server):
    packed = {"Accept-Encoding": "gzip"}
    answers = [fetch(server.address, f"/{name}", **packed) for name in FILE_NAMES]
    assert {status for status, _, _ in answers} == {200}
    assert sum(len(body) for _, _, body in answers) < 200_000


def test_the_list_names_all_of_the_pages_folder():
    folder = DATA / "web"
    found = {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}
    assert found == set(WEB_FILES)


@pytest.mark.parametrize("name", SOUNDS)
def test_a_sound_is_as_long_as_the_games_own(server, name):
    small = io.BytesIO(fetch(server.address, f"/sounds/{name}.wav")[2])
    with wave.open(small) as sent, wave.open(str(DATA / "sounds" / f"{name}.wav")) as own:
        seconds = [sound.getnframes() / sound.getframerate() for sound in (sent, own)]
        assert len(set(sent.readframes(sent.getnframes()))) > 4
    assert seconds[0] == pytest.approx(seconds[1], abs=0.001)


@pytest.mark.parametrize(
    "path", ["/../lessons.toml", "/%2e%2e/lessons.toml", "/sounds/god.wav", "/sounds/", "/web/"]
)
def test_nothing_else_is_served(server, path):
    assert fetch(server.address, path)[0] == 404


def test_a_hosted_game_serves_the_page_and_says_that_it_is_private(opened, server):
    (address,) = opened(Screen(host, port=0)).until(lambda view: view.addresses).addresses
    assert fetch(address, "/")[0] == 200
    facts = [json.loads(fetch(each, "/server.json")[2]) for each in (address, server.address)]
    assert facts == [{"private": True}, {"private": False}]


@pytest.mark.parametrize(
    ("origin", "asked_for", "is_admitted"),
    [
        (None, "any.example.org", True),
        ("http://127.0.0.1:7492", "127.0.0.1:7492", True),
        ("http://192.168.1.5:7492", "192.168.1.5:7492", True),
        ("http://[::1]:7492", "[::1]:7492", True),
        ("http://localhost:9000", "localhost:9000", True),
        ("https://duel.example.org", "127.0.0.1:7492", True),
        ("http://duel.example.org", "duel.example.org", False),
        ("https://duel.example.org:8443", "127.0.0.1:7492", False),
        ("http://rebound.example.org:7492", "rebound.example.org:7492", False),
        ("http://127.0.0.1.example.org:7492", "127.0.0.1.example.org:7492", False),
        ("http://127.0.0.1:8000", "127.0.0.1:7492", False),
        ("http://192.168.1.9:7492", "127.0.0.1:7492", False),
        ("https://example.org", "127.0.0.1:7492", False),
        ("null", "127.0.0.1:7492", False),
        ("http://[", "[", False),
    ],
)
def test_only_the_servers_own_page_may_connect(server, origin, asked_for, is_admitted):
    """The names are only header values: every request goes to the test's own server."""
    headers = {
        "Host": asked_for,
        "Upgrade": "websocket",
        "Connection": "Upgrade",
        "Sec-WebSocket-Key": "AAAAAAAAAAAAAAAAAAAAAA==",
        "Sec-WebSocket-Version": "13",
    } | ({"Origin": origin} if origin else {})
    assert fetch(server.address, "/", **headers)[0] == (101 if is_admitted else 403)


def test_two_origins_are_refused(server):
    own = [("Origin", f"http://{server.address}")]
    with connect(f"ws://{server.address}", proxy=None, additional_headers=own) as client:
        assert client.response.status_code == 101
    with pytest.raises(InvalidStatus, match="403"):
        connect(f"ws://{server.address}", proxy=None, additional_headers=own * 2).close()
