"""Questions and answers over standard input and output, where no socket can be inherited."""

import pickle
import select
from multiprocessing.connection import Connection
from typing import Any, BinaryIO


class PipeLine:
    """Stands in for a `multiprocessing` connection."""

    def __init__(self, incoming: BinaryIO, outgoing: BinaryIO) -> None:
        self._incoming, self._outgoing = incoming, outgoing

    def send(self, message: object) -> None:
        pickle.dump(message, self._outgoing)
        self._outgoing.flush()

    def poll(self, seconds: float) -> bool:
        return bool(select.select([self._incoming], [], [], seconds)[0])

    def recv(self) -> Any:
        return pickle.load(self._incoming)

    def close(self) -> None:
        self._outgoing.close()


Line = Connection | PipeLine
