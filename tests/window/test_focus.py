"""A game pauses when its window is left."""

from driver import native
from driver.desktop import window_manager
from driver.xvfb import virtual_display


def test_losing_the_focus_pauses(play):
    player = play("campaign")
    player.press("Right")
    player.wait_until(lambda: player.game.is_clock_running)
    play("campaign")
    player.wait_until(lambda: player.is_paused)


def test_minimising_pauses(play, needs):
    needs("openbox")
    with virtual_display() as display, window_manager(display):
        player = play("campaign", on=display)
        player.xdotool("windowactivate", "--sync", player.window)
        player.press("Right")
        player.wait_until(lambda: player.game.is_clock_running)
        player.xdotool("windowminimize", player.window)
        player.wait_until(lambda: player.is_paused and not player.ask(native.is_mapped))
        player.stop()
