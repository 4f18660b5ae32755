"""A duel on the screen. The server decides everything, and nothing here can pause it."""

import re
from functools import partial

from xtmines.field.grid import Square
from xtmines.games.duel import Missed
from xtmines.games.duel_names import SEATS
from xtmines.games.events import Died, Ended, Event, LevelBegan
from xtmines.games.game import SECOND
from xtmines.games.gestures.meaning import Intent
from xtmines.games.moves import Move
from xtmines.net.events import Chatted, Joined, PointedAt, Rebuffed
from xtmines.net.status import status_line
from xtmines.platform.frame import WHITE
from xtmines.platform.input import KeyPress
from xtmines.ui.digging.digging_input import DiggingInput
from xtmines.ui.digging.habits import Habits
from xtmines.ui.duel import menu, readying, scoreboard
from xtmines.ui.duel.chat import Chat
from xtmines.ui.duel.invitation import Invitation, InvitationScreen
from xtmines.ui.duel.layout import FRAME, lay_out_duel, live_readouts
from xtmines.ui.duel.letters import Letters, Meaning
from xtmines.ui.duel.plans import Way
from xtmines.ui.duel.pointing import Pointing
from xtmines.ui.duel.readouts import LAST_SECONDS, LOOKS
from xtmines.ui.duel.session import DuelSession
from xtmines.ui.duel.terms import described
from xtmines.ui.kit import widgets
from xtmines.ui.kit.canvas import Canvas
from xtmines.ui.kit.theme import faded
from xtmines.ui.kit.widgets import Button
from xtmines.ui.menus.opening import open_help
from xtmines.ui.play.commands import Commands
from xtmines.ui.play.panel import FieldPanel
from xtmines.ui.play.status import Status, lay_out, paint_readouts, paint_status
from xtmines.ui.screen import Screen
from xtmines.ui.services import Services

_BEFORE = "Press {new_game} when you are ready. The clock starts once you both are."
_FUNCTION_KEY = re.compile(r"f\d+")
_CHAT_SCROLLS = {"up": -1, "down": 1}
_INTENTS = {
    **dict.fromkeys(("go_here", "confirm"), Intent.GO),
    **dict.fromkeys(("bomb_here", "force"), Intent.BOMB),
    "safe_here": Intent.SAFE,
}


