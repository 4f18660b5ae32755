"""A field with ground, which does what the table of ground says."""

from collections.abc import Iterable
from dataclasses import replace

from xtmines.core.board import Board, Tile
from xtmines.core.events import Waves
from xtmines.core.grid import Square
from xtmines.core.kinds import Sighted
from xtmines.core.layout import Layout
from xtmines.core.situation import Situation
from xtmines.modes.campaign.rules.minefield import Minefield


class Battlefield(Minefield):
    """A tour's field in play. Its layout's terrain is what now remains of the ground."""

    def __init__(self, layout: Layout, grenade_range: int) -> None:
        layout.check_terrain()
        super().__init__(layout, grenade_range)
        self._dealt = layout.terrain

    def count_at(self, square: Square) -> int | None:
        return self._counts_among({square}).get(square)

    def counts(self) -> dict[Square, int]:
        return self._counts_among(self.walked | self.craters)

    def _counts_among(self, squares: set[Square]) -> dict[Square, int]:
        """The only way to a count, so that none can leak out of ground that hides it."""
        blind = self.terrain.blind
        counts = self.layout.counts([square for square in squares if square not in blind])
        if own := self.terrain.sighted & squares:
            counts |= {s: seen.bombs for s, seen in self.layout.sighted(own).items() if s in own}
        return counts

    def _sighted(self) -> dict[Square, Sighted]:
        return self.layout.sighted(self.walked | self.craters)

    def why_not_step(self, square: Square) -> str | None:
        kind = self.terrain.kind_at(square)
        if kind and (kind.is_solid or kind.is_bomb):
            return kind.words.no_step or f"A {kind.noun} cannot be entered."
        return super().why_not_step(square)

    def _may_jump_to(self, square: Square) -> bool:
        return True

    def why_not_mark(self, square: Square) -> str | None:
        kind = self.terrain.kind_at(square)
        if kind and kind.is_bomb:
            return kind.words.no_mark or f"A {kind.noun} cannot be marked."
        return super().why_not_mark(square)

    def describe_settled(self, square: Square) -> str | None:
        if square in self.terrain.clear and (kind := self.terrain.kind_at(square)):
            return f"A {kind.noun}"
        return super().describe_settled(square)

    def is_unknown(self, square: Square) -> bool:
        is_in_sight = square in self.terrain.plain_bombs or square in self.ticks
        return not is_in_sight and super().is_unknown(square)

    def counts_as_safe(self, square: Square) -> bool:
        is_shut = square in self.terrain.solid or square in self.terrain.plain_bombs
        return not is_shut and super().counts_as_safe(square)

    def _impassable(self) -> set[Square]:
        return self.tombstones | self.terrain.solid | self.terrain.plain_bombs

    def enter(self, square: Square) -> None:
        super().enter(square)
        if square in self.terrain.finds:
            left = self.terrain.without([square], lambda kind: kind.find)
            self.layout = replace(self.layout, terrain=left)

    def automark(self, *, extended: bool, changed: Iterable[Square] = ()) -> Waves:
        """Tick round the man's 0 and round each 0 that a blast has `changed`.

        Extended automark walks instead, but only on from walked ground: a crater that lies
        beyond a river must not carry the man across.
        """
        shown = (s for s in sorted(changed) if s in self.walked or s in self.craters)
        zeros = [square for square in (self.man, *shown) if self.count_at(square) == 0]
        rings = []
        while zeros:
            ring = dict.fromkeys(
                square
                for zero in zeros
                for square in self.terrain.sight_of(self.grid, zero)
                if self._open(square, may_walk=extended and zero in self.walked)
            )
            zeros = [s for s in ring if s in self.walked and self.count_at(s) == 0]
            if ring:
                rings.append(tuple(ring))
        return tuple(rings)

    def _open(self, square: Square, *, may_walk: bool) -> bool:
        """Walk or tick a square that is proved clear. Whether that changed anything."""
        is_blank = self.describe_settled(square) is None
        is_open_crater = square in self.craters and square not in self.tombstones
        if may_walk and square not in self.walked and (is_blank or is_open_crater):
            self._shade(square)
            return True
        if not is_blank:
            return False
        was_bomb_mark = self.marks.pop(square, None) is Tile.BOMB_MARK
        is_news = was_bomb_mark or square not in self.ticks
        self.ticks.add(square)
        return is_news

    def board(self, *, revealed: bool) -> Board:
        board = super().board(revealed=revealed)
        tiles = {**dict.fromkeys(self.ticks, Tile.SAFE_MARK), **board.tiles}
        return replace(
            board,
            tiles={s: tile for s, tile in tiles.items() if s not in self.terrain.plain_bombs},
            walked=frozenset(self.walked),
            terrain=self.terrain,
            dealt_terrain=self._dealt,
            sighted=self._sighted() | self.raised_counts(),
        )

    def situation(self) -> Situation:
        plain, terrain = super().situation(), self.terrain
        sighted = self._sighted()
        counts = {s: n for s, n in plain.position.counts.items() if s not in sighted}
        clear = {self.flag}.union(self.walked, terrain.clear, sighted)
        position = replace(
            plain.position,
            counts=counts,
            known_clear=frozenset(clear.difference(counts)),
            known_bombs=terrain.plain_bombs,
            sighted=sighted | self.raised_counts(),
        )
        return replace(
            plain,
            position=position,
            safe_marks=(plain.safe_marks | self.ticks) - plain.bomb_marks,
            blocked=plain.blocked | terrain.solid,
            walked=frozenset(self.walked),
            terrain=terrain,
        )
