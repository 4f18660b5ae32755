"""A relay in front of a server on loopback, whose wires a test can cut. It can speak TLS."""

import select
import socket
import threading
from contextlib import suppress


class Relay:
    def __init__(self, port, tls=None):
        self._port = port
        self._tls = tls
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._wires = []
        self.address = f"127.0.0.1:{self._listener.getsockname()[1]}"
        self.is_down = False
        threading.Thread(target=self._accept, daemon=True).start()

    def cut(self):
        """Until `is_down` is cleared, new connections are dropped too."""
        self.is_down = True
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
                threading.Thread(target=self._pipe, args=[near], daemon=True).start()

    def _pipe(self, near):
        with suppress(OSError), near:
            if self.is_down:
                return
            near = self._tls.wrap_socket(near, server_side=True) if self._tls else near
            with near, socket.create_connection(("127.0.0.1", self._port)) as far:
                self._wires.append(far)
                while True:
                    source = select.select([near, far], [], [])[0][0]
                    if not (data := source.recv(65536)):
                        return
                    (far if source is near else near).sendall(data)
