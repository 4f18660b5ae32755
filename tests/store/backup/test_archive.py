"""What goes into a backup, and which zips are refused whole."""

import json
import random
import stat
import zipfile
from pathlib import Path

import pytest

from tests.app.running import complaint, run
from tests.store.playing import finished, mangled, sweep
from xtmines.store.backup import archive
from xtmines.store.backup.archive import LIST_NAME


@pytest.fixture
def backup(laptop):
    laptop.finish(finished(), sweep())
    return laptop.back_up()


@pytest.fixture
def refusal(phone):
    phone.finish(sweep())

    def refuse(path):
        before = phone.files()
        with phone.used():
            words = complaint("restore", path)
        assert phone.files() == before
        return words

    return refuse


def members(path):
    with zipfile.ZipFile(path) as zipped:
        return {name: zipped.read(name) for name in zipped.namelist()}


def repack(path, files):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as zipped:
        for name, data in files.items():
            zipped.writestr(name, data)
    return path


def test_it_is_private_and_leaves_out_what_is_of_one_computer(laptop, backup):
    state = laptop.home / "state" / "xtmines"
    (state / "seats").mkdir(parents=True)
    for path in (state / "seats" / "a.json", state / "errors.log", laptop.data / ".a.draft"):
        path.write_text("secret")
    files = members(laptop.back_up())
    assert b"secret" not in files.values()
    assert not [name for name in files if name.endswith((".lock", ".sqlite"))]
    assert stat.S_IMODE(backup.stat().st_mode) == 0o600


def test_a_new_player_can_back_up_and_restore(laptop, phone):
    assert "no game" in phone.take(laptop)


@pytest.mark.parametrize("command", ["backup", "restore"])
def test_a_pipe_is_no_place_for_one(command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert "a backup is a file" in run(command, "-").err
    assert not any(tmp_path.iterdir())


def test_the_page_opens_a_file_as_large_as_any_backup():
    page = Path(__file__).parents[3] / "data" / "site" / "storage-page.js"
    assert f"LARGEST_FILE_MIB = {archive.LARGEST_BACKUP // 2**20};" in page.read_text()


def test_it_replaces_no_other_file(tmp_path):
    letter = tmp_path / "letter.txt"
    letter.write_text("Dear Ann")
    assert "is not a backup" in complaint("backup", letter)
    assert letter.read_text() == "Dear Ann"
    assert "not an ordinary file" in complaint("backup", tmp_path)


@pytest.mark.parametrize(
    "name",
    ["../x", "data/../../x", "/tmp/x", "data\\..\\x", "C:/x", "data/.. /x", ".bashrc", "config/x"],
)
def test_a_path_outside_our_folders_is_refused(backup, refusal, name):
    assert "outside the game's folders" in refusal(repack(backup, members(backup) | {name: b""}))


def test_so_is_a_link(backup, refusal):
    link = zipfile.ZipInfo("data/saves")
    link.external_attr = (stat.S_IFLNK | 0o777) << 16
    assert "outside" in refusal(repack(backup, members(backup) | {link: b"elsewhere"}))


def test_a_file_that_was_changed_added_or_lost_is_refused(backup, refusal):
    files = members(backup)
    assert "changed" in refusal(repack(backup, files | {"data/career.json": b"{}"}))
    assert "added" in refusal(repack(backup, files | {"data/saves/a.xtm": b""}))
    del files["data/career.json"]
    assert "lost" in refusal(repack(backup, files))


def test_what_is_no_backup_is_refused(backup, refusal, tmp_path):
    assert "no such file" in refusal(tmp_path / "none.zip")
    assert "not a file" in refusal(tmp_path)
    assert "not a backup" in refusal(repack(tmp_path / "other.zip", {"photo.jpg": b""}))
    backup.write_bytes(backup.read_bytes()[:-40])
    assert "damaged" in refusal(backup)


def test_a_newer_backup_is_refused_and_so_is_a_newer_career(laptop, backup, refusal):
    files = members(backup)
    newer = json.dumps(json.loads(files[LIST_NAME]) | {"version": 2})
    assert "newer xtmines" in refusal(repack(backup, files | {LIST_NAME: newer}))
    (laptop.data / "career.json").write_text('{"version": 99}')
    assert "newer xtmines" in refusal(laptop.back_up())


@pytest.mark.parametrize("limit", ["MOST_FILES", "LARGEST_FILE", "LARGEST_BACKUP"])
def test_past_a_limit_it_is_neither_made_nor_read(laptop, backup, refusal, monkeypatch, limit):
    monkeypatch.setattr(archive, limit, 2)
    assert "limit" in refusal(backup)
    with laptop.used():
        assert "limit" in complaint("backup", backup)


def test_one_that_finder_unpacked_and_packed_again_is_read(laptop, phone, backup):
    files = {f"my backup/{name}": data for name, data in members(backup).items()}
    litter = {"my backup/": b"", "my backup/.DS_Store": b"x", "__MACOSX/my backup/._data": b"x"}
    phone.run("restore", repack(backup, files | litter))
    assert phone.career() == laptop.career()


def test_mangled_bytes_bring_all_or_nothing(laptop, phone, backup):
    whole, dice = backup.read_bytes(), random.Random(1)
    for _ in range(300):
        backup.write_bytes(mangled(whole, dice))
        before = phone.files()
        with phone.used():
            status, _, err = run("restore", backup)
        if status:
            assert (status, err.count("\n"), phone.files()) == (2, 1, before)
        else:
            assert phone.career() == laptop.career()
