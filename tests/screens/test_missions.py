"""The daily mission and challenge codes, with the date under control."""

import shutil
from pathlib import Path

import pytest
from driver import actions

from tests.app.running import run
from tests.screens.helpers import cross, from_the_title, past_any_briefing, past_any_training
from xtmines.app.menus.title import Title
from xtmines.core.moves import Move
from xtmines.formats.codes import Challenge, read_code
from xtmines.modes.campaign.files import daily
from xtmines.modes.campaign.files.career import read_career
from xtmines.modes.campaign.files.missions import read_log
from xtmines.modes.campaign.files.tables import MISSION
from xtmines.modes.campaign.rules.codes import mission_challenge
from xtmines.modes.campaign.rules.mission import days_after, mission_rank, mission_setup
from xtmines.modes.campaign.rules.setups import campaign_setup
from xtmines.modes.campaign.rules.tour import TOUR
from xtmines.modes.campaign.screens.mission.code_prompt import CodePrompt
from xtmines.modes.campaign.screens.mission.mission_screen import MissionScreen
from xtmines.modes.duel.scoring import DUEL_CAREER
from xtmines.modes.sweep.career import SWEEP_CAREER
from xtmines.store.disk.folders import data_folder, score_folder
from xtmines.store.records.saves import saved_games
from xtmines.store.scores.tables import read_table
from xtmines.ui.dialogs import Menu, NamePrompt
from xtmines.ui.play import submission

MONDAY, TUESDAY, WEDNESDAY = (days_after("2026-12-21", n) for n in range(3))


@pytest.fixture(autouse=True)
def on_monday(set_day):
    set_day(MONDAY)


def set_out(play, *arguments, **env):
    return past_any_briefing(play("mission", *arguments, "--name", "Ann", **env))


def take_a_step(player):
    player.click(min(player.game.board().ticks - {player.game.field.man}))


def give_up(player):
    for button in ("menu", "Give up", "Give up"):
        player.click(button)
    player.wait(0.5)


def paste(player, text):
    player.platform.copy(text)
    player.press("ctrl+v")


def test_a_mission_from_the_title_to_its_result_and_the_next_day(play, set_day):
    player = from_the_title(play, "Today's mission")
    assert "No streak yet" in player.text
    player.press("Return")
    cross(past_any_briefing(player))
    player.wait_for_screen(NamePrompt)
    player.press("Return")
    for words in ("Mission accomplished", "gold medal", "1st place", "1-day streak", "Tomorrow"):
        player.wait_for_text(words)
    player.press("Return")
    player.wait_for_text("Copied")
    text = player.platform.clipboard()
    assert f"{player.game.score} points" in text and "Gold medal" in text
    assert "Flawless, in" in player.text and "Steps / par" in player.text
    player.click("Title screen")
    player.wait_for_text("Done: gold medal")
    assert "Last field" not in player.text and saved_games("*") == []
    set_day(TUESDAY)
    player.wait_for_text(f"{mission_rank(TUESDAY).battle}, not played yet 1-day streak")
    set_day(WEDNESDAY)
    player.wait_for_text("Five minutes a day")
    player.go_to("Scores")
    player.click("Career")
    assert "3 of 27" in player.text and "All won" in player.text


def test_a_day_to_come_keeps_the_keyboard_in_the_calendar(play):
    player = from_the_title(play, "Today's mission")
    player.click(TUESDAY)
    player.press("Return")
    assert "It opens on its day" in player.text


def test_a_missions_briefing_names_its_day_and_no_place_in_the_tour(play):
    player = from_the_title(play, "Today's mission")
    player.press("Return")
    past_any_training(player)
    assert f"The mission of Monday {MONDAY}" in player.text and "of 9" not in player.text
    player.click("on")
    for button in ("menu", "Briefing"):
        player.click(button)
    assert f"The mission of Monday {MONDAY}" in player.text and "of 9" not in player.text


