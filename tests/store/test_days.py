"""A day is the player's own, wherever they are and whatever their clock once said."""

import json
from dataclasses import replace

import pytest

from tests.app.running import run
from tests.store.playing import cross, disk_full_at, finished
from xtmines.core.errors import Problem
from xtmines.core.match import start
from xtmines.modes.campaign.files import daily
from xtmines.modes.campaign.files.missions import DayState, read_log
from xtmines.modes.campaign.files.tables import DAILY, MISSION
from xtmines.modes.campaign.rules.game import Campaign
from xtmines.modes.campaign.rules.mission import days_after, mission_setup
from xtmines.store import days
from xtmines.store.disk.folders import data_folder
from xtmines.store.records.replays import keep_replay, kept_games
from xtmines.store.scores.results import finish

# As rules, so that no database of zones is needed.
LOS_ANGELES, TOKYO, SYDNEY, KIRITIMATI = "PST8PDT,M3.2.0,M11.1.0", "JST-9", "AEDT-11", "LINT-14"
SUNDAY, MONDAY, TUESDAY, WEDNESDAY, THURSDAY, FRIDAY = (
    days_after("2026-12-20", n) for n in range(6)
)


@pytest.fixture
def set_out(set_clock):
    def at(wall, zone="UTC"):
        set_clock(wall, zone)
        assert read_log().state(daily.today()) is DayState.OPEN
        assert daily.note_attempt(daily.today(), wall, MISSION, is_finished=True)
        return read_log().streak

    return at


def noted_by_utc(*noted):
    """As a release whose day was UTC's wrote them."""
    data_folder().mkdir(parents=True)
    lines = [{"version": 1, "day": day, "id": f"m{day[-2:]}", "is_finished": True} for day in noted]
    text = "".join(f"{json.dumps(line)}\n" for line in lines)
    (data_folder() / "mission-attempts.jsonl").write_text(text)


@pytest.mark.parametrize("zone", [LOS_ANGELES, "UTC", TOKYO, KIRITIMATI])
@pytest.mark.parametrize("times", [("15:30", "17:30"), ("00:01", "23:59"), ("23:59", "00:01")])
def test_two_days_running_are_a_streak_and_a_missed_one_ends_it(set_out, zone, times):
    assert set_out(f"{MONDAY} {times[0]}", zone) == 1
    assert set_out(f"{TUESDAY} {times[1]}", zone) == 2
    assert daily.today() == TUESDAY
    assert set_out(f"{THURSDAY} {times[0]}", zone) == 1


@pytest.mark.parametrize(("time", "zone"), [("23:30", LOS_ANGELES), ("00:30", KIRITIMATI)])
def test_the_table_and_the_replay_are_of_the_players_day(folder, set_clock, time, zone):
    set_clock(f"{MONDAY} {time}", zone)
    assert finish(cross(start(Campaign, mission_setup(MONDAY))), "Ann", folder).place == 1
    assert [row["day"] for row in json.loads(run("scores", "--mission", "--json").out)] == [MONDAY]
    assert run("scores", "--mission", "--verify").status == 0
    assert kept_games()[0].date == MONDAY


@pytest.mark.parametrize(
    ("wall", "hours"), [("2026-12-21 17:30", 6.5), ("2026-03-08", 23), ("2026-11-01", 25)]
)
def test_the_next_day_comes_at_the_players_midnight(set_clock, wall, hours):
    set_clock(wall, LOS_ANGELES)
    assert days.seconds_to_midnight() == hours * 3600


def test_a_clock_that_was_ahead_spends_only_the_day_that_was_played(set_out, set_day):
    set_out(f"{SUNDAY} 12:00")
    set_out(f"{THURSDAY} 12:00")
    assert [set_out(f"{day} 12:00") for day in (MONDAY, TUESDAY, WEDNESDAY)] == [2, 3, 4]
    set_day(THURSDAY)
    assert (read_log().state(THURSDAY), read_log().streak) == (DayState.OVER, 5)
    assert set_out(f"{FRIDAY} 12:00") == 6


def test_an_evening_player_in_the_west_keeps_a_streak_noted_by_utc(set_clock, set_out):
    noted_by_utc(SUNDAY, MONDAY, TUESDAY)
    for wall in (f"{MONDAY} 18:00", f"{TUESDAY} 18:00"):
        set_clock(wall, LOS_ANGELES)
        assert (read_log().state(daily.today()), read_log().streak) == (DayState.OVER, 3)
    assert set_out(f"{WEDNESDAY} 18:00", LOS_ANGELES) == 4


def test_an_attempt_begun_on_utcs_tomorrow_goes_on(set_clock):
    set_clock(f"{MONDAY} 18:00", LOS_ANGELES)
    daily.note_attempt(TUESDAY, "mine", MISSION)
    assert [read_log().state(day) for day in (MONDAY, TUESDAY)] == [DayState.OPEN, DayState.BEGUN]


@pytest.mark.parametrize(
    ("began", "time", "streak"),
    [
        ("23:00", "08:00", 3),
        ("23:00", "20:00", 3),
        (None, "20:00", 3),
        ("11:00", "08:00", 3),  # It is still Tuesday in UTC.
        ("11:00", "20:00", 1),  # Tuesday was missed by both calendars.
    ],
)
def test_a_player_in_the_east_keeps_a_streak_noted_by_utc(set_clock, set_out, began, time, streak):
    noted_by_utc(SUNDAY, MONDAY)
    if began:
        record = finished(start(Campaign, mission_setup(MONDAY))).record
        keep_replay(replace(record, notes={"id": "m21", "date": f"{MONDAY}T{began}:00Z"}))
    set_clock(f"{WEDNESDAY} {time}", TOKYO)
    assert read_log().streak == streak - 1
    assert set_out(f"{WEDNESDAY} {time}", TOKYO) == streak
    set_clock("2027-06-01", LOS_ANGELES)
    assert read_log().best_streak == max(2, streak)


def test_a_flight_over_the_date_line_breaks_no_streak_either_way(set_clock, set_out):
    set_out(f"{MONDAY} 20:00", LOS_ANGELES)
    assert set_out(f"{WEDNESDAY} 08:00", SYDNEY) == 2
    set_clock(f"{TUESDAY} 23:00", LOS_ANGELES)
    assert read_log().streak == 2
    assert set_out(f"{THURSDAY} 09:00", LOS_ANGELES) == 3


@pytest.mark.parametrize("table", [DAILY, MISSION])
def test_tomorrows_fields_are_secret_though_others_have_them(set_clock, table):
    set_clock(f"{MONDAY} 23:00", LOS_ANGELES)
    for day in (MONDAY, TUESDAY):
        by_seed = replace(daily.setup_of(day, table), options={"rank": "grunt"})
        assert day in daily.unseal(by_seed)
        assert not daily.has_attempted(day, table)


@pytest.mark.parametrize("table", [DAILY, MISSION])
def test_yesterdays_fields_once_seen_are_no_attempt_further_west(set_clock, table):
    set_clock(f"{TUESDAY} 08:00", TOKYO)
    with disk_full_at(0), pytest.raises(Problem):
        daily.unseal(daily.setup_of(MONDAY, table))
    assert daily.unseal(daily.setup_of(MONDAY, table)) == ""
    assert daily.unseal(daily.setup_of(SUNDAY, table)) == ""
    assert daily.is_taken(MONDAY, "mine", table) and not daily.has_attempted(SUNDAY, table)
