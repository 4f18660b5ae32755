"""What the tests of Sweep and Countdown both do."""

from driver import questions

from xtmines.core.moves import Move


def mines(player):
    return sorted(player.game.field.layout.bombs)


def clear(player):
    """Dig every safe square in one burst, though most are open by the time their turn comes."""
    covered = set(player.game.grid.squares()) - set(player.game.field.counts)
    player.click_moves(Move("dig", square) for square in sorted(covered - set(mines(player))))


def steer_to(player, square):
    """Bring the keyboard's cursor there."""
    if player.cursor is None:
        player.press("Tab")
    x, y = player.cursor
    across = ["Right"] * (square[0] - x) + ["Left"] * (x - square[0])
    if keys := across + ["Down"] * (square[1] - y) + ["Up"] * (y - square[1]):
        player.press(*keys)


def clear_by_keyboard(player):
    bombs = set(mines(player))
    for square in player.game.grid.squares():
        if square not in bombs and square not in player.game.field.counts:
            steer_to(player, square)
            player.press("Return")


def click_digit(player, dial, index, digits, button):
    """`index` counts from the left."""
    left, top, right, bottom = player.ask(questions.box_of, dial)
    x = left + (right - left) * (2 * index + 1) // (2 * digits)
    player.click_pixels([((x, (top + bottom) // 2), button)])
