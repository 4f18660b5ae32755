"""Duels. Every server here is on loopback, and was started by its test."""

import socket
from contextlib import closing
from dataclasses import replace

import pytest
from driver import actions
from driver.verbs import LEFT, RIGHT

from tests.modes.duel.net.conftest import Screen, Server
from tests.modes.duel.net.relay import Relay
from tests.modes.duel.net.test_the_end import NUMBER, WRONG
from tests.modes.duel.test_rules import FIELD, SMALL_PARALLEL, TURN
from xtmines.coach.bots import next_squares
from xtmines.coach.deduction import settle
from xtmines.core.board import Tile
from xtmines.core.moves import Move
from xtmines.core.orders import Deal
from xtmines.core.position import Position
from xtmines.modes.duel.net import runner
from xtmines.modes.duel.net.connect import join
from xtmines.modes.duel.net.limits import MESSAGE_RATE
from xtmines.modes.duel.net.protocol import Field, Said, Seat, Welcome
from xtmines.modes.duel.net.server import room as net_room
from xtmines.modes.duel.net.server.referee import Referee
from xtmines.modes.duel.scoring import DUEL_CAREER
from xtmines.modes.duel.screens import plans
from xtmines.modes.duel.screens.lobby import LobbyScreen
from xtmines.modes.duel.screens.menu import DuelQuestion
from xtmines.modes.duel.screens.screen import DuelScreen
from xtmines.modes.duel.terms import Terms
from xtmines.solver.odds import odds, percentage
from xtmines.store.preferences.settings import THEMES
from xtmines.store.records.replays import kept_games, open_record
from xtmines.ui.dialogs import Menu, Question
from xtmines.ui.help import HelpScreen

SMALL = ("--size", "9x9", "--density", 25)
MIDDLE = (4, 4)


@pytest.fixture
def server(monkeypatch):
    """Its games' clocks stand, so that no turn is missed on a busy machine."""

    def referee(setup, names, audience, clock, *rest):
        return Referee(setup, names, audience, lambda: 0, *rest)

    monkeypatch.setattr(net_room, "Referee", referee)
    monkeypatch.setattr(net_room, "CHAT_RATE", MESSAGE_RATE)  # A test types fast.
    with closing(Server()) as started:
        yield started


@pytest.fixture
def table(play, server):
    """Ann at a window, in a parallel duel with Bo, who needs none."""
    with closing(Screen(join, server.address, "Bo", Terms(9, 9, 25, True), new_room=True)) as bo:
        room = bo.until(lambda view: view.room).room
        ann = play("duel", "--join", server.address, "--room", room, "--name", "Ann")
        get_ready(ann)
        bo.until(lambda view: view.is_playing)
        yield ann, bo


def get_ready(*players):
    for player in players:
        player.wait_for_screen(DuelScreen)
        player.click("Ready")
    for player in players:
        player.wait_until(lambda: player.duel.is_playing)


def only_room(server):
    (room,) = server.lobby.rooms.values()
    return room


def mines(server):
    """No client can know these, so the test looks over the referee's shoulder."""
    return sorted(server.call(lambda: only_room(server)._referee._duel.field.layout.bombs))


def tally():
    career = DUEL_CAREER.read()
    return career.duel_wins, career.duel_losses


def flag(player, squares):
    player.click_moves(Move("mark", square) for square in squares)


def walk_cursor(player, square):
    x, y = player.cursor
    across, down = square[0] - x, square[1] - y
    player.press(
        *["Right"] * across, *["Left"] * -across, *["Down"] * down, *["Up"] * -down, "Shift_L"
    )
    player.wait_until(lambda: player.cursor == square)


