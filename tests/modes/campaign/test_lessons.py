import pytest

from xtmines.coach.deduction import settle
from xtmines.core.gestures.meaning import Intent, choose
from xtmines.core.moves import Move
from xtmines.core.text import for_input
from xtmines.modes.campaign.bot import next_moves
from xtmines.modes.campaign.rules.tour import TOUR
from xtmines.modes.campaign.screens.lessons.course import lessons
from xtmines.modes.campaign.screens.tour.briefs import tour_lessons

WORDS_A_MINUTE = 200
INTENTS = {"at": Intent.GO, "bomb": Intent.BOMB, "walked": Intent.SAFE}


@pytest.mark.parametrize(
    "lesson",
    lessons() + tour_lessons() + lessons("first-lessons.toml", TOUR),
    ids=lambda lesson: lesson.title,
)
def test_a_lesson_never_sends_the_player_where_the_numbers_do_not(lesson):
    match = lesson.begin()
    game = match.game
    for step in lesson.steps:
        verb, settled = step.until.verb, settle(game.situation().position)
        if verb == "thrown":
            match.play(Move("throw", step.ring[0]))
        elif verb in INTENTS:
            square = (step.ring + step.suspects)[0]
            move_set = game.rules.move_set
            for move in choose(game.board(), move_set, square, INTENTS[verb]):
                proved = settled.bombs if verb == "bomb" else settled.safe | game.field.walked
                proved |= (
                    game.field.craters | game.field.terrain.crates | game.field.terrain.comrades
                )
                assert move.square in proved
                match.play(move)
    while game.state == "playing":
        moves = next_moves(game.situation(), game.field.man)
        assert moves, "he is walled in"
        for move in moves:
            assert move.verb != "step" or move.square not in game.field.layout.bombs
            match.play(move)
    assert (len(game.tallies), game.deaths) == (1, [])


def test_boot_camp_can_be_read_in_four_minutes():
    texts = [
        text for lesson in lessons() for text in (lesson.praise, *(s.text for s in lesson.steps))
    ]
    assert len(for_input(" ".join(texts), is_touch=False).split()) < 4 * WORDS_A_MINUTE


def test_the_basics_can_be_read_in_a_minute():
    basics = lessons("first-lessons.toml", TOUR)[:2]
    texts = [text for each in basics for text in (each.praise, *(s.text for s in each.steps))]
    assert len(for_input(" ".join(texts), is_touch=True).split()) <= WORDS_A_MINUTE
