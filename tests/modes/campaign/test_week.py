"""The week's standings, the day's table with friends in it, and the news of both."""

import json
import random

import pytest
from wcwidth import wcswidth

from tests.app.running import complaint, run
from tests.modes.campaign.crowd import befriend, enter_claimed, mission_entry
from xtmines.app.cli.main import main
from xtmines.modes.campaign.files import daily, friends
from xtmines.modes.campaign.files.league import read_week
from xtmines.modes.campaign.files.missions import MissionResult, note_results
from xtmines.modes.campaign.files.news import news_of
from xtmines.modes.campaign.files.tables import MISSION, WEEK
from xtmines.modes.campaign.files.week import days_of_week, standings
from xtmines.modes.campaign.rules.mission import days_after, mission_rank
from xtmines.store.disk.folders import login, score_folder

#: It holds the end of a year.
DAYS = [days_after("2026-12-28", n) for n in range(7)]
MONDAY, TUESDAY, SUNDAY = DAYS[0], DAYS[1], DAYS[6]


@pytest.fixture(autouse=True)
def on_sunday(set_day):
    set_day(SUNDAY)


def week(day=SUNDAY):
    return read_week(score_folder(), day, pytest.fail)


def worth(day, points):
    return points * mission_rank(day).number


def printed(*options):
    return json.loads(run("scores", "--json", *options).out)


def test_the_best_five_days_count_and_sunday_weighs_as_monday():
    for day, points in zip(DAYS, (300, 100, 310, 320, 200, 330, 300), strict=True):
        enter_claimed(day, worth(day, points), "Ada")
    [ada] = week().entrants
    assert ada.points == [300, 100, 310, 320, 200, 330, 300] and ada.total == 1560
    assert ada.counted_days == [0, 2, 3, 5, 6]


def test_a_week_runs_from_monday_over_the_end_of_the_year(set_day):
    assert days_of_week("2027-01-01") == DAYS == days_of_week("2026-12-31")
    befriend("2026-12-27", 9 * 400, "Old")
    befriend("2026-12-31", worth("2026-12-31", 100), "Kim")
    befriend("2027-01-01", worth("2027-01-01", 150), "Kim")
    assert [(each.name, each.total) for each in week().entrants] == [("Kim", 250)]
    assert week().last_week == "Last week was won by Old, with 400 points."
    set_day("2027-01-04")
    assert week("2027-01-04").entrants == []
    assert "won by Kim, with 250" in run("scores", "--week").out


def test_equal_totals_share_a_place_and_a_win():
    for name, points in (("Bo", 300), ("Ada", 300), ("Cy", 200)):
        enter_claimed(MONDAY, points, name)
        enter_claimed(days_after(MONDAY, -7), points, name)
    places = [(each.place, each.name) for each in week().entrants]
    assert places == [(1, "Ada"), (1, "Bo"), (3, "Cy")]
    assert week().last_week == "Last week was shared by Ada and Bo, with 300 points."


def test_a_week_of_failures_has_no_winner():
    befriend(days_after(MONDAY, -1), 0, "Kim")
    assert week().last_week == ""


def test_a_day_that_has_not_begun_here_waits(set_day):
    enter_claimed(TUESDAY, 600, "East")
    befriend(TUESDAY, 600, "Kim")
    enter_claimed(MONDAY, 100, "Ada")
    set_day(MONDAY)
    assert [each.name for each in week(MONDAY).entrants] == ["Ada"]
    assert "Tue" not in run("scores", "--week").out
    set_day(TUESDAY)
    assert len(week(TUESDAY).entrants) == 3