def test_two_windows_play_to_the_end_through_a_reconnection_and_again(server, elsewhere, play):
    with closing(Relay(server.port)) as relay:
        ann = play("duel", "--join", relay.address, "--name", "Ann", *SMALL)
        ann.wait_for_text("Waiting for an opponent")
        bo = play("duel", "--join", server.address, "--name", "Bo", **elsewhere)
        get_ready(ann, bo)
        first, second = (ann, bo) if ann.duel.may_dig else (bo, ann)
        assert "Your turn" in first.text and "Opponent's turn" in second.text
        second.click(MIDDLE)
        second.wait_for_text("It is not your turn")
        first.click(MIDDLE)
        second.wait_for_text("Your turn")
        *known, last = mines(server)
        flag(ann, known)
        ann.wait_until(lambda: ann.duel.flags_left == 1)
        assert not bo.board.tiles

        relay.cut()
        ann.wait_for_text("The connection dropped. Reconnecting.")
        bo.wait_for_text("Lost the connection")
        if second is bo:
            board = bo.board
            covered = set(board.grid.squares()) - board.counts.keys()
            bo.click(min(covered - {*known, last}))
            bo.wait_for_text("Opponent's turn")
        relay.is_down = False
        ann.wait_for_text("Your turn")
        assert ann.board.counts == bo.board.counts
        assert ann.board.tiles == dict.fromkeys(known, Tile.FLAG)

        ann.click(last, RIGHT)
        ann.wait_for_text("You win!")
        bo.wait_for_text("Ann flagged every mine first.")
        bo.click("Rematch")
        ann.wait_for_text("Bo is ready for a rematch.")
        ann.click("Rematch")
        for player in (ann, bo):
            player.wait_until(lambda: player.duel.game == 2 and not player.board.counts)
        bo.click("Surrender")
        bo.wait_for_screen(DuelQuestion)
        bo.click("Surrender")
        ann.wait_for_text("Bo surrendered.")
        assert (ann.stop(), bo.stop()) == (0, 0)
    assert (tally(), len(kept_games())) == ((2, 0), 2)


def take_a_turn_by_keyboard(player):
    situation = player.duel.situation()
    for mine in settle(situation.position).bombs - situation.bomb_marks:
        walk_cursor(player, mine)
        player.press("f")
    for square in next_squares(situation)[:1]:
        walk_cursor(player, square)
        player.press("Return")
        player.wait_until(lambda: player.duel.winner or square in player.board.counts)


def test_a_bot_is_played_with_the_keyboard_alone(play):
    ann = play("duel", "--size", "9x9", "--density", 10)
    ann.press("Down", "Down", "Return")
    ann.wait_for_text("Hard bot")
    ann.press("Tab")
    while not ann.duel.winner:
        ann.wait_until(lambda: ann.duel.may_dig or ann.duel.winner)
        take_a_turn_by_keyboard(ann)
    wins = ann.duel.winner == ann.duel.seat
    ann.wait_for_text("Hard bot is ready for a rematch.")
    ann.press("F2")
    ann.wait_until(lambda: ann.duel.game == 2)
    ann.press("Escape")
    ann.wait_for_screen(Menu)
    ann.press("Down", "Return")
    ann.wait_for_screen(DuelQuestion)
    ann.press("Right", "Return")
    ann.wait_for_text("You surrendered. Hard bot wins. Hard bot is ready")
    ann.press("F2")
    ann.wait_until(lambda: ann.duel.game == 3)
    ann.press("q")
    ann.wait_for_text("Leaving surrenders it")
    ann.press("Right", "Return")
    assert (ann.exit_status(), tally()) == (0, (wins, 3 - wins))


def test_the_lobby_names_what_is_wrong_and_remembers_its_choices(play, monkeypatch):
    with socket.socket() as unanswered:
        unanswered.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{unanswered.getsockname()[1]}"
        ann = play()
        ann.click("Skip")
        ann.go_to("Duel")
        ann.wait_for_screen(LobbyScreen)
        ann.click("Meet anyone")
        ann.wait_for_text("Type the address")
        ann.type(f"{address} abc")
        ann.click("Watch")
        ann.wait_for_text("A room code is 10 letters and digits")
        ann.click("width")
        ann.press("Right")
        ann.click("Parallel: no turns, both dig at will")
        ann.click("Meet anyone")
        ann.wait_for_text(f"No server answers at {address}.")
    ann.click("Back")
    ann.wait_for_screen(LobbyScreen)
    terms = ann.on(LobbyScreen).terms
    assert terms.parallel and terms.width != Terms().width

    asked, real = [], plans.open_link

    def host_on_loopback_whatever_the_answer(plan, on_update):
        asked.append(plan)
        return real(replace(plan, is_open_to_network=False, port=0), on_update)

    monkeypatch.setattr(plans, "open_link", host_on_loopback_whatever_the_answer)
    ann.click("Host a duel")
    ann.wait_for_screen(Question)
    assert not asked
    ann.click("Open to the network")
    ann.wait_for_text("Room code")
    assert [(plan.is_open_to_network, plan.terms) for plan in asked] == [(True, terms)]
    assert ann.canvas.next_frame == float("inf")
    assert ann.stop() == 0

    ann = play("duel")
    assert ann.on(LobbyScreen).terms == terms and address in ann.text
    assert ann.canvas.next_frame == float("inf")


