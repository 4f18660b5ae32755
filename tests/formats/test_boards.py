"""Fields and positions as other tools and people write them."""

import json
import random
from itertools import product
from string import ascii_uppercase

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from tests.formats.test_files import as_mbf, damaged, layouts
from xtmines.core.errors import Problem
from xtmines.core.grid import Grid
from xtmines.core.layout import Layout
from xtmines.formats.fields import parse_field
from xtmines.formats.lines import MOST_LINES
from xtmines.formats.maps import parse_map
from xtmines.formats.positions import parse_position
from xtmines.modes.sweep.foreign.reading import read_any_field

ONE_MINE = Layout(Grid(3, 3), frozenset({(1, 0)}))
BOARD_FILE = """# MINESWEEPER-BOARD v0.1
# Render: ascii

author: Ann
rows: 3
columns: 3
mines: 1

[real]
1*1
111
000

[view]
UF?
111
000
"""


def lines(text):
    return text.replace("/", "\n").encode()


def cells(layout, mine, clear):
    width, height = layout.grid
    return [
        [mine if (x, y) in layout.bombs else clear(layout.count((x, y))) for x in range(width)]
        for y in range(height)
    ]


LEGENDS = [
    *((mine, lambda _, c=clear: c) for mine, clear in ("*.", "*0", "xo", "X.", "#.", "10", "1.")),
    *((mine, str) for mine in "*X9M"),
]


@settings(max_examples=300)
@given(
    layouts(),
    st.sampled_from(LEGENDS),
    st.sampled_from(["", " ", ",", ", ", ";", "\t", "|"]),
    st.sampled_from(["", "My best board\n", "{w}x{h}\n", "{h} {w}\n", "Level 2\n{w}x{h}x{m}\n"]),
    st.sampled_from(["", "\nHave fun, Ann\n"]),
)
def test_every_way_of_writing_a_field_reads_the_same(layout, legend, between, above, below):
    rows = "\n".join(between.join(row) for row in cells(layout, *legend))
    above = above.format(w=layout.grid.width, h=layout.grid.height, m=len(layout.bombs))
    assert parse_field(f"{above}{rows}{below}".encode()) == layout


@given(layouts(), st.sampled_from(LEGENDS), st.sampled_from([";", ",", "\t", ", "]), st.data())
def test_a_bad_cell_never_costs_its_row_in_silence(layout, legend, between, data):
    rows = cells(layout, *legend)
    row = rows[data.draw(st.sampled_from([0, -1]))]
    row[data.draw(st.integers(0, len(row) - 1))] = data.draw(
        st.sampled_from(["NaN", "#DIV/0!", "n/a", "q", "12"])
    )
    with pytest.raises(Problem, match=r"line \d"):
        parse_field(_joined(rows, between).encode())


def _joined(rows, between="", end="\n"):
    return end.join(between.join(row) for row in rows)


def _numbered(rows, first, mark, between):
    return "\n".join(f"{n:2}{mark}{between.join(row)}" for n, row in enumerate(rows, first))


def _axis(rows, first, between):
    return between + between.join(str(n) for n, _ in enumerate(rows[0], first)) + "\n"


DRESSINGS = {
    "JSON on one line": lambda rows: json.dumps({"name": "Mine", "board": rows}),
    "JSON with a line for each square": lambda rows: json.dumps(rows, indent=2),
    "a list of strings": lambda rows: json.dumps(["".join(row) for row in rows]),
    "an assignment": lambda rows: "board = array(" + str(rows).replace("],", "],\n") + ")",
    "tuples": lambda rows: "\n".join(str(tuple(row)) for row in rows),
    "a reply": lambda rows: "Ann wrote:\n> " + _joined(rows, end="\n> "),
    "remarks": lambda rows: _joined(rows, end="  <- look here\n") + " # the last",
    "a frame": lambda rows: "┌───┐\n│" + _joined(rows, end="│\n│") + "│\n└───┘",
    "a grid": lambda rows: "| " + _joined(rows, " | ", " |\n+---+---+\n| ") + " |",
    "numbered rows": lambda rows: _numbered(rows, 1, ": ", " "),
    "axes": lambda rows: _axis(rows, 1, " ") + _numbered(rows, 1, " ", " "),
    "ruled axes": lambda rows: _axis(rows, 0, " ") + "------\n" + _numbered(rows, 0, " | ", " "),
    "a data frame": lambda rows: _axis(rows, 0, ",") + _numbered(rows, 0, ",", ","),
    "lettered columns": lambda rows: _joined([ascii_uppercase[: len(rows[0])], *rows], ","),
    "a word processor": lambda rows: _joined(rows).replace("...", "…"),
}


