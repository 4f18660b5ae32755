"""What the window says of a crossing, a crater and a field is true."""

import pytest

from tests.modes.campaign.rules.playing import campaign, tour
from tests.screens.helpers import cross, past_any_briefing
from xtmines.core.moves import Move
from xtmines.core.orders import FAIR, WILD
from xtmines.modes.campaign.screens.field.readouts import looks
from xtmines.modes.campaign.screens.results.ceremony import Ceremony
from xtmines.ui.field.looks import layers
from xtmines.ui.panel.slides import board_before

#: A Thursday, when the mission is an officer's.
DAY = "2026-12-24"
LANE = "S..... ...... ...*.. .....F"
PROVED = [(1, 0), (2, 0), (3, 0), (4, 0), (5, 1), (5, 2), (5, 3)]


@pytest.fixture
def on_map(play, tmp_path):
    def start(picture, *arguments):
        path = tmp_path / "map.txt"
        path.write_text("\n".join(picture.split()))
        return play("campaign", "--tour", "--name", "Ann", "--field", path, *arguments)

    return start


def to_the_ceremony(player, squares):
    for square in squares:
        player.click(square)
    player.wait_for_screen(Ceremony)
    player.wait(3)
    player.settle()
    return player.text


def test_gold_with_every_step_proved_and_no_paid_aid_is_flawless(on_map):
    assert "Flawless, in" in to_the_ceremony(on_map(LANE), PROVED)


def test_gold_with_a_lucky_guess_is_not_flawless(on_map):
    text = to_the_ceremony(on_map(LANE), [(1, 1), (2, 1), (3, 1), (4, 2), (5, 3)])
    assert "Worth gold" in text and "Across in" in text and "Flawless" not in text


@pytest.mark.parametrize("aid", ["sanity", "extended"])
def test_gold_with_a_paid_aid_is_not_flawless(on_map, aid):
    player = on_map(LANE, "--rank", "lieutenant")
    player.click(aid)
    text = to_the_ceremony(player, PROVED)
    assert "Worth gold" in text and "Flawless" not in text
    assert ("Par is" in text) == ("Steps / par" in text) == (aid == "sanity")


def test_a_mission_that_automark_walked_is_nowhere_set_against_par(play, set_day):
    set_day(DAY)
    player = past_any_briefing(play("mission", "--name", "Ann"))
    player.click("extended")
    cross(player)
    player.wait_for_text("Tomorrow")
    steps = player.game.level.steps
    assert "Flawless" not in player.text and "/ par" not in player.text
    player.click("copy")
    assert (
        "points" in player.platform.clipboard() and "par" not in player.platform.clipboard().split()
    )
    player.click("debrief")
    player.wait_for_text(f"You: {steps} steps plus automark's")
    player.press("Escape")
    player.click("Title screen")
    player.go_to("Today's mission")
    player.wait_for_text(f"{steps} steps")
    assert "under par" not in player.text


def test_a_mission_that_was_not_crossed_is_not_set_against_par(play, set_day):
    set_day(DAY)
    player = past_any_briefing(play("mission", "--name", "Ann"))
    player.click(min(player.game.board().ticks))
    for button in ("menu", "Give up", "Give up"):
        player.click(button)
    player.wait_for_text("Mission failed")
    assert "/ par" not in player.text
    player.click("copy")
    assert player.platform.clipboard().splitlines()[1] == "Gave up after 0:00, 0 points"


@pytest.mark.parametrize("is_extended", [False, True])
def test_the_ending_sets_steps_against_par_only_if_he_took_them_all(on_map, is_extended):
    player = on_map(LANE, "--rank", "angel")
    if is_extended:
        player.click("extended")
    to_the_ceremony(player, PROVED)
    player.click("on")
    player.wait_for_text("You set out as angel")
    assert (" par." in player.text, "besides automark's" in player.text) == (
        not is_extended,
        is_extended,
    )


def test_an_export_says_that_it_loses_the_craters(play, tmp_path):
    path = tmp_path / "field.txt"
    path.write_text("...*.\n.....\n.....")
    player = play("campaign", "--field", path)
    player.click_moves([Move("throw", (3, 0))])
    player.click("menu")
    player.click("Export position")
    player.wait_for_text("That format has no craters")


def test_the_bonus_is_for_the_crossing_and_names_no_rate(on_map):
    player = on_map("S..C.C.F ........ ........", "--rank", "emperor")
    text = to_the_ceremony(player, [(x, 0) for x in range(1, 8)])
    assert "This crossing earns a life!" in text and "3000" not in text
    player.point_at("bonus")
    player.wait_for_text("once the score is 3000 or more")


@pytest.mark.parametrize(
    ("picture", "word", "careful"),
    [
        ("S.. ### ..F", "no route", "player: no route"),
        ("S..=. ...=. ...=F", "walled", "steps, 1 blast"),
    ],
)
def test_a_map_with_no_route_is_not_called_wild_or_a_guess(on_map, picture, word, careful):
    player = on_map(picture)
    assert f"practice, {word}" in player.text and "There is no route to the flag" in player.text
    assert "guess" not in player.text and "wild" not in player.text
    assert ("Steps / par" in player.text) == (word == "walled")
    for button in ("menu", "Give up", "Give up"):
        player.click(button)
    player.wait(1)
    player.press("Escape", "w")
    player.wait_for_text(careful)
    assert "lucky" not in player.text and "shows a way" not in player.text


@pytest.mark.parametrize(
    ("command", "readout", "tip"),
    [
        ("sweep", "Wild", WILD),
        ("sweep --fair", "Fair", FAIR),
        ("countdown", "Wild", WILD),
        ("landmine --wild", "Mines, wild", WILD),
        ("campaign --wild", "Rank, wild", WILD),
    ],
)
def test_wild_is_explained_where_it_is_shown(play, command, readout, tip):
    player = play(*command.split())
    assert ("guess" in player.text) == (tip == WILD)
    player.point_at(readout)
    player.wait_for_text(tip)


@pytest.mark.parametrize("edition", [campaign, tour])
def test_sparks_tell_a_bombs_crater_from_a_miss_walked_or_not_and_under_a_tombstone(edition):
    moves = "throw 3 0, throw 2 0, step 1 0, step 2 0, step 3 0, step 3 1, step 3 2"
    played = edition("...*... ....... ...*... .......", moves=moves)

    def sparkling(board):
        return {s for s in board.grid.squares() if "tile/sparks" in layers(board, looks(played), s)}

    assert sparkling(played.board()) == {(3, 0), (3, 2)}
    assert sparkling(board_before(played.deaths[0].before, played.board())) == {(3, 0)}
