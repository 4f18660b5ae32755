"""The headless protocol."""

import json
import random

import pytest

from tests.app.running import ROOT, complaint, run, spawn
from xtmines.core import setup
from xtmines.dealer import deal
from xtmines.modes.campaign.bot import next_moves
from xtmines.modes.campaign.commands.headless import LONGEST_LINE, HeadlessSession
from xtmines.modes.campaign.rules.game import Campaign
from xtmines.modes.campaign.rules.setups import campaign_setup

FIELD = ".....\n..*..\n.....\n*....\n"
REPLY = ("ok", "message", "warning", "hint")


@pytest.fixture
def answers(tmp_path):
    """Play lines, with commas between them, on a small field."""

    def play(lines, *words, field=FIELD):
        (tmp_path / "field").write_text(field)
        typed = lines if isinstance(lines, bytes) else lines.replace(", ", "\n").encode()
        command = ("campaign", "--headless", "--field", tmp_path / "field", *words)
        status, out, err = run(*command, stdin=typed)
        assert (status, err) == (0, "")
        return [json.loads(line) for line in out.splitlines()]

    return play


def standing(answer):
    return {key: value for key, value in answer.items() if key not in REPLY}


def follow_hints(send, answer):
    """Cross one field, knowing nothing but the answers."""
    while answer["state"] == "playing":
        hint = send("hint")["hint"]
        x, y = hint["square"]
        assert hint["is"] == "safe"
        assert all(answer["board"][v][u].isdigit() for u, v in hint["because"])
        if answer["board"][y][x] == "#":
            send(f"safe {x} {y}")
        answer = send(f"step {x} {y}")
        assert answer["ok"]
    return answer


def test_the_sample_of_version_1_is_still_answered_so(answers):
    sample = json.loads((ROOT / "tests/samples/headless-1.json").read_text())
    lines = ", ".join(turn["line"] for turn in sample["turns"])
    given = answers(lines, field="\n".join(sample["field"]))[1:]
    for turn, answer in zip(sample["turns"], given, strict=True):
        assert {key: answer[key] for key in turn["answer"]} == turn["answer"]


def test_the_first_line(answers):
    [first] = answers("")
    assert "0 bombs" in first.pop("message")
    assert first == {
        "ok": True,
        "warning": None,
        "hint": None,
        "state": "playing",
        "ending": None,
        "rank": "grunt",
        "score": 0,
        "lives": 3,
        "grenades": 3,
        "bombs": 2,
        "seconds_left": 300,
        "man": [0, 0],
        "count": 0,
        "board": ["0s###", "ss###", "#####", "####G"],
        "tombstones": [],
        "place": None,
        "protocol": 1,
    }


@pytest.mark.parametrize(
    "line",
    [
        *(b"", b"  ", b"dance", b"step", b"step 4 0", b"step 9 9", b"next", b"\xff\xfe\x00", b"\0"),
        *(b"wait", b"wait nan", b"wait inf", b"wait -1", b"wait 1 2", b"wait 1/2", b"wait 1_0"),
        *("wait ٣".encode(), b"wait 1e999999999", b"force\rforce"),
        pytest.param(b"force".ljust(LONGEST_LINE + 1), id="one byte too long"),
        pytest.param(b"force".ljust(LONGEST_LINE) + b"\r\rx", id="too long after returns"),
        pytest.param(b"force " * 100_000, id="far too long"),
    ],
)
def test_a_bad_line_gets_one_answer_and_play_goes_on(answers, line):
    _, before, refusal, after = answers(b"step 1 1\n" + line + b"\nstep 1 2\n")
    assert (refusal["ok"], standing(refusal)) == (False, standing(before))
    assert refusal["message"] not in ("", before["message"])
    assert (after["ok"], after["man"]) == (True, [1, 2])


def test_lines_as_other_programs_write_them(answers):
    typed = b"\xef\xbb\xbfSTEP 1 1\r\n" + b"Wait\t1".ljust(LONGEST_LINE) + b"\r\n  step 1  2"
    assert [answer["ok"] for answer in answers(typed)] == [True] * 4


@pytest.mark.parametrize(
    ("waits", "seconds_left"),
    [
        ("wait 0", 300),
        ("wait 0.0001", 299),
        ("wait 1e-05", 299),
        (", ".join(["wait 0.1"] * 30), 297),
        (", ".join(["wait .0004"] * 2500), 299),
        ("wait 299.999", 0),
    ],
    ids=lambda value: str(value)[:12],
)
def test_waits_are_summed_exactly(answers, waits, seconds_left):
    last = answers(f"step 1 1, {waits}")[-1]
    assert (last["state"], last["seconds_left"]) == ("playing", seconds_left)


@pytest.mark.parametrize("seconds", ["300", "1e999", "9" * 1000], ids=lambda word: word[:5])
def test_time_runs_out(answers, seconds):
    last = answers(f"step 1 1, wait {seconds}")[-1]
    assert (last["ok"], last["state"], last["seconds_left"]) == (True, "over", 0)


def test_no_wait_counts_while_the_clock_stands_and_none_can_stop_it(answers):
    lines = "wait 1e99, step 1 1, wait 1.0005, step 2 2, step 3 2, step 4 3, wait 1e99"
    given = answers(f"{lines}, next, wait 5, force, wait 2")
    assert [a["seconds_left"] for a in given] == [300] * 3 + [298] * 5 + [375] * 3 + [373]
    assert [len(given[n]["board"]) for n in (0, -1)] == [4, 25]


