import json
import re
import subprocess
import sys

from driver.player import MIDDLE, RIGHT

from tests.window.helpers import cross, game
from xtmines.games.board import Tile
from xtmines.games.campaign.ranks import ladder

OPEN = ["." * 12] * 8
#: A 1 at (1, 1) has one unknown neighbour once (1, 0) and (0, 1) are walked.
ONE_BOMB = ["........", "........", "..*.....", "........", "........"]
WALL = [".....*....."] * 6


def test_from_grunt_to_god_and_into_the_table(play):
    player = play()
    player.click("Skip")
    player.click("New campaign")
    player.click("grunt")
    for rank in ladder()[:-1]:
        player.wait_until(f"screen.game.rank_name == {rank!r} and screen.game.state == 'playing'")
        cross(player)
        player.wait_for_screen("Ceremony")
        player.press("Return")
    player.wait_for_text("You are god")
    score = game(player, "score")
    player.click("High scores")
    player.wait_for_screen("NamePrompt")
    player.type("Quincy q")
    player.press("Return")
    player.wait_for_text("That takes place 1!")
    player.wait_for_text("Quincy q")
    assert f"--seed {game(player, 'setup.seed')}" in player.text
    assert game(player, "deaths") == []

    command = [sys.executable, "-m", "xtmines", "scores"]
    (entry,) = json.loads(subprocess.check_output([*command, "--json"]))
    assert (entry["name"], entry["score"]) == ("Quincy q", score)
    assert (entry["start_rank"], entry["rank"]) == ("grunt", "god")
    assert subprocess.run([*command, "--verify"], capture_output=True).returncode == 0

    player.press("Escape")
    assert player.screen == "CampaignScreen"
    player.click((0, 0))
    assert game(player, "field.man") == (0, 0)
    assert game(player, "score") == score
    player.press("shift+q")
    assert player.process.wait(10) == 0


def test_the_three_buttons_step_and_mark(play, field_file):
    player = play("campaign", "--field", field_file(*OPEN))
    player.click((5, 5), RIGHT)
    player.click((6, 5), MIDDLE)
    player.xdotool("keydown", "ctrl")
    player.click((7, 5))
    player.xdotool("keyup", "ctrl")
    player.click((1, 1))
    marks = game(player, "field.marks")
    assert [marks[x, 5] for x in (5, 6, 7)] == [Tile.BOMB_MARK, Tile.SAFE_MARK, Tile.SAFE_MARK]
    assert game(player, "field.man") == (1, 1)


def test_a_press_released_on_another_square_does_nothing(play, field_file):
    player = play("campaign", "--field", field_file(*OPEN))
    player.point_at((1, 0))
    player.xdotool("mousedown", 1)
    player.point_at((1, 1))
    player.xdotool("mouseup", 1)
    assert player.ask("screen.match.record.moves") == []


def test_a_whole_game_with_the_keyboard_alone(play, field_file):
    player = play("campaign", "--rank", "angel", "--field", field_file(*WALL))
    player.press("Next", "n", "l", "shift+Up", "ctrl+Up", "ctrl+Up")
    assert game(player, "field.man") == (3, 2)
    assert (3, 1) not in game(player, "field.marks")
    player.press("g", "Right", "Right", "Return")
    assert (game(player, "bombs"), game(player, "grenades"), game(player, "lives")) == (0, 2, 3)
    player.press("Tab", "Left", "Left", "Left", "Up", "Up", "Return", "Tab")
    assert game(player, "field.man") == (0, 0)
    player.press(*["n"] * 5, *["Right"] * 5)
    player.wait_for_screen("Ceremony")
    player.press("Return", "Return")
    player.wait_for_text("Practice sets no record.")


def test_a_held_key_stops_before_the_unknown(play, field_file):
    player = play("campaign", "--field", field_file(*WALL))
    player.xdotool("keydown", "Right")
    player.wait_until("screen.game.field.man == (4, 0)")
    player.wait_until(f"screen.game.now > {game(player, 'now') + 900}")
    assert (game(player, "field.man"), game(player, "lives")) == ((4, 0), 3)
    player.xdotool("keyup", "Right")
    player.press("Right")
    assert game(player, "lives") == 2


def test_a_clicked_button_does_not_keep_the_keyboard(play, field_file):
    player = play("campaign", "--field", field_file(*OPEN))
    player.click("sanity")
    player.press("space", "Return", "Right")
    assert "sanity" in game(player, "aids")
    assert game(player, "field.man") == (1, 0)


def test_buttons_show_prices_and_name_their_keys(play):
    player = play("campaign")
    assert all(price in player.text for price in ("−10%", "−1%", "−5%"))
    player.point_at("grenade")
    player.wait_for_text("[G]")
    player.press("e")
    assert "for lieutenants and higher" in player.text


def test_a_hint_is_explained_even_if_shift_comes_up_first(play, field_file):
    player = play("campaign", "--field", field_file(*ONE_BOMB))
    for hints, step in enumerate(("Right", "End"), 1):
        player.xdotool("keydown", "shift", "keydown", "slash", "keyup", "shift", "keyup", "slash")
        player.wait_for_text("so this square is safe")
        assert game(player, "level.hints") == hints
        player.press(step)


