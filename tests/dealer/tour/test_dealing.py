from dataclasses import replace
from pathlib import Path

import pytest
from benchmark.judging import engine_reaches_all, judge
from benchmark.tour import RankSample, measures

from tests.dealer.tour import catalogue
from tests.dealer.tour.catalogue import RANKS, SEEDS, dealt
from xtmines.core.dice import Dice
from xtmines.core.grid import Grid
from xtmines.core.orders import TourOrder
from xtmines.dealer.tour import dealing
from xtmines.dealer.tour.battles import BATTLES
from xtmines.dealer.tour.careful import careful_walk
from xtmines.formats.maps import parse_map
from xtmines.modes.campaign.rules.battlefield import Battlefield

GRUNT, CORPORAL, LIEUTENANT, CAPTAIN, GENERAL, PRESIDENT, KING, EMPEROR, ANGEL = RANKS


def layouts(rank):
    return [dealt(rank, seed, 1).layout for seed in SEEDS]


def is_fair(layout):
    return engine_reaches_all(Battlefield(layout, 5))


def test_every_seed_of_dealer_1_keeps_its_field():
    sample = Path(__file__).parents[2] / "samples" / "tour-seeds-1.txt"
    assert list(catalogue.lines(dealer=1)) == sample.read_text().splitlines()


def test_a_small_sample_meets_the_five_measures():
    ranks = [
        RankSample(str(rank), [judge(dealt(rank, seed, 1), rank, seed) for seed in SEEDS], [])
        for rank in RANKS
    ]
    # Three random throws say nothing of their mean, so that one is left to the benchmark.
    missed = [figure.name for figure in measures(ranks) if not figure.is_met]
    assert [name for name in missed if "random" not in name] == []


@pytest.mark.parametrize("rank", RANKS)
def test_a_field_has_its_par_a_clock_to_match_and_room_to_start(rank):
    for seed in SEEDS:
        field = dealt(rank, seed, 1)
        layout = field.layout
        layout.check_terrain()
        assert field.is_fair and layout.grid == Grid(40, 25)
        assert layout.count(layout.start) == 0
        assert field.par == len(careful_walk(layout).steps) <= field.seconds / 3


@pytest.mark.parametrize("rank", RANKS)
def test_ground_is_never_the_same_twice_and_has_no_leak_at_a_corner(rank):
    dice = Dice(rank, "ground")
    grounds = [BATTLES[rank - 1].draw(dice).ground for _ in range(12)]
    assert len({ground.barriers for ground in grounds}) == len(grounds)
    for ground in grounds:
        terrain = ground.layout(ground.belts).terrain
        solid = terrain.barriers | terrain.belts | terrain.towers
        for x, y in solid:
            for side in (-1, 1):
                if (x + side, y + 1) in solid:
                    assert {(x + side, y), (x, y + 1)} & solid, (x, y)


@pytest.mark.parametrize("rank", RANKS)
def test_a_field_stays_fair_after_any_blasts(rank):
    layout = layouts(rank)[0]
    dice = Dice(rank, "blasts")
    field = Battlefield(layout, 5)
    clear = sorted(set(filter(field.is_unknown, layout.grid.squares())) - layout.bombs)
    for square in dice.sample(sorted(layout.bombs), 8) + dice.sample(clear, 4):
        field.blast(square)
    assert len(field.layout.bombs) <= len(layout.bombs) - 8
    assert engine_reaches_all(field)


def test_the_engine_can_find_a_field_unfair():
    assert not is_fair(parse_map(b"S.*..\n....F\n#####").layout)
    assert not is_fair(parse_map(b"S..F\n####\n..C.").layout)


def test_the_grunt_soon_sets_off_a_big_chain():
    for layout in layouts(GRUNT):
        [throw] = careful_walk(layout, grenades=1).throws
        assert throw.steps_before <= 20 and throw.bombs_set_off >= 12
        assert len(layout.terrain.crates) == 1


def test_the_corporal_comes_to_a_bridge_that_is_shut():
    for layout in layouts(CORPORAL):
        water = layout.terrain.barriers
        shut = {
            (x, y)
            for x, y in layout.bombs
            if (x, y + 1) in layout.bombs and {(x, y - 1), (x, y + 2)} <= water
        }
        met = {at for step in careful_walk(layout).steps for at in layout.grid.neighbours(step)}
        assert met & (shut | {(x, y + 1) for x, y in shut})


def test_no_comrade_lies_on_the_lieutenants_way():
    for layout in layouts(LIEUTENANT):
        assert len(layout.terrain.comrades) == 3
        way = careful_walk(layout).steps
        for x, y in layout.terrain.comrades:
            assert min(max(abs(x - u), abs(y - v)) for u, v in way) > 2


def test_the_captain_has_more_belts_than_grenades():
    for layout in layouts(CAPTAIN):
        assert len({x for x, _ in layout.terrain.belts}) > 3
        assert not layout.terrain.crates


def test_the_president_is_ringed_but_for_one_gap():
    for layout in layouts(PRESIDENT):
        x, y = layout.start
        belts = layout.terrain.belts
        assert abs(x - 20) <= 2 and abs(y - 12) <= 1
        assert min(belts)[0] < x < max(belts)[0] and len(belts) > 36
        assert all(map(layout.count, layout.grid.neighbours(layout.start)))
        only_belts = replace(layout, bombs=belts)
        assert sum(map(len, only_belts.chain(min(belts)))) == len(belts)


def test_the_kings_way_leads_through_fog():
    for layout in layouts(KING):
        assert len(layout.terrain.fog.intersection(careful_walk(layout).steps)) >= 10


@pytest.mark.parametrize("rank", [EMPEROR, ANGEL])
def test_the_flag_cannot_be_reached_without_reading_a_tower(rank):
    for layout in layouts(rank):
        ground = layout.terrain
        walls = ground.barriers | ground.towers
        none = frozenset()
        blind = replace(ground, barriers=walls, towers=none, crates=none, comrades=none)
        assert not is_fair(replace(layout, terrain=blind))


def test_the_angel_meets_every_kind_of_ground():
    for layout in layouts(ANGEL):
        assert tuple(layout.terrain.kinds) == layout.terrain.KINDS


@pytest.mark.parametrize("rounds", [0, 3000])
@pytest.mark.parametrize("rank", [GRUNT, GENERAL, KING, ANGEL])
def test_a_dealer_that_runs_out_of_steps_still_deals_a_fair_field(monkeypatch, rank, rounds):
    monkeypatch.setattr(dealing, "_MOST_ROUNDS", rounds)
    layout = dealing.deal_tour(TourOrder(rank, 5)).layout
    assert len(layout.bombs) > 30 and is_fair(layout)
