"""The tour's career and the missions' attempts move out of the files that version 1 gave them."""

import json
import shutil
from pathlib import Path

import pytest

from tests.store.killing import kill_points, put_back
from tests.store.playing import contents, finished, tour
from xtmines.core.errors import Problem
from xtmines.modes.campaign.files import daily
from xtmines.modes.campaign.files.attempts import all_attempts
from xtmines.modes.campaign.files.career import changing_career, read_career
from xtmines.modes.campaign.files.missions import read_log
from xtmines.modes.campaign.files.tables import DAILY, MISSION
from xtmines.modes.duel.scoring import DUEL_CAREER
from xtmines.modes.sweep.career import SWEEP_CAREER
from xtmines.store.disk.folders import data_folder
from xtmines.store.scores.results import finish

TESTS = Path(__file__).parents[2]
TOUR_CAREER = TESTS / "released/tour/home/data/xtmines/tour-career.json"
WEDNESDAY = "2026-12-23"


def install(source, name):
    data_folder().mkdir(parents=True, exist_ok=True)
    return shutil.copy(source, data_folder() / name)


@pytest.fixture
def version_1(set_day):
    set_day(WEDNESDAY)
    install(TOUR_CAREER, "tour-career.json")
    install(TESTS / "samples/career-1.json", "career.json")
    for name in ("attempts", "mission-attempts"):
        install(TESTS / f"samples/{name}-1.jsonl", f"{name}.jsonl")


def careers():
    return read_career(), read_career("tour")


def attempts():
    return all_attempts(DAILY), list(dict.fromkeys(all_attempts(MISSION)))


def count_a_duel():
    with DUEL_CAREER.changing() as career:
        career.duel_wins = 1


def open_a_rank():
    with changing_career("tour") as career:
        career.highest_rank = "angel"


def set_out():
    assert daily.note_attempt(WEDNESDAY, "mine", MISSION)


def test_reading_moves_nothing(version_1, home):
    before = contents(home)
    assert [career.best_score for career in careers()] == [566, 1432]
    assert (read_log().streak, len(all_attempts(DAILY))) == (2, 2)
    assert contents(home) == before


@pytest.mark.parametrize(
    ("read", "change", "name", "sample"),
    [
        (careers, open_a_rank, "career", "career-2.json"),
        (attempts, set_out, "attempts", "attempts-2.jsonl"),
    ],
)
def test_a_kill_at_any_write_loses_and_doubles_nothing(version_1, home, read, change, name, sample):
    before = read()
    with kill_points(home) as states:
        change()
    after = read()
    assert before != after and len(states) > 2
    for state in states:
        put_back(home, state)
        assert read() in (before, after)
        change()
        assert read() == after
    (path,) = (path for path in data_folder().glob(f"*{name}.*") if path.suffix != ".lock")
    assert path.read_bytes() == (TESTS / "samples" / sample).read_bytes()


def test_version_2_reads_as_version_1_did(set_day):
    set_day(WEDNESDAY)
    install(TESTS / "samples/career-2.json", "career.json")
    install(TESTS / "samples/attempts-2.jsonl", "attempts.jsonl")
    main, of_the_tour = careers()
    assert (main.best_score, SWEEP_CAREER.read().preset("beginner").wins, main.medals) == (
        566,
        2,
        {},
    )
    assert of_the_tour.medals == json.loads(TOUR_CAREER.read_bytes())["medals"]
    assert read_log().streak == 3 and daily.is_spent("2026-12-20", MISSION)
    assert daily.is_spent("2026-01-01") and not daily.has_attempted(WEDNESDAY)


def test_tours_played_under_an_earlier_release_afterwards_are_added_once(folder, home):
    finish(finished(tour(), pace=10), "Ann", folder)
    quickest = read_career("tour").best_times["grunt"]
    install(TOUR_CAREER, "tour-career.json")
    with kill_points(home) as states, changing_career("tour"):
        pass
    for state in states:
        put_back(home, state)
        career = read_career("tour")
        assert (career.games, career.crossings, career.best_score) == (3, 4, 1432)
        assert (career.highest_rank, career.best_times["grunt"]) == ("general", quickest)
        assert len(career.medals) == 3


def test_a_damaged_tour_career_is_left_and_costs_the_other_nothing(version_1):
    (path := data_folder() / "tour-career.json").write_text("{")
    count_a_duel()
    assert (DUEL_CAREER.read().duel_wins, path.read_text()) == (1, "{")
    with pytest.raises(Problem, match=r"tour-career\.json"), changing_career("tour"):
        pass


def test_a_line_that_cannot_be_read_moves_as_it_is(version_1):
    with (data_folder() / "mission-attempts.jsonl").open("a") as file:
        file.write('{"version":1,"da')
    set_out()
    assert '\n{"version":1,"da\n' in (data_folder() / "attempts.jsonl").read_text()
    assert read_log().streak == 3


def test_the_released_keys_stay_at_the_top_and_an_unknown_section_is_kept():
    released = json.loads((TESTS / "samples/career-1.json").read_bytes())
    open_a_rank()
    path = data_folder() / "career.json"
    fresh = json.loads(path.read_bytes())
    assert fresh.keys() > released.keys() and fresh["tour"]["highest_rank"] == "angel"
    path.write_text(json.dumps(fresh | {"later": {"games": 7}}))
    count_a_duel()
    assert json.loads(path.read_bytes()) == fresh | {"later": {"games": 7}, "duel_wins": 1}
