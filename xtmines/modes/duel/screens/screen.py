"""A duel on the screen. The server decides everything, and nothing here can pause it."""

from collections.abc import Callable
from functools import partial

from xtmines.core.events import Died, Ended, Event, LevelBegan
from xtmines.core.game import SECOND
from xtmines.core.grid import Square
from xtmines.core.moves import Move
from xtmines.core.text import plain
from xtmines.modes.duel.net.client.events import Chatted, Joined, PointedAt, Rebuffed
from xtmines.modes.duel.net.client.status import miss_line, status_line
from xtmines.modes.duel.net.limits import LONGEST_CHAT
from xtmines.modes.duel.rules import Missed
from xtmines.modes.duel.screens import ending, keys, menu, readying, scoreboard
from xtmines.modes.duel.screens.chat import Chat
from xtmines.modes.duel.screens.invitation import Invitation, InvitationScreen
from xtmines.modes.duel.screens.layout import FRAME, lay_out_duel, live_readouts
from xtmines.modes.duel.screens.pointing import Pointing
from xtmines.modes.duel.screens.readouts import LAST_SECONDS, LOOKS
from xtmines.modes.duel.screens.session import DuelSession
from xtmines.modes.duel.screens.terms import described
from xtmines.platform.input import KeyPress, Mouse
from xtmines.ui.digging.digging_input import DiggingInput
from xtmines.ui.digging.mouse_options import MouseOptions
from xtmines.ui.panel.field_panel import FieldPanel
from xtmines.ui.panel.status import Status, lay_out, paint_readouts, paint_status
from xtmines.ui.play.commands import Commands
from xtmines.ui.screen import Screen
from xtmines.ui.services import Services
from xtmines.ui.toolkit import widgets
from xtmines.ui.toolkit.canvas import Canvas
from xtmines.ui.toolkit.geometry import Point
from xtmines.ui.toolkit.widgets import Button

_BEFORE = "Press F2 when you are ready. The clock starts once you both are."
_HOW_TO_PLAY = "Arrows move, Enter digs, Backspace flags."
_CHATTING = "You are chatting. Enter sends the line, and Esc gives the keys back to the field."
#: Misses this close together are told in one sentence.
_SECONDS_A_MISS_IS_NEWS = 3


