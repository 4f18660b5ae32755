"""One rank's crossing, as far as it has come."""

from dataclasses import dataclass, field
from functools import cached_property

from xtmines.coach.passage import blasts_to, no_route
from xtmines.core.game import SECOND
from xtmines.core.grid import Square, place
from xtmines.core.kinds import Find
from xtmines.core.orders import Deal
from xtmines.core.situation import Situation
from xtmines.core.text import counted
from xtmines.modes.campaign.rules.edition import AIDS, CampaignRules
from xtmines.modes.campaign.rules.kit.piece import Piece
from xtmines.modes.campaign.rules.minefield import Minefield
from xtmines.modes.campaign.rules.promotion import Battle, Promotion
from xtmines.modes.campaign.rules.proof import Judge
from xtmines.modes.campaign.rules.ranks import Rank
from xtmines.modes.campaign.rules.scoring import Tally

_GUESS = "This field may need a guess."


@dataclass
class Level:
    """What starts afresh with each rank."""

    rank: Rank
    deal: Deal
    #: The seconds that it started with.
    clock: int
    aids_used: set[str]
    #: Where the rank does not settle it.
    battle: Battle | None = None
    #: What was offered and chosen on the way to it.
    promotion: Promotion | None = None
    #: At its start.
    lives: int = 0
    kit: tuple[Piece, ...] = ()
    #: The names of the pieces spent, in order.
    used: list[str] = field(default_factory=list)
    #: Those of them that a comrade would still replace.
    owed: list[Piece] = field(default_factory=list)
    #: How many of the rescued comrades have given theirs.
    spares_given: int = 0
    #: Only where the rules pay for proof.
    judge: Judge | None = None
    #: The first step on to a square that might have held a bomb.
    first_guess: Square | None = None
    started_at: int | None = None
    milliseconds: int = 0
    #: From crates.
    extra_seconds: int = 0
    #: Onto new ground.
    steps: int = 0
    comrades: int = 0
    #: By kit.
    bombs_set_off: int = 0
    deaths: int = 0
    hints: int = 0
    #: What was known at the last hint, so that asking again is free.
    hinted: Situation | None = None
    tally: Tally | None = None

    @property
    def par(self) -> int | None:
        """The careful player's steps, in the tour."""
        return self.deal.par

    @property
    def place(self) -> int:
        """The rank at which the tour fights here, whose scenery it has."""
        return self.battle.place if self.battle else self.rank.number

    @property
    def taken(self) -> str:
        """The thing chosen on the way to it, or "" if there was no choice."""
        return self.promotion.thing if self.promotion else ""

    def count_step(self, ground: Minefield, square: Square) -> None:
        """For one on to new ground, before it is taken."""
        self.steps += 1
        if not self.judge or self.first_guess or square in ground.ticks:
            return
        if square in ground.layout.bombs or not (
            self.judge.has_proved(square)
            or self.judge.is_proved(ground.situation().position, square)
        ):
            self.first_guess = square

    @cached_property
    def blasts_to_flag(self) -> int | None:
        """The fewest that open a route over the field as dealt. None if none could."""
        return 0 if self.deal.is_fair else blasts_to(self.deal.layout, self.deal.layout.flag)

    def caveat(self, *, is_wild: bool) -> str:
        """A sentence or two on why the field is not fair. Of a wild one, it gives nothing away."""
        if self.deal.is_fair:
            return ""
        return no_route(self.blasts_to_flag) or (_GUESS if is_wild else _caveat_of_drawn(self.deal))

    @property
    def counts_every_step(self) -> bool:
        """What extended automark walks is no step, and the careful player has no such help."""
        return "extended" not in self.aids_used

    @property
    def compares_with_par(self) -> bool:
        """Par is for the whole way to the flag, with every step taken by the man himself."""
        return bool(self.par and self.tally) and self.counts_every_step

    @property
    def seconds_allowed(self) -> int:
        return self.clock + self.extra_seconds

    @property
    def milliseconds_left(self) -> int:
        return self.seconds_allowed * SECOND - self.milliseconds


def _caveat_of_drawn(dealt: Deal) -> str:
    """For a field from a file, which has a route."""
    # The coach would hold up every launch.
    from xtmines.coach.route import logical_route

    layout = dealt.layout
    for find in (Find.RESCUE, Find.SUPPLIES):
        kinds = layout.terrain.kinds.items()
        found = sorted((at, kind.noun) for kind, ats in kinds if kind.find is find for at in ats)
        for square, noun in found:
            if shut := no_route(blasts_to(layout, square), f"the {noun} at {place(square)}"):
                return shut if logical_route(layout)[-1] == layout.flag else f"{_GUESS} {shut}"
    # A map comes here only once its fairness could not be proved.
    return "" if dealt.par is None and logical_route(layout)[-1] == layout.flag else _GUESS


def tally_of(level: Level, rules: CampaignRules, field: Minefield, pieces: int) -> Tally:
    """The account of a level, for a man who reaches its flag now with so much kit."""
    paid = [AIDS[aid].lower() for aid in AIDS if aid in level.aids_used and aid in rules.prices]
    return Tally(
        rank=level.rank,
        weights=rules.weights,
        milliseconds=level.milliseconds,
        clock=level.clock,
        seconds_left=level.milliseconds_left // SECOND,
        bombs_left=len(field.layout.bombs),
        pieces_left=pieces,
        kit_noun=rules.kit_noun,
        deaths=level.deaths,
        comrades=level.comrades,
        bombs_set_off=level.bombs_set_off,
        steps=level.steps,
        hints=level.hints,
        comrades_left=len(field.terrain.comrades),
        par=level.par,
        counts_every_step=level.counts_every_step,
        penalty=rules.penalty(level.aids_used, level.hints),
        is_all_proved=bool(level.judge) and level.first_guess is None,
        factors=rules.factors(level.battle),
        charges=(*paid, counted(level.hints, "hint")) if level.hints else tuple(paid),
    )
