"""Rules 2: each kind of the tour's ground, with its edges."""

from pathlib import Path

import pytest

from tests.modes.campaign.rules.playing import play, refuse, shown, symbol, tour, warning
from xtmines.core.board import Tile
from xtmines.core.errors import Problem
from xtmines.core.events import Died, Exploded
from xtmines.core.match import resume
from xtmines.core.record import parse_record
from xtmines.modes.campaign.commands.report import describe
from xtmines.modes.campaign.rules.events import CrateOpened, Rescued
from xtmines.modes.campaign.rules.game import Campaign


def only(kind, events):
    (event,) = (event for event in events if isinstance(event, kind))
    return event


def test_the_start_and_the_flag_lie_where_the_map_puts_them():
    game = tour("F.... ..... ..S.. ..... ....*")
    assert shown(game) == "G#### #sss# #s0s# #sss# #####"
    play(game, "step 1 1, step 0 0")
    assert game.state == "crossed"


def test_a_bomb_beside_the_start_is_refused():
    with pytest.raises(Problem, match=r"neighbours must be clear, but \(1, 1\)"):
        tour("F.... .=... ..S.. ..... .....")


@pytest.mark.parametrize(
    ("ground", "name"), [("#", "barrier"), ("T", "tower"), ("+", "crate"), ("C", "comrade")]
)
def test_ground_that_is_plainly_clear_cannot_be_marked_or_aimed_at(ground, name):
    game = tour(f"S{ground}... ..... ....F", moves="force")
    for move in ("bomb 1 0", "safe 1 0", "throw 1 0"):
        refuse(game, move, name)
    assert (1, 0) not in game.board().tiles
    assert (1, 0) in game.situation().position.known_clear


@pytest.mark.parametrize(("ground", "name"), [("#", "barrier"), ("T", "tower"), ("=", "belt")])
def test_barriers_towers_and_belts_cannot_be_entered(ground, name):
    game = tour(f"S.{ground}.. ..... ....F", moves="step 1 0")
    refuse(game, "step 2 0", name)
    assert not game.field.counts_as_safe((2, 0))


def test_a_grenade_flies_over_a_barrier_and_the_blast_spares_the_ground():
    game = tour("S.#.+.. ..#T*C. ..#.#.F", moves="throw 4 1")
    board = game.board()
    assert (game.bombs, board.terrain, board.tiles[4, 1]) == (0, board.dealt_terrain, Tile.CRATER)


def test_any_square_beside_walked_ground_is_one_step_away_unless_marked_as_a_bomb():
    game = tour("S...... ....... ......F", moves="automark off, step 1 1, step 2 1, step 0 0")
    refuse(game, "step 4 1", "not beside walked")
    play(game, "bomb 3 0")
    refuse(game, "step 3 0", "marked as a bomb")
    play(game, "step 3 2")
    assert game.field.man == (3, 2)


BELT = "S...=.. ....=.. ....=.F"


def test_a_belt_counts_in_the_numbers_and_cannot_be_marked():
    game = tour(BELT, moves="step 1 1, step 2 1, step 3 1, force")
    assert (game.field.count, game.bombs) == (3, 3)
    refuse(game, "bomb 4 1", "belt")
    refuse(game, "safe 4 1", "belt")
    assert symbol(game, 4, 1) == "#"


def test_one_grenade_opens_a_belt():
    game = tour(BELT)
    blast = only(Exploded, play(game, "throw 4 0"))
    assert blast.waves == (((4, 0),), ((4, 1),), ((4, 2),))
    assert blast.belts == game.board().dealt_terrain.belts
    assert (game.board().terrain.belts, game.lives) == (frozenset(), 3)
    play(game, "step 1 1, step 2 1, step 3 1, step 4 1, step 5 1, step 6 2")
    assert game.level.tally.bombs_set_off == 3


def test_a_belt_chains_into_a_hidden_bomb_beside_the_man():
    game = tour("S...=.. ....=.. ...*=.F", moves="step 1 1, step 2 1")
    events = play(game, "throw 4 0")
    assert only(Died, events).bomb == (3, 2)
    assert only(Exploded, events).belts == {(4, 0), (4, 1), (4, 2)}
    assert (game.lives, game.field.man, symbol(game, 2, 1)) == (2, (1, 1), "T")


def test_a_belt_that_a_step_sets_off_earns_nothing():
    game = tour("S...=.. ....=.. ...*=.F", moves="step 1 1, step 2 1, step 3 2")
    assert (game.bombs, game.level.bombs_set_off) == (0, 0)


def test_belts_are_shown_up_with_the_other_bombs_at_the_end():
    game = tour(BELT, moves="resign")
    assert (symbol(game, 4, 1), game.board().tiles.get((4, 1))) == ("*", None)


