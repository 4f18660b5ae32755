"""Field files, MBF files and position files."""

import random
import struct
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from xtmines.core.errors import Problem
from xtmines.core.grid import Grid
from xtmines.core.layout import Layout
from xtmines.core.position import Position
from xtmines.formats.fields import LARGEST_FILE, parse_field
from xtmines.formats.mbf import parse_mbf
from xtmines.formats.positions import format_position, parse_position
from xtmines.modes.sweep.foreign.reading import read_any_field
from xtmines.solver.odds import odds

FIELD = "...*\n....\n*...\n..*.\n"
LAYOUT = Layout(Grid(4, 4), frozenset({(3, 0), (0, 2), (2, 3)}))
MBF = bytes([4, 4, 0, 3, 3, 0, 0, 2, 2, 3])
MINE = "3x2x2\n1H?\n1HF\n"
POSITION = Position(Grid(3, 2), {(0, 0): 1, (0, 1): 1}, 2, known_bombs=frozenset({(2, 1)}))

VARIATIONS = {
    "clean": str.encode,
    "no last line end": lambda text: text.rstrip().encode(),
    "Windows line ends": lambda text: text.replace("\n", "\r\n").encode(),
    "old Mac line ends": lambda text: text.replace("\n", "\r").encode(),
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16 with no mark": lambda text: text.encode("utf-16-le"),
    "big-endian UTF-16 with no mark": lambda text: text.encode("utf-16-be"),
    "a title": lambda text: f"Tuesday's puzzle no. 10\n-------\n{text}".encode(),
    "comments": lambda text: f"# made by hand\n// for Ann\n{text}; the end\n".encode(),
    "text below": lambda text: f"{text}\nGame created by Ann...\nMSG: 1 of 3\n".encode(),
    "blank lines around": lambda text: f"\n \n{text}\n\n".encode(),
    "double spacing": lambda text: text.replace("\n", "\n\n").encode(),
    "one stray blank line": lambda text: text.replace("\n", "\n\n", 1).encode(),
    "trailing spaces and indents": lambda text: text.replace("\n", " \t\n  ").encode(),
    "spaces between squares": lambda text: " ".join(text).encode(),
    "other case": lambda text: text.swapcase().encode(),
    "DOS end mark": lambda text: f"{text}\x1a".encode(),
}


@st.composite
def layouts(draw):
    grid = Grid(draw(st.integers(3, 12)), draw(st.integers(3, 12)))
    return Layout(grid, draw(st.frozensets(st.sampled_from(list(grid.squares())))))


def as_mbf(layout):
    return struct.pack(">BBH", *layout.grid, len(layout.bombs)) + b"".join(map(bytes, layout.bombs))


@pytest.mark.parametrize("vary", VARIATIONS.values(), ids=VARIATIONS)
def test_an_ordinary_variation_reads_like_the_clean_file(tmp_path, vary):
    path = tmp_path / "a file é.mbf"
    path.write_bytes(vary(FIELD))
    assert parse_field(vary(FIELD)) == read_any_field(path) == LAYOUT
    assert parse_position(vary(MINE)) == POSITION


@given(layouts())
def test_a_layout_survives_both_formats(layout):
    assert parse_field(str(layout).encode()) == parse_mbf(as_mbf(layout)) == layout


@given(layouts(), st.randoms())
def test_a_position_survives_its_file(layout, rng):
    counts = {s: layout.count(s) for s in layout.grid.squares() if s not in layout.bombs}
    shown = {square: count for square, count in counts.items() if rng.random() < 0.5}
    flags = frozenset(bomb for bomb in layout.bombs if rng.random() < 0.5)
    position = Position(layout.grid, shown, len(layout.bombs), known_bombs=flags)
    assert parse_position(format_position(position).encode()) == position


def test_a_position_is_written_in_the_usual_form():
    assert format_position(POSITION) == "3x2x2\n1HH\n1HF\n"