def test_chat_stays_text_and_takes_keys_only_while_it_is_open(table, server):
    ann, bo = table
    ann.point_at((0, 0))
    ann.type("<b>q f d {menu}</b>")
    ann.press("Return")
    assert bo.until(lambda view: view.chat).chat[0].text == "<b>q f d {menu}</b>"
    assert ((ann.board.tiles, ann.board.counts)) == ({}, {})
    ann.type("later")
    ann.point_at((0, 0))
    ann.press("Escape", "Tab", "BackSpace")
    ann.wait_until(lambda: ann.duel.flags == {(0, 0)})
    assert ann.on(DuelScreen).chat.draft == "later"

    # Sent by the server itself, since a sound server would have cleaned it.
    line = Said(Seat.A, "\x1b[2J<i>\u202e你好\x00\nمرحبا &amp;")
    server.call(lambda: only_room(server).tell_all(line))
    ann.wait_for_text("[2J<i>你好 مرحبا &amp;")
    assert ann.text.isprintable()


def test_typing_goes_on_in_the_chat_through_every_turn_of_events(table):
    ann, bo = table
    ann.point_at((0, 0))

    def say(*lines):
        for line in lines:
            ann.type(line)
            ann.press("Return")
            bo.until(lambda view, line=line: view.chat and view.chat[-1].text == line)

    say("hello", "good, find")
    bo.link.surrender()
    ann.wait_for_text("You win!")
    say("gg", "quick")
    ann.click("Rematch")
    bo.link.ready(bo.view.next_terms)
    ann.wait_until(lambda: ann.duel.game == 2)
    ann.point_at((0, 0))
    say("dug")
    assert ((ann.board.tiles, ann.board.counts)) == ({}, {})


def test_typing_with_the_chat_closed_neither_digs_nor_quits(table):
    ann, bo = table
    ann.point_at((0, 0))
    ann.type("Good luck")
    ann.press("Return", "Escape")
    assert bo.until(lambda view: view.chat).chat[0].text == "Good luck"
    assert not bo.view.counts
    for state in ("in play", "over"):
        ann.type("quill ")
        ann.press("Return")
        assert (ann.screen, ann.duel.is_playing) == (DuelScreen, state == "in play")
        bo.link.surrender()
        ann.wait_for_text("You win!")


def test_a_line_goes_on_after_a_click_on_the_field(table):
    ann, bo = table
    ann.press("Right")
    ann.type("half")
    ann.click(MIDDLE, RIGHT)
    ann.type(" a quip")
    ann.press("Return")
    assert bo.until(lambda view: view.chat).chat[0].text == "half a quip"
    ann.wait_until(lambda: ann.duel.flags == {MIDDLE})


def test_a_server_that_changes_its_room_and_field_in_mid_game_breaks_nothing(table, server):
    ann, _ = table
    ann.press("Right")
    far = ((63, 39, 1),)
    replies = (
        Welcome(1, "你好 ß{}", Terms(64, 40), Seat.B, ""),
        Field(1, far, ((62, 39),), (), Terms(64, 40)),
    )
    for reply in replies:
        server.call(lambda reply=reply: only_room(server).tell(Seat.B, reply))
    ann.wait_until(lambda: ann.board.counts)
    assert (ann.camera.grid, ann.cursor) == ((64, 40), None)


def test_pointing_a_death_and_its_post_mortem(table, server):
    ann, bo = table
    ann.click("Point")
    ann.click((2, 3))
    assert bo.until(lambda view: view.pointers).pointers == {"b": (2, 3)}
    assert not bo.view.last_dig
    ann.look_away()
    ann.click(MIDDLE)
    ann.wait_until(lambda: ann.board.counts)
    ann.click(mines(server)[0])
    ann.wait_for_text("You dug a mine.")
    ann.wait_for_text("Boom! That")
    ann.click("odds")
    ann.wait_until(lambda: ann.coach.odds)
    ann.resize(800, 600)
    for theme in THEMES:
        ann.do(actions.change_settings, theme=theme)
        assert not ann.clipped


def test_a_fatal_chord_is_shown_as_it_was_decided(play, server, monkeypatch):
    monkeypatch.setattr(runner, "deal", lambda order: Deal(FIELD, False))
    with closing(Screen(join, server.address, "Bo", SMALL_PARALLEL)) as bo:
        bo.until(lambda view: view.room)
        ann = play("duel", "--join", server.address)
        get_ready(ann)
        for square, button in (((0, 0), LEFT), (NUMBER, LEFT), (WRONG, RIGHT)):
            ann.click(square, button)
        ann.wait_until(lambda: ann.duel.flags)
        before = ann.board.counts
        ann.click(NUMBER)
        ann.wait_for_text("You lose")
    board = ann.board
    assert (board.counts, board.tiles[WRONG]) == (before, Tile.WRONG_BOMB)
    ann.wait_for_text("Flags: 0 right, 1 wrong")  # It follows the wins, which come separately.
    ann.press("F8")
    chance = odds(Position(FIELD.grid, before, 8, frozenset()))[3, 0]
    assert chance < 1
    ann.wait_for_text(f"had a risk of {percentage(chance)}.")
    viewer = play("replay", kept_games()[0].path)
    viewer.wait_for_text("Boom!")
    assert viewer.board == board