def test_midnight_in_mid_game_changes_nothing_even_over_a_restart(play, set_day):
    player = set_out(play)
    take_a_step(player)
    player.stop()
    set_day(TUESDAY)
    player = set_out(play, mission_challenge(MONDAY).code)
    assert (player.game.level.steps, player.game.setup.is_practice) == (1, False)
    player.press("Return")
    cross(player)
    player.wait_for_text(f"Open now: {mission_rank(TUESDAY).battle}")
    player.click("The day's table")
    assert "Ann" in player.text and f"Monday {MONDAY}" in player.text
    assert read_table(score_folder(None), MISSION) == []
    assert (read_log().streak, daily.has_attempted(TUESDAY, MISSION)) == (1, False)


def test_midnight_before_the_first_move_spends_neither_day(play, set_day):
    player = set_out(play)
    set_day(TUESDAY)
    take_a_step(player)
    assert "The day changed" in player.text and read_log().begun == set()


def test_a_second_window_gets_no_move_in(play):
    first, second = set_out(play), set_out(play)
    take_a_step(first)
    take_a_step(second)
    assert "One attempt a day" in second.text and second.game.level.steps == 0
    second.click("Go on with the first")
    assert "open in another window" in second.text


@pytest.mark.parametrize("command", ["mission", "daily"])
@pytest.mark.parametrize("spoil", [Path.unlink, lambda path: path.write_text("nonsense")])
def test_an_attempt_whose_save_is_lost_can_be_given_up(play, command, spoil):
    player = past_any_briefing(play(command))
    take_a_step(player)
    player.stop()
    spoil(*saved_games(command))
    player = play(command)
    assert "another window" not in player.text and not daily.is_spent(MONDAY, command)
    player.click("Give up and practise")
    assert past_any_briefing(player).game.setup == daily.setup_of(MONDAY, command, True)
    assert daily.why_secret(daily.setup_of(MONDAY, command)) == ""


def test_giving_up_spends_the_day_and_what_follows_is_practice(play):
    player = set_out(play)
    give_up(player)
    assert "Mission failed" in player.text and "1-day streak" in player.text
    player.click("Try this field again")
    cross(player)
    player.wait_for_text("Practice wins no medal")
    assert read_career("tour").medals == {} and read_table(score_folder(None), MISSION) == []
    again = play("mission")
    assert again.screen is MissionScreen and "Gave up" in again.text


def test_a_mission_that_ended_just_before_a_crash_is_submitted(play, monkeypatch):
    with monkeypatch.context() as crash:
        crash.setattr(submission._Submission, "start", lambda _: None)
        player = set_out(play)
        give_up(player)
        player.stop()
    assert read_log().results == {}
    play("mission").wait_for_text("Gave up")


def test_a_missed_day_is_practice_even_with_the_clock_set_back(play, set_day):
    set_day(TUESDAY)
    player = from_the_title(play, "Today's mission")
    player.click(WEDNESDAY)
    assert "opens on its day" in player.text and "Practise" not in player.text
    player.click(MONDAY)
    player.press("Return")
    assert past_any_briefing(player).game.setup == mission_setup(MONDAY, practice=True)
    set_day(MONDAY)
    assert set_out(play, mission_challenge(MONDAY).code).game.setup.is_practice
    assert read_log().streak == 0


@pytest.mark.parametrize("day", [MONDAY, TUESDAY])
def test_a_missions_seed_is_no_way_round_the_attempt(play, day):
    seed, rank = mission_setup(day).seed, mission_rank(day).name
    player = play("campaign", "--tour", "--rank", rank, "--seed", seed)
    assert player.screen is Title and "would give away" in player.text
    paste(player, Challenge(campaign_setup(rank, seed, rules=TOUR, single=True)).code)
    player.press("Return")
    assert player.screen is CodePrompt and "That code would give away" in player.text


def test_the_command_refuses_a_slip_a_day_to_come_and_todays_daily_campaign():
    codes = {
        "ABCD EFG": "too few",
        mission_challenge(TUESDAY).code: f"opens on Tuesday {TUESDAY}",
        Challenge(campaign_setup(seed=daily.daily_setup(MONDAY).seed)).code: "would give away",
    }
    for code, why in codes.items():
        status, _, errors = run("mission", *code.split())
        assert (status, errors.count("\n")) == (2, 1) and why in errors


