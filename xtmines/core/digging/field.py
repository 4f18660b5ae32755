"""A field that is dug out: its surface and its mines. Marks belong to each game."""

from collections.abc import Collection, Mapping, Sequence

from xtmines.core.bitboard import bitboard
from xtmines.core.board import Tile
from xtmines.core.digging.sizes import Size
from xtmines.core.errors import Problem
from xtmines.core.events import Died, Event, Exploded, Spread, Waves
from xtmines.core.grid import Square
from xtmines.core.layout import Layout
from xtmines.core.moves import Refused, refuse_if
from xtmines.core.position import Position
from xtmines.core.situation import Situation
from xtmines.core.text import counted


class Surface:
    """What everyone can see of a digging field, and what that allows."""

    def __init__(self, size: Size) -> None:
        self.size = size
        self.grid = size.grid
        self.counts: dict[Square, int] = {}

    @property
    def is_cleared(self) -> bool:
        return len(self.counts) == self.grid.area - self.size.mines

    def situation(self, flags: Collection[Square], clear: Collection[Square] = ()) -> Situation:
        promised = frozenset(square for square in clear if square not in self.counts)
        position = Position(self.grid, dict(self.counts), self.size.mines, promised)
        return Situation(position, bomb_marks=frozenset(flags), noun="mine")

    def check_covered(self, square: Square) -> None:
        refuse_if(square in self.counts and "That square is already open.")

    def dig_targets(self, square: Square, blocked: Collection[Square]) -> list[Square]:
        self.check_covered(square)
        refuse_if(square in blocked and "That square is marked. Remove the mark to dig there.")
        return [square]

    def chord_targets(
        self, square: Square, flags: Collection[Square], blocked: Collection[Square]
    ) -> list[Square]:
        """What a chord there would dig. The flags are trusted, right or wrong."""
        refuse_if(square not in self.counts and "A chord needs an open square.")
        around = self.grid.neighbours(square)
        count, flagged = self.counts[square], sum(other in flags for other in around)
        if flagged != count:
            raise Refused(f"A chord there needs {counted(count, 'flag')} around it, not {flagged}.")
        targets = [other for other in around if other not in self.counts and other not in blocked]
        refuse_if(not targets and "Nothing is left to dig around that square.")
        return targets


class DiggingField(Surface):
    """The surface, and the mines under it once they are laid."""

    def __init__(self, size: Size) -> None:
        super().__init__(size)
        self.layout = Layout(self.grid, frozenset())
        self.is_laid = False
        self.exploded: list[Square] = []
        # Bits, because one dig can open ten thousand squares.
        self._bitboard = bitboard(self.grid)
        self._zeros = 0
        self._opened = 0

    def lay(self, layout: Layout, start: Square) -> None:
        """Raises `Problem` for a field other than the one ordered, as a damaged record holds."""
        if Size(*layout.grid, len(layout.bombs)) != self.size or start in layout.bombs:
            raise Problem(f"the field is not {self.size} with a safe start")
        self.layout = layout
        self.is_laid = True
        board = self._bitboard
        self._zeros = board.everything & ~board.spread(board.bits(layout.bombs))

    def dig(
        self, targets: Sequence[Square], flags: Collection[Square], blocked: Collection[Square] = ()
    ) -> list[Event]:
        """Open the targets and let zeros open all but the `blocked`. Mines go off last."""
        mines = [square for square in targets if square in self.layout.bombs]
        blast: list[Event] = []
        if mines:
            self.exploded = mines
            blast = [Exploded((tuple(mines),)), Died(mines[0], mines[0], self.situation(flags))]
        rings = self._open([square for square in targets if square not in mines], blocked)
        return [Spread(rings), *blast] if rings else blast

    def _open(self, squares: Sequence[Square], blocked: Collection[Square]) -> Waves:
        board, mines = self._bitboard, self.layout.bombs
        ring = board.bits(squares)
        passable = ~board.bits(blocked) if ring & self._zeros else 0
        rings = []
        while ring:
            self._opened |= ring
            # Only what opens is counted, which keeps a first dig quick and a server's games small.
            counts = dict.fromkeys(board.squares(ring), 0)
            for square in board.squares(ring & ~self._zeros):
                counts[square] = len(mines.intersection(self.grid.neighbours(square)))
            self.counts.update(counts)
            rings.append(tuple(counts))
            ring = board.spread(ring & self._zeros) & ~self._opened & passable
        return tuple(rings)

    def laid_bare(self, marks: Mapping[Square, Tile]) -> dict[Square, Tile]:
        """The tiles after a loss: right flags stay, and every other mine and flag is shown up."""
        if not self.is_laid:
            return dict(marks)
        flags = {square for square, mark in marks.items() if mark is Tile.FLAG}
        return {
            **marks,
            **dict.fromkeys(flags - self.layout.bombs, Tile.WRONG_BOMB),
            **dict.fromkeys(self.layout.bombs - flags, Tile.BOMB),
            **dict.fromkeys(self.exploded, Tile.EXPLODED),
        }
