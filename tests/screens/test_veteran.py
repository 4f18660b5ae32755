"""Veteran tours in the window: the stars, the briefing, the pack, the promotion and the road."""

from itertools import cycle

import pytest

from tests.screens.helpers import cross, from_the_title
from tests.screens.layout import PHONES, phone_faults, resize
from tests.screens.monkey import Monkey
from xtmines.app.menus.scores import ScoresScreen
from xtmines.core.moves import Move
from xtmines.core.orders import VeteranOrder
from xtmines.dealer.veteran.demands import BATTLE_NAMES
from xtmines.dealer.veteran.drawing import ground_of
from xtmines.modes.campaign.bot import next_moves
from xtmines.modes.campaign.files.career import changing_career, read_career
from xtmines.modes.campaign.rules.promotion import Offers
from xtmines.modes.campaign.rules.veteran.edition import VETERAN, VeteranRules
from xtmines.modes.campaign.screens.campaign_screen import CampaignScreen
from xtmines.modes.campaign.screens.debrief.debrief_screen import Debrief
from xtmines.modes.campaign.screens.rank_choice import RankChoice
from xtmines.modes.campaign.screens.results.ceremony import Ceremony
from xtmines.modes.campaign.screens.scenery.places import PLACES
from xtmines.modes.campaign.screens.veteran.briefing import VeteranBriefing
from xtmines.modes.campaign.screens.veteran.briefs import features_of
from xtmines.modes.campaign.screens.veteran.ground_map import GroundMap
from xtmines.modes.campaign.screens.veteran.promotion_screen import PromotionScreen
from xtmines.modes.campaign.screens.veteran.road_screen import RoadScreen
from xtmines.store.records.saves import saved_games
from xtmines.ui.replay.viewer import Viewer

pytestmark = pytest.mark.usefixtures("seeded")

#: Seconds, which are enough for a new screen to take a choice.
A_LOOK = 0.5
THEMES = ("default", "contrast", "1992")


@pytest.fixture
def offered(monkeypatch):
    """Sets what every promotion offers: the safer battle, the harder, and three things."""

    def offer(safer, harder, *things):
        battles = VETERAN.battle_named(safer), VETERAN.battle_named(harder, is_hard=True)
        monkeypatch.setattr(VeteranRules, "offers", lambda *_: Offers(battles, things))

    offer("town", "river", "planks", "mortar", "life")
    return offer


def briefed(play, *arguments):
    player = play("campaign", "--veteran", "--name", "Ann", *arguments)
    player.resize(800, 600)
    return player


def go_on(player):
    player.wait(A_LOOK)
    player.click("on")
    return player


def in_battle(play, *arguments):
    return go_on(briefed(play, *arguments))


def hurry(player):
    """To the flag by logic, with no frame between the moves."""
    screen = player.on(CampaignScreen)
    with player.acting():
        while screen.game.state == "playing":
            for move in next_moves(screen.game.situation(), screen.game.field.man):
                screen.play.attempt(move)


def promoted(player):
    hurry(player)
    player.wait_for_screen(PromotionScreen)
    player.wait(1)
    return player


def march(player, *choices):
    """From a promotion to the next field."""
    for choice in choices:
        player.click(choice)
    return go_on(go_on(player))


def kit(player):
    return [piece.name for piece in player.game.kit]


def walk_until(player, find):
    """By logic, until `find` gives a square for the game."""
    screen = player.on(CampaignScreen)
    while not (square := find(screen.game)):
        player.click_moves(next_moves(screen.game.situation(), screen.game.field.man)[:1])
    return square


def beside_walked(game):
    field = game.field
    near = {other for square in field.walked for other in field.grid.neighbours(square)}
    return sorted(square for square in near - field.walked if not field.why_not_step(square))


def die(player):
    def bomb(game):
        return next((s for s in beside_walked(game) if s in game.field.layout.bombs), None)

    square = walk_until(player, bomb)
    player.wait(A_LOOK)
    player.click(square)
    player.wait(3)


def lose(player):
    while not player.game.ending:
        die(player)
    player.wait_for_screen(RoadScreen)
    player.wait(A_LOOK)


def faults(player):
    return Monkey(player, 0).faults()


