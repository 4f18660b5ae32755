"""Clients that misbehave on a real socket, beside a game that must go on."""

import json
import signal
import socket
import subprocess
import sys

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from tests.modes.duel.net.conftest import PATIENCE, Screen, Server
from xtmines.modes.duel.net.client.status import status_line
from xtmines.modes.duel.net.connect import join
from xtmines.modes.duel.net.limits import LARGEST_REQUEST, LONGEST_CHAT
from xtmines.modes.duel.net.protocol import ConnectionState, Presence, Said, Seat
from xtmines.modes.duel.net.server import listener as net_server

UPGRADE = (
    b"GET / HTTP/1.1\r\nHost: test\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    b"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n"
)
TEXT, CLOSE, PING = 0x81, 0x88, 0x89


@pytest.fixture
def server(opened):
    server = opened(Server())
    ann, bo = (opened(Screen(join, server.address)) for _ in range(2))
    server.room = ann.until(lambda view: view.is_playing).room
    yield server
    ann.link.surrender()
    assert bo.until(lambda view: view.record).winner == bo.view.seat


def frame(opcode, payload):
    return bytes([opcode, 0x80 | len(payload), 0, 0, 0, 0]) + payload


def raw_client(server):
    wire = socket.socket()
    wire.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
    wire.settimeout(PATIENCE)
    wire.connect(("127.0.0.1", server.port))
    wire.sendall(UPGRADE)
    assert wire.recv(1024).startswith(b"HTTP/1.1 101")
    return wire


def test_an_oversized_message_closes_its_connection(server):
    with connect(f"ws://{server.address}", proxy=None) as client:
        client.send(" " * (LARGEST_REQUEST + 1))
        with pytest.raises(ConnectionClosed, match="too big"):
            client.recv(PATIENCE)


def test_the_longest_chat_fits_in_a_message(opened, server):
    ann = opened(Screen(join, server.address, new_room=True))
    ann.until(lambda view: view.room)
    ann.link.chat("💣" * 999)
    assert ann.until(lambda view: view.chat).chat[0].text == "💣" * LONGEST_CHAT


def test_a_flood_of_pings_is_cut_off(opened, server):
    wire = opened(raw_client(server))
    with pytest.raises(ConnectionError):
        for _ in range(2000):
            wire.sendall(frame(PING, b"x" * 100) * 100)


def test_a_client_that_never_reads_is_cut_off(opened, server):
    hello = {"type": "hello", "version": 1, "want": "create"}
    wire = opened(raw_client(server))
    wire.sendall(frame(TEXT, json.dumps(hello).encode()))
    wire.recv(1)

    def talk_until_it_is_gone():
        (room,) = (room for code, room in server.lobby.rooms.items() if code != server.room)
        for _ in range(100):
            room.tell_all(Said(Seat.A, "x" * 1000))
        return not room.peers

    assert any(server.call(talk_until_it_is_gone) for _ in range(200))


@pytest.mark.parametrize("farewell", [frame(CLOSE, b""), b""], ids=["hung up", "cut"])
def test_a_join_that_ends_before_its_welcome_keeps_nobody_out(opened, server, farewell):
    ann = opened(Screen(join, server.address, new_room=True, is_eager=False))
    room = ann.until(lambda view: view.room).room
    hello = {"type": "hello", "version": 1, "want": "join", "room": room, "features": ["ready"]}
    with raw_client(server) as wire:
        wire.sendall(frame(TEXT, json.dumps(hello).encode()))
        ann.until(lambda view: view.has_opponent)
        wire.sendall(farewell)
        assert len(ann.until(lambda view: not farewell or view.is_vacant).players) == 2 - bool(
            farewell
        )
    ann.until(lambda view: view.is_vacant)
    assert opened(Screen(join, server.address, room=room)).until(lambda view: view.room).seat == "b"


def test_a_join_whose_line_falls_silent_is_not_waited_for(opened, server, monkeypatch):
    ann = opened(Screen(join, server.address, new_room=True, is_eager=False))
    room = ann.until(lambda view: view.room).room
    monkeypatch.setattr(net_server, "_SECONDS_FOR_A_RECEIPT", 0.1)
    hello = {"type": "hello", "version": 1, "want": "join", "room": room, "features": ["ready"]}
    with raw_client(server) as wire:
        wire.sendall(frame(TEXT, json.dumps(hello).encode()))
        heard = b"".join(iter(lambda: wire.recv(4096), b""))
        ann.until(lambda view: view.has_opponent)
        ann.until(lambda view: view.is_vacant)
    assert heard.count(bytes([PING, 4])) == 1, "it took the regular pings to notice"


def test_a_seat_whose_welcome_arrived_is_kept_when_its_client_hangs_up(opened, server):
    ann = opened(Screen(join, server.address, new_room=True, is_eager=False))
    hello = {"type": "hello", "version": 1, "want": "join", "features": ["ready"]}
    with connect(f"ws://{server.address}", proxy=None) as client:
        client.send(json.dumps(hello | {"room": ann.until(lambda view: view.room).room}))
        client.recv(PATIENCE)
    assert not ann.until(lambda view: view.names_with(Presence.AWAY)).is_vacant


def test_a_web_page_is_refused(server):
    with pytest.raises(InvalidStatus, match="403"):
        connect(f"ws://{server.address}", proxy=None, origin="https://example.org").close()


def test_sockets_that_never_shake_hands_are_limited_too(opened, monkeypatch):
    monkeypatch.setattr(net_server, "_SECONDS_TO_OPEN", 10 * PATIENCE)
    server = opened(Server(connections=1))
    place = ("127.0.0.1", server.port)
    wires = [opened(socket.create_connection(place, PATIENCE)) for _ in range(3)]
    assert wires[-1].recv(1) == b""


def serve(*arguments):
    command = [sys.executable, "-m", "xtmines", "serve", *arguments]
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_serve_prints_its_address_and_ends_quietly(opened, stop):
    with serve("--port", "0") as process:
        try:
            address = process.stdout.readline().split()[-1]
            assert address.startswith("ws://127.0.0.1:")
            ann = opened(Screen(join, address))
            ann.until(lambda view: view.room)
            process.send_signal(stop)
            assert (*process.communicate(timeout=PATIENCE), process.returncode) == ("", "", 0)
        finally:
            process.kill()
    assert (
        status_line(ann.until(lambda view: view.status is ConnectionState.GONE))
        == "The server has shut down."
    )


def test_serve_names_a_port_in_use(opened):
    port = opened(socket.create_server(("127.0.0.1", 0))).getsockname()[1]
    with serve("--port", str(port)) as process:
        complaint = process.communicate(timeout=PATIENCE)[1]
    assert complaint == f"xtmines: cannot listen on 127.0.0.1:{port}: address already in use\n"
    assert process.returncode == 2
