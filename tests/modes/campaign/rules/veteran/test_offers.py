"""Which battles and things a promotion offers, over many roads."""

from collections import Counter
from functools import cache
from itertools import pairwise
from statistics import mean

import pytest

from xtmines.core.dice import Dice
from xtmines.core.orders import VeteranOrder
from xtmines.dealer.veteran.drawing import ground_of
from xtmines.modes.campaign.rules.veteran.edition import VETERAN
from xtmines.modes.campaign.rules.veteran.offers import KEEPERS, SUITS, suits

PIECES = [piece.name for piece in VETERAN.pieces]


@cache
def roads(lives=3, pack=()):
    """For each seed, every promotion's offers and the battle chosen at random."""
    found = []
    for seed in range(120):
        dice, road = Dice(seed, "choices"), [(VETERAN.first_battle(VETERAN.ranks[0], seed), "")]
        found.append([])
        for rank in VETERAN.ranks[1:]:
            offers = VETERAN.offers(seed, rank, road, lives, pack)
            road.append((dice.choice(offers.battles), dice.choice(offers.things[:2])))
            found[-1].append((offers, road[-1][0]))
    return found


def all_offers(*man):
    return [offers for road in roads(*man) for offers, _ in road]


def test_every_place_comes_at_every_rank_and_every_piece_too():
    for number, promotions in enumerate(zip(*(road[:-1] for road in roads()), strict=True)):
        assert {b.name for offers, _ in promotions for b in offers.battles} == {*SUITS}
        things = {thing for offers, _ in promotions for thing in offers.things}
        assert things == {*PIECES} - ({"grenade"} if number == 0 else set())


def test_the_last_battle_is_no_rescue_and_its_pieces_need_no_short_cut():
    last = [road[-1][0] for road in roads()]
    assert {b.name for offers in last for b in offers.battles} == {*SUITS} - {"rescue"}
    assert {thing for offers in last for thing in offers.things} == {*KEEPERS}


def test_no_pair_of_battles_comes_twice():
    for road in roads():
        assert len({frozenset(b.name for b in offers.battles) for offers, _ in road}) == len(road)


def test_no_piece_comes_at_nearly_every_promotion():
    for road in roads():
        assert max(Counter(t for offers, _ in road for t in offers.things).values()) <= 6


def test_no_battle_comes_again_at_once_and_unseen_places_come_first():
    for road in roads():
        for (first, _), (second, _) in pairwise(road):
            assert not {b.name for b in first.battles} & {b.name for b in second.battles}
        assert len({battle.name for offers, _ in road[:4] for battle in offers.battles}) == 8


def test_the_same_three_things_seldom_come_twice_running():
    pairs = [pair for road in roads() for pair in pairwise(offers for offers, _ in road)]
    assert mean({*first.things} == {*second.things} for first, second in pairs) < 0.02


def test_there_is_a_piece_for_each_battle_and_none_that_is_idle():
    for road in roads():
        for rank, ((battles, things), _) in enumerate(road, start=2):
            suited = [{*things} & {*suits(battle.name, rank)} for battle in battles]
            assert all(suited) and len({*things}) == 3
            assert {*things} <= {*KEEPERS}.union(*suited)
            assert not {*KEEPERS}.isdisjoint(things)


def test_a_life_is_offered_sometimes_and_only_to_a_man_who_has_lost_one():
    assert not any("life" in offers.things for offers in all_offers())
    share = mean("life" in offers.things for offers in all_offers(2))
    assert share == pytest.approx(0.33, abs=0.05)


@pytest.mark.parametrize("piece", PIECES)
def test_no_piece_is_offered_to_a_man_who_has_three_of_it(piece):
    for seed in range(300):
        road = [(VETERAN.first_battle(VETERAN.ranks[0], seed), "")]
        road.append((VETERAN.offers(seed, VETERAN.ranks[1], road, 3, ()).battles[0], "nothing"))
        things = VETERAN.offers(seed, VETERAN.ranks[2], road, 3, [piece] * 3).things
        assert piece not in things and len({*things}) == 3


def test_the_harder_battle_with_one_comrade_pays_more_than_the_safer_with_all():
    weights = VETERAN.weights
    most = weights.crossing + weights.all_proved + weights.whole_clock + 3 * weights.piece_left
    comrades = Counter(
        {name: len(ground_of(VeteranOrder(5, 1, 1, name)).terrain.comrades) for name in SUITS}
    )
    for (safer, harder), _ in all_offers():
        one = weights.comrade * min(1, comrades[harder.name])
        rival = (most + weights.comrade * comrades[safer.name]) * safer.pay
        assert (most + one) * harder.pay > rival
