"""The window's size and its pixels."""

import pytest
from driver import actions, native, questions
from driver.desktop import set_dpi
from driver.xvfb import virtual_display

from tests.window import probes


def test_resizing_keeps_clicks_on_their_squares_and_the_picture_whole(play):
    player = play("campaign", "--seed", 1)
    player.do(actions.change_settings, reduced_motion=True)
    for size, square in [((800, 600), (39, 23)), ((1900, 700), (0, 24)), ((1031, 1100), (39, 0))]:
        player.resize(*size)
        player.click(square, button=3)
        assert player.game.field.marks[square] == "bomb-mark"
        # Frames are drawn in bands, which together must come to the same as one drawn whole.
        player.press("p", "p", "g", "Right", "Down", "Escape", "p")
        banded = player.picture()
        player.do(native.expose)
        assert player.picture().tobytes() == banded.tobytes()
        player.press("p")


def test_a_resize_straight_after_the_first_frame_leaves_nothing_black(play):
    player = play("sweep")
    player.move_to(1, 1)
    player.resize(800, 600)
    player.picture()
    banded, whole = player.ask(probes.pictures_after_a_resize, 1400, 1000)
    assert hash(banded) == hash(whole)


@pytest.mark.parametrize("in_bands", [True, False], ids=["software", "graphics card"])
def test_a_shake_moves_the_whole_picture_and_leaves_no_trace(play, in_bands):
    player = play("campaign", "--seed", 1)
    assert player.ask(probes.draws_in_bands)
    player.do(probes.draw_in_bands, in_bands)
    player.move_to(1, 1)  # An earlier test may have left the pointer where a tooltip comes up.
    player.do(actions.change_settings, reduced_motion=True)
    player.do(probes.take_over_the_shake)
    player.settle()

    def picture(right, down):
        player.do(probes.shake, right, down)
        width, height = player.window_size
        return player.picture().crop((9 + right, 9 + down, width - 9 + right, height - 9 + down))

    plain = picture(0, 0)
    assert picture(5, -3) == plain
    shaken = player.picture()
    bare_edges = [(0, 0, 5, shaken.height), (0, shaken.height - 3, *shaken.size)]
    assert [len(shaken.crop(edge).getcolors()) for edge in bare_edges] == [1, 1]
    player.click((30, 20), button=3)
    marked = picture(-4, 7)
    assert marked != plain
    assert picture(0, 0) == marked
    player.do(native.expose)
    assert picture(0, 0) == marked


@pytest.mark.parametrize(
    ("screen", "dpi", "smallest"),
    [((1366, 768), 96, (900, 640)), ((3840, 2160), 192, (2400, 1700))],
)
def test_the_first_window_suits_the_screen(play, needs, screen, dpi, smallest):
    needs("xprop")
    with virtual_display(*screen) as display:
        set_dpi(display, dpi)
        player = play("campaign", on=display)
        width, height = player.window_size
        assert player.ask(questions.squares_shown) == (40, 25)
        player.stop()
    assert smallest[0] <= width <= screen[0]
    assert smallest[1] <= height <= screen[1] - 60


def test_a_small_window_gets_the_compact_layout_and_scrolls(play):
    player = play()
    player.do(actions.go_home)
    player.resize(360, 340)
    player.click("Settings")
    before = player.controls["Mute"]
    assert before.height >= 44 and player.clipped == []
    player.move_to(180, 200)
    player.scroll(3)
    player.wait_until(lambda: player.controls["Mute"].y < before.y - 100)
    player.click("Strict controls")
    player.wait_until(lambda: player.settings.strict_controls)
