"""A relay in front of a server on loopback, whose wires a test can slow down and cut."""

import select
import socket
import threading
import time
from collections import deque
from contextlib import suppress


class Relay:
    def __init__(self, port, tls=None, delay=0):
        """`delay` is in seconds, each way. With a context in `tls`, it speaks TLS to clients."""
        self._port = port
        self._tls = tls
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._wires = []
        self.address = f"127.0.0.1:{self._listener.getsockname()[1]}"
        self.delay = delay
        self.is_down = False
        #: All that is sent meanwhile is lost, and neither end is told.
        self.is_silent = False
        threading.Thread(target=self._accept, daemon=True).start()

    def cut(self):
        """Until `is_down` is cleared, new connections are dropped too."""
        self.is_down, self.is_silent = True, False
        for wire in self._wires:
            with suppress(OSError):
                wire.shutdown(socket.SHUT_RDWR)

    def close(self):
        self._wires.append(self._listener)
        self.cut()
        self._listener.close()

    def _accept(self):
        with suppress(OSError):
            while True:
                near, _ = self._listener.accept()
                threading.Thread(target=self._connect, args=[near], daemon=True).start()

    def _connect(self, near):
        with suppress(OSError), near:
            if self.is_down:
                return
            near = self._tls.wrap_socket(near, server_side=True) if self._tls else near
            with near, socket.create_connection(("127.0.0.1", self._port)) as far:
                self._wires.append(far)
                self._carry({near: far, far: near})

    def _carry(self, ends):
        """Until one end closes, the news of which is delayed like the rest."""
        under_way = deque()
        while True:
            wait = max(0, under_way[0][0] - time.monotonic()) if under_way else None
            for source in select.select(list(ends), [], [], wait)[0]:
                data = source.recv(65536)
                target = ends[source] if data else ends.pop(source)
                if not (data and self.is_silent):
                    under_way.append((time.monotonic() + self.delay, target, data))
            while under_way and under_way[0][0] <= time.monotonic():
                _, target, data = under_way.popleft()
                if not data:
                    return
                target.sendall(data)
