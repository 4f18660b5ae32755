"""`xtmines analyse`."""

import json

import pytest

from tests.app.running import complaint, run
from xtmines.solver.limits import Work


@pytest.fixture
def position(tmp_path):
    def write(text):
        (tmp_path / "a.mine").write_text(text.replace(" ", "\n"))
        return tmp_path / "a.mine"

    return write


def test_the_odds_take_the_total_and_the_flags_into_account(position):
    status, out, _ = run("analyse", position("4x2x3 1HHH HHHF"), "--json")
    third = pytest.approx(1 / 3)
    assert (status, json.loads(out)) == (0, {"odds": [[None, *[third] * 3], [*[third] * 3, 1]]})


@pytest.mark.parametrize(
    ("text", "row", "advice"),
    [
        ("4x1x2 1HHF", "1 mine safe F", "Safe: (2, 0)."),
        ("3x1x1 H1H", "50% 1 50%", "The least risk is 50%, at (0, 0), (2, 0)."),
        ("2x1x1 1H", "1 mine", "Nothing is left to dig."),
        ("1x1x0 0", "0", "Nothing is left to dig."),
        ("20x20x1" + " " + " ".join(["H" * 20] * 20), " ".join(["1%"] * 20), "and 392 more"),
    ],
)
def test_the_readable_grid(position, text, row, advice):
    out = run("analyse", position(text)).out
    assert out.splitlines()[2].split() == ["0", "|", *row.split()]
    assert advice in out


@pytest.mark.parametrize("text", ["2x1x1 2H", "2x1x0 1H", "2x1x3 HH", "2x1x0 FH", "2x1x1 00"])
def test_a_position_that_no_layout_fits_is_an_error(position, text):
    assert "a.mine: no layout" in complaint("analyse", position(text))


def test_a_position_past_the_work_limit_is_told_so(position, monkeypatch):
    monkeypatch.setattr(Work.__init__, "__defaults__", (1,))
    assert "too tangled" in complaint("analyse", position("3x1x1 H1H"))


def test_a_missing_file_is_named(tmp_path):
    assert "gone.mine: no such file" in complaint("analyse", tmp_path / "gone.mine")


@pytest.mark.parametrize(
    ("text", "blame"),
    [
        ("3x2x1 1HF HHH", "the flag at (2, 0) cannot be right, as in line 2 ('1HF')"),
        ("3x2x1 1HF HHF", "the flags at (2, 0), (2, 1) cannot be right"),
        ("4x2x3 1FHF HFHH", "the flags at (1, 0), (1, 1) cannot all be right"),
        ("3x1x1 FFH", "it has 2 flags for 1 mine"),
    ],
)
def test_a_wrong_flag_is_named_and_can_be_ignored(position, text, blame):
    line = complaint("analyse", position(text))
    assert blame in line
    assert "--ignore-flags" in line
    ignoring = run("analyse", position(text), "--ignore-flags", "--json")
    assert ignoring == run("analyse", position(text.replace("F", "H")), "--json")
    assert ignoring.status == 0


def test_no_flag_is_blamed_for_numbers_that_clash(position):
    assert "flag" not in complaint("analyse", position("3x1x1 2HF")).partition("a.mine")[2]