def test_the_largest_field_fits_the_size_limit_in_any_form(tmp_path):
    layout = Layout(Grid(128, 80), frozenset(Grid(128, 80).squares()))
    for data in (" ".join(str(layout)).encode("utf-32"), as_mbf(layout)):
        (tmp_path / "field").write_bytes(data)
        assert read_any_field(tmp_path / "field") == layout


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("", "empty"),
        ("...\n...\n", "from 3x3 to 128x80, not 3x2"),
        ("..\n" * 3, "not 2x3"),
        ("...\n" * 81, "not 3x81"),
        (("." * 129 + "\n") * 3, "not 129x3"),
        ("....\n\n...\n...\n", "line 1 has 4 squares, but other rows have 3"),
        ("...\n\n.q.\n...\n", "line 3 has 'q'"),
        ("...\n.\x1b.\n...\n", r"line 2 has '\\x1b'"),
        ("...\0", "not a text file"),
        (f"{FIELD}\n{FIELD}\n", "2 fields"),
    ],
)
def test_a_bad_field_gets_its_cause(text, why):
    with pytest.raises(Problem, match=why):
        parse_field(text.encode())


@pytest.mark.parametrize(
    ("data", "why"),
    [
        (MBF[:3], "too short"),
        (MBF[:-1], "9 bytes, but an MBF file with 3 mines has 10"),
        (MBF + b"\0\0", "12 bytes"),
        (bytes([200, 4, 0, 0]), "not 200x4"),
        (bytes([4, 4, 0, 1, 4, 0]), r"\(4, 0\) is outside"),
        (bytes([4, 4, 0, 2, 1, 2, 1, 2]), r"two mines at \(1, 2\)"),
    ],
)
def test_a_bad_mbf_file_gets_its_cause(tmp_path, data, why):
    (tmp_path / "bad.MBF").write_bytes(data)
    with pytest.raises(Problem, match=f"bad.MBF: .*{why}"):
        read_any_field(tmp_path / "bad.MBF")


def test_mbf_is_known_by_its_content_even_if_that_begins_like_a_field(tmp_path):
    layout = Layout(Grid(ord("."), ord("*")), frozenset({(10, 13)}))
    (tmp_path / "field.txt").write_bytes(as_mbf(layout))
    assert read_any_field(tmp_path / "field.txt") == layout


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("\n", "empty"),
        ("My game\n1HH\nHHH", "no line WIDTHxHEIGHTxMINES.* above line 2"),
        ("\n3x2\nHHH\nHHH", "no line WIDTHxHEIGHTxMINES.* above line 3"),
        ("3x2x-1\nHHH\nHHH", "line 1 .*3x2x-1"),
        ("0x0x0", "no rows"),
        ("129x1x1\n" + "H" * 129, "from 1x1 to 128x80"),
        ("3x2x1\nHHH", "line 1 .* gives a size, but the rows are 3x1"),
        ("3x1x1\nHHH\nHHH", "the rows are 3x2"),
        ("3x1x1\nHH", "the rows are 2x1"),
        ("3x1x1\nH9H", "line 2 has '9'"),
        ("3x1x1\nH٣H", "line 2 has '٣'"),
    ],
)
def test_a_bad_position_gets_its_cause(text, why):
    with pytest.raises(Problem, match=why):
        parse_position(text.encode())


def test_a_file_past_the_limit_is_refused(tmp_path):
    (tmp_path / "huge").write_bytes(b"\n" * (LARGEST_FILE + 1))
    with pytest.raises(Problem, match=r"huge: .* larger than the limit of 256 KiB"):
        read_any_field(tmp_path / "huge")


def damaged(data, rng):
    data = bytearray(data)
    for _ in range(rng.randint(1, 3)):
        at = rng.randrange(len(data) + 1)
        junk = rng.choice(
            [b"", rng.randbytes(1), bytes(rng.choices(b".*HF?0189x\n", k=1)), data[:at]]
        )
        data[at : at + rng.randint(0, 2)] = junk
    return bytes(data)


@pytest.mark.parametrize(
    ("parse", "sample"),
    [
        (parse_field, FIELD.encode()),
        (parse_field, FIELD.encode("utf-16")),
        (parse_mbf, MBF),
        (lambda data: odds(parse_position(data)), MINE.encode()),
    ],
    ids=["field", "wide field", "MBF", "position"],
)
def test_a_damaged_file_is_read_or_gets_one_harmless_line(parse, sample):
    rng = random.Random(1)
    refused = 0
    for _ in range(3000):
        try:
            parse(damaged(sample, rng))
        except Problem as problem:
            assert str(problem).isprintable()
            refused += 1
    assert 0 < refused < 3000


def test_the_samples():
    samples = Path(__file__).parents[1] / "samples"
    for name in ("field.txt", "field.mbf"):
        assert read_any_field(samples / name).bombs == {(3, 0), (1, 2)}
    position = samples / "position.mine"
    assert format_position(parse_position(position.read_bytes())) == position.read_text()
