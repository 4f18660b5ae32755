"""What a veteran tour leaves in the store, and its codes."""

import json
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace as replace_in

from tests.app.running import run
from tests.modes.campaign.rules.veteran.playing import CROSS, OPEN, drawn, for_the_table, walk
from tests.store.playing import entries_file, rewrite
from xtmines.core.errors import Problem
from xtmines.core.match import Match, new_record, start
from xtmines.core.moves import Move, parse_move
from xtmines.core.orders import Deal
from xtmines.formats.codes import Challenge, challenges_of, read_code
from xtmines.modes.campaign.files.career import open_stars, read_career, why_not_earned
from xtmines.modes.campaign.review.ghost import practice_setup
from xtmines.modes.campaign.rules.game import Campaign
from xtmines.modes.campaign.rules.kit.mortar import MORTAR
from xtmines.modes.campaign.rules.kit.planks import PLANKS
from xtmines.modes.campaign.rules.setups import campaign_setup, first_kit, first_order
from xtmines.modes.campaign.rules.tour import TOUR
from xtmines.modes.campaign.rules.veteran.edition import VETERAN
from xtmines.store.disk.folders import score_folder
from xtmines.store.scores.results import finish
from xtmines.store.scores.tables import read_table
from xtmines.store.scores.verify import verify


def into_the_harder_battle(match):
    walk(match)
    (_, harder), (_, thing, _) = match.game.promotion.offers
    for text in (f"battle {harder.name}", f"take {thing}", "next"):
        match.play(parse_move(text))
    return match


def given_up(match):
    match.play(Move("resign"))
    return match


def become_god(stars, seed=None):
    field = Deal(drawn(OPEN), is_fair=True, par=2, seconds=100)
    setup = campaign_setup(seed=seed, rules=VETERAN.with_stars(stars))
    match = Match(Campaign, new_record(setup), [], lambda order: field)
    for text in ", next, ".join([CROSS] * 9).split(","):
        match.play(parse_move(text))
    assert match.game.rank_name == "god"
    finish(match, "Name", score_folder(None))


def stars_open():
    return open_stars(read_career(VETERAN.career), VETERAN)


def test_a_run_has_its_own_table_and_career_and_its_stars_are_checked():
    folder = score_folder(None)
    match = given_up(walk(into_the_harder_battle(for_the_table(stars=2))))
    assert finish(match, "Name", folder).place == 1
    (row,) = read_table(folder, "veteran")
    assert (row.score, row.stars, row.rank) == (match.game.score, 2, "lieutenant")
    assert not read_table(folder, "tour") and not read_table(folder, "campaign")
    career = read_career(VETERAN.career)
    assert (career.best_score, career.proved_crossings, career.stars_won) == (row.score, 2, 0)
    assert read_career(TOUR.career).games == read_career().games == 0
    assert [fault for _, fault in verify(folder)] == [""]
    rewrite(entries_file(folder), lambda it: replace_in(it, row=replace_in(it.row, stars=5)))
    assert [fault for _, fault in verify(folder)] == ["its stars should be 2, not 5"]


@pytest.mark.parametrize("options", [{"rank": "angel"}, {"battle": "meadow"}, {"single": "yes"}])
def test_only_a_whole_run_from_grunt_stands_in_the_table(options):
    setup, folder = for_the_table().game.setup, score_folder(None)
    match = walk(start(Campaign, replace(setup, options={**setup.options, **options})))
    finish(match if match.game.ending else given_up(match), "Name", folder)
    assert not read_table(folder, "veteran")


def test_becoming_god_earns_the_next_star_up_to_five():
    for stars in range(1, 6):
        assert stars_open() == stars
        assert not why_not_earned(VETERAN.with_stars(stars))
        become_god(stars)
    become_god(1)
    assert (stars_open(), read_career(VETERAN.career).stars_won) == (5, 5)


def test_practice_earns_no_star():
    become_god(1, seed=3)
    assert why_not_earned(VETERAN.with_stars(2)) == "become god at 1 star to earn the next"


def test_a_replay_tells_the_road(tmp_path):
    match, path = given_up(into_the_harder_battle(for_the_table())), tmp_path / "run.xtm"
    path.write_text(str(match.record))
    facts, game = json.loads(run("replay", path, "--json").out), match.game
    assert (facts["edition"], facts["stars"], facts["score"]) == ("veteran", 1, game.score)
    assert (facts["road"][0]["all_proved"], facts["road"][0]["points"]) == (True, game.score)
    assert facts["road"][1] == {
        "rank": "corporal",
        "battle": game.level.battle.name,
        "hard": True,
        "taken": game.kit[-1].name,
        "dropped": "grenade",
        "used": [],
        "deaths": 0,
        "all_proved": None,
        "points": None,
    }


def test_a_code_gives_a_friend_the_same_run_or_the_last_field():
    match = given_up(into_the_harder_battle(for_the_table(stars=2)))
    whole, field = (read_code(it.code) for it in challenges_of(match.game, match.record.deals))
    assert whole.description == "A veteran tour at 2 stars, from grunt"
    assert f"{match.game.level.battle.title} (harder), as corporal at 2 stars" in field.description
    friend = into_the_harder_battle(whole.start())
    assert friend.game.setup.is_practice
    assert friend.record.deals == match.record.deals
    assert friend.game.level.promotion == match.game.level.promotion
    assert field.start().record.deals == match.record.deals[1:]
    race = practice_setup(match.game)
    assert first_order(race) == first_order(field.setup)
    assert first_kit(race) == list(match.game.level.kit)


@pytest.mark.parametrize("kit", [(), (PLANKS, MORTAR), (MORTAR,) * 3])
def test_a_battle_is_set_up_with_a_pack_and_as_practice(kit):
    setup = campaign_setup(rules=VETERAN, battle=VETERAN.battle_named("town"), kit=kit)
    assert setup.is_practice and start(Campaign, setup).game.kit == list(kit)


@pytest.mark.parametrize("word", ["", "spade", "flare,", "flare,flare,flare,flare"])
def test_a_pack_that_there_could_not_be_is_refused(word):
    setup = campaign_setup(rules=VETERAN)
    with pytest.raises(Problem, match="kit must be nothing or up to 3 of grenade"):
        start(Campaign, replace(setup, options={**setup.options, "kit": word}))


@given(
    seed=st.integers(0, 2**128 - 1),
    rank=st.sampled_from(VETERAN.ranks),
    stars=st.integers(1, 5),
    battle=st.none()
    | st.builds(VETERAN.battle_named, st.sampled_from(VETERAN.battle_names), is_hard=st.booleans()),
    single=st.booleans(),
)
def test_any_code_reads_back(seed, rank, stars, battle, single):
    rules = VETERAN.with_stars(stars)
    setup = campaign_setup(rank.name, seed, rules=rules, single=single, battle=battle)
    assert read_code(Challenge(setup).code).setup == setup
