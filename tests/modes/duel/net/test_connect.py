import asyncio
import socket
import ssl
import subprocess
import threading
import time
from dataclasses import replace
from shutil import which

import pytest
from websockets.sync.client import connect as open_socket
from websockets.sync.server import serve

from tests.modes.duel.net.conftest import PATIENCE, Screen, Server
from tests.modes.duel.net.relay import Relay
from xtmines.core.errors import Problem
from xtmines.core.events import Ended, Ending
from xtmines.modes.duel.bot import STRENGTHS
from xtmines.modes.duel.net import connect
from xtmines.modes.duel.net.client import remote
from xtmines.modes.duel.net.client.events import PointedAt
from xtmines.modes.duel.net.client.status import status_line
from xtmines.modes.duel.net.connect import host, join, play_bot
from xtmines.modes.duel.net.protocol import (
    CLIENT_FEATURES,
    ConnectionState,
    Dug,
    Hello,
    Leave,
    Want,
)
from xtmines.modes.duel.net.wire import encode, parse_reply
from xtmines.modes.duel.terms import Terms

PARALLEL = Terms(16, 16, 17, parallel=True)


def ended(view):
    return view.status.is_final


def playing(view):
    return view.is_playing


@pytest.fixture
def server(opened):
    return opened(Server())


@pytest.fixture
def taken_port(opened):
    """Held by the test, and refusing connections."""
    holder = opened(socket.socket())
    holder.bind(("127.0.0.1", 0))
    return holder.getsockname()[1]


@pytest.mark.parametrize("level", STRENGTHS)
def test_a_bot_plays_to_the_end_with_no_socket_and_takes_a_rematch(opened, level, monkeypatch):
    monkeypatch.delattr(socket, "create_server")
    quick = replace(STRENGTHS[level], milliseconds_a_dig=2, milliseconds_a_flag=1)
    monkeypatch.setitem(STRENGTHS, level, quick)
    me = opened(Screen(play_bot, level, "Ann", PARALLEL))
    view = me.until(lambda view: view.record and view.players["b"].ready)
    assert (view.name("b"), view.record.notes["seat"]) == (f"{level.title()} bot", "a")
    assert me.events[-1] in (Ended(Ending.WON), Ended(Ending.BLOWN_UP))
    me.link.ready(PARALLEL)
    me.until(lambda view: view.game == 2 and view.board().counts)


def test_a_bot_waits_for_its_turn(opened, monkeypatch):
    quick = replace(STRENGTHS["hard"], milliseconds_a_dig=1)
    monkeypatch.setitem(STRENGTHS, "hard", quick)
    me = opened(Screen(play_bot, "hard"))
    if me.until(lambda view: view.may_dig).last_dig is None:
        me.link.dig((5, 5))
    me.until(lambda view: view.record or (view.last_dig and view.last_dig[0] == "b"))
    assert me.view.record or me.view.turn == "a"


def test_hosting_joining_and_watching(opened, monkeypatch, taken_port):
    for variable in ("ws_proxy", "https_proxy", "http_proxy"):
        monkeypatch.setenv(variable, f"http://127.0.0.1:{taken_port}")
    for variable in ("no_proxy", "NO_PROXY"):
        monkeypatch.delenv(variable, raising=False)
    ann = opened(Screen(host, "Ann", PARALLEL, port=0))
    (address,), room = ann.until(lambda view: view.room).addresses, ann.view.room
    assert address.startswith("127.0.0.1:")
    assert "room code" in status_line(opened(Screen(join, address)).until(ended))
    bo = opened(Screen(join, f"ws://{address}", "Bo", room=room))
    watcher = opened(Screen(join, address, room=room, watch=True))
    bo.until(playing)
    bo.link.dig((3, 3))
    bo.link.chat("good\nluck")
    for screen in (ann, watcher):
        screen.until(lambda view: view.chat and view.board().counts)
    assert ann.view.chat[0].text == "good luck"
    ann.close()
    assert status_line(bo.until(ended)) == "Ann surrendered. You win. The host has left."
    assert watcher.until(ended).status is ConnectionState.GONE


def test_a_host_may_choose_the_room_code(opened):
    view = opened(Screen(host, port=0, room="7kq2m xw94c")).until(lambda view: view.room)
    assert view.room == "7KQ2M-XW94C"
    assert opened(Screen(join, view.addresses[0], room="7KQ2MXW94C")).until(playing).seat


