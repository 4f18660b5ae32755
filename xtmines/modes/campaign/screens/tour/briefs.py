"""What is said and shown of each battle of the tour, read from data/tour."""

import tomllib
from functools import cache
from typing import NamedTuple

from xtmines.core.grid import Square
from xtmines.core.match import Match
from xtmines.core.resources import DATA
from xtmines.modes.campaign.rules.game import Campaign
from xtmines.modes.campaign.rules.ranks import Rank
from xtmines.modes.campaign.rules.tour import TOUR
from xtmines.modes.campaign.screens.lessons.course import Lesson, briefed_key, drawn_match, lessons
from xtmines.ui.preferences import Preferences


class Brief(NamedTuple):
    """One battle's words and picture. data/tour/briefings.toml explains each."""

    rank: str
    idea: str
    words: str
    orders: str
    picture: str
    labels: list[tuple[str, float, float]]
    thumbnail: Square
    grenades: int | None = None

    def begin(self) -> Match[Campaign]:
        """The picture as a game."""
        return drawn_match(TOUR, self.rank, self.picture, self.grenades)


def brief_of(rank: Rank) -> Brief:
    return _briefs()[rank.name]


@cache
def _briefs() -> dict[str, Brief]:
    book = tomllib.loads((DATA / "tour" / "briefings.toml").read_text(encoding="utf-8"))
    return {rank: Brief(rank, **entry) for rank, entry in book.items()}


def tour_lessons() -> list[Lesson]:
    """In the order of the ranks."""
    return lessons("tour/lessons.toml", TOUR)


def is_briefed(preferences: Preferences, rank: Rank) -> bool:
    return briefed_key(rank.name) in preferences.memory
