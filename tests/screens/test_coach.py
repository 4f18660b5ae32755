"""Hints and post-mortems in the window: their proofs, their price, and the truth of their words."""

import re

import pytest
from driver.verbs import RIGHT

from tests.screens.helpers import from_the_title, past_any_briefing
from xtmines.app.menus.scores import ScoresScreen
from xtmines.coach.hints import free_hint, hint
from xtmines.core.moves import Move
from xtmines.modes.campaign.bot import next_moves
from xtmines.modes.campaign.screens.campaign_screen import CampaignScreen
from xtmines.modes.campaign.screens.results.ceremony import Ceremony
from xtmines.ui.replay.viewer import Viewer, open_replay

COORDINATES = re.compile(r"\d+, \d+\)")

pytestmark = pytest.mark.usefixtures("seeded")


def panel(player):
    screen = player.app.stack.top
    return screen.play.panel if hasattr(screen, "play") else screen.panel


def walk_to_a_proof(player, is_wanted=lambda proof: len(proof) > 1):
    """Play by logic until a hint would have such a proof."""
    play = player.app.stack.top.play
    while True:
        situation, board = play.game.situation(), play.game.board()
        found = hint(situation)
        if not free_hint(situation, board.ticks) and is_wanted(found.proof):
            return found
        moves = next_moves(situation, board.man) if board.man else [Move("dig", found.square)]
        for move in moves:
            play.attempt(move)
        assert not play.game.ending


def moves(player):
    return [timed.move.verb for timed in player.record.moves]


def die_as_corporal(play):
    player = play("campaign", "--rank", "corporal", "--seed", 86068193641)
    player.press(*["Down"] * 6)
    player.wait(1)
    return player


@pytest.mark.parametrize(
    "arguments",
    [
        ["campaign", "--rank", "king", "--seed", 3],
        ["campaign", "--tour", "--rank", "captain", "--seed", 3],
        ["landmine", "-s", 30, "-m", 200],
        ["sweep", "expert", "--fair"],
    ],
)
def test_a_proof_is_stepped_through_both_ways_for_one_price(play, arguments):
    player = past_any_briefing(play(*arguments))
    player.resize(800, 600)
    found = walk_to_a_proof(player)
    player.press("question")
    assert found.headline in player.text
    assert f"{len(found.proof)} steps" in player.text
    played = moves(player)
    for number, step in enumerate(found.proof):
        player.click("why") if number % 2 else player.press("period")
        assert step.text in player.text
        assert list(panel(player).view.brush.reasons) == [step.number] or not step.number
        assert player.clipped == []
    player.click("why_back")
    assert found.proof[-2].text in player.text
    player.press("question")
    assert found.proof[-1].text in player.text
    player.press("comma", "Escape")
    assert found.headline in player.text
    assert moves(player) == played
    assert played.count("hint") == 1


def test_a_post_mortem_shows_a_tower_as_it_was(play, field_file):
    rows = ("S..####", "..*#T##", "##..#.F", "##...*.", "##.....")
    player = play("campaign", "--tour", "--field", field_file(*rows))
    while player.screen is not CampaignScreen:
        player.press("Return")
    player.click((1, 1))
    towers = player.game.board().sighted
    player.click((2, 1))
    player.wait(1)
    assert player.game.board().sighted != towers
    player.press("period")
    assert panel(player).proof.view.board.sighted == towers


def test_boot_camp_has_proofs_too(play):
    player = from_the_title(play, "Boot camp")
    player.click("Skip")
    found = walk_to_a_proof(player, bool)
    player.press("question")
    player.click("why")
    assert found.proof[0].text in player.text
    assert player.clipped == []


def test_the_hinted_square_is_a_click_away_in_the_midst_of_a_proof(play):
    player = play("campaign", "--rank", "king", "--seed", 3)
    found = walk_to_a_proof(player)
    player.press("question", "period")
    player.click(found.square)
    assert player.game.field.man == found.square
    assert "Next" not in player.text


def test_a_grenades_post_mortem_shows_where_the_man_stood(play, field_file):
    player = past_any_briefing(
        play("campaign", "--tour", "--field", field_file("S.*..", ".....", "....F"))
    )
    player.press("Right", "g", "Right", "Return")
    player.wait(2)
    player.press("period")
    assert panel(player).proof.view.board.man == (1, 0)


def test_a_grenade_thrown_soon_after_a_death_has_its_own_news(play):
    player = die_as_corporal(play)
    player.press("g", "Right", "Right", "Right", "Return")
    player.wait(2)
    assert player.game.bare_message in player.text
    assert "could have been known" not in player.text


def test_a_ticked_square_is_shown_without_the_hint_move(play):
    player = play("campaign", "--seed", 1)
    player.hold("Next")
    player.wait(3)
    player.release("Next")
    player.press("question")
    assert panel(player).coach.advice.square in player.game.board().ticks
    assert "hint" not in moves(player)
    assert player.game.penalty == 0


def test_a_death_is_explained_on_the_board_before_the_blast(play):
    player = die_as_corporal(play)
    player.press("Up")
    assert "could have been known" in player.text
    assert "highlighted" not in player.text
    assert not panel(player).view.brush.reasons
    assert player.game.board().counts[0, 5] == 0
    player.press("period")
    assert "from the highlighted 0 and 2" in player.text
    assert "Before the blast" in player.text
    past = panel(player).proof.view
    assert (past.board.counts[0, 5], past.brush.reasons[0, 5]) == (2, 2)
    assert (0, 6) not in past.board.tiles


