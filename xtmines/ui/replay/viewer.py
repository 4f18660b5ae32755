"""The replay viewer, for any of the games."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from xtmines.core.errors import Problem
from xtmines.core.game import SECOND, Game
from xtmines.core.grid import Square
from xtmines.core.record import Record
from xtmines.core.text import counted, plain_name
from xtmines.platform.input import KeyPress
from xtmines.store.records.seals import SEALS
from xtmines.store.records.stakes import Stakes
from xtmines.store.scores.rows import LONGEST_NAME, date_of
from xtmines.ui.panel.advice import Advice, Topic
from xtmines.ui.panel.bar import Sheet, more_button, paint_bar, whole_field_button
from xtmines.ui.panel.field_panel import FieldPanel
from xtmines.ui.panel.status import Extras, Readout, Status, lay_out, paint_readouts, paint_status
from xtmines.ui.play.commands import Commands
from xtmines.ui.play.field_input import FieldInput
from xtmines.ui.play.file_prompt import FilePrompt
from xtmines.ui.play.stopwatch import Stopwatch
from xtmines.ui.replay.playback import SPEEDS, Change, Playback
from xtmines.ui.replay.reel import Reel
from xtmines.ui.replay.seek_bar import paint_seek_bar
from xtmines.ui.screen import Screen
from xtmines.ui.services import ModeScreens, Services
from xtmines.ui.toolkit import widgets
from xtmines.ui.toolkit.canvas import Canvas
from xtmines.ui.toolkit.controls import Action
from xtmines.ui.toolkit.geometry import Rect
from xtmines.ui.toolkit.lettering import Style
from xtmines.ui.toolkit.sizing import TARGET
from xtmines.ui.toolkit.widgets import Button

_SEEK_BAR_HEIGHT = 28
_COMPACT = Extras(footer=TARGET, likes_height=True)
#: Seconds between frames while only the clock and the seek bar move.
_QUIET_FRAME = 0.1
#: Above this speed the sounds would be a rattle.
_FASTEST_WITH_SOUND = 2
#: The part of the reel that Shift and an arrow leap over.
_LEAP = 0.05

#: Starts the field that shows as practice, against the record's ghost.
Race = Callable[[Game], object]


class Bookmark(NamedTuple):
    """A moment at which the viewer opens, and what the coach has to say there."""

    #: How many of the record's moves lie behind it.
    moves: int
    advice: Advice
    #: A square that the advice calls "the ?".
    doubted: Square | None = None


class Viewer(Screen):
    """Plays a reel, with the coach's explanations."""

    uses_focus = False

    def __init__(self, services: Services, reel: Reel, race: Race | None = None) -> None:
        self.playback = Playback(reel)
        self._preferences = services.preferences
        self._notes = reel.record.notes
        self._presenter = presenter = services.games[reel.record.setup.game].presenter
        game = self.playback.game
        self.panel = FieldPanel(
            presenter.board(game, self._notes),
            presenter.looks(game),
            services.preferences,
            services.sounds,
            services.timers,
            services.worker,
        )
        self.view = self.panel.view
        self._commands = Commands(services.preferences)
        self._commands.add(**{name: partial(self._do, act) for name, act in self._acts().items()})
        if race:
            self._commands.add(race=lambda: race(self.playback.game))
        self._bookmark: Bookmark | None = None
        remarks = [step.remark for step in reel.steps if step.remark]
        #: Only a game whose clicks were judged has one.
        self._summing_up = presenter.summing_up(remarks) if remarks else ""
        # A click on the field plays or pauses, as on any film.
        self._input = FieldInput(
            self.view, services.desktop, lambda *_: self._do(self.playback.toggle)
        )
        self.parts = (self.panel, self._input)
        self._stopwatch = Stopwatch(0, lambda: services.timers.now)
        self._watched = 0
        self._is_dragging = False

    def open_at(self, bookmark: Bookmark) -> None:
        playback, self._bookmark = self.playback, bookmark
        playback.seek(playback.reel.place_after(bookmark.moves))
        playback.is_playing = False
        self._show(Change([], is_jump=True))
        playback.take_change()
        self.panel.coach.advise(bookmark.advice)
        if bookmark.doubted:
            self.view.camera.follow(bookmark.doubted)

    def _acts(self) -> Mapping[str, Action]:
        playback = self.playback
        return {
            **dict.fromkeys(("force", "pause", "confirm"), playback.toggle),
            "left": playback.step_back,
            "right": playback.step_forward,
            "up": partial(playback.change_speed, 1),
            "down": partial(playback.change_speed, -1),
            "up_left": partial(playback.seek, 0),
            "down_left": partial(playback.seek, playback.reel.length),
            "up_right": partial(playback.skip, -1),
            "down_right": partial(playback.skip, 1),
            "next_death": playback.show_next_death,
            "menu": self.close,
        }

    def on_key(self, press: KeyPress, action: str) -> bool:
        if self.panel.on_key(press, action):
            self.update()
        elif press.name == "escape":
            self.close()
        elif press.shift and action in ("left", "right"):
            leap = self.playback.reel.length * (_LEAP if action == "right" else -_LEAP)
            self.playback.seek(self.playback.position + leap)
        elif not self._commands.on_key(press, action):
            return action in ("zoom_in", "zoom_out") and super().on_key(press, action)
        return True

    def _do(self, act: Action) -> None:
        self.update()  # The time so far belongs to the old speed, or to the pause.
        self.panel.coach.place = 0
        act()

    def _drag(self, part: float) -> None:
        self._is_dragging = True
        self.playback.seek(part * self.playback.reel.length)

    def update(self) -> None:
        playback = self.playback
        if self.panel.coach.place:  # The film waits for whoever reads a proof.
            playback.is_playing = False
        is_running = playback.is_playing and not self._is_dragging
        before, self._watched = self._watched, self._stopwatch.read(was_running=is_running)
        playback.run((self._watched - before) / SECOND)
        if change := playback.take_change():
            self._show(change)

    def _show(self, change: Change) -> None:
        game, view = self.playback.game, self.view
        board = self._presenter.board(game, self._notes)
        view.looks = self._presenter.looks(game)
        view.is_silent = self.playback.speed > _FASTEST_WITH_SOUND
        if change.is_jump or board.grid != view.board.grid:
            view.reset(board)
            self.panel.coach.forget()
        else:
            view.show(board, change.events)
        # The view follows a man by itself, and here the arrows cannot scroll it.
        square = self.playback.last_square
        if square and not board.man and (view.camera.is_roaming or not view.camera.shows(square)):
            view.camera.follow(square)
        self.panel.coach.follow(change.events)
        self._follow_remark()

    def _follow_remark(self) -> None:
        """A fatal guess has its post-mortem instead."""
        coach, remark = self.panel.coach, self.playback.remark
        if remark and remark.advice and not coach.is_explaining_death:
            coach.advice = remark.advice
        elif coach.advice and coach.advice.topic is Topic.GUESS:
            coach.advice = None

    def paint(self, canvas: Canvas) -> None:
        playback, status = self.playback, self.panel.news or self._status()
        places = lay_out(canvas, status=status, extras=_COMPACT)
        field, track = places.field, places.footer
        if not canvas.is_compact:
            below, field = field.cut_bottom(_SEEK_BAR_HEIGHT, 4)
            track = places.status._replace(y=below.y + 3, height=below.height)
        self.panel.paint(canvas, field, self._input.paint, self._paint_doubt, self._paint_click)
        self._is_dragging &= canvas.pressed is not None
        paint_seek_bar(canvas, track, playback, self._drag)
        self._paint_status(canvas, places.status, status)
        paint_readouts(canvas, places.readouts, self._readouts())
        if canvas.is_compact:
            paint_bar(canvas, places.buttons, self._bar_buttons())
        else:
            widgets.button_row(canvas, places.buttons, self._buttons())
        if playback.is_playing:
            canvas.repaint_in(min(_QUIET_FRAME, playback.seconds_to_next_step))

    def _paint_doubt(self, _: Canvas) -> None:
        bookmark = self._bookmark
        if bookmark and bookmark.doubted and self.panel.coach.advice is bookmark.advice:
            self.view.brush.query(bookmark.doubted)

    def _paint_click(self, _: Canvas) -> None:
        square, remark = self.playback.last_square, self.playback.remark
        if square and remark and not self.panel.coach.place:
            self.view.brush.sprite(
                "over/warning" if remark.is_guess else "over/cursor", [square], size=1.2
            )

    def _status(self) -> Status:
        game, remark = self.playback.game, self.playback.remark
        message = self._presenter.message(game, self._notes)
        if remark and not game.ending:
            return remark.status
        if remark and remark.is_guess:
            return remark.status._replace(text=f"{remark.status.text} {self._summing_up}")
        return Status(f"{message} {self._summing_up * bool(game.ending)}".strip(), "icon/film")

    def _paint_status(self, canvas: Canvas, rect: Rect, status: Status) -> None:
        if self.panel.news or canvas.is_compact:
            paint_status(canvas, rect, status)
            return
        credit, line = rect.cut_right(190, widgets.GAP)
        paint_status(canvas, line, status)
        canvas.fill(credit, canvas.colours.panel)
        above, below = credit.inset(8, 3).rows(2)
        name, date = self._credit()
        canvas.text(name, above, Style.BOLD, may_shorten=True)
        canvas.text(date, below, Style.SMALL, canvas.colours.text_dim, may_shorten=True)

    def _credit(self) -> tuple[str, str]:
        name = plain_name(self._notes.get("name", ""), LONGEST_NAME) or "Replay"
        return name, date_of(self.playback.reel.record.played_at)

    def _readouts(self) -> list[Readout]:
        game = self.playback.game
        return self._presenter.readouts(game) + self._presenter.figures(game, self._notes)

    def _button(self, label: str, action: str, tip: str, icon: str, is_usable: bool) -> Button:
        spec = self._commands.button(label, action, tip, icon=icon)
        return spec if is_usable else spec._replace(action=None)

    def _transport_buttons(self) -> list[Button]:
        playback, button = self.playback, self._button
        label, icon = ("Pause", "icon/pause") if playback.is_playing else ("Play", "icon/play")
        return [
            button("Step", "left", "One move back.", "icon/step-back", playback.played > 0),
            button(label, "force", "Play or pause.", icon, True)._replace(is_primary=True),
            button("Step", "right", "One move on.", "icon/step-forward", not playback.is_at_end),
        ]

    def _jump_buttons(self) -> list[Button]:
        has_deaths = bool(self.playback.reel.deaths)
        tip = "Show the next death, and why." if has_deaths else "Nobody dies in this game."
        death = self._button("Death", "next_death", tip, "icon/skull", has_deaths)
        return [death, *self._guess_button(), *self._race_button()]

    def _close_button(self, label: str) -> Button:
        return self._commands.button(label, "menu", "Leave the replay.")

    def _buttons(self) -> list[Button]:
        speed = self.playback.speed
        return [
            *self._transport_buttons(),
            self._button("Slower", "down", "Halve the speed.", "", speed > SPEEDS[0]),
            self._button("Faster", "up", "Double the speed.", "", speed < SPEEDS[-1]),
            *self._jump_buttons(),
            self._close_button("Back to debrief" if self._bookmark else "Close"),
        ]

    def _bar_buttons(self) -> list[Button]:
        speed = self.playback.speed
        notches = 1 if speed < SPEEDS[-1] else -len(SPEEDS)
        change = partial(self._do, partial(self.playback.change_speed, notches))
        tip = "Double the speed. After the fastest comes the slowest."
        return [
            *self._transport_buttons(),
            Button("Speed", change, tip, detail=f"{speed:g}×"),
            more_button(self._open_more),
            self._close_button("Close"),
        ]

    def _open_more(self) -> None:
        self.update()
        self.playback.is_playing = False
        entries = [*self._jump_buttons(), whole_field_button(self.view.camera, self._preferences)]
        readouts = [Readout(*self._credit(), ""), *self._readouts()]
        self.stack.push(Sheet("More", entries, readouts=lambda: readouts))

    def _guess_button(self) -> list[Button]:
        if not self._summing_up:
            return []
        show = partial(self._do, self.playback.show_next_guess)
        guesses = len(self.playback.reel.guesses)
        tip = f"{self._summing_up} {'Show the next.' * bool(guesses)}".strip()
        label = counted(guesses, "guess", "guesses") if guesses else "Guess"
        return [Button(label, show if guesses else None, tip, "tile/question", name="Guess")]

    def _race_button(self) -> list[Button]:
        if "race" not in self._commands.actions:
            return []
        tip = "Play this field as practice, with this game's ghost beside you."
        return [self._button("Race this", "race", tip, "icon/ghost", True)]


