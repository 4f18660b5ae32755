"""RAWVF in and out, and the rules of other programs."""

import random
from pathlib import Path

import pytest

from tests.formats.test_files import damaged
from tests.modes.sweep.foreign.films import BOARD, ended, imported, random_game, rawvf
from xtmines.core.board import Tile
from xtmines.core.errors import Problem
from xtmines.core.events import Ending
from xtmines.core.match import start
from xtmines.core.moves import Move
from xtmines.modes.sweep.figures import figures, note_wasted
from xtmines.modes.sweep.foreign import rawvf as reader
from xtmines.modes.sweep.foreign.export import format_rawvf
from xtmines.modes.sweep.foreign.rawvf import is_rawvf, parse_rawvf
from xtmines.modes.sweep.foreign.replay import MouseAct
from xtmines.modes.sweep.rules import Sweep, sweep_setup

LAST_DIGS = "dig 4 1, dig 4 2, dig 6 0"
WIN = f"dig 0 0, {LAST_DIGS}"
CLEAN = rawvf(WIN, "Program: Tester\nPlayer: Ann\nWidth: 7\nHeight: 4\nMines: 2\nTime: 3.000")


def played(script, header="", **how):
    record, doubt = imported(rawvf(script, header, **how))
    assert doubt == ""
    return ended(record)


def outline(text):
    record, doubt = imported(text)
    game = ended(record)
    return game.field.layout, game.ending, figures(game, record.notes), doubt


@pytest.mark.parametrize("seed", range(40))
def test_a_round_trip_keeps_the_board_3bv_time_and_clicks(seed):
    match = random_game(seed, slips=0.02)
    note_wasted(match.record.notes, seed)
    text = format_rawvf(match.record)
    record, doubt = imported(text)
    game = ended(record)
    assert (game.board(), game.ending, doubt) == (match.game.board(), match.game.ending, "")
    assert figures(game, record.notes) == figures(match.game, match.record.notes)
    assert "\nProgram: xtmines\n" in text


def test_the_random_games_end_in_every_way():
    endings = {random_game(seed, slips=0.02).game.ending for seed in range(40)}
    assert endings == {Ending.WON, Ending.BLOWN_UP, Ending.GAVE_UP}


def test_the_sample_of_an_export():
    game = ended(
        imported((Path(__file__).parents[3] / "samples/export-1.rawvf").read_bytes()).record
    )
    assert (str(game.size), game.ending) == ("8x5x5", Ending.WON)


def test_an_export_s_outcome_stands_alone_on_its_line():
    lasts = {format_rawvf(random_game(n, slips=0.02).record).splitlines()[-1] for n in range(40)}
    assert {last for last in lasts if " mv " not in last} == {"won", "blast"}


@pytest.mark.parametrize(("stamp", "day"), [("1700000000", "2023-11-14"), ("0", "")])
def test_a_timestamp_may_be_in_seconds_since_1970(stamp, day):
    assert parse_rawvf(rawvf(WIN, f"Timestamp: {stamp}").encode()).date == day


def test_a_game_in_progress_is_not_exported():
    match = start(Sweep, sweep_setup("expert", 1))
    match.play(Move("dig", (3, 3)))
    with pytest.raises(Problem, match="has ended"):
        format_rawvf(match.record)


def quote(text, mark):
    return "".join(mark + line for line in text.splitlines(keepends=True))


VARIATIONS = {
    "times alone": lambda text: text.replace("Events:\n", "Events:\n-0.001\nclosed 1 1\n0.000\n"),
    "a subject": lambda text: f"xtmines record attached\n{text}",
    "Windows": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "UTF-16 with no mark": lambda text: text.encode("utf-16-le"),
    "capitals": str.upper,
    "blank lines and spaces": lambda text: text.replace("\n", " \n\n  "),
    "no header": lambda text: text[text.index("Board:") :],
    "no Events line": lambda text: text.replace("Events:\n", ""),
    "hundredths": lambda text: text.replace(".000", ".00"),
    "decimal commas": lambda text: text.replace(".000", ",000"),
    "mouse states": lambda text: text.replace(")\n", ") (l)\n"),
    "no first press": lambda text: text.replace("0.000 lc 1 1 (8 8)\n", ""),
    "movement and board events": lambda text: text.replace(
        "2.000 lc", "1.5 mv (-3 900)\npressed 5 3\nCell opened (Number 1) 5 2\n2.000 lc"
    ),
    "in a mail": lambda text: f"Hi Ann,\n\n{text}\n-- \nBo\n12 High Street\n",
    "quoted in a reply": lambda text: f"Well played!\n\nAnn wrote:\n{quote(text, '> ')}\nBo\n",
    "quoted twice": lambda text: quote(text, "> >").encode("utf-16"),
    "quoted in Latin-1": lambda text: quote(text, ">\xa0").encode("latin-1"),
    "cut in its last line": lambda text: f"{text}3.1 rc 1 1 (8",
}


