"""Missions to pass on, and the texts that they make."""

from benchmark.missioner import Habits, play_mission

from tests.store.playing import cross
from xtmines.core.match import start
from xtmines.modes.campaign.rules.game import Campaign
from xtmines.modes.campaign.rules.mission import days_after, mission_setup
from xtmines.modes.campaign.sharing.sending import share

SUNDAY, MONDAY, TUESDAY = (days_after("2026-12-20", n) for n in range(3))
SITE = "https://example.org/mines/"


def begun(day=MONDAY, **notes):
    return start(Campaign, mission_setup(day), None, **notes)


def crossed(day=MONDAY, pace=300, **notes):
    return cross(begun(day, **notes), pace)


def result_from(name, day=MONDAY, pace=300, login="", site=SITE):
    """Made elsewhere."""
    return share(crossed(day, pace, name=name, login=login).record, site).text


def human(day=MONDAY, seed=0, **habits):
    return play_mission(day, Habits(**habits), seed, name="Sam")
