"""The score folders of both releases become today's, with every login and date."""

import json
import os
import shutil
from pathlib import Path

import pytest

from tests.app.running import run
from tests.store.playing import contents, finished, tour
from tests.store.users import ANN, GROUP, Machine, needs_root
from xtmines.store.disk.folders import ScoreFolder, data_folder
from xtmines.store.scores import sources, version_1
from xtmines.store.scores.removing import remove_entry
from xtmines.store.scores.results import finish
from xtmines.store.scores.sharing import set_up
from xtmines.store.scores.tables import own_folder, read_table
from xtmines.store.scores.verify import verify
from xtmines.store.scores.waiting import deliver_waiting

from .frozen import FOLDER

RELEASED = pytest.mark.parametrize("name", ["shared", "tour/shared", "tour/older-shared"])


@pytest.fixture
def machine(reachable):
    return Machine(reachable)


def copied(machine, name):
    path = shutil.copytree(FOLDER / name, machine.path / "scores")
    (path / "shared.json").write_text(json.dumps({"version": 1, "group": GROUP.gr_name}))
    return ScoreFolder.at(path)


@needs_root
@RELEASED
def test_setting_up_moves_every_entry_over(machine, name):
    folder = copied(machine, name)
    before, files = verify(folder), contents(folder.path)
    assert "moved over" in set_up(folder.path, None)
    assert verify(folder) == before and before
    assert folder.path.stat().st_gid == GROUP.gr_gid
    # Without these files a released program keeps its score waiting.
    assert not any((folder.path / name).exists() for name in version_1.ALL_FILES)
    kept = {path.name: data for path, data in contents(folder.path).items()}
    assert all(kept.get(p.name, b"") == files[p] for p in files if p.name in version_1.ALL_FILES)


@needs_root
@RELEASED
def test_until_then_a_new_score_stands_for_its_player_alone(machine, name):
    folder, match = copied(machine, name), finished(tour())
    before = contents(folder.path)
    receipt = finish(match, "New", folder)
    assert receipt.is_waiting and "must run 'xtmines scores --setup'" in receipt.trouble
    [row] = read_table(own_folder(), "tour")
    assert row in read_table(folder, "tour") and contents(folder.path) == before
    assert row not in [check.entry for check in verify(folder)]
    set_up(folder.path, None)
    assert deliver_waiting() == []
    assert (row, "") in verify(folder)


@needs_root
def test_a_moved_entry_is_still_its_players_to_remove(machine):
    folder = copied(machine, "shared")
    path = folder.path / "campaign.scores"
    best = read_table(folder, "campaign")[0]
    path.write_text(path.read_text().replace(f'"login":"{best.login}"', f'"login":"{ANN}"'))
    finish(finished(), "A", own_folder())  # Loads what another user could not read.
    set_up(folder.path, None)
    assert machine.run(ANN, lambda: remove_entry(folder, best.id)).login == str(ANN)
    assert best.id not in [row.id for row in read_table(folder, "campaign")]


@needs_root
@pytest.mark.parametrize("files_moved", [0, 1, 3, 4])
def test_a_set_up_that_was_cut_off_loses_and_doubles_nothing(machine, monkeypatch, files_moved):
    folder = copied(machine, "tour/shared")
    before, renames = verify(folder), iter([Path.rename] * files_moved)
    with monkeypatch.context() as patch, pytest.raises(StopIteration):
        patch.setattr(Path, "rename", lambda *paths: next(renames)(*paths))
        set_up(folder.path, None)
    assert verify(folder) == before
    set_up(folder.path, None)
    assert verify(folder) == before


@needs_root
def test_a_table_that_was_wiped_comes_back_from_its_records(machine):
    folder = copied(machine, "tour/shared")
    before = verify(folder)
    for table in ("tour", "mission"):
        (folder.path / f"{table}.scores").write_bytes(b"")
    set_up(folder.path, None)
    assert [(row.id, row.login, row.ended, fault) for row, fault in verify(folder)] == [
        (row.id, row.login, row.ended, fault) for row, fault in before
    ]


@needs_root
def test_moved_entries_get_a_copy_in_their_players_own_table(machine, monkeypatch):
    folder = copied(machine, "tour/shared")
    set_up(folder.path, None)
    [row] = read_table(folder, "tour")
    monkeypatch.setattr(sources, "login", lambda: row.login)
    assert deliver_waiting(folder) == []
    assert read_table(own_folder(), "tour") == [row]


@RELEASED
def test_a_personal_folder_moves_over_by_itself(name):
    shutil.copytree(FOLDER / name, data_folder(), ignore=shutil.ignore_patterns("shared.json"))
    before = verify(own_folder())
    assert run("scores", "--own").status == 0
    assert not any(os.path.lexists(data_folder() / name) for name in version_1.ALL_FILES)
    assert verify(own_folder()) == before and before
