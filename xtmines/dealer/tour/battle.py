"""What a battle asks of the sower and of the finished field."""

from collections.abc import Callable
from dataclasses import dataclass, fields
from functools import cached_property, reduce
from operator import or_

from xtmines.core.dice import Dice
from xtmines.dealer.tour.careful import CarefulPlayer, Walk
from xtmines.dealer.tour.ground import Ground
from xtmines.dealer.tour.plodder import Plod, plod


@dataclass(frozen=True)
class BattlePlan:
    """One battlefield before its bombs are sown."""

    ground: Ground
    #: Hidden bombs that the battle lays itself.
    laid: int = 0
    #: Hidden squares that must stay clear.
    spared: int = 0
    #: Where bombs are sown twice over.
    thick: int = 0
    #: The side ways that lead to a crate or a comrade and nowhere else.
    sidings: int = 0

    @property
    def ways(self) -> int:
        """The squares that may come to show a count. Logic gets no further than they lead."""
        return self.ground.land & ~(self.ground.belts | self.ground.fog | self.laid)

    @property
    def is_sound(self) -> bool:
        """Whether no square is two things at once, the start has room, and each goal has a way."""
        ground = self.ground
        goals = (ground.flag, ground.crates, ground.comrades)
        kinds = (ground.start, ground.barriers, ground.belts, ground.towers, ground.fog, self.laid)
        return (
            sum(kinds + goals) == reduce(or_, kinds + goals)
            and not ground.board.spread(ground.start) & (ground.belts | self.laid)
            and not sum(goals) & ~ground.board.flood(ground.start, self.ways)
        )

    def mapped(self, move: Callable[[int], int]) -> "BattlePlan":
        """With every set of squares moved alike."""
        kinds = {kind.name: move(getattr(self.ground, kind.name)) for kind in fields(Ground)[1:]}
        ground = Ground(self.ground.board, **kinds)
        return BattlePlan(ground, *map(move, (self.laid, self.spared, self.thick, self.sidings)))


@dataclass(frozen=True)
class SownField:
    """A plan with its bombs, and how the model players fare on it."""

    plan: BattlePlan
    bombs: int

    @property
    def ground(self) -> Ground:
        return self.plan.ground

    @cached_property
    def plod(self) -> Plod:
        return plod(self.ground, self.bombs)

    @cached_property
    def walk(self) -> Walk:
        return CarefulPlayer(self.ground, self.bombs).walk()

    @cached_property
    def walk_with_a_grenade(self) -> Walk:
        return CarefulPlayer(self.ground, self.bombs, grenades=1).walk()

    @property
    def trodden(self) -> int:
        return self.ground.board.bits(self.walk.steps)


@dataclass(frozen=True)
class Battle:
    """How one rank's ground is drawn, and the band that its fields are kept in."""

    name: str
    draw: Callable[[Dice], BattlePlan]
    #: How many of a hundred hidden squares are sown with a bomb.
    bombs: int
    #: The careful player's steps, and the plodder's stops.
    steps: range
    stops: range
    #: What must be true of a field for its play to be about this battle's idea.
    ideas: tuple[Callable[[SownField], bool], ...] = ()
    #: A deep stop must come before the plodder has opened this many squares. 0 allows none.
    deep_stop_within: int = 0
    #: At how many places the sower tries to make the way need a tower.
    tower_places: int = 0

    @property
    def most_numbers(self) -> int:
        """The most that any deduction needs, on the way to the flag, a crate or a comrade."""
        return 3 if self.deep_stop_within else 2 if self.stops[-1] else 1
