"""Fields with no route, or none without a grenade."""

import pytest

from tests.modes.campaign.rules.playing import campaign, play, tour
from xtmines.coach.hints import free_hint, hint
from xtmines.coach.passage import blasts_to
from xtmines.core.dice import Dice
from xtmines.core.errors import Problem
from xtmines.core.grid import Grid
from xtmines.core.layout import Layout
from xtmines.core.orders import Deal
from xtmines.core.terrain import Terrain
from xtmines.formats.fields import parse_field
from xtmines.formats.maps import parse_map
from xtmines.modes.campaign.rules.classic import CLASSIC
from xtmines.modes.campaign.rules.game import Campaign
from xtmines.modes.campaign.rules.setups import campaign_setup
from xtmines.modes.campaign.rules.tour import TOUR, deal_of_map

NONE = "There is no route to the flag, and no grenade can open one."
GRENADE = "There is no route to the flag without a grenade."


@pytest.mark.parametrize(
    ("rules", "picture", "said"),
    [
        (TOUR, "S.. ### ..F", NONE),
        (TOUR, "S.T.. ..#.. ..#.F", NONE),
        (TOUR, "S..=. ...=. ...=F", GRENADE),
        (CLASSIC, "...*. ...*. ...*.", GRENADE),
        (
            CLASSIC,
            "...*.*. ...*.*. ...*.*.",
            "There is no route to the flag without grenades: it takes at least 2 blasts.",
        ),
        (TOUR, "..*.. ..... *.*..", "This field may need a guess."),
        (
            TOUR,
            "S..#C ...#. ..F#.",
            "There is no route to the comrade at (4, 0), and no grenade can open one.",
        ),
        (TOUR, "S..=+ ...=. ..F=.", "There is no route to the crate at (4, 0) without a grenade."),
        (TOUR, "S.. ... ..F", ""),
    ],
)
def test_the_first_message_says_what_is_so(rules, picture, said):
    dealt = deal_of_map(parse_map("\n".join(picture.split()).encode()))
    game = Campaign(campaign_setup(rules=rules), lambda order: dealt)
    assert game.message == f"Grunt, cross to the flag. 0 bombs around you. {said}".rstrip()


@pytest.mark.parametrize(
    ("picture", "is_wild", "may_need_one"),
    [
        (".... .... ....", False, False),
        ("..*.. ..... *.*..", False, True),
        ("... ... ...", True, True),
    ],
)
def test_a_drawn_field_is_said_to_need_a_guess_only_if_it_may(picture, is_wild, may_need_one):
    dealt = Deal(parse_field("\n".join(picture.split()).encode()), is_fair=False)
    game = Campaign(campaign_setup(wild=is_wild), lambda order: dealt)
    assert ("may need a guess" in game.message) == may_need_one


def fewest_blasts(layout):
    """By trying every order of blasts."""
    fields = {layout}
    for blasts in range(len(layout.bombs) + 1):
        for field in fields:
            shut = field.bombs | field.terrain.barriers
            if field.grid.route(field.start, field.flag, lambda at, shut=shut: at not in shut):
                return blasts
        fields = {f.without(sum(f.chain(bomb), ())) for f in fields for bomb in f.bombs}
    return None


def test_the_fewest_blasts_agree_with_trying_them_all():
    grid, seen = Grid(9, 2), set()
    for seed in range(300):
        dice = Dice(seed, "walls")
        squares = dice.sample([at for at in grid.squares() if 1 < at[0] < 8], 9)
        cut = dice.below(4)
        layout = Layout(grid, frozenset(squares[cut:]), Terrain(barriers=frozenset(squares[:cut])))
        blasts = blasts_to(layout, layout.flag)
        assert blasts == fewest_blasts(layout)
        seen.add(blasts)
    assert seen >= {None, 1, 2}


def test_a_hint_says_so_once_the_screen_shows_it_and_not_before():
    picture = "...*... ...*... ...*..."
    assert "route" not in hint(campaign(picture).situation()).text
    found = hint(campaign(picture, moves="step 1 1, step 2 1").situation())
    assert found.text.startswith(GRENADE) and found.headline.startswith(GRENADE)
    opened = campaign(picture, moves="step 1 1, step 2 1, step 1 1, throw 3 1")
    assert "route" not in hint(opened.situation()).text


def test_a_hint_repeats_the_first_message_until_a_bomb_goes_off():
    dealt = deal_of_map(parse_map(b"...*.\n...*.\n...*.\n...*."))
    game = Campaign(campaign_setup(), lambda order: dealt)
    play(game, "throw 4 0")
    assert hint(game.situation()).text.startswith(GRENADE)
    play(game, "throw 3 1")
    assert "route" not in hint(game.situation()).text


def test_no_guess_is_said_to_be_needed_where_none_would_help():
    text = hint(tour("S.*.#. ....#. #####F", moves="step 1 0, step 0 1, step 1 1").situation()).text
    assert text.startswith(NONE) and "must guess" not in text and "50% chance" in text


def test_a_man_who_is_walled_in_is_told_why_there_is_no_hint():
    situation = tour("S.. ### ..F", moves="step 1 0, step 2 0").situation()
    assert free_hint(situation).text.startswith(NONE)
    with pytest.raises(Problem, match="left to try, and no route to the flag"):
        hint(situation)
