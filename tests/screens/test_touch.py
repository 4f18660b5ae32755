"""Playing with fingers, on a phone's screen."""

import random
from itertools import takewhile

import pytest
from driver.verbs import LEFT

from tests.screens.layout import PHONES, phone_faults, resize
from tests.screens.test_veteran_lessons import by_mouse, in_lesson
from xtmines.core.board import Tile
from xtmines.core.gestures.sight import Sight
from xtmines.core.moves import USE
from xtmines.core.text import for_input
from xtmines.modes.campaign.screens.campaign_screen import CampaignScreen
from xtmines.modes.campaign.screens.lessons.lesson_screen import LessonScreen
from xtmines.modes.campaign.screens.lessons.offer import veteran_lessons
from xtmines.platform.input import Touch
from xtmines.ui.dialogs import Menu

#: Larger than a phone shows. The man's row ticks its way to (20, 0), and (2, 2) starts a chain.
FIELD = ["." * 21 + "*" + "." * 8, "." * 30, "..**" + "." * 26, *["." * 30] * 27]
MIDDLE = (150, 250)


def on_a_phone(player, window=PHONES[0]):
    resize(player, *window)
    player.wait(1)
    return player


@pytest.fixture(params=PHONES, ids=["upright", "lying"])
def player(request, play, field_file):
    return on_a_phone(play("campaign", "--field", field_file(*FIELD)), request.param)


def moves(player):
    return [timed.move for timed in player.record.moves]


def in_view(player, square):
    rect = player.camera.rect_of(square).inset(1)
    return player.camera.rect.contains(rect[:2]) and player.camera.rect.contains(
        (rect.right, rect.bottom)
    )


def test_a_tap_steps_and_a_long_press_marks(player):
    player.tap((1, 1))
    player.long_press((2, 2))
    assert player.game.field.man == (1, 1)
    assert player.board.tiles[2, 2] is Tile.BOMB_MARK
    assert "Tap the man to visit the rest." in player.text
    player.tap((1, 1))
    assert (1, 2) in player.game.field.walked
    assert player.game.deaths == []


def test_with_mark_lit_a_tap_marks_a_bomb_and_a_long_press_marks_safe(player):
    player.tap("Mark")
    player.tap((2, 2))
    player.long_press((4, 4))
    assert (player.board.tiles[2, 2], player.board.tiles[4, 4]) == (Tile.BOMB_MARK, Tile.SAFE_MARK)
    assert player.game.field.man == (0, 0)
    assert phone_faults(player) == {}


def test_a_long_press_that_the_game_hears_of_late_still_marks(player):
    player.tap((1, 1))
    player.wait(2)
    pixel = player.pixel_of((2, 2))
    with player.acting() as listener:
        listener.on_touch(0, Touch.DOWN, pixel, 0.6)
        listener.on_touch(0, Touch.UP, pixel, 0)
    assert (player.board.tiles[2, 2], player.game.deaths) == (Tile.BOMB_MARK, [])


def test_a_long_press_that_is_let_go_too_soon_does_not_step(player):
    player.tap((1, 1))
    player.wait(1)
    player.touch((0, Touch.DOWN, player.pixel_of((2, 2))))
    player.wait(0.33)
    player.touch((0, Touch.UP, player.pixel_of((2, 2))))
    assert player.game.deaths == []
    assert "Tap again" in player.text


def test_only_a_second_tap_on_the_same_square_throws(player):
    player.tap("grenade")
    player.tap((3, 1))
    player.tap((2, 2))
    player.wait(0.1)
    player.tap_pixel(player.pixel_of((2, 2)))
    assert (player.game.grenades, player.cursor) == (3, (2, 2))
    assert "Tap it again to throw." in player.text
    assert phone_faults(player) == {}
    player.tap((2, 2))
    assert player.game.grenades == 2


def test_the_camera_keeps_room_round_the_man_and_glides(player):
    assert player.camera.side == 36
    places = set()
    for x in range(1, 21):
        player.tap((x, 0))
        for _ in range(6):
            player.wait(0.05)
            places.add(player.camera.rect_of((0, 0)).x)
        assert player.game.field.man == (x, 0)
        assert in_view(player, (x + 2, 2))
    assert any(place % 36 for place in {round(max(places) - place) for place in places})
    assert len(places) > 3


