"""The ways over a field that kit opens, and what a player learns from trying them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from statistics import mean

from benchmark.kit_aims import Aimer, Use, lanes_of
from xtmines.core.orders import Deal, VeteranOrder
from xtmines.dealer.veteran.players import Stop, VeteranPlayer, plod_on, survey_of
from xtmines.dealer.veteran.survey import VeteranGround, VeteranSurvey
from xtmines.modes.campaign.rules.veteran.edition import VETERAN

PIECES = tuple(piece.name for piece in VETERAN.pieces)
_SPARES = {piece.name for piece in VETERAN.pieces if piece.comrades_carry_spares}

#: The fallible player. By whether a stop is deep.
SECONDS_A_STEP = 2
SECONDS = {False: 10, True: 40}
RISKS = {False: 0.02, True: 0.15}

#: Promises are told apart up to these.
_PROMISES = (0, 1, 2, 3, 5, 8, 12)
#: An occasion's own mean counts as much as the mean of all battles once it has come so often.
_TRUST = 5


def risk_of(stops: Iterable[Stop]) -> float:
    """The deaths to be expected."""
    return sum(RISKS[stop.is_deep] for stop in stops)


class _WithKit(VeteranPlayer):
    """The careful player, on a field where the kit has done its work."""

    def __init__(self, start: VeteranSurvey, uses: Sequence[Use]) -> None:
        planks = sum(use.squares for use in uses if use.piece == "planks")
        ground = replace(start.ground, barriers=start.ground.barriers & ~planks)
        super().__init__(replace(ground, clear=ground.clear | planks), start.bombs)
        assert isinstance(self._survey, VeteranSurvey)
        for use in uses:
            use.apply(self._survey)
        self._rings = self._measure()


class Way:
    """The plodder's way on to the flag after these uses of kit. Each is worked out once."""

    def __init__(self, dealt: Deal, survey: VeteranSurvey, uses: tuple[Use, ...] = ()) -> None:
        self.dealt, self.uses = dealt, uses
        self.stops = tuple(plod_on(survey))
        assert survey.is_finished, "kit has made a fair field unfair"
        ground: VeteranGround = survey.ground
        #: He takes those that the ground he has proved leads to.
        self.comrades = (survey.walked & ground.comrades).bit_count()
        self.crates = survey.walked & ground.crates
        self._aimers: dict[int, Aimer] = {}
        self._best: dict[tuple[int, str], Use | None] = {}
        self._after: dict[tuple[int, str], Way] = {}

    @cached_property
    def steps(self) -> int:
        """The careful player's, from the start."""
        if not self.uses:
            return self.dealt.par or 0
        return len(_WithKit(survey_of(self.dealt.layout), self.uses).walk().steps)

    def aimer(self, stop: int) -> Aimer:
        if stop not in self._aimers:
            survey = self.stops[stop].survey
            barriers = survey.board.bits(self.dealt.layout.terrain.barriers)
            fog = survey.ground.fog & ~survey.opened
            lanes = lanes_of(self.dealt.layout)
            for use in self.uses:
                if use.piece == "flare":
                    fog &= ~use.squares
                elif use.piece == "planks":  # They take away the barrier that a charge needs.
                    beside = survey.board.spread_straight(use.squares)
                    lanes = {aim: lane for aim, lane in lanes.items() if not lane & beside}
            self._aimers[stop] = Aimer(survey, barriers, fog, lanes)
        return self._aimers[stop]

    def best_use(self, stop: int, piece: str) -> Use | None:
        if (stop, piece) not in self._best:
            self._best[stop, piece] = self.aimer(stop).best(piece)
        return self._best[stop, piece]

    def after(self, stop: int, use: Use) -> "Way":
        """If he makes that use instead of thinking. He may find himself at the same stop."""
        if (stop, use.piece) not in self._after:
            survey = self.stops[stop].survey.copy()
            use.apply(survey)
            self._after[stop, use.piece] = Way(self.dealt, survey, (*self.uses, use))
        return self._after[stop, use.piece]

    def earns_spare(self, stop: int, use: Use) -> bool:
        """Whether a comrade would replace the piece."""
        return use.piece in _SPARES and self.after(stop, use).comrades > 0

    def chances(self, piece: str) -> Iterator[tuple[int, Use]]:
        for stop in range(len(self.stops)):
            if use := self.best_use(stop, piece):
                yield stop, use


#: Each field's way with no kit.
Pool = dict[VeteranOrder, Way]
#: All that tells one chance from another: the piece, whether the stop is deep, and the promise.
Occasion = tuple[str, bool, int]


def way_over(dealt: Deal) -> Way:
    return Way(dealt, survey_of(dealt.layout))


def _occasion(stop: Stop, use: Use) -> Occasion:
    return use.piece, stop.is_deep, sum(use.promise > least for least in _PROMISES)


@dataclass
class Experience:
    """What a veteran knows: means over many fields, and nothing of the one that he is on.

    A saving is in deaths to be expected.
    """

    _anywhere: dict[Occasion, float] = field(default_factory=dict)
    _savings: dict[tuple[str, Occasion], float] = field(default_factory=dict)

    @classmethod
    def of(cls, pool: Pool) -> "Experience":
        """From trying each piece at each stop."""
        anywhere, by_battle = defaultdict(list), defaultdict(list)
        for order, way in pool.items():
            for piece in PIECES:
                for stop, use in way.chances(piece):
                    saved = risk_of(way.stops[stop:]) - risk_of(way.after(stop, use).stops)
                    anywhere[_occasion(way.stops[stop], use)].append(saved)
                    by_battle[order.battle, _occasion(way.stops[stop], use)].append(saved)
        means = {occasion: mean(saved) for occasion, saved in anywhere.items()}
        return cls(
            means,
            {
                key: (sum(saved) + _TRUST * means[key[1]]) / (len(saved) + _TRUST)
                for key, saved in by_battle.items()
            },
        )

    def saving(self, battle: str, stop: Stop, use: Use) -> float:
        occasion = _occasion(stop, use)
        return self._savings.get((battle, occasion), self._anywhere.get(occasion, 0))