@pytest.mark.parametrize("dress", DRESSINGS.values(), ids=DRESSINGS)
@settings(max_examples=8)
@given(layouts(), st.sampled_from(LEGENDS))
def test_rows_read_the_same_however_they_are_dressed(dress, layout, legend):
    assert parse_field(dress(cells(layout, *legend)).encode()) == layout
    seen = cells(layout, "H", str)
    size = f"{layout.grid}x{len(layout.bombs)}\n"
    position = parse_position((size + _joined(seen)).encode())
    assert parse_position((size + dress(seen)).encode()) == position


@given(layouts(), st.sampled_from([" ", "", ", ", "-", "\n"]), st.booleans())
def test_mbf_reads_in_hex_digits(layout, between, is_upper):
    text = between.join(f"{byte:02x}" for byte in as_mbf(layout))
    assert parse_field((text.upper() if is_upper else text).encode()) == layout


@pytest.mark.parametrize(
    "text",
    [
        "0*0/000/000",
        "1*1/111/000",
        "1x1/111/000",
        "010/000/000",
        "-*-/---/---",
        "Title/---/.*./.../...",
        "3 3 1/.*./.../...",
        "Beginner, 3x3 with 1 mine/.*./.../...",
        "Width: 3/Height: 3/Mines: 1/.*./.../...",
        "Author: Ann/Saved 2024-01-02 10:31/.*./.../...",
        "; lives 1/# clock 90/.*./;.*./.../...",
        ".*./.../.../Bo",
        "sep=;/.;*;./.;.;./.;.;.",
        '{"width": 3, "mines": 1, "rows": [".*.", "...", "..."], "name": "A"}',
        "3x3x1/1mh/hhh/hh0",
        "\t*\t/\t\t/\t\t",
        "1\t*\t1/1\t1\t1/\t\t",
        ",*,/,,/,,",
        "\t.\t*\t./\t.\t.\t.\t/\t.\t.\t.",
        ".,*,.,/.,.,.,/.,.,.,/,,,",
        "| . | * | . |/| . | . | . |/| . | . | . |",
        "[[1, -1, 1],/ [1, 1, 1],/ [0, 0, 0]]",
        json.dumps([".*.", "...", "..."], indent=2),
        "0.0 1.000e+00 0.0/0.0 0.0 0.0/0.0 0.0 0.0",
        "Board 7/0x03 0x03 0x00 0x01 0x01 0x00",
        BOARD_FILE,
        ".*.; ...; ...",
        "FALSE,TRUE,FALSE/FALSE,FALSE,FALSE/FALSE,FALSE,FALSE",
        "int b[3][3] = {/{0, 1, 0},/{0, 0, 0},/{0, 0, 0},/};",
        "□■□/□□□/□□□",
        ".*./.../.../On this board, try [(0, 0), (0, 1), (0, 2)]",
    ],
)
def test_one_sensible_reading_reads(text):
    assert parse_field(lines(text)) == ONE_MINE


def test_rows_of_bits_are_not_taken_for_hex_digits():
    assert parse_field(lines("1010/0001/0101")).grid == Grid(4, 3)


def test_hex_digits_read_under_the_name_of_an_mbf_file(tmp_path):
    (tmp_path / "a.mbf").write_text("03 03 00 01 01 00\n")
    assert read_any_field(tmp_path / "a.mbf") == ONE_MINE


def test_an_empty_column_stays_in_its_place():
    layout = parse_field(lines("*\t\t*\t*/*\t\t*\t*/\t\t*\t*"))
    assert str(layout) == "*.**\n*.**\n..**"


