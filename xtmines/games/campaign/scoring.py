"""The points for a crossing."""

from dataclasses import dataclass

from xtmines.games.campaign.ranks import Rank

POINTS_A_BOMB = 2
POINTS_A_GRENADE = 50
POINTS_A_DEATH = -100
BONUS_SCORE = 3000

#: Per cent of the level's points.
PRICES = {"sanity": 1, "extended": 10, "hint": 5}


@dataclass(frozen=True)
class Tally:
    rank: Rank
    milliseconds: int
    seconds_left: int
    bombs_left: int
    grenades_left: int
    deaths: int
    #: Per cent.
    penalty: int

    @property
    def subtotal(self) -> int:
        return max(
            0,
            self.seconds_left
            + POINTS_A_BOMB * self.bombs_left
            + POINTS_A_GRENADE * self.grenades_left
            + POINTS_A_DEATH * self.deaths,
        )

    @property
    def raw(self) -> int:
        return self.subtotal * self.rank.number

    @property
    def points(self) -> int:
        return self.raw * (100 - self.penalty) // 100


def penalty(aids_used: set[str], hints: int) -> int:
    return min(100, sum(PRICES.get(aid, 0) for aid in aids_used) + PRICES["hint"] * hints)


def earns_bonus(rank: Rank, score: int) -> bool:
    return rank.is_officer and score >= BONUS_SCORE
