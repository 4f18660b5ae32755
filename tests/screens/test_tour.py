"""The tour of duty in the window: choosing it, briefings, lessons, promotion and the end."""

import pytest
from driver import questions

from tests.screens.helpers import cross, from_the_title
from tests.screens.test_boot_camp import obey
from xtmines import dealer as dealing
from xtmines.app.menus.scores import ScoresScreen
from xtmines.formats.codes import Challenge
from xtmines.modes.campaign.files.career import changing_career, read_career
from xtmines.modes.campaign.rules.setups import campaign_setup
from xtmines.modes.campaign.rules.tour import TOUR
from xtmines.modes.campaign.screens.campaign_screen import CampaignScreen
from xtmines.modes.campaign.screens.lessons.lesson_screen import LessonScreen
from xtmines.modes.campaign.screens.rank_choice import RankChoice
from xtmines.modes.campaign.screens.results.ceremony import Ceremony
from xtmines.modes.campaign.screens.tour.briefing import Briefing
from xtmines.modes.campaign.screens.tour.briefs import brief_of, tour_lessons
from xtmines.store.disk.folders import data_folder
from xtmines.store.preferences import memory
from xtmines.ui.field import backdrop

SMALL = ("S.....=...", "......=...", "..C...=.F.", "......=...", "~~....=...", "~~....=..T")

pytestmark = pytest.mark.usefixtures("seeded")


def reach(rank):
    with changing_career("tour") as career:
        career.highest_rank = rank


def open_cards(player):
    controls = player.enabled_controls
    return [name for name in controls if name in TOUR.ladder]


def to_battle(play, *arguments):
    player = play("campaign", "--tour", "--name", "Ann", *arguments)
    player.click("on")
    return player


def to_the_ceremony(player):
    cross(player, throws=True)
    player.wait_for_screen(Ceremony)


def test_the_tour_comes_first_and_classic_is_beside_it(play):
    player = from_the_title(play, "New campaign")
    assert "Nine different battles" in player.text and "Nine open minefields" in player.text
    assert all(rank.battle in player.text for rank in TOUR.ranks)
    assert open_cards(player) == ["grunt"]
    player.click("angel")
    assert player.screen is RankChoice
    player.click("Classic")
    assert open_cards(player) == TOUR.ladder[:-1]
    player.click("angel")
    assert (player.screen, player.game.rules.name) == (CampaignScreen, "classic")


def test_the_wild_switch_of_classic_does_not_reach_the_tour(play):
    player = from_the_title(play, "New campaign")
    player.click("Classic")
    player.click(next(name for name in player.controls if "Wild" in name))
    player.click("Tour of duty")
    player.click("grunt")
    player.click("on")
    assert (player.game.rules.name, player.game.is_wild) == ("tour", False)


def test_a_promotion_opens_the_next_battle_at_once_and_shows_it(play):
    player = to_battle(play)
    to_the_ceremony(player)
    player.wait(3)
    assert all(
        words in player.text for words in ("a careful bot", "set off", "Next battle", "River")
    )
    assert read_career("tour").highest_rank == "corporal"
    assert open_cards(from_the_title(play, "New campaign")) == ["grunt", "corporal"]


def test_a_promotion_does_not_pass_off_automarks_walking_as_few_steps(play):
    player = to_battle(play, "--rank", "lieutenant", "--seed", 1)
    player.press("e")
    to_the_ceremony(player)
    player.wait(3)
    assert "not counting what automark walked" in player.text and "Par is" not in player.text


def test_the_command_line_starts_at_any_rank_on_the_field_of_its_seed(play):
    player = to_battle(play, "--rank", "general", "--seed", 4)
    assert player.game.level.deal == dealing.deal(TOUR.order(TOUR.rank_named("general"), 4))
    to_the_ceremony(player)
    assert read_career("tour").highest_rank == ""  # It was practice.


def test_the_lesson_is_offered_first_only_once_and_then_one_key_goes_to_battle(play):
    player = play("campaign", "--tour", "--seed", 1)
    player.press("Return")
    assert player.screen is LessonScreen
    player.stop()
    player = play("campaign", "--tour", "--seed", 1)
    player.press("Return")
    assert player.screen is CampaignScreen