def test_veteran_is_open_from_the_start_and_recommends_the_tour(play):
    player = from_the_title(play, "New campaign")
    player.click("Veteran")
    assert "Play the tour of duty first" in player.text and "Adds: no crates" in player.text
    assert [name for name in player.enabled_controls if "star" in name] == ["1 star"]
    player.click("1 star")
    game = go_on(player).game
    assert (game.rules.name, game.rules.stars, game.setup.is_practice) == ("veteran", 1, False)


def test_the_keyboard_starts_at_the_next_star(play):
    with changing_career("veteran") as career:
        career.stars_won = 2
    player = from_the_title(play, "New campaign")
    player.press("Next")
    assert player.texts.count("Won") == player.texts.count("Locked") == 2
    assert "tour of duty first" not in player.text
    player.press("Return")
    assert "at 3 stars" in player.text


def test_becoming_god_in_the_tour_leads_to_it(play):
    player = play("campaign", "--tour", "--rank", "angel", "--name", "Ann")
    player.click("on")
    cross(player)
    player.wait_for_screen(Ceremony)
    player.click("on")
    player.click("High scores")
    player.click("On to Veteran")
    assert player.on(RankChoice).rules is VETERAN
    assert "tour of duty first" not in player.text


@pytest.mark.parametrize("battle", BATTLE_NAMES)
def test_a_briefing_names_the_place_and_all_that_lies_there(play, offered, battle):
    offered(battle, "town" if battle != "town" else "river", "flare", "tripod", "charge")
    player = promoted(in_battle(play))
    assert faults(player) == []
    player.click(battle)
    player.click("flare")
    go_on(player)
    text, home = player.text, VETERAN.battle_named(battle)
    assert faults(player) == [] and home.title in text
    screen = go_on(player).on(CampaignScreen)
    kinds = {kind.noun for kind in screen.game.field.terrain.kinds} - {"barrier"}
    assert kinds and all(noun in text.lower() for noun in kinds)
    assert screen.view.looks.scenery.place is list(PLACES.values())[home.place - 1]
    assert screen.view.looks.uniform == "corporal"


def test_every_kind_of_ground_has_words():
    for battle in BATTLE_NAMES:
        terrain = ground_of(VeteranOrder(8, 1, 1, battle)).terrain
        assert len(features_of(terrain)) == len(terrain.kinds) - 1


def test_the_ground_shows_while_the_bombs_are_sown_and_the_wait_shows_life(play, offered):
    player = promoted(in_battle(play))
    with player.slow_worker():
        march(player, "river", "planks")
        assert player.screen is VeteranBriefing and "Sowing the bombs" in player.text
        before = player.text
        player.wait(0.3)
        assert player.text != before
    assert (player.screen, player.game.level.rank.battle) == (CampaignScreen, "River")


def test_a_promotion_shows_all_that_the_choice_needs(play, offered):
    player = promoted(in_battle(play))
    pay = VETERAN.hard_pay / 100
    wanted = (
        f"+{player.game.score}",
        "Every step proved",
        "Safer: up to",
        f"Harder × {pay:g}",
        "1 deep",
        "Lives 3",
        "Planks",
        "Make ground of one or two squares",
        "A piece kept earns 15",
        "A death costs a life",
        "A death costs 2 lives",
    )
    assert [words for words in wanted if words not in player.text] == []
    assert "on" not in player.enabled_controls


@pytest.mark.parametrize("first", [0, 3])
def test_what_each_piece_does_fits_on_its_card(play, offered, first):
    pieces = VETERAN.pieces[first : first + 3]
    offered("town", "river", *(piece.name for piece in pieces))
    player = promoted(in_battle(play))
    assert all(piece.tip in player.text for piece in pieces) and faults(player) == []


def test_a_battles_pay_includes_its_comrades(play, offered):
    offered("clouds", "rescue", "charge", "tripod", "planks")
    player = promoted(in_battle(play))
    assert "Safer: up to 1190" in player.text and "1.1: up to 1749" in player.text
    assert "3 comrades (660 points)" in player.text and faults(player) == []


def test_the_sum_names_the_stars_factor(play):
    assert "× rank 1 × stars 1.5" in promoted(in_battle(play, "--stars", "3")).text