class DuelScreen(Screen):
    """The games of one session, for a player or a watcher."""

    uses_focus = False

    def __init__(self, services: Services, session: DuelSession, invitation: Invitation) -> None:
        self._services = services
        self._invitation = invitation
        self._has_room = session.plan.way is not Way.BOT
        self.session = session
        self.duel = session.duel
        self.panel = panel = FieldPanel(services, self.duel.board(), LOOKS)
        self.view = panel.view
        # A turn is in no hurry and a slip loses it, so here a press never follows the pointer.
        habits = Habits.recalled(services.preferences.memory)._replace(follows=False)
        self.input = DiggingInput(
            self.view, services.desktop, self._send, self._may_dig, lambda: habits
        )
        self.chat = Chat(self, session, services.preferences)
        self._commands = Commands(services.preferences)
        self._commands.add(
            chat=self.chat.open,
            point=self._point_at_target,
            odds=self._toggle_odds,
            pause=partial(panel.refuse, "A duel cannot be paused."),
            hint=partial(panel.refuse, "A duel has no hints."),
            new_game=session.get_ready,
            help=partial(open_help, services, "duel"),
            menu=partial(menu.open_menu, services, session, self.close, self._invite),
        )
        self.letters = Letters(self.chat, self.input, services.timers, self._command_of)
        self.parts = (self.letters, panel, self._commands, self.input)
        session.listener = self._on_events
        self._pointing = Pointing(session, self.view)
        self._could_dig = False
        self._seconds_left: int | None = None

    def _on_events(self, events: list[Event]) -> None:
        board = self.duel.board()
        if board.grid != self.view.board.grid:
            self.view.reset(board)
            self.input.cursor = None
        is_turning_point = any(isinstance(event, LevelBegan | Ended) for event in events)
        if board.counts and not self.view.board.counts:
            self._bring_into_sight(next(iter(board.counts)))
        if is_turning_point or board != self.view.board:
            self.panel.remark = None
            self.view.show(board, events)
        if is_turning_point:
            self.panel.coach.follow(events)
        for event in events:
            self._announce(event)
        if self.duel.may_dig and not self._could_dig:
            self._services.sounds.play("turn")
        self._could_dig = self.duel.may_dig

    def _announce(self, event: Event) -> None:
        services, duel = self._services, self.duel
        match event:
            case Chatted():
                self.chat.show_newest()
                services.sounds.play("chat")
            case Joined():
                services.sounds.play("turn")
            case PointedAt():
                self._pointing.show(event.seat, services.timers.now)
                if not duel.may_dig:
                    self._bring_into_sight(event.square)
            case Died():
                self._bring_into_sight(event.bomb)
            case Rebuffed():
                self.panel.refuse(event.text)
            case Missed():
                who = "You" if event.seat == duel.seat else duel.name(event.seat)
                self.panel.remark = Status(f"{who} missed a turn.", "icon/clock", is_warning=True)
                services.sounds.play("warning")
            case Ended():
                self.panel.remark, self._pointing.is_on = None, False
                has_lost = duel.seat not in (None, duel.winner)
                services.sounds.play(
                    "game-over" if has_lost else "win", self.view.seconds_to_settle
                )

    def _bring_into_sight(self, square: Square) -> None:
        """Not for each dig: a field that scrolls under the pointer would cost the game."""
        if not self.view.camera.shows(square):
            self.view.camera.follow(square)
            self.input.pressed = None

    def update(self) -> None:
        if self.chat.is_open:  # A click on a button takes the focus from the box.
            self.chat.open()
        seconds = self.duel.seconds_left(self.duel.seat or "")
        if seconds and seconds <= LAST_SECONDS and seconds != self._seconds_left:
            self._services.sounds.play("tick")
        self._seconds_left = seconds

    def on_removed(self) -> None:
        super().on_removed()
        self.session.leave()

    def asks_before_quitting(self) -> bool:
        stack = self.stack
        if self.session.is_at_stake:
            while stack.top is not self:
                stack.remove(stack.top)
            menu.ask_to_leave(stack, self.session, "Quit", stack.quit)
        return self.session.is_at_stake

    def _may_dig(self) -> bool:
        return self.duel.may_dig and not self._pointing.is_on

    def _send(self, move: Move) -> None:
        duel, link, square = self.duel, self.session.link, move.square
        assert square is not None
        if self._pointing.is_on:
            self._pointing.send(square)
        elif not (duel.is_playing and duel.is_connected):
            return  # The banner says why, and a post-mortem must not give way to a refusal.
        elif duel.seat is None:
            self.panel.refuse("Watchers can only watch.")
        elif move.verb == "mark":
            link.flag(square, on=square not in duel.flags)
        elif duel.may_dig:
            (link.chord if move.verb == "chord" else link.dig)(square)
        else:
            self.panel.refuse("It is not your turn. You can place flags meanwhile.")

    def _point_at_target(self) -> None:
        if self.input.target and self.duel.seat:
            self._pointing.send(self.input.target)

    def _toggle_odds(self) -> None:
        if self.duel.winner:
            self.panel.toggle_odds(self.duel.situation())
        else:
            self.panel.refuse("The odds are shown once the game is over.")

    def _invite(self) -> None:
        self.stack.push(InvitationScreen(self._invitation, self.session))

    def _command_of(self, action: str) -> Meaning | None:
        """What a letter means now. The game may have moved on by the time that it acts."""
        square = self.input.cursor if action == "confirm" else self.input.target
        if action == "quit":
            return Meaning(self._ask_to_quit)
        if action in ("help", "menu", "new_game") or (action == "odds" and self.duel.winner):
            return Meaning(self._commands.actions[action])
        if square and action == "point":
            return Meaning(partial(self._pointing.send, square), square, "over/opponent")
        if square and action in _INTENTS and self.duel.is_playing:
            return self._move_at(square, _INTENTS[action])
        return None

    def _move_at(self, square: Square, intent: Intent) -> Meaning:
        """A dig must not become a chord, nor take a turn that came during the pause."""
        duel, is_flag = self.duel, intent is Intent.BOMB

        def standing() -> object:
            return duel.game, square in duel.counts, is_flag or duel.may_dig

        def play(meant: object) -> None:
            if standing() == meant:
                self.input.act(square, intent)

        return Meaning(partial(play, standing()), square, "tile/flag" if is_flag else "over/target")

    def _ask_to_quit(self) -> None:
        if not self.asks_before_quitting():
            menu.ask_to_quit(self.stack)

    def on_key(self, press: KeyPress, action: str) -> bool:
        if self.chat.is_open and not _FUNCTION_KEY.fullmatch(press.name):
            if press.name == "escape":
                self.chat.close()
            self.chat.scroll(_CHAT_SCROLLS.get(press.name, 0))
        elif self._pointing.is_on and action == "menu":
            self._pointing.is_on = False
        else:
            return super().on_key(press, action)
        return True

    def on_text(self, text: str) -> None:
        self.letters.on_text(text)

    def on_scroll(self, across: float, down: float) -> None:
        if self.chat.rect.contains(self._services.desktop.pointer):
            self.chat.scroll(self.chat.wheel.steps(down))
        else:
            super().on_scroll(across, down)

    def _status(self) -> Status:
        duel = self.duel
        if not (duel.is_connected or duel.winner):
            return Status(duel.status_text, "tile/bomb-mark", is_warning=True)
        if self._pointing.is_on:
            return Status("Click a square to show it to your opponent.", "over/opponent")
        if duel.winner and duel.proposer:
            return Status(f"The next game: {described(duel.next_terms)}", "icon/duel")
        if self.chat.is_open and duel.is_playing:
            text = (
                "You are chatting. Enter sends the line, and Esc gives the keys back to the field."
            )
            remark = self.panel.remark
            return remark if remark and remark.is_warning else Status(text)
        if not duel.game and duel.may_get_ready:
            return Status(self._services.preferences.with_keys(_BEFORE))
        return self.panel.news or Status(duel.margin or status_line(duel))

    def paint(self, canvas: Canvas) -> None:
        duel, places = self.duel, lay_out(canvas)
        table = lay_out_duel(places, self.view.board.grid)
        scoreboard.paint_banner(canvas, table.banner, duel)
        scoreboard.paint_cards(canvas, table.cards, duel)
        self.chat.paint(canvas, table.chat)
        self.panel.paint(canvas, table.field, self._paint_over_field)
        if not duel.game:
            readying.paint_ready_panel(canvas, table.field, duel, self._ways_on())
        paint_status(canvas, places.status, self._status())
        paint_readouts(canvas, places.readouts, live_readouts(duel, has_room=self._has_room))
        widgets.button_row(canvas, places.buttons, self._buttons())
        for left in filter(None, map(duel.milliseconds_left, duel.players)):
            canvas.repaint_in((left % SECOND + 1) / SECOND)

    def _paint_over_field(self, canvas: Canvas) -> None:
        view, duel = self.view, self.duel
        if duel.may_dig and view.camera.shown == view.board.grid:
            canvas.outline(view.camera.rect.inset(-FRAME), canvas.colours.accent, FRAME - 1)
        if duel.last_dig and not duel.winner:
            view.brush.sprite("over/man", [duel.last_dig[1]], size=1.3)
        for seat in (each for each in SEATS if each != duel.seat):  # One's own are on the board.
            for square in filter(view.camera.shows, duel.final_flags(seat)):
                scoreboard.paint_pennant(canvas, view.camera.rect_of(square), duel, seat)
        self.input.paint(canvas)
        if (waiting := self.letters.waiting) and waiting.square:
            view.brush.sprite(waiting.sprite, [waiting.square], faded(WHITE, 0.7))
        self._pointing.paint(canvas)

    def _ways_on(self) -> list[Button]:
        """To the next game."""
        services, session = self._services, self.session
        if not self.duel.seat:
            return []
        if self.duel.is_connected and not self.duel.has_opponent:
            return [Button("Invite", self._invite, "The link to the free seat.", is_primary=True)]
        return [
            readying.ready_button(services.preferences, services.desktop, session),
            readying.terms_button(self.stack, session),
        ]

    def _buttons(self) -> list[Button]:
        services, duel, keyed = self._services, self.duel, self._commands.button
        buttons = []
        if duel.seat and duel.game:
            point = self._pointing.toggle if duel.is_connected else None
            tip = services.preferences.tip("Show your opponent a square.", "point")
            buttons += (
                self._ways_on()
                if duel.winner
                else [menu.surrender_button(self.stack, self.session)]
            )
            buttons.append(Button("Point", point, tip, is_on=self._pointing.is_on))
        if duel.winner:
            odds = keyed("Odds", "odds", "Each square's chance of a mine.")
            buttons.append(odds._replace(is_on=self.panel.coach.odds is not None))
        is_mute = services.preferences.settings.mute
        return [
            *buttons,
            Button(
                "Sound off" if is_mute else "Sound on",
                partial(services.preferences.change_settings, mute=not is_mute),
                services.preferences.tip("Mute, or turn the sound back on.", "mute"),
                "icon/mute" if is_mute else "icon/sound",
                name="mute",
            ),
            keyed("Help", "help", "The rules and the keys. The duel goes on meanwhile."),
            keyed("Menu", "menu", "Settings, and the ways out."),
            Button(
                "Leave", partial(menu.ask_to_leave, self.stack, self.session, "Leave", self.close)
            ),
        ]
