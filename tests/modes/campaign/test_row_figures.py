"""What a row tells of its game, and how two games compare."""

import json
import shutil

import pytest

from tests.app.running import run
from tests.modes.campaign.crowd import careful_mission, enter_played
from tests.modes.campaign.results import begun, crossed, human
from tests.released.frozen import FOLDER
from tests.store.playing import campaign, cross, play, step_on_a_bomb
from xtmines.modes.campaign.files import daily
from xtmines.modes.campaign.files.tables import MISSION
from xtmines.modes.campaign.review.crossing import review_last_field
from xtmines.modes.campaign.review.stretches import trip_of
from xtmines.modes.campaign.rules.mission import days_after
from xtmines.modes.campaign.scoring import SCORING
from xtmines.modes.campaign.screens.rivalry import words
from xtmines.store.disk.folders import ScoreFolder, score_folder
from xtmines.store.scores import checking
from xtmines.store.scores.tables import read_table, record_of, with_tables

MONDAY = "2026-12-21"


def row_of(match):
    return SCORING.studied(SCORING.row_of(match.game, match.record), match.record)


def test_a_careful_crossing_is_marked_and_only_long_waits_are_pauses():
    row = row_of(careful_mission(MONDAY, waits={0: 60_000, 3: 4999, 5: 5000, 9: 30_000}))
    assert (row.deaths, row.guesses, row.aids, row.pauses, row.proved) == (0, 0, 0, 2, 1)


def test_a_rash_crossing_has_the_guesses_that_its_debrief_lists():
    match = begun()
    play(match, "hint")
    play(match, "sanity", word="on")
    step_on_a_bomb(match)
    row = row_of(cross(match))
    assert row.guesses == len(review_last_field(match.record).guesses) > 0
    assert (row.deaths, row.aids, row.proved) == (1, 2, 0)


def test_a_campaign_adds_its_fields_up():
    match = cross(campaign(), pace=200)
    first = len(review_last_field(match.record).guesses)
    play(match, "next", after=90_000)
    cross(match, pace=100)
    play(match, "resign", after=90_000)
    row = row_of(match)
    assert row.guesses == first + len(review_last_field(match.record).guesses)
    assert row.milliseconds == sum(tally.milliseconds for tally in match.game.tallies)
    assert row.pauses == 0


def test_released_entries_get_their_figures_from_their_records(tmp_path):
    folder = ScoreFolder.at(shutil.copytree(FOLDER / "tour/shared", tmp_path / "old"))
    stored = json.loads((folder.path / "mission.scores").read_text())
    [row] = read_table(folder, MISSION, stored["day"])
    [tour] = read_table(folder, "tour")
    assert "guesses" not in stored and row.guesses is None and tour.milliseconds > 0
    whole = with_tables(folder, lambda tables: tables.studied(row))
    assert whole.guesses == len(review_last_field(record_of(folder, row)).guesses) == 29
    assert (whole.proved, whole.score) == (0, stored["score"])


def test_a_row_is_studied_once_and_not_to_open_its_table(set_day, monkeypatch):
    set_day(MONDAY)
    enter_played(crossed(), "Ada", "ada")
    assert not read_table(score_folder(), MISSION)[0].is_studied
    daily.note_attempt(MONDAY, "mine", MISSION, is_finished=True)
    [first] = json.loads(run("scores", "--mission", "--json").out)
    monkeypatch.setattr(checking, "studied", pytest.fail)
    assert json.loads(run("scores", "--mission", "--json").out) == [first]
    assert read_table(score_folder(), MISSION)[0].guesses == first["guesses"] > 0


@pytest.mark.parametrize("seed", range(7))
def test_the_stretches_of_any_mission_add_up_to_it(seed):
    day = days_after(MONDAY, seed % 4)
    trips = [trip_of(human(day, seed, guesses=0.05 * n, hints=0.05)) for n in range(2)]
    for trip in trips:
        level = trip.game.level
        for fact in ("milliseconds", "steps", "deaths"):
            assert sum(getattr(each, fact) for each in trip.stretches) == getattr(level, fact)
    for split, mirrored in zip(
        words.splits(*trips, "Ada"), words.splits(*trips[::-1], "Ada"), strict=True
    ):
        assert split.lost == (mirrored.lost and -mirrored.lost)


def test_a_long_wait_is_found_where_it_was():
    quick = trip_of(careful_mission(MONDAY).record)
    third = quick.stretches[2].moves
    slow = trip_of(careful_mission(MONDAY, waits={third + 1: 30_400}).record)
    told = [(split.outcome, split.why) for split in words.splits(slow, quick, "ada")]
    assert told[2] == ("you lost 30 s", "You stood still for 30 s.")
    assert {outcome for outcome, _ in told[:2] + told[3:]} == {"level"}
    assert words.splits(quick, slow, "ada")[2].why == "ada stood still for 30 s."
    assert words.verdict(slow, quick, "ada").startswith(
        "You were 30 s slower than ada, and lost by"
    )


def test_what_else_set_the_points_apart_is_told():
    helped = begun()
    play(helped, "hint")
    step_on_a_bomb(helped)
    trips = trip_of(crossed().record), trip_of(cross(helped).record)
    assert words.other_points(*trips, "Ada") == "Ada had 1 more death and paid 5% for aids."
    assert words.other_points(trips[0], trips[0], "Ada") == ""


def test_an_attempt_that_ended_early_says_where():
    match = begun()
    play(match, "step", min(match.game.board().ticks - {match.game.field.man}))
    play(match, "resign")
    short, whole = trip_of(match.record), trip_of(crossed().record)
    assert [split.why for split in words.splits(short, whole, "Ada")][:2] == [
        "You gave up here.",
        "You did not get this far.",
    ]
    assert words.verdict(short, whole, "Ada") == "Ada got across, and you did not."
