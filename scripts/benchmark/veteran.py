"""The measures of the veteran's fields: fairness, length, thought, variety, clues and dealing time.

`python -m benchmark.veteran [FIELDS] [STARS...]` prints them rank by rank.
"""

import sys
import time
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from statistics import mean, median

from benchmark.figures import Figure, percentile
from benchmark.veteran_judging import Verdict, judge
from xtmines.core.orders import VeteranOrder
from xtmines.dealer.veteran.dealing import deal_veteran
from xtmines.dealer.veteran.demands import RANKS, demands, seeded_battle
from xtmines.dealer.veteran.drawing import ground_of
from xtmines.dealer.veteran.thought import Thought
from xtmines.modes.campaign.rules.tour import TOUR

FIELDS = 100
#: By the stars.
_MOST_STEPS = {1: 110, 5: 135}
_MOST_MILLISECONDS = {1: 1500, 5: 3000}
_MOST_NUMBERS = 4
#: Per cent of the stops, at the first rank and at the last.
_MOST_STOCK = {"grunt": 50, "angel": 35}
#: The ground should come within a few frames.
_MOST_MILLISECONDS_FOR_GROUND = 50


@dataclass(frozen=True)
class Judged:
    """One field, with the processor's milliseconds for its ground and for its whole deal."""

    order: VeteranOrder
    verdict: Verdict
    drawing: float
    dealing: float

    @property
    def has_its_deep_stops(self) -> bool:
        numbers = self.verdict.deep_numbers
        is_enough = len(numbers) >= demands(self.order).deep_stops
        return is_enough and max(numbers, default=0) <= _MOST_NUMBERS


Sample = list[Judged]


def order_of(rank: int, stars: int, seed: int) -> VeteranOrder:
    """The seed picks the battle, and every other seed is the harder one of a promotion."""
    return VeteranOrder(rank, seed, stars, seeded_battle(seed, rank), is_hard=seed % 2 == 1)


def judged(order: VeteranOrder) -> Judged:
    began = time.process_time()
    ground_of(order)
    drawn = time.process_time()
    layout = deal_veteran(order).layout
    dealt = time.process_time()
    return Judged(order, judge(layout, order.seed), (drawn - began) * 1000, (dealt - drawn) * 1000)


def sample(rank: int, stars: int, fields: int) -> Sample:
    return [judged(order_of(rank, stars, seed)) for seed in range(fields)]


def measure() -> Iterator[Figure]:
    for stars in _MOST_STEPS:
        ranks = [sample(rank, stars, FIELDS) for rank in RANKS]
        yield from measures(ranks, stars)
        yield from variety(ranks, stars)
        yield from times(ranks, stars)


def measures(ranks: list[Sample], stars: int) -> Iterator[Figure]:
    """Each is given for the rank that does worst."""
    at_least, name = partial(Figure, higher_is_better=True), _name(stars)
    verdicts = [field.verdict for rank in ranks for field in rank]
    fair = sum(verdict.is_fair and verdict.is_fair_after_kit for verdict in verdicts)
    of_all = f"of {len(verdicts)}"
    yield at_least(f"{name}: fair fields, also after kit", fair, of_all, len(verdicts))
    steps = max(_steps(rank, 50) for rank in ranks)
    yield Figure(f"{name}: median steps", steps, "", _MOST_STEPS[stars])
    spread = max(_steps(rank, 95) / _steps(rank, 5) for rank in ranks)
    yield Figure(f"{name}: steps, 95th percentile over 5th", spread, "", 1.6)
    stops = min(_stops(_of_kind(rank, is_hard=False)) for rank in ranks)
    yield at_least(f"{name}: median stops of the safer battle", stops, "", 10)
    yield Figure(f"{name}: steps on to ticks", max(map(_ticks, ranks)), "%", 35)
    yield at_least(f"{name}: fields with their deep stops", min(map(_deep, ranks)), "%", 90)
    yield at_least(f"{name}: fields that need a clue", min(map(_clued, ranks)), "%", 90)


