"""The veteran's pieces one by one, and the gestures and aids on its clues."""

import pytest

from tests.modes.campaign.rules.playing import play, refuse, warning
from tests.modes.campaign.rules.veteran_kit import veteran
from xtmines.core.events import Died, Thrown
from xtmines.core.gestures.meaning import Intent, choose
from xtmines.core.kinds import Raised
from xtmines.core.match import start
from xtmines.core.moves import Refused, parse_move
from xtmines.core.orders import Deal
from xtmines.modes.campaign.review.crossing import review_last_field
from xtmines.modes.campaign.rules.game import Campaign
from xtmines.modes.campaign.rules.kit.charge import CHARGE
from xtmines.modes.campaign.rules.kit.flare import FLARE
from xtmines.modes.campaign.rules.kit.grenade import GRENADE
from xtmines.modes.campaign.rules.setups import campaign_setup
from xtmines.modes.campaign.rules.veteran.edition import VETERAN
from xtmines.ui.field.staging import stage

OPEN = "S............ ...*.#*...*.. ............F"
RIVER = "S.##..* ..##... ..L#..F"
LIGHT = ["aim 2,2 at 1,2"]


@pytest.mark.parametrize(
    ("move", "why"),
    [
        ("use mortar 5 0", "That is 5 away, and a mortar reaches 6 to 10"),
        ("use mortar 11 0", "That is 11 away"),
        ("use mortar 5 1", "A barrier is no target for a mortar"),
        ("use charge 4 0 5 0", "a line charge starts within 3"),
        ("use charge 3 0 4 1", "same row or column"),
        ("use charge 3 0 3 0", "same row or column"),
        ("use charge 3 0 3 1", "needs 5 squares of ground"),
        ("use charge 0 1 1 1", "No line of 5 runs from there"),
        ("use tripod 1 0", "only on walked ground"),
        ("use flare 6 0", "a flare reaches 5"),
        ("use flare 5 0", "No fog lies within 20"),
        ("use planks 1 0", "only over a barrier"),
        ("use planks 5 1", "Too far"),
    ],
)
def test_a_refusal_says_why_and_costs_nothing(move, why):
    refuse(veteran(OPEN), move, why)


def test_a_mortar_reaches_from_six_to_ten():
    game = veteran(OPEN, "use mortar 6 0, use mortar 10 0, use mortar 6 1")
    assert (game.field.craters, game.field.exploded) == ({(6, 0), (10, 0), (6, 1)}, {(6, 1)})


def test_a_mortar_keeps_clear_of_walked_ground():
    game = veteran(OPEN, ", ".join(f"step {x} 0" for x in (1, 2, 3, 4, 5, 0)))
    refuse(game, "use mortar 6 0", "so near your own lines")
    play(game, "use mortar 7 0")


STREET = "S......... ...*..*... ..#####... .........F"


def test_a_line_charge_blows_five_squares_along_a_barrier():
    game = veteran(STREET)
    assert not any(CHARGE.why_not(game.field, (first,)) for first in CHARGE.reach(game.field, ()))
    assert CHARGE.reach(game.field, ((2, 1),)) == {(3, 1), (4, 1), (5, 1), (6, 1)}
    events = play(game, "use charge 2 1 9 1")
    assert game.field.craters == {(x, 1) for x in range(2, 7)}
    assert game.message.startswith("2 bombs went off.")
    burning = {p.origin for p in stage(events, game.board(), ripples=True).particles}
    assert burning >= game.field.craters
    refuse(game, "use charge 2 1 3 1", "No line of 5")


def test_a_line_charge_needs_a_whole_side_and_dry_ground():
    crossing = veteran("S......... ...*..*... ..####.... .........F")
    assert "needs a barrier along one side" in CHARGE.why_not(crossing.field, ((2, 1), (3, 1)))
    wet = veteran("S......... ...*.M*... ..#####... .........F")
    assert "marsh" in CHARGE.why_not(wet.field, ((2, 1), (3, 1)))
    nowhere = veteran("S.M. .... ...F")
    assert CHARGE.how_to_aim(nowhere.field, ()).startswith("No straight barrier")


def test_a_line_charge_kills_as_it_warned():
    game = veteran(STREET, "step 1 1, step 2 1")
    assert CHARGE.preview(game.board(), ((2, 1), (3, 1))).warning.startswith("Too close")
    assert any(isinstance(event, Died) for event in play(game, "use charge 2 1 3 1"))


def test_a_line_charge_promises_a_chain_only_of_the_bombs_in_sight():
    game = veteran("S...=..... ....=..... ..######.. .........F")
    assert "A chain of 2 in sight" in CHARGE.preview(game.board(), ((2, 1), (3, 1))).prospect


def test_a_line_charge_says_whether_a_chain_can_reach_the_man():
    def prospect(game):
        return CHARGE.preview(game.board(), ((2, 1), (3, 1))).prospect

    assert "the man is safe" in prospect(veteran(STREET))
    beside_a_bomb = veteran("S.*....... ...*..*... ..#####... .........F", "step 1 0")
    assert "a hidden one may" in prospect(beside_a_bomb)


def test_a_zero_in_marsh_promises_nothing_of_the_corners():
    game = veteran("S.M.. ...*. ....F", "step 1 0, step 2 0")
    assert game.field.count == 0
    assert (3, 1) not in game.field.ticks
    assert GRENADE.preview(game.board(), ((3, 1),)).warning.startswith("Too close")
    assert not GRENADE.preview(game.board(), ((3, 0),)).warning