def test_two_fingers_show_the_whole_field_where_a_tap_only_zooms_in(player):
    assert "to the flag" in player.controls
    player.pinch(MIDDLE, 1)
    player.wait(1)
    assert in_view(player, (0, 0))
    assert in_view(player, (29, 29))
    assert "to the flag" not in player.controls
    player.tap((1, 1))
    player.wait(1)
    assert (moves(player), player.camera.side) == ([], 36)
    player.tap("to the flag")
    player.tap((20, 20))
    player.wait(1)
    assert in_view(player, (20, 20))
    for _ in range(2):
        player.pinch(MIDDLE, 1)
        player.wait(1)
    assert (in_view(player, (0, 0)), player.camera.side) == (True, 36)


def test_a_pinch_zooms_about_its_middle_and_a_drag_pans(player):
    player.pan((300, 280), (120, 100))
    assert player.camera.square_at(MIDDLE)[0] == 8
    player.wait(1)
    square = player.camera.square_at(MIDDLE)
    player.pinch(MIDDLE, 1.5)
    player.wait(1)
    assert (player.camera.square_at(MIDDLE), moves(player)) == (square, [])
    assert player.camera.side == pytest.approx(54, abs=1)


def test_hints_proofs_and_deaths_come_into_view(player):
    player.tap((1, 1))
    player.tap((2, 2))
    player.wait(3)
    for button in ("why", "hint"):
        player.pan((300, 280), (20, 60))
        assert not in_view(player, (2, 2))
        player.tap(button)
        player.wait(1)
        assert in_view(player, player.coach.advice.square)
        assert phone_faults(player) == {}


def test_taking_a_grenade_ends_the_look_back(player):
    for target in ((1, 1), (2, 2)):
        player.tap(target)
    player.wait(3)
    player.tap("why")
    assert player.coach.is_looking_back
    player.tap("grenade")
    assert not player.coach.is_looking_back and "Tap a square to aim." in player.text


def test_a_long_chain_is_seen_whole_and_then_the_man_again(play, field_file):
    rows = ["." * 30, "." * 30, ".." + "*" * 25 + "...", *["." * 30] * 20]
    player = on_a_phone(play("campaign", "--field", field_file(*rows)))
    for target in ("grenade", (2, 2), (2, 2)):
        player.tap(target)
    player.wait(0.4)
    assert in_view(player, (26, 2))
    player.wait(player.seconds_to_settle + 1)
    assert (in_view(player, (0, 0)), player.camera.side) == (True, 36)


def test_the_aids_sheet_gives_prices_and_the_pencil(player):
    player.tap("Aids")
    assert "Sanity: off, −1%" in player.text
    assert phone_faults(player) == {}
    player.tap("sanity")
    player.click("Pencil")
    player.tap((3, 3))
    assert "sanity" in player.game.aids
    assert list(player.pencil_marks) == [(3, 3)]
    player.tap("Pencil")
    player.tap((1, 1))
    assert player.game.field.man == (1, 1)


def test_look_points_without_stepping(player):
    player.tap("Aids")
    player.click("Look")
    player.tap((1, 1))
    assert (player.on(CampaignScreen).input.pointed, moves(player)) == ((1, 1), [])


def test_a_long_press_on_a_button_tells_what_it_does_and_presses_nothing(player):
    player.long_press("hint")
    assert "Show a safe step" in player.text
    assert moves(player) == []


def test_a_double_tap_presses_nothing_in_the_dialog_that_it_opens(player):
    player.tap("Aids")
    player.tap("Back")
    pixel = player.pixel_of("menu")
    player.tap("menu")
    player.wait(0.1)
    player.tap_pixel(pixel)
    assert player.screen is Menu


def test_a_drag_scrolls_a_menu_and_presses_nothing(play, field_file):
    player = on_a_phone(play("campaign", "--field", field_file(*FIELD)), (390, 500, 1))
    player.tap("Aids")
    (x, y), before = player.pixel_of("sanity"), player.controls["sanity"].y
    player.pan((x, y), (x, y - 60))
    assert player.controls["sanity"].y == pytest.approx(before - 60, abs=1)
    assert moves(player) == []


def test_the_end_of_a_field_fits_and_offers_the_odds(play, field_file):
    player = on_a_phone(play("campaign", "--field", field_file("...", "...", "*..")))
    for square in ((1, 1), (2, 2)):
        player.tap(square)
    player.tap_pixel(player.pixel_of("odds"))
    assert "What the numbers tell" in player.text
    assert phone_faults(player) == {}


