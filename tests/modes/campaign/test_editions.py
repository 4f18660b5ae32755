"""Each edition answers for itself, and keeps its games apart from the others'."""

import pytest

from xtmines.core.resources import DATA
from xtmines.modes.campaign.files.career import read_career
from xtmines.modes.campaign.files.daily import daily_setup
from xtmines.modes.campaign.rules.classic import CLASSIC
from xtmines.modes.campaign.rules.editions import EDITIONS
from xtmines.modes.campaign.rules.mission import mission_setup
from xtmines.modes.campaign.rules.setups import campaign_setup
from xtmines.modes.campaign.rules.tour import TOUR, TourRules
from xtmines.modes.campaign.screens.editions import presentation_of
from xtmines.modes.campaign.screens.launch.campaign import slot_of
from xtmines.store.scores.catalogue import all_tables


@pytest.mark.parametrize(
    "name", ["version", "name", "flag", "table", "bots_table", "career", "save_slot"]
)
def test_no_two_editions_share(name):
    assert len({getattr(edition, name) for edition in EDITIONS}) == len(EDITIONS)


@pytest.mark.parametrize("edition", EDITIONS, ids=lambda edition: edition.name)
def test_what_an_edition_names_exists(edition):
    assert {edition.table, edition.bots_table} <= all_tables().keys()
    assert (DATA / "help" / edition.help_file).is_file()
    assert read_career(edition.career).games == 0


def test_an_edition_made_from_the_tour_has_its_screens():
    class Later(TourRules):
        name = "later"

    assert type(presentation_of(Later(**vars(TOUR)))) is type(presentation_of(TOUR))
    assert presentation_of(TOUR) is not presentation_of(CLASSIC)


@pytest.mark.parametrize(
    ("setup", "slot"),
    [
        (campaign_setup(), "campaign"),
        (campaign_setup(rules=TOUR), "tour"),
        (campaign_setup(seed=1, rules=TOUR), "practice"),
        (daily_setup("2026-03-02"), "daily"),
        (mission_setup("2026-03-02"), "mission"),
        (mission_setup("2026-03-02", practice=True), "practice"),
    ],
)
def test_each_outing_has_its_save_slot(setup, slot):
    assert slot_of(setup) == slot
