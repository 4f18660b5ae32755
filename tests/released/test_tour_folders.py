"""Whatever players stored with the tour's first release opens whole."""

import json
import shutil
from dataclasses import asdict

import pytest
from msgspec import structs

from tests.app.running import run
from tests.store.users import OWN_GROUP
from xtmines.core.gestures.pencil import read_pencil
from xtmines.modes.campaign.files import daily
from xtmines.modes.campaign.files.career import read_career
from xtmines.store.disk.folders import ScoreFolder, data_folder
from xtmines.store.records.replays import kept_games, open_record
from xtmines.store.records.saves import saved_games
from xtmines.store.scores.tables import read_table

from .frozen import FOLDER, cases, holds
from .observing import final_state, resumed

TOUR = FOLDER / "tour"


def stored(kind):
    return [case for case in cases("tour/stored") if case["kind"] == kind]


@pytest.fixture
def old_home(home):
    shutil.copytree(TOUR / "home", home, dirs_exist_ok=True)


@pytest.mark.parametrize("name", ["shared", "older-shared"])
def test_every_entry_verifies(name):
    summary = f"Checked 3 entries in {TOUR / name}: none failed.\n"
    assert run("scores", "--verify", "--scores", TOUR / name) == (0, summary, "")


@pytest.mark.parametrize("case", stored("table"), ids=lambda case: case["flags"])
def test_a_table_stands_as_it_did(case):
    shown = run("scores", "--json", "--scores", TOUR / case["folder"], *case["flags"].split())
    assert len(case["rows"]) == 1
    assert holds(json.loads(shown.out), case["rows"])


@pytest.mark.parametrize("case", stored("mission"), ids=lambda case: case["folder"])
def test_a_mission_has_its_table_and_is_spent(case, old_home):
    rows = read_table(ScoreFolder.at(TOUR / case["folder"]), "mission", case["day"])
    assert len(rows) == 1
    assert holds([structs.asdict(row) for row in rows], case["rows"])
    assert daily.is_spent(case["day"], "mission")


def test_the_save_resumes_with_its_pencil_marks(old_home):
    [case], [path] = stored("save"), saved_games("tour")
    record = open_record(path)
    assert final_state(resumed(record).game) == case["final"]
    pencil = [[*square, mark] for square, mark in sorted(read_pencil(record).items())]
    assert pencil == case["pencil"]


def test_the_career_and_the_replays(old_home):
    [case] = stored("career")
    assert case["values"]["medals"]
    # That release wrote the other games' keys into the tour's career too, and left them empty.
    others = {"sweep": {}, "duel_wins": 0, "duel_losses": 0}
    assert holds(asdict(read_career("tour")) | others, case["values"])
    endings = [resumed(open_record(game.path)).game.ending for game in kept_games()]
    assert sorted(endings) == ["gave up", "gave up", "won"]


def test_the_waiting_score_goes_in(old_home, reachable):
    folder = shutil.copytree(TOUR / "older-shared", reachable / "back")
    [path] = (data_folder() / "waiting").iterdir()
    path.write_text(path.read_text().replace("/srv/xtmines-scores", folder.as_posix()))
    assert run("scores", "--setup", "--group", OWN_GROUP, "--scores", folder).status == 0
    assert run("scores", "--tour", "--scores", folder).err == ""
    starts = [row.start_rank for row in read_table(ScoreFolder.at(folder), "tour")]
    assert starts == ["captain", "grunt"]