def test_no_move_is_played_on_the_old_board(play):
    player = die_as_corporal(play)
    played = moves(player)
    for act in (lambda: player.press("Right"), lambda: player.click((1, 6))):
        player.press("period")
        act()
        assert "Before the blast" not in player.text
        assert moves(player) == played


def test_a_post_mortem_comes_back_for_whoever_walked_on(play):
    player = die_as_corporal(play)
    player.wait(5)
    player.press("Up")
    assert "could have been known" not in player.text
    player.press("period")
    assert "Before the blast" in player.text


def test_the_table_waits_for_whoever_reads_the_last_post_mortem(play):
    player = play("campaign", "--rank", "corporal", "--seed", 86068193641)
    player.app.stack.top.game.lives = 1
    player.press(*["Down"] * 6, "period")
    player.wait(12)
    assert "Before the blast" in player.text
    assert "Game over" not in player.text
    player.press("Escape")
    player.wait_for_screen(ScoresScreen)


def test_a_replay_waits_while_a_proof_is_read(play):
    player = die_as_corporal(play)
    player.wait(3)
    player.press("Up", "Up")
    record = player.record
    open_replay(player.app.services, lambda: record)
    player.wait_for_text("could have been known")
    player.click("why")
    player.wait(5)
    player.press("period")
    assert "This 2 needs 2 bombs" in player.text
    player.press("Escape")
    assert player.screen is Viewer


def test_a_warning_points_and_gives_no_coordinates_even_after_a_restart(play):
    player = play("campaign")
    player.press("s", "shift+Right")
    assert "The highlighted 0 has 1 bomb mark" in player.text
    assert panel(player).view.brush.reasons == {(0, 0): 0}
    assert COORDINATES.search(player.game.message)
    player.stop()
    player = play("campaign")
    player.click("Continue it")
    player.press("p")
    assert "bombs" in player.text
    assert not COORDINATES.search(player.text)
    player.app.stack.top.play.attempt(Move("step", (-1, 0)))
    assert "That square is off the field." in player.text


def test_a_crossing_is_not_hidden_behind_a_death(play, field_file):
    player = play("campaign", "--field", field_file("....", "....", "..*.", "...."))
    for square in [(1, 1), (2, 2), (2, 1), (3, 2), (3, 3)]:
        player.click(square)
    assert player.game.deaths
    assert "Crossed" in player.text
    assert "Boom" not in player.text


def test_a_win_on_one_leg_is_no_loss_and_the_blown_mine_is_not_counted(play):
    player = play("landmine", "-s", 5, "-m", 2)
    bombs = player.game.field.layout.bombs
    first, spared = sorted(bombs)
    while not player.game.ending:
        walked = player.game.field.walked
        near = [
            s for s in player.app.stack.top.game.grid.squares() if s not in walked and s != spared
        ]
        near = [s for s in near if not player.game.why_not_step(s)]
        player.click(min(near, key=lambda s: (s != first, s == (4, 4), s)))
    assert "You made it" in player.text
    assert "Boom" not in player.text
    assert re.search(r"Mines, \w+ 1 ", player.text)


def test_landmines_notices_keep_off_its_board(play):
    player = play("landmine")
    player.app.notices.add("cannot write a file: " + "no space left on device, " * 12)
    notice = player.controls["notice"]
    assert notice.x >= panel(player).view.camera.rect.right


def test_nothing_that_is_refused_starts_countdowns_clock(play):
    player = play("countdown")
    player.press("question")
    player.click((3, 3), 2)
    player.wait(3)
    assert player.game.now == 0
    player.press("question")
    assert "no hint yet" in player.text
    player.click((5, 5))
    player.wait(2)
    assert player.game.now >= 2000


def test_god_is_offered_no_life(play, field_file):
    field = field_file("...", "...", "...")
    player = play("campaign", "--rank", "angel", "--field", field)
    player.app.stack.top.game.score = 10**6
    player.press("Next", "Next")
    player.wait_for_screen(Ceremony)
    player.wait(3)
    assert player.game.lives == 4
    assert "a life" not in player.text


def test_a_refused_move_leaves_the_proof_of_a_paid_hint_within_reach(play):
    player = play("campaign", "--rank", "king", "--seed", 3)
    found = walk_to_a_proof(player)
    player.press("question")
    player.click((38, 0))
    assert "Too far" in player.text
    player.click("why")
    assert found.proof[0].text in player.text


@pytest.mark.parametrize(("keys", "mentions_zero"), [([], False), (["a"], True)])
def test_a_proof_passes_over_a_zero_whose_squares_are_ticked(play, tmp_path, keys, mentions_zero):
    path = tmp_path / "field.txt"
    path.write_text(".....\n.....\n..*..\n.....\n.....\n")
    player = play("campaign", "--field", path)
    player.press(*keys, "Right", "Left", "Down", "Right", "Next")
    player.wait_for_text("could have been known")
    texts = [slide.text for slide in panel(player).coach.advice.slides[1:]]
    assert texts[-1].endswith("that square is a bomb.")
    assert any("0 touches" in text for text in texts) == mentions_zero


def test_a_hint_that_a_move_overtakes_is_not_paid_for(play):
    player = play("campaign", "--seed", 1)
    player.click((1, 1), RIGHT)  # A wrong mark, which only a paid hint points out.
    with player.slow_worker():
        player.press("question")
        player.click((9, 9), RIGHT)
    assert player.game.level.hints == 0
    player.press("question")
    assert player.game.level.hints == 1
