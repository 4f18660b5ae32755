"""An edition of the campaign: its figures, names and hooks. As they stand, they are Classic's."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar, Self

from xtmines.core.errors import Problem
from xtmines.core.gestures.meaning import MoveSet
from xtmines.core.grid import Grid
from xtmines.core.layout import Layout
from xtmines.core.orders import CrossingOrder, Deal, Order
from xtmines.core.rules import Rules
from xtmines.core.setup import Setup
from xtmines.core.text import counted, quoted
from xtmines.modes.campaign.rules.kit.grenade import GRENADE
from xtmines.modes.campaign.rules.kit.piece import Piece
from xtmines.modes.campaign.rules.minefield import Minefield
from xtmines.modes.campaign.rules.promotion import Battle, Offers
from xtmines.modes.campaign.rules.ranks import GOD, Rank, read_ranks
from xtmines.modes.campaign.rules.scoring import Factor, Weights

if TYPE_CHECKING:
    from xtmines.dealer.tour.careful import Walk
    from xtmines.solver.limits import Work

_FIELD = Grid(40, 25)

AIDS = {"automark": "Automark", "extended": "Extended automark", "sanity": "Sanity checking"}


@dataclass(frozen=True, kw_only=True)
class CampaignRules(Rules):
    """One edition of the campaign. Another overrides what it does otherwise.

    The fields are figures of the released rules. The class's constants are its names and ways.
    """

    #: What players call the edition.
    title: str
    #: In data/ranks.
    ranks_file: str
    lives: int
    most_pieces: int
    grenade_range: int
    #: What a crate gives a man who can carry no more.
    crate_seconds: int = 0
    weights: Weights
    #: Of each paid aid and of a hint, in per cent of the level's points.
    prices: Mapping[str, int]
    #: An officer who crosses with this total gets a life and a piece of kit.
    bonus_score: int

    #: In `replay --json`, and in what the game remembers of the last choice.
    name: ClassVar[str] = "classic"
    #: The option that chooses it, or "" for the edition that a command has without one.
    flag: ClassVar[str] = ""
    #: That option's help, by command.
    flag_help: ClassVar[Mapping[str, str]] = {}
    has_wild_fields: ClassVar[bool] = True
    #: What one run is called, and the edition itself in a sentence, on a tab and in a list.
    noun: ClassVar[str] = "campaign"
    in_a_sentence: ClassVar[str] = "Classic"
    label: ClassVar[str] = "Classic"
    run_title: ClassVar[str] = "Classic campaign"
    #: What a replay's summary adds, or "".
    tag: ClassVar[str] = ""
    blurb: ClassVar[str] = "Nine open minefields, each thicker than the last."
    icon: ClassVar[str] = "icon/trophy"
    #: In data/help.
    help_file: ClassVar[str] = "campaign.toml"
    table: ClassVar[str] = "campaign"
    bots_table: ClassVar[str] = "bots"
    #: Its key in career.json, or "" for the top of that file.
    career: ClassVar[str] = ""
    save_slot: ClassVar[str] = "campaign"
    #: What it takes to get into an empty table.
    least_feat: ClassVar[str] = "Cross one field"
    move_set: ClassVar[MoveSet] = MoveSet("bomb", "safe", "bomb", must_walk_up=True)
    has_medals: ClassVar[bool] = False
    #: Whether a rank is open to start at only once a promotion has reached it.
    locks_ranks: ClassVar[bool] = False
    #: If not, a start above grunt is practice.
    scores_from_any_rank: ClassVar[bool] = True
    most_stars: ClassVar[int] = 0
    #: Whether a promotion has `offers`. Only then are `battle`, `take` and `drop` moves.
    has_choices: ClassVar[bool] = False
    #: The places that can come at any rank.
    battle_names: ClassVar[tuple[str, ...]] = ()
    #: The kinds of kit. The first is what a run starts with, and what a crate or a bonus gives.
    pieces: ClassVar[tuple[Piece, ...]] = (GRENADE,)

    @property
    def stars(self) -> int:
        """The degree of hardship that these rules are for, or 0 where there is only one."""
        return 0

    def with_stars(self, stars: int) -> Self:
        raise Problem(f"{self.in_a_sentence} has no stars")

    def as_set_up(self, setup: Setup) -> Self:
        """These rules with the `options` that a game was set up with."""
        return self

    @property
    def options(self) -> Mapping[str, int]:
        """What a setup must hold, besides the version, to name these very rules."""
        return {}

    @property
    def why_no_hints(self) -> str:
        """Empty where there are hints."""
        return ""

    @property
    def supply(self) -> Piece:
        return self.pieces[0]

    @property
    def has_mixed_kit(self) -> bool:
        """Only then is `use` a move."""
        return len(self.pieces) > 1

    @property
    def kit_noun(self) -> str:
        return "piece" if self.has_mixed_kit else self.supply.name

    def starting_kit(self) -> list[Piece]:
        return [self.supply] * self.most_pieces

    @property
    def ranks(self) -> tuple[Rank, ...]:
        return read_ranks(self.ranks_file)

    @property
    def ladder(self) -> list[str]:
        """Every rank's name, from grunt up to god."""
        return [*(rank.name for rank in self.ranks), GOD]

    def rank_named(self, name: str) -> Rank:
        for rank in self.ranks:
            if rank.name == name.strip().lower():
                return rank
        names = ", ".join(rank.name for rank in self.ranks)
        raise Problem(f"there is no starting rank {quoted(name)}; choose from {names}")

    def penalty(self, aids_used: Collection[str], hints: int) -> int:
        aids = sum(self.prices.get(aid, 0) for aid in aids_used)
        return min(100, aids + self.prices["hint"] * hints)

    def earns_bonus(self, rank: Rank, score: int) -> bool:
        return rank.is_officer and score >= self.bonus_score

    def battle_named(self, name: str, *, is_hard: bool = False) -> Battle:
        raise Problem(f"{self.in_a_sentence} has no choice of battles")

    def first_battle(self, rank: Rank, seed: int) -> Battle | None:
        """Where a run that starts at this rank is fought. None if the rank settles that."""
        return None

    def offers(
        self,
        seed: int,
        rank: Rank,
        road: Sequence[tuple[Battle, str]],
        lives: int,
        pack: Sequence[str],
    ) -> Offers | None:
        """On promotion to `rank`, after those battles, each with the thing taken into it."""
        return None

    def factors(self, battle: Battle | None) -> tuple[Factor, ...]:
        """What multiplies a crossing's points, besides the rank."""
        return ()

    def order(
        self, rank: Rank, seed: int, *, wild: bool = False, battle: Battle | None = None
    ) -> Order:
        """The field of that rank and seed, from the dealer that new games get."""
        tiers = (rank.highest_tier, rank.beyond_tier_one)
        return CrossingOrder(_FIELD, rank.bombs, seed, not wild, *tiers, dealer=self.dealer)

    def facts_of(self, order: Order) -> dict[str, object]:
        """What `deal --json` says of a field besides its squares."""
        return {}

    def lay_out(self, layout: Layout) -> Minefield:
        """The field to play on. Raises `Problem` for one that these rules cannot use."""
        return Minefield(layout, self.grenade_range)

    def careful_walk(self, layout: Layout, work: "Work") -> "Walk":
        """The way of the careful player who can read this edition's clues."""
        # The model players would hold up every launch.
        from xtmines.dealer.tour.careful import careful_walk

        return careful_walk(layout, work=work)

    def clock(self, rank: Rank, dealt: Deal) -> int:
        """The seconds that a level starts with."""
        return rank.seconds

    def rank_earned(self, last_crossed: Rank, held: str) -> str:
        """For the career. `held` is the rank of the field that the man is on, or god."""
        return held

    def feat(self, fields: int) -> str:
        """What a man has done who crossed so many."""
        return f"crossed {counted(fields, 'minefield')}"

    def run_in_words(self, *, wild: bool) -> str:
        return f"{'wild ' * wild}{self.run_title}"