def test_a_host_takes_a_free_port_unless_told_which(opened, monkeypatch, taken_port):
    monkeypatch.setattr(connect, "DEFAULT_PORT", taken_port)
    assert opened(Screen(host)).until(lambda view: view.room).addresses
    view = opened(Screen(host, port=taken_port)).until(ended)
    assert view.status is ConnectionState.CANNOT_HOST
    assert f"127.0.0.1:{taken_port}: address already in use" in status_line(view)


def test_a_duel_goes_to_its_end_with_a_reconnection_on_the_way(opened, server):
    relay = opened(Relay(server.port))
    ann = opened(Screen(join, relay.address, "Ann", PARALLEL))
    ann.until(lambda view: view.room)
    bo = opened(Screen(join, server.address, "Bo"))
    ann.until(playing)
    ann.link.flag((15, 15), True)
    ann.until(lambda view: view.flags)
    relay.cut()
    assert "Reconnecting" in status_line(
        ann.until(lambda view: view.status is ConnectionState.RECONNECTING)
    )
    ann.link.dig((8, 8))
    bo.link.dig((0, 0))
    bo.until(lambda view: view.board().counts)
    relay.is_down = False
    view = ann.until(lambda view: view.board().counts)
    assert (view.board().counts, view.flags) == (bo.view.board().counts, {(15, 15)})
    ann.link.surrender()
    record = bo.until(lambda view: view.record).record
    assert [str(move) for _, move in record.moves] == ["mark 15 15 a", "dig 0 0 b", "resign a"]


