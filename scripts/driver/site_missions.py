"""A mission in the site, by the shortest way, for the tests and the benchmark."""

from driver import actions, site_questions
from driver.site import SitePlayer
from xtmines.core.grid import Square
from xtmines.modes.campaign.screens.campaign_screen import CampaignScreen
from xtmines.platform.input import Touch

#: Its meadow can be crossed without a grenade.
DAY = "2026-12-21"
_BETWEEN_TAPS = 0.4
_MOST_TAPS = 8


def set_out(player: SitePlayer, *, by_touch: bool) -> list[Square]:
    """From a first visit's welcome to the field. Returns `way_across`."""
    press = player.tap if by_touch else player.click
    player.do(actions.set_day, DAY)
    for button in ("Skip", "Today's mission", "first", "Skip all", "on"):
        player.wait_until(lambda: button in player.enabled_controls)
        press(button)
    player.wait_for_screen(CampaignScreen)
    return way_across(player)


def way_across(player: SitePlayer) -> list[Square]:
    """The shortest, having seen the bombs."""
    layout = player.record.deals[0].layout
    closed = layout.bombs | layout.terrain.solid
    way = layout.grid.route(layout.start, layout.flag, lambda square: square not in closed)
    return [square for square in way if square != layout.start]


def step_by_touch(player: SitePlayer, square: Square, pause: float = 0) -> None:
    """The game passes over a tap made while the camera moves, and a player then taps again.

    With a `pause` the finger rests as a real one does, and no question is in its frame's way.
    """
    for _ in range(_MOST_TAPS):
        player.wait(_BETWEEN_TAPS)
        pixel = player.pixel_of(square)
        if pause:
            for phase in (Touch.DOWN, Touch.UP):
                player.wait(pause)
                player.touch((0, phase, pixel))
            player.wait(pause)
        else:
            player.tap_pixel(pixel)
        if player.ask(site_questions.man) == square:
            return
    raise AssertionError(f"no step to {square}. On screen: {player.text}")
