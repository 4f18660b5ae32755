"""A finished game as its room keeps it, with the odds for clients that have no solver."""

from collections.abc import Callable
from contextlib import suppress

from xtmines.core.position import Position
from xtmines.modes.duel.net.protocol import Odds, Over
from xtmines.modes.duel.net.server.seating import Peer
from xtmines.modes.duel.net.wire import encode
from xtmines.solver.odds import WorkLimitExceeded, odds, percentage

#: Does the work, now or later, and calls back with its result.
InBackground = Callable[[Callable[[], str], Callable[[str], None]], object]


def at_once(work: Callable[[], str], deliver: Callable[[str], None]) -> None:
    deliver(work())


class FinishedGame:
    """The end of one game. Its odds are worked out once, and only if somebody wants them."""

    def __init__(
        self, game: int, over: Over, position: Position, in_background: InBackground
    ) -> None:
        self.over = over
        self._game = game
        self._position = position
        self._in_background = in_background
        self._message = ""
        self._waiting: list[Peer] = []

    def send_odds(self, peer: Peer) -> None:
        if self._message:
            peer.send(self._message)
            return
        self._waiting.append(peer)
        if len(self._waiting) == 1:
            self._in_background(self._work_out, self._deliver)

    def cancel(self) -> None:
        """The room has moved on, so work that is still queued is skipped."""
        self._waiting.clear()

    def _work_out(self) -> str:
        percents = None
        if self._waiting:
            with suppress(WorkLimitExceeded):
                chances = sorted(odds(self._position).items())
                percents = tuple((x, y, int(percentage(c).rstrip("%"))) for (x, y), c in chances)
        return encode(Odds(self._game, percents))

    def _deliver(self, message: str) -> None:
        self._message = message
        while self._waiting:
            self._waiting.pop().send(message)
