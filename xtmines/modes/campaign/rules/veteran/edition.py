"""Veteran tours: the campaign's third edition. The figures of its balance are at the end."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from types import MappingProxyType
from typing import TYPE_CHECKING, Self, cast

from xtmines.core.errors import Problem
from xtmines.core.layout import Layout
from xtmines.core.orders import Order, VeteranOrder
from xtmines.core.setup import Setup
from xtmines.core.text import counted, quoted
from xtmines.dealer.veteran.demands import BATTLE_NAMES, seeded_battle
from xtmines.dealer.veteran.terrain import VeteranTerrain
from xtmines.modes.campaign.rules.kit.charge import CHARGE
from xtmines.modes.campaign.rules.kit.flare import FLARE
from xtmines.modes.campaign.rules.kit.grenade import GRENADE
from xtmines.modes.campaign.rules.kit.mortar import MORTAR
from xtmines.modes.campaign.rules.kit.planks import PLANKS
from xtmines.modes.campaign.rules.kit.tripod import TRIPOD
from xtmines.modes.campaign.rules.promotion import LIFE, Battle, Offers
from xtmines.modes.campaign.rules.ranks import Rank
from xtmines.modes.campaign.rules.scoring import Factor, Weights
from xtmines.modes.campaign.rules.tour import TOUR, TourRules
from xtmines.modes.campaign.rules.veteran.offers import NEVER_THE_SAFER, Leg, draw
from xtmines.modes.campaign.rules.veteran.stars import MOST_STARS, STARS
from xtmines.solver.limits import Work, WorkLimitExceeded

if TYPE_CHECKING:
    from xtmines.dealer.tour.careful import Walk


@dataclass(frozen=True, kw_only=True)
class VeteranRules(TourRules):
    """The tour's rules with more clues and kit, at one number of stars."""

    at_stars: int
    #: Per cent of the safer battle's points.
    hard_pay: int
    #: The same, for the place whose comrades already pay most of the difference.
    rescue_pay: int
    #: The lives that a death costs there. With only one, the harder battle is nearly always right.
    hard_toll: int

    name = tag = table = career = save_slot = "veteran"
    noun = "veteran tour"
    flag = "--veteran"
    flag_help = MappingProxyType(
        {
            "campaign": "play a veteran tour, with more clues and kit, and a choice of both battle "
            "and kit at each promotion",
            "deal": "with --rank: deal maps of veteran tours, each with a key to its symbols",
        }
    )
    in_a_sentence = "a veteran tour"
    label = "Veteran"
    run_title = "Veteran tour"
    blurb = "New clues, new kit, and a choice at each promotion."
    icon = "icon/veteran"
    bots_table = "veteran-bots"
    help_file = "veteran.toml"
    has_medals = False
    locks_ranks = False
    has_choices = True
    scores_from_any_rank = False
    most_stars = MOST_STARS
    battle_names = BATTLE_NAMES
    pieces = (GRENADE, MORTAR, CHARGE, TRIPOD, FLARE, PLANKS)

    @property
    def stars(self) -> int:
        return self.at_stars

    def with_stars(self, stars: int) -> Self:
        if stars not in STARS:
            raise Problem(f"a veteran has 1 to {MOST_STARS} stars, not {stars}")
        return replace(self, at_stars=stars, lives=STARS[stars].most_lives)

    def as_set_up(self, setup: Setup) -> Self:
        return self.with_stars(setup.number("stars", 1, MOST_STARS))

    @property
    def options(self) -> Mapping[str, int]:
        return {"stars": self.stars}

    @property
    def why_no_hints(self) -> str:
        return "" if STARS[self.stars].has_hints else f"There are no hints at {self.stars} stars."

    def earns_bonus(self, rank: Rank, score: int) -> bool:
        return False

    def battle_named(self, name: str, *, is_hard: bool = False) -> Battle:
        word = name.strip().lower()
        if word not in BATTLE_NAMES:
            names = ", ".join(BATTLE_NAMES)
            raise Problem(f"there is no battle {quoted(name)}; choose from {names}")
        home = TOUR.ranks[BATTLE_NAMES.index(word)]
        safer = Battle(word, home.battle, home.number)
        pay = self.rescue_pay if word == NEVER_THE_SAFER else self.hard_pay
        harder = safer._replace(is_hard=True, pay=pay, toll=self.hard_toll)
        return harder if is_hard else safer

    def first_battle(self, rank: Rank, seed: int) -> Battle:
        return self.battle_named(seeded_battle(seed, rank.number))

    def offers(
        self,
        seed: int,
        rank: Rank,
        road: Sequence[tuple[Battle, str]],
        lives: int,
        pack: Sequence[str],
    ) -> Offers:
        full = {name for name in pack if pack.count(name) >= self.most_pieces}
        full |= {LIFE} if lives >= self.lives else set()
        legs = [Leg(battle.name, taken) for battle, taken in road]
        safer, harder, things = draw(seed, rank.number, legs, STARS[self.stars].life_chance, full)
        return Offers((self.battle_named(safer), self.battle_named(harder, is_hard=True)), things)

    def order(
        self, rank: Rank, seed: int, *, wild: bool = False, battle: Battle | None = None
    ) -> Order:
        if wild:
            raise Problem("there is no wild veteran tour: every one of its fields is fair")
        battle = battle or self.first_battle(rank, seed)
        return VeteranOrder(
            rank.number, seed, self.stars, battle.name, battle.is_hard, dealer=self.dealer
        )

    def facts_of(self, order: Order) -> dict[str, object]:
        return {"battle": cast("VeteranOrder", order).battle}

    def careful_walk(self, layout: Layout, work: Work) -> "Walk":
        # The model players would hold up every launch.
        from xtmines.dealer.veteran.players import careful_walk

        return careful_walk(layout, work=work)

    def is_fair(self, layout: Layout, work: Work) -> bool:
        from xtmines.dealer.veteran.players import is_fair

        return is_fair(layout, work)

    def seconds_for(self, layout: Layout, par: int, work: Work) -> int:
        from xtmines.dealer.veteran.players import clock, plod

        try:
            return clock(par, plod(layout, work))
        except WorkLimitExceeded:
            raise Problem(
                "it is too tangled to work out its clock; add a line such as 'seconds 900'"
            ) from None

    def factors(self, battle: Battle | None) -> tuple[Factor, ...]:
        factors = (
            Factor("The harder battle", battle.pay if battle else 100),
            Factor(counted(self.stars, "star"), STARS[self.stars].pay),
        )
        return tuple(factor for factor in factors if factor.percent != 100)

    def run_in_words(self, *, wild: bool) -> str:
        return f"{self.noun} at {counted(self.stars, 'star')}"


#: At one star. The stars' own figures are in `stars`.
VETERAN = VeteranRules(
    game="campaign",
    version=3,
    title="Veteran",
    ranks_file="3.toml",
    ground=VeteranTerrain,
    at_stars=1,
    lives=STARS[1].most_lives,
    most_pieces=3,
    grenade_range=5,
    crate_seconds=30,
    weights=Weights(
        crossing=200, whole_clock=100, comrade=100, piece_left=15, all_proved=150, death=-100
    ),
    prices={"sanity": 1, "extended": 10, "hint": 5},
    bonus_score=0,
    hard_pay=150,
    rescue_pay=110,
    hard_toll=2,
)