@pytest.mark.parametrize(
    ("text", "why"),
    [
        (".*./. x ./...", r"line 2 \('\. x \.'\) has 'X' where '\*' is used too"),
        (".o./.../...", "either could be a clear square"),
        ("1*1/121/000", r"line 2 \('121'\) has 2 as square 2, which touches 1 mine"),
        ("121/000/000", "has counts, but no square is a mine"),
        ("5x3/.*../..../....", r"line 1 \('5x3'\) gives a size, but the rows are 4x3"),
        ("3x3x2/.*./.../...", "gives 2 as the total of mines, but the rows show 1"),
        ("3x3x2/1HH/HHH/HHH", "gives 2 as the total"),
        ("1HH/HHH/HHH", "is a position's"),
        (".q*./..../..../....", r"line 1 has 'q'.*: '\.q\*\.'"),
        ("..../..../..../qqq.", "line 4 has 'q'"),
        ("..../..../..../..", "line 4 has 2 squares"),
        ("..../..../..../Second/..../..../....", "line 4 has 'S'"),
        ("..../..../..../# second/..../..../....", "2 fields"),
        (".\t\t*\t./.\t\t.\t./.\t\t.\t.", r"line 1 has an empty cell.*: '\.\\t\\t\*\\t\.'"),
        ("\t.\t*\t./.\t.\t.\t/.\t.\t.\t", "line 1 has"),
        ("03 03 00 02 01 00", "6 bytes, but an MBF file with 2 mines has 8"),
        ("mines: 1/[view]/UUU/UUU/UUU", r"no \[real\] board"),
        ("0,#VALUE!,1/0,0,0/0,0,0/0,1,0", "line 1 has 'V'"),
        ("**./..../..../....", "line 1 has 3 squares"),
        ("..*. start here/..../..../....", "line 1 has 's'"),
        ("..../..../..../and then . . * .", "line 4 has 'a'"),
        ("1*1 /1221/1*21/12*1", "line 1 has 3 squares.*a space is no square"),
        ('["...", "...", "..."]/["...", "...", "..."]', "two lists"),
        ("0,about 1,*/1,2,1/*,1,0/1,1,0", "line 1 has 'a'"),
        ("MM10/2210/0000/q000", "line 4 has 'q'"),
        ("Title/-----/*--*-/-----/-*---", "line 2 .* may be a row or an underline"),
        ("XXX/..../..../....", "line 1 has 3 squares"),
        ("Mines: 2/.*./.../...", "gives 2 as the total"),
        ("Width: 4/.*./.../.../...", "gives a size, but the rows are 3x4"),
        ("3 3/.*./.../.../20 20", "line 5 .* gives a size"),
        ('{"rows": [".*.", "...", "..."], "lives": 1}', '"lives": 1.* sets something'),
        ("lives 1/03 03 00 01 01 00", "'lives 1'.* sets something"),
        ("101000/010101/01q010", "line 3 has 'q'"),
        ("00z00/1111/1*11/1111", "line 1 has 'z'"),
        ("Xoqo/oooo/oxoo/oooo", "line 1 has 'q'"),
        ("Dear Ann", "line 1 has 'D'"),
        ("a/" * (MOST_LINES + 1), "limit of 5000 lines"),
    ],
    ids=lambda value: value[:30],
)
def test_two_readings_get_the_cause_and_the_line(text, why):
    with pytest.raises(Problem, match=why):
        parse_field(lines(text))


def test_a_map_loses_no_column():
    with pytest.raises(Problem, match="line 1 has an empty cell"):
        parse_map(lines(".\t\t.\t./.\t\t.\t./.\t\t.\t."))


def map_layout(data):
    return parse_map(data).layout


@pytest.mark.parametrize("parse", [parse_field, map_layout])
@pytest.mark.parametrize(
    ("gap", "end"), [("\n", "\n"), ("; next\n", "\n"), (",,,\n", "\n"), ("\n\n", "\n\n")]
)
@settings(max_examples=15)
@given(width=st.integers(3, 9), upper=st.integers(3, 6), lower=st.integers(3, 6))
def test_two_fields_are_refused_unless_a_size_makes_them_one(parse, gap, end, width, upper, lower):
    row = "*".rjust(width, ".") + end
    text = row * upper + gap + row * lower
    with pytest.raises(Problem, match="holds 2 fields, with a gap above line"):
        parse(text.encode())
    assert parse(f"{width}x{upper + lower}\n{text}".encode()).grid == (width, upper + lower)


@pytest.mark.parametrize("parse", [parse_field, map_layout])
def test_two_fields_side_by_side_are_refused(parse):
    with pytest.raises(Problem, match="holds 2 fields, side by side"):
        parse(lines(".*.  ..../...  ..*./...  ...."))


def test_a_gap_that_leaves_no_two_fields_means_nothing():
    assert parse_field(lines("...../" * 2 + "/" + "...../" * 4)).grid == Grid(5, 6)


@given(layouts(), st.sampled_from(",;\t|"), st.booleans())
def test_a_spreadsheet_s_empty_cells_are_clear_squares(layout, between, is_sized):
    assume(layout.bombs)
    rows = _joined(cells(layout, "*", lambda _: ""), between)
    # Bars around a single column are a frame.
    assume(between != "|" or "||" in rows)
    assert parse_field((f"{layout.grid}\n" * is_sized + rows).encode()) == layout


def test_an_empty_row_under_a_title_needs_the_size():
    with pytest.raises(Problem, match=r"line 2 has only empty cells.* 3x3"):
        parse_field(lines("My field,,/,,/,*,/,,"))
    assert str(parse_field(lines("My field 3x3,,/,,/,*,/,,"))) == "...\n.*.\n..."


