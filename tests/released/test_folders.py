"""Whatever players stored with the release opens whole."""

import json
import shutil
from dataclasses import asdict

import pytest
from msgspec import structs

from tests.app.running import run
from tests.store.users import OWN_GROUP
from xtmines.core.moves import Move
from xtmines.modes.campaign.files import daily
from xtmines.modes.campaign.files.career import read_career
from xtmines.modes.duel.scoring import DUEL_CAREER
from xtmines.modes.landmine.files.save_file import SaveFile
from xtmines.store.disk.folders import ScoreFolder, data_folder
from xtmines.store.preferences.memory import recall
from xtmines.store.preferences.settings_file import read_settings
from xtmines.store.records.replays import kept_games, open_record
from xtmines.store.records.saves import Save, saved_games
from xtmines.store.scores.tables import read_table

from .frozen import FOLDER, cases, holds
from .observing import final_state, resumed

SHARED = FOLDER / "shared"


def stored(kind):
    return [case for case in cases("stored") if case["kind"] == kind]


def as_shown(rows):
    """The player "ghost" chose a name of invisible characters, and so goes by that login."""
    return [row | {"name": "ghost"} if row["login"] == "ghost" else row for row in rows]


@pytest.fixture
def old_home(home):
    shutil.copytree(FOLDER / "home", home, dirs_exist_ok=True)


def test_every_entry_of_the_shared_folder_verifies():
    summary = f"Checked 35 entries in {SHARED}: none failed.\n"
    assert run("scores", "--verify", "--scores", SHARED) == (0, summary, "")


@pytest.mark.parametrize("case", stored("table"), ids=lambda case: case["flags"])
def test_a_table_stands_as_it_did(case):
    shown = run("scores", "--json", "--scores", SHARED, *case["flags"].split())
    assert holds(json.loads(shown.out), as_shown(case["rows"]))


@pytest.mark.parametrize("case", stored("daily"), ids=lambda case: case["day"])
def test_a_day_has_its_seed_and_its_table(case):
    assert daily.daily_setup(case["day"]).seed == case["seed"]
    rows = read_table(ScoreFolder.at(SHARED), "daily", case["day"])
    assert holds([structs.asdict(row) for row in rows], case["rows"])


@pytest.mark.parametrize("case", stored("save"), ids=lambda case: case["slot"])
def test_a_save_resumes_and_goes_on(case, old_home):
    [path] = saved_games(case["slot"])
    save = Save.open(path)
    match = resumed(save.record)
    assert final_state(match.game) == case["final"]
    match.play(Move("resign"))
    save.keep(match.record)
    save.close()
    assert resumed(open_record(path)).game.ending == "gave up"


def test_every_replay_plays_to_its_end(old_home):
    kept = kept_games()
    assert len(kept) == 9
    assert all(resumed(open_record(game.path)).game.ending for game in kept)


def test_the_career_loses_nothing_when_it_is_written_again(old_home):
    path = data_folder() / "career.json"
    released = json.loads(path.read_bytes())
    assert read_career().best_score == released["best_score"] > 0
    with DUEL_CAREER.changing() as career:
        career.duel_losses += 1
    del released["version"]
    assert holds(json.loads(path.read_bytes()), released | {"duel_losses": 1})


def test_the_waiting_scores_go_in(old_home, reachable):
    folder = shutil.copytree(SHARED, reachable / "back")
    for path in (data_folder() / "waiting").iterdir():
        path.write_text(path.read_text().replace("/srv/xtmines-scores", folder.as_posix()))
    for table in ("campaign", "sweep"):
        (folder / f"{table}.scores").unlink()
    assert run("scores", "--setup", "--group", OWN_GROUP, "--scores", folder).status == 0
    assert run("scores", "--scores", folder).err == ""
    assert not any((data_folder() / "waiting").iterdir())
    assert "1 entry" in run("scores", "--verify", "--sweep", "--scores", folder).out
    assert [row.start_rank for row in read_table(ScoreFolder.at(folder), "campaign")] == [
        "president"
    ]


def test_the_settings_memory_attempts_and_statistics(old_home):
    settings, complaints = read_settings()
    assert complaints == []
    assert holds(json.loads(json.dumps(asdict(settings))), stored("settings")[0]["values"])
    assert recall()["window"] == "1280 900 40 30"
    attempted = [daily.has_attempted(case["day"]) for case in stored("daily")]
    assert attempted == [False, True, True]
    file = SaveFile(data_folder() / "landmine.save")
    assert file.load().game.ending == "won"
    totals = [[*board, *row] for board, row in file.statistics.by_board.items()]
    assert totals == stored("landmine")[0]["totals"]
