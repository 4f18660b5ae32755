"""A record of what one client saw, for a duel whose end never arrives with the real one."""

from xtmines.core.grid import Square
from xtmines.core.match import new_record
from xtmines.core.moves import Move
from xtmines.core.record import MOST_MOVES, Record, TimedMove
from xtmines.modes.duel.names import SEATS
from xtmines.modes.duel.net.client.view import DuelView
from xtmines.modes.duel.net.limits import Clock, real_clock
from xtmines.modes.duel.rules import COUNT_WORDS, SEEN_DUEL, duel_setup


class Recorder:
    """Notes each square that opens and each of the player's flags, through one game."""

    def __init__(self, view: DuelView, clock: Clock = real_clock) -> None:
        self._view = view
        self._clock = clock
        self._began = clock()
        notes = {f"name-{seat}": view.name(seat) for seat in SEATS}
        notes["summary"] = f"Cut off, {view.grid}"
        if view.seat:
            notes["seat"] = str(view.seat)
        self._record = new_record(duel_setup(view.terms, rules=SEEN_DUEL), **notes)
        self._grid = view.grid
        self._opened: set[Square] = set()
        self._flags: set[Square] = set()

    @property
    def record(self) -> Record | None:
        """None if nothing was dug."""
        return self._record if self._opened else None

    def look(self) -> None:
        view, record = self._view, self._record
        if view.grid != self._grid:
            return
        opened = {s: count for s, count in view.counts.items() if s not in self._opened}
        self._opened.update(opened)
        changed = (self._flags ^ view.flags) - self._opened if view.seat else set()
        self._flags = set(view.flags)
        moves = [Move("see", square, COUNT_WORDS[count]) for square, count in opened.items()]
        moves += [Move("mark", square, str(view.seat)) for square in sorted(changed)]
        if moves and len(record.entries) + len(moves) <= MOST_MOVES:
            # A replay shows the moves of one moment together, unless that moment is 0.
            record.until = self._clock() - self._began + 1
            record.entries += [TimedMove(record.until, move) for move in moves]