@pytest.mark.parametrize(
    "title",
    [
        *("My field", "Level 3", "Field #2", "Expert", "Test", "Tom", "Fog of war", "Map 1"),
        *("Capture the flag", "Time trial", "Wild West", "2024-01-02", "Beginner {size}, 1 mine"),
    ],
)
@pytest.mark.parametrize("width", [4, 5, 6, 7, 9])
def test_a_harmless_title_changes_nothing(title, width):
    layout = Layout(Grid(width, 4), frozenset({(2, 1)}))
    above = title.format(size=layout.grid) + "\n"
    for legend, between in product(LEGENDS, ["", " ", ","]):
        assert parse_field((above + _joined(cells(layout, *legend), between)).encode()) == layout
    assert map_layout(f"{above}S{str(layout)[1:]}".encode()).bombs == layout.bombs
    position = f"{layout.grid}x1\n{_joined(cells(layout, 'H', str))}"
    assert parse_position((above + position).encode()) == parse_position(position.encode())


def test_an_empty_row_stays_in_its_place():
    assert str(parse_field(lines("*,*,*/,,/*,*,*"))) == "***\n...\n***"


@pytest.mark.parametrize(
    "text",
    [
        "3x2x1/1Mh/hhh",
        "3x2x1/1Fm/hhh/Game created by a solver",
        "Hard one/3x2/3x2x1/1F?/HHH",
        "3x2x1/From last night/1FH/HHH",
        "3x2x1/\t1\tF\tH\t\t\t\t/\tH\tH\tH",
        "3x2x1,,/1,F,H/H,H,H",
        "3x2x1\t\t/1\tF\tH/H\tH\tH",
        "Size: 3x2x1 (easy)/1FH/HHH",
        "3x2, with 1 mine/1FH/HHH",
        "3 x 2, mines: 1/1FH/HHH",
        "Hello/-----/3x2x1/1FH/HHH",
        "Puzzle/3 2 1/1FH/HHH",
        "2x3x1/1FH/HHH",
        "Expert 30x16x99, a corner/3x2x1/1FH/HHH",
        "3x2x1/1F#/###",
        "3x2x1/1F./...",
        "mines: 1/[view]/1️⃣🚩⬜/⬜❓⬜",
    ],
)
def test_a_position_reads_as_other_tools_write_it(text):
    assert parse_position(lines(text)) == parse_position(lines("3x2x1/1FH/HHH"))


@pytest.mark.parametrize("rows", [".1H/.1H", "-1#/-1#", "01./01.", "O1x/O1x"])
def test_another_sign_stands_for_what_has_no_usual_one(rows):
    assert parse_position(lines(f"3x2x1/{rows}")) == parse_position(lines("3x2x1/01H/01H"))


def test_a_date_is_not_a_position_s_size():
    assert parse_position(b"1/5/24\n2x1x1\n1H") == parse_position(b"2x1x1\n1H")


def test_a_board_file_is_a_position_too():
    assert parse_position(BOARD_FILE.encode()) == parse_position(lines("3x3x1/HFH/111/000"))


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("3x2x1/1\t\tH/H\tH\tH", "line 2 has an empty cell"),
        ("3x1x1/H1H/3x1x1/1HH", "line 3 has 5 squares.*'3x1x1'"),
        ("3x2x1/mines: 2/1FH/HHH", "line 2 .* gives 2 as the total of mines, but line 1 gives 1"),
        ("3x2x1/lives 1/1FH/HHH", "'lives 1'"),
        ("3x2x1/-1./-1.", "either could be a hidden square"),
        ("3x2x1/1 q H/HHH", "line 2 has 'q'.*: '1 q H'"),
        ("3x2x1/01H/.1H", r"line 3 has '\.'"),
        ("[view]/UUU", "no line such as"),
    ],
)
def test_a_position_with_two_readings_gets_the_cause(text, why):
    with pytest.raises(Problem, match=why):
        parse_position(lines(text))


@pytest.mark.parametrize("parse", [parse_field, parse_position])
@pytest.mark.parametrize(
    "text",
    [BOARD_FILE, "Title/3x3x1/1,m,h/h,h,h/h,h,h/Ann", "03 03 00 01 01 00", "\t*\t/\t\t/\t\t"],
)
def test_a_damaged_board_is_read_or_gets_one_harmless_line(parse, text):
    rng = random.Random(2)
    refused = 0
    for _ in range(600):
        try:
            parse(damaged(lines(text), rng))
        except Problem as problem:
            assert str(problem).isprintable()
            refused += 1
    assert refused
