"""The debrief, from each of its ways in and back."""

from itertools import combinations

import pytest
from driver.verbs import RIGHT

from tests.screens.helpers import past_any_briefing
from tests.store.playing import crossing_moves
from xtmines.app.menus.scores import ScoresScreen
from xtmines.modes.campaign.files import daily
from xtmines.modes.campaign.files.career import changing_career
from xtmines.modes.campaign.screens.campaign_screen import CampaignScreen
from xtmines.modes.campaign.screens.debrief.debrief_screen import Debrief
from xtmines.modes.campaign.screens.debrief.pins import Pin, lay_out_pins
from xtmines.modes.campaign.screens.mission.report import MissionReport
from xtmines.modes.campaign.screens.results.ceremony import Ceremony
from xtmines.store.preferences.settings import parse_settings
from xtmines.ui.toolkit.geometry import Rect

FIELD = ("..*...", "......", "......", "......", "*.....", "......")


def walk(player, *steps):
    """Squares to click, and seconds to wait."""
    for step in steps:
        player.click(step) if isinstance(step, tuple) else player.wait(step)
        player.wait(0.01)


def dash(player):
    """Straight to the flag, by one who sees the bombs."""
    for number, move in enumerate(crossing_moves(player.app.stack.top.game)):
        walk(player, move.square, 2 if number == 1 else 0)


@pytest.fixture
def promoted(play, field_file):
    player = play("campaign", "--field", field_file(*FIELD))
    walk(player, (1, 0), 2, (1, 1), 4, (2, 1), (2, 2), (3, 3), (4, 4), (5, 5))
    player.wait_for_screen(Ceremony)
    return player


def test_a_pause_opens_the_replay_with_its_proof_and_all_leads_back_unharmed(promoted):
    player = promoted
    record = str(player.record)
    player.press("w")
    for words in ("You: 7 steps", "The careful player", "4.0 s at 0:02", "2.0 s at 0:00"):
        assert words in player.text
    player.click("pause 1")
    assert (
        "You paused here for 4.0 s. The numbers proved the square in the diamond safe."
        in player.text
    )
    assert (player.board.man, len(player.board.counts)) == ((1, 1), 3)
    player.wait(3)
    player.press("period")
    assert player.coach.slide.step.text in player.text
    assert "Race this" not in player.text
    player.press("z", "Escape", "space")
    player.wait_until(lambda: player.playback.is_at_end)
    for screen in (Debrief, Ceremony):
        player.press("Escape")
        assert player.screen is screen
    assert str(player.record) == record
    player.press("Return")
    assert (player.game.rank_name, player.game.tallies[0].hints) == ("corporal", 0)


def test_a_guess_opens_before_its_step_with_the_sure_step(promoted):
    player = promoted
    player.click("debrief")
    assert "6 of your 7 steps" in player.text and "50% risk at 0:06" in player.text
    player.click("guess 1")
    assert "a guess: the chance of a bomb was 50%. The square in the diamond" in player.text
    assert (2, 1) not in player.board.counts
    assert "?" in player.texts
    player.press("Right")
    assert player.board.man == (2, 1)
    assert "?" not in player.texts


def test_a_field_that_was_given_up_is_debriefed_too(play, field_file):
    player = play("campaign", "--field", field_file("..*.", "....", "*..*", "...."))
    walk(player, (1, 0), (0, 1), (1, 1), (2, 2), 3)
    for button in ("menu", "Give up", "Give up"):
        player.click(button)
    player.wait_for_screen(ScoresScreen)
    player.press("Escape", "w")
    assert "A clear square was in reach" in player.text


def test_it_says_so_where_no_deduction_was_waiting(play, field_file):
    player = play("campaign", "--field", field_file("..*..", ".....", "*.*..", ".....", "....."))
    walk(player, (1, 0), (0, 1), (1, 1), 3, (2, 1), (3, 2), (3, 3), (4, 4))
    player.press("w")
    assert "No deduction was waiting" in player.text and "No step was sure" in player.text
    player.click("pause 1")
    assert "No deduction was waiting" in player.text
    player.press("Escape")
    player.click("guess 1")
    assert "it was no mistake" in player.text


def test_a_wrong_mark_is_named_at_the_pause_that_it_caused(play, field_file):
    player = play("campaign", "--field", field_file(*FIELD))
    walk(player, (1, 0), (1, 1))
    player.click((2, 2), RIGHT)
    walk(player, 5, (1, 2), (2, 3), (3, 3), (4, 4), (5, 5))
    player.press("w")
    assert "A mark was wrong" in player.text
    player.click("pause 1")
    assert "This mark is wrong." in player.text