@pytest.mark.parametrize("vary", VARIATIONS.values(), ids=VARIATIONS)
def test_an_ordinary_variation_reads_like_the_clean_file(vary):
    varied = vary(CLEAN)
    assert is_rawvf(varied if isinstance(varied, bytes) else varied.encode())
    assert outline(varied) == outline(CLEAN)
    assert outline(CLEAN)[1:] == (Ending.WON, (4, 4, 3000, 4, 0), "")


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        ("Jürgen Müßig", "latin-1"),
        ("Zoé", "latin-1"),
        ("Šárka", "cp1252"),
        ("Иван Ёлкин", "cp1251"),
        ("Łukasz Wałęsa", "cp1250"),
        ("Γιώργος", "cp1253"),
        ("山田太郎", "shift_jis"),
        ("김민수", "euc_kr"),
        ("陳大文", "big5"),
        ("张三", "gbk"),
        ("王嘉宁", "gbk"),
        ("Zoé > 张三", "utf-8"),
        ("Иван", "utf-16"),
    ],
)
def test_a_name_keeps_its_letters(name, encoding):
    assert parse_rawvf(rawvf(WIN, f"Player: {name}").encode(encoding)).player == name


def test_each_line_may_have_its_own_encoding():
    foreign = parse_rawvf(
        "Program: Démineur\n".encode() + b"Player: Zo\xe9\n" + rawvf(WIN).encode()
    )
    assert (foreign.program, foreign.player) == ("Démineur", "Zoé")


@pytest.mark.parametrize("size", [5, 21, 64])
@pytest.mark.parametrize("is_stated", [True, False])
def test_a_square_may_have_any_size(size, is_stated):
    assert played(WIN, f"SquareSize: {size}" * is_stated, size=size).ending is Ending.WON


def test_the_pixels_decide_where_columns_start_at_zero():
    text = rawvf("dig 0 0, =1.0 lc 4 1 (300 70), =1.0 lr 4 1 (300 70)", "SquareSize: 64", size=64)
    assert (4, 1) in ended(imported(text).record).field.counts


@pytest.mark.parametrize(
    "chord",
    ["lc+rc+lr+rr", "rc+lc+rr+lr", "mc+mr", "sc+lr", "lc+cc+lr+rr", "l+r+l+r", "m+m"],
)
def test_each_way_to_chord_is_one_click(chord):
    game = played(f"dig 0 0, mark 4 0, {chord} 3 0")
    assert ((4, 1) in game.field.counts, game.clicks, game.wasted) == (True, 3, 0)


def test_a_flag_and_a_chord_in_one_motion():
    game = played("dig 0 0, rc 4 0, lc+lr+rr 3 0")
    assert ((4, 1) in game.field.counts, game.clicks, game.wasted) == (True, 3, 0)


def test_a_click_acts_where_it_is_released():
    game = played("dig 0 0, lc 4 0, lr 4 1, lc 4 0, lr -1 0")
    assert (game.ending, game.clicks, game.wasted) == (Ending.GAVE_UP, 2, 0)


def test_wasted_clicks_count_once_the_clock_runs():
    record, _ = imported(rawvf(f"chord 1 1, dig 0 0, dig 0 0, mark 1 1, chord 3 0, {LAST_DIGS}"))
    made = figures(ended(record), record.notes)
    assert (made.clicks, made.wasted, made.milliseconds) == (7, 3, 6000)


@pytest.mark.parametrize(
    ("header", "switch", "mark"),
    [
        ("Marks: On", "", Tile.QUESTION),
        ("QuestionMarks: on", "", Tile.QUESTION),
        ("", "", None),
        ("Marks: Off", "=0.5 mt", Tile.QUESTION),
    ],
)
def test_question_marks(header, switch, mark):
    assert played(f"dig 0 0, {switch}, mark 4 1, mark 4 1", header).marks.get((4, 1)) is mark


@pytest.mark.parametrize(
    ("script", "custom"),
    [
        ("dig 0 0, mark 4 0, dig 3 0, dig 3 1, dig 6 0", "left_chords"),
        (f"mark 1 1, {WIN}", "cascade_lifts_flags"),
        (f"mark 1 1, dig 0 0, mark 1 1, dig 1 1, {LAST_DIGS}", None),
        ("dig 0 0, mark 4 1, mark 4 1, mark 4 1, " + LAST_DIGS, "question_marks"),
        ("dig 0 0, lc+rc+rr+lr 4 1, dig 4 2, dig 6 0", "late_release_digs"),
    ],
)
def test_an_unsaid_custom_is_found_from_the_win(script, custom):
    game = played(script)
    assert game.ending is Ending.WON
    assert [name for name, is_on in game.mouse_rules._asdict().items() if is_on] == [custom] * bool(
        custom
    )


def test_a_cascade_may_pass_a_flag_and_leave_it():
    listed = [f"=number0 {x} {y}" for x in range(1, 5) for y in range(1, 5) if x != 2]
    game = played(", ".join([*(f"mark 1 {y}" for y in range(4)), "dig 0 0", *listed]))
    assert (len(game.flags), len(game.field.counts)) == (4, 12)