def open_replay(
    services: Services, fetch: Callable[[], Record], prompt: FilePrompt | None = None
) -> None:
    """The worker fetches, checks and plays the record. Nothing opens if the player has moved on.

    The `prompt` that named the file hears why it cannot be watched, or else closes.
    """
    unsaved = [save.record for save in services.pending_writes.stranded]

    def load() -> tuple[Reel, Race | None]:
        record = fetch()
        mode, is_at_stake = services.games[record.setup.game], True
        with suppress(Problem):
            is_at_stake = bool(Stakes(unsaved).why_not(record))
        race = partial(mode.race, services, lambda: record) if mode.race else None
        return _reel_of(record, mode, is_at_stake), None if is_at_stake else race

    def show(loaded: tuple[Reel, Race | None]) -> None:
        if prompt:
            prompt.close()
        services.stack.push(Viewer(services, *loaded))

    services.worker.submit(
        load, services.stack.unless_moved_on(show), prompt.refuse if prompt else None
    )


def _reel_of(record: Record, mode: ModeScreens, is_at_stake: bool) -> Reel:
    """On a game that can still score, the coach's remarks would be hints for nothing."""
    seal = SEALS.get(record.setup.game)
    if seal and (why := seal.unseal(record.setup)):
        raise Problem(f"this replay {why}")
    try:
        return Reel(record, {} if is_at_stake else mode.presenter.remarks(record))
    except Problem as problem:
        raise Problem(f"this game cannot be watched: {problem}") from None
