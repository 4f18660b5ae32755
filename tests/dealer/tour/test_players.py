from itertools import combinations
from statistics import median

import pytest
from benchmark.judging import screen_of

from tests.solver.fields import rank_order
from tests.solver.oracles import BruteForce
from xtmines.core.dice import Dice
from xtmines.core.grid import Grid
from xtmines.core.layout import Layout
from xtmines.core.terrain import Terrain
from xtmines.dealer import deal
from xtmines.dealer.tour import survey as surveying
from xtmines.dealer.tour.careful import careful_walk
from xtmines.dealer.tour.ground import Ground
from xtmines.dealer.tour.par import clock, is_fair, timed
from xtmines.dealer.tour.plodder import plod, ticks_win
from xtmines.dealer.tour.survey import TourSurvey
from xtmines.formats.maps import parse_map


def drawn(picture):
    """Barriers make up the three rows that a map needs."""
    rows = picture.split()
    rows += ["#" * len(rows[0])] * (3 - len(rows))
    return parse_map("\n".join(rows).encode()).layout


def as_bits(layout):
    ground = Ground.of(layout)
    return ground, ground.board.bits(layout.bombs)


def small_survey(seed):
    """At most 13 unknown squares among counts, barriers, belts and towers."""
    dice = Dice(seed, "small survey")
    grid = Grid(5 + dice.below(4), 4 + dice.below(3))
    start, flag, *squares = dice.sample(list(grid.squares()), grid.area)
    hidden, rest = squares[:13], squares[13:]
    towers, belts = frozenset(rest[: dice.below(4)]), frozenset(rest[3 : 3 + dice.below(3)])
    shown = [square for square in rest[5:] if dice.below(2)]
    barriers = frozenset(rest) - towers - belts - set(shown)
    bombs = belts.union(hidden[: 3 + dice.below(5)])
    layout = Layout(grid, bombs, Terrain(start, flag, barriers, belts, towers))
    survey = TourSurvey(*as_bits(layout))
    survey.learn(survey.board.bits(shown))
    survey.enter(survey.board.bits(shown))
    return layout, survey


@pytest.mark.parametrize("few_numbers", [0, 100])
def test_the_players_know_exactly_what_the_screen_proves(monkeypatch, few_numbers):
    monkeypatch.setattr(surveying, "_FEW_NUMBERS", few_numbers)
    deeper_than_two = 0
    for seed in range(300):
        layout, survey = small_survey(seed)
        brute = BruteForce(screen_of(layout, survey))

        def proved(*sets, brute=brute, board=survey.board):
            squares = brute.with_bomb
            return board.bits(at for at in squares if any(brute.proves(s, at, False) for s in sets))

        assert survey.by_one() == proved(*combinations(brute.meets, 1)), seed
        by_two = survey.by_one() | survey.by_two()
        assert by_two == proved(*combinations(brute.meets, min(2, len(brute.meets)))), seed
        assert survey.by_all() == proved(brute.meets), seed
        assert not survey.by_three() & ~survey.by_all(), seed
        deeper_than_two += survey.by_all() != by_two
    assert deeper_than_two > 30


@pytest.mark.parametrize(
    ("rank", "steps", "stops"), [(1, range(55, 72), range(1)), (9, range(180, 280), range(10, 17))]
)
def test_classic_is_as_much_work_and_thought_as_it_is_known_to_be(rank, steps, stops):
    layouts = [deal(rank_order(rank, seed)).layout for seed in range(15)]
    assert median(len(careful_walk(layout).steps) for layout in layouts) in steps
    assert median(plod(*as_bits(layout)).stops for layout in layouts) in stops


def test_the_careful_player_measures_his_way_round_barriers():
    walk = careful_walk(drawn("S.#.F ..#.. ....."))
    assert walk.steps == ((1, 1), (2, 2), (3, 1), (4, 0))
    assert walk.arrives and not walk.guesses and not walk.throws


BELTED = "S...=...F ....=.... ....=.... ....=.... ....=.... ....=.... ....=.... ........."


def test_he_goes_round_a_belt_unless_he_has_a_grenade():
    assert len(careful_walk(drawn(BELTED)).steps) == 14
    walk = careful_walk(drawn(BELTED), grenades=1)
    assert len(walk.steps) == 8
    assert [throw[1:] for throw in walk.throws] == [((0, 0), (4, 0), 7)]


def test_he_does_not_throw_from_where_the_chain_might_reach_him():
    # The hidden bombs join the belt and run back beside the first squares that he can enter.
    layout = drawn("S.***==..F ..###==... ..#####... .......... ..........")
    [throw] = careful_walk(layout, grenades=1).throws
    gone = {bomb for wave in layout.chain(throw.target) for bomb in wave}
    assert len(gone) == 7 and gone.isdisjoint(layout.grid.neighbours(throw.stand))


def test_fog_gives_no_count_but_leads_to_the_flag():
    assert is_fair(drawn("S~F"))
    assert not is_fair(drawn("S~.F"))
    assert is_fair(drawn("S~.F ##T#"))


def test_no_way_leads_through_the_flag():
    assert is_fair(drawn("S.CF"))
    assert not is_fair(drawn("S.FC"))


@pytest.mark.parametrize(
    ("picture", "par", "guesses", "arrives"),
    [
        ("S.*.. ....F", 6, 1, True),
        ("S.*.F", 4, 1, True),
        ("S.=.F", 4, 1, True),
        ("S.#.F", 1, 0, False),
    ],
)
def test_an_unfair_field_still_has_a_par(picture, par, guesses, arrives):
    layout = drawn(picture)
    walk = careful_walk(layout)
    assert (timed(layout).par, walk.guesses, walk.arrives) == (par, guesses, arrives)
    assert not is_fair(layout)


def test_the_clock_gives_five_seconds_a_step_and_a_minute_at_least():
    assert [clock(par) for par in (0, 12, 13, 100, 101)] == [60, 60, 70, 500, 510]


def test_the_plodder_stops_where_one_number_is_not_enough():
    assert plod(*as_bits(drawn("S.... ..... ....F"))).stops == 0
    plodded = plod(*as_bits(drawn("S.... ..*.. ....F")))
    assert (plodded.stops, plodded.deep_stops, plodded.arrives) == (1, (), True)
    plodded = plod(*as_bits(drawn("S.*.. ....F")))
    assert (plodded.stops, len(plodded.deep_stops), plodded.arrives) == (1, 1, False)


def test_ticks_stop_at_a_number_and_at_fog():
    assert ticks_win(*as_bits(drawn("S...F")))
    assert not ticks_win(*as_bits(drawn("S.... ..*.. ....F")))
    assert not ticks_win(*as_bits(drawn("S.~.F")))
