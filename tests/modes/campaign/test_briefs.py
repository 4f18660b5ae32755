import re

import pytest

from xtmines.core.text import for_input
from xtmines.dealer.tour.par import is_fair
from xtmines.modes.campaign.rules.tour import TOUR
from xtmines.modes.campaign.screens.tour.briefs import brief_of, tour_lessons
from xtmines.modes.campaign.screens.tour.diorama import plan_crossing


@pytest.mark.parametrize("rank", TOUR.ranks, ids=lambda rank: rank.battle)
def test_a_briefing_has_two_sentences_and_a_picture_that_the_bot_crosses(rank):
    brief = brief_of(rank)
    assert len(re.findall(r"[.!?](?: |$)", brief.words)) == 2
    match = brief.begin()
    for move in plan_crossing(brief):
        match.play(move)
    assert match.game.tallies and not match.game.deaths
    terrain, (tally,) = match.game.level.deal.layout.terrain, match.game.tallies
    assert bool(tally.bombs_set_off) == bool(terrain.belts)
    assert bool(tally.comrades) == bool(terrain.comrades)
    assert terrain.belts or is_fair(match.game.level.deal.layout)


def test_every_battle_has_a_lesson_of_half_a_minute():
    assert [lesson.rank for lesson in tour_lessons()] == TOUR.ladder[:-1]
    for lesson in tour_lessons():
        script = " ".join(step.text for step in lesson.steps)
        for is_touch in (False, True):
            assert len(for_input(script, is_touch=is_touch).split()) <= 100
