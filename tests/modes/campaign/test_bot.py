"""The bot that crosses campaign fields."""

import pytest

from tests.modes.campaign.rules.playing import campaign, play, tour
from xtmines.core.dice import Dice
from xtmines.core.grid import Grid
from xtmines.core.orders import CrossingOrder
from xtmines.dealer import deal
from xtmines.modes.campaign.bot import next_moves
from xtmines.modes.campaign.rules.classic import CLASSIC
from xtmines.modes.campaign.rules.game import Campaign
from xtmines.modes.campaign.rules.setups import campaign_setup
from xtmines.modes.campaign.rules.tour import TOUR
from xtmines.modes.campaign.rules.veteran.edition import VETERAN
from xtmines.solver.odds import odds


def let_it_play(game):
    """A refused move would raise."""
    played = []
    while game.state == "playing" and (
        moves := next_moves(game.situation(), game.field.man, game.grenades)
    ):
        for move in moves:
            game.play(move)
        played += moves
    return played


@pytest.mark.parametrize("rank", CLASSIC.ranks, ids=lambda rank: rank.name)
def test_it_crosses_fair_fields_with_no_death_and_no_grenade(rank):
    for seed in range(5):
        game = Campaign(campaign_setup(rank.name, seed), deal)
        moves = let_it_play(game)
        assert game.level.tally
        assert (game.deaths, game.bombs, game.grenades) == ([], rank.bombs, 3)
        marks = [move.square for move in moves if move.verb == "bomb"]
        assert set(marks) <= game.field.layout.bombs
        assert 0 < len(marks) == len(set(marks))


@pytest.mark.parametrize("aids", ["automark off", "extended on, sanity on"])
def test_it_plays_with_any_aids(aids):
    game = Campaign(campaign_setup("captain", 1), deal)
    play(game, aids)
    let_it_play(game)
    assert (game.state, game.deaths) == ("crossed", [])


def test_it_trusts_no_mark_that_was_left_to_it():
    game = Campaign(campaign_setup("captain", 1), deal)
    for x, y in game.grid.squares():
        if game.field.is_unknown((x, y)):
            play(game, f"{'safe' if (x, y) in game.field.layout.bombs else 'bomb'} {x} {y}")
    let_it_play(game)
    assert (game.state, game.deaths) == ("crossed", [])


def test_it_heads_for_the_flag():
    game = campaign(" ".join(["." * 20] * 20))
    assert len(let_it_play(game)) < 20 * 20 // 2
    assert game.state == "crossed"


def test_it_plays_wild_fields_to_an_end_through_its_deaths():
    games = [Campaign(campaign_setup("angel", seed, wild=True), deal) for seed in range(2)]
    for game in games:
        let_it_play(game)
    assert all(game.state != "playing" for game in games)
    assert any(len(game.deaths) > 1 for game in games)


def test_it_guesses_only_when_it_must_and_then_takes_the_least_risk():
    guesses = 0
    for seed in range(30):
        layout = deal(CrossingOrder(Grid(8, 8), 16, seed, fair=False)).layout
        game = campaign(str(layout))
        while game.state == "playing":
            risks = odds(game.situation().position)
            within_reach = filter(game.field.touches_walked, risks.keys() - game.field.tombstones)
            least = min(risks[square] for square in within_reach)
            guesses += least > 0
            for move in next_moves(game.situation(), game.field.man):
                assert move.verb != "step" or risks[move.square] == least
                game.play(move)
    assert guesses > 10


def test_it_has_no_move_when_walled_in():
    game = campaign("..*. ..*. ***. ....")
    let_it_play(game)
    assert (game.state, game.lives, len(game.field.walked)) == ("playing", 3, 4)


@pytest.mark.parametrize("rank", TOUR.ranks, ids=lambda rank: rank.name)
def test_it_wins_each_battle_of_the_tour_with_no_death(rank):
    game = Campaign(campaign_setup(rank.name, 1, rules=TOUR), deal)
    if rank.is_officer and rank.number % 2:
        play(game, "extended on")
    let_it_play(game)
    assert game.level.tally
    assert game.deaths == []


def test_it_becomes_god_as_a_veteran_with_every_step_proved():
    game = Campaign(campaign_setup(seed=1, rules=VETERAN), deal)
    moves = let_it_play(game)
    while game.promotion:
        play(game, f"battle {game.promotion.offers.battles[-1].name}, take nothing, next")
        moves += let_it_play(game)
    assert (game.rank_name, game.deaths) == ("god", [])
    assert all(tally.is_all_proved for tally in game.tallies)
    assert all(leg.battle.is_hard for leg in game.road[1:])
    assert throws(moves)


def test_it_crosses_a_field_with_three_deep_stops():
    game = Campaign(campaign_setup("angel", 1, rules=VETERAN.with_stars(5)), deal)
    let_it_play(game)
    assert game.level.tally.is_all_proved


def throws(moves):
    return [move.square for move in moves if move.verb == "throw"]


BELT = "S....=...F" + " .....=...." * 7 + " .........."


def test_it_blows_a_belt_that_is_in_its_way():
    game = tour(BELT)
    assert len(throws(let_it_play(game))) == 1
    assert (game.state, game.deaths, game.bombs) == ("crossed", [], 0)


def test_it_goes_round_a_belt_that_is_hardly_in_its_way_or_when_it_has_no_grenade():
    short, unarmed = tour("S....=...F .....=.... .........."), tour(BELT)
    unarmed.kit.clear()
    for game in (short, unarmed):
        assert throws(let_it_play(game)) == []
        assert game.state == "crossed"


def test_it_throws_only_from_a_square_that_no_chain_could_reach():
    thrown = 0
    for seed in range(40):
        dice, rows = Dice(seed, "bombs by the belt"), [list(row) for row in BELT.split()]
        for _ in range(9):
            rows[dice.below(8)][2 + dice.below(3)] = "*"
        game = tour(" ".join(map("".join, rows)))
        thrown += len(throws(let_it_play(game)))
        assert not any(death.piece for death in game.deaths), seed
    assert thrown > 15


def test_it_fetches_what_is_worth_the_detour_though_the_flag_is_at_hand():
    game = tour("S.F" + " ..." * 4 + " +.." + " ..." * 14 + " C.." + " ..." * 20 + " +..")
    let_it_play(game)
    assert (game.state, game.level.comrades, game.field.terrain.crates) == ("crossed", 1, {(0, 41)})


def test_it_takes_no_risk_for_a_comrade():
    game = tour("S.F ... ... #~# #~# #C# ### *..")
    let_it_play(game)
    assert (game.state, game.level.comrades) == ("crossed", 0)
