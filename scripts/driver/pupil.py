"""Lessons and fields taken with a finger, by any player."""

from driver import questions
from driver.verbs import Verbs
from xtmines.core.grid import Square
from xtmines.core.moves import USE
from xtmines.modes.campaign.bot import next_moves
from xtmines.modes.campaign.screens.lessons.course import LessonStep

_MOST_TRIES = 4


def reach(player: Verbs, square: Square) -> Square:
    """Drags the field until the square is well in view."""
    for _ in range(_MOST_TRIES):
        player.wait_until(lambda: not player.ask(questions.is_view_moving))
        if not (drag := player.ask(questions.drag_to_show, square)):
            return square
        player.pan(*drag)
    raise AssertionError(f"{square} cannot be brought into view")


def step_to(player: Verbs, square: Square) -> None:
    player.tap(reach(player, square))


def walk_to_the_flag(player: Verbs) -> None:
    """By logic."""
    last = None
    while (game := player.game).state == "playing":
        seen = game.situation(), game.field.man
        assert seen != last, f"the last touches did nothing. On screen: {player.text}"
        last = seen
        for move in next_moves(*seen):
            assert move.square
            touch = player.tap if move.verb == "step" else player.long_press
            touch(reach(player, move.square))


def obey(player: Verbs, step: LessonStep) -> None:
    """As the sergeant's words for a finger have it."""
    until = step.until
    if until.verb == "crossed":
        walk_to_the_flag(player)
    elif until.verb == "aiming":
        player.tap("grenade" if "grenade" in player.enabled_controls else "kit_1")
    elif until.verb in ("hinted", "aid"):
        player.tap(until.word or "hint")
    elif until.verb == "bomb":
        player.long_press(reach(player, step.suspects[0]))
    else:
        squares = step.ring or step.suspects
        if until.verb == "pencil" and not player.pencil_marks:
            player.tap("Pencil")
        is_away = until.verb == "walked" and player.game.field.man != squares[0]
        for square in squares + squares[-1:] * (is_away or until.verb in ("thrown", USE)):
            step_to(player, square)


def take_lesson(player: Verbs) -> None:
    """The one on the screen, up to the sergeant's praise."""
    while step := player.ask(questions.lesson_step):
        obey(player, step)
        player.wait_until(lambda: player.ask(questions.lesson_step) != step, 5)
    player.wait_for_text("Well done!")
