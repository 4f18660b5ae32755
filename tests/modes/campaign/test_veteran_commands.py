"""`deal --veteran`, and a veteran tour with no window."""

import json

import pytest

from tests.app.running import complaint, run
from tests.modes.campaign.rules.playing import play
from tests.modes.campaign.rules.veteran.playing import veteran
from tests.modes.campaign.test_tour_commands import answers
from xtmines.dealer.veteran.players import careful_walk
from xtmines.dealer.veteran.terrain import VeteranTerrain
from xtmines.formats.maps import parse_map
from xtmines.modes.campaign.commands.report import describe
from xtmines.modes.campaign.rules.kit.tripod import TRIPOD

KING = ("--veteran", "--rank", "king", "--stars", 2, "--seed", 4)
MAP = "aim 3,0 at 3,1\naim 5,0 at 4,1 5,1 4,2 5,2 4,3 5,3\nS..L.P\n.M..*.\n..F...\n...*.W\n"


def dealt(*words):
    return json.loads(run("deal", "--json", *words).out)


@pytest.fixture
def on_map(tmp_path):
    path = tmp_path / "map.txt"
    path.write_text(MAP)
    return ("--veteran", "--seed", 1, "--field", path)


@pytest.mark.parametrize("more", [(), ("--battle", "Town", "--hard")])
def test_the_json_the_map_and_the_game_have_the_same_field(tmp_path, more):
    facts, path = dealt(*KING, *more), tmp_path / "map.txt"
    (first,) = answers(*KING, *more)
    assert facts.keys() >= dealt("--tour", "--rank", "grunt", "--seed", 1).keys()
    assert (first["battle"], first["stars"], first["kit"]) == (facts["battle"], 2, ["grenade"] * 3)
    assert not more or facts["battle"] == "town"
    for key in ("start", "flag", "barriers", "marsh", "crates"):
        assert first["terrain"][key] == facts[key]
    assert facts["searchlights"] + facts["plots"] and not facts["crates"]
    for key in ("searchlights", "plots"):
        assert first["terrain"][key] == [
            {**clue, "count": sum(square in facts["bombs"] for square in clue["sight"])}
            for clue in facts[key]
        ]
    lines = run("deal", *KING, *more).out.splitlines()
    for left_out in ((), ("par", "seconds")):
        path.write_text("\n".join(line for line in lines if not line.startswith(left_out)))
        assert answers(*KING, *more, "--field", path) == [first]


def test_offers_are_in_the_replies_from_the_crossing_until_next(on_map):
    walk = "step 1 1,step 2 2"
    *playing, crossed = answers(*on_map, typed=walk)
    assert not any("offers" in reply for reply in playing)
    assert [reply["all_proved"] for reply in (*playing, crossed)] == [None, None, True]
    (_, battle), (_, thing, _) = crossed["offers"]["battles"], crossed["offers"]["things"]
    assert crossed["offers"]["pay"][1] > crossed["offers"]["pay"][0] == 100
    typed = f"{walk},battle moon,BATTLE {battle},take {thing},next"
    *_, wrong, _, taken, begun = answers(*on_map, typed=typed)
    assert (wrong["ok"], wrong["offers"]) == (False, crossed["offers"])
    assert (taken["offers"], taken["kit"]) == (crossed["offers"], ["grenade", "grenade", thing])
    assert (begun["battle"], begun["rank"], begun["kit"]) == (battle, "corporal", taken["kit"])
    assert "offers" not in begun
    field = dealt("--veteran", "--seed", 1, "--rank", "corporal", "--battle", battle, "--hard")
    assert begun["terrain"]["barriers"] == field["barriers"]


def test_a_clues_count_follows_the_blasts(on_map):
    first, last = answers(*on_map, typed="use grenade 4 1")
    assert [reply["terrain"]["plots"][0]["count"] for reply in (first, last)] == [2, 1]
    assert last["terrain"]["searchlights"] == [
        {"square": [3, 0], "sight": [[3, 1], [3, 2], [3, 3]], "count": 1}
    ]
    assert (last["terrain"]["marsh"], last["kit"]) == ([[1, 1], [5, 3]], ["grenade"] * 2)


def test_a_bots_run_enters_the_bots_table_and_verifies(tmp_path, monkeypatch):
    monkeypatch.setattr("xtmines.core.setup.fresh_seed", lambda: 7)
    rules, scores = ("--veteran", "--stars", 2), ("--scores", tmp_path)
    text = run("deal", *rules, "--rank", "grunt", "--seed", 7).out
    steps = careful_walk(parse_map(text.encode(), VeteranTerrain).layout).steps
    typed = "".join(f"step {x} {y}," for x, y in steps) + "take nothing,next,resign"
    last = answers(*rules, *scores, "--name", "Robot", typed=typed)[-1]
    (row,) = json.loads(run("scores", "--veteran", "--bots", "--json", *scores).out)
    assert (last["place"], row["name"], row["stars"], row["score"]) == (
        1,
        "Robot",
        2,
        last["score"],
    )
    assert "Stars" in run("scores", "--veteran", "--bots", *scores).out
    for other in (["--veteran"], ["--tour", "--bots"], ["--bots"]):
        assert json.loads(run("scores", "--json", *other, *scores).out) == []
    assert "Checked 1 entry" in (verified := run("scores", "--verify", *scores)).out
    assert verified.status == 0


@pytest.mark.parametrize(
    ("words", "why"),
    [
        ("campaign --headless --veteran --wild", "every field of a veteran tour is fair"),
        ("campaign --headless --veteran --tour", "not allowed with"),
        ("campaign --headless --veteran --stars 6", "1 to 5 stars, not 6"),
        ("campaign --headless --veteran --stars 0", "1 to 5 stars, not 0"),
        ("campaign --headless --veteran --stars two", "whole number"),
        ("campaign --headless --tour --stars 2", "--stars goes with --veteran"),
        ("campaign --headless --veteran --hard", "--hard goes with --battle"),
        ("deal --veteran", "--veteran needs --rank"),
        ("deal --veteran --rank god", "no starting rank"),
        ("deal --veteran --rank grunt --battle moon", "choose from meadow, river"),
        ("deal --tour --rank grunt --battle river", "--battle goes with --veteran"),
        ("deal --sweep 9x9x10 --stars 2", "--stars goes with --veteran"),
        ("scores --veteran --tour", "cannot go with"),
    ],
)
def test_options_that_are_refused(words, why):
    assert why in complaint(*words.split())


def test_the_replies_show_a_tripod_and_which_craters_were_bombs():
    game = veteran("S..*. ..... *.F..", "throw 3 0, throw 4 1")
    game.kit = [TRIPOD]
    play(game, "use tripod 0 0")
    terrain = json.loads(json.dumps(describe(game)))["terrain"]
    ((square, sight, count),) = (tripod.values() for tripod in terrain["tripods"])
    assert (square, len(sight), count, terrain["exploded"]) == ([0, 0], 8, 1, [[3, 0]])