def test_a_warning_and_a_hint_belong_to_one_line(answers):
    *_, warned, hinted, after = answers("sanity on, bomb 1 1, hint, wait 1")
    assert "(0, 0)" in warned["warning"]
    assert hinted["hint"] == {"square": [1, 1], "is": "safe", "because": [[0, 0]]}
    assert "mark is wrong" in hinted["message"]
    assert [hinted["warning"], after["warning"], after["hint"]] == [None] * 3


def test_a_hint_for_a_man_who_is_walled_in(answers):
    lines = "step 1 1, step 0 1, step 1 0, bomb 2 0, bomb 2 1, bomb 2 2, bomb 1 2, bomb 0 2, hint"
    last = answers(lines, field="..*.\n..*.\n***.\n....")[-1]
    assert (last["hint"], last["state"]) == (None, "playing")
    assert "no square left" in last["message"]


def test_a_death_is_explained(answers):
    assert "gamble" in answers("step 1 1, step 2 1")[-1]["message"]


@pytest.mark.parametrize(
    ("text", "why"), [("*..\n...\n...", "start corner"), ("...\n...\n..*", "flag"), ("", "empty")]
)
def test_a_bad_field_is_named(tmp_path, text, why):
    (tmp_path / "bad.txt").write_text(text)
    said = complaint("campaign", "--headless", "--field", tmp_path / "bad.txt")
    assert "bad.txt: " in said
    assert why in said


def test_a_score_folder_that_is_a_file_is_refused_before_play():
    assert "not a folder" in complaint("campaign", "--headless", "--scores", __file__)


def test_random_lines_always_get_an_answer():
    rng = random.Random(1)
    verbs = ["step"] * 9 + ["safe", "bomb", "throw", "hint", "force", "wait", "extended", "", "é"]
    referee = HeadlessSession(campaign_setup("king", 1))
    last = json.loads(referee.greet())
    for _ in range(1500):
        x, y = (side + rng.randint(-2, 2) for side in last["man"])
        line = f"{rng.choice(verbs)} {rng.choice([f'{x} {y}'] * 3 + ['', 'on', str(x), '1e9 x'])}"
        answer = json.loads(referee.answer(line.encode()))
        assert answer["ok"] or standing(answer) == standing(last)
        last = answer
    assert last["tombstones"]


def test_hints_alone_lead_from_grunt_to_god():
    referee = HeadlessSession(campaign_setup(seed=1))

    def send(line):
        return json.loads(referee.answer(line.encode()))

    answer = follow_hints(send, json.loads(referee.greet()))
    while answer["state"] == "crossed":
        answer = follow_hints(send, send("next"))
    assert (answer["rank"], answer["grenades"], answer["lives"]) == ("god", 3, 3)


@pytest.fixture
def scoring_game(monkeypatch):
    """A game whose fresh seed is known, and the lines that earn it some points."""
    monkeypatch.setattr(setup, "_FRESH_SEEDS", 1)
    game, lines = Campaign(campaign_setup(), deal), []
    while game.state == "playing":
        for move in next_moves(game.situation(), game.field.man):
            game.play(move)
            lines.append(f"{move}\n")
    return "".join(lines).encode()


def table(folder, *words):
    return json.loads(run("scores", "--json", "--scores", folder, *words).out)


def test_a_score_goes_once_into_the_table_of_bots(scoring_game, tmp_path):
    typed = scoring_game + b"resign\nresign\nstep 0 0\n"
    out = run("campaign", "--headless", "--scores", tmp_path, "--name", "Robo", stdin=typed).out
    last = json.loads(out.splitlines()[-1])
    [entry] = table(tmp_path, "--bots")
    assert (entry["name"], entry["score"], last["place"]) == ("Robo", last["score"], 1)
    assert table(tmp_path) == []
    assert run("scores", "--verify", "--scores", tmp_path).status == 0


@pytest.mark.parametrize(("words", "end"), [(["--seed", 0], b"resign"), ([], b"")])
def test_practice_and_the_end_of_input_enter_nothing(scoring_game, tmp_path, words, end):
    out = run("campaign", "--headless", "--scores", tmp_path, *words, stdin=scoring_game + end).out
    assert json.loads(out.splitlines()[-1])["score"] > 0
    assert table(tmp_path, "--bots") == []


def test_without_a_score_folder_no_file_is_touched(scoring_game, home):
    assert run("campaign", "--headless", stdin=scoring_game + b"resign").status == 0
    assert list(home.iterdir()) == []


def test_trouble_with_the_table_is_told_and_play_goes_on(scoring_game):
    typed = scoring_game + b"resign\nstep 0 0"
    status, out, err = run("campaign", "--headless", "--scores", f"{__file__}/below", stdin=typed)
    assert (status, err.count("\n"), json.loads(out.splitlines()[-1])["man"]) == (0, 1, [0, 0])


def test_each_answer_is_flushed():
    with spawn("campaign", "--headless", bufsize=0) as process:
        assert json.loads(process.stdout.readline())["man"] == [0, 0]
        process.stdin.write(b"step 1 1\n")
        assert json.loads(process.stdout.readline())["man"] == [1, 1]
        assert process.communicate() == (b"", b"")
    assert process.returncode == 0