def _stray_gesture(player, chance, square):
    """Anything but a deliberate tap. It begins on the square, which is first made easy to hit."""
    player.camera.zoom_in_at(square)
    player.app.display.changed()
    player.wait(1)
    x, y = here = player.pixel_of(square)
    there = (x + chance.choice((-1, 1)) * chance.randint(12, 90), y + chance.randint(-90, 90))
    down, up = (0, Touch.DOWN, here), (0, Touch.UP, here)
    match chance.randrange(7):
        case 0:
            player.pan(here, there)
        case 1:
            player.touch(down, (0, Touch.MOVE, there), (0, Touch.MOVE, here), up)
        case 2:
            player.pinch(here, chance.choice((0.8, 1.02, 1.3, 2)))
        case 3:
            player.touch(down, (0, Touch.CANCEL, here), up)
        case 4:
            lifts = [up, (1, Touch.UP, there)]
            player.touch(down, (1, Touch.DOWN, there), *chance.sample(lifts, 2))
        case 5:
            player.touch(down, (0, Touch.UP, there))
        case 6:
            player.touch(down)
            player.look_away()
            player.touch(up)
            player.tap_pixel(player.pixel_of("resume")) if player.is_paused else None
    return here


@pytest.mark.parametrize("seed", range(3))
def test_no_stray_gesture_or_tap_on_its_heels_steps_into_the_unknown(player, seed):
    chance = random.Random(seed)
    player.tap((1, 1))
    for _ in range(25):
        known = set(filter(Sight(player.board).is_clear, player.game.grid.squares()))
        here = _stray_gesture(player, chance, chance.choice([(2, 2), (2, 1), (1, 2), (0, 2)]))
        player.wait(chance.uniform(0, 0.3))
        player.tap_pixel(here)
        assert player.game.field.walked <= known
        assert player.game.deaths == []


@pytest.mark.parametrize("seed", range(3))
def test_the_second_tap_of_a_double_tap_never_plays(player, seed):
    """Whether the first stepped and moved the camera, closed a dialog or pressed a button."""
    chance = random.Random(seed)
    for _ in range(15):
        x, y = player.game.field.man
        target = chance.choice([(x + 1, y), (x + 1, y), "Back to the field", "resume", "Mark"])
        if target in ("Back to the field", "resume"):
            player.press("Escape" if target != "resume" else "p")
        player.wait(1)
        x, y = player.pixel_of(target)
        player.tap_pixel((x, y))
        made = moves(player)
        player.wait(chance.uniform(0.02, 0.33))
        player.tap_pixel((x + chance.randint(-20, 20), y + chance.randint(-20, 20)))
        assert (moves(player), player.screen) == (made, CampaignScreen)
        if player.on(CampaignScreen).input.is_marking:
            player.tap("Mark")


def test_a_tap_while_the_camera_glides_enters_nothing_unknown(player):
    player.tap((1, 1))
    player.pan((300, 250), (260, 250))
    player.wait(1)
    player.press("Left", "Right")
    player.wait(0.05)
    player.tap_pixel(player.pixel_of((2, 2)))
    assert player.game.deaths == []
    player.tap((2, 2))
    assert len(player.game.deaths) == 1


@pytest.mark.parametrize("arguments", [("sweep",), ("countdown", "9x6x10")])
def test_digging_by_touch(play, seeded, arguments):
    player = on_a_phone(play(*arguments))
    player.tap((4, 3))
    player.wait(1)
    covered = [s for s in player.game.grid.squares() if s not in player.board.counts]
    first, second, *_ = [square for square in covered if in_view(player, square)]
    player.long_press(first)
    player.press("4")
    player.tap(second)
    assert (4, 3) in player.board.counts
    assert [player.board.tiles[first], player.board.tiles[second]] == [Tile.FLAG] * 2


def test_fingers_zoom_a_desktop_window_too(play, field_file):
    player = play("campaign", "--field", field_file(*FIELD))
    assert player.camera.side < 28
    player.tap((1, 1))
    player.tap((1, 1))
    assert (player.camera.side, len(moves(player))) == (36, 1)


@pytest.mark.parametrize("game", ["campaign", "landmine", "sweep", "countdown"])
def test_the_mark_switch_makes_clicks_mark_on_a_desktop(play, seeded, game):
    player = play(game)
    player.click("Mark" if "Mark" in player.controls else "mark")
    player.click((5, 5), LEFT)
    assert [move.verb for move in moves(player) if move.square] in (["bomb"], ["mark"])
    player.press("4")
    assert "Mark again" not in player.text


