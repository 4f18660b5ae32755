"""The five measures of the tour's fields, and how fast they are dealt.

`python -m benchmark.tour [FIELDS]` prints them rank by rank.
"""

import sys
import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from statistics import mean, median

from benchmark.figures import Figure, percentile
from benchmark.judging import Verdict, judge
from xtmines.core.orders import TourOrder
from xtmines.dealer import deal
from xtmines.modes.campaign.rules.tour import TOUR

FIELDS = 200
_KING = 7
_BIG_CHAIN = 12


@dataclass(frozen=True)
class RankSample:
    """Some fields of one rank, judged."""

    name: str
    verdicts: list[Verdict]
    dealing_times: list[float]

    def median(self, figure: Callable[[Verdict], float]) -> float:
        return median(map(figure, self.verdicts))

    def share(self, holds: Callable[[Verdict], bool]) -> float:
        return 100 * mean(map(holds, self.verdicts))

    def steps(self, rank: int) -> float:
        return percentile((verdict.steps for verdict in self.verdicts), rank)

    @property
    def stops(self) -> float:
        return self.median(lambda verdict: verdict.stops)

    @property
    def deep(self) -> float:
        return self.share(lambda verdict: 0 < verdict.deep_numbers <= 4)

    @property
    def chain(self) -> float:
        return self.median(lambda verdict: verdict.bombs_set_off)

    @property
    def saving(self) -> float:
        return self.median(lambda one: 100 * (one.steps - one.steps_with_a_grenade) / one.steps)

    @property
    def grenade_pays(self) -> bool:
        return self.chain >= _BIG_CHAIN and self.saving >= 20

    @property
    def outscores(self) -> float:
        return self.share(lambda verdict: verdict.points_with_a_grenade > verdict.points)

    @property
    def points(self) -> list[float]:
        """The means with no throw, with the careful throw and with the random one."""
        each = ((v.points, v.points_with_a_grenade, v.points_at_random) for v in self.verdicts)
        return [mean(column) for column in zip(*each, strict=True)]


def sample(rank: int, seeds: Iterable[int]) -> RankSample:
    verdicts, times = [], []
    for seed in seeds:
        began = time.process_time()
        dealt = deal(TourOrder(rank, seed))
        times.append((time.process_time() - began) * 1000)
        verdicts.append(judge(dealt, rank, seed))
    return RankSample(TOUR.ranks[rank - 1].name, verdicts, times)


def measure() -> Iterator[Figure]:
    deal.cache_clear()
    ranks = [sample(rank.number, range(FIELDS)) for rank in TOUR.ranks]
    yield from measures(ranks)
    slowest = max(percentile(rank.dealing_times, 99) for rank in ranks)
    yield Figure("tour: dealing a field, 99th percentile of the slowest rank", slowest, "ms", 1000)


def measures(ranks: list[RankSample]) -> Iterator[Figure]:
    """Each is given for the rank that does worst."""
    at_least = partial(Figure, higher_is_better=True)
    verdicts = [verdict for rank in ranks for verdict in rank.verdicts]
    of_all = f"of {len(verdicts)}"
    fair = sum(verdict.is_fair for verdict in verdicts)
    yield at_least("tour: fair fields", fair, of_all, len(verdicts))
    steps = max(rank.median(lambda verdict: verdict.steps) for rank in ranks)
    yield Figure("tour: median steps, longest rank", steps, "", 150)
    spread = max(rank.steps(95) / rank.steps(5) for rank in ranks)
    yield Figure("tour: steps, 95th percentile over 5th, widest rank", spread, "", 1.6)
    falls = sum(later.stops < earlier.stops for earlier, later in pairwise(ranks))
    yield Figure("tour: ranks with fewer median stops than the one before", falls, "", 0)
    yield at_least("tour: median stops at angel", ranks[-1].stops, "", 10)
    deep = min(rank.deep for rank in ranks[_KING - 1 :])
    yield at_least(
        "tour: fields with a deep stop that four numbers settle, from king", deep, "%", 90
    )
    ticked = sum(verdict.ticks_win for verdict in verdicts)
    yield Figure("tour: fields won by ticks alone", ticked, of_all, 0)
    paying = [rank for rank in ranks if rank.grenade_pays]
    name = "tour: ranks where a grenade sets off 12 bombs and saves a fifth of the steps"
    yield at_least(name, len(paying), "", 5)
    outscores = min((rank.outscores for rank in paying), default=0)
    yield at_least("tour: fields there on which it outscores never throwing", outscores, "%", 70)
    lucky = sum(rank.points[2] >= min(rank.points[:2]) for rank in paying)
    yield Figure("tour: ranks there on which a random throw does not score least", lucky, "", 0)


def _row(rank: RankSample) -> str:
    cells = (
        rank.name,
        " / ".join(f"{rank.steps(at):.0f}" for at in (5, 50, 95)),
        f"{rank.stops:g}",
        f"{rank.deep:.0f}%",
        f"{rank.chain:g} bombs, {rank.saving:.0f}%" if rank.chain else "no belt",
        " / ".join(f"{points:.0f}" for points in rank.points),
        f"{mean(rank.dealing_times):.0f} / {percentile(rank.dealing_times, 99):.0f} ms",
    )
    return f"| {' | '.join(cells)} |"


def main(fields: int) -> None:
    print("| Rank | Steps | Stops | Deep stop | One grenade | Points | Dealing |")
    print("|---|---|---|---|---|---|---|")
    ranks = []
    for rank in TOUR.ranks:
        ranks.append(sample(rank.number, range(fields)))
        print(_row(ranks[-1]), flush=True)
    print()
    for figure in measures(ranks):
        print(f"{'met' if figure.is_met else 'MISSED'}: {figure.name}: {figure.value:.4g}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else FIELDS)