class DuelScreen(Screen):
    """The games of one session, for a player or a watcher."""

    uses_focus = False

    def __init__(
        self,
        services: Services,
        session: DuelSession,
        invitation: Invitation,
        meet: Callable[[Screen], None],
    ) -> None:
        """`meet` puts the wait for another stranger in a screen's place."""
        self._services = services
        self._invitation = invitation
        self._meet = partial(meet, self)
        self.session = session
        self.duel = session.duel
        self.panel = panel = FieldPanel(
            self.duel.board(),
            LOOKS,
            services.preferences,
            services.sounds,
            services.timers,
            services.worker,
            key_for=keys.key_for,
        )
        self.view = panel.view
        # A turn is in no hurry and a slip loses it, so here a press never follows the pointer.
        mouse_options = MouseOptions.recalled(services.preferences.memory)._replace(follows=False)
        self.input = DiggingInput(
            self.view, services.desktop, self._send, self._may_dig, lambda: mouse_options
        )
        self.input.on_slip = panel.tell_of_slip
        self.chat = Chat(self, session)
        self._commands = Commands(services.preferences)
        self._commands.add(
            chat=self.chat.open,
            point=self._point_at_target,
            odds=self._toggle_odds,
            pause=partial(panel.refuse, "A duel cannot be paused."),
            hint=partial(panel.refuse, "A duel has no hints."),
            new_game=self._go_on,
            decline=self._take_back,
            mute=self._toggle_sound,
            help=partial(services.navigator.open_help, "duel"),
            menu=self._open_menu,
        )
        self._typing = keys.Typing(self.chat, self.input)
        self.parts = (self._typing, panel, self._commands, self.input)
        session.listener = self._on_events
        self._pointing = Pointing(session, self.view)
        self._could_dig = False
        self._missed_at: dict[str, float] = {}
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
                self.chat.draft = ""  # It was meant for the last opponent.
                services.sounds.play("turn")
            case PointedAt():
                self._pointing.show(event.seat, services.timers.now)
                if not duel.may_dig:
                    self._bring_into_sight(event.square)
            case Died():
                self._bring_into_sight(event.bomb)
            case Rebuffed():
                self.panel.refuse(event.text)
                if event.unsaid:
                    self.chat.take_back(event.unsaid)
            case Missed():
                now = self._missed_at[event.seat] = services.timers.now
                since = now - _SECONDS_A_MISS_IS_NEWS
                seats = [seat for seat, at in self._missed_at.items() if at > since]
                self.panel.remark = Status(miss_line(duel, seats), "icon/clock", is_warning=True)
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
        self._typing.update()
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

    def _toggle_sound(self) -> None:
        preferences = self._services.preferences
        preferences.change_settings(mute=not preferences.settings.mute)

    def _open_menu(self) -> None:
        navigator = self._services.navigator
        menu.open_menu(
            self.stack, navigator, self.session, self._ways_on(), self.close, self._invite
        )

    def _go_on(self) -> None:
        action = next((each.action for each in self._ways_on() if each.is_primary), None)
        if action:
            action()

    def _take_back(self) -> None:
        (self.session.decline if self.duel.proposer else self.session.withdraw)()

    def on_key(self, press: KeyPress, action: str) -> bool:
        action = keys.action_of(press, action)
        if self._pointing.is_on and press.name == "escape":
            self._pointing.is_on = False
            return True
        return super().on_key(press, action)

    def on_text(self, text: str) -> None:
        self.chat.open(text)

    def on_paste(self) -> None:
        self.chat.open(plain(self._services.desktop.clipboard(), LONGEST_CHAT))

    def on_press(self, point: Point, button: Mouse, *, ctrl: bool, shift: bool) -> None:
        if not self.chat.draft:  # Otherwise the line goes on after the click.
            self.chat.close()
        # The first click may have closed a dialog, pointed, or opened the number that lies here.
        if not (button is Mouse.LEFT and self._services.desktop.is_double_click):
            super().on_press(point, button, ctrl=ctrl, shift=shift)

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
            remark = self.panel.remark
            return remark if remark and remark.is_warning else Status(_CHATTING)
        if not duel.game and duel.may_get_ready and not duel.has_lost_stranger:
            return Status(_BEFORE)
        if (odds := self.panel.coach.odds) and not self.panel.remark:
            return Status(ending.odds_line(duel, odds), "icon/eye")
        how = f" {_HOW_TO_PLAY}" if self.session.is_at_stake else ""
        return self.panel.news or Status(duel.margin or status_line(duel) + how)

    def paint(self, canvas: Canvas) -> None:
        duel, places = self.duel, lay_out(canvas)
        table = lay_out_duel(places, self.view.board.grid)
        self.panel.paint(canvas, table.field, self._paint_over_field)
        scoreboard.paint_banner(canvas, table.banner, duel)
        scoreboard.paint_cards(canvas, table.cards, duel)
        self.chat.paint(canvas, table.chat)
        if duel.seat and not duel.chat:
            keys.paint_legend(canvas, self.chat.rect)
        if not duel.game:
            readying.paint_ready_panel(canvas, table.field, duel, self._ways_on())
        paint_status(canvas, places.status, self._status())
        paint_readouts(
            canvas, places.readouts, live_readouts(duel, has_room=self.session.has_company)
        )
        widgets.button_row(canvas, places.buttons, self._buttons())
        for left in filter(None, map(duel.milliseconds_left, duel.players)):
            canvas.repaint_in((left % SECOND + 1) / SECOND)

    def _paint_over_field(self, canvas: Canvas) -> None:
        view, duel = self.view, self.duel
        if duel.may_dig and view.camera.shown == view.board.grid:
            canvas.outline(view.camera.rect.inset(-FRAME), canvas.colours.accent, FRAME - 1)
        if duel.last_dig and not duel.winner:
            view.brush.sprite("over/man", [duel.last_dig[1]], size=1.3)
        ending.paint_ending(canvas, view, duel, has_odds=self.panel.coach.odds is not None)
        self.input.paint(canvas)
        self._pointing.paint(canvas)

    def _ways_on(self) -> list[Button]:
        if self.duel.is_playing:
            return []
        desktop = self._services.desktop
        return readying.ways_on(self.stack, desktop, self.session, self._invite, self._meet)

    def _keyed(self, label: str, action: str, tip: str) -> Button:
        command = self._commands.actions[action]
        return Button(label, command, tip, detail=keys.key_for(action), name=action)

    def _buttons(self) -> list[Button]:
        duel, session, keyed = self.duel, self.session, self._keyed
        buttons = self._ways_on() if duel.game else []
        if session.is_at_stake:
            buttons.append(menu.surrender_button(self.stack, session))
        if duel.seat and duel.game and not duel.proposer:
            point = self._pointing.toggle if duel.is_connected else None
            button = keyed("Point", "point", "Show your opponent a square.")
            buttons.append(button._replace(action=point, is_on=self._pointing.is_on, name="Point"))
        if duel.winner:
            odds = keyed("Odds", "odds", "Each square's chance of a mine.")
            buttons.append(odds._replace(is_on=self.panel.coach.odds is not None))
        sound = "Sound off" if self._services.preferences.settings.mute else "Sound on"
        return [
            *buttons,
            keyed(sound, "mute", "Mute, or turn the sound back on."),
            keyed("Help", "help", "The rules and the keys. The duel goes on meanwhile."),
            keyed("Menu", "menu", "Settings, and the ways out."),
            Button("Leave", partial(menu.ask_to_leave, self.stack, session, "Leave", self.close)),
        ]
