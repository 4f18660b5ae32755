"""Sweep as another program played it."""

from dataclasses import replace

from xtmines.core.board import Tile
from xtmines.core.events import Ending, Event, Marked, Spread
from xtmines.core.game import Game
from xtmines.core.grid import Square
from xtmines.core.moves import Move, Refused
from xtmines.core.orders import Dealer
from xtmines.core.record import Record
from xtmines.core.setup import Setup
from xtmines.core.text import plain
from xtmines.modes.sweep.foreign.replay import ForeignReplay, MouseRules
from xtmines.modes.sweep.rules import Sweep, chosen_field_setup

_LONGEST_SOURCE = 60
#: In milliseconds. A file may keep its events more coarsely than its clock.
_ROUNDING = 100


class ForeignRecord(Record):
    """The record of an imported game. It lives in memory alone, and so reaches no table."""

    @property
    def kind(self) -> type[Game]:
        return ForeignSweep


def foreign_setup(foreign: ForeignReplay, mouse_rules: MouseRules) -> Setup:
    setup = chosen_field_setup(foreign.layout)
    options = {name: "yes" for name, is_on in mouse_rules._asdict().items() if is_on}
    options |= {"format": foreign.format, "program": plain(foreign.program, _LONGEST_SOURCE)}
    if foreign.milliseconds is not None:
        options["milliseconds"] = str(foreign.milliseconds)
    return replace(setup, options={**setup.options, **options})


class ForeignSweep(Sweep):
    """A game of another program. No square is promised safe, and a wasted click is a move too."""

    def __init__(self, setup: Setup, dealer: Dealer) -> None:
        super().__init__(setup, dealer)
        self.mouse_rules = MouseRules(*map(setup.switch, MouseRules._fields))
        self.safe_start = None
        self.uses_marks = self.mouse_rules.question_marks
        self.wasted = 0
        program = setup.word("program") or "another program"
        self.message = f"A game of {program}. It enters no table."

    def _apply(self, move: Move) -> list[Event]:
        if move.verb == "resign":
            return self._end(Ending.GAVE_UP, "The recording stops here, with the game unfinished.")
        try:
            return super()._apply(move)
        except Refused:
            if self.ending or move.square is None:
                raise
            self.wasted += 1
            return []

    def _end(self, ending: Ending, message: str) -> list[Event]:
        stated = int(self.setup.options.get("milliseconds", self.milliseconds))
        if abs(stated - self.milliseconds) <= _ROUNDING:
            self.milliseconds = stated
        return super()._end(ending, "The field is clear." if ending is Ending.WON else message)

    def _mark(self, square: Square) -> list[Event]:
        if self.mouse_rules.right_flags_around and square in self.field.counts:
            covered = [s for s in self.grid.neighbours(square) if s not in self.field.counts]
            bare = tuple(s for s in covered if self.marks.get(s) is not Tile.FLAG)
            if bare and len(covered) == self.field.counts[square]:
                self.marks |= dict.fromkeys(bare, Tile.FLAG)
                return [Marked(bare)]
        return super()._mark(square)

    def _open(self, targets: list[Square]) -> list[Event]:
        mouse_rules, flags = self.mouse_rules, self.flags
        if mouse_rules.cascade_lifts_flags:
            return self.field.dig(targets, flags)
        events = super()._open(targets)
        if mouse_rules.cascade_passes_flags and not self.field.exploded:
            events += self._open_beyond(flags, events)
        return events

    def _open_beyond(self, flags: set[Square], events: list[Event]) -> list[Event]:
        """The rest of each opening that these events began."""
        layout, counts = self.field.layout, self.field.counts
        opened = [s for e in events if isinstance(e, Spread) for ring in e.rings for s in ring]
        zeros = [square for square in opened if not counts[square]]
        reached = set(zeros)
        while zeros:
            beside = set(self.grid.neighbours(zeros.pop())) - reached
            reached |= beside
            zeros += [square for square in beside if not layout.count(square)]
        rest = sorted(reached - flags - counts.keys())
        return self.field.dig(rest, flags, flags) if rest else []
