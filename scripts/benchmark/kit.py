"""The measures of the veteran's kit and choices, with a fallible model player.

`python -m benchmark.kit` prints the tables behind them as well.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from statistics import mean

from benchmark.figures import Figure
from benchmark.kit_runs import HABITS, THOUGHT, Outcome, Veteran, best_chance, expected_points
from benchmark.kit_ways import PIECES, Experience, Pool, Way, way_over
from xtmines.core.orders import Deal, VeteranOrder
from xtmines.dealer.veteran.dealing import deal_veteran
from xtmines.dealer.veteran.demands import BATTLE_NAMES, RANKS
from xtmines.modes.campaign.rules.veteran.edition import VETERAN

RUNS = 200
#: Per cent of runs, by the stars.
_GODS = {1: (50, 80), 5: (5, 20)}
#: To skip as much as he can, he holds out for the first of these savings that spends all three.
_STANDARDS = (0.15, 0.1, 0.07, 0.05, 0.03, -1)

_at_least = partial(Figure, higher_is_better=True)


def dealt_pool(deal: Callable[[VeteranOrder], Deal] = deal_veteran) -> Pool:
    """One field of each place, safer and harder, for each rank and stars. All runs share them."""
    orders = (
        VeteranOrder(rank, rank, stars, battle, is_hard)
        for stars in _GODS
        for rank in RANKS
        for battle in BATTLE_NAMES
        for is_hard in (False, True)
    )
    return {order: way_over(deal(order)) for order in orders}


def stops_met(battle: str, way: Way, pieces: tuple[str, ...], experience: Experience) -> int:
    """By a player who spends three of these pieces, in any mixture, where they promise most."""
    for standard in _STANDARDS:
        here, stop, met = way, 0, 0
        while stop < len(here.stops) and len(here.uses) < VETERAN.most_pieces:
            uses = filter(None, (here.best_use(stop, piece) for piece in pieces))
            savings = {use: experience.saving(battle, here.stops[stop], use) for use in uses}
            if savings and savings[best := max(savings, key=savings.__getitem__)] >= standard:
                here, stop = here.after(stop, best), 0
            else:
                stop, met = stop + 1, met + 1
        if len(here.uses) == VETERAN.most_pieces:
            break
    return met + len(here.stops) - stop


def share_met(pool: Pool, pieces: tuple[str, ...], experience: Experience) -> float:
    met = sum(stops_met(order.battle, way, pieces, experience) for order, way in pool.items())
    return 100 * met / sum(len(way.stops) for way in pool.values())


def gains_by_battle(pool: Pool, experience: Experience) -> dict[str, dict[str, float]]:
    """The points that using one piece is to be expected to add to a field's subtotal."""

    def gain(battle: str, way: Way, piece: str) -> float:
        stop, onward = best_chance(battle, way, piece, experience)
        with_it = expected_points(VETERAN.weights, onward, way.stops[:stop])
        if onward is not way and way.earns_spare(stop, onward.uses[-1]):
            with_it += VETERAN.weights.piece_left
        return with_it - expected_points(VETERAN.weights, way)

    return {
        battle: {
            piece: mean(gain(battle, way, piece) for o, way in pool.items() if o.battle == battle)
            for piece in PIECES
        }
        for battle in BATTLE_NAMES
    }


def outcomes(pool: Pool, experience: Experience, stars: int) -> dict[str, list[Outcome]]:
    """By habit, with "" for none."""
    rules, habits = VETERAN.with_stars(stars), {"": THOUGHT, **HABITS}
    veterans = {name: Veteran(rules, pool, experience, habit) for name, habit in habits.items()}
    return {name: list(map(veteran.run, range(RUNS))) for name, veteran in veterans.items()}


def _score(runs: list[Outcome]) -> float:
    return mean(run.score for run in runs)


def _gods(runs: list[Outcome]) -> float:
    return 100 * mean(run.is_god for run in runs)


def measures(pool: Pool, experience: Experience) -> Iterator[Figure]:
    packs = [PIECES, *((piece,) for piece in PIECES)]
    met = min(share_met(pool, pieces, experience) for pieces in packs)
    yield _at_least("kit: stops met after three pieces", met, "%", 50)
    table = gains_by_battle(pool, experience).values()
    best = Counter(max(gains, key=gains.__getitem__) for gains in table)
    yield _at_least("kit: pieces that are best for some battle", len(best), "", len(PIECES))
    yield Figure("kit: most battles for which one piece is best", max(best.values()), "", 3)
    for stars, (fewest, most) in _GODS.items():
        runs, name = outcomes(pool, experience, stars), f"veteran, star {stars}"
        for habit in HABITS:
            lead = 100 * (_score(runs[""]) / _score(runs[habit]) - 1)
            yield _at_least(f"{name}: thought's lead over {habit}", lead, "%", 10)
        yield _at_least(f"{name}: runs that end as god", _gods(runs[""]), "%", fewest)
        yield Figure(f"{name}: runs that end as god", _gods(runs[""]), "%", most)


def measure() -> Iterator[Figure]:
    pool = dealt_pool()
    return measures(pool, Experience.of(pool))


def _print_row(*cells: object) -> None:
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def _print_head(*cells: str) -> None:
    print()
    _print_row(*cells)
    print("|---" * len(cells) + "|")


def main(pool: Pool) -> None:
    experience = Experience.of(pool)
    _print_head("Points gained", *PIECES)
    for battle, gains in gains_by_battle(pool, experience).items():
        best = max(gains.values())
        _print_row(battle, *(f"**{n:.1f}**" if n == best else f"{n:.1f}" for n in gains.values()))
    _print_head("Stars", "Habit", "Score", "God", "Harder battles", "Pieces used")
    for stars in _GODS:
        for habit, runs in outcomes(pool, experience, stars).items():
            hard, used = mean(r.hard_battles for r in runs), mean(r.pieces_used for r in runs)
            figures = f"{_score(runs):.0f}", f"{_gods(runs):.0f}%", f"{hard:.1f}", f"{used:.1f}"
            _print_row(stars, habit or "none", *figures)
    print()
    for figure in measures(pool, experience):
        print(f"{'met' if figure.is_met else 'MISSED'}: {figure.name}: {figure.value:.4g}")


if __name__ == "__main__":
    main(dealt_pool())
