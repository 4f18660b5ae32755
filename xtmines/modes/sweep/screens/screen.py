"""Sweep in play: the face, the counters, the options and the best times."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from xtmines.core.errors import Problem
from xtmines.core.events import Ending
from xtmines.core.match import Match, start
from xtmines.core.moves import Move
from xtmines.core.text import ordinal
from xtmines.dealer import deal
from xtmines.modes.sweep.career import SWEEP_CAREER, SweepCareer
from xtmines.modes.sweep.figures import note_wasted, wasted_clicks
from xtmines.modes.sweep.rules import PRESETS, Sweep, again_setup
from xtmines.modes.sweep.screens import readouts
from xtmines.modes.sweep.screens.chart import ChartScreen
from xtmines.modes.sweep.screens.choices import Choices, is_again, is_on
from xtmines.modes.sweep.screens.exporting import rawvf_button
from xtmines.modes.sweep.screens.options import CustomScreen, OptionsScreen
from xtmines.modes.sweep.screens.square_size import size_squares
from xtmines.store.records.saves import Save
from xtmines.store.scores.rows import seconds_text
from xtmines.ui.dialogs import with_name
from xtmines.ui.digging.solitaire import DiggingRound, takes_long
from xtmines.ui.panel.status import Status
from xtmines.ui.play.file_prompt import FilePrompt
from xtmines.ui.screen import Screen
from xtmines.ui.services import Services
from xtmines.ui.toolkit import widgets
from xtmines.ui.toolkit.canvas import Canvas
from xtmines.ui.toolkit.widgets import Button

if TYPE_CHECKING:
    from xtmines.store.scores.results import Receipt

SLOT = "sweep"
_FACE_ZOOM, _COMPACT_FACE_ZOOM = 2, 1.5
_FACE_ROOM = 68


class SweepScreen(Screen):
    """A game of Sweep."""

    uses_focus = False

    def __init__(self, services: Services, match: Match[Sweep], save: Save) -> None:
        self._services = services
        self.game = match.game
        self._digging = digging = DiggingRound(
            services,
            match,
            save,
            readouts.looks(self.game),
            self._menu_entries,
            self._on_end,
            on_refused=self._on_refused,
            on_submitted=self._on_submitted,
            header_middle=_FACE_ROOM,
        )
        self.play, self.input, self._round = digging.play, digging.input, digging.round
        self.view, self.parts = self.input.view, self._round.parts
        self._notes = match.record.notes
        # From the start, since adding a note makes the save write its whole file again.
        note_wasted(self._notes, wasted_clicks(self._notes))
        self.play.commands.add(
            new_game=self.new_game,
            again=self.play_again,
            scores=partial(services.navigator.open_scores, "sweep", match.id),
        )
        self.choices = Choices.of(self.game, services.preferences.memory)
        if not self.choices.field:
            services.preferences.remember(**self.choices.to_remember())
        self._career = SweepCareer()
        # Read at once, so that a new game does not begin with a flicker of zeros.
        with suppress(Problem):
            self._career = SWEEP_CAREER.read()
        #: What a win earned.
        self._praise = ""
        self._follow_switches()
        if self.game.safe_start and not self.game.first_dig:
            self.view.camera.follow(self.game.safe_start)

    @classmethod
    def prepare(
        cls, services: Services, choices: Choices, show: Callable[["SweepScreen"], object]
    ) -> None:
        """A slow field comes from the worker, and is dropped if the player has moved on by then."""

        def on_dealt(_: object = None) -> None:
            match = choices.start()
            show(cls(services, match, Save(SLOT, match.record)))

        if (order := choices.order) and takes_long(order):
            services.worker.submit(partial(deal, order), services.stack.unless_moved_on(on_dealt))
        else:
            on_dealt()

    def new_game(self) -> None:
        self.start(self.choices)

    def start(self, choices: Choices) -> None:
        self.prepare(self._services, choices, self._go_over_to)

    def _go_over_to(self, new: "SweepScreen") -> None:
        self._round.go_over_to(self, new, new.input)

    def play_again(self) -> None:
        game = self.game
        if not game.field.is_laid:
            self.play.panel.refuse("There is no field to play again before the first dig.")
        elif game.safe_start and not is_again(game):
            self.new_game()  # A tournament or a file gives the same field anyway.
        else:
            match = start(Sweep, again_setup(game), self.play.match.record.deals[0])
            self._go_over_to(SweepScreen(self._services, match, Save(SLOT, match.record)))

    def _on_refused(self, move: Move) -> None:
        if move.square and self.game.is_clock_running:
            note_wasted(self._notes, wasted_clicks(self._notes) + 1)
            if self.play.autosave:
                self.play.autosave.write()

    def _follow_switches(self) -> None:
        """The record must hold Marks and Cheat, so changing them is a move."""
        memory, game = self._services.preferences.memory, self.game
        self.view.is_silent = not is_on(memory, "sound")
        for switch in ("marks", "cheat"):
            wanted = is_on(memory, switch)
            is_in_force = game.uses_marks if switch == "marks" else game.is_cheating
            if wanted != is_in_force and not game.ending:
                self.play.switch(Move(switch, word="on" if wanted else "off"))

    def _open_options(self) -> None:
        self.stack.push(
            OptionsScreen(
                self._services.preferences, self.choices, self.start, self._on_options_closed
            )
        )

    def _open_chart(self) -> None:
        preset = self.game.preset
        self.stack.push(
            ChartScreen(self._services, (preset, self.choices.fair) if preset else None)
        )

    def _open_custom(self) -> None:
        self.stack.push(CustomScreen(self._services.preferences.memory, self.choices, self.start))

    def _on_options_closed(self) -> None:
        # Cheat had nothing to show yet, so this game can still have a clean record.
        if self.game.has_cheated and not self.game.field.is_laid:
            self.new_game()
        else:
            self._follow_switches()

    def _ask_for_field(self) -> None:
        text = "A field file, an MBF file or a replay. The game is practice."
        prompt = FilePrompt(
            self._services.desktop,
            self._services.sounds,
            "Play a field",
            text,
            lambda path: self._read_field(path, prompt),
        )
        self.stack.push(prompt)

    def _read_field(self, path: Path, prompt: FilePrompt) -> None:
        """On the worker, since a replay can take seconds to read."""
        read = partial(Choices.from_file, path)
        self._services.worker.submit(read, self.stack.unless_moved_on(self.start), prompt.refuse)

    def on_top(self) -> None:
        super().on_top()
        self._reload_career()

    def _reload_career(self) -> None:
        """On the worker, and so after the last game has been counted."""

        def take(career: SweepCareer) -> None:
            self._career = career

        self._services.worker.submit(SWEEP_CAREER.read, take, failed=lambda _: take(SweepCareer()))

    def _on_end(self) -> None:
        game = self.game
        if game.ending is Ending.WON and not self.view.is_silent:
            self._services.sounds.play("win")
        if not (game.preset and game.ending is Ending.WON and game.may_set_record):
            self._round.submit_soon()
            return
        best = self._career.own_time(game.preset, game.is_fair)
        if best is None or game.milliseconds < best.milliseconds:
            self._praise = "That is your best time!"
        else:
            self._praise = f"Your best is {seconds_text(best.milliseconds)}."
        with_name(self.stack, self._services.preferences, self._round.submit_soon)

    def _on_submitted(self, receipt: "Receipt") -> None:
        if receipt.place:
            self._praise += f" It takes {ordinal(receipt.place)} place in the table."
        self._reload_career()

    def status(self) -> Status:
        game = self.game
        if self.play.news or game.ending is not Ending.WON:
            return self.play.news or self._digging.usual_status()
        text = f"Cleared in {seconds_text(game.milliseconds)} seconds."
        return Status(f"{text} {self._praise or _why_no_record(game)}", "icon/trophy")

    @property
    def face(self) -> str:
        if self.game.ending:
            return "cool" if self.game.ending is Ending.WON else "dead"
        return "scared" if self.input.is_pressing else "content"

    def counters(self) -> tuple[str, str]:
        digits = max(3, len(str(self.game.size.mines)))
        seconds = "---" if self.play.hides_clock else f"{self.game.seconds_shown:03}"
        return seconds, f"{self.game.flags_left:0{digits}}"

    def paint(self, canvas: Canvas) -> None:
        size_squares(self.view.camera, self._services.preferences)
        presses = self._services.preferences.with_keys("<<Clicks|Taps>>")
        figures = readouts.in_play(self.game, self._notes, self._career, presses)
        rect = self._digging.paint(
            canvas, self.counters(), self.status(), figures, self._buttons(), self._paint_start
        )
        place = rect.centred(rect.height, rect.height)
        widgets.button(
            canvas, place, self.play.commands.button("", "new_game", "Start a new game.")
        )
        is_down = canvas.pressed == "new_game"
        zoom = _COMPACT_FACE_ZOOM if canvas.is_compact else _FACE_ZOOM
        canvas.icon(f"face/{self.face}", place.moved(0, is_down).centre, zoom)

    def _paint_start(self, canvas: Canvas) -> None:
        if self.game.safe_start and not (self.game.first_dig or self.game.ending):
            self.view.brush.sprite("over/start", [self.game.safe_start], size=1.4)

    def _buttons(self) -> list[Button]:
        presets = [
            Button(
                name.title(),
                partial(self.start, replace(self.choices, size=size, field=None)),
                f"A new game on {size.grid} with {size.mines} mines.",
                is_on=size == self.choices.size and not self.choices.field,
            )
            for name, size in PRESETS.items()
        ]
        button = self.play.commands.button
        again = button("Again", "again", "The same field once more, as practice.")
        pause = button("Pause", "pause", "Stop the clock and hide the field.")
        tip = "Choose the width, the height and the mines."
        return [
            *presets,
            Button("Custom", self._open_custom, tip, is_on=self.choices.is_custom),
            self._options_button(),
            self._round.hint_button(),
            again if self.game.ending else pause._replace(is_on=self.play.is_paused),
            Button("Chart", self._open_chart, "Your times and 3BV/s, game by game."),
            button("Scores", "scores", "Best times, wins and streaks."),
        ]

    def _options_button(self) -> Button:
        tip = "Fair fields, tournaments, Marks, Cheat<<, Sound and the mouse| and Sound>>."
        return Button("Options", self._open_options, self._services.preferences.with_keys(tip))

    def _menu_entries(self) -> list[Button]:
        again = self.play_again if self.game.field.is_laid else None
        tip = self._services.preferences.tip("As practice.", "again")
        player = self._services.preferences.player_name
        return [
            Button("New game", self.new_game),
            Button("Same field again", again, tip),
            self._options_button(),
            Button("Play a field file", self._ask_for_field),
            rawvf_button(self._services, self.play.match, player),
            Button("About", partial(self._services.navigator.open_help, "sweep", "About")),
        ]


def _why_no_record(game: Sweep) -> str:
    if game.has_cheated:
        return "A game with Cheat sets no record."
    if game.is_hinted:
        return "A game with hints sets no record."
    return "Practice sets no record." if game.setup.is_practice else "Only presets have records."
