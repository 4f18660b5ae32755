"""One player digging a field out: the rules that such games have in common."""

from abc import abstractmethod
from collections.abc import Mapping
from types import MappingProxyType
from typing import ClassVar

from xtmines.core.board import Board, Tile
from xtmines.core.digging.field import DiggingField
from xtmines.core.digging.sizes import Size
from xtmines.core.events import Ending, Event, HintAsked, Marked
from xtmines.core.game import Game
from xtmines.core.grid import Grid, Square
from xtmines.core.moves import Move, refuse_if
from xtmines.core.orders import Dealer, DiggingOrder, Order
from xtmines.core.setup import Setup
from xtmines.core.situation import Situation


class Solitaire(Game):
    """The base of the games in which one player digs a field out."""

    GRAMMAR: ClassVar[Mapping[str, str]] = MappingProxyType(
        dict.fromkeys(("dig", "chord", "mark"), "X Y") | dict.fromkeys(("hint", "resign"), "")
    )
    #: The marks that keep a square from being dug.
    BLOCKING: ClassVar[frozenset[Tile]]

    def __init__(self, setup: Setup, dealer: Dealer, size: Size) -> None:
        super().__init__(setup, dealer)
        self.size = size
        self.field = DiggingField(size)
        self.marks: dict[Square, Tile] = {}
        #: What was asked for until the mines are laid, and then what the dealer proved.
        self.is_fair = setup.switch("fair")
        self.is_hinted = False
        #: The digs, chords and marks that the rules allowed.
        self.clicks = 0
        self.first_dig: Square | None = None
        self.message = "Dig anywhere: the first dig is safe."

    @property
    def grid(self) -> Grid:
        return self.size.grid

    @property
    def flags(self) -> set[Square]:
        return {square for square, mark in self.marks.items() if mark is Tile.FLAG}

    @property
    def flags_left(self) -> int:
        return 0 if self.ending is Ending.WON else self.size.mines - len(self.flags)

    @property
    def may_set_record(self) -> bool:
        """Whether a win would count, or did."""
        return self.ending in (None, Ending.WON) and not (self.setup.is_practice or self.is_hinted)

    def board(self) -> Board:
        if self.ending is Ending.WON:
            tiles = dict.fromkeys(self.field.layout.bombs, Tile.FLAG)
        else:
            tiles = self.field.laid_bare(self.marks) if self.ending else self._tiles_in_play()
        return Board(self.grid, dict(self.field.counts), tiles)

    def situation(self) -> Situation:
        return self.field.situation(self.flags)

    def order_for(self, move: Move) -> Order | None:
        if move.verb != "dig" or move.square is None or self.field.is_laid or self.ending:
            return None
        may_dig = self.grid.holds(move.square) and move.square not in self._blocked()
        return self._order(move.square) if may_dig else None

    @abstractmethod
    def _mark_after(self, mark: Tile | None) -> Tile | None:
        """The cycle of marks."""

    def _tiles_in_play(self) -> dict[Square, Tile]:
        return dict(self.marks)

    def _order(self, start: Square) -> DiggingOrder:
        seed, dealer = self.setup.seed, self.setup.dealer
        return DiggingOrder(self.grid, self.size.mines, seed, start, self.is_fair, dealer=dealer)

    def _lay(self, order: DiggingOrder) -> None:
        dealt = self._dealer(order)
        self.field.lay(dealt.layout, order.start)
        self.is_fair = dealt.is_fair

    def _blocked(self) -> set[Square]:
        return {square for square, mark in self.marks.items() if mark in self.BLOCKING}

    def _apply(self, move: Move) -> list[Event]:
        refuse_if(self.ending and "The game is over.")
        if move.square is None:
            if move.verb == "hint":
                return self._hint()
            return self._end(Ending.GAVE_UP, "You gave up.")
        if move.verb == "mark":
            events = self._mark(move.square)
        else:
            events = self._dig(move.square, is_chord=move.verb == "chord")
        self.clicks += 1
        return events

    def _hint(self) -> list[Event]:
        refuse_if(self.first_dig is None and f"You need no hint yet. {self.message}")
        self.is_hinted = True
        return [HintAsked(self.situation())]

    def _mark(self, square: Square) -> list[Event]:
        self.field.check_covered(square)
        mark = self._mark_after(self.marks.pop(square, None))
        if mark:
            self.marks[square] = mark
        return [Marked((square,), is_removal=mark is None)]

    def _dig(self, square: Square, *, is_chord: bool) -> list[Event]:
        flags, blocked = self.flags, self._blocked()
        if is_chord:
            targets = self.field.chord_targets(square, flags, blocked)
        else:
            targets = self.field.dig_targets(square, blocked)
        if self.first_dig is None:
            self._begin(square)
        events = self._open(targets)
        self.marks = {s: mark for s, mark in self.marks.items() if s not in self.field.counts}
        if self.field.exploded:
            return events + self._end(Ending.BLOWN_UP, "Boom! That was a mine.")
        if self.field.is_cleared:
            return events + self._end(Ending.WON, "The field is clear. You win.")
        return events

    def _open(self, targets: list[Square]) -> list[Event]:
        return self.field.dig(targets, self.flags, self._blocked())

    def _begin(self, square: Square) -> None:
        if not self.field.is_laid:
            self._lay(self._order(square))
        self.first_dig = square
        fell_short = self.setup.switch("fair") and not self.is_fair
        self.message = "No fair field was found: this one may need a guess." if fell_short else ""