def test_a_crater_in_marsh_counts_its_sides():
    game = veteran("S...*. ...M.. ..*.*F", "throw 3 1")
    assert game.board().counts[3, 1] == 0


def test_a_tripod_keeps_the_count_under_it_and_follows_the_blasts():
    game = veteran("S...*. ...*.. .....F", "step 1 0, step 2 0, use tripod 2 0")
    assert game.message == "The tripod sees 2 bombs within two squares. 1 bomb around you."
    refuse(game, "use tripod 2 0", "stands there already")
    play(game, "throw 4 0")
    board = game.board()
    assert [board.number(number) for number in board.numbers_on((2, 0))] == [1, 1]


def test_a_tripod_may_take_a_second_count():
    game = veteran("S...*. ...*.. .....F", "step 1 0, step 2 0")
    refuse(game, "use tripod 1 0 3 0", "only on walked ground")
    play(game, "use tripod 1 0 2 0")
    assert game.message.startswith("The tripod sees 1 bomb and then 2 bombs within two squares.")


def test_a_tripod_that_would_tell_nothing_is_refused():
    refuse(veteran("S.#. ..#. ###F"), "use tripod 0 0", "no hidden square")


def test_a_flare_shows_walked_counts_and_ticks_round_their_zeros():
    game = veteran(f"S{'~' * 23} .~~~~~~*{'~' * 16} {'.' * 23}F", "step 1 0")
    assert FLARE.preview(game.board(), ((2, 0),)).prospect.endswith("show 1 count at once.")
    (thrown, _) = play(game, "use flare 2 0")
    assert isinstance(thrown, Thrown) and len(thrown.changed) == 42
    assert game.field.count == 0 and (2, 1) in game.field.ticks
    assert min(game.field.terrain.fog) == (22, 1)


def test_planks_span_two_squares_and_show_counts():
    game = veteran(RIVER, "step 1 0", LIGHT)
    refuse(game, "use planks 3 0 2 0", "Too far")
    refuse(game, "use planks 2 0 2 2", "cannot go over a searchlight")
    play(game, "use planks 2 0 3 0, step 2 0, step 3 0, step 4 0, use planks 3 1")
    assert game.field.terrain.planks == {(2, 0), (3, 0), (3, 1)}
    assert game.board().counts[3, 0] == 0


def test_a_beam_ends_at_planks_as_it_did_at_the_barrier():
    game = veteran("S.... ..... L.#*F", "step 1 1, use planks 2 2", ["aim 0,2 at 1,2"])
    assert game.board().sighted[0, 2][:2] == (0, ((1, 2),))


def test_a_new_count_is_checked_against_the_marks():
    game = veteran("S..... ...... .....F", "sanity on, step 1 0, bomb 3 1")
    found = warning(game, "use tripod 1 0")
    assert (found.square, found.text) == (
        Raised(1, 0),
        "The tripod's 0 at (1, 0) has 1 bomb mark in its sight.",
    )


def gesture(game, square, intent):
    return choose(game.board(), game.rules.move_set, square, intent)


def visited(game, square):
    return {move.square for move in gesture(game, square, Intent.SAFE)}


def test_a_chord_visits_what_the_clue_counts():
    marsh = veteran("S.... ..M.. ...*F", "step 1 1, step 2 1")
    assert visited(marsh, (2, 1)) >= {(2, 0), (3, 1), (2, 2)}
    assert (3, 2) not in visited(marsh, (2, 1))
    light = veteran("S.~~L ..**. ....F", "step 1 0", ["aim 4,0 at 3,0"])
    assert visited(light, (4, 0)) == {(2, 0), (3, 0)}
    plot = veteran("S.~~*. ..~~.. P.~~.F", "step 1 1", ["aim 0,2 at 2,0 3,0 2,1 3,1 2,2 3,2"])
    assert visited(plot, (0, 2)) >= set(plot.field.terrain.fog)
    with pytest.raises(Refused, match="This plot holds 0 bombs inside its fence"):
        gesture(plot, (0, 2), Intent.GO)


def test_a_gesture_on_a_tripod_asks_the_count_under_it_first():
    game = veteran("S..*.F ..##.. ######", "step 1 1, step 0 1, step 1 0, use tripod 1 0")
    assert visited(game, (1, 0)) == {(2, 0)}
    play(game, "step 2 0")
    assert gesture(game, (1, 0), Intent.BOMB) == [parse_move("bomb 3 0")]
    with pytest.raises(Refused, match="This tripod needs 1 bomb marked"):
        gesture(game, (1, 0), Intent.SAFE)


def test_a_debrief_calls_a_corner_of_marsh_a_guess_and_a_side_proved():
    layout = veteran("S.M.... ###.... #####*F").field.layout
    setup = campaign_setup("angel", chosen_field=True, rules=VETERAN)
    match = start(Campaign, setup, Deal(layout, False, par=9, seconds=99))
    for move in ("automark off", "step 1 0", "step 2 0", "step 3 1", "step 3 0", "resign"):
        match.play(parse_move(move))
    assert [guess.square for guess in review_last_field(match.record).guesses] == [(3, 1)]
