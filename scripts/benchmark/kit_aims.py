"""Where a model player aims each piece at a stop. He goes by what the screen shows alone."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from typing import NamedTuple

from xtmines.core.bitboard import Bitboard, bitboard
from xtmines.core.grid import Square
from xtmines.core.layout import Layout
from xtmines.core.terrain import TOWER_REACH
from xtmines.dealer.tour.ground import chain, chains, first_ring, rings
from xtmines.dealer.veteran.survey import VeteranSurvey
from xtmines.modes.campaign.rules.kit import charge, flare, mortar
from xtmines.modes.campaign.rules.kit.piece import Aim, diamond
from xtmines.modes.campaign.rules.veteran.edition import VETERAN

#: So many squares of lifted fog that matter promise as much as a step saved.
_FOG_A_STEP = 4
#: No planks are worth laying more steps than this behind the front.
_FURTHEST_BACK = 3


class Use(NamedTuple):
    """One use of a piece."""

    piece: str
    stand: Square
    aim: Aim
    #: The squares that it changes.
    squares: int
    #: What the preview promises: for most, how many steps nearer the flag he will be.
    promise: int

    def apply(self, survey: VeteranSurvey) -> None:
        if self.piece == "tripod":
            for square in self.aim:
                survey.add_sight(survey.board.near(square, TOWER_REACH))
        elif self.piece == "flare":
            survey.lift_fog(self.squares)
        elif self.piece == "planks":
            survey.lay_planks(self.squares)
        else:
            for square in survey.board.squares(self.squares):
                # The sparks on a crater show that no bomb is left directly beside it.
                survey.learn(survey.board.spread_straight(survey.blast(survey.board.bit(square))))


@cache
def _diamond(board: Bitboard, centre: Square, furthest: int, nearest: int = 0) -> int:
    return board.bits(filter(board.grid.holds, diamond(centre, furthest, nearest)))


@cache
def lanes_of(layout: Layout) -> dict[Aim, int]:
    """Everywhere that the ground lets a line charge lie."""
    board, grid, terrain = bitboard(layout.grid), layout.grid, layout.terrain
    firsts = (square for square in grid.squares() if square not in terrain.solid)
    aims = (aim for first in firsts for aim in charge.aims_from(first))
    return {
        aim: board.bits(charge.lane(*aim))
        for aim in aims
        if not charge.why_not_lie(grid, terrain, charge.lane(*aim))
    }


class Aimer:
    """Finds each piece's most promising use, from a square that no chain could reach."""

    def __init__(
        self, survey: VeteranSurvey, barriers: int, fog: int, lanes: dict[Aim, int]
    ) -> None:
        """Of the survey's bombs it reads only those that are proved."""
        self._board = board = survey.board
        self._walked, self._unknown, self._flag = survey.walked, survey.unknown, survey.ground.flag
        self._bombs = survey.bombs & ~survey.unknown
        self._views = survey.views()
        self._barriers, self._fog = barriers & ~survey.walkable, fog
        self._all_lanes = lanes
        self._passable = survey.walkable & ~self._bombs
        self._to_flag = rings(board, self._flag, self._passable)
        self.steps_left = first_ring(self._to_flag, self._walked)
        self._targets = self._unknown | self._bombs
        self._border = board.spread(self._walked) & self._targets

    def best(self, piece: str) -> Use | None:
        shots, shells = self._shots(0), self._shots(1)
        finders: dict[str, Callable[[], Use | None]] = {
            "grenade": lambda: self._blast(piece, shots, 0, VETERAN.grenade_range),
            "mortar": lambda: self._blast(piece, shells, mortar.NEAREST, mortar.FURTHEST),
            "charge": lambda: self._blast(piece, self._lanes(), 0, charge.REACH),
            "tripod": self._tripod,
            "flare": self._flare,
            "planks": self._planks,
        }
        return finders[piece]()

    def _read_by(self, squares: int) -> int:
        return sum(bool(view & squares) for view in self._views)

    def _shots(self, gap: int) -> Iterator[tuple[Aim, int]]:
        """At the nearest squares that leave a gap of 0 or 1 to walked ground, and at belts."""
        board = self._board
        too_near = board.spread(self._walked) if gap else self._walked
        belts = sum(belt for belt in chains(board, self._bombs) if belt.bit_count() > 1)
        for square in board.squares((board.spread(too_near) | belts) & self._targets & ~too_near):
            yield (square,), board.bit(square)

    def _lanes(self) -> Iterator[tuple[Aim, int]]:
        near = self._board.spread(self._walked)
        for aim, lane in self._all_lanes.items():
            if self._board.bit(aim[0]) & near and (struck := lane & self._targets):
                yield aim, struck

    def _ranked(self, blasts: Iterable[tuple[Aim, int]]) -> list[tuple[int, Aim, int]]:
        """Each with its promise, the best first. Of equals, that which most numbers count."""
        board, found, maps = self._board, [], {0: self._to_flag}
        for aim, struck in blasts:
            craters = struck | (gone := chain(board, struck, self._bombs))
            if gone not in maps:
                maps[gone] = rings(board, self._flag, self._passable | gone)
            opened = board.flood(self._walked, craters | board.spread(craters) & self._passable)
            found.append((self.steps_left - first_ring(maps[gone], opened) - 1, aim, struck))

        def drawbacks(blast: tuple[int, Aim, int]) -> tuple[int, ...]:
            return -blast[0], -self._read_by(blast[2]), -self._read_by(board.spread(blast[2]))

        return sorted(found, key=drawbacks)

    def _blast(
        self, piece: str, blasts: Iterable[tuple[Aim, int]], nearest: int, furthest: int
    ) -> Use | None:
        board = self._board
        for promise, aim, struck in self._ranked(blasts):
            if stands := self._walked & _diamond(board, aim[0], furthest, nearest):
                stands &= ~board.spread(chain(board, struck, self._targets))
            if stands:
                return Use(piece, board.squares(stands)[0], aim, struck, promise)
        return None

    def _tripod(self) -> Use | None:
        """Where a count must settle a square, alone or with one number; else where it may."""
        board, found = self._board, []
        for square in board.squares(self._walked & board.spread(board.spread(self._unknown))):
            seen = board.near(square, TOWER_REACH) & self._unknown
            if odd := min((seen ^ view for view in self._views), key=int.bit_count, default=seen):
                told = min(seen, odd, key=int.bit_count)
                promise = (seen.bit_count() == 1) + (told.bit_count() == 1)
                readers = self._read_by(told)
                way = first_ring(self._to_flag, told) - 2 * readers - promise
                found.append((not (promise and readers), way, square, told, promise))
        if not found:
            return None
        (*_, first, told, promise), *others = sorted(found)
        second = [square for *_, square, tells, _ in others if tells != told][:1]
        return Use("tripod", first, (first, *second), 0, promise)

    def _flare(self) -> Use | None:
        """At the fog whose counts would still tell something, on the way that lies ahead."""
        board, in_range = self._board, self._walked
        ahead = board.spread(board.spread(sum(self._to_flag[: self.steps_left + 1])))
        wanted = self._fog & board.spread(self._unknown) & ahead & ~self._bombs
        for _ in range(VETERAN.grenade_range):
            in_range = board.spread_straight(in_range)
        targets = board.squares(board.spread(wanted) & in_range)
        glares = {target: _diamond(board, target, flare.GLARE) for target in targets}
        if not glares:
            return None
        target = max(glares, key=lambda square: (glares[square] & wanted).bit_count())
        stand = board.squares(self._walked & _diamond(board, target, VETERAN.grenade_range))[0]
        promise = (glares[target] & wanted).bit_count() // _FOG_A_STEP
        return Use("flare", stand, (target,), glares[target], promise)

    def _planks(self) -> Use | None:
        """Where they bring him nearer the flag, with counts that he will be able to read."""
        board, found = self._board, []
        firsts = board.spread(self._walked) & self._barriers
        for second in board.squares(
            board.spread(firsts) & board.spread(self._unknown) & self._barriers
        ):
            promise = self.steps_left - first_ring(self._to_flag, board.near(second, 1)) - 1
            if promise < -_FURTHEST_BACK:
                continue
            for first in board.squares(firsts & board.near(second, 1) & ~board.bit(second)):
                seen = [board.near(plank, 1) & self._unknown for plank in (first, second)]
                worth = promise + 2 * sum(map(self._would_settle, {*seen}))
                found.append((worth + self._read_by(seen[0] | seen[1]), promise, (first, second)))
        if not found:
            return None
        _, promise, aim = max(found)
        return Use("planks", board.squares(self._walked)[0], aim, board.bits(aim), promise)

    def _would_settle(self, seen: int) -> bool:
        """Whether a count of these squares must settle one, alone or with one number."""
        return any((seen ^ view).bit_count() == 1 for view in (0, *self._views))
