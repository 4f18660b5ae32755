"""The duel's rules: two seats, one field, private flags, and a clock on every turn."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from types import MappingProxyType
from typing import ClassVar

from xtmines.core.board import Board, Tile
from xtmines.core.dice import LARGEST_SEED, Dice
from xtmines.core.digging.field import DiggingField
from xtmines.core.events import Died, Ending, Event, Marked, Spread
from xtmines.core.game import SECOND, Game
from xtmines.core.grid import Grid, Square
from xtmines.core.moves import Move, Refused, refuse_if
from xtmines.core.orders import Dealer, DuelOrder, Order
from xtmines.core.rules import Rules, by_version
from xtmines.core.setup import Setup, new_setup
from xtmines.core.situation import Situation
from xtmines.core.text import counted
from xtmines.dealer import deal
from xtmines.modes.duel.names import SEATS, seat_name
from xtmines.modes.duel.terms import (
    DEFAULT_TERMS,
    FEWEST_SECONDS,
    HIGHEST_PERCENT,
    LOWEST_PERCENT,
    MOST_SECONDS,
    USUAL_SECONDS,
    Terms,
    parse_terms,
)

GAME_OVER = "The game is over."

_VERDICTS = {
    Ending.WON: "{winner} flagged every mine first.",
    Ending.BLOWN_UP: "{loser} dug a mine.",
    Ending.OUT_OF_TIME: "{loser} missed too many turns.",
    Ending.GAVE_UP: "{loser} surrendered.",
}


@dataclass(frozen=True, kw_only=True)
class DuelRules(Rules):
    """The figures of one version of the duel. The limits of `Terms` are the protocol's."""

    #: Milliseconds. None where the terms set it, which may then have tenths of a per cent too.
    turn: int | None
    misses_in_a_row: int
    misses_in_all: int
    #: Otherwise nothing is judged, and the moves only say what one client saw.
    knows_mines: bool = True


FIRST_DUEL = DuelRules(
    game="duel", version=1, turn=USUAL_SECONDS * SECOND, misses_in_a_row=3, misses_in_all=6
)
DUEL = replace(FIRST_DUEL, version=2, turn=None)
#: For the replay of a duel whose end never reached the client. Nobody plays under it.
SEEN_DUEL = replace(DUEL, version=3, knows_mines=False)
COUNT_WORDS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight")


def duel_setup(
    terms: Terms = DEFAULT_TERMS, seed: int | None = None, *, rules: DuelRules = DUEL
) -> Setup:
    """A fresh seed is too long to be found by trying each against the open squares."""
    return new_setup(
        rules,
        secrets.randbelow(LARGEST_SEED + 1) if seed is None else seed,
        size=str(terms.size.grid),
        percent=terms.percent,
        tenths=terms.tenths,
        seconds=terms.seconds,
        parallel=terms.parallel,
        practice=seed is not None,
    )


def _read_terms(setup: Setup, rules: DuelRules) -> Terms:
    percent = setup.number("percent", LOWEST_PERCENT, HIGHEST_PERCENT)
    terms = parse_terms(setup.word("size"), percent, parallel=setup.switch("parallel"))
    if rules.turn is not None:
        return terms
    seconds = setup.number("seconds", FEWEST_SECONDS, MOST_SECONDS)
    return replace(terms, tenths=setup.number("tenths", 0, 9), seconds=seconds)


def opponent(seat: str) -> str:
    return SEATS[1 - SEATS.index(seat)]


class Missed(Event, frozen=True):
    """A seat's clock ran out."""

    seat: str


@dataclass
class Side:
    """One player's flags, clock and missed turns."""

    flags: set[Square] = field(default_factory=set)
    #: The game's time when this seat misses its turn. None while it may not dig.
    deadline: int | None = None
    misses: int = 0
    misses_in_a_row: int = 0


@dataclass(frozen=True)
class Decision:
    """A duel as it stood when its last move was chosen: without what a fatal chord opened."""

    situation: Situation
    flags: Mapping[str, frozenset[Square]]
    #: Where the fatal dig or chord was made, if one was.
    square: Square | None = None


