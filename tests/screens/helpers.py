"""What the tests of several screens do."""

from driver import questions

from xtmines.modes.campaign.bot import next_moves
from xtmines.modes.campaign.screens.campaign_screen import CampaignScreen
from xtmines.modes.campaign.screens.lessons.lesson_screen import LessonScreen
from xtmines.modes.campaign.screens.tour.briefing import Briefing
from xtmines.store.preferences import memory


def cross(player, *, throws=False):
    """Play the field on the screen to its flag, by logic and clicks."""
    last = None
    while player.screen in (CampaignScreen, LessonScreen):
        game, placement = player.ask(questions.game_and_placement)
        if game.state != "playing":
            break
        seen = game.situation(), game.field.man, game.grenades * throws
        assert seen != last, "the last clicks did nothing"
        last = seen
        player.click_moves(next_moves(*seen), placement)


def past_any_training(player):
    player.settle()
    if player.screen is LessonScreen:
        player.click("Skip all")
    return player


def past_any_briefing(player):
    past_any_training(player)
    if player.screen is Briefing:
        player.click("on")
    return player


def from_the_title(play, button):
    """Start in the smallest window, past the welcome, and click a button."""
    memory.remember({"boot_camp_offered": "yes"})
    player = play()
    player.resize(800, 600)
    player.go_to(button)
    return player
