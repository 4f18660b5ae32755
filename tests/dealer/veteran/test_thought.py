import pytest

from tests.dealer.veteran import catalogue
from xtmines.dealer.veteran.players import plod, survey_of
from xtmines.dealer.veteran.terrain import VeteranTerrain
from xtmines.dealer.veteran.thought import Thought, insight
from xtmines.formats.maps import parse_map


@pytest.mark.parametrize(
    ("rows", "walked", "thought"),
    [
        # 1-1 along a wall.
        ("S.*.. ..... ....F", [(0, 1), (0, 2), (1, 0), (1, 1), (1, 2)], Thought.STOCK),
        # Two counts with a barrier between them, which see the same two squares and round a corner.
        ("S.#.. ##*.. ....F", [(1, 0), (3, 0)], Thought.PAIR),
        # The beam's one bomb is among the two squares that the 1 sees.
        ("aim_0,1_at_1,1 #S###### L*.....# ######F#", [], Thought.MIXED),
        ("#S###### #*.....# ######F#", [], Thought.DEEP),
    ],
)
def test_the_easiest_way_on_names_a_stop(rows, walked, thought):
    text = rows.replace(" ", "\n").replace("_", " ")
    survey = survey_of(parse_map(text.encode(), VeteranTerrain).layout)
    survey.enter(survey.board.bits(walked))
    survey.learn(survey.walked)
    assert insight(survey).thought is thought


def test_an_insight_settles_what_the_plodder_does_with_two_counts():
    for order in list(catalogue.orders())[:4]:
        for stop in plod(catalogue.dealt(order).layout).stops:
            assert (stop.thought is Thought.DEEP) == stop.is_deep
            assert insight(stop.survey).settled == (0 if stop.is_deep else stop.found)
