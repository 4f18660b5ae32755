"""Making a layout fair by moving the bombs that logic sticks at.

Hardly any dense layout is fair by luck, but each is nearly so. A survey plays it, and wherever
that sticks a bomb is moved a few squares and the survey carries on. A move changes numbers that
earlier steps relied on, so the survey is then begun again, and only one that finishes without a
single move counts as proof. Bombs never move far, so no part of the field ends up emptier than
the rest.
"""

from collections.abc import Callable, Iterator

from xtmines.core.bitboard import places
from xtmines.core.grid import Square
from xtmines.dealer.scattering import Scatterer
from xtmines.dealer.survey import Survey

#: How many steps away a bomb may be put.
_REACH = 3
#: The dealer gives up after this many moves, and one more for every square.
_SPARE_MOVES = 2000
#: A layout that is not fair after this many surveys is dropped for a fresh one.
_SURVEYS_A_LAYOUT = 40
_MOST_LAYOUTS = 200

#: Chooses which to move, of the bombs that hold a survey up.
Picker = Callable[[list[Square]], list[Square]]


class Mender:
    """Finds fair layouts, by moving the bombs of scattered ones."""

    def __init__(
        self, scatterer: Scatterer, start: int, flag: int, tier: int, pick: Picker
    ) -> None:
        self._scatterer = scatterer
        self._board = scatterer.board
        self._start = start
        self._flag = flag
        self._tier = tier
        self._pick = pick
        self._moves_left = _SPARE_MOVES + scatterer.board.grid.area

    def fair_layouts(self) -> Iterator[int]:
        """Layouts that are proved fair, until the work allowed is spent."""
        for _ in range(_MOST_LAYOUTS):
            bombs = self._scatterer.scatter()
            for _ in range(_SURVEYS_A_LAYOUT):
                survey = Survey(self._board, bombs, self._start, self._flag)
                if survey.finish(self._tier):
                    yield bombs
                    break
                if not self._force_through(survey):
                    return
                bombs = survey.bombs

    def _force_through(self, survey: Survey) -> bool:
        """Move bombs until a stuck survey finishes. False if the moves run out first."""
        while self._moves_left > 0 and (obstacles := self._obstacles(survey)):
            for bomb in self._pick(self._board.squares(obstacles)):
                self._moves_left -= 1
                if target := self._new_place(survey, bomb):
                    survey.move_bomb(self._board.bit(bomb), target)
            if survey.finish(self._tier):
                return True
        return False

    def _obstacles(self, survey: Survey) -> int:
        """The bombs that the numbers leave in doubt, or else the wall that shuts the player in."""
        met = survey.bombs & self._board.spread(survey.opened)
        if met & survey.unknown or not met:
            return met & survey.unknown
        beyond = self._flag or survey.unknown & ~survey.bombs
        while not beyond & met:
            beyond = self._board.spread(beyond)
        return beyond & met

    def _new_place(self, survey: Survey, bomb: Square) -> int:
        """A clear square nearby, if possible one that no number has seen. 0 if there is none."""
        clear = self._board.near(bomb, _REACH) & self._scatterer.allowed & ~survey.bombs
        unseen = clear & ~self._board.spread(survey.opened)
        return 1 << self._scatterer.dice.choice(places(unseen or clear)) if clear else 0