@pytest.mark.parametrize("rows", [("..*", "..*", "**."), ("..*" + "." * 125,) * 80])
@pytest.mark.parametrize("keys", [(), ("Right",)])
def test_a_walled_field_of_any_size_is_debriefed_after_any_start(play, field_file, rows, keys):
    player = play("campaign", "--field", field_file(*rows))
    player.resize(800, 600)
    player.press(*keys)
    for button in ("menu", "Give up", "Give up"):
        player.click(button)
    player.wait_for_screen(ScoresScreen)
    player.press("Escape", "w")
    assert f"You: {len(keys)} step" in player.text and "The careful player" in player.text
    assert player.clipped == []


def test_the_window_goes_on_while_the_worker_looks_back(promoted):
    player = promoted
    with player.slow_worker():
        player.press("w")
        assert "Going over your crossing" in player.text
        player.press("Escape")
        assert player.screen is Ceremony
    player.press("w")
    with player.slow_worker():
        player.click("pause 1")
        player.click("Back")
    assert player.screen is Ceremony


def test_there_is_none_while_the_field_is_in_play(play):
    player = play("campaign")
    player.press("Right", "w")
    assert player.screen is CampaignScreen and "once play on the field is over" in player.text


def test_a_daily_s_finished_field_is_debriefed_and_no_later_one_shows(play):
    player = play("daily")
    dash(player)
    player.wait_for_screen(Ceremony)
    assert not daily.is_spent(daily.today())
    player.press("w")
    player.click("pause 1")
    assert player.playback.reel.record.deals == [player.game.level.deal]
    assert "Race this" not in player.text


def test_every_guess_of_a_mission_can_be_reached_from_its_end(play, set_day):
    set_day("2026-12-21")
    player = past_any_briefing(play("mission", "--name", "Ann"))
    dash(player)
    player.wait_for_screen(MissionReport)
    player.press("w")
    assert f"The careful player: {player.game.level.par} steps" in player.text
    guesses = len(player.on(Debrief).review.guesses)
    assert guesses > 3
    for _ in range((guesses - 1) // 3):
        player.click("More")
    player.click(f"guess {guesses}")
    assert "was a guess" in player.text
    player.press("Escape", "w")
    assert player.screen is MissionReport


@pytest.mark.parametrize(
    ("lead", "words"), [(3000, "3.0 s under your best as grunt!"), (-1000, "best as grunt is 0:01")]
)
def test_the_time_is_set_against_the_career(play, lead, words):
    player = play("campaign", "--seed", 1)
    dash(player)
    player.wait_for_screen(Ceremony)
    with changing_career() as career:
        career.best_times["grunt"] = player.game.level.milliseconds + lead
    player.press("w")
    assert words in player.text


def test_the_time_on_a_field_from_a_file_is_not(promoted):
    with changing_career() as career:
        career.best_times["grunt"] = 9100
    promoted.press("w")
    assert "Across in 0:06" in promoted.text
    assert "your best" not in promoted.text


def test_the_new_keys_are_not_taken_from_a_player_who_had_bound_them():
    settings, complaints = parse_settings('[keys]\nup = ["w"]\ngrenade = ["z"]\n')
    assert (settings.action_of("w"), settings.action_of("z")) == ("up", "grenade")
    assert "no key is left for debrief, race" in complaints[0]
    assert settings.keys["debrief"] == settings.keys["race"] == ()


def test_the_map_shows_where_he_died(play, field_file):
    player = play("campaign", "--field", field_file(*FIELD))
    walk(player, (1, 0), (2, 0), 3, (1, 1), (2, 2), (3, 3), (4, 4), (5, 5))
    player.wait_for_screen(Ceremony)
    player.click("debrief")
    player.wait_for_text("1 death")
    canvas, place = player.app.display.canvas, player.app.stack.top._maps[0].camera.rect_of
    canvas.sprite("icon/skull", place((2, 0), 1.4))
    assert canvas.pieces.pop() in canvas.pieces


@pytest.mark.parametrize("spot", [(0, 0), (150, 100), (300, 200)])
def test_tags_of_one_square_all_show_within_the_map(spot):
    field = Rect(0, 0, 300, 200)
    pins = [Pin((0, 0), letter, is_chosen=letter in "2!") for letter in "123!"]
    places = lay_out_pins(field, [(pin, spot) for pin in pins])
    assert [place.within(field) for place in places] == places
    assert all(min(one.within(other)[2:]) <= 0 for one, other in combinations(places, 2))