def test_wins_and_losses_count_the_days_that_both_played():
    for day, mine, theirs in zip(DAYS, (5, 5, 5, 5, None, 0), (9, 4, 5, None, 9, 9), strict=False):
        if mine:
            enter_claimed(day, mine, "Me", login())
        if theirs:
            enter_claimed(day, theirs, "Ada")
            befriend(day, theirs, "Kim")
    note_results(MissionResult(DAYS[5], "blown up", "", 0, 1000, 1, 1))
    befriend(DAYS[3], 0, "Kim")
    lines = {line["name"]: line for line in printed("--week")["standings"]}
    met = {name: (line["wins"], line["losses"], line["ties"]) for name, line in lines.items()}
    assert met == {"Ada": (1, 1, 1), "Kim": (2, 2, 1), "Me": (0, 0, 0)}
    assert lines["Me"]["you"] and lines["Kim"]["friend"] and not lines["Ada"]["friend"]


@pytest.mark.parametrize("seed", range(20))
def test_any_week_is_the_same_from_either_side_and_in_any_order(seed):
    dice = random.Random(seed)
    played = [(day, name) for day in DAYS for name in "abc" if dice.random() < 0.8]
    rows = [mission_entry(day, worth(day, dice.randint(1, 4)), name) for day, name in played]
    of_a = {each.login: each for each in standings(rows, DAYS, "a")}
    dice.shuffle(rows)
    of_b = {each.login: each for each in standings(rows, DAYS, "b")}
    assert [(e.login, e.place) for e in of_a.values()] == [
        (e.login, e.place) for e in of_b.values()
    ]
    wins, losses, ties = of_a["b"].meetings
    assert of_b["a"].meetings == (losses, wins, ties)
    for each in of_a.values():
        assert each.total == sum(sorted(filter(None, each.points))[-5:])
        assert each.place == 1 + sum(other.total > each.total for other in of_a.values())


def test_an_empty_week_is_one_kind_line_and_leaves_nothing_behind(home):
    shown = run("scores", "--week")
    assert (
        shown.out
        == "This week's first place is open. Today's battle: Clouds. Run xtmines mission\n"
    )
    assert not shown.err and not list(home.iterdir())
    assert printed("--week") == {
        "monday": MONDAY,
        "sunday": SUNDAY,
        "standings": [],
        "last_winners": [],
    }


def test_a_crowd_with_any_names_fits_one_screen_of_a_terminal(capsys):
    for day in (days_after(MONDAY, -1), *DAYS):
        enter_claimed(day, 9, "Me", login())
        for number in range(14):
            befriend(day, worth(day, 700), f"{number}{'地' * 30}")
        for who in ("l" * 32, "m" * 32):
            enter_claimed(day, worth(day, 800), "\x1b[2J" + "W" * 28, who)
    daily.note_attempt(SUNDAY, "mine", MISSION, is_finished=True)
    for option in ("--mission", "--week"):
        assert main(["scores", option]) == 0
        lines = [
            line for line in capsys.readouterr().out.splitlines() if "is the table" not in line
        ]
        assert all(0 <= wcswidth(line) <= 80 for line in lines)
    assert len(lines) <= 24 and "And 6 more players." in lines
    assert any(line.startswith("17 Me") for line in lines)


def test_a_login_shows_only_between_namesakes():
    enter_claimed(SUNDAY, 30, "Ada", "alovelace")
    enter_claimed(SUNDAY, 20, "Sam", "slee")
    assert "Login" not in run("scores", "--mission").out
    enter_claimed(SUNDAY, 10, "sam", "sjones")
    for option in ("--mission", "--week"):
        text = run("scores", option).out
        assert "slee" in text and "sjones" in text and "alovelace" not in text


def test_nothing_of_a_route_is_printed_until_the_attempt_is_over():
    enter_claimed(SUNDAY, 900, "Ada", deaths=1, pauses=4)
    befriend(SUNDAY, 1800, "Kim", guesses=3)
    assert run("scores", "--mission").out.splitlines()[2].split() == ["#", "Name", "Points", "Time"]
    kim, ada = printed("--mission")
    assert (kim["friend"], kim["score"], kim["milliseconds"]) == (True, 1800, 90_000)
    assert {kim["guesses"], kim["steps"], kim["medal"], ada["deaths"], ada["pauses"]} == {None}
    assert (ada["place"], ada["medal"], ada["steps"], "friend" in ada) == (2, "silver", 50, False)
    daily.note_attempt(SUNDAY, "mine", MISSION, is_finished=True)
    kim, ada = printed("--mission")
    assert (kim["guesses"], ada["deaths"], ada["pauses"]) == (3, 1, 4)
    assert "Medal   Deaths  Guesses  Aids  Pauses  Proved" in run("scores", "--mission").out