class Duel(Game):
    """A duel. `ending` says how it ended, and `winner` for whom."""

    RULEBOOK: ClassVar[Mapping[int, DuelRules]] = by_version(FIRST_DUEL, DUEL, SEEN_DUEL)
    DEALER = staticmethod(deal)
    GRAMMAR = MappingProxyType(
        {"dig": "X Y a|b", "chord": "X Y a|b", "mark": "X Y a|b", "resign": "a|b"}
    )

    def __init__(self, setup: Setup, dealer: Dealer) -> None:
        super().__init__(setup, dealer)
        self.terms = _read_terms(setup, self.rules)
        self._turn = self.rules.turn or self.terms.seconds * SECOND
        self.field = DiggingField(self.terms.size)
        self.starter = Dice(setup.seed, "starter").choice(SEATS)
        # The starter comes first, and so is the first to lose when both clocks run out together.
        self.sides = {
            self.starter: Side(deadline=self._turn),
            opponent(self.starter): Side(deadline=self._turn if self.terms.parallel else None),
        }
        if not self.rules.knows_mines:
            self.sides = {seat: Side() for seat in SEATS}
        self.winner: str | None = None
        self.death: Died | None = None
        self._fatal_decision: Decision | None = None
        #: Both would have lost by one and the same miss.
        self._is_dead_heat = False

    @property
    def rules(self) -> DuelRules:
        return self.RULEBOOK[self.setup.rules]

    @property
    def grid(self) -> Grid:
        return self.field.grid

    @property
    def is_clock_running(self) -> bool:
        return not self.ending

    @property
    def turn(self) -> str | None:
        """None in a parallel duel, and after the end."""
        return None if self.terms.parallel else next(iter(self._deadlines()), None)

    def milliseconds_left(self, seat: str) -> int | None:
        """None while the seat may not dig."""
        deadline = self.sides[seat].deadline
        return None if deadline is None else deadline - self.now

    def board(self, seat: str | None = None) -> Board:
        """With that seat's flags, or as a watcher sees it."""
        marks = dict.fromkeys(self._flags(seat), Tile.FLAG)
        tiles = self.field.laid_bare(marks) if self.ending else marks
        return Board(self.grid, dict(self.field.counts), tiles)

    @property
    def decision(self) -> Decision:
        return self._fatal_decision or self._decision_at(None)

    def shown_board(self, seat: str | None = None) -> Board:
        """As `board`, but after a blast it is the one that the loser decided on."""
        if not (decision := self._fatal_decision):
            return self.board(seat)
        marks = dict.fromkeys(decision.flags.get(seat or "", ()), Tile.FLAG)
        counts = dict(decision.situation.position.counts)
        return Board(self.grid, counts, self.field.laid_bare(marks))

    def is_last_chance(self, seat: str) -> bool:
        """Whether that seat's next miss loses."""
        side, rules = self.sides[seat], self.rules
        spare = min(rules.misses_in_a_row - side.misses_in_a_row, rules.misses_in_all - side.misses)
        return spare == 1

    def situation(self, seat: str | None = None) -> Situation:
        return self.field.situation(self._flags(seat))

    def order_for(self, move: Move) -> Order | None:
        if move.verb != "dig" or move.square is None or self.field.is_laid:
            return None
        side = self.sides[move.word]
        if side.deadline is None or move.square in side.flags or not self.grid.holds(move.square):
            return None
        return self._order(move.square)

    def verdict(self, names: Mapping[str, str]) -> str:
        """How it ended, in one sentence with these names for the seats."""
        if self.ending is None or self.winner is None:
            return ""
        winner, loser = names[self.winner], names[opponent(self.winner)]
        return _VERDICTS[self.ending].format(winner=winner, loser=loser)

    def right_flags(self, seat: str) -> int:
        return len(self.sides[seat].flags & self.field.layout.bombs)

    def final_flags(self, seat: str) -> frozenset[Square]:
        """With any wrong ones that a fatal chord's opening swept away."""
        decision = self._fatal_decision
        return decision.flags[seat] if decision else frozenset(self.sides[seat].flags)

    def margin(self, names: Mapping[str, str]) -> str:
        """How close it was, with the winner first."""
        if self.winner is None:
            return ""
        if self._is_dead_heat:
            return f"Both clocks ran out together, and the lot fell on {names[self.starter]}."
        if not any(map(self.final_flags, SEATS)):
            return "Nobody had placed a flag."

        def found(seat: str, whole: str = "") -> str:
            wrong = len(self.final_flags(seat)) - (right := self.right_flags(seat))
            return f"{right}{whole}" + (f", with {counted(wrong, 'wrong flag')}" if wrong else "")

        loser, whole = opponent(self.winner), f" of the {self.field.size.mines} mines"
        first = f"{names[self.winner]} had flagged {found(self.winner, whole)}"
        verb = "had flagged " if names[loser][-1:].isdigit() else ""  # Not "Alex 2 28".
        return f"{first}, and {names[loser]} {verb}{found(loser)}."

    def _flags(self, seat: str | None) -> set[Square]:
        return self.sides[seat].flags if seat in SEATS else set()

    def _decision_at(self, square: Square | None) -> Decision:
        flags = {seat: frozenset(side.flags) for seat, side in self.sides.items()}
        return Decision(self.situation(), flags, square)

    def _order(self, start: Square) -> DuelOrder:
        mines, setup = self.field.size.mines, self.setup
        return DuelOrder(self.grid, mines, setup.seed, start, dealer=setup.dealer)

    def _deadlines(self) -> dict[str, int]:
        return {seat: s.deadline for seat, s in self.sides.items() if s.deadline is not None}

    def _time_passed(self) -> list[Event]:
        events: list[Event] = []
        while (deadlines := self._deadlines()) and min(deadlines.values()) <= self.now:
            seat = min(deadlines, key=deadlines.__getitem__)
            side, other, is_fatal = self.sides[seat], opponent(seat), self.is_last_chance(seat)
            side.misses += 1
            side.misses_in_a_row += 1
            events.append(Missed(seat))
            self._finish_turn(seat, deadlines[seat])
            if is_fatal:
                is_together = deadlines.get(other) == deadlines[seat]
                self._is_dead_heat = is_together and self.is_last_chance(other)
                events += self._win(other, Ending.OUT_OF_TIME)
        return events

    def _finish_turn(self, seat: str, at: int) -> None:
        self.sides[seat].deadline = None
        self.sides[seat if self.terms.parallel else opponent(seat)].deadline = at + self._turn

    def play(self, move: Move) -> list[Event]:
        return super().play(move) if self.rules.knows_mines else self._take_on_trust(move)

    def _take_on_trust(self, move: Move) -> list[Event]:
        square = move.square
        if square and self.grid.holds(square):
            if move.verb == "see" and move.word in COUNT_WORDS:
                self.field.counts[square] = COUNT_WORDS.index(move.word)
                for side in self.sides.values():
                    side.flags.discard(square)
                return [Spread(((square,),))]
            if move.verb == "mark" and move.word in SEATS:
                self.sides[move.word].flags ^= {square}
                return [Marked((square,), is_removal=square not in self.sides[move.word].flags)]
        raise Refused("A duel that was cut off holds only squares seen and flags.")

    def _apply(self, move: Move) -> list[Event]:
        refuse_if(self.ending and GAME_OVER)
        seat = move.word
        if move.square is None:
            return self._win(opponent(seat), Ending.GAVE_UP)
        if move.verb == "mark":
            events = self._mark(seat, move.square)
        else:
            events = self._dig(seat, move.square, is_chord=move.verb == "chord")
        if self.death:
            return events + self._win(opponent(seat), Ending.BLOWN_UP)
        if self.field.is_laid and self.sides[seat].flags == self.field.layout.bombs:
            return events + self._win(seat, Ending.WON)
        return events

    def _mark(self, seat: str, square: Square) -> list[Event]:
        flags = self.sides[seat].flags
        self.field.check_covered(square)
        is_spent = square not in flags and len(flags) == self.field.size.mines
        refuse_if(is_spent and "All your flags are down, so one of them is wrong.")
        flags ^= {square}
        return [Marked((square,), is_removal=square not in flags)]

    def _dig(self, seat: str, square: Square, *, is_chord: bool) -> list[Event]:
        side = self.sides[seat]
        refuse_if(side.deadline is None and "It is not your turn.")
        if is_chord:
            targets = self.field.chord_targets(square, side.flags, side.flags)
        else:
            targets = self.field.dig_targets(square, side.flags)
        if not self.field.is_laid:
            self.field.lay(self._dealer(self._order(square)).layout, square)
        if not self.field.layout.bombs.isdisjoint(targets):
            self._fatal_decision = self._decision_at(square)
        # Zeros open flagged squares too: one that stayed shut would give the flag away.
        events = self.field.dig(targets, side.flags)
        for each in self.sides.values():
            each.flags -= each.flags & self.field.counts.keys()
        self.death = next((event for event in events if isinstance(event, Died)), None)
        side.misses_in_a_row = 0
        self._finish_turn(seat, self.now)
        return events

    def _win(self, seat: str, ending: Ending) -> list[Event]:
        self.winner = seat
        for side in self.sides.values():
            side.deadline = None
        events = self._end(ending, "")
        self.message = self.verdict({seat: seat_name(seat) for seat in SEATS})
        return events