def test_a_death_is_explained_and_the_odds_wait_for_the_end(play, field_file):
    player = play("campaign", "--field", field_file(*ONE_BOMB))
    player.press("Right", "End", "Right", "Next", "o")
    assert not player.ask("screen.coach.survey")
    player.wait_until("screen.coach.advice")
    assert "could have been known from" in player.ask("screen.coach.advice.text")
    assert player.ask("screen.coach.advice.because") == {(1, 0): 0, (0, 1): 0, (1, 1): 1}
    player.click("menu")
    player.click("Give up")
    player.click("Give up")
    player.wait_for_screen("ScoresScreen")
    player.press("Escape", "o")
    player.wait_for_text("a route that logic could take")
    assert player.ask("screen.coach.survey.route[-1]") == (7, 4)


def test_aiming_warns_beside_the_man_and_can_be_called_off(play, field_file):
    player = play("campaign", "--field", field_file(*WALL))
    player.click("grenade")
    player.point_at((1, 1))
    assert "Too close" in player.text
    player.click((6, 0))
    assert "6 squares away" in player.text
    player.click((3, 0), RIGHT)
    assert (player.ask("screen.is_aiming"), game(player, "grenades")) == (False, 3)


def test_a_stuck_player_is_reminded_of_grenades_once(play, field_file):
    player = play("campaign", "--field", field_file(*WALL))
    linger = "screen._stopwatch._seconds += 31"
    player.press("Right")
    player.wait_until("screen._progress[0] == 2")
    player.ask(linger)
    player.wait_for_text("A grenade clears a way")
    player.press("Left")
    player.ask(linger)
    player.wait_until("screen.game.now > 62_000")
    assert "A grenade clears a way" not in player.text


def test_time_running_out_shows_the_table_and_the_field_can_be_tried_again(play):
    player = play("campaign", "--rank", "general")
    dealt = game(player, "level.deal")
    player.press("Right")
    player.ask("screen._stopwatch._seconds += 599.5")
    player.wait_for_text("Out of time as general")
    player.click("Try this field again")
    assert (game(player, "level.deal"), game(player, "setup.is_practice")) == (dealt, True)
    assert game(player, "state") == "playing"


def test_pause_hides_the_field_and_stops_the_clock(play, field_file):
    player = play("campaign", "--field", field_file(*OPEN))
    player.press("Right")
    field = player.ask("app.canvas.box(screen.view.camera.rect.cut_top(60)[0])")
    assert len(player.picture().crop(field).getcolors(10_000)) > 5
    player.press("p", "Right")
    now = game(player, "now")
    assert len(player.picture().crop(field).getcolors(10_000)) == 1
    assert (game(player, "field.man"), game(player, "now")) == ((1, 0), now)
    player.click((2, 1))
    player.wait_until(f"screen.game.now > {now}")
    assert game(player, "field.man") == (1, 0)


def test_the_demo_crosses_a_field(play):
    player = play()
    player.click("Skip")
    player.click("Watch a demo")
    player.ask("from xtmines.ui.campaign import demo; demo._PACES['fast'] = 0")
    player.click("cursor")
    player.wait_until("screen.game.tallies", patience=90)
    assert (game(player, "deaths"), game(player, "grenades")) == ([], 3)
    assert re.search(r"Crossed, for \d+ points", player.text)


def test_one_click_takes_the_man_to_a_far_hinted_square(play, field_file):
    player = play("campaign", "--field", field_file(*OPEN))
    player.press("a", "Right", "Right", "Right", "Right")
    player.click((0, 0))
    player.press("question")
    player.wait_until("screen.coach.advice")
    hinted = player.ask("screen.coach.advice.square")
    assert hinted not in game(player, "field.marks") and hinted[0] > 1
    player.click(hinted)
    assert game(player, "field.man") == hinted


def test_nothing_gives_a_blast_away_before_the_grenade_lands(play, field_file):
    player = play("campaign", "--field", field_file("..*...", "..*...", "......"))
    player.ask("from xtmines.ui.field import scene; scene._FLIGHT = 600")
    player.press("Right", "g", "Right", "Return")
    assert (game(player, "lives"), game(player, "bombs")) == (2, 0)
    assert re.search("Fire in the hole!.*Lives 3 .*Bombs 2 ", player.text)
    player.press("Down")
    assert re.search("Lives 2 .*Bombs 0 ", player.text)
    assert game(player, "field.man") == (0, 1)


def test_tapping_on_after_a_death_does_not_wipe_its_explanation(play, field_file):
    player = play("campaign", "--field", field_file(*ONE_BOMB))
    player.ask("from xtmines.ui.play import coach; coach._MOURNING = 600")
    player.press("Next", "Next", "Next", "Right")
    player.wait_for_text("That step was a gamble")
    assert (game(player, "lives"), game(player, "field.man")) == (2, (2, 1))


def test_a_sanity_warning_outlasts_a_grenade_that_misses(play, field_file):
    player = play("campaign", "--field", field_file(*ONE_BOMB))
    player.press("s", "Next", "space", "g", "Right", "Right", "Right", "Return")
    assert game(player, "grenades") == 2
    player.wait_for_text("The 1 at (1, 1) has no square left")
