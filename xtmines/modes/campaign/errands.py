"""Where the walking bot is bound: a crate or a comrade if it pays, and which belt to blow."""

from xtmines.core.bitboard import Bitboard
from xtmines.core.grid import Square, manhattan
from xtmines.core.kinds import Find
from xtmines.core.situation import Situation
from xtmines.dealer.tour.ground import chain, chains
from xtmines.modes.campaign.rules.tour import TOUR

#: How many squares out of his way he goes for each.
_WORTHS = {Find.RESCUE: 30, Find.SUPPLIES: 12}
#: A belt is blown if that makes the way so many squares shorter.
_WORTH_OF_A_GRENADE = 4


class Planner:
    """Weighs detours and short cuts, as if all ground not known to be closed were clear."""

    def __init__(self, board: Bitboard, walked: int, passable: int) -> None:
        self._board = board
        self._walked = walked
        self._passable = passable

    def destination(self, situation: Situation, flag: Square) -> Square:
        """The nearest find that is worth the detour, or else the flag."""
        worths = {
            square: _WORTHS[kind.find]
            for kind, squares in situation.terrain.kinds.items()
            if kind.find
            for square in squares
        }
        if not worths:
            return flag
        direct = self._distance(self._walked, flag)
        worthwhile = []
        for square, worth in worths.items():
            there = self._distance(self._walked, square)
            # He can jump back to walked ground, so the way there is the most that it can cost.
            onward = min(direct, self._distance(self._board.bit(square), flag))
            if there + onward - direct <= worth:
                worthwhile.append((there, square))
        return min(worthwhile, default=(0, flag))[1]

    def belt_to_blow(self, belts: int, destination: Square) -> int:
        """The belt whose gap would shorten the way most. 0 if none is worth a grenade."""
        best, shortest = 0, self._distance(self._walked, destination) - _WORTH_OF_A_GRENADE + 1
        for belt in chains(self._board, belts):
            if (distance := self._distance(self._walked, destination, belt)) < shortest:
                best, shortest = belt, distance
        return best

    def throw_at(self, belt: int, stands: int, maybe_bombs: int) -> tuple[Square, Square] | None:
        """Where to stand and what to aim at, so that no chain can come within a square of him."""
        board = self._board
        reach = board.spread(chain(board, belt, belt | maybe_bombs))
        targets = board.squares(belt)
        throws = [
            (manhattan(stand, target), stand, target)
            for stand in board.squares(stands & ~reach)
            for target in targets
        ]
        nearest = min(throws, default=None)
        return nearest[1:] if nearest and nearest[0] <= TOUR.grenade_range else None

    def _distance(self, reached: int, square: Square, gap: int = 0) -> int:
        """Longer than any walk if there is no way."""
        end, steps = self._board.bit(square), 0
        passable = self._passable | gap | end
        while not reached & end:
            grown = reached | self._board.spread(reached) & passable
            if grown == reached:
                return self._board.grid.area
            reached, steps = grown, steps + 1
        return steps