def test_a_crate_gives_a_grenade_once():
    game = tour("S+... ..... ....F", moves="throw 3 0, throw 3 1")
    assert only(CrateOpened, play(game, "step 1 0")) == CrateOpened((1, 0), 0, "grenade")
    play(game, "step 0 0, step 1 0")
    assert (game.grenades, game.seconds_left, game.board().terrain.crates) == (2, 100, frozenset())


def test_a_crate_gives_thirty_seconds_to_a_man_with_three_grenades():
    game = tour("S+... ..... ....F")
    assert only(CrateOpened, play(game, "step 1 0")).seconds == 30
    assert (game.grenades, game.seconds_left, game.level.clock) == (3, 130, 100)
    play(game, "wait 129.999")
    assert game.state == "playing"
    play(game, "wait 0.001")
    assert game.ending == "out of time"


def test_after_the_end_crates_and_comrades_change_neither_clock_nor_score():
    game = tour("S+C.. ..... ....F", moves="resign, step 1 0, step 2 0")
    assert (game.seconds_left, game.score, game.level.comrades) == (100, 0, 0)


def test_a_comrade_is_rescued_once_and_is_never_required():
    game = tour("SC. ... C.F")
    assert only(Rescued, play(game, "step 1 0")).square == (1, 0)
    play(game, "step 0 0, step 1 0, step 1 1, step 2 2")
    assert (game.level.tally.comrades, game.board().terrain.comrades) == (1, {(0, 2)})


def test_fog_shows_no_count_and_starts_no_automark():
    game = tour("S~... ..... ....F", moves="step 1 0")
    assert (describe(game)["count"], game.message) == (None, "The fog hides your count.")
    assert shown(game) == "0~### ss### ####G"
    assert game.board().is_walked((1, 0))
    play(game, "step 2 0")


def test_fog_may_hide_a_bomb():
    game = tour("S.%.. ..... ....F", moves="step 1 0, step 2 0")
    assert (game.lives, describe(game)["tombstones"]) == (2, [(2, 0, None)])
    assert describe(game)["terrain"]["craters"] == [(2, 0, 0)]


def test_extended_automark_walks_into_fog_but_not_on_from_it():
    game = tour("S.~... ..~... ..~..F", "lieutenant", "extended on")
    assert shown(game) == "00~### 00~### 00~##G"


def test_a_crater_is_a_probe_in_fog_too_and_is_not_walked():
    game = tour("S...~.. .....*. ......F", moves="throw 4 0")
    assert (describe(game)["terrain"]["craters"], symbol(game, 4, 0)) == ([(4, 0, 1)], "x")
    assert game.situation().position.counts[4, 0] == 1
    refuse(game, "step 4 0", "not beside walked")
    refuse(game, "step 5 0", "not beside walked")
    play(game, "step 1 0, step 2 0, step 3 0, step 4 0")
    assert (game.field.count, symbol(game, 4, 0)) == (1, "1")


def test_a_tower_counts_five_by_five_and_drops_after_a_blast():
    game = tour("S..*....* ...*..... .....T.=. ......... ..*....*F")
    assert game.board().sighted == game.situation().position.sighted
    assert {at: own.bombs for at, own in game.board().sighted.items()} == {(5, 2): 4}
    play(game, "throw 3 0")
    assert describe(game)["terrain"]["towers"] == [(5, 2, 2)]


def test_a_count_that_a_blast_lowers_to_zero_ticks_at_once():
    game = tour("S..... ...*.. ...... .....F", moves="step 1 0, step 2 0, step 0 0")
    assert symbol(game, 3, 0) == "#"
    play(game, "throw 3 1")
    assert shown(game) == "000ss# sssxs# ##sss# #####G"


def test_with_automark_off_a_blast_ticks_nothing():
    game = tour("S..... ...*.. .....F", moves="automark off, throw 3 1")
    assert game.board().ticks == {(1, 0), (0, 1), (1, 1)}


def test_a_tick_outlasts_the_players_marks():
    game = tour("S.. ... ..F", moves="bomb 1 0")
    assert symbol(game, 1, 0) == "b"
    for move in ("bomb 1 0", "safe 1 0", "safe 1 0"):
        play(game, move)
        assert (symbol(game, 1, 0), (1, 0) in game.board().ticks) == ("s", True)
    play(game, "safe 2 0")
    assert (2, 0) not in game.board().ticks


def test_extended_automark_walks_its_border_but_enters_no_crate_comrade_or_flag():
    game = tour("S.+... .C..*. F.....", "lieutenant", "extended on")
    assert shown(game) == "00#1## 0#01## G001##"
    assert (game.grenades, game.seconds_left, game.level.comrades) == (3, 100, 0)


