from driver.verbs import LEFT, RIGHT

from tests.screens.digging import clear, clear_by_keyboard, click_digit, mines, steer_to
from xtmines.modes.countdown.screens.screen import CountdownScreen
from xtmines.store.records.replays import kept_games


def test_a_win_and_a_loss(play):
    player = play("countdown", "9x6x20")
    player.click((4, 3))
    clear(player)
    assert "to spare" in player.text
    player.click("new_game")
    assert player.is_paused
    player.click((4, 3))
    player.click(mines(player)[0])
    player.wait_for_text("Boom!")
    player.stop()
    assert [kept.summary for kept in kept_games()] == ["Blown up, 9x6", "Won, 9x6"]


def test_it_begins_paused_and_the_paw_or_any_square_starts_the_clock(play):
    player = play("countdown", "5x5x1", "--seconds", 100)
    player.wait(0.2)
    assert player.game.milliseconds_left == 100_000
    assert "Click to go on" not in player.text
    player.click("pause")
    player.wait_until(lambda: player.game.milliseconds_left < 100_000)
    player.click("pause")
    assert player.is_paused
    player.click((0, 0), RIGHT)
    player.click((1, 0), RIGHT)
    assert player.game.marks == {(0, 0): "flag", (1, 0): "question"}
    assert (player.is_paused, player.on(CountdownScreen).counters()[0]) == (False, "000")
    player.look_away()
    player.wait_until(lambda: player.is_paused)


def test_the_smallest_field_blows_up_after_its_one_second(play):
    player = play("countdown", "2x2x2", "--seconds", 1)
    player.click((0, 0))
    player.wait_for_text("The field blew up")
    assert player.on(CountdownScreen).counters()[1] == "0000"
    assert sorted(player.board.tiles) == mines(player)
    player.click("?")
    player.click("Continue")
    assert (player.screen, player.game.ending) == (CountdownScreen, None)


def test_the_control_screen_turns_digits_with_carry_and_pulls_values_in(play):
    player = play("countdown", "20x12x100", "--seconds", 100)
    player.click((0, 0))
    player.click("?")
    click_digit(player, "Seconds", 3, 4, RIGHT)
    assert "0099" in player.text
    click_digit(player, "Seconds", 1, 4, LEFT)
    click_digit(player, "Width", 0, 2, LEFT)
    click_digit(player, "Width", 0, 2, LEFT)
    player.press("Tab")
    player.type("3")
    player.click("Continue")
    assert (player.game.size, player.is_paused) == ((20, 12, 100), True)

    player.click("?")
    click_digit(player, "Seconds", 3, 4, RIGHT)
    click_digit(player, "Width", 0, 2, LEFT)
    click_digit(player, "Width", 0, 2, LEFT)
    player.press("Tab")
    player.type("3")
    assert player.clipped == []
    player.click("New")
    assert (player.game.size, player.game.seconds) == ((30, 3, 45), 99)
    player.click("?")
    player.click("Exit")
    assert player.exit_status() == 0
    assert play("countdown").game.size == (30, 3, 45)


def test_the_keyboard_alone_sets_the_field_and_wins(play):
    player = play("countdown")
    player.press("Escape", "Down", "Return", "5", "Tab", "4", "Tab", "6", "Right", "Return")
    assert player.game.size == (5, 4, 7)
    steer_to(player, (0, 0))
    player.press("Return")
    clear_by_keyboard(player)
    assert player.game.ending == "won"
