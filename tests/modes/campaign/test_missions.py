"""Missions and medals, with the date under control."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from tests.app.running import run
from tests.store.playing import (
    campaign,
    cross,
    enter,
    entry,
    finished,
    play,
    tour,
)
from xtmines.core.events import Ending
from xtmines.core.match import start
from xtmines.core.orders import Deal
from xtmines.formats.codes import read_code
from xtmines.formats.maps import parse_map
from xtmines.modes.campaign.files import daily
from xtmines.modes.campaign.files.career import note_promotion, read_career
from xtmines.modes.campaign.files.missions import DayState, read_log
from xtmines.modes.campaign.files.tables import MISSION
from xtmines.modes.campaign.rules.game import Campaign
from xtmines.modes.campaign.rules.medals import medal_for, what_is_next
from xtmines.modes.campaign.rules.mission import (
    day_of_seed,
    days_after,
    mission_rank,
    mission_setup,
)
from xtmines.modes.campaign.rules.setups import campaign_setup
from xtmines.modes.campaign.rules.tour import TOUR
from xtmines.modes.campaign.sharing.sending import share_day
from xtmines.store.disk.folders import data_folder
from xtmines.store.records.replays import kept_games
from xtmines.store.scores.results import Receipt, finish
from xtmines.store.scores.tables import read_table
from xtmines.store.scores.verify import verify

TESTS = Path(__file__).parents[2]
MONDAY, TUESDAY, WEDNESDAY, THURSDAY = (days_after("2026-12-21", n) for n in range(4))


def begun(day):
    match = start(Campaign, mission_setup(day))
    daily.note_attempt(day, match.id, MISSION)
    return match


def test_each_week_climbs_from_grunt_to_angel_and_every_battle_comes_round():
    weeks = [
        [mission_rank(days_after(MONDAY, 7 * week + day)).number for day in range(7)]
        for week in range(3)
    ]
    assert all(week == sorted(set(week)) and (week[0], week[-1]) == (1, 9) for week in weeks)
    assert {rank for week in weeks for rank in week} == set(range(1, 10))


def test_a_seed_tells_its_day():
    seed = mission_setup(TUESDAY).seed
    assert [day_of_seed(each) for each in (seed, seed + 1, 0, 7)] == [TUESDAY, "", "", ""]


def test_a_mission_ends_at_its_flag_and_stands_in_the_days_table(folder, set_day):
    set_day(TUESDAY)
    match = cross(begun(TUESDAY))
    game = match.game
    assert (game.ending, game.rank_name) == (Ending.WON, mission_rank(TUESDAY).name)
    assert [finish(match, "Ann", folder) for _ in range(2)] == [Receipt(place=1)] * 2
    (row,) = json.loads(run("scores", "--mission", "--json").out)
    facts = (TUESDAY, game.score, game.level.steps, medal_for(game.level.tally))
    assert (row["day"], row["score"], row["steps"], row["medal"]) == facts
    assert f"Daily mission, {TUESDAY}" in run("scores", "--mission").out
    assert "Checked 1 entry" in run("scores", "--mission", "--verify").out
    assert read_table(folder, "tour") == read_table(folder, "daily") == []
    assert not daily.has_attempted(TUESDAY)
    assert (
        kept_games()[0].summary
        == f"{game.start_rank.battle}, crossed, {game.score} points, mission"
    )
    career = read_career("tour")
    assert career.medals == {game.rank_name: row["medal"]}
    assert (career.open_ranks(TOUR.ladder), career.games, career.crossings) == (["grunt"], 0, 1)


def test_a_second_attempt_wins_nothing(folder, set_day):
    set_day(MONDAY)
    first, second = begun(MONDAY), cross(begun(MONDAY))
    assert "first attempt" in finish(second, "Ann", folder).trouble
    play(first, "resign")
    finish(first, "Ann", folder)
    assert read_table(folder, MISSION) == [] and read_career("tour").medals == {}
    assert read_log().results[MONDAY].verdict == "Gave up"


def test_sundays_table_has_room_for_more_than_five_angels(folder):
    for n in range(1, 8):
        enter(folder, entry(n, table=MISSION, start_rank="angel", day=MONDAY, login=f"l{n}"))
    assert len(read_table(folder, MISSION, MONDAY)) == 7


@pytest.mark.parametrize(
    ("change", "fault"),
    [({"mission": WEDNESDAY}, "seed is not that of"), ({"rank": "grunt"}, "rank is not that of")],
)
def test_the_check_holds_seed_and_rank_to_the_day(folder, change, fault):
    setup = mission_setup(TUESDAY)
    finish(cross(start(Campaign, replace(setup, options=setup.options | change))), "Ann", folder)
    assert fault in verify(folder)[0].fault


def test_no_game_on_a_missions_seed_may_be_seen_while_it_can_score(set_day):
    def is_open(day):
        disguised = campaign_setup("grunt", mission_setup(day).seed, rules=TOUR)
        answers = {not daily.why_secret(setup) for setup in (mission_setup(day), disguised)}
        assert len(answers) == 1
        return answers.pop()

    set_day(TUESDAY)
    assert [is_open(day) for day in (MONDAY, TUESDAY, WEDNESDAY)] == [True, False, False]
    daily.note_attempt(TUESDAY, "mine", MISSION)
    set_day(THURSDAY)
    assert not is_open(TUESDAY)
    daily.note_attempt(TUESDAY, "mine", MISSION, is_finished=True)
    assert is_open(TUESDAY)


def test_a_streak_lasts_through_today_and_ends_with_a_missed_day(set_day):
    for day in (MONDAY, TUESDAY):
        daily.note_attempt(day, "mine", MISSION, is_finished=True)
    streaks = []
    for day in (TUESDAY, WEDNESDAY, THURSDAY):
        set_day(day)
        streaks.append(read_log().streak)
    assert streaks == [2, 2, 0]
    daily.forgo(WEDNESDAY)
    daily.note_attempt(THURSDAY, "mine", MISSION)
    assert (read_log().streak, read_log().best_streak) == (1, 2)


def test_a_clock_that_was_once_far_ahead_shuts_nobody_out(set_day):
    daily.note_attempt("2036-12-21", "mine", MISSION, is_finished=True)
    set_day(TUESDAY)
    assert (read_log().state(TUESDAY), read_log().streak) == (DayState.OPEN, 0)


def test_the_stored_missions_open_and_pass_on_a_result(set_day):
    data_folder().mkdir(parents=True)
    for name in ("missions", "mission-attempts"):
        sample = (TESTS / "samples" / f"{name}-1.jsonl").read_text()
        damage = '{"version":1,"day":"soon","id":"x"}\n{"version":1,"da'
        (data_folder() / f"{name}.jsonl").write_text(sample + damage)
    set_day(TUESDAY)
    log = read_log()
    text = share_day(log.results[TUESDAY], "", "Ann").text
    assert text.splitlines()[:2] == [
        f"xtmines, Tuesday {TUESDAY}: {mission_rank(TUESDAY).battle}",
        f"🥇 Gold medal in 3:41, {log.results[TUESDAY].score} points, 2 days in a row",
    ]
    assert read_code(text).setup == mission_setup(TUESDAY, practice=True)
    assert "Out of lives after 1:02, 0 points" in share_day(log.results[MONDAY], "", "").text
    assert log.best_streak == 2


LANE = parse_map(b"S...F\n..C..\n.....\n.*...\n").layout
DIRECT, BY_THE_COMRADE = [(1, 0), (2, 0), (3, 0), (4, 0)], [(1, 0), (2, 1), (3, 0), (4, 0)]


@pytest.mark.parametrize(
    ("route", "pace", "medal", "advice"),
    [
        (BY_THE_COMRADE, 20_333, "gold", "in 1:00. Gold allows 1:00"),
        (BY_THE_COMRADE, 20_334, "silver", "cross in 1:00, 1 second sooner"),
        (DIRECT, 100, "silver", "rescue 1 more comrade"),
        ([(1, 0), None, *BY_THE_COMRADE[1:]], 100, "bronze", "you had 1 hint"),
        ([(0, 1), (0, 2), (1, 3), *BY_THE_COMRADE], 100, "bronze", "you had 1 death"),
    ],
)
def test_what_each_medal_takes(route, pace, medal, advice):
    match = start(Campaign, campaign_setup(rules=TOUR), Deal(LANE, True, 4, 90))
    for square in route:
        play(match, "step" if square else "hint", square, after=pace)
    tally = match.game.tallies[0]
    assert medal_for(tally) == medal and advice in what_is_next(tally)


def test_a_rank_keeps_its_best_medal_and_practice_and_classic_win_none(folder):
    finish(finished(tour(practice=True)), "Ann", folder)
    finish(finished(campaign()), "Ann", folder)
    assert read_career("tour").medals == read_career().medals == {}
    note_promotion(cross(tour()).game)
    assert read_career("tour").medals == {"grunt": "gold"}
    hinted = tour()
    play(hinted, "hint")
    finish(finished(hinted), "Ann", folder)
    assert read_career("tour").medals == {"grunt": "gold"}