def test_a_restless_player_is_never_taken_for_a_flood(opened, server):
    ann = opened(Screen(join, server.address, new_room=True))
    bo = opened(Screen(join, server.address, room=ann.until(lambda view: view.room).room))
    ann.until(playing)
    for step in range(500):
        ann.link.point((step % 30, 0))
    ann.link.point((5, 5))
    bo.until(lambda view: view.pointers.get("a") == (5, 5))
    assert sum(isinstance(event, PointedAt) for event in bo.events) < 10
    for step in range(64):
        ann.link.flag((step % 32, step // 32), True)
    ann.until(lambda view: len(view.flags) == 64 or view.status is not ConnectionState.CONNECTED)
    assert ann.view.status is ConnectionState.CONNECTED


def test_closing_surrenders_and_then_nothing_is_delivered_or_raised(opened, server):
    ann, bo = (opened(Screen(join, server.address)) for _ in range(2))
    ann.until(playing)
    ann.close()
    ann.link.dig((0, 0))
    assert bo.until(lambda view: view.record).winner == bo.view.seat


def test_an_absent_server(opened, taken_port):
    view = opened(Screen(join, f"127.0.0.1:{taken_port}")).until(ended)
    assert (view.status, status_line(view)) == (
        ConnectionState.ABSENT,
        f"No server answers at 127.0.0.1:{taken_port}.",
    )


def test_a_full_server(opened):
    server = opened(Server(connections=1))
    opened(Screen(join, server.address)).until(lambda view: view.room)
    view = opened(Screen(join, server.address)).until(ended)
    assert (view.status, status_line(view)) == (
        ConnectionState.FULL,
        "The server is full. Try again later.",
    )


def test_a_server_that_shuts_down(opened, server):
    ann = opened(Screen(join, server.address))
    ann.until(lambda view: view.room)
    server.close()
    assert (ann.until(ended).status, status_line(ann.view)) == (ConnectionState.GONE, "Goodbye.")


def test_a_server_that_never_comes_back(opened, server, monkeypatch):
    monkeypatch.setattr(remote, "PATIENCE", 100)
    relay = opened(Relay(server.port))
    ann = opened(Screen(join, relay.address))
    ann.until(lambda view: view.room)
    relay.cut()
    assert ann.until(ended).status is ConnectionState.GONE


@pytest.mark.parametrize(
    ("answer", "status"),
    [
        ('{"type":"welcome","version":2}', ConnectionState.OTHER_VERSION),
        ('{"type":"closed","reason":"new reason","text":"Bye."}', ConnectionState.GONE),
        ('{"type":"refusal","text":""}', ConnectionState.ABSENT),
        ("<html>", ConnectionState.UNREADABLE),
    ],
)
def test_a_server_of_another_kind(opened, answer, status):
    def attend(connection):
        connection.recv()
        connection.send(answer)

    with serve(attend, "127.0.0.1", 0) as other:
        threading.Thread(target=other.serve_forever, daemon=True).start()
        ann = opened(Screen(join, f"127.0.0.1:{other.socket.getsockname()[1]}"))
        assert ann.until(ended).status is status


def test_a_redirect_is_not_followed(opened, server):
    def redirect(connection, request):
        response = connection.respond(302, "")
        response.headers["Location"] = f"ws://{server.address}"
        return response

    with serve(print, "127.0.0.1", 0, process_request=redirect) as other:
        threading.Thread(target=other.serve_forever, daemon=True).start()
        ann = opened(Screen(join, f"127.0.0.1:{other.socket.getsockname()[1]}"))
        assert "is not a duel server" in status_line(
            ann.until(lambda view: view.room or ended(view))
        )


@pytest.mark.parametrize(
    ("code", "words"), [(502, "down or busy"), (503, "down or busy"), (404, "not a duel")]
)
def test_a_proxys_answer_is_put_into_words(opened, code, words):
    with serve(print, "127.0.0.1", 0, process_request=lambda c, _: c.respond(code, "")) as proxy:
        threading.Thread(target=proxy.serve_forever, daemon=True).start()
        ann = opened(Screen(join, f"127.0.0.1:{proxy.socket.getsockname()[1]}"))
        assert words in status_line(ann.until(ended))


def test_closing_does_not_wait_for_a_server_that_says_nothing(opened, monkeypatch):
    monkeypatch.setattr(remote, "_SECONDS_TO_OPEN", 10 * PATIENCE)
    silent = opened(socket.create_server(("127.0.0.1", 0)))
    ann = Screen(join, f"127.0.0.1:{silent.getsockname()[1]}")
    opened(silent.accept()[0])
    ann.link.close()
    assert ann.link.wait(PATIENCE)


@pytest.mark.skipif(not which("openssl"), reason="needs openssl to make a certificate")
def test_wss_through_a_tls_proxy_checks_the_certificate(opened, server, tmp_path, monkeypatch):
    command = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test"
    files = "-addext subjectAltName=IP:127.0.0.1 -keyout key.pem -out cert.pem"
    subprocess.run(f"{command} {files}".split(), cwd=tmp_path, check=True, capture_output=True)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(tmp_path / "cert.pem", tmp_path / "key.pem")
    address = f"wss://{opened(Relay(server.port, tls)).address}/duel"
    assert "cannot be trusted" in status_line(opened(Screen(join, address)).until(ended))
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "cert.pem"))
    assert opened(Screen(join, address)).until(lambda view: view.room).seat == "a"


def test_unreadable_words_are_refused_before_anything_starts(taken_port):
    address = f"127.0.0.1:{taken_port}"
    for attempt, words in [
        (lambda: play_bot(print, "god"), "easy, medium, hard"),
        (lambda: join(print, "a b"), "HOST:PORT"),
        (lambda: join(print, address, room="1"), "room code is"),
        (lambda: join(print, address, watch=True), "needs its room code"),
    ]:
        with pytest.raises(Problem, match=words):
            attempt()


def test_a_standing_server_seats_a_bot_and_lets_it_go_with_the_visitor(opened, monkeypatch):
    monkeypatch.setitem(STRENGTHS, "hard", replace(STRENGTHS["hard"], milliseconds_a_dig=1))
    server = opened(Server(bots=1))
    hello = encode(Hello(1, Want.CREATE, terms=PARALLEL, features=CLIENT_FEATURES, bot="hard"))
    tasks = server.call(lambda: len(asyncio.all_tasks()))
    for _ in range(2):
        with open_socket(f"ws://{server.address}", proxy=None, max_queue=None) as visitor:
            visitor.send(hello)
            while not isinstance(reply := parse_reply(visitor.recv(PATIENCE)), Dug):
                pass
            assert reply.seat == "b"
            visitor.send(encode(Leave()))
        deadline = time.monotonic() + PATIENCE
        while server.call(lambda: len(asyncio.all_tasks())) > tasks:
            assert time.monotonic() < deadline
            time.sleep(0.05)