def test_fields_are_dealt_only_on_the_worker_and_the_briefing_waits_for_them(play):
    player = from_the_title(play, "New campaign")
    dealing.deal.cache_clear()
    with player.slow_worker():
        player.click("grunt")
        player.click("on")
        player.click("on")
        assert "Laying the field" in player.text
        assert dealing.deal.cache_info().misses == 0
    assert player.ask(questions.screens)[1:] == [CampaignScreen]
    with player.slow_worker():
        to_the_ceremony(player)
        player.press("Return")
        player.click("on")
        assert (player.screen, dealing.deal.cache_info().misses) == (Briefing, 1)
    assert (player.screen, player.game.rank_name) == (CampaignScreen, "corporal")


def test_a_tour_left_at_a_briefing_goes_on_there_with_its_field_dealt_ahead(play):
    player = to_battle(play)
    to_the_ceremony(player)
    player.press("Return")
    score = player.game.score
    player.stop()
    dealing.deal.cache_clear()
    player = from_the_title(play, "Continue")
    assert dealing.deal.cache_info().misses == 1
    player.press("Return")
    assert (player.screen, player.game.score) == (Briefing, score)
    player.press("Escape", "Return")
    player.click("on")
    assert "Some bridges are mined shut" in player.text


def test_doing_as_told_passes_every_lesson(play):
    reach("god")
    player = from_the_title(play, "New campaign")
    player.click("Lessons")
    player.resize(800, 525)
    for lesson in tour_lessons():
        for step in lesson.steps:
            player.wait_for_text(player.app.preferences.with_keys(step.text)[:20])
            player.wait(0.4)
            assert player.clipped == []
            obey(player, step)
        player.wait_for_text("Well done!")
        assert player.clipped == []
        assert player.game.deaths == []
        assert (player.game.rank_name, player.game.lives) == (lesson.rank, 3)
        player.click("on")
    assert player.screen is RankChoice


def test_the_status_line_gives_no_order_against_the_sergeants(play):
    player = play("campaign", "--tour", "--rank", "captain")
    assert "Battle 4 of 9, as captain" in player.text
    player.click("lesson")
    assert "Slip round the end" in player.text and "visit the rest" not in player.text


def test_the_arrow_keys_may_take_a_lessons_diagonal_by_its_corner(play):
    player = play("campaign", "--tour", "--rank", "captain")
    player.click("lesson")
    player.press("Down")
    assert "Slip round the end" in player.text


def test_a_lesson_does_not_order_a_throw_from_beside_the_belt(play):
    player = play("campaign", "--tour")
    player.click("lesson")
    player.press("Right", "g")
    assert "Not from here" in player.text and "No bomb is next to him" not in player.text


def test_par_is_explained_before_the_first_battle_and_on_its_readout(play):
    player = play("campaign", "--tour")
    assert "Par is the steps of a careful player" in player.text
    player.click("on")
    player.point_at("Steps / par")
    player.wait_for_text("Par is the steps of a careful player")


def test_the_rank_screen_opens_before_its_pictures_are_laid(play):
    player = from_the_title(play, "Records")
    player.press("Escape")
    backdrop._cuttings.cache_clear()
    with player.slow_worker():
        player.click("New campaign")
        assert (open_cards(player), backdrop._cuttings.cache_info().misses) == (["grunt"], 0)
    assert backdrop._cuttings.cache_info().misses == len(TOUR.ranks)


def test_the_table_waits_while_the_odds_are_read_and_a_button_leads_back_to_it(play, field_file):
    player = play("campaign", "--tour", "--field", field_file("S.*.*.*..F", *["." * 10] * 2))
    player.press("Down", *["Right"] * 6)
    for x in (2, 4, 6):
        player.wait(2)
        player.click((x, 0))
    player.resize(800, 600)
    player.wait_for_text("That step was a gamble")
    assert (player.game.lives, player.clipped) == (0, [])
    player.press("o")
    player.wait(20)
    assert player.screen is CampaignScreen and "Game over" not in player.text
    player.click("Result")
    assert (player.screen, player.focused_control) == (ScoresScreen, "New campaign")
    player.click("Title screen")
    player.wait_for_text("Last field")
    player.press("Return")
    assert player.screen is RankChoice


