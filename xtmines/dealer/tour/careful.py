"""The careful player, whose steps are a field's work."""

from dataclasses import dataclass
from typing import NamedTuple

from xtmines.core.grid import Square, manhattan
from xtmines.core.layout import Layout
from xtmines.dealer.tour.ground import Ground, chain, chains, first_ring, rings
from xtmines.dealer.tour.survey import GRENADE_RANGE, TourSurvey
from xtmines.solver.limits import Work


class Throw(NamedTuple):
    """One grenade of a walk."""

    steps_before: int
    stand: Square
    target: Square
    bombs_set_off: int


@dataclass(frozen=True)
class Walk:
    """How the careful player crossed a field."""

    #: Each square as he first entered it, without the start and with the flag.
    steps: tuple[Square, ...]
    throws: tuple[Throw, ...]
    #: False only where barriers shut the flag off.
    arrives: bool
    #: How often nothing was proved, and he was let through. A fair field has none.
    guesses: int
    #: How many of those times it was a wall of bombs, which was blown for him.
    walls: int


def careful_walk(layout: Layout, grenades: int = 0, work: Work | None = None) -> Walk:
    """The careful player's way over any layout, Classic's too."""
    ground = Ground.of(layout)
    return CarefulPlayer(ground, ground.board.bits(layout.bombs), grenades, work).walk()


class CarefulPlayer:
    """Knows all that one or two numbers settle, and opens the proved square nearest the flag.

    With no proved square left he takes all that the numbers settle together. While he has a
    grenade he heads straight, and blows the belt in his way from a square proved out of its reach.
    """

    def __init__(
        self, ground: Ground, bombs: int, grenades: int = 0, work: Work | None = None
    ) -> None:
        self._ground = ground
        self._board = ground.board
        self._survey = TourSurvey(ground, bombs, work)
        self._grenades = grenades
        self._flag = ground.board.squares(ground.flag)[0]
        self.steps: list[Square] = []
        self._throws: list[Throw] = []
        self._guesses = self._walls = 0
        self._thought_through = (0, 0)
        self._rings = self._measure()

    def walk(self) -> Walk:
        """Go on to the flag, and give the whole way."""
        while self.move():
            pass
        arrives = self._survey.is_finished
        steps = (*self.steps, self._flag) if arrives else tuple(self.steps)
        return Walk(steps, tuple(self._throws), arrives, self._guesses, self._walls)

    def move(self) -> bool:
        """Step, throw or think again. False once the flag is within a step, or shut off."""
        survey = self._survey
        if survey.is_finished:
            return False
        self._think()
        if self._grenades and (throw := self._throw_in_reach()):
            self._grenades -= 1
            self.throw(*throw)
        elif proved := survey.proved:
            self.steps.append(self._nearest(proved))
            survey.enter(self._board.bit(self.steps[-1]))
        elif settled := survey.by_all():
            survey.learn(settled)
        elif survey.border:
            self._guess()
        else:
            return False
        return True

    def throw(self, stand: Square, target: Square) -> None:
        """Throw a grenade, and go on from what the craters show."""
        gone = self._survey.blast(self._board.bit(target))
        self._throws.append(Throw(len(self.steps), stand, target, gone.bit_count()))
        self._rings = self._measure()

    def _think(self) -> None:
        """Learn all that one or two numbers settle. Most steps bring nothing to think about."""
        survey = self._survey
        if (survey.unknown, survey.telling) != self._thought_through:
            while settled := survey.by_one() or survey.by_two():
                survey.learn(settled)
            self._thought_through = (survey.unknown, survey.telling)

    @property
    def _belts(self) -> int:
        return self._ground.belts & self._survey.bombs

    def _measure(self) -> list[int]:
        """The way to the flag goes round belts, unless he can blow them or there is no other."""
        ground = self._ground
        around = rings(self._board, ground.flag, ground.land & ~self._belts)
        if self._grenades or first_ring(around, self._survey.walked) == len(around):
            return rings(self._board, ground.flag, ground.land)
        return around

    def _nearest(self, squares: int) -> Square:
        """Of those as few steps from the flag, the nearest as the crow flies."""
        steps = first_ring(self._rings, squares)
        if steps < len(self._rings):
            squares &= self._rings[steps]
        x, y = self._flag
        return min(self._board.squares(squares), key=lambda at: (at[0] - x) ** 2 + (at[1] - y) ** 2)

    def _guess(self) -> None:
        """On an unfair field every guess is lucky, and a wall of bombs is blown for him."""
        survey = self._survey
        self._guesses += 1
        if clear := survey.border & ~survey.bombs:
            survey.learn(self._board.bit(self._nearest(clear)))
        else:
            self._walls += 1
            survey.blast(self._board.bit(self._nearest(survey.border)))
            self._rings = self._measure()

    def _throw_in_reach(self) -> tuple[Square, Square] | None:
        """Where to stand and where to aim, if a belt lies across his way."""
        board, survey = self._board, self._survey
        here = first_ring(self._rings, survey.walked)
        ahead = self._rings[here] & survey.walked if here < len(self._rings) else 0
        in_the_way = 0
        for ring in self._rings[max(0, here - GRENADE_RANGE) : here][::-1]:
            ahead = board.spread(ahead) & ring
            in_the_way |= ahead & self._belts
        for belt in chains(board, chain(board, in_the_way, self._belts)):
            if stands := survey.stands(belt):
                stand = self._nearest(stands)
                return stand, min(board.squares(belt), key=lambda at: manhattan(stand, at))
        return None
