"""Landmine in play: the board at the left, and its buttons and statistics beside it."""

import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

from xtmines.core.errors import Problem
from xtmines.core.events import Died, Ended, Ending, Event
from xtmines.core.gestures.meaning import Intent
from xtmines.core.grid import Square
from xtmines.core.match import Match, start
from xtmines.core.moves import Move
from xtmines.core.offers import OFFERS
from xtmines.core.setup import Setup
from xtmines.core.text import plain
from xtmines.modes.landmine.files.logbook import Logbook, open_save_file
from xtmines.modes.landmine.files.save_file import DEFAULT_NAME
from xtmines.modes.landmine.files.statistics import Totals
from xtmines.modes.landmine.rules import MOVE_SET, Landmine, landmine_setup
from xtmines.modes.landmine.screens import readouts
from xtmines.modes.landmine.screens.board_choice import BoardChoice
from xtmines.modes.landmine.screens.counting import count_game
from xtmines.platform.input import KeyPress, Mouse
from xtmines.store.records.saves import Save
from xtmines.ui.panel.advice import Topic
from xtmines.ui.panel.status import (
    READOUT_HEIGHT,
    STATUS_HEIGHT,
    Extras,
    Status,
    lay_out,
    paint_readouts,
)
from xtmines.ui.play.file_prompt import FilePrompt
from xtmines.ui.play.play import Play
from xtmines.ui.play.round import Round, is_begun
from xtmines.ui.play.walking import WalkingInput
from xtmines.ui.screen import Screen
from xtmines.ui.services import Services
from xtmines.ui.toolkit import widgets
from xtmines.ui.toolkit.canvas import Canvas
from xtmines.ui.toolkit.geometry import Point, Rect
from xtmines.ui.toolkit.widgets import BUTTON_HEIGHT, Button

_SIDE_WIDTH = 240
_SIDE_HEIGHT = 490
#: Seconds. Two flashes a second are well below what can harm people who are sensitive to them.
_BLINK = 0.25
_MINE_FLASH = 2.0
_SAVE_FLASH = 0.4
_LONGEST_NEWS = 180


