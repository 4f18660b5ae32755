"""Landmine, Sweep and Countdown refuse what is wrong before they need a display."""

import pytest

from tests.app.running import complaint
from xtmines.app import launch


@pytest.fixture(autouse=True)
def no_window(monkeypatch):
    monkeypatch.setattr(launch, "run", lambda *_: pytest.fail("the window opened"))


@pytest.mark.parametrize(
    ("command", "said"),
    [
        ("landmine -s 2", "from 3 to 30, not 2"),
        ("landmine -s 31 new.save", "from 3 to 30, not 31"),
        ("landmine -m 113", "from 1 to 112, not 113"),
        ("landmine -s 3 -m 0", "from 1 to 4, not 0"),
        ("sweep master", "beginner, intermediate, expert or WIDTHxHEIGHTxMINES"),
        ("sweep 7x5x5", "from 8 to 128, not 7"),
        ("sweep 8x81x5", "from 5 to 80, not 81"),
        ("sweep 10x10x91", "from 5 to 90, not 91"),
        ("sweep 10x10x26 --fair", "from 5 to 25, not 26"),
        ("sweep --game -1", "from 0 to 999999999, not -1"),
        ("sweep --field missing.txt", "cannot read missing.txt"),
        ("sweep --field any.txt --fair", "--field fixes the field"),
        ("sweep expert --field any.txt", "--field fixes the field"),
        ("countdown 31x16x9", "from 2 to 30, not 31"),
        ("countdown 2x2x3", "from 1 to 2, not 3"),
        ("countdown --seconds 0", "from 1 to 9999, not 0"),
        ("countdown 9x9x9 --seconds 10000", "from 1 to 9999, not 10000"),
    ],
)
def test_a_wrong_argument_is_refused_with_what_is_allowed(command, said, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert said in complaint(*command.split())
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("content", [b"dear diary\n", b"xtmines landmine 1\ntotals 3", b"\0\xff"])
def test_a_damaged_or_foreign_save_file_is_named_and_left_untouched(content, tmp_path):
    path = tmp_path / "landmine.save"
    path.write_bytes(content)
    assert str(path) in complaint("landmine", path)
    assert path.read_bytes() == content


@pytest.mark.parametrize("content", [b"***\n***\n***\n", b"..q\n...\n...\n", b"\x09\x09\x00\x02"])
def test_a_field_that_cannot_be_played_is_named(content, tmp_path):
    path = tmp_path / "field"
    path.write_bytes(content)
    assert str(path) in complaint("sweep", "--field", path)
