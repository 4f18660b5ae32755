"""Copying a result, taking one in, and looking after friends, on the screen."""

import pytest

from tests.modes.campaign.results import MONDAY, SITE, SUNDAY, TUESDAY, result_from
from tests.screens.helpers import cross, from_the_title, past_any_briefing
from tests.screens.layout import phone_faults
from tests.screens.test_missions import give_up, paste, set_out
from xtmines.app.menus.opening_files import open_any_file
from xtmines.app.menus.title import Title
from xtmines.formats.parcels import find_parcels
from xtmines.modes.campaign.files import friends
from xtmines.modes.campaign.packing.result import read_heading
from xtmines.modes.campaign.rules.codes import mission_challenge
from xtmines.modes.campaign.rules.mission import mission_setup
from xtmines.modes.campaign.screens.friends.friends_screen import FriendsScreen, open_friends
from xtmines.modes.campaign.screens.friends.receiving import ResultsReceived
from xtmines.modes.campaign.sharing.receiving import take_in
from xtmines.store.preferences.settings_file import read_settings
from xtmines.ui.dialogs import NamePrompt


@pytest.fixture(autouse=True)
def on_monday(set_day):
    set_day(MONDAY)


@pytest.fixture
def player(play):
    """On the title screen."""
    player = play()
    player.click("Skip")
    return player


def copied(player, button="copy"):
    player.click(button)
    player.wait_for_text("Copied")
    return player.platform.clipboard()


def test_a_pasted_result_leads_to_the_mission_and_then_to_its_ghost(player):
    player.app.preferences.change_settings(name="Ann")
    paste(player, f"Look!\n{result_from('Sam')} :)")
    player.wait_for_text("Sam crossed today's mission in 0:")
    assert "Somebody to beat" in player.text and phone_faults(player) == {}
    player.press("Return")
    assert past_any_briefing(player).game.setup == mission_setup(MONDAY)
    give_up(player)
    player.click("Try this field again")
    player.wait_for_text("Race a ghost")
    player.click("race")
    player.wait_for_text("A friend")
    assert "Sam" in player.text


def test_the_report_and_the_calendar_copy_the_same_link_to_the_site_it_was_made_on(play):
    player = set_out(play)
    player.platform.address = SITE
    cross(player)
    player.wait_for_text("1st place")
    text = copied(player)
    assert f"Beat it: {SITE}#xtm1" in text
    player.click("Title screen")
    player.click("Today's mission")
    assert copied(player, "first") == text
    paste(player, text)
    player.wait_for_text("That is your own result")


def test_a_press_before_the_result_is_packed_copies_it_once_it_is(play):
    player = set_out(play)
    player.platform.background.is_held = True
    give_up(player)
    player.click("copy")
    assert "Copying" in player.text and not player.platform.clipboard()
    player.platform.background.is_held = False
    player.wait_for_text("Copied")
    assert "Gave up after 0:00, 0 points" in player.platform.clipboard()


@pytest.mark.parametrize(("typed", "sent"), [("Bo", "Bo"), ("", "")])
def test_a_player_with_no_name_is_asked_and_the_offered_login_is_not_sent(play, typed, sent):
    player = past_any_briefing(play("mission"))
    give_up(player)
    player.click("copy")
    player.wait_for_screen(NamePrompt)
    player.type(typed)
    player.press("Return")
    player.wait_for_text("Copied")
    (parcel,) = find_parcels(player.platform.clipboard()).whole
    assert read_heading(parcel)[1].name == sent
    assert ("has no name" in player.text) == (not sent)


def test_the_settings_screen_takes_a_sites_address_and_nothing_else(player):
    player.click("Settings")
    player.click("site")
    player.type("example")
    player.press("Return")
    assert "no web address" in player.text
    player.type(".org/mines/")
    player.click("Back")
    player.wait_until(lambda: read_settings()[0].site == SITE)


@pytest.mark.parametrize("how", ["Paste", "ctrl+v", "typed"])
def test_the_code_box_takes_a_result(play, how):
    player, text = from_the_title(play, "Play a code"), result_from("Sam")
    player.click("Paste")
    assert "no code" not in player.text
    player.platform.copy(text)
    if how == "typed":
        player.click("code")
        player.type(text.rpartition("#")[2])
    player.press(how) if how == "ctrl+v" else player.click("Add it" if how == "typed" else how)
    player.wait_for_text("Sam crossed")
    player.click("Close")
    assert player.screen is Title


@pytest.mark.parametrize("link", ["#{}", "{}", f"see {SITE}#{{}}."])
def test_a_link_to_a_challenge_code_opens_that_code(player, link):
    code = mission_challenge(MONDAY).code
    player.app.services.navigator.open_pasted(link.format(code))
    player.wait_for_text(f"The mission of {MONDAY}")


def test_a_link_opened_twice_gives_one_dialog_and_one_result(player):
    for _ in range(2):
        player.app.services.navigator.open_pasted(result_from("Sam").rpartition("/")[2])
    player.wait_for_text("Sam crossed")
    player.press("Escape")
    assert player.screen is Title and len(friends.friend_rows()) == 1


def test_a_result_is_taken_from_a_file_and_from_the_command_line(play, tmp_path):
    player = play("mission", result_from("Sam").split()[-1])
    player.wait_for_text("Sam crossed")
    player.click("Close")
    (tmp_path / "chat.txt").write_text(result_from("Kim", pace=400), encoding="utf-16")
    open_any_file(player.app.services, tmp_path / "chat.txt")
    player.wait_for_text("Kim crossed")


def test_a_cut_result_is_refused_in_a_line_and_an_early_one_waits(player):
    paste(player, result_from("Sam")[:-9])
    player.wait_for_text("The result is cut short")
    player.click("Close")
    paste(player, result_from("Sam", TUESDAY))
    player.wait_for_text("The result waits for that day")
    assert not {"points", "table", "Play"} & set(player.text.partition("Sam")[2].split())


@pytest.mark.parametrize("cut_at", ["Beat it", "xtm1"])
def test_a_result_without_its_link_is_told_to_be_cut(player, cut_at):
    paste(player, result_from("Sam").partition(cut_at)[0])
    player.wait_for_text("That result has lost its link")


def test_of_several_results_todays_is_the_one_to_play(player):
    paste(player, "\n".join(result_from("Sam", day) for day in (SUNDAY, MONDAY, TUESDAY)))
    player.wait_for_text("Play it")
    assert len(player.on(ResultsReceived).delivery.arrivals) == 3 and phone_faults(player) == {}
    player.click("The day's table")
    player.wait_for_text("Sam")
    assert MONDAY in player.text


def test_friends_are_added_renamed_and_removed(player):
    open_friends(player.app.services)
    player.wait_for_text("No friend has sent")
    take_in(result_from("Kim"))
    paste(player, result_from("Sam", pace=400))
    player.wait_for_text("Sam crossed")
    player.click("Close")
    player.wait_for_text("Sam")
    player.click("rename Sam")
    player.type("kim")
    player.press("Return")
    player.wait_for_text("Another friend is called")
    player.type("my")
    player.press("Return")
    player.wait_for_screen(FriendsScreen)
    player.wait_for_text("kimmy")
    player.click("remove Kim")
    player.click("Remove")
    player.wait_until(lambda: len(player.on(FriendsScreen).friends) == 1)
    assert [row.name for row in friends.friend_rows()] == ["kimmy"]
