"""A veteran's points, stars and crates."""

from dataclasses import replace
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.modes.campaign.rules.playing import play, refuse
from tests.modes.campaign.rules.veteran.playing import CROSS, names, veteran
from xtmines.core.errors import Problem
from xtmines.core.events import HintAsked
from xtmines.core.match import start
from xtmines.modes.campaign.rules.game import Campaign
from xtmines.modes.campaign.rules.setups import campaign_setup
from xtmines.modes.campaign.rules.veteran.edition import VETERAN
from xtmines.modes.campaign.rules.veteran.stars import STARS


def test_the_sum_as_the_player_reads_it():
    game = veteran("S.C. .... ..F.", "throw 3 2, step 1 1, wait 40, step 2 0, step 2 1, step 2 2")
    assert game.level.tally.itemised() == [
        ("The flag reached", "+200"),
        ("1:00 left, 100 for the full 1:40", "+60"),
        ("1 comrade rescued, 100 each", "+100"),
        ("2 pieces left, 15 each", "+30"),
        ("Every step proved", "+150"),
        ("Rank 1, grunt", "× 1"),
    ]
    assert game.score == 540


@given(
    rank=st.sampled_from(VETERAN.ranks[:-1]),
    stars=st.integers(1, 5),
    is_hard=st.booleans(),
    seconds=st.integers(0, 99),
    dies=st.booleans(),
    checks=st.booleans(),
)
def test_points_follow_the_formula(rank, stars, is_hard, seconds, dies, checks):
    dies = dies and STARS[stars].most_lives > (VETERAN.hard_toll if is_hard else 1)
    game = veteran("S..* .... ..F*", CROSS, rank=rank.name, stars=stars)
    before, battle = game.score, game.promotion.offers.battles[is_hard]
    play(game, f"battle {battle.name}, take nothing, next, step 1 0, wait {seconds}")
    play(game, "step 2 0, step 3 0," * dies + "sanity on," * checks + CROSS)
    raw = (200 + 100 - seconds + 15 * 3 + (-100 if dies else 150)) * (rank.number + 1)
    pay = (
        ((110 if battle.name == "rescue" else 150) if is_hard else 100)
        * STARS[stars].pay
        * (100 - checks)
    )
    assert game.score - before == raw * pay // 100**3
    words = [words for words, _ in game.level.tally.itemised()]
    assert ("The harder battle" in words, f"{stars} stars" in words) == (is_hard, stars > 1)


def test_each_star_pays_more_and_keeps_the_hardships_before():
    for star, after in pairwise(STARS.values()):
        assert after.pay > star.pay
        assert after.most_lives <= star.most_lives and after.has_hints <= star.has_hints


def test_only_the_fifth_star_has_no_hints():
    assert isinstance(play(veteran(stars=4), "hint")[0], HintAsked)
    refuse(veteran(stars=5), "hint", "no hints at 5 stars")


def test_a_crate_gives_a_grenade_or_else_seconds():
    game = veteran("S++. .... ..F.", "step 1 0")
    assert (names(game.kit), game.seconds_left) == (["grenade"] * 3, 130)
    play(game, "throw 3 2, step 2 0")
    assert (names(game.kit), game.seconds_left) == (["grenade"] * 3, 130)


def test_only_a_start_as_grunt_is_no_practice():
    scoring = [
        r.name for r in VETERAN.ranks if not campaign_setup(r.name, rules=VETERAN).is_practice
    ]
    assert scoring == ["grunt"]


@pytest.mark.parametrize(
    "options",
    [{"stars": "0"}, {"stars": "6"}, {"stars": "many"}, {"battle": "moon"}, {"wild": "yes"}],
)
def test_a_setup_outside_the_rules_is_refused(options):
    setup = campaign_setup(rules=VETERAN)
    with pytest.raises(Problem):
        start(Campaign, replace(setup, options={**setup.options, **options}))
