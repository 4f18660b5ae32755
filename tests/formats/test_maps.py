import random
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.modes.campaign.rules.test_random_tours import random_layout
from tests.store.playing import mangled
from xtmines.core.errors import Problem
from xtmines.core.orders import TourMap
from xtmines.core.terrain import Terrain
from xtmines.formats.fields import parse_field
from xtmines.formats.maps import format_map, parse_map

SAMPLE = (Path(__file__).parent.parent / "samples" / "map-1.txt").read_bytes()


def _with_cells(data, between):
    return b"\n".join(between.join(bytes([sign]) for sign in row) for row in data.split()[-4:])


def test_the_sample_of_version_1():
    layout, par, seconds = parse_map(SAMPLE)
    assert (par, seconds, layout.grid) == (None, 90, (12, 4))
    assert layout.bombs == {(2, 1), (7, 1), (9, 1), (4, 2), (5, 2)}
    assert layout.terrain == Terrain(
        flag=(11, 3),
        barriers={(x, y) for x in (4, 5) for y in (0, 1, 3)},
        belts={(4, 2), (5, 2)},
        towers={(8, 3)},
        fog={(8, 0), (9, 0), (10, 0), (8, 1), (9, 1), (10, 1), (11, 1)},
        crates={(1, 3)},
        comrades={(11, 0)},
    )


@pytest.mark.parametrize("field", [b"...\n..*\n...\n", b"011\n01*\n011", b"000\n001\n000"])
def test_a_field_file_is_a_map(field):
    assert parse_map(field) == TourMap(parse_field(b"...\n..*\n...\n"))


def test_a_printed_map_reads_back():
    for seed in range(20):
        drawn = TourMap(random_layout(random.Random(seed)), seed + 1, 60)
        assert parse_map(format_map(drawn).encode()) == drawn


