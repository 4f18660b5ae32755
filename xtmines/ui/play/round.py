"""Games that last for one field, after which comes the next."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from xtmines.core.game import Game
from xtmines.core.match import Match
from xtmines.core.moves import Move
from xtmines.core.record import Record
from xtmines.core.setup import Setup
from xtmines.store.records.saves import Save
from xtmines.ui.panel.bar import Sheet, more_button, paint_bar, whole_field_button
from xtmines.ui.panel.status import Places, Readout, Status, paint_readouts, paint_status
from xtmines.ui.play.autosave import by_setup, each_saved
from xtmines.ui.play.field_input import FieldInput
from xtmines.ui.play.game_menu import open_game_menu, quit_buttons
from xtmines.ui.play.play import G, Play
from xtmines.ui.play.submission import retire
from xtmines.ui.screen import Part, Screen
from xtmines.ui.services import Services
from xtmines.ui.toolkit import widgets
from xtmines.ui.toolkit.canvas import Canvas
from xtmines.ui.toolkit.geometry import Rect
from xtmines.ui.toolkit.widgets import Button

if TYPE_CHECKING:
    from xtmines.store.scores.results import Receipt

#: A field with more squares than this gets buttons to zoom with.
_LARGE_FIELD = 600
#: Seconds. Submitting plays the game through again, which must not hold up its last frame.
_BEFORE_SUBMITTING = 0.05


def is_begun(record: Record) -> bool:
    """Options and marks alone make no game that could be won or lost."""
    return any(timed.move.square and timed.move.verb != "mark" for timed in record.moves)


def find_unfinished(
    services: Services,
    slot: str,
    kind: type[G],
    suits: Callable[[Match[G]], bool] = lambda _: True,
    *,
    may_suit: Callable[[Setup], bool] = lambda _: True,
    on_ended: Callable[[Match[G]], object] = lambda _: None,
) -> tuple[Match[G], Save] | None:
    """The newest saved game in progress that suits. Ended ones on the way are submitted.

    `may_suit` saves playing through those that cannot.
    """
    for match, save in each_saved(services, slot, kind, by_setup(may_suit)):
        if match.game.ending:
            on_ended(match)
        if match.game.ending or not any(timed.move.square for timed in match.record.moves):
            put_away(services, match, save)
        elif suits(match):
            return match, save
        else:
            save.close()
    return None


def put_away(
    services: Services,
    match: Match[Game],
    save: Save,
    done: Callable[["Receipt"], object] | None = None,
) -> None:
    if is_begun(match.record):
        retire(services, save, done)
    else:
        services.pending_writes.remove(save)
        services.worker.submit(save.discard, must_finish=True)


class Round(Part):
    """What a game of one field adds to play: its menu, its buttons, and making way for the next."""

    def __init__(
        self,
        services: Services,
        play: Play[Any],
        field_input: FieldInput,
        menu_entries: Callable[[], list[Button]],
        on_submitted: Callable[["Receipt"], object] | None = None,
    ) -> None:
        """`on_submitted` hears once the replay, the career and any best time are stored."""
        self._services = services
        self._play = play
        self._input = field_input
        self._on_submitted = on_submitted
        self.parts = (self, *play.parts, field_input)
        self._menu_entries = menu_entries
        play.commands.add(
            help=partial(services.navigator.open_help, play.game.setup.game),
            menu=self._open_menu,
            odds=play.toggle_odds,
        )

    def _open_menu(self) -> None:
        services, play = self._services, self._play
        entries = self._menu_entries() + [self._help_button()] * services.desktop.sizing.is_compact
        open_game_menu(services, play.game.setup.game, play.match, entries)

    def remember_options(self, **unset: str) -> None:
        """For the next start from the title screen. A setup omits switches that are off."""
        setup = self._play.game.setup
        options = {f"{setup.game}_{name}": v for name, v in {**unset, **setup.options}.items()}
        self._services.preferences.remember(**options)

    def attempt(self, move: Move) -> None:
        """A click too many must not wipe the result or the post-mortem off the status line."""
        if self._play.game.ending and move.square:
            self._play.panel.coach.place = 0
        else:
            self._play.attempt(move)

    def submit_soon(self) -> None:
        self._services.timers.after(_BEFORE_SUBMITTING, self._submit)

    def _submit(self) -> None:
        play = self._play
        autosave, play.autosave = play.autosave, None
        if autosave:
            play.update()
            autosave.write()
            put_away(self._services, play.match, autosave.save, self._on_submitted)

    def on_removed(self) -> None:
        if self._play.game.ending:
            self._submit()

    def go_over_to(self, old: Screen, new: Screen, new_input: FieldInput) -> None:
        """Give this game up for the next. On a field of the same size the view stays as it is."""
        self._submit()
        board = new_input.view.board
        if board.grid == self._play.game.grid and not board.man:
            new_input.view.camera, new_input.cursor = self._input.view.camera, self._input.cursor
        self._services.stack.replace(old, new)

    def hint_button(self) -> Button:
        """After the end, the odds take the hint's place."""
        play, button = self._play, self._play.commands.button
        if play.game.ending:
            tip = "Show each covered square's chance of a mine."
            return button("Odds", "odds", tip, is_on=play.panel.coach.odds is not None)
        return button("Hint", "hint", "Show a safe move and why. The game sets no record.")

    def _help_button(self) -> Button:
        return self._play.commands.button("Help", "help", "The rules and the controls.")

    def _menu_button(self) -> Button:
        tip = "Change settings, go to the title screen, and more."
        return self._play.commands.button("Menu", "menu", tip)

    def last_buttons(self) -> list[Button]:
        return [self._help_button(), self._menu_button(), *quit_buttons(self._services)]

    def paint_compact_panel(
        self,
        canvas: Canvas,
        places: Places,
        status: Status,
        tool: Button,
        buttons: Sequence[Button],
        readouts: Sequence[Readout],
        more_readouts: Sequence[Readout] = (),
    ) -> None:
        """The bar has the `tool`, and the `buttons` are under More, with all readouts."""
        play, hint = self._play, self.hint_button()
        if play.game.ending:
            tip = "Another field like this one."
            tool = play.commands.button("New game", "new_game", tip, icon="icon/play")
            tool = tool._replace(name="", is_primary=True)

        def open_more() -> None:
            whole = whole_field_button(self._input.view.camera, self._services.preferences)
            entries = [whole, *(spec for spec in buttons if spec.label not in in_bar)]
            sheet = Sheet("More", entries, readouts=lambda: [*readouts, *more_readouts])
            self._services.stack.push(sheet)

        bar = [
            tool,
            hint._replace(icon="icon/eye" if play.game.ending else "icon/hint"),
            more_button(open_more),
            self._menu_button()._replace(icon="icon/pause"),
        ]
        in_bar = {spec.label for spec in bar}
        paint_readouts(canvas, places.readouts, readouts)
        paint_status(canvas, places.status, status)
        paint_bar(canvas, places.buttons, bar)

    def paint_status_line(self, canvas: Canvas, line: Rect, status: Status) -> None:
        camera = self._input.view.camera
        is_large = camera.grid.area > _LARGE_FIELD or camera.shown != camera.grid
        if is_large:
            for label, steps, way in (("+", 1, "in"), ("−", -1, "out")):
                place, line = line.cut_right(line.height, widgets.GAP)
                zoom = partial(camera.zoom, steps, self._input.cursor)
                tip = self._services.preferences.tip(f"Zoom {way}.", f"zoom_{way}")
                widgets.button(canvas, place, Button(label, zoom, tip, name=f"zoom_{way}"))
        paint_status(canvas, line, status)