def test_the_stated_mouse_rules():
    assert (4, 1) in played("dig 0 0, mark 4 0, dig 3 0", "SuperClick: On").field.counts
    assert (4, 1) in played("dig 0 0, lc 4 1", "ElmarTechnique: On").field.counts
    assert played("dig 0 0, dig 4 1, mark 3 0", "SuperFlag: On").flags == {(4, 0)}


def test_flags_from_before_the_start_stand():
    game = played("=flag 5 1, =-0.750 rc (70 50), =-0.700 rr (70 50), dig 0 0, dig 4 1")
    assert (game.flags, game.milliseconds) == ({(4, 0), (4, 3)}, 1000)


def test_the_first_click_may_be_a_mine():
    assert played("dig 4 0", "Status: lost").ending is Ending.BLOWN_UP


def test_an_unfinished_game_runs_to_its_last_movement():
    game = played("dig 0 0, =7.25 mv (1 1)")
    assert (game.ending, game.milliseconds) == (Ending.GAVE_UP, 7250)


def test_the_stated_time_settles_only_a_rounding():
    assert [played(WIN, f"Time: {time}").milliseconds for time in ("3.004", "1.5")] == [3004, 3000]


@pytest.mark.parametrize(
    ("text", "doubt"),
    [
        (rawvf("dig 0 0, =won"), "it says that the game was won"),
        (rawvf("dig 0 0, dig 4 0, dig 4 1"), "go on after a mine"),
        (rawvf("dig 3 0, =number1 7 4"), "other open squares"),
    ],
    ids=["won", "goes on", "squares"],
)
def test_a_file_that_its_clicks_contradict_is_doubted(text, doubt):
    assert doubt in imported(text).doubt


@pytest.mark.parametrize(
    ("text", "why"),
    [
        (CLEAN.replace("Board:", ""), "no line 'Board:'"),
        (CLEAN.replace(BOARD, ""), "no rows"),
        (CLEAN.replace("Width: 7", "Width: 9"), r"line 4 \('Width: 9'\).* 7 columns"),
        (CLEAN.replace("Mines: 2", "Mines: two"), "needs a whole number"),
        (CLEAN.replace("0000*00", "0000?00", 1), r"line 9 has '\?'"),
        (CLEAN.replace("1.000 lr", "1.000 zz"), "line 17 has an event.*: '1.000 zz 5 2"),
        (CLEAN.replace("1.000 lr 5 2 (72 24)", "1.000 lr"), "needs a place"),
        (CLEAN.replace("1.000 lr", "1.0x0 lr"), "does not begin with a time"),
        (CLEAN + CLEAN, "begins a second replay"),
        (rawvf(WIN, "Marks: sometimes"), "'Marks: sometimes'.* must say On or Off"),
        (rawvf(WIN, "SuperClick On"), "'SuperClick On'.* needs a colon"),
        (rawvf(WIN, "Marks: On\nMarks: Off"), "'Marks: Off'.* contradicts line"),
        (rawvf(WIN, "UnrecordedClicks: few"), "needs a whole number"),
        (CLEAN + "SquareSize: 24\n", "'SquareSize: 24'.* belongs above"),
        (rawvf(WIN, "Level: Marathon"), "many games"),
        (rawvf("dig 0 0", board="00\n0*\n"), "from 3x3"),
        (rawvf("dig 0 0", board="***\n" * 3), "from 0 to 8"),
        (rawvf(""), "no click"),
    ],
    ids=lambda value: value[-20:],
)
def test_a_bad_file_gets_its_cause(text, why):
    with pytest.raises(Problem, match=why):
        imported(text)


@pytest.mark.parametrize("limit", ["MOST_LINES", "MOST_BUTTON_EVENTS"])
def test_the_limits(monkeypatch, limit):
    monkeypatch.setattr(reader, limit, 5)
    with pytest.raises(Problem, match="limit of 5"):
        parse_rawvf(CLEAN.encode())


def test_a_damaged_file_plays_or_gets_one_harmless_line():
    rng, refused = random.Random(4), 0
    sample = rawvf(f"=flag 5 1, dig 0 0, =number0 1 1, =0.5 mt, sc+lr 3 0, {LAST_DIGS}", "Time: 6")
    for _ in range(1000):
        try:
            assert ended(imported(damaged(sample.encode(), rng)).record).ending
        except Problem as problem:
            assert str(problem).isprintable()
            refused += 1
    assert 0 < refused < 1000


def test_any_order_of_buttons_plays():
    rng, acts = random.Random(5), list(MouseAct)
    for _ in range(150):
        clicks = (f"{rng.choice(acts)} {rng.randint(-1, 7)} {rng.randint(0, 4)}" for _ in range(30))
        header = rng.choice(["", "SuperFlag: On", "ElmarTechnique: On"])
        assert ended(imported(rawvf(", ".join(["dig 0 0", *clicks]), header)).record).ending