class LandmineScreen(Screen):
    """A game of Landmine."""

    uses_focus = False

    def __init__(
        self,
        services: Services,
        begin: Callable[[Logbook, Match[Landmine]], object],
        logbook: Logbook,
        match: Match[Landmine],
        save: Save | None = None,
    ) -> None:
        """`begin` opens the game of another save file."""
        self._services = services
        self._begin = begin
        self.logbook = logbook
        self.game = game = match.game
        save = save or Save(logbook.slot, match.record)
        self.play = play = Play(services, match, save, readouts.looks(game))
        self.panel, self.view = play.panel, play.panel.view
        self.input = WalkingInput(
            services.desktop,
            services.preferences,
            services.sounds,
            services.timers,
            play,
            MOVE_SET,
            self._act,
            self._is_walking,
        )
        self._round = Round(services, play, self.input, self._menu_entries)
        self._round.remember_options(wild="no")
        self.parts = self._round.parts
        play.listeners.append(self._on_events)
        del play.commands.actions["pause"]
        play.commands.add(
            new_game=self.new_game,
            save=self._save_game,
            odds=partial(play.toggle_odds, game.deal.layout),
        )
        self._blast_at = self._saved_to_file_at = -float("inf")

    def _is_walking(self) -> bool:
        return not self.game.ending

    def _act(self, square: Square, intent: Intent) -> None:
        """A click too many must not wipe the result or the post-mortem off the status line."""
        if self.game.ending:
            self.panel.coach.place = 0
        elif intent is Intent.SAFE and square not in self.game.field.walked:
            # A chord that misses its number must not leave a mark for the next one to trust.
            self.panel.refuse("Landmine has no safe marks.")
        else:
            self.input.choose(square, intent)

    def on_press(self, point: Point, button: Mouse, *, ctrl: bool, shift: bool) -> None:
        """Any button steps."""
        super().on_press(point, Mouse.LEFT, ctrl=ctrl, shift=shift)

    def on_key(self, press: KeyPress, action: str) -> bool:
        """Space marks under a pointer that rests, too, as it did in the original."""
        square = self.input.cursor or self.input.hovered or self.input.target
        if action == "force" and square:
            self._act(square, Intent.BOMB)
            return True
        return super().on_key(press, action)

    def _on_events(self, events: list[Event]) -> None:
        if any(isinstance(event, Died) for event in events):
            self._blast_at = self._services.timers.now
            self._services.sounds.play("beep")
        if any(isinstance(event, Ended) for event in events):
            self._on_end()

    def _on_end(self) -> None:
        has_won = self.game.ending is Ending.WON
        self._services.sounds.play("win" if has_won else "game-over", self.view.seconds_to_settle)
        services = self._services
        count_game(services.pending_writes, services.notices, self.logbook, self.play.match)
        self._round.submit_soon()

    def new_game(self) -> None:
        game = self.game
        if game.ending:
            self._start(landmine_setup(game.size, game.mines, wild=game.setup.switch("wild")))
        else:
            self.panel.refuse("A new game can start once this one has ended. The menu has Give up.")

    def _start(self, setup: Setup) -> None:
        new = LandmineScreen(self._services, self._begin, self.logbook, start(Landmine, setup))
        self._round.go_over_to(self, new, new.input)

    def _choose_board(self) -> None:
        if is_begun(self.play.match.record) and not self.game.ending:
            self.panel.refuse(
                "The board can change once this game has ended. The menu has Give up."
            )
        else:
            self.stack.push(BoardChoice(self.game, self._start))

    def _ask_for_file(self) -> None:
        text = "A save file, old or new. This game waits under Saved games."
        self.stack.push(
            FilePrompt(
                self._services.desktop,
                self._services.sounds,
                "Open a save file",
                text,
                self._open_file,
                DEFAULT_NAME,
            )
        )

    def _open_file(self, path: Path) -> None:
        self.logbook.write_back(self.play.match)
        logbook, match = open_save_file(path)
        self.stack.go_home()
        self._begin(logbook, match)

    def _save_game(self) -> None:
        try:
            self.logbook.save(self.play.match)
        except Problem as problem:
            self.panel.remark = Status("The game was not saved.", "over/no-go", is_warning=True)
            self._services.notices.add(str(problem))
            self._services.sounds.play("beep")
            return
        self._saved_to_file_at = self._services.timers.now
        path = self.logbook.file.path
        name = plain(path.name, _LONGEST_NEWS)
        news = f"Saved as {name}. Quit will write it again."
        if picker := self._services.desktop.picker:
            picker.save(path.name, path.read_bytes())
            news = f"Saved among your downloads, as {name}."
        self.panel.remark = Status(news, "icon/on")

    def on_removed(self) -> None:
        self._services.desktop.show_pointer("")
        try:
            self.logbook.write_back(self.play.match)
            # The file now has it all, and the player may well change or replace the file.
            # In a browser, Saved games is the way back.
            if OFFERS.folders and self.logbook.is_named and self.play.autosave:
                self._services.pending_writes.remove(self.play.autosave.save)
                self.play.autosave.save.discard()
        except Problem as problem:
            self._services.notices.add(str(problem))
            if self.stack.has_quit:
                print(f"xtmines: {plain(str(problem), 2 * _LONGEST_NEWS)}", file=sys.stderr)
        super().on_removed()

    def on_covered(self) -> None:
        super().on_covered()
        self._services.desktop.show_pointer("")

    def update(self) -> None:
        super().update()
        # The pointer has as many legs as the player.
        legs = f"pointer/legs-{self.game.legs}"
        self._services.desktop.show_pointer(legs if self.input.hovered else "")

    def status(self) -> Status:
        news, advice, game = self.play.news, self.panel.coach.advice, self.game
        if news and advice and advice.topic is Topic.DEATH and news.text == advice.text:
            loss = "You lost a leg." if game.legs else "That was your last leg."
            return news._replace(text=news.text.replace("Boom!", f"Boom! {loss}", 1))
        if news:
            return news
        if game.ending:
            return Status(game.message, "icon/trophy" if game.ending is Ending.WON else "")
        if status := self.input.tool_status:
            return status
        usage = " {confirm} steps to the cursor, {force} marks, and {cursor} returns to the man."
        text = game.message + (
            self._services.preferences.with_keys(usage)
            if self.input.cursor
            else self.input.chord_offer
        )
        if self._services.desktop.is_touch and not game.steps:
            text += " Tap to step, hold to mark."
        return Status(text, digit=game.field.count)

    def _menu_entries(self) -> list[Button]:
        give_up = Button(
            "Give up", partial(self.play.attempt, Move("resign")), "It counts as a loss."
        )
        return [
            Button("New game", self.new_game) if self.game.ending else give_up,
            Button("Board", self._choose_board),
            Button("Open a save file", self._ask_for_file),
        ]

    def _paint_compact(self, canvas: Canvas) -> None:
        status, walking = self.status(), self.input
        places = lay_out(canvas, status=status, extras=Extras(likes_height=True))
        self._paint_board(canvas, places.field)
        self._round.paint_compact_panel(
            canvas,
            places,
            status,
            walking.tool_button(),
            [
                walking.pencil_button(),
                walking.rub_out_button(),
                self._board_button(),
                self._save_button(),
            ],
            readouts.readouts(self.game),
            readouts.statistics(self._totals),
        )

    def _paint_board(self, canvas: Canvas, area: Rect) -> None:
        self.play.paint_field(canvas, area, self._paint_target, self.input.paint)
        self._paint_flash(canvas)

    def paint(self, canvas: Canvas) -> None:
        if canvas.is_compact:
            self._paint_compact(canvas)
            return
        line, room = canvas.area.inset(8).cut_bottom(STATUS_HEIGHT + 10, 10)
        room = room.centred(min(room.width, room.height + _SIDE_WIDTH + 14), room.height)
        side, board = room.cut_right(_SIDE_WIDTH, 14)
        self._paint_board(canvas, board.inset(2))
        self._paint_side(canvas, side.centred(side.width, min(side.height, _SIDE_HEIGHT)))
        self._round.paint_status_line(canvas, line.centred(room.width, line.height), self.status())

    def _paint_target(self, canvas: Canvas) -> None:
        square, game = self.input.cursor or self.input.hovered, self.game
        self.input.pencil.paint()
        if square and not (game.ending or self.input.is_pencilling) and square != game.field.man:
            if self.input.is_marking:
                is_allowed = square not in game.field.walked and square != game.grid.goal
            else:
                is_allowed = not game.why_not_step(square)
            if is_allowed:
                self.view.brush.sprite("over/go", [square])

    def _paint_flash(self, canvas: Canvas) -> None:
        left = self._blast_at + _MINE_FLASH - canvas.now
        if left > 0 and not self.panel.coach.place:
            canvas.repaint_in(left)
            if self._services.preferences.settings.reduced_motion or canvas.beat(_BLINK) % 2:
                self.view.brush.sprite("tile/red-mine", [self.game.deaths[-1].bomb], size=1.3)

    def _paint_side(self, canvas: Canvas, side: Rect) -> None:
        for buttons in self._button_rows(canvas):
            row, side = side.cut_top(BUTTON_HEIGHT, widgets.GAP)
            widgets.button_row(canvas, row, buttons)
        side = side.cut_top(widgets.GAP)[1]
        figures = readouts.readouts(self.game)
        for pair in (figures[:2], figures[2:]):
            row, side = side.cut_top(READOUT_HEIGHT + 4, widgets.GAP)
            paint_readouts(canvas, row, pair)
        canvas.notice_area = side
        readouts.paint_statistics(canvas, side, self.game, self._totals)

    @property
    def _totals(self) -> Totals:
        return self.logbook.statistics.totals(self.game.size, self.game.mines)

    def _save_button(self) -> Button:
        tip = "Write the game and the statistics to a file."
        return self.play.commands.button("Save game", "save", tip)

    def _board_button(self) -> Button:
        return Button("Board", self._choose_board, "The size and the mines.")

    def _button_rows(self, canvas: Canvas) -> list[list[Button]]:
        flash_left = self._saved_to_file_at + _SAVE_FLASH - canvas.now
        if flash_left > 0:
            canvas.repaint_in(flash_left)
        new_game = self.play.commands.button(
            "New game", "new_game", "Another board like this, once the game has ended."
        )._replace(action=self.new_game if self.game.ending else None, is_primary=True)
        help_button, menu, *leave = self._round.last_buttons()
        return [
            [new_game],
            [self._save_button()._replace(is_on=flash_left > 0), *leave],
            [
                self.input.mark_button(),
                self.input.pencil_button(),
                self._round.hint_button(),
            ],
            [self._board_button(), help_button, menu],
        ]