def test_extended_automark_does_not_carry_the_man_over_a_river():
    game = tour("S.#.... ..#.... ..#...F", "lieutenant", "extended on, throw 4 1")
    assert shown(game) == "00#sss# 00#sxs# 00#sssG"
    refuse(game, "step 3 1", "not beside walked")


@pytest.mark.parametrize("aid", ["automark on", "extended on"])
def test_a_life_buys_no_way_through_a_mined_one_square_street(aid):
    rows = "####### S..*..F #######"
    game = tour(rows, "lieutenant", f"{aid}, step 1 1, step 2 1, step 3 1")
    assert (game.lives, game.field.man) == (2, (2, 1))
    facts = describe(game)
    assert (facts["tombstones"], facts["terrain"]["craters"]) == ([(3, 1, None)], [(3, 1, 0)])
    refuse(game, "step 3 1", "tombstone")
    refuse(game, "step 4 1", "not beside walked")


@pytest.mark.parametrize("ground", [".", "~"])
def test_a_death_by_grenade_in_a_one_square_street_does_not_cut_it(ground):
    game = tour(f"###*### S.{ground}...F #######", moves="step 1 1, step 2 1, throw 3 0")
    assert describe(game)["tombstones"] == [(2, 1, 0 if ground == "." else None)]
    play(game, "step 3 1, step 4 1, step 5 1, step 6 1")
    assert game.state == "crossed"


def test_after_deaths_all_along_his_trail_the_man_is_back_on_the_start():
    game = tour("##*#*## S.....F #######", moves="step 1 1, step 2 1, throw 2 0")
    play(game, "step 3 1, throw 4 0")
    assert (game.lives, game.field.man) == (1, (1, 1))
    game = tour("##*#### S.....F #######", moves="step 1 1, throw 2 0")
    assert game.field.man == (0, 1)
    play(game, "step 2 1")


def test_sanity_checking_counts_belts():
    game = tour("S..=. ..... ....F", moves="sanity on, step 1 0")
    assert warning(game, "step 2 0") is None
    assert warning(game, "force") is None
    assert warning(game, "bomb 3 1").text == (
        "The 1 at (2, 0) has 1 bomb mark around it, besides 1 bomb in a belt."
    )


def test_sanity_checking_reads_towers():
    game = tour("S.#### ..#.*T ..###F", moves="sanity on")
    assert warning(game, "bomb 3 1") is None
    found = warning(game, "bomb 4 1")
    assert (found.square, found.pointing) == (
        (5, 1),
        "The highlighted tower's 1 has 2 bomb marks in its sight.",
    )
    assert "no square left" in warning(game, "safe 3 1, safe 4 1").text


def test_sanity_checking_says_nothing_of_a_count_in_fog():
    game = tour("S.~*. ..... ....F", moves="sanity on, step 1 0, step 2 0")
    assert warning(game, "force") is None
    assert warning(game, "bomb 3 0, bomb 3 1") is None


def test_a_hint_is_free_where_barriers_and_belts_leave_nothing_to_enter():
    game = tour("S.=.. ###.. ....F", moves="step 1 0, hint")
    assert game.penalty == 0


def test_the_account_says_why_more_than_the_whole_clock_is_left():
    game = tour("S+F.. ..... .....", moves="step 1 0, step 2 0", seconds=100)
    assert game.level.tally.itemised()[0] == (
        "2:10 left thanks to crates, 300 for the full 1:40",
        "+390",
    )


def test_the_score_and_its_account():
    game = tour("S.C.=.. ....=.. ..*.=.F", "captain", seconds=400)
    play(game, "sanity on, throw 4 0, step 1 1, step 2 2, step 2 0, step 3 1, step 4 1, hint")
    play(game, "wait 99.5, step 5 1, step 6 2")
    tally = game.level.tally
    assert tally.itemised() == [
        ("5:00 left, 300 for the full 6:40", "+225"),
        ("1 comrade rescued, 100 each", "+100"),
        ("3 bombs set off, 2 each", "+6"),
        ("2 grenades left, 25 each", "+50"),
        ("1 death, 100 each", "−100"),
        ("Rank 4, captain", "× 4"),
        ("Sanity checking, 1 hint", "−6%"),
    ]
    assert (tally.raw, game.score, tally.steps, tally.par) == (1124, 1056, 7, 20)


def test_the_sample_record_of_a_tour_plays_and_is_written_as_it_was():
    sample = (Path(__file__).parents[3] / "samples" / "record-tour-1.xtm").read_bytes()
    match = resume(Campaign, parse_record(sample))
    assert (match.game.state, match.game.score, match.game.lives) == ("crossed", 1283, 2)
    assert str(match.record).encode() == sample