def test_the_first_briefing_says_that_proof_pays(play):
    player = briefed(play)
    assert "no guess earns 150 more" in player.text and faults(player) == []


def test_a_full_pack_swaps_the_piece_that_is_picked(play, offered):
    player = march(promoted(in_battle(play)), "town", "planks")
    assert kit(player) == ["grenade", "grenade", "planks"] and "offer" in player.sounds
    promoted(player).click("mortar")
    assert "You leave a grenade" in player.text
    player.click("slot 3")
    assert "You leave planks" in player.text
    assert kit(march(player, "river")) == ["grenade", "grenade", "mortar"]
    assert player.game.level.battle.is_hard
    assert kit(march(promoted(player), "town", "nothing")) == ["grenade", "grenade", "mortar"]


def test_the_keyboard_alone_chooses_and_may_turn_back(play, offered):
    player = promoted(in_battle(play))
    player.press("Right", "Return", "Right", "Return", "Return")
    briefing = player.on(VeteranBriefing)
    assert (briefing.battle.name, briefing.kit[-1].name) == ("river", "mortar")
    player.press("Escape")
    player.wait(A_LOOK)
    assert player.on(PromotionScreen) and player.focused_control == "on"
    player.press("Escape")
    assert player.screen is CampaignScreen and player.game.state == "crossed"
    for key in ("Return", "Return", "Right", "Return"):  # Past the mortar's lesson.
        player.press(key)
        player.wait(A_LOOK)
    assert player.game.level.rank.battle == "River" and "mortar" in kit(player)
    assert len(player.app.stack.screens) == 2


def test_no_double_click_or_held_key_chooses(play, offered):
    player = in_battle(play)
    hurry(player)
    player.press("Return", "Return")
    player.click("river")
    assert player.on(PromotionScreen) and player.game.promotion.chosen == {}
    player.wait(A_LOOK)
    player.hold("Return")
    player.wait(3)
    player.release("Return")
    assert player.game.promotion.chosen == {"battle": "river"}
    player.click("planks")
    player.click("on")
    player.click("on")
    player.wait(1)
    assert player.screen is VeteranBriefing


def test_a_kill_at_a_promotion_brings_back_its_offers_and_choices(play):
    player = promoted(in_battle(play))
    harder = player.game.promotion.offers.battles[1].name
    player.click(harder)
    text, (save,) = player.text, saved_games("veteran")
    as_killed = save.read_bytes()
    player.stop()
    save.write_bytes(as_killed)
    player = from_the_title(play, "Continue")
    player.wait_for_screen(PromotionScreen)
    player.wait(1)
    assert player.text == text and player.game.promotion.chosen == {"battle": harder}


def test_each_piece_is_one_click_or_key_away(play, offered):
    player = march(promoted(in_battle(play)), "river", "mortar")
    crossing = player.on(CampaignScreen).crossing
    for take in (lambda: player.click("kit_3"), lambda: player.press("3")):
        take()
        assert crossing.aiming.piece.name == "mortar" and faults(player) == []
        take()
        assert not crossing.is_aiming
    player.press("3", "1")
    assert crossing.aiming.piece.name == "grenade"
    player.press("g")
    field = crossing.game.field
    mortar = crossing.aiming.piece
    player.click(next(s for s in field.grid.squares() if not mortar.why_not(field, (s,))))
    player.wait(3)
    assert "mortar" in player.sounds and "empty" in player.texts
    player.press("3")
    assert "That place in the pack is empty" in player.text


def test_pointing_at_a_clue_says_what_it_counts(play, offered):
    player = march(promoted(in_battle(play)), "town", "planks")
    for square, (bombs, _, kind) in player.board.sighted.items():
        player.point_at(square)
        assert f"This {kind.noun} counts {bombs} bomb" in player.text
    crossing = player.on(CampaignScreen).crossing
    player.press("Tab")
    (x, y), (to_x, to_y) = crossing.input.cursor, min(player.game.field.terrain.searchlights)
    player.press(*["Right"] * (to_x - x), *["Left"] * (x - to_x))
    player.press(*["Down"] * (to_y - y), *["Up"] * (y - to_y))
    assert "in its beam" in player.text
    player.press("Escape")
    heard = len(player.sounds)
    cross(player)
    assert (
        1
        <= player.sounds[heard:].count("searchlight")
        <= len(player.game.field.terrain.searchlights)
    )


