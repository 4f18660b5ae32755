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
from xtmines.ui.panel.bar import Sheet, more_button, paint_bar, whole_field_button
from xtmines.ui.panel.field_panel import FieldPanel
from xtmines.ui.panel.status import Extras, Readout, Status, lay_out, paint_readouts, paint_status
from xtmines.ui.play.commands import Commands
from xtmines.ui.play.field_input import Tool
from xtmines.ui.screen import Screen
from xtmines.ui.services import Services
from xtmines.ui.toolkit import widgets
from xtmines.ui.toolkit.canvas import Canvas
from xtmines.ui.toolkit.geometry import Point
from xtmines.ui.toolkit.widgets import Button

_BEFORE = "Press <<F2|Ready>> when you are ready. The clock starts once you both are."
_HOW_TO_PLAY = "<<Arrows move, Enter digs, Backspace flags.|A tap digs, a long press flags.>>"
_MARKING = "<<Clicks|Taps>> now flag and unflag. Press Mark again to dig."
_CHATTING = "You are chatting. Enter sends the line<<, and Esc gives the keys back to the field|>>."
_ICONS = {"Mark": "tile/flag", "Point": "over/opponent", "Odds": "icon/eye", "Menu": ""}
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
            mark=partial(self.input.toggle, Tool.MARK),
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
            self.input.tool = Tool.GO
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
        duel, worded = self.duel, self._services.preferences.with_keys
        if not (duel.is_connected or duel.winner):
            return Status(duel.status_text, "tile/bomb-mark", is_warning=True)
        if self._pointing.is_on:
            return Status(
                worded("<<Click|Tap>> a square to show it to your opponent."), "over/opponent"
            )
        if duel.winner and duel.proposer:
            return Status(f"The next game: {described(duel.next_terms)}", "icon/duel")
        if self.chat.is_open and duel.is_playing:
            remark = self.panel.remark
            return remark if remark and remark.is_warning else Status(worded(_CHATTING))
        if not duel.game and duel.may_get_ready and not duel.has_lost_stranger:
            return Status(worded(_BEFORE))
        if (odds := self.panel.coach.odds) and not self.panel.remark:
            return Status(ending.odds_line(duel, odds), "icon/eye")
        how = (
            worded(f" {_MARKING if self.input.is_marking else _HOW_TO_PLAY}")
            * self.session.is_at_stake
        )
        return self.panel.news or Status(duel.margin or status_line(duel) + how)

    def paint(self, canvas: Canvas) -> None:
        (self._paint_compact if canvas.is_compact else self._paint_regular)(canvas)
        for left in filter(None, map(self.duel.milliseconds_left, self.duel.players)):
            canvas.repaint_in((left % SECOND + 1) / SECOND)

    def _paint_compact(self, canvas: Canvas) -> None:
        duel, status = self.duel, self._compact_status()
        ways_on = [] if self.chat.is_unfolded else self._ways_on()
        footer = widgets.button_height(canvas) * bool(ways_on)
        extras = Extras(scoreboard.BANNER_HEIGHT, footer, likes_height=True)
        places = lay_out(canvas, status=status, extras=extras)
        self.panel.paint(canvas, places.field, self._paint_over_field)
        scoreboard.paint_banner(canvas, places.header, duel)
        if places.readouts.height:
            scoreboard.paint_small_cards(canvas, places.readouts, duel)
        self.chat.paint_if_unfolded(canvas, self.view.camera.view)
        paint_status(canvas, places.status, status)
        if ways_on:
            widgets.button_row(canvas, places.footer, ways_on)
        paint_bar(canvas, places.buttons, self._bar_buttons())

    def _compact_status(self) -> Status:
        """It also says what the banner and the ready panel have no room for."""
        duel, status = self.duel, self._status()
        if self.chat.is_unfolded or self.panel.coach.place or self.panel.coach.odds:
            return status
        if not duel.game and duel.is_connected:
            return Status(f"{status_line(duel)} {described(duel.next_terms)}", "icon/duel")
        lead = scoreboard.small_print(duel)
        if not lead or duel.proposer or status.buttons:
            return status
        if duel.winner and status.text == status_line(duel):
            return status
        return status._replace(text=f"{lead} {status.text}", is_warning=not duel.winner)

    def _paint_regular(self, canvas: Canvas) -> None:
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
        paint_readouts(canvas, places.readouts, self._readouts())
        widgets.button_row(canvas, places.buttons, self._buttons())

    def _readouts(self) -> list[Readout]:
        return live_readouts(self.duel, has_room=self.session.has_company)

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
        ways = readying.ways_on(self.stack, desktop, self.session, self._invite, self._meet)
        return [way._replace(detail="") for way in ways] if desktop.is_touch else ways

    def _keyed(self, label: str, action: str, tip: str) -> Button:
        command = self._commands.actions[action]
        key = "" if self._services.desktop.is_touch else keys.key_for(action)
        return Button(label, command, tip, detail=key, name=action)

    def _field_buttons(self) -> list[Button]:
        duel, keyed, buttons = self.duel, self._keyed, []
        if self.session.is_at_stake:
            tip = self._services.preferences.with_keys(
                "Make <<clicks|taps>> flag instead of digging."
            )
            buttons.append(keyed("Mark", "mark", tip)._replace(is_on=self.input.is_marking))
        if duel.seat and duel.game and not duel.proposer:
            point = self._pointing.toggle if duel.is_connected else None
            button = keyed("Point", "point", "Show your opponent a square.")
            buttons.append(button._replace(action=point, is_on=self._pointing.is_on, name="Point"))
        if duel.winner:
            odds = keyed("Odds", "odds", "Each square's chance of a mine.")
            buttons.append(odds._replace(is_on=self.panel.coach.odds is not None))
        return buttons

    def _surrender_buttons(self) -> list[Button]:
        return [menu.surrender_button(self.stack, self.session)] * self.session.is_at_stake

    def _last_buttons(self) -> tuple[Button, Button, Button, Button]:
        sound = "Sound off" if self._services.preferences.settings.mute else "Sound on"
        leave = partial(menu.ask_to_leave, self.stack, self.session, "Leave", self.close)
        return (
            self._keyed(sound, "mute", "Mute, or turn the sound back on."),
            self._keyed("Help", "help", "The rules and the controls. The duel goes on meanwhile."),
            self._keyed("Menu", "menu", "Settings, and the ways out."),
            Button("Leave", leave),
        )

    def _buttons(self) -> list[Button]:
        ways_on = self._ways_on() if self.duel.game else []
        return [*ways_on, *self._surrender_buttons(), *self._field_buttons(), *self._last_buttons()]

    def _bar_buttons(self) -> list[Button]:
        *_, menu_button, _ = self._last_buttons()
        flags = f"\N{MULTIPLICATION SIGN}{self.duel.flags_left}"
        bar = [
            spec._replace(icon=_ICONS[spec.label], detail=flags * (spec.label == "Mark"))
            for spec in (*self._field_buttons(), menu_button)
        ]
        chat = [self.chat.button()] * self.session.has_company
        return [*bar[:-1], *chat, more_button(self._open_more), bar[-1]]

    def _open_more(self) -> None:
        sound, help_button, _, leave = (spec._replace(detail="") for spec in self._last_buttons())
        whole = whole_field_button(self.view.camera, self._services.preferences)
        sheet = Sheet(
            "The duel goes on" if self.duel.is_playing else "More",
            [whole, sound, help_button, *self._surrender_buttons(), leave],
            readouts=lambda: [*scoreboard.card_readouts(self.duel), *self._readouts()],
        )
        sheet.parts = (keys.NoLetters(),)
        self.stack.push(sheet)
