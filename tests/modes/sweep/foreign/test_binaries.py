"""Where ms_toollib and the files that it reads disagree."""

import pytest

from tests.modes.sweep.foreign.binaries import mvf, rmv
from tests.modes.sweep.foreign.films import ended, rawvf
from xtmines.core.errors import Problem
from xtmines.core.events import Ending
from xtmines.modes.sweep.foreign.binary import read_binary
from xtmines.modes.sweep.foreign.rawvf import parse_rawvf
from xtmines.modes.sweep.foreign.reading import read_replay

WIN = parse_rawvf(rawvf("dig 0 0, dig 4 1, dig 4 2, dig 6 0", "Time: 3\nStatus: won").encode())


def test_the_time_of_an_mvf_is_the_file_s_own(tmp_path):
    (tmp_path / "game.mvf").write_bytes(mvf(WIN._replace(milliseconds=3020)))
    assert ended(read_replay(tmp_path / "game.mvf")).milliseconds == 3020


def test_the_refusal_of_an_older_mvf_names_its_converter():
    with pytest.raises(Problem, match="minesweeper-rawvf"):
        read_binary(mvf(WIN).replace(b" 5", b" 7", 1), "MVF")


@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize(
    ("name", "encoding"),
    [("Jürgen Müller", "cp1252"), ("Дмитрий", "cp1251"), ("Zoé 张三", "utf-8"), ("", "utf-8")],
)
def test_an_rmv_plays_whatever_its_name_is_written_in(tmp_path, version, name, encoding):
    (tmp_path / "game").write_bytes(rmv(WIN, version, name=name.encode(encoding), says_utf8=True))
    record = read_replay(tmp_path / "game")
    assert (ended(record).ending, record.notes.get("name", "")) == (Ending.WON, name)