def test_a_tripod_says_what_it_counts_even_under_the_man(play, offered):
    offered("town", "river", "tripod", "flare", "planks")
    player = march(promoted(in_battle(play)), "town", "tripod")
    player.press("3", "Return", "Return")
    player.wait(2)
    player.point_at(player.board.man)
    assert "This tripod counts" in player.text and "tripod" in player.sounds


def test_a_held_tripod_keeps_to_the_margins_of_the_next_squares(play, offered, monkeypatch):
    offered("town", "river", "tripod", "flare", "planks")
    player = march(promoted(in_battle(play)), "town", "tripod")
    player.press("3", "Return", "Return")
    player.wait(2)
    (x, y), reaches = player.board.man, []

    def record(_, name, places, tint=None, size=1):
        if name.startswith("tripod/"):
            reaches.extend(max(abs(a - x), abs(b - y)) + size / 2 for a, b in places)

    monkeypatch.setattr("xtmines.ui.field.brush.Brush.sprite", record)
    player.point_at((x, y))
    assert reaches and max(reaches) <= 0.5 + 1 / 8


def test_a_piece_with_no_target_says_so(play, offered):
    offered("town", "rescue", "tripod", "flare", "planks")
    player = march(promoted(in_battle(play)), "rescue", "flare")
    assert not player.game.field.terrain.fog
    player.press("3")
    assert "no target for a flare" in player.text


def test_saved_games_lists_a_run_and_goes_on_with_it(play, offered):
    player = march(promoted(in_battle(play)), "river", "planks")
    player.stop()
    player = from_the_title(play, "Saved games")
    assert "Veteran" in player.text and faults(player) == []
    player.press("Return")
    player.wait_for_screen(CampaignScreen)
    assert (player.game.level.rank.battle, kit(player)[-1]) == ("River", "planks")


def test_a_guess_is_told_only_afterwards_and_the_debrief_marks_it(play):
    def lucky(game):
        for square in beside_walked(game):
            judge = type(game.level.judge)()
            is_clear = square not in game.field.layout.bombs and square != game.field.flag
            if is_clear and not judge.is_proved(game.situation().position, square):
                return square
        return None

    player = in_battle(play)
    square = walk_until(player, lucky)
    player.wait(A_LOOK)
    player.click(square)
    assert "guess" not in player.text and "proved" not in player.text
    assert "A step was a guess" in promoted(player).text
    player.press("w")
    assert player.on(Debrief).review.guesses[0].square == square
    assert "first unproved step" in player.text and player.texts.count("!") == 2
    assert faults(player) == []


def test_a_fatal_first_guess_can_be_seen_again_from_the_debrief(play):
    player = in_battle(play)
    die(player)
    cross(player)
    player.wait_for_screen(PromotionScreen)
    player.press("w")
    assert player.on(Debrief).review.guesses == []
    assert phone_faults(player) == {}
    resize(player, *PHONES[0])
    player.tap("first guess")
    player.wait_for_text("The step to the ? was a guess")


def test_five_stars_give_no_hint_at_all(play):
    player = in_battle(play, "--stars", 5, "--seed", 1)
    player.press("question")
    assert "no hints at 5 stars" in player.text and player.coach.advice is None
    assert "hint" not in player.enabled_controls


def test_practice_at_five_stars_leads_to_no_run_that_is_not_yet_open(play):
    player = in_battle(play, "--stars", 5, "--seed", 1)
    lose(player)
    player.click("again")
    assert go_on(player).game.rules.stars == 1


def test_a_lost_run_says_what_to_choose_otherwise_and_offers_another(play, offered):
    player = in_battle(play)
    die(player)
    assert "life" in promoted(player).enabled_controls
    lose(march(player, "river", "mortar"))
    wanted = (
        "Out of lives as corporal",
        "That takes 1st place!",
        "you chose River, the harder battle",
        "In Town, that death would have left you 1 life",
        "took a mortar when a life was on offer",
        "At 2 stars: no crates",
    )
    assert [words for words in wanted if words not in player.text] == []
    assert faults(player) == []
    lost = player.match_id
    player.press("Return")
    game = go_on(player).game
    assert (game.rank_name, game.rules.stars, game.lives) == ("grunt", 1, 3)
    assert player.match_id != lost and not game.setup.is_practice


