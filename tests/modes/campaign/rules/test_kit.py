"""Kit as objects: the move `use`, and a piece that the game knows nothing else about."""

import copy

import pytest

from xtmines.core.grid import Grid
from xtmines.core.layout import Layout
from xtmines.core.match import resume, start
from xtmines.core.moves import Refused, Unreadable, parse_move
from xtmines.core.orders import Deal
from xtmines.core.record import parse_record
from xtmines.modes.campaign.rules.classic import CLASSIC
from xtmines.modes.campaign.rules.edition import CampaignRules
from xtmines.modes.campaign.rules.game import Campaign
from xtmines.modes.campaign.rules.kit.explosive import Explosive
from xtmines.modes.campaign.rules.kit.grenade import GRENADE
from xtmines.modes.campaign.rules.kit.piece import diamond
from xtmines.modes.campaign.rules.setups import campaign_setup

FIELD = Deal(Layout(Grid(9, 9), frozenset({(0, 2), (6, 2), (3, 6)})), is_fair=False)


class Pair(Explosive):
    name, tip, squares_to_aim = "pair", "Two squares of a row.", 2

    def reach(self, field, chosen):
        return diamond(field.man, 20)

    def how_to_aim(self, field, chosen):
        return self.tip

    def why_not(self, field, aim):
        return "Keep to the row." if aim[0][1] != aim[-1][1] else None


PAIR = Pair()


class MixedRules(CampaignRules):
    pieces = (GRENADE, PAIR)

    def starting_kit(self):
        return [GRENADE, PAIR]


@pytest.fixture
def match(monkeypatch):
    rules = MixedRules(**vars(CLASSIC) | {"version": 9})
    monkeypatch.setitem(Campaign.RULEBOOK, 9, rules)
    return start(Campaign, campaign_setup(rules=rules), FIELD)


@pytest.mark.parametrize("text", ["use flare 3 4", "use charge 0 0 5 0", "throw 0 0"])
def test_a_move_is_written_as_it_was_read(text):
    assert str(parse_move(text)) == text


def test_released_rules_have_no_move_use():
    game = start(Campaign, campaign_setup(), FIELD).game
    with pytest.raises(Unreadable, match="There is no move"):
        game.play(parse_move("use grenade 0 2"))


def test_a_piece_with_two_squares_is_used_once_and_replayed(match):
    match.play(parse_move("use pair 0 2 6 2"))
    again = resume(Campaign, parse_record(str(match.record).encode())).game
    assert (again.kit, again.bombs, again.level.bombs_set_off) == ([GRENADE], 1, 2)
    with pytest.raises(Refused, match="No pairs are left"):
        again.play(parse_move("use pair 3 6 4 6"))


def test_a_second_square_may_be_optional(match, monkeypatch):
    monkeypatch.setattr(Pair, "second_is_optional", True)
    move = PAIR.move(((6, 2), (6, 2)))
    match.play(move)
    assert (str(move), match.game.field.craters) == ("use pair 6 2", {(6, 2)})


def test_the_flag_takes_no_crater(match):
    match.play(parse_move("use pair 7 8 8 8"))
    assert match.game.field.craters == {(7, 8)}


def test_a_death_names_the_piece(match):
    match.play(parse_move("step 1 1"))
    match.play(parse_move("use pair 6 2 0 2"))
    assert match.game.message.startswith("Caught by your own pair! 2 bombs went off.")


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("use", "use PIECE X Y"),
        ("use pair 0 2", "use pair X Y X Y"),
        ("use pair 0 2 6", "Cannot read"),
        ("use spoon 0 2", "no piece of kit called"),
        ("use pair 0 2 9 2", "off the field"),
        ("use pair 0 2 3 6", "Keep to the row"),
    ],
)
def test_a_bad_use_costs_nothing(match, text, why):
    with pytest.raises((Unreadable, Refused), match=why):
        match.play(parse_move(text))
    assert (match.game.kit, match.game.bombs) == ([GRENADE, PAIR], 3)


def test_a_copy_of_a_game_has_the_same_kit():
    game = start(Campaign, campaign_setup(seed=1)).game
    assert copy.deepcopy(game).grenades == game.grenades > 0