@pytest.mark.parametrize("game", ["campaign", "sweep", "countdown"])
def test_a_hidden_clock_leaves_the_words_on_screen_unchanged_until_a_pause(play, seeded, game):
    player = play(game)
    player.app.preferences.change_settings(hide_clock=True)
    player.click((1, 1))
    player.wait(1)
    before = player.texts
    player.wait(3)
    assert player.texts == before
    assert {"-:--", "---"} & set(before)
    player.press("p")
    assert not {"-:--", "---"} & set(player.texts)


def test_words_follow_the_last_pointer(player):
    player.tap((1, 1))
    player.press("p")
    assert "Tap to go on" in player.texts
    player.move_to(5, 5)
    assert "Click to go on" in player.texts
    assert for_input("<<Click|Tap>> it<< or press G|>>.", is_touch=True) == "Tap it."


@pytest.mark.parametrize("game", ["sweep", "landmine"])
def test_no_stray_gesture_plays_in_the_other_games(play, seeded, game):
    player, chance = on_a_phone(play(game)), random.Random(1)
    if game == "landmine":
        player.tap((1, 1))
    before = moves(player)
    for _ in range(30):
        here = _stray_gesture(player, chance, (2, 2))
        player.wait(chance.uniform(0, 0.3))
        player.tap_pixel(here)
        assert (2, 2) not in player.board.counts
        assert not {"dig", "chord"} & {move.verb for move in moves(player)[len(before) :]}


def test_the_field_stays_put_when_a_long_status_goes_away(play, field_file):
    player = on_a_phone(play("campaign", "--field", field_file(*FIELD)))
    for _ in range(3):
        player.pan((200, 600), (200, 100))
    player.wait(1)
    before = player.camera.rect_of((0, 29))
    assert in_view(player, (0, 29))
    player.tap("Mark")
    player.tap((3, 28))
    player.wait(1)
    assert "Race a ghost" not in player.text
    assert player.camera.rect_of((0, 29)) == before


@pytest.mark.parametrize(
    "lesson",
    [lesson for lesson in veteran_lessons() if any(s.until.verb == USE for s in lesson.steps)],
    ids=lambda lesson: lesson.title,
)
def test_every_piece_of_kit_waits_for_a_second_tap(play, seeded, lesson):
    player = in_lesson(play, lesson.teaches[0])
    for step in takewhile(lambda step: step.until.verb != USE, lesson.steps):
        player.wait(1)
        by_mouse(player, step)
    player.wait(1)
    ring, before = player.on(LessonScreen).step.ring, moves(player)
    for square in ring:
        player.tap(square)
    assert moves(player) == before
    player.tap(ring[-1])
    assert [move.verb for move in moves(player)[len(before) :]] == [USE]


def test_a_first_tap_on_a_tower_tells_its_count_and_plays_nothing(play):
    player = play("campaign", "--tour", "--rank", "emperor", "--seed", 1)
    player.wait_until(lambda: "on" in player.enabled_controls)
    player.click("on")
    on_a_phone(player)
    tower = min(player.board.terrain.solid & player.board.sighted.keys())
    player.camera.follow(tower)
    player.app.display.changed()
    player.tap(tower)
    assert "This tower counts" in player.text
    assert moves(player) == []
    assert phone_faults(player) == {}


def test_taking_a_grenade_shows_its_range_on_squares_that_can_be_tapped(play, field_file):
    player = on_a_phone(play("campaign", "--field", field_file(*FIELD)))
    for x in range(1, 11):
        player.tap((x, 0))
    player.tap("grenade")
    player.wait(1)
    assert all(in_view(player, square) for square in ((5, 0), (15, 0), (10, 5)))
    assert player.camera.suits_a_finger
    assert "to the flag" not in player.controls
    player.tap("grenade")
    player.wait(1)
    assert player.camera.side == 36


def test_the_pointer_gives_way_to_a_flag_that_is_partly_in_view(player):
    camera = player.app.stack.top.view.camera
    for shown, is_pointed_at in ((-0.5, True), (0.4, False)):
        flag, view = camera.rect_of((29, 29)), camera.view
        camera.pan(view.right - flag.x - shown * flag.width, view.bottom - flag.bottom)
        player.do(lambda app: app.display.changed())
        player.wait(0.5)
        assert ("to the flag" in player.controls) == is_pointed_at