def test_the_last_field_can_be_tried_again_raced_and_watched(play, offered):
    player = march(promoted(in_battle(play)), "river", "mortar")
    field = player.game.level.deal
    lose(player)
    player.click("High scores")
    assert player.on(ScoresScreen).table == "veteran"
    player.click(f"entry {player.match_id}")
    player.wait_for_screen(Viewer)
    player.press("End")
    player.wait_for_text("River")
    player.click("race")
    screen = player.on(CampaignScreen)
    assert screen.race.runner and screen.game.level.rank.battle == "River"
    player.press("Escape")
    player.click("Give up")
    player.click("Give up")
    player.wait_for_text("Try this field again")
    player.click("Try this field again")
    game = player.game
    assert game.level.deal == field and game.level.battle.is_hard and game.setup.is_practice


def test_a_field_is_tried_again_with_the_pack_that_was_taken_into_it(play, offered):
    player = march(promoted(in_battle(play)), "river", "planks")
    lose(player)
    player.click("Try this field again")
    assert kit(player) == ["grenade", "grenade", "planks"] and player.game.setup.is_practice


def test_every_status_shows_a_count_in_marsh_as_marsh(play, tmp_path):
    field = tmp_path / "marsh.txt"
    field.write_text("SM##.\n..##.\n....F\n")
    player = play("campaign", "--veteran", "--field", str(field))
    player.click((1, 0))
    crossing = player.on(CampaignScreen).crossing
    assert crossing.status().digits == "marsh-digit"
    with player.acting():
        crossing.play.attempt(Move("force"))
    assert "No square" in crossing.status().text and crossing.status().digits == "marsh-digit"


@pytest.mark.parametrize("battle", ["meadow", "river", "line", "paradrop"])
def test_the_last_briefing_promises_no_short_cut(battle):
    brief = GroundMap(VeteranOrder(9, 1, 1, battle), "angel").brief
    assert "no short cut" in brief.idea and "no short cut" in brief.words


def test_the_road_and_the_table_lead_to_each_other(play):
    player = in_battle(play)
    lose(player)
    assert "You still had 3 grenades" in player.text and "Your last step" in player.text.replace(
        "your", "Your"
    )
    player.click("High scores")
    player.click("Your road")
    assert player.screen is RoadScreen
    player.press("Escape")
    assert player.screen is CampaignScreen


def test_a_whole_run_earns_a_star_and_fits_in_every_theme(play):
    player, themes = in_battle(play), cycle(THEMES)

    def check_next_theme():
        player.app.preferences.change_settings(theme=next(themes))
        assert faults(player) == []

    for _ in range(8):
        offers = promoted(player).game.promotion.offers
        check_next_theme()
        march(player, offers.battles[1].name, offers.things[0])
        check_next_theme()
    hurry(player)
    player.wait_for_screen(Ceremony)
    player.wait(3)
    check_next_theme()
    player.click("on")
    player.click("Your road")
    player.wait(A_LOOK)
    check_next_theme()
    assert "You are god at 1 star!" in player.text and "Next time" not in player.text
    assert all(str(tally.points) in player.texts for tally in player.game.tallies)
    assert "star" in player.sounds and read_career("veteran").stars_won == 1
    player.click("High scores")
    player.click("Career")
    assert "Stars 1/5" in player.text and "All proved 9" in player.text and faults(player) == []
    player.click("Your road")
    player.click("again")
    assert "at 2 stars" in player.text


def test_aiming_and_the_look_back_say_that_chains_never_go_diagonally(play, tmp_path):
    field = tmp_path / "corner.txt"
    field.write_text("S...*..\n...*...\n......F\n")
    player = play("campaign", "--veteran", "--field", str(field))
    player.press("1")
    assert "Chains never go diagonally" in player.text and faults(player) == []
    player.click((4, 0))
    player.wait(3)
    for square in ((1, 1), (2, 1), (3, 1)):
        player.wait(A_LOOK)
        player.click(square)
    player.wait(3)
    player.click("why")
    assert "at its corner left it there" in player.text and faults(player) == []
