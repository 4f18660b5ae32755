from itertools import combinations, pairwise
from operator import ge

import pytest

from xtmines.core.errors import Problem
from xtmines.core.grid import manhattan
from xtmines.core.orders import TourMap, VeteranOrder
from xtmines.dealer.tour.ground import chain, chains
from xtmines.dealer.tour.shapes import BOARD, EVERYWHERE
from xtmines.dealer.veteran.demands import BATTLE_NAMES, RANKS, STARS, demands, seeded_battle
from xtmines.dealer.veteran.drawing import ground_of, plan_of
from xtmines.dealer.veteran.terrain import VeteranTerrain
from xtmines.formats.maps import format_map, parse_map
from xtmines.modes.campaign.rules.kit.mortar import FURTHEST

SEEDS = range(12)


def grounds(battle, stars=1):
    return [ground_of(VeteranOrder(1 + s % 8, s, stars, battle, s % 2 == 1)) for s in SEEDS]


def crossings(layout):
    hidden = {*layout.grid.squares()} - layout.terrain.solid - layout.terrain.belts
    sights = {post: hidden.intersection(clue.sight) for post, clue in layout.sighted().items()}
    return [(one, other) for one, other in combinations(sights, 2) if sights[one] & sights[other]]


def read(text):
    return parse_map(text.encode(), VeteranTerrain).layout


@pytest.mark.parametrize("battle", BATTLE_NAMES)
def test_every_ground_is_sound_and_new_and_no_clue_crosses_two(battle):
    drawn = grounds(battle)
    for layout in drawn:
        layout.check_terrain()
        assert layout.bombs == layout.terrain.belts
        crossed = [post for pair in crossings(layout) for post in pair]
        assert layout.sighted() and len(crossed) == len(set(crossed))
    assert len({layout.terrain for layout in drawn}) == len(drawn)


@pytest.mark.parametrize(
    ("battle", "kind", "least"),
    [
        ("meadow", "belts", 3),
        ("river", "marsh", 6),
        ("rescue", "comrades", 3),
        ("line", "belts", 10),
        ("town", "searchlights", 2),
        ("paradrop", "belts", 30),
        ("blizzard", "fog", 12),
        ("volcano", "towers", 2),
        ("clouds", "comrades", 1),
    ],
)
def test_each_place_keeps_its_idea(battle, kind, least):
    assert min(len(getattr(layout.terrain, kind)) for layout in grounds(battle)) >= least


@pytest.mark.parametrize("battle", BATTLE_NAMES)
def test_no_land_is_cut_off_from_the_start(battle):
    for layout in grounds(battle):
        land = EVERYWHERE & ~BOARD.bits(layout.terrain.solid)
        assert BOARD.flood(BOARD.bit(layout.start), land) == land


@pytest.mark.parametrize("row", ["##MMW#.", "#WWW###", "###mww.", "#HHWM..", "##MWM## // wet"])
def test_marsh_after_barriers_is_a_row_and_no_comment(row):
    assert read(f"#swamp below\nS......\n.......\n{row}\n......F").grid == (7, 4)


@pytest.mark.parametrize("battle", BATTLE_NAMES)
def test_every_ground_is_read_back_from_its_map(battle):
    for layout in grounds(battle):
        assert read(format_map(TourMap(layout, 9, 90))) == layout


def test_no_mortar_reaches_the_paradrops_short_cut_from_the_start_or_a_free_step():
    for seed in SEEDS:
        plan = plan_of(VeteranOrder(1, seed, 1, "paradrop"))
        arc = BOARD.squares(plan.sketch.short_cuts)
        assert min(manhattan(plan.ground.start, belt) for belt in arc) - 2 > FURTHEST
        assert chain(BOARD, plan.sketch.short_cuts, plan.sketch.belts) == plan.sketch.short_cuts


def test_the_line_has_three_belts_that_are_worth_the_name():
    for layout in grounds("line"):
        lengths = [belt.bit_count() for belt in chains(BOARD, BOARD.bits(layout.terrain.belts))]
        assert len(lengths) == 3
        assert min(lengths) >= 3


@pytest.mark.parametrize("battle", BATTLE_NAMES)
def test_no_short_cut_skips_the_last_stretch(battle):
    for seed in SEEDS:
        sketch = plan_of(VeteranOrder(8, seed, 1, battle)).sketch
        assert 7 <= sketch.last_stretch < min(sketch.skipped, default=sketch.length)