@pytest.mark.parametrize(
    "vary",
    [
        bytes.lower,
        bytes.upper,
        lambda data: data.replace(b"\n", b"  \r\n\r\n"),
        lambda data: b"\xef\xbb\xbf" + data.rstrip(),
        lambda data: data.decode().encode("utf-16"),
        lambda data: data.replace(b".", b" . ").replace(b"bridge", b"; = T"),
        lambda data: data.replace(b"seconds 90", b"seconds: 90 ; generous"),
        lambda data: data.replace(b"seconds 90\n", b"") + b"seconds=90",
        lambda data: data.replace(b"xtmines map 1", b"").replace(b"S.", b".."),
        lambda data: b"Hi Bob,\n\nParadrop at dawn\n" + data + b"\nHave fun,\nAnn",
        lambda data: b"> " + data.replace(b"\n", b"\n> "),
        lambda data: b"```\n# a river\n// with a bridge\n" + data + b"```",
        lambda data: data.replace(b"...", "…".encode()),
        lambda data: data.replace(b"seconds 90", b"seconds 1:30"),
        lambda data: data.replace(b"%~~\n", b"%~~\n\n; the far bank\n"),
        lambda data: b"Level 2\n12x4\n" + data,
        lambda data: b"seconds;1:30;;\n" + _with_cells(data, b";"),
        lambda data: b"```csv\nsep=,\nseconds 90\n" + _with_cells(data, b",").replace(b".", b""),
        lambda data: b"seconds;90\n" + _with_cells(data, b";"),
        lambda data: b"seconds,90,,\n" + _with_cells(data, b","),
    ],
)
def test_an_ordinary_variation_reads_the_same(vary):
    assert parse_map(vary(SAMPLE)) == parse_map(SAMPLE)


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"", "empty"),
        (b"xtmines map 1\npar 5", "no rows"),
        (SAMPLE.replace(b"map 1", b"map 2"), "newer xtmines"),
        (SAMPLE.replace(b"90", b"0"), "line 3: the seconds must be from 1 to 99999"),
        (SAMPLE.replace(b"90", b"1.5"), "the seconds must be"),
        (SAMPLE.replace(b"90", b"100000"), "the seconds must be"),
        (SAMPLE.replace(b"seconds", b"secnds"), r"line 3 \('secnds 90'\) sets something"),
        (SAMPLE.replace(b"..F", b"..F the end"), "line 7 has 'e'"),
        (SAMPLE.replace(b"S..", b"Sq."), "line 4 has 'q'"),
        (SAMPLE + b"seconds 5", "gives the seconds again"),
        (SAMPLE + b"\n" + SAMPLE, "second map"),
        (b"...\n...\n...\n\n" * 2, "holds 2 fields"),
        (SAMPLE.replace(b"+", b"S"), r"start at \(0, 0\) and another at \(1, 3\)"),
        (SAMPLE.replace(b"S.", b"#."), "needs S for the start"),
        (SAMPLE.replace(b"F", b"~"), "needs F for the flag"),
        (b"F..\n...\n...", "needs S for the start"),
        (SAMPLE.replace(b"+", b"?"), r"line 7 has '\?'"),
        (SAMPLE.replace(b"+", b""), "line 7 has 11 squares"),
        (SAMPLE.replace(b"90", b"1:75"), "the seconds must be"),
        (SAMPLE.replace(b"90", b"ninety"), "the seconds must be .* not 'ninety'"),
        (SAMPLE + b"par 1:30", "the par must be"),
        (SAMPLE + b"bombs: 4", "gives 4 as the total"),
        (b"9x9\n" + SAMPLE, "gives a size"),
        (b".....\n..#..\n...#.\n.....", "may be a mine or a barrier"),
        (b"----\n--#-\n----", "#"),
        (b"0000\n00#0\n0000", "#"),
        (b"seconds 90\n,,#\n#,,\n,#,", "may be a mine or a barrier"),
        (b"The long wall\n~~\n.....\n..#..\n...#.", "line 2"),
        (b"S,,,\n,#,,\n,,F,", "last column has only empty cells.* 4x3"),
        (b"S,,\n,#,\n,,F\n,,", "line 4 has only empty cells"),
        (b"Bridge,,\n,,\nS,,\n,#,\n,,F", "line 2 has only empty cells"),
        (b",,,\n,S,,\n,,#,\n,,,F", "line 1 has only empty cells"),
        (b";;NaN\nS;;\n;#;\n;;F", "line 1 has 'N'"),
        (b"S,,.\n,#,\n,,F", "line 1 has an empty cell"),
        (b"S;#\n.;.;.\n.;.;.\n.;.;F", "line 1 has 1 square"),
        (b"S...\n....\n....\n#Ca.F", "line 4 has 'a'"),
        (b"S.\n.F", "size must be"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_map_is_refused_with_the_reason(data, words):
    with pytest.raises(Problem, match=words):
        parse_map(data)


@pytest.mark.parametrize("field", [b"xtmines map 1\n...\n.#.\n...", b"S..\n.#.\n..."])
def test_a_hash_is_a_barrier_in_what_is_plainly_a_map(field):
    assert parse_map(field).layout.terrain.barriers == {(1, 1)}


@pytest.mark.parametrize("between", [b",", b";", b"\t", b"|", b", ", b" | "])
def test_a_spreadsheet_s_empty_cells_are_clear_ground(between):
    sheet = _with_cells(SAMPLE, between).replace(b".", b"")
    assert parse_map(sheet).layout == parse_map(SAMPLE).layout


SETTINGS = [
    *("clock 90", "start 0,3", "lives 1", "Lives: one", "grenades=3", "rank major", "fog off"),
    *("flag (5, 2)", "time limit: 2 minutes", "Time: 1:30", "3 lives", "no grenades", "90"),
    *("Sekunden 90", "Время: 90", "difficulty: hard", "wild", "You have 90 seconds", "seed,42,,"),
    *("rank;major", "- lives: 1", "start at the bottom left", "max_steps = 40", "version 2"),
    *("90 seconds", "Time: 90 s"),
]


@pytest.mark.parametrize("parse", [parse_map, parse_field])
@pytest.mark.parametrize("setting", SETTINGS)
@pytest.mark.parametrize("place", [0, 2, 4])
def test_a_line_that_sets_something_is_refused_by_name(parse, setting, place):
    rows = ["..*..."] * 4
    rows.insert(place, setting)
    with pytest.raises(Problem, match=f"line {place + 1}") as refusal:
        parse("\n".join(rows).encode())
    assert f"'{setting}'" in str(refusal.value)
    rows[place] = f"// {setting}"
    assert parse("\n".join(rows).encode()) == parse(b"..*...\n" * 4)


@settings(max_examples=200)
@given(
    st.from_regex(r"[a-z]{3,9}", fullmatch=True),
    st.sampled_from([" ", ": ", "=", " = ", ",", ";", "\t"]),
    st.integers(1, 999),
)
def test_a_name_and_a_number_are_obeyed_or_refused_or_a_known_title(name, between, number):
    line = f"{name}{between}{number}\n".encode()
    with suppress(Problem):
        tour_map = parse_map(line + _with_cells(SAMPLE, b""))
        assert number in (tour_map.par, tour_map.seconds) or name in TITLES


TITLES = {
    "title",
    "name",
    "author",
    "from",
    "subject",
    "date",
    "note",
    "notes",
    "source",
    "level",
    "board",
    "map",
    "field",
    "puzzle",
    "position",
    "mission",
    "game",
    "sheet",
    "table",
    "report",
    "created",
    "exported",
    "beginner",
    "expert",
}


def test_whatever_is_read_from_a_mangled_map_is_sound():
    dice, maps = random.Random(1), []
    for _ in range(1500):
        with suppress(Problem):
            maps.append(parse_map(mangled(SAMPLE, dice)))
    assert len(maps) > 100
    for tour_map in maps:
        tour_map.layout.check_terrain()
