"""One level's field: moving, marks and blasts. Lives, time and points are the game's."""

from collections.abc import Iterable

from xtmines.core.board import Board, Tile
from xtmines.core.events import Waves
from xtmines.core.grid import Square, is_neighbour
from xtmines.core.kinds import Kind, Raised, Sighted
from xtmines.core.layout import Layout
from xtmines.core.position import Position
from xtmines.core.situation import Situation
from xtmines.core.walking import WalkedField


class Minefield(WalkedField):
    """A campaign's field in play, with the player's marks, the craters and the tombstones."""

    def __init__(self, layout: Layout, grenade_range: int) -> None:
        super().__init__(layout)
        self.grenade_range = grenade_range
        self.marks: dict[Square, Tile] = {}
        #: What automark has proved. Classic's rules read only the safe marks that it leaves.
        self.ticks: set[Square] = set()
        self.craters: set[Square] = set()
        #: The craters that were bombs.
        self.exploded: frozenset[Square] = frozenset()
        self.tombstones: set[Square] = set()
        #: The counts that kit has set up.
        self.raised: dict[Raised, Kind] = {}
        self._trail = [layout.start]

    def raised_counts(self) -> dict[Square, Sighted]:
        counts: dict[Square, Sighted] = {}
        for number, kind in self.raised.items():
            around = kind.sight(self.terrain, number) if kind.sight else ()
            sight = tuple(filter(self.grid.holds, around))
            counts[number] = Sighted(len(self.layout.bombs.intersection(sight)), sight, kind)
        return counts

    def why_not_step(self, square: Square) -> str | None:
        if square in self.tombstones:
            return "A tombstone stands there."
        if self.marks.get(square) is Tile.BOMB_MARK:
            return "That square is marked as a bomb. Remove the mark to step there."
        if square in self.walked or is_neighbour(square, self.man):
            return None
        if not self.touches_walked(square):
            return "Too far: that square is not beside walked ground."
        if not self._may_jump_to(square):
            return "Too far for a step. Walk up to it, or mark it safe and jump."
        return None

    def _may_jump_to(self, square: Square) -> bool:
        return self.counts_as_safe(square)

    def why_not_mark(self, square: Square) -> str | None:
        what = self.describe_settled(square)
        return what and f"{what} cannot be marked."

    def describe_settled(self, square: Square) -> str | None:
        """What the square is, if it is known to hold no bomb."""
        if square in self.tombstones:
            return "A tombstone"
        if square == self.flag:
            return "The flag"
        if square in self.walked:
            return "Walked ground"
        return "A crater" if square in self.craters else None

    def is_unknown(self, square: Square) -> bool:
        """Whether the square might hold a bomb, whatever mark it has."""
        return self.describe_settled(square) is None

    def counts_as_safe(self, square: Square) -> bool:
        return not self.is_unknown(square) or self.marks.get(square) is Tile.SAFE_MARK

    @property
    def is_walled_in(self) -> bool:
        """Whether no new square is left to enter, and so nothing to give a hint about."""
        beside = {other for square in self.walked for other in self.grid.neighbours(square)}
        return beside <= self.walked | self._impassable()

    def _impassable(self) -> set[Square]:
        return self.tombstones

    def enter(self, square: Square) -> None:
        self._shade(square)
        self.man = square
        self._trail.append(square)

    def _shade(self, square: Square) -> None:
        self.walked.add(square)
        self.ticks.discard(square)
        self.marks.pop(square, None)

    def toggle_mark(self, square: Square, mark: Tile) -> None:
        if self.marks.pop(square, None) is not mark:
            self.marks[square] = mark

    def force_marks(self) -> tuple[Square, ...]:
        around = self.grid.neighbours(self.man)
        blank = tuple(s for s in around if self.is_unknown(s) and s not in self.marks)
        self.marks.update(dict.fromkeys(blank, Tile.SAFE_MARK))
        return blank

    def automark(self, *, extended: bool, changed: Iterable[Square] = ()) -> Waves:
        """Mark the man's neighbours safe if his count is 0. Returns what changed, ring by ring.

        In Classic the squares that a blast has `changed` start nothing.
        """
        if self.count:
            return ()

        def opens(square: Square) -> bool:
            barred = square in self.walked or square in self.tombstones or square == self.flag
            return extended and not barred and self.layout.count(square) == 0

        rings = []
        for ring in self.grid.rings(self.man, opens):
            opened = [square for square in ring if opens(square)]
            marked = [s for s in ring if not opens(s) and not self.counts_as_safe(s)]
            self.marks.update(dict.fromkeys(marked, Tile.SAFE_MARK))
            for square in opened:
                self._shade(square)
            self.ticks.update(filter(self.is_unknown, ring))
            if opened or marked:
                rings.append((*opened, *marked))
        return tuple(rings)

    def blast(self, square: Square) -> Waves:
        """Leave a crater there, and set off the chain if it held a bomb."""
        waves = self.layout.chain(square)
        hit = {square}.union(*waves)
        self.layout = self.layout.without(hit)
        self.craters |= hit
        self.exploded = self.exploded.union(*waves)
        self.ticks -= hit
        for crater in hit:
            self.marks.pop(crater, None)
        return waves

    def bury(self, square: Square) -> None:
        self.tombstones.add(square)
        # The start is never left out: no bomb lies beside it, so nobody dies there.
        self.man = next(s for s in reversed(self._trail) if s not in self.tombstones)

    def board(self, *, revealed: bool) -> Board:
        tiles = dict(self.marks)
        if revealed:
            tiles |= dict.fromkeys(self._marked(Tile.BOMB_MARK), Tile.WRONG_BOMB)
            tiles |= {s: _REVEALED[self.marks.get(s)] for s in self.layout.bombs}
        tiles |= dict.fromkeys(self.craters, Tile.CRATER)
        tiles[self.flag] = Tile.GOAL
        tiles |= dict.fromkeys(self.tombstones, Tile.TOMBSTONE)
        ticks = frozenset(self.ticks)
        return Board(self.grid, self.counts(), tiles, self.man, ticks, exploded=self.exploded)

    def situation(self) -> Situation:
        clear = frozenset((self.craters | {self.flag}) - self.walked)
        return Situation(
            Position(
                self.grid, self.counts(), len(self.layout.bombs), clear, exploded=self.exploded
            ),
            goal=self.flag,
            bomb_marks=self._marked(Tile.BOMB_MARK),
            safe_marks=self._marked(Tile.SAFE_MARK),
            blocked=frozenset(self.tombstones),
        )

    def _marked(self, mark: Tile) -> frozenset[Square]:
        return frozenset(square for square, tile in self.marks.items() if tile is mark)


_REVEALED = {None: Tile.BOMB, Tile.BOMB_MARK: Tile.FOUND_BOMB, Tile.SAFE_MARK: Tile.WRONG_SAFE}