def test_a_grenade_that_misses_does_not_pass_for_the_lessons_throw(play):
    player = play("campaign", "--tour")
    player.click("lesson")
    for y, words in enumerate(("aim again", "aim again", "his last grenade"), 2):
        player.press("g")
        player.click((0, y))
        player.wait_for_text(words)


def test_a_lesson_in_mid_battle_costs_the_tour_nothing(play):
    player = to_battle(play)
    player.press("Right", "Escape")

    def facts(game):
        return game.now, game.lives, game.grenades, game.field.man

    before = facts(player.game)
    player.click("Briefing")
    player.click("lesson")
    player.wait(20)
    player.press("Right", "Right", "g", "Right", "Return")
    player.wait_for_text("A bomb got him")
    player.click("Leave")
    player.click("on")
    assert (player.screen, facts(player.game)) == (CampaignScreen, before)
    assert read_career("tour").games == 0


def test_the_picture_plays_in_silence_and_comes_to_rest(play):
    player = play("campaign", "--tour")
    view = player.on(Briefing).diorama.view
    player.wait_until(lambda: not view.board.terrain.belts)
    player.wait(60)
    assert view.board.terrain.belts
    assert (player.canvas.next_frame, player.sounds) == (float("inf"), [])


def test_readouts_and_the_status_line_speak_of_the_ground(play, field_file):
    player = play("campaign", "--tour", "--field", field_file(*SMALL))
    player.press("Next", "Next")
    assert "Comrades 1/1" in player.text
    assert f"2/{player.game.level.par}" in player.text
    player.press("End", "Down")
    assert "The fog hides your count." in player.text


@pytest.mark.parametrize("size", [(800, 600), (952, 700), (800, 525), (1280, 900)])
def test_the_fullest_readouts_fit(play, size):
    player = to_battle(play, "--rank", "lieutenant", "--seed", 1)
    player.resize(*size)
    player.press("e", "s")
    assert all(label in player.text for label in ("Score (−11%)", "Comrades", "Bombs"))
    assert player.clipped == []


def test_a_first_belt_in_range_is_pointed_out(play, field_file):
    player = play("campaign", "--tour", "--field", field_file(*SMALL))
    player.press("Down")
    assert "in range" not in player.text
    player.press("Right")
    player.wait_for_text("The belt is in range")


def test_an_exported_position_says_what_it_leaves_out(play, field_file):
    player = play("campaign", "--tour", "--field", field_file(*SMALL))
    player.press("Escape")
    player.click("Export position")
    assert "its odds are not the game's" in player.text
    (path,) = (data_folder() / "positions").iterdir()
    assert path.read_text().split()[:2] == ["10x6x6", "0HHHHHFHHH"]


def test_the_end_leads_to_the_tours_table_its_replay_and_the_same_field(play):
    player = to_battle(play)
    to_the_ceremony(player)
    player.press("Return")
    player.click("on")
    field = player.game.level.deal
    player.press("Escape")
    player.click("Give up")
    player.click("Give up")
    player.wait_for_text("That takes 1st place!")
    assert player.on(ScoresScreen).table == "tour"
    assert "Proved Date" in player.text and "fair" not in player.texts
    setup = campaign_setup(seed=player.game.setup.seed, rules=TOUR)
    assert Challenge(setup).code in player.text
    player.click(f"entry {player.match_id}")
    player.wait_for_text("Meadow")
    player.press("End")
    player.wait_for_text("River")
    player.press("Escape")
    player.click("Career")
    assert "Tours 1" in player.text
    player.click("edition")
    assert "Runs 0" in player.text
    player.click("edition")
    assert "Campaigns 0" in player.text
    player.click("Try this field again")
    assert (player.screen, player.game.level.deal) == (CampaignScreen, field)
    assert "River, practice" in player.text


@pytest.mark.parametrize(("games", "table"), [(0, "tour"), (3, "campaign")])
def test_scores_open_on_the_tour_unless_only_classic_was_played(play, games, table):
    with changing_career() as career:
        career.games = games
    assert from_the_title(play, "Scores").on(ScoresScreen).table == table