def test_a_typed_code_is_checked_and_named_before_it_is_played(play):
    code = mission_challenge(MONDAY).code.lower().replace("-", " ")
    player = from_the_title(play, "Play a code")
    player.type(code[:-1] + ("2" if code[-1] != "2" else "3"))
    assert "is wrong" not in player.text
    player.press("Return")
    assert "is wrong" in player.text
    player.press("BackSpace")
    player.type(code[-1])
    assert f"The mission of {MONDAY}" in player.text and "your one attempt" in player.text
    player.press("Return")
    assert past_any_briefing(player).game.setup == mission_setup(MONDAY)


def test_of_a_pasted_result_with_a_slip_the_code_is_left_to_be_put_right(play):
    code = mission_challenge(MONDAY).code
    result = f"Gold medal in 3:20, 90 steps\n12 days in a row\nYour turn: xtmines mission {code}"
    player = from_the_title(play, "Play a code")
    paste(player, result[:-1] + ("2" if code[-1] != "2" else "3"))
    assert "is wrong" in player.text
    player.press("BackSpace")
    player.type(code[-1])
    assert player.on(CodePrompt).text == code and f"The mission of {MONDAY}" in player.text


def test_a_campaign_gives_its_codes_only_once_they_cannot_score(play, seeded, elsewhere):
    player = play("campaign", "--rank", "corporal", "--wild")
    player.click("menu")
    player.click("Copy code")
    assert (player.screen, player.platform.clipboard()) == (Menu, "")
    player.press("Escape")
    give_up(player)
    player.click("Copy code")
    whole = player.platform.clipboard()
    assert read_code(whole).setup == campaign_setup("corporal", 1, wild=True)
    player.click("copy 2")
    friend = past_any_training(play("mission", player.platform.clipboard(), **elsewhere))
    assert friend.game.level.deal == player.game.level.deal and friend.game.is_single
    give_up(friend)
    assert "Not crossed" in friend.text


@pytest.mark.parametrize("name", ["landmine", "sweep", "countdown"])
def test_the_other_games_pass_their_fields_on(play, seeded, elsewhere, name):
    player = play(name)
    player.click((1, 1))
    player.do(actions.attempt, Move("resign"))
    player.click("menu")
    player.click("Copy code")
    friend = play(**elsewhere)
    friend.click("Skip")
    paste(friend, f"Beat this!\nxtmines mission {player.platform.clipboard()}\n")
    friend.press("Return")
    assert friend.record.deals == player.record.deals and friend.game.setup.is_practice


def test_a_promotion_shows_its_medal_and_what_the_next_takes(play, field_file):
    player = play("campaign", "--tour", "--field", field_file("S...F", ".....", "C...."))
    for x in range(1, 5):
        player.click((x, 0))
    player.wait_for_text("For gold, rescue 1 more comrade. Practice wins no medal.")


def test_a_released_career_keeps_all_its_figures_beside_a_mission(play):
    data_folder().mkdir(parents=True)
    released = Path(__file__).parents[1] / "released/home/data/xtmines/career.json"
    shutil.copy(released, data_folder())
    before, of_sweep, of_duels = read_career(), SWEEP_CAREER.read(), DUEL_CAREER.read()
    player = set_out(play)
    give_up(player)
    player.click("The day's table")
    player.click("Career")
    player.click("edition")
    player.click("edition")
    figures = f"Best score {before.best_score} Campaigns {before.games} Highest rank"
    assert before.best_score and f"{figures} {before.highest_rank}" in player.text
    assert f"Crossings {before.crossings}" in player.text
    assert f"Won {of_duels.duel_wins} Lost {of_duels.duel_losses}" in player.text
    assert all(f"{cause.capitalize()} {n}" in player.text for cause, n in before.deaths.items())
    assert player.text.count("not crossed yet") == 9 - len(before.best_times)
    assert (read_career(), SWEEP_CAREER.read()) == (before, of_sweep)
    assert DUEL_CAREER.read() == of_duels
