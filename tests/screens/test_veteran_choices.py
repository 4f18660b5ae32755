"""What a veteran is shown so that he can choose, and can choose better after a loss."""

import pytest

from tests.modes.campaign.rules.veteran.playing import drawn
from tests.screens import test_veteran
from tests.screens.helpers import from_the_title
from tests.screens.layout import phone_faults, resize
from tests.screens.test_veteran import (
    briefed,
    die,
    faults,
    go_on,
    in_battle,
    lose,
    march,
    promoted,
)
from xtmines.core.moves import Move
from xtmines.core.orders import VeteranOrder
from xtmines.dealer.veteran.drawing import ground_of
from xtmines.modes.campaign.files.career import read_career
from xtmines.modes.campaign.rules.veteran.offers import SUITS
from xtmines.modes.campaign.screens.campaign_screen import CampaignScreen
from xtmines.modes.campaign.screens.veteran.road_screen import RoadScreen
from xtmines.modes.campaign.screens.veteran.star_ladder import lure
from xtmines.modes.campaign.screens.veteran.worksites import worksite
from xtmines.store.disk.folders import score_folder
from xtmines.store.scores.results import finish
from xtmines.store.scores.tables import read_table
from xtmines.store.scores.verify import verify
from xtmines.ui.dialogs import NamePrompt

pytestmark = pytest.mark.usefixtures("seeded")
offered = test_veteran.offered


def test_the_ground_that_each_piece_works_on():
    hairpin = drawn("S.......  #######.  F.......")
    assert worksite("planks", hairpin).words == "12 squares shorter"
    assert (0, 1) in worksite("planks", hairpin).squares
    assert {y for _, y in worksite("charge", hairpin).squares} == {0, 2}
    assert worksite("flare", hairpin) == (frozenset(), "no fog")
    assert worksite("mortar", hairpin) == (frozenset(), "no belt here")


@pytest.mark.parametrize("battle", SUITS)
def test_a_piece_that_is_offered_for_a_place_has_ground_there(battle):
    for seed in range(6):
        ground = ground_of(VeteranOrder(2 + seed, seed, 1, battle, bool(seed % 2)))
        for piece in {*SUITS[battle]} - {"grenade", "tripod"}:
            assert worksite(piece, ground).squares, (piece, seed)


def test_planks_and_blasts_find_no_short_cut_on_the_last_field():
    for seed in range(12):
        ground = ground_of(VeteranOrder(9, seed, 1 + seed % 5, "river", bool(seed % 2)))
        assert not worksite("mortar", ground).squares
        assert worksite("planks", ground).words == "no short cut"


def test_pointing_at_a_thing_or_choosing_it_shows_its_ground_on_both_maps(play, offered):
    offered("rescue", "blizzard", "tripod", "flare", "mortar")
    player = promoted(in_battle(play))
    assert "no fog" not in player.text
    player.point_at("flare")
    assert "no fog" in player.text and "squares of fog" in player.text
    player.click("tripod")
    player.click("rescue")
    assert "a comrade gives it back" in player.text and "where counts say less" in player.text
    assert "no fog" not in player.text and faults(player) == []


def test_he_is_told_when_a_death_ends_the_run_and_a_life_changes_that(play, offered):
    player = in_battle(play)
    die(player)
    assert promoted(player).texts.count("A death ends the run") == 1
    player.click("life")
    assert "ends the run" not in player.text
    player.click("nothing")
    player.click("river")
    assert "A death ends the run" in go_on(player).text
    assert "A death here ends the run" in go_on(player).text


@pytest.mark.parametrize(
    ("rank", "news"), [("corporal", "New: Extended automark"), ("emperor", "become god")]
)
def test_a_promotion_tells_its_news(play, rank, news):
    player = in_battle(play, "--rank", rank)
    assert ("lieutenant+" in player.text) == (rank == "corporal")
    assert news in promoted(player).text
    assert faults(player) == [] and phone_faults(player) == {}


def test_the_last_death_is_shown_as_it_was_and_called_what_it_was(play, tmp_path):
    field = tmp_path / "lane.txt"
    field.write_text("S.*..\n.....\n..*..\n.....\n..*.F\n")
    player = play("campaign", "--veteran", "--field", str(field))
    for square in ((1, 0), (2, 0), (0, 1), (0, 2), (1, 2), (2, 2), (1, 2), (1, 3), (1, 4), (2, 4)):
        player.wait(5)
        assert "Before the blast" not in player.text
        player.click(square)
    player.wait(3)
    assert "Before the blast" in player.text
    player.wait_for_screen(RoadScreen)
    player.wait_for_text("The counts proved that your last step was a bomb")
    assert "guess" not in player.text
    player.click("Why?")
    assert player.screen is CampaignScreen and "could have been known" in player.text


def test_the_name_is_asked_over_the_road(play):
    player = go_on(play("campaign", "--veteran"))
    offers = promoted(player).game.promotion.offers
    march(player, offers.battles[1].name, "nothing")
    while not player.game.ending:
        die(player)
    player.wait_for_screen(NamePrompt)
    assert isinstance(player.app.stack.screens[-2], RoadScreen)
    player.click("OK")
    player.wait_for_text("That takes 1st place!")


def test_the_lure_of_the_next_star():
    assert lure(1, 1, 20000) == (
        "At 2 stars: no crates, and points × 1.25. "
        "Your 20000 would be 25000 there, and 50000 at 5 stars."
    )
    assert lure(4, 4, 20000).endswith("Your 20000 would be 25000 there.")
    assert "would be" not in lure(2, 3, 20000)
    assert lure(5, 5, 20000) == "Only your own best score is left to beat."


def test_the_stars_fit_a_phone(play):
    player = from_the_title(play, "New campaign")
    player.click("Veteran")
    assert phone_faults(player) == {}


@pytest.mark.parametrize(
    "offers",
    [
        ("clouds", "rescue", "charge", "tripod", "life"),
        ("paradrop", "blizzard", "mortar", "flare", "planks"),
    ],
)
def test_a_run_fits_a_phone_and_can_be_chosen_there(play, offered, offers):
    offered(*offers)
    player = briefed(play, "--stars", "5")
    assert phone_faults(player) == {}
    die(go_on(player))
    promoted(player)
    resize(player, 390, 844)
    for choice in (*offers[2:], offers[1], offers[2]):
        player.click(choice)
        assert phone_faults(player) == {}
    assert phone_faults(go_on(player)) == {}
    resize(player, 800, 600)
    lose(go_on(player))
    assert phone_faults(player) == {}


def test_the_last_battle_says_what_is_at_stake_on_every_screen(play, offered):
    player = in_battle(play, "--rank", "emperor")
    assert "last battle" not in player.text.lower()
    assert "Cross it to become god. Points count 9 times." in promoted(player).text
    player.click("town")
    player.click("nothing")
    assert "Cross it to become god" in go_on(player).text
    assert faults(player) == [] and phone_faults(player) == {}
    assert "this flag makes you god" in go_on(player).text and "Last battle" in player.text


def test_a_run_that_ends_at_a_promotion_has_that_rank_in_its_row_and_the_career(play):
    player = in_battle(play)
    screen = player.on(CampaignScreen)
    assert (
        "A death costs 100, and any guess the 150 for proving every step" in promoted(player).text
    )
    screen.play.match.play(Move("resign"))
    finish(screen.play.match, "Ann", score_folder())
    (row,) = read_table(score_folder(), "veteran")
    assert row.rank == read_career("veteran").highest_rank == "corporal"
    assert [check.fault for check in verify(score_folder())] == [""]