def test_of_equal_points_a_friend_stands_by_time_and_a_failure_last():
    befriend(SUNDAY, 0, "Lost", milliseconds=5)
    befriend(SUNDAY, 900, "Slow", milliseconds=90_900)
    enter_claimed(SUNDAY, 900, "Ada", milliseconds=90_500)
    befriend(SUNDAY, 900, "Quick", milliseconds=90_100)
    assert [row["name"] for row in printed("--mission")] == ["Quick", "Ada", "Slow", "Lost"]


def test_a_result_that_came_in_late_or_early_is_found():
    for day in (SUNDAY, "2026-03-01", MONDAY, "2026-11-30"):
        befriend(day, 9, "Kim", ended="2031-01-01T00:00:00Z")
    assert [row.day for row in friends.friend_rows(MONDAY, SUNDAY)] == [SUNDAY, MONDAY]
    assert [row.day for row in friends.friend_rows("2026-02-27", "2026-03-02")] == ["2026-03-01"]


def test_damaged_friends_hide_nobody_else():
    enter_claimed(MONDAY, 100, "Ada")
    befriend(MONDAY, 200, "Kim")
    (friends.rows_journal().path.parent / "friends.json").write_text("{")
    shown = run("scores", "--week")
    assert "Ada" in shown.out and "friends are left out" in shown.err


@pytest.mark.parametrize("other", ["--verify", "--bots", "--mission"])
def test_the_week_goes_with_no_other_table(other):
    assert other in complaint("scores", "--week", other)


def at(hour, day, score, name):
    return mission_entry(day, score, name, id=f"{name} {day}", ended=f"{day}T{hour:02}:00:00Z")


@pytest.mark.parametrize(
    ("rows", "text", "tab"),
    [
        ([at(9, TUESDAY, 5, "Ada")], "Ada has crossed today's mission in 1:30.", MISSION),
        (
            [at(9, TUESDAY, 5, "Ada"), at(8, TUESDAY, 4, "Bo")],
            "Ada and 1 other have crossed today's mission, the best in 1:30.",
            MISSION,
        ),
        (
            [at(9, TUESDAY, 5, "Ada"), at(8, TUESDAY, 4, "Me")],
            "Ada has passed you today: 5 points in 1:30.",
            MISSION,
        ),
        (
            [at(8, TUESDAY, 50, "Ada"), at(9, TUESDAY, 4, "Me")],
            "Ada has crossed today's mission in 1:30.",
            MISSION,
        ),
        (
            [at(9, MONDAY, 5, "Ada"), at(8, MONDAY, 4, "Me")],
            "Ada has passed you in the week's standings.",
            WEEK,
        ),
        (
            [at(8, MONDAY, 4, "Me"), at(9, TUESDAY, 90, "Ada")],
            "Ada has crossed today's mission in 1:30, and passed you for the week.",
            WEEK,
        ),
    ],
)
def test_the_news(rows, text, tab):
    assert news_of(rows, {row.id for row in rows}, "me", TUESDAY)[:2] == (text, tab)
    assert news_of(rows, set(), "me", TUESDAY) is None


def test_a_rival_called_you_is_not_taken_for_the_player():
    rows = [mission_entry(TUESDAY, 5, "You", "friend:ab")]
    assert news_of(rows, {rows[0].id}, "me", TUESDAY).text.startswith("You (friend) has crossed")


def test_yesterdays_crossing_a_failure_and_ones_own_are_no_news():
    rows = [at(9, MONDAY, 1, "Ada"), at(9, TUESDAY, 40, "Me"), at(10, TUESDAY, 0, "Bo")]
    assert news_of(rows, {row.id for row in rows}, "me", TUESDAY) is None
