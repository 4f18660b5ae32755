from collections import Counter
from dataclasses import replace

import pytest
from benchmark.judging import engine_reaches_all
from benchmark.veteran import Judged, measures
from benchmark.veteran_judging import judge

from tests.dealer.veteran import catalogue
from tests.dealer.veteran.catalogue import dealt
from xtmines.core.dice import Dice
from xtmines.core.orders import VeteranOrder
from xtmines.core.record_fields import format_deal, parse_deal
from xtmines.dealer.tour.shapes import BOARD
from xtmines.dealer.veteran import dealing
from xtmines.dealer.veteran.band import SownField
from xtmines.dealer.veteran.demands import BATTLE_NAMES, demands, likely_stops
from xtmines.dealer.veteran.drawing import ground_of, plan_of
from xtmines.dealer.veteran.players import plod, timed
from xtmines.dealer.veteran.survey import VeteranGround
from xtmines.dealer.veteran.terrain import VeteranTerrain
from xtmines.dealer.veteran.thought import Thought
from xtmines.modes.campaign.rules.battlefield import Battlefield

ORDERS = list(catalogue.orders())
each_order = pytest.mark.parametrize("order", ORDERS, ids=lambda o: f"{o.battle}-{o.stars}")


def is_fair(layout):
    return engine_reaches_all(Battlefield(layout, 5))


@each_order
def test_the_deal_is_on_the_ground_that_was_shown_with_a_maps_par_and_clock(order):
    field = dealt(order)
    assert field.layout.terrain == ground_of(order).terrain
    assert field == timed(field.layout)
    assert field == parse_deal(format_deal(field), VeteranTerrain)
    assert field.layout.count(field.layout.start) == 0


@pytest.mark.parametrize("stars", [1, 5])
def test_the_measures_hold(stars):
    orders = [order for order in ORDERS if (order.stars > 1) == (stars > 1)]
    if stars == 1:
        orders.append(replace(orders[0], is_hard=True))
    fields = [Judged(order, judge(dealt(order).layout, order.seed), 0, 0) for order in orders]
    missed = [figure.name for figure in measures([fields], stars) if not figure.is_met]
    # The spread of steps is a measure of one rank and star, and these run from two stars to five.
    assert [name for name in missed if stars == 1 or "95th" not in name] == []


def test_the_judge_sees_a_field_that_is_not_fair_or_needs_no_clue():
    ground = ground_of(VeteranOrder(1, 1, 1, "town"))
    assert judge(ground, 1).needs_a_clue is False
    terrain = ground.terrain
    foggy = frozenset(ground.grid.squares()).difference(
        [ground.start, ground.flag], *terrain.kinds.values()
    )
    foggy_ground = replace(ground, terrain=replace(terrain, fog=terrain.fog | foggy))
    lit = [clue.sight[0] for clue in ground.sighted().values()]
    assert not is_fair(replace(foggy_ground, bombs=ground.bombs.union(foggy.intersection(lit))))


def test_stops_lie_along_the_whole_way():
    thirds = [0, 0, 0]
    for order in ORDERS:
        stops = plod(dealt(order).layout).stops
        for stop in stops:
            thirds[3 * stop.steps_left // (stops[0].steps_left + 1)] += 1
    assert min(thirds) > sum(thirds) / 5


def sown(order):
    layout = dealt(order).layout
    return SownField(plan_of(order).sketch, VeteranGround.of(layout), BOARD.bits(layout.bombs))


def test_most_stops_are_no_stock_pattern_and_the_best_comes_late():
    fields = list(map(sown, ORDERS))
    thoughts = sum((field.thoughts for field in fields), Counter())
    assert thoughts[Thought.STOCK] < 0.45 * thoughts.total()
    assert thoughts[Thought.MIXED] > 0.2 * thoughts.total()
    assert sum(field.has_finale for field in fields) > 0.8 * len(fields)


def test_the_cards_tell_the_stops_to_within_one_on_average():
    over = [likely_stops(order) - len(plod(dealt(order).layout).stops) for order in ORDERS]
    assert abs(sum(over)) < len(over)


def test_each_comrade_takes_a_stop():
    fields = [field for field in map(sown, ORDERS) if field.ground.comrades]
    assert sum(field.ground.comrades.bit_count() for field in fields) == 7
    assert not any(field.free_comrades for field in fields)
    assert replace(fields[0], bombs=0).free_comrades == 3


def test_a_short_cut_leads_on_to_the_flag():
    fields = [field for field in map(sown, ORDERS) if field.sketch.short_cuts]
    assert fields and not any(field.dead_ends for field in fields)
    river = next(field for field in fields if not field.sketch.belts)
    fogged = replace(river.ground, fog=river.ground.hidden)
    assert replace(river, ground=fogged).dead_ends == 1


def test_one_order_gives_one_field():
    assert dealing.deal_veteran(ORDERS[0]) == dealt(ORDERS[0])
    assert len({line.split()[-3] for line in list(catalogue.lines(1))[1:]}) == len(ORDERS)


@pytest.mark.parametrize("battle", BATTLE_NAMES)
def test_the_last_resort_is_fair_on_the_same_ground(battle):
    for seed in range(2):
        order = VeteranOrder(9, seed, 1, battle, is_hard=True)
        layout = dealing.field_with_lanes(plan_of(order), demands(order), Dice(seed, "lanes"))
        assert layout.terrain == ground_of(order).terrain
        assert layout.bombs > layout.terrain.belts
        assert is_fair(layout)


def test_a_dealer_out_of_rounds_keeps_the_deep_stop_before_its_last_resort(monkeypatch):
    order = VeteranOrder(1, 1, 3, "meadow")
    monkeypatch.setattr(dealing, "_ROUNDS", (0, 0))
    plodded = plod(dealing.deal_veteran(order).layout)
    assert len(plodded.stops) >= 8
    assert plodded.arrives
    assert plodded.deep_stops
    monkeypatch.setattr(dealing, "_ROUNDS_FOR_LESS", 0)
    field = dealing.deal_veteran(order)
    assert field.is_fair
    assert not plod(field.layout).stops
