"""The tour of duty: the campaign's second edition, in which each rank is a different battle."""

from contextlib import suppress
from dataclasses import dataclass
from types import MappingProxyType

from xtmines.core.errors import Problem
from xtmines.core.gestures.meaning import MoveSet
from xtmines.core.layout import Layout
from xtmines.core.orders import LARGEST_FIGURE, Deal, Order, TourMap, TourOrder
from xtmines.core.terrain import Terrain
from xtmines.core.text import counted
from xtmines.core.walking import check_walkable
from xtmines.modes.campaign.rules.battlefield import Battlefield
from xtmines.modes.campaign.rules.edition import CampaignRules
from xtmines.modes.campaign.rules.promotion import Battle
from xtmines.modes.campaign.rules.ranks import Rank
from xtmines.modes.campaign.rules.scoring import Weights
from xtmines.solver.limits import Work, WorkLimitExceeded

#: Steps of reasoning, a second or two. Only a map thick with towers comes near it.
_WORK_ON_A_MAP = 2_000_000


@dataclass(frozen=True, kw_only=True)
class TourRules(CampaignRules):
    """The edition whose fields have ground, a par and a clock of their own."""

    ground: type[Terrain] = Terrain

    name = noun = tag = table = career = save_slot = "tour"
    flag = "--tour"
    flag_help = MappingProxyType(
        {
            "campaign": "play the tour of duty, in which each rank is a different battle, "
            "and not Classic",
            "deal": "with --rank: deal maps of the tour of duty, each with a key to its symbols",
        }
    )
    has_wild_fields = False
    in_a_sentence = "the tour"
    label = "Tour"
    run_title = "Tour of duty"
    blurb = "Nine different battles, each with a new idea."
    icon = "icon/belt"
    help_file = "tour.toml"
    bots_table = "tour-bots"
    least_feat = "Win one battle"
    move_set = MoveSet("bomb", "safe", "bomb", must_walk_up=False)
    has_medals = True
    locks_ranks = True

    def order(
        self, rank: Rank, seed: int, *, wild: bool = False, battle: Battle | None = None
    ) -> Order:
        if wild:
            raise Problem("there is no wild tour: every one of its fields is fair")
        return TourOrder(rank.number, seed, dealer=self.dealer)

    def lay_out(self, layout: Layout) -> Battlefield:
        return Battlefield(layout, self.grenade_range)

    def clock(self, rank: Rank, dealt: Deal) -> int:
        """Each field brings its own."""
        if not dealt.seconds:
            raise Problem(f"a field of {self.in_a_sentence} needs its seconds")
        return dealt.seconds

    def is_fair(self, layout: Layout, work: Work) -> bool:
        from xtmines.dealer.tour.par import is_fair

        return is_fair(layout, work)

    def seconds_for(self, layout: Layout, par: int, work: Work) -> int:
        """For a map that gives none."""
        from xtmines.dealer.tour.par import clock

        return clock(par)

    def rank_earned(self, last_crossed: Rank, held: str) -> str:
        """The promotion itself opens the next battle."""
        return self.ladder[last_crossed.number]

    def feat(self, fields: int) -> str:
        return f"won {counted(fields, 'battle')}"

    def run_in_words(self, *, wild: bool) -> str:
        return self.run_title.lower()


TOUR = TourRules(
    game="campaign",
    version=2,
    title="Tour of duty",
    ranks_file="2.toml",
    lives=3,
    most_pieces=3,
    grenade_range=5,
    crate_seconds=30,
    weights=Weights(whole_clock=300, comrade=100, bomb_set_off=2, piece_left=25, death=-100),
    prices={"sanity": 1, "extended": 10, "hint": 5},
    bonus_score=3000,
)


def deal_of_map(tour_map: TourMap, rules: TourRules = TOUR) -> Deal:
    """The map as a field to play, with the figures that it leaves out worked out."""
    layout = tour_map.layout
    check_walkable(layout)
    try:
        par = tour_map.par or len(rules.careful_walk(layout, Work(_WORK_ON_A_MAP)).steps) or 1
    except WorkLimitExceeded:
        raise Problem(
            "it is too tangled to work out its par; add a line such as 'par 150'"
        ) from None
    is_proved = False
    with suppress(WorkLimitExceeded):
        is_proved = rules.is_fair(layout, Work(_WORK_ON_A_MAP))
    seconds = tour_map.seconds or rules.seconds_for(layout, par, Work(_WORK_ON_A_MAP))
    return Deal(layout, is_proved, par, min(LARGEST_FIGURE, seconds))