@pytest.mark.parametrize("battle", BATTLE_NAMES)
def test_no_marsh_lies_in_a_towers_sight(battle):
    for layout in grounds(battle):
        for tower in layout.terrain.towers:
            assert layout.terrain.marsh.isdisjoint(layout.sighted()[tower].sight)


@pytest.mark.parametrize("stars", STARS)
def test_each_rank_asks_for_more_than_the_last(stars):
    ladders = [
        [demands(VeteranOrder(rank, 0, stars, "town", is_hard)) for rank in RANKS]
        for is_hard in (False, True)
    ]
    for ladder in ladders:
        for last, this in pairwise(ladder):
            assert this != last
            assert this.stock_stops <= last.stock_stops
            assert all(map(ge, this._replace(stock_stops=last.stock_stops), last))
        first, last = ladder[0], ladder[-1]
        assert last.stops > first.stops
        assert last.mixed_stops >= 2 * first.mixed_stops


def test_more_clues_cross_at_higher_ranks():
    counts = [
        sum(len(crossings(ground_of(VeteranOrder(rank, 1, 1, name)))) for name in BATTLE_NAMES)
        for rank in (1, 3, 6, 9)
    ]
    assert counts[0] == 0 and counts == sorted({*counts})


@pytest.mark.parametrize("battle", BATTLE_NAMES)
def test_the_last_field_has_every_kind_of_clue_and_several_cross(battle):
    for seed in SEEDS:
        layout = ground_of(VeteranOrder(9, seed, 1, battle, seed % 2 == 1))
        terrain = layout.terrain
        assert all((terrain.searchlights, terrain.plots, terrain.towers, terrain.marsh))
        assert len(crossings(layout)) >= 2 and not terrain.belts


def test_the_safer_roads_deep_stops_come_by_steps():
    deep_stops = [demands(VeteranOrder(rank, 0, 1, "town")).deep_stops for rank in RANKS]
    assert deep_stops == [0, 0, 0, 0, 0, 0, 1, 1, 2]


def test_crates_end_with_the_second_star():
    assert any(layout.terrain.crates for layout in grounds("meadow"))
    assert not any(layout.terrain.crates for b in BATTLE_NAMES for layout in grounds(b, stars=2))


def test_the_stars_add_deep_stops():
    def deep_stops(rank):
        return [demands(VeteranOrder(rank, 0, stars, "town")).deep_stops for stars in STARS]

    assert (deep_stops(4), deep_stops(5)) == ([0, 0, 1, 1, 1], [0, 0, 1, 1, 3])
    assert deep_stops(7) == [1, 1, 1, 1, 3]


def test_the_harder_battle_always_asks_for_more():
    for rank in RANKS:
        for stars in STARS:
            safe, hard = (demands(VeteranOrder(rank, 0, stars, "town", h)) for h in (False, True))
            assert hard.stops >= safe.stops + 3
            assert hard.mixed_stops > safe.mixed_stops
            assert hard.bombs > safe.bombs
            assert hard.deep_stops == min(3, safe.deep_stops + 1)


def test_a_seed_may_pick_any_battle():
    assert {seeded_battle(seed, 1) for seed in range(60)} == set(BATTLE_NAMES)


@pytest.mark.parametrize(
    ("order", "cause"),
    [
        (VeteranOrder(0, 1, 1, "town"), "rank is from 1 to 9"),
        (VeteranOrder(1, 1, 6, "town"), "1 to 5 stars"),
        (VeteranOrder(1, 1, 1, "moon"), "choose from meadow"),
    ],
)
def test_a_wrong_order_is_refused(order, cause):
    with pytest.raises(Problem, match=cause):
        ground_of(order)


@pytest.mark.parametrize("aim", ["1,1", "5,1", "9,0"])
def test_a_beam_reaches_eight_squares_along_the_row_nearest_its_aim(aim):
    layout = read(f"aim 0,1 at {aim}\nS..........\nL.*.....**.\n..........F")
    assert layout.sighted()[0, 1][:2] == (2, tuple((x, 1) for x in range(1, 9)))


def test_planks_make_ground_of_plain_barriers_and_leave_a_beam_as_it_was():
    layout = read("aim 0,1 at 1,1\nS.....\nL.*#*.\n.....F")
    terrain = layout.terrain.with_planks([(3, 1), (0, 1), (1, 1)])
    assert (terrain.planks, terrain.solid) == ({(3, 1)}, {(0, 1)})
    assert terrain.sight_of(layout.grid, (0, 1)) == ((1, 1), (2, 1))
