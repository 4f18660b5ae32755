"""`deal --tour`, and the tour with no window."""

import json
import random

import pytest

from tests.app.running import ROOT, run
from xtmines.formats.maps import parse_map
from xtmines.modes.campaign.rules import tour as tour_rules

MAP = ROOT / "tests/samples/map-1.txt"
RIVER = ("--tour", "--rank", "Corporal", "--seed", 5)


def answers(*words, typed=""):
    done = run("campaign", "--headless", *words, stdin=typed.replace(",", "\n").encode())
    assert (done.status, done.err) == (0, "")
    return [json.loads(line) for line in done.out.splitlines()]


def test_the_json_the_map_and_the_game_have_the_same_field(tmp_path):
    facts = json.loads(run("deal", *RIVER, "--json").out)
    path = tmp_path / "river.txt"
    path.write_text(run("deal", *RIVER).out)
    layout, par, seconds = parse_map(path.read_bytes())
    assert (facts["width"], facts["height"], facts["par"], facts["seconds"]) == (
        40,
        25,
        par,
        seconds,
    )
    assert {tuple(bomb) for bomb in facts["bombs"]} == layout.bombs
    (first,) = answers(*RIVER)
    assert answers("--tour", "--rank", "corporal", "--field", path) == [first]
    assert (first["seconds_left"], first["man"]) == (seconds, facts["start"])
    for key in ("start", "flag", "seen", "barriers", "fog", "crates", "comrades"):
        assert first["terrain"][key] == facts[key]


def test_figures_that_a_map_leaves_out_are_those_that_the_dealer_gives(tmp_path):
    lines = run("deal", *RIVER).out.splitlines()
    path = tmp_path / "river.txt"
    path.write_text("\n".join(line for line in lines if not line.startswith(("par", "seconds"))))
    assert answers("--tour", "--rank", "corporal", "--field", path) == answers(*RIVER)


def test_count_deals_the_following_seeds():
    both = run("deal", "--tour", "--rank", "grunt", "--json", "--seed", 1, "--count", 2).out
    second = run("deal", "--tour", "--rank", "grunt", "--json", "--seed", 2).out
    assert both.splitlines()[1:] == second.splitlines()


def test_terrain_is_what_now_remains():
    typed = "throw 3 2,step 1 1,step 1 2,step 1 3,step 2 2,throw 5 2,step 3 2,step 4 2"
    typed += ",step 5 2,step 6 2,step 7 2,step 8 1,wait 100"
    first, *_, last = answers("--tour", "--field", MAP, typed=typed)
    assert (first["terrain"]["seen"], first["terrain"]["crates"]) == ([[4, 2], [5, 2]], [[1, 3]])
    assert (last["terrain"]["seen"], last["terrain"]["crates"], last["grenades"]) == ([], [], 2)
    assert last["terrain"]["towers"] == [[8, 3, 2]]
    assert last["terrain"]["craters"] == [[3, 2, 1], [4, 2, 0], [5, 2, 0]]
    assert (last["man"], last["count"], last["board"][1][8]) == ([8, 1], None, "~")
    assert last["ending"] == "out of time"


def test_waiting_may_use_a_crates_seconds():
    last = answers("--tour", "--field", MAP, typed="step 1 1,step 1 2,step 1 3,wait 100")[-1]
    assert (last["state"], last["seconds_left"], last["clock"]) == ("playing", 20, 90)


def test_classic_has_no_terrain_and_its_field_file_plays_in_the_tour(tmp_path):
    path = tmp_path / "field.txt"
    path.write_text(run("deal", "--rank", "grunt", "--seed", 1).out)
    (classic,), (tour,) = answers("--field", path), answers("--tour", "--field", path)
    assert tour.keys() - classic.keys() == {"terrain", "par", "clock"}
    assert (tour["board"], tour["terrain"]["flag"]) == (classic["board"], [39, 24])
    assert tour["seconds_left"] >= 3 * tour["par"] >= 3 * 39


@pytest.mark.parametrize(
    ("words", "why"),
    [
        (("campaign", "--headless", "--tour", "--wild"), "every field of the tour is fair"),
        (("campaign", "--headless", "--field", MAP), "a map needs --tour"),
        (("deal", "--tour", "--rank", "grunt", "--wild"), "every field of the tour is fair"),
        (("deal", "--tour", "--sweep", "9x9x10"), "--tour needs --rank"),
        (("deal", "--rank", "grunt", "--json"), "--json goes with --tour"),
    ],
)
def test_options_that_do_not_go_together(words, why):
    done = run(*words)
    assert (done.status, done.out, done.err.count("\n")) == (2, "", 1)
    assert why in done.err


def test_a_map_too_tangled_for_its_par_is_refused_until_it_gives_one(tmp_path, monkeypatch):
    monkeypatch.setattr(tour_rules, "_WORK_ON_A_MAP", 20_000)
    dice = random.Random(1)
    rows = ["".join(dice.choices("....*~%T", k=40)) for _ in range(22)]
    path = tmp_path / "towers.txt"
    path.write_text("\n".join(["." * 40] * 2 + rows + ["." * 40]))
    done = run("campaign", "--headless", "--tour", "--field", path)
    assert (done.status, "add a line such as 'par 150'" in done.err) == (2, True)
    path.write_text(f"par 150\n{path.read_text()}")
    assert answers("--tour", "--field", path)[0]["par"] == 150
