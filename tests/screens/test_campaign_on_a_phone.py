"""The campaign's choices, briefings and results on a phone, in states that the monkey misses."""

import re

import pytest

from tests.modes.campaign.crowd import careful_mission, enter_played
from tests.screens.helpers import from_the_title, past_any_training
from tests.screens.layout import PHONES, phone_faults, resize
from tests.store.playing import crossing_moves, finished
from xtmines.core.moves import Move
from xtmines.modes.campaign.files.career import changing_career
from xtmines.modes.campaign.rules.tour import TOUR
from xtmines.modes.campaign.screens.campaign_screen import CampaignScreen
from xtmines.modes.campaign.screens.debrief.debrief_screen import Debrief
from xtmines.modes.campaign.screens.mission.report import MissionReport
from xtmines.modes.campaign.screens.race.choice import RivalChoice
from xtmines.modes.campaign.screens.results.ascension import Ascension
from xtmines.modes.campaign.screens.results.ceremony import Ceremony
from xtmines.modes.campaign.screens.tour.briefing import Briefing
from xtmines.modes.campaign.screens.tour.briefs import brief_of
from xtmines.store.records.replays import keep_replay
from xtmines.ui.replay.viewer import Viewer

DAY = "2026-12-23"
LONG_NAME = "Wilhelmina Wollstonecraft-Wu"
#: Long enough for every medal to land and every point to be counted.
REST = 7


@pytest.fixture
def phone(play, set_day):
    set_day(DAY)

    def start(*arguments):
        player = play(*arguments)
        resize(player, *PHONES[0])
        return player

    return start


def dash(player, pauses=0):
    """To the flag, by one who sees the bombs."""
    screen = player.on(CampaignScreen)
    for number, move in enumerate(crossing_moves(screen.game)):
        screen.play.perform([move])
        player.wait(1.5 if number < pauses else 0.01)


def set_out(player):
    past_any_training(player).wait_for_screen(Briefing)
    player.tap("on")
    player.wait_for_screen(CampaignScreen)
    player.wait(1)
    return player


def is_good(player, screen):
    player.wait_for_screen(screen)
    player.wait(REST)
    player.settle()
    assert phone_faults(player) == {}
    tips = [control.tip for control in player.app.display.canvas.controls]
    assert re.findall(r"\[\w+\]|[Cc]lick", " ".join([player.text, *tips])) == []


def in_view(player):
    return " ".join(text for text, _ in player.app.display.canvas.places)


def test_the_last_battle_is_chosen_by_a_tap_and_its_card_says_what_it_pays(play):
    with changing_career(TOUR.career) as career:
        career.highest_rank = "angel"
    player = from_the_title(play, "New campaign")
    resize(player, *PHONES[0])
    player.settle()
    assert phone_faults(player) == {}
    assert "As angel, points × 9" in player.texts
    player.tap("angel")
    assert player.on(Briefing).rank.name == "angel"


def test_wild_fields_are_offered_before_the_first_card(play):
    player = from_the_title(play, "New campaign")
    resize(player, *PHONES[1])
    player.tap("Classic")
    assert "it may take a guess" in in_view(player)
    player.tap("Wild fields, as in the 1992 original")
    player.tap("king")
    player.wait_for_screen(CampaignScreen)
    assert player.game.is_wild and player.game.rank_name == "king"


@pytest.mark.parametrize("rank", TOUR.ranks, ids=lambda rank: rank.name)
def test_a_briefing_shows_its_whole_picture_and_all_its_words(phone, rank):
    player = phone("campaign", "--tour", "--seed", 1, "--rank", rank.name)
    camera = player.on(Briefing).diorama.view.camera
    assert phone_faults(player) == {}
    for window in PHONES:
        resize(player, *window)
        assert camera.shown == camera.grid
        assert brief_of(rank).words in in_view(player)
        assert all(label in in_view(player) for label, *_ in brief_of(rank).labels)


def test_a_won_mission_shows_its_medal_and_figures_unscrolled_and_is_copied_by_a_tap(phone):
    enter_played(careful_mission(DAY), LONG_NAME, "wil", f"{DAY}T09:00:00Z")
    player = set_out(phone("mission", "--name", "Ann"))
    dash(player)
    is_good(player, MissionReport)
    assert "Compare" in player.texts and "Par is the steps" in player.text
    for window in PHONES:
        resize(player, *window)
        seen = in_view(player)
        for words in ("medal", f"Points {player.game.score}", "place of 2", "1-day streak"):
            assert words in seen
    player.tap("copy")
    player.wait_for_text("Copied")
    assert DAY in player.app.services.desktop.clipboard()


def test_a_lost_mission_and_its_debrief(phone):
    player = set_out(phone("mission", "--name", "Ann"))
    screen = player.on(CampaignScreen)
    screen.play.perform([crossing_moves(screen.game)[0], Move("resign")])
    is_good(player, MissionReport)
    assert "The day still counts for your streak." in in_view(player)
    player.tap("debrief")
    is_good(player, Debrief)


def test_every_promotion_of_a_tour_and_the_parade_of_nine(phone):
    player = phone("campaign", "--tour", "--seed", 1)
    for _ in TOUR.ranks:
        dash(set_out(player))
        player.wait_for_screen(Ceremony)
        player.wait(REST)
        assert phone_faults(player, [*PHONES, (360, 340, 1)]) == {}
        if player.game.tallies[-1].bonus:
            assert "Every crossing as lieutenant" in player.text
        player.tap("on")
    is_good(player, Ascension)
    assert "You set out as grunt" in in_view(player)


def test_a_paid_aid_is_explained_and_bought_by_a_tap(phone):
    player = phone("campaign", "--seed", 7, "--rank", "captain")
    player.wait_for_screen(CampaignScreen)
    dash(player)
    player.wait_for_screen(Ceremony)
    player.tap("Sanity checking (−1%)")
    is_good(player, Ceremony)
    assert "sanity" in player.game.aids
    assert "Warn of marks that a count rules out." in player.text


def test_the_last_of_many_guesses_is_reached_by_scrolling(phone):
    player = set_out(phone("campaign", "--tour", "--seed", 1, "--rank", "general"))
    dash(player, pauses=3)
    player.wait_for_screen(Ceremony)
    player.tap("debrief")
    is_good(player, Debrief)
    guesses = len(player.on(Debrief).review.guesses)
    assert guesses > 3 and "More" not in player.controls
    assert "The careful player is a bot" in player.text
    assert "Guesses that you survived" not in in_view(player)
    player.pan((195, 600), (195, 150))
    assert "Guesses that you survived" in in_view(player)
    player.wait(REST)
    player.tap(f"guess {guesses}")
    player.wait_for_screen(Viewer)


def test_the_last_of_many_ghosts_is_raced_and_the_result_told(phone):
    for number in range(12):
        match = finished(pace=200 + number)
        match.record.notes |= {"name": LONG_NAME, "ended": f"{DAY}T09:{number:02}:00Z"}
        keep_replay(match.record)
    player = phone("campaign", "--seed", 7)
    player.wait(0.5)
    player.tap("race")
    is_good(player, RivalChoice)
    player.tap("ghost 12")
    dash(player)
    is_good(player, Ceremony)
    assert "You beat the ghost by" in in_view(player)
