"""The mission as an outing: the day's one attempt at one field, or practice on it."""

from typing import TYPE_CHECKING

from xtmines.core.text import minutes
from xtmines.modes.campaign.rules.game import Campaign
from xtmines.modes.campaign.rules.medals import gold_seconds
from xtmines.modes.campaign.screens.outings.daily import DailyCampaign
from xtmines.modes.campaign.screens.outings.outing import OneField
from xtmines.modes.campaign.screens.outings.practice import FieldPractice

if TYPE_CHECKING:
    from xtmines.modes.campaign.screens.results.report import Report


class Mission(DailyCampaign, OneField):
    """A game of the day that is one field, and counts only if begun on its day."""

    noun = "mission"
    may_begin_late = False

    def welcome(self, game: Campaign, orders: str, *, is_dealt: bool) -> str:
        level = game.level
        gold = minutes(gold_seconds(level.par or 0, len(level.deal.layout.terrain.comrades)))
        return f"Your first move starts your one attempt. Gold allows {gold}."

    def give_up_warning(self, game: Campaign) -> str:
        return f"{super().give_up_warning(game)} There is no second attempt."

    def _report(self) -> "type[Report]":
        return _mission_report(counts=True)


class MissionPractice(FieldPractice):
    """A mission's field once more, or that of a day gone by."""

    def _report(self) -> "type[Report]":
        return _mission_report(counts=False)


def _mission_report(*, counts: bool) -> "type[Report]":
    # The tables' code would hold up the first frame.
    from xtmines.modes.campaign.screens.mission.report import DayReport, MissionReport

    return MissionReport if counts else DayReport
