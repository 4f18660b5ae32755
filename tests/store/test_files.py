import os
import pwd
import stat
from dataclasses import make_dataclass
from pathlib import Path

import pytest

from tests.store.playing import disk_full_at
from xtmines.core.errors import Problem
from xtmines.store.disk import folders, journal
from xtmines.store.disk.documents import encode
from xtmines.store.disk.files import write_atomically
from xtmines.store.disk.folders import SHARED_MARK, data_folder, login, score_folder


def test_writing_makes_parents_and_keeps_the_mode(tmp_path):
    path = tmp_path / "é té" / "file"
    write_atomically(path, b"one")
    path.chmod(0o640)
    write_atomically(path, b"two")
    assert (path.read_bytes(), stat.S_IMODE(path.stat().st_mode)) == (b"two", 0o640)


def test_writing_follows_a_link(tmp_path):
    link = tmp_path / "link"
    link.symlink_to(tmp_path / "real")
    write_atomically(link, b"new")
    assert link.is_symlink()
    assert (tmp_path / "real").read_bytes() == b"new"


def test_a_full_disk_leaves_the_old_file_and_no_litter(tmp_path):
    path = tmp_path / "file"
    path.write_bytes(b"old")
    with disk_full_at(5), pytest.raises(Problem, match=r"cannot write .*file: "):
        write_atomically(path, b"far too long")
    assert [(file, file.read_bytes()) for file in tmp_path.iterdir()] == [(path, b"old")]


def test_only_an_ordinary_file_is_replaced(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(Problem, match="not an ordinary file"):
        write_atomically(tmp_path / "pipe", b"")
    assert (tmp_path / "pipe").is_fifo()


def test_the_order_of_score_folders(home, tmp_path, monkeypatch):
    monkeypatch.setattr(folders, "MACHINE_FOLDER", tmp_path)
    assert score_folder(home / "chosen") == (home / "chosen", False)
    assert score_folder(None) == (home / "scores", False)
    monkeypatch.setenv("XTMINES_SCORES", "")
    assert score_folder(None) == (home / "data" / "xtmines", False)
    (tmp_path / SHARED_MARK).touch()
    assert score_folder(None) == (tmp_path, True)
    assert not list(home.iterdir())


@pytest.mark.parametrize(
    ("kind", "usual"), [("config", ".config"), ("data", ".local/share"), ("state", ".local/state")]
)
@pytest.mark.parametrize("named", ["", "relative/folder", "/some where/"])
def test_only_an_absolute_xdg_folder_is_used(monkeypatch, kind, usual, named):
    monkeypatch.setenv("HOME", "/home/zoë/")
    monkeypatch.setenv(f"XDG_{kind.upper()}_HOME", named)
    base = Path(named) if named.startswith("/") else Path("/home/zoë", usual)
    assert getattr(folders, f"{kind}_folder")() == base / "xtmines"


def test_a_user_with_no_account_and_no_home(monkeypatch):
    def no_account(uid):
        raise KeyError(uid)

    monkeypatch.setattr(pwd, "getpwuid", no_account)
    monkeypatch.delenv("HOME")
    monkeypatch.delenv("XDG_DATA_HOME")
    assert login() == str(os.getuid())
    with pytest.raises(Problem, match="no home folder"):
        data_folder()


def test_the_login_cannot_be_chosen(monkeypatch):
    for variable in ("USER", "LOGNAME", "USERNAME"):
        monkeypatch.setenv(variable, "somebody-else")
    assert login() != "somebody-else"


def test_a_file_that_stands_where_a_folder_should_is_named(tmp_path):
    (tmp_path / "saves").touch()
    with pytest.raises(Problem, match=r"saves is in the way$"):
        write_atomically(tmp_path / "saves" / "game", b"")


Word = make_dataclass("Word", [("word", str)])


def test_a_search_finds_each_whole_line_once_wherever_the_blocks_end(tmp_path, monkeypatch):
    found = [Word("ann ann"), Word("joanna")]
    lines = [found[0], Word("bo"), Word("x" * 70 + "ann" * 30), found[1]]
    path = tmp_path / "journal"
    path.write_bytes(b"ann\n" + b"".join(map(encode, lines)).rstrip())
    for block in range(1, path.stat().st_size + 2):
        monkeypatch.setattr(journal, "_BLOCK", block)
        assert list(journal.Journal(path, longest_line=64).read(Word, "ann")) == found
