import re

from driver.verbs import LEFT, RIGHT

from xtmines.app.menus.scores import ScoresScreen
from xtmines.modes.campaign.screens.campaign_screen import CampaignScreen

OPEN = ["." * 12] * 8
#: A 1 at (1, 1) has one unknown neighbour once (1, 0) and (0, 1) are walked.
ONE_BOMB = ["........", "........", "..*.....", "........", "........"]
WALL = [".....*....."] * 6


def test_a_press_on_the_unknown_released_on_another_square_does_nothing(play, field_file):
    player = play("campaign", "--field", field_file(*OPEN))
    player.point_at((2, 0))
    player.hold(LEFT)
    player.point_at((1, 1))
    player.release(LEFT)
    assert player.record.moves == []


def test_a_clicked_button_does_not_keep_the_keyboard(play, field_file):
    player = play("campaign", "--field", field_file(*OPEN))
    player.click("sanity")
    player.press("Right", "space", "Return")
    assert "sanity" in player.game.aids
    assert (1, 0) in player.game.field.walked


def test_buttons_show_prices_and_name_their_keys(play):
    player = play("campaign")
    assert all(price in player.text for price in ("lieutenant+", "−1%", "−5%"))
    player.point_at("grenade")
    player.wait_for_text("[G]")
    player.press("e")
    assert "for lieutenants and higher" in player.text


def test_a_death_is_explained_and_the_odds_wait_for_the_end(play, field_file):
    player = play("campaign", "--field", field_file(*ONE_BOMB))
    player.press("Right", "End", "Right", "Next", "o")
    assert not player.coach.odds
    player.wait_until(lambda: player.coach.advice)
    assert "could have been known from" in player.coach.advice.slides[0].text
    assert player.coach.advice.slides[0].numbers == {
        (1, 0): 0,
        (0, 1): 0,
        (1, 1): 1,
    }
    player.click("menu")
    player.click("Give up")
    player.click("Give up")
    player.wait_for_screen(ScoresScreen)
    player.press("Escape", "o")
    player.wait_for_text("a route that logic could take")
    assert player.coach.odds.route[-1] == (7, 4)


def test_aiming_warns_beside_a_man_with_a_bomb_next_to_him(play, field_file):
    player = play("campaign", "--field", field_file("..*..", ".....", "....."))
    player.press("Right")
    player.click("grenade")
    player.point_at((2, 1))
    assert "Too close" in player.text


def test_aiming_is_calm_beside_a_0_and_can_be_called_off(play, field_file):
    player = play("campaign", "--field", field_file(*WALL))
    player.click("grenade")
    player.point_at((1, 1))
    assert "Too close" not in player.text
    player.click((6, 0))
    assert "6 squares away" in player.text
    player.click((3, 0), RIGHT)
    assert (player.on(CampaignScreen).crossing.is_aiming, player.game.grenades) == (False, 3)


def test_a_stuck_player_is_reminded_of_grenades_once(play, field_file):
    player = play("campaign", "--field", field_file(*WALL))
    player.press("Right")
    player.wait(31)
    player.wait_for_text("A grenade clears a way")
    player.press("Left")
    player.wait(31)
    player.wait_until(lambda: player.game.now > 62_000)
    assert "A grenade clears a way" not in player.text


def test_time_running_out_shows_the_table_and_the_field_can_be_tried_again(play):
    player = play("campaign", "--rank", "general")
    dealt = player.game.level.deal
    player.press("Right")
    player.wait(599.5)
    player.wait_for_text("Out of time as general")
    player.click("Try this field again")
    assert (player.game.level.deal, player.game.setup.is_practice) == (dealt, True)
    assert player.game.state == "playing"


def test_the_demo_crosses_a_field(play):
    player = play()
    player.click("Skip")
    player.go_to("Watch a demo")
    player.click("cursor")
    player.wait_until(lambda: player.game.tallies, patience=90)
    assert (player.game.deaths, player.game.grenades) == ([], 3)
    assert re.search(r"Crossed, for \d+ points", player.text)


def test_one_click_takes_the_man_to_a_far_hinted_square(play, field_file):
    player = play("campaign", "--field", field_file(*OPEN))
    player.press("a", "Right", "Right", "Right", "Right")
    player.click((0, 0))
    player.press("question")
    player.wait_until(lambda: player.coach.advice)
    hinted = player.coach.advice.square
    assert hinted not in player.game.field.marks and hinted[0] > 1
    player.click(hinted)
    assert player.game.field.man == hinted


def test_nothing_gives_a_blast_away_before_the_grenade_lands(play, field_file):
    player = play("campaign", "--field", field_file("..*...", "..*...", "......"))
    player.press("Right", "g", "Right", "Return")
    assert (player.game.lives, player.game.bombs) == (2, 0)
    assert re.search("Fire in the hole!.*Lives 3 .*Bombs 2 ", player.text)
    player.wait_until(lambda: not player.on(CampaignScreen).view.is_exploding)
    assert re.search("Lives 2 .*Bombs 0 ", player.text)
    player.press("Down")
    assert player.game.field.man == (0, 1)


def test_tapping_on_after_a_death_does_not_wipe_its_explanation(play, field_file):
    player = play("campaign", "--field", field_file(*ONE_BOMB))
    player.press("Next", "Next")
    player.wait(0.5)
    player.press("Next", "Right")
    player.wait_for_text("That step was a gamble")
    assert (player.game.lives, player.game.field.man) == (2, (2, 1))


def test_a_sanity_warning_outlasts_a_grenade_that_misses(play, field_file):
    player = play("campaign", "--field", field_file(*ONE_BOMB))
    player.press("s", "Next", "space", "g", "Right", "Right", "Right", "Return")
    assert player.game.grenades == 2
    player.wait_for_text("The highlighted 1 has no square left")