def variety(ranks: list[Sample], stars: int) -> Iterator[Figure]:
    for (title, most), rank in zip(_MOST_STOCK.items(), (ranks[0], ranks[-1]), strict=True):
        stock = _taking(rank, Thought.STOCK)
        yield Figure(f"{_name(stars)}: stock stops as {title}", stock, "%", most)


def times(ranks: list[Sample], stars: int) -> Iterator[Figure]:
    name = _name(stars)
    dealing = max(percentile((field.dealing for field in rank), 99) for rank in ranks)
    yield Figure(f"{name}: dealing, 99th percentile", dealing, "ms", _MOST_MILLISECONDS[stars])
    drawing = percentile((field.drawing for rank in ranks for field in rank), 99)
    yield Figure(f"{name}: ground, 99th percentile", drawing, "ms", _MOST_MILLISECONDS_FOR_GROUND)


def _name(stars: int) -> str:
    return f"veteran, star {stars}"


def _of_kind(rank: Sample, *, is_hard: bool) -> Sample:
    return [field for field in rank if field.order.is_hard == is_hard]


def _steps(rank: Sample, at: int) -> float:
    return percentile((field.verdict.steps for field in rank), at)


def _stops(rank: Sample) -> float:
    return median(field.verdict.stops for field in rank)


def _taking(rank: Sample, thought: Thought) -> float:
    return _share(taken is thought for field in rank for taken in field.verdict.thoughts)


def _ticks(rank: Sample) -> float:
    return 100 * sum(f.verdict.ticks for f in rank) / sum(f.verdict.steps for f in rank)


def _deep(rank: Sample) -> float:
    return _share(f.has_its_deep_stops for f in rank if demands(f.order).deep_stops)


def _clued(rank: Sample) -> float:
    return _share(f.verdict.needs_a_clue for f in rank if f.verdict.needs_a_clue is not None)


def _share(holds: Iterable[bool]) -> float:
    return 100 * mean(holds)


def _row(rank: Sample) -> str:
    order, dealing = rank[0].order, [field.dealing for field in rank]
    cells = (
        f"{order.stars}",
        TOUR.ranks[order.rank - 1].name,
        " / ".join(f"{_steps(rank, at):.0f}" for at in (5, 50, 95)),
        " / ".join(f"{_stops(_of_kind(rank, is_hard=hard)):g}" for hard in (False, True)),
        " / ".join(f"{_taking(rank, thought):.0f}" for thought in Thought) + "%",
        *(f"{share(rank):.0f}%" for share in (_ticks, _deep, _clued)),
        f"{mean(dealing):.0f} / {percentile(dealing, 99):.0f} ms",
    )
    return f"| {' | '.join(cells)} |"


def main(fields: int, all_stars: Iterable[int]) -> None:
    print("| Stars | Rank | Steps | Stops | Kinds | Ticks | Deep stops | Clue needed | Dealing |")
    print("|---|---|---|---|---|---|---|---|---|")
    figures: list[Figure] = []
    for stars in all_stars:
        ranks = []
        for rank in RANKS:
            ranks.append(sample(rank, stars, fields))
            print(_row(ranks[-1]), flush=True)
        figures += [*measures(ranks, stars), *variety(ranks, stars), *times(ranks, stars)]
    print()
    for figure in figures:
        print(f"{'met' if figure.is_met else 'MISSED'}: {figure.name}: {figure.value:.4g}")


if __name__ == "__main__":
    asked = [int(word) for word in sys.argv[1:]]
    if (asked and asked[0] < 2) or not set(asked[1:]) <= set(_MOST_STEPS):
        sys.exit("give two fields or more, and then the stars to measure: 1, 5 or both")
    main(asked[0] if asked else FIELDS, asked[1:] or _MOST_STEPS)
