"""The campaign by real clicks and keys."""

import json
import subprocess
import sys

from driver import questions
from driver.verbs import MIDDLE, RIGHT

from tests.screens.test_campaign import ONE_BOMB, OPEN, WALL
from tests.window.crossing import cross
from xtmines.core.board import Tile
from xtmines.formats.codes import read_code
from xtmines.modes.campaign.rules.classic import CLASSIC
from xtmines.modes.campaign.rules.tour import TOUR
from xtmines.modes.campaign.screens.campaign_screen import CampaignScreen
from xtmines.modes.campaign.screens.results.ceremony import Ceremony
from xtmines.ui.dialogs import NamePrompt


def test_from_grunt_to_god_and_into_the_table(play):
    player = play()
    player.click("Skip")
    player.click("New campaign")
    player.click("Classic")
    player.click("grunt")
    for rank in CLASSIC.ladder[:-1]:
        player.wait_until(lambda: player.game.rank_name == rank and player.game.state == "playing")
        cross(player)
        player.wait_for_screen(Ceremony)
        player.press("Return")
    player.wait_for_text("You are god")
    score = player.game.score
    player.click("High scores")
    player.wait_for_screen(NamePrompt)
    player.type("Quincy q")
    player.press("Return")
    player.wait_for_text("That takes 1st place!")
    player.wait_for_text("Quincy q")
    assert read_code(player.text.partition("pass on:")[2]).setup.seed == player.game.setup.seed
    assert player.game.deaths == []

    command = [sys.executable, "-m", "xtmines", "scores"]
    (entry,) = json.loads(subprocess.check_output([*command, "--json"]))
    assert (entry["name"], entry["score"]) == ("Quincy q", score)
    assert (entry["start_rank"], entry["rank"]) == ("grunt", "god")
    assert subprocess.run([*command, "--verify"], capture_output=True).returncode == 0

    player.press("Escape")
    assert player.screen is CampaignScreen
    player.click((0, 0))
    assert player.game.field.man == (0, 0)
    assert player.game.score == score
    player.press("shift+q")
    assert player.exit_status() == 0


def test_the_three_buttons_step_and_mark(play, field_file):
    player = play("campaign", "--field", field_file(*OPEN))
    player.click((5, 5), RIGHT)
    player.click((6, 5), MIDDLE)
    player.xdotool("keydown", "ctrl")
    player.click((7, 5))
    player.xdotool("keyup", "ctrl")
    player.click((1, 1))
    marks = player.game.field.marks
    assert [marks[x, 5] for x in (5, 6, 7)] == [Tile.BOMB_MARK, Tile.SAFE_MARK, Tile.SAFE_MARK]
    assert player.game.field.man == (1, 1)


def test_a_whole_game_with_the_keyboard_alone(play, field_file):
    player = play("campaign", "--rank", "angel", "--field", field_file(*WALL))
    player.press("Next", "n", "l", "shift+Up", "ctrl+Up", "ctrl+Up")
    assert player.game.field.man == (3, 2)
    assert (3, 1) not in player.game.field.marks
    player.press("g", "Right", "Right", "Return")
    assert (player.game.bombs, player.game.grenades, player.game.lives) == (0, 2, 3)
    player.press("Tab", "Left", "Left", "Left", "Up", "Up", "Return", "Tab")
    assert player.game.field.man == (0, 0)
    player.press(*["n"] * 5, *["Right"] * 5)
    player.wait_for_screen(Ceremony)
    player.press("Return", "Return")
    player.wait_for_text("Practice sets no record.")


def test_a_held_key_stops_before_the_unknown(play, field_file):
    player = play("campaign", "--field", field_file(*WALL))
    player.xdotool("keydown", "Right")
    player.wait_until(lambda: player.game.field.man == (4, 0))
    later = player.game.now + 900
    player.wait_until(lambda: player.game.now > later)
    assert (player.game.field.man, player.game.lives) == ((4, 0), 3)
    player.xdotool("keyup", "Right")
    player.press("Right")
    assert player.game.lives == 2


def test_a_hint_is_explained_even_if_shift_comes_up_first(play, field_file):
    player = play("campaign", "--field", field_file(*ONE_BOMB))
    for step in ("Right", "End"):
        player.xdotool("keydown", "shift", "keydown", "slash", "keyup", "shift", "keyup", "slash")
        player.wait_for_text("ticked already, so it is safe")
        player.press(step)
        assert "ticked already" not in player.text


def test_pause_hides_the_field_and_stops_the_clock(play, field_file):
    player = play("campaign", "--field", field_file(*OPEN))
    player.press("Right")
    field = player.ask(questions.field_box, top=60)
    assert len(player.picture().crop(field).getcolors(10_000)) > 5
    player.press("p", "Right")
    now = player.game.now
    assert len(player.picture().crop(field).getcolors(10_000)) == 1
    assert (player.game.field.man, player.game.now) == ((1, 0), now)
    player.click((2, 1))
    player.wait_until(lambda: player.game.now > now)
    assert player.game.field.man == (1, 0)


def test_the_tour_from_grunt_to_god_and_into_its_table(play):
    player = play("campaign", "--tour", "--name", "Quincy")
    for rank in TOUR.ranks:
        player.wait_for_text(f"Battle {rank.number} of 9")
        player.press("Right", "Return")
        player.wait_for_screen(CampaignScreen)
        cross(player, throws=True)
        player.wait_for_screen(Ceremony)
        player.press("Return")
    player.wait_for_text("won 9 battles")
    player.press("Return")
    player.wait_for_text("That takes 1st place!")
    assert player.game.deaths == []
    assert max(tally.bombs_set_off for tally in player.game.tallies) >= 12

    command = [sys.executable, "-m", "xtmines", "scores", "--tour"]
    (entry,) = json.loads(subprocess.check_output([*command, "--json"]))
    assert (entry["name"], entry["rank"], entry["score"]) == (
        "Quincy",
        "god",
        player.game.score,
    )
    assert subprocess.run([*command, "--verify"], capture_output=True).returncode == 0
