"""`scores --setup`, by root and by a player."""

import grp
import os
import stat
from pathlib import Path

import pytest

from tests.store.playing import contents, finished
from tests.store.users import ANN, BOB, GROUP, OTHER_GROUP, needs_root
from xtmines.core.errors import Problem
from xtmines.store.disk.folders import ScoreFolder
from xtmines.store.scores.removing import remove_entry
from xtmines.store.scores.results import finish
from xtmines.store.scores.sharing import set_up
from xtmines.store.scores.tables import read_table

pytestmark = needs_root


def rights(path):
    return stat.S_IMODE(path.stat().st_mode), path.stat().st_gid


def all_rights(path):
    names = (".", "players", "scores.lock", "all.scores")
    return [rights(path / name) for name in names]


def due_to(group):
    return [(mode, group.gr_gid) for mode in (0o755, 0o1775, 0o660, 0o664)]


def test_a_second_time_keeps_the_group_and_the_scores_and_mends_the_rest(machine):
    path = machine.path / "games" / "scores"
    umask = os.umask(0o077)
    try:
        advice = set_up(path, GROUP.gr_name)
    finally:
        os.umask(umask)
    assert f"usermod -aG {GROUP.gr_name}" in advice and f"XTMINES_SCORES={path}" in advice
    machine.run(ANN, lambda: finish(finished(), "A", ScoreFolder.at(path)))
    before = contents(path)
    (path / "all.scores").unlink()
    (path / "players").chmod(0o700)
    assert set_up(path, None) == advice
    assert contents(path) == before
    assert all_rights(path) == due_to(GROUP) and rights(path.parent)[0] == 0o755


def test_the_group_outlasts_a_damaged_mark_and_changes_only_when_asked(shared):
    (shared.path / "shared.json").write_text("{")
    set_up(shared.path, None)
    assert all_rights(shared.path) == due_to(GROUP)
    set_up(shared.path, OTHER_GROUP.gr_name)
    set_up(shared.path, None)
    assert all_rights(shared.path) == due_to(OTHER_GROUP)


def test_the_folder_of_a_later_release_is_left_alone(shared):
    (shared.path / "shared.json").write_text('{"version":3}')
    before = contents(shared.path)
    with pytest.raises(Problem, match="needs a newer xtmines"):
        set_up(shared.path, None)
    assert "needs a newer xtmines" in finish(finished(), "A", shared).trouble
    assert contents(shared.path) == before


def test_a_player_sets_one_up_for_a_group_of_theirs_and_is_its_owner(machine):
    home = machine.home(ANN)
    home.chmod(0o755)
    assert "ready" in machine.run(ANN, lambda: set_up(home / "scores", GROUP.gr_name))
    set_up(home / "scores", None)
    folder, match = ScoreFolder.at(home / "scores"), finished()
    assert machine.run(BOB, lambda: finish(match, "Bob", folder)).place == 1
    assert machine.run(ANN, lambda: remove_entry(folder, match.id)).name == "Bob"
    assert read_table(folder, "campaign") == []


@pytest.mark.parametrize(
    ("place", "group", "cause"),
    [
        (f"{ANN}/scores", None, "you are not in the group 'xtmines'"),
        (f"{ANN}/scores", OTHER_GROUP.gr_name, "you are not in the group"),
        ("scores", GROUP.gr_name, "you cannot write in"),
        (".", GROUP.gr_name, "is not yours"),
    ],
)
def test_without_root_a_refusal_names_the_players_groups(machine, place, group, cause):
    with pytest.raises(Problem, match=rf"{cause}.*--group NAME\): {ANN}, {GROUP.gr_name}\n"):
        machine.run(ANN, lambda: set_up(machine.path / place, group))
    assert not list(machine.path.rglob("scores"))


@pytest.mark.parametrize("is_linked", [False, True])
def test_a_folder_that_members_cannot_reach_is_refused(machine, is_linked):
    home = machine.home(ANN)
    (machine.path / "link").symlink_to(home)
    path = (machine.path / "link" if is_linked else home) / "games" / "scores"
    with pytest.raises(Problem, match=r"could not reach .* is closed to them"):
        machine.run(ANN, lambda: set_up(path, GROUP.gr_name))
    assert not (home / "games").exists()
    os.chown(home, ANN, GROUP.gr_gid)
    home.chmod(0o710)
    assert "ready" in set_up(path, GROUP.gr_name)


@pytest.fixture
def groupadd(tmp_path, monkeypatch):
    """A mock, which is first on the path."""
    program = tmp_path / "groupadd"
    program.touch(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")
    return program


def test_a_missing_group_is_made(machine, groupadd, monkeypatch):
    asked = machine.path / "asked"
    groupadd.write_text(f"#!/bin/sh\necho \"$@\" > '{asked}'\n")
    monkeypatch.setattr(grp, "getgrnam", lambda name: GROUP if asked.exists() else {}[name])
    set_up(machine.path / "scores", None)
    assert asked.read_text() == "--system -- xtmines\n"
    assert rights(machine.path / "scores")[1] == GROUP.gr_gid


def test_a_group_that_cannot_be_made_is_explained(machine, groupadd):
    groupadd.write_text("#!/bin/sh\necho 'Permission denied.' >&2\nexit 10\n")
    with pytest.raises(Problem, match="cannot make the group 'no-such': Permission denied"):
        set_up(machine.path / "scores", "no-such")
    assert not (machine.path / "scores").exists()


@pytest.mark.parametrize("name", ["all.scores", "scores.lock", "shared.json", "players"])
@pytest.mark.parametrize("link", [Path.symlink_to, Path.hardlink_to])
def test_setting_up_gives_no_linked_file_away(machine, link, name):
    precious, path = machine.path / "precious", machine.path / "scores"
    precious.touch(0o600)
    path.mkdir()
    link(path / name, precious)
    set_up(path, GROUP.gr_name)
    assert (rights(precious)[0], precious.read_bytes()) == (0o600, b"")
    assert all_rights(path) == due_to(GROUP)


def test_a_folder_with_other_uses_keeps_its_rights(machine):
    (machine.path / "letter").touch()
    machine.path.chmod(0o711)
    with pytest.raises(Problem, match="holds other files"):
        set_up(machine.path, GROUP.gr_name)
    assert rights(machine.path)[0] == 0o711