def test_each_edition_has_its_help_and_leads_to_the_other(play):
    memory.remember({"briefed_grunt": "yes"})
    player = to_battle(play)
    player.press("F1")
    player.click("Ground")
    assert "Towers" in player.text
    player.click("Gestures")
    assert "Chord" in player.text
    player.click("Help for Classic")
    assert "top left" in player.text
    player = play("campaign")
    player.press("F1")
    assert "The Classic campaign" in player.text


def test_the_demo_blows_a_belt(play):
    player = from_the_title(play, "Watch a demo")
    player.wait_until(lambda: player.game.level.bombs_set_off >= 10, 120)
    assert player.game.rules.ground and not player.game.deaths


def test_a_tour_left_after_a_crossing_comes_back_promoted_and_unpaused(play):
    player = to_battle(play)
    to_the_ceremony(player)
    player.stop()
    player = play("campaign", "--tour")
    player.wait_for_text("saved tour as corporal")
    player.click("Continue it")
    assert "Next rank" in player.text and "Paused" not in player.text


def test_a_lesson_waits_for_the_blast_and_keeps_up_with_a_man_who_runs_ahead(play):
    player = play("campaign", "--tour")
    player.click("lesson")
    player.press("g")
    player.click((5, 3))
    assert "Heads down!" in player.text
    player.wait_for_text("All gone")
    player.click((6, 3))
    assert "The crate gave his grenade back" in player.text


def test_a_battles_scenery_is_laid_while_its_briefing_is_read(play):
    player = play("campaign", "--tour", "--rank", "lieutenant")
    player.settle()
    laid = backdrop._cuttings.cache_info().misses
    player.click("on")
    assert "Steps / par" in player.text
    assert backdrop._cuttings.cache_info().misses == laid


@pytest.mark.parametrize("rank", ["grunt", "lieutenant"])  # They have the longest orders.
def test_practice_on_a_dealt_field_gives_the_battles_orders_too(play, rank):
    player = to_battle(play, "--rank", rank, "--seed", 1)
    player.resize(800, 525)
    assert brief_of(TOUR.rank_named(rank)).orders[:30] in player.text
    assert "sets no record" in player.text
    assert player.clipped == []


def test_a_map_has_no_orders(play, field_file):
    player = play("campaign", "--tour", "--field", field_file("S..F", "....", "...."))
    assert "sets no record" in player.text and "A belt lies ahead" not in player.text


def test_a_man_with_no_grenade_is_told_so_and_not_ordered_to_throw(play, field_file):
    field = field_file("S..F", "....", "....")
    player = play("campaign", "--tour", "--rank", "general", "--field", field)
    for x in range(3):
        player.press("g")
        player.click((x, 2))
        player.wait(1)
    cross(player)
    player.wait_for_text("Next battle, with 3 lives and 0 grenades")
    player.press("Return")
    player.click("on")
    assert "a way round every belt" in player.text and "Throw from a 0" not in player.text


def test_a_lessons_throw_may_be_made_from_any_0_in_range(play):
    player = play("campaign", "--tour", "--rank", "captain")
    player.click("lesson")
    player.press("Next", "Right", "Right")
    assert "what the grenade was saved for" in player.text
    player.press("g")
    assert "Click the belt" in player.text
    player.press("Escape", "Right", "Right")
    assert "Bring him back" in player.text


def test_a_lesson_names_no_price_for_a_hint(play):
    player = play("campaign", "--tour")
    player.click("lesson")
    player.point_at("hint")
    player.wait_for_text("Show a safe step")
    assert "5%" not in player.text


@pytest.mark.parametrize(
    ("rank", "walk", "target", "words"),
    [
        ("president", [], (10, 3), "The ring is gone"),
        ("captain", ["Home"], (3, 2), "his last grenade"),
    ],
)
def test_a_lesson_does_not_talk_of_a_belt_that_was_blown_early(play, rank, walk, target, words):
    player = play("campaign", "--tour", "--rank", rank)
    player.click("lesson")
    player.press(*walk, "g")
    player.click(target)
    player.wait_for_text(words)
