import pytest

from xtmines.bots.walker import next_moves
from xtmines.games.moves import Move
from xtmines.logic.deduction import settle
from xtmines.ui.campaign.lessons import lessons

WORDS_A_MINUTE = 200


@pytest.mark.parametrize("lesson", lessons(), ids=lambda lesson: lesson.title)
def test_a_lesson_never_sends_the_player_where_the_numbers_do_not(lesson):
    match = lesson.begin()
    game = match.game
    for step in lesson.steps:
        verb, square = step.until.verb, step.until.square
        settled = settle(game.situation().position)
        if verb == "thrown":
            match.play(Move("throw", step.ring[0]))
        elif square:
            assert square in (settled.bombs if verb == "bomb" else settled.safe | game.field.walked)
            match.play(Move("step" if verb == "at" else verb, square))
    while game.state == "playing":
        for move in next_moves(game.situation(), game.field.man):
            assert move.verb != "step" or move.square not in game.field.layout.bombs
            match.play(move)
    assert (game.state, game.deaths) == ("crossed", [])


def test_boot_camp_can_be_read_in_three_minutes():
    texts = [
        text for lesson in lessons() for text in (lesson.praise, *(s.text for s in lesson.steps))
    ]
    assert len(" ".join(texts).split()) < 3 * WORDS_A_MINUTE
