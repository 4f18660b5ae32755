"""The campaign's sections of the career, one for each edition, and how a game adds to them."""

import os
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from operator import add
from pathlib import Path
from typing import Self

from xtmines.core.errors import Problem
from xtmines.core.events import Ending
from xtmines.core.text import counted
from xtmines.modes.campaign.rules.classic import CLASSIC
from xtmines.modes.campaign.rules.edition import CampaignRules
from xtmines.modes.campaign.rules.editions import EDITIONS
from xtmines.modes.campaign.rules.game import Campaign
from xtmines.modes.campaign.rules.medals import better, medal_for
from xtmines.modes.campaign.rules.ranks import GOD
from xtmines.modes.campaign.rules.tour import TOUR
from xtmines.store.disk.documents import read_document
from xtmines.store.disk.files import remove
from xtmines.store.disk.folders import data_folder
from xtmines.store.disk.journal import MEBIBYTE
from xtmines.store.disk.locks import holding
from xtmines.store.scores.career import Career, Section, Total, by_key, rewriting


@dataclass
class CampaignCareer(Career):
    """The player's totals in one edition."""

    games: int = 0
    best_score: int = 0
    #: "" until a game has counted.
    highest_rank: str = ""
    crossings: int = 0
    #: By cause, in words fit to show.
    deaths: dict[str, int] = field(default_factory=dict)
    #: The quickest crossing in milliseconds, by rank.
    best_times: dict[str, int] = field(default_factory=dict)
    #: The best of each rank.
    medals: dict[str, str] = field(default_factory=dict)

    def open_ranks(self, ladder: list[str]) -> list[str]:
        """The ranks that have been reached. The first is always open."""
        reached = ladder.index(self.highest_rank) if self.highest_rank in ladder else 0
        return ladder[: reached + 1]

    def count(self, game: Campaign) -> None:
        self.games += not game.is_single
        self.crossings += len(game.tallies)
        causes = [f"own {it.piece}" if it.piece else "stepped on a bomb" for it in game.deaths]
        if game.ending is Ending.OUT_OF_TIME:
            causes.append("out of time")
        for cause in causes:
            self.deaths[cause] = self.deaths.get(cause, 0) + 1
        if game.setup.is_practice:
            return
        self.award_medals(game)
        if not game.is_single:
            self.best_score = max(self.best_score, game.score)
            self.raise_highest_rank(game)
        for tally in game.tallies:
            best = self.best_times.get(tally.rank.name, tally.milliseconds)
            self.best_times[tally.rank.name] = min(best, tally.milliseconds)

    def absorb(self, other: Self, total: Total) -> None:
        ranks = (self.highest_rank, other.highest_rank)
        self.highest_rank = next((r for r in reversed(TOUR.ladder) if r in ranks), max(ranks))
        self.games = total(self.games, other.games)
        self.best_score = max(self.best_score, other.best_score)
        self.crossings = total(self.crossings, other.crossings)
        self.deaths = by_key(self.deaths, other.deaths, total)
        self.best_times = by_key(self.best_times, other.best_times, min)
        self.medals = by_key(self.medals, other.medals, better)

    def award_medals(self, game: Campaign) -> None:
        for tally in game.tallies:
            if medal := medal_for(tally):
                self.medals[tally.rank.name] = better(medal, self.medals.get(tally.rank.name, ""))

    def raise_highest_rank(self, game: Campaign) -> None:
        """A rank is earned by crossing: starting as angel and giving up proves nothing."""
        rules, ladder = game.rules, game.rules.ladder
        reached = (
            rules.rank_earned(game.tallies[-1].rank, game.rank_name) if game.tallies else ladder[0]
        )
        self.highest_rank = next(
            rank for rank in reversed(ladder) if rank in (reached, self.highest_rank)
        )


@dataclass
class StarredCareer(CampaignCareer):
    """The totals in an edition with stars."""

    #: The most at which he has become god, or 0.
    stars_won: int = 0
    #: Those with every step proved.
    proved_crossings: int = 0

    def open_stars(self, most: int) -> int:
        """The most that he may play for the table."""
        return max(1, min(most, self.stars_won + 1))

    def count(self, game: Campaign) -> None:
        super().count(game)
        self.proved_crossings += sum(tally.is_all_proved for tally in game.tallies)
        if game.rank_name == GOD and not game.setup.is_practice:
            self.stars_won = max(self.stars_won, game.rules.stars)

    def absorb(self, other: Self, total: Total) -> None:
        super().absorb(other, total)
        self.stars_won = max(self.stars_won, other.stars_won)
        self.proved_crossings = total(self.proved_crossings, other.proved_crossings)


def open_stars(career: CampaignCareer, rules: CampaignRules) -> int:
    """The most that the player may play for the table. 0 in an edition with none."""
    return career.open_stars(rules.most_stars) if isinstance(career, StarredCareer) else 0


def why_not_earned(rules: CampaignRules) -> str:
    """Why a run at these stars cannot play for the table, or ""."""
    try:
        earned = open_stars(read_career(rules.career), rules)
    except Problem as problem:
        return str(problem)
    how = f"become god at {counted(earned, 'star')} to earn the next"
    return how if rules.stars > earned else ""


def section(name: str) -> Section[CampaignCareer]:
    """By an edition's `career`."""
    has_stars = any(edition.most_stars for edition in EDITIONS if edition.career == name)
    kind = StarredCareer if has_stars else CampaignCareer
    return (_OnceApart if name == TOUR.career else Section)(kind, name)


def read_career(name: str = CLASSIC.career) -> CampaignCareer:
    return section(name).read()


def changing_career(name: str = CLASSIC.career) -> AbstractContextManager[CampaignCareer]:
    return section(name).changing()


def note_promotion(game: Campaign) -> None:
    """Give the medal and open the next rank now, not at the end. Raises `Problem`."""
    if game.rules.locks_ranks and not game.setup.is_practice:
        with changing_career(game.rules.career) as career:
            career.award_medals(game)
            career.raise_highest_rank(game)


class _OnceApart(Section[CampaignCareer]):
    """The tour's, which version 1 kept in a file of its own."""

    def read(self) -> CampaignCareer:
        # First, since another window may be folding it in.
        apart = _read_apart()
        career = super().read()
        if apart:
            _take_in(career, apart)
        return career

    def fold_in(self) -> None:
        if os.path.lexists(_path_apart()):
            lock = _path_apart().with_suffix(".lock")
            with holding(lock):
                with rewriting([self]) as careers:
                    _take_in(careers[self], _read_apart() or CampaignCareer())
                remove(_path_apart())
            remove(lock)


def _take_in(ours: CampaignCareer, apart: CampaignCareer) -> None:
    """If the two share a game, a kill has left the file apart behind, and it is not added again.

    If not, an earlier release may have begun it anew.
    """
    ours.absorb(apart, add if set(ours.counted).isdisjoint(apart.counted) else max)
    ours.counted = list(dict.fromkeys([*ours.counted, *apart.counted]))


def _read_apart() -> CampaignCareer | None:
    return read_document(CampaignCareer, _path_apart(), MEBIBYTE)


def _path_apart() -> Path:
    return data_folder() / "tour-career.json"