def test_leaving_in_mid_game_is_a_loss_with_a_replay_of_ones_own_flags(table, server, play):
    ann, bo = table
    bo.link.dig(MIDDLE)
    ann.wait_until(lambda: ann.board.counts)
    hers, his, *_ = mines(server)
    bo.link.flag(his, on=True)
    bo.until(lambda view: view.flags)
    ann.click(hers, RIGHT)
    ann.wait_until(lambda: ann.duel.flags)
    ann.click("Leave")
    ann.wait_for_screen(DuelQuestion)
    ann.click("Leave")
    ann.wait_for_screen(LobbyScreen)
    assert bo.until(lambda view: view.winner).winner == bo.view.seat
    ann.settle()
    (kept,) = kept_games()
    assert (tally(), open_record(kept.path).notes["seat"]) == ((0, 1), "b")

    viewer = play("replay", kept.path)
    viewer.wait_for_text("Ann surrendered.")
    tiles = viewer.board.tiles
    assert (tiles[hers], tiles[his]) == (Tile.FLAG, Tile.BOMB)
    assert not viewer.clipped


@pytest.mark.parametrize("keys", [("F1",), ("Escape", "Down", "Down", "Return")])
def test_the_quit_key_asks_first_whatever_lies_over_the_duel(table, keys):
    ann, _ = table
    ann.press(*keys, "q", "q")
    ann.wait_for_text("Leaving surrenders it")
    ann.click("Play on")
    assert (ann.screen, ann.duel.is_playing) == (DuelScreen, True)


def test_missed_turns_are_shown_and_lose(table, server):
    ann, bo = table

    def let_a_turn_pass():
        only_room(server)._referee._began -= TURN

    server.call(let_a_turn_pass)
    ann.wait_for_text("You both missed a turn.")
    ann.wait_until(lambda: ann.texts.count("Misses 1/6, in a row 1/3") == 2)
    bo.link.dig(MIDDLE)
    ann.wait_for_text("Misses 1/6, in a row 0/3")
    assert "One more miss" not in ann.text
    server.call(let_a_turn_pass)
    ann.wait_for_text("One more miss and you lose")
    ann.resize(800, 600)
    assert not ann.clipped
    server.call(let_a_turn_pass)
    ann.wait_for_text("You missed too many turns.")
    ann.wait_until(lambda: ann.canvas.next_frame == float("inf"))


def test_an_opening_far_off_on_a_large_field_is_brought_into_sight(play, server):
    largest = Terms(64, 40, parallel=True)
    with closing(Screen(join, server.address, "Bo", largest)) as bo:
        bo.until(lambda view: view.room)
        ann = play("duel", "--join", server.address)
        get_ready(ann)
        ann.resize(800, 600)
        assert not ann.camera.shows((60, 36))
        bo.link.dig((60, 36))
        ann.wait_until(lambda: ann.camera.shows((60, 36)))
        ann.press("F1")
        ann.wait_for_screen(HelpScreen)
        for page in ("Controls", "Meeting", "Rules"):
            ann.click(page)
            assert not ann.clipped


def test_a_watcher_sees_no_flags_and_cannot_act(table, server, play, elsewhere):
    ann, bo = table
    bo.link.dig(MIDDLE)
    ann.wait_until(lambda: ann.board.counts)
    mine = mines(server)[0]
    ann.click(mine, RIGHT)
    ann.wait_until(lambda: ann.duel.flags)
    cy = play("duel", "--join", server.address, "--room", bo.view.room, "--watch", **elsewhere)
    cy.wait_for_screen(DuelScreen)
    cy.click(mine)
    cy.wait_for_text("Watchers can only watch.")
    board = cy.board
    assert (board.counts, board.tiles) == (ann.board.counts, {})
    controls = set(cy.controls)
    assert not controls & {"Surrender", "Point", "chat"}
    cy.click("Leave")
    cy.wait_for_screen(LobbyScreen)
    assert ann.duel.is_playing


def test_a_press_that_slides_away_digs_nothing(table):
    ann, _ = table
    ann.point_at(MIDDLE)
    ann.hold(LEFT)
    assert ann.sunken == [MIDDLE]
    ann.point_at((0, 0))
    assert ann.sunken == []
    ann.release(LEFT)
    ann.click((8, 8))
    ann.wait_until(lambda: ann.board.counts)
    assert ann.board.counts.get((8, 8)) == 0
