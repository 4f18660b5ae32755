"""One player digging a field out."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from xtmines.core.digging.solitaire import Solitaire
from xtmines.core.events import Ended
from xtmines.core.match import Match
from xtmines.core.moves import Move
from xtmines.core.orders import DiggingOrder, Order
from xtmines.store.records.saves import Save
from xtmines.ui.digging.digging_input import DiggingInput
from xtmines.ui.digging.mouse_options import MouseOptions
from xtmines.ui.digging.readouts import wild_warning
from xtmines.ui.field.looks import Looks
from xtmines.ui.panel.dials import DIGIT_SHAPE, paint_digits
from xtmines.ui.panel.field_panel import Overlay
from xtmines.ui.panel.status import (
    Extras,
    Readout,
    Status,
    lay_out,
    paint_readouts,
    without_quit_if_tight,
)
from xtmines.ui.play.field_input import Tool
from xtmines.ui.play.play import Manner, Play
from xtmines.ui.play.round import Round
from xtmines.ui.services import Services
from xtmines.ui.toolkit import widgets
from xtmines.ui.toolkit.canvas import Canvas
from xtmines.ui.toolkit.geometry import Rect
from xtmines.ui.toolkit.widgets import Button

if TYPE_CHECKING:
    from xtmines.store.scores.results import Receipt

#: A fair field with more squares than this can take several frames to deal.
_SLOW_TO_DEAL = 2000
_HEADER_HEIGHT = 58
_MARGIN = 6
#: The compact header holds a button that a finger can hit.
_COMPACT = Extras(header=50, likes_height=True)


def takes_long(order: Order) -> bool:
    return isinstance(order, DiggingOrder) and order.fair and order.grid.area > _SLOW_TO_DEAL


class DiggingRound:
    """A round of digging: its play, its input, and the usual layout round the field."""

    def __init__(
        self,
        services: Services,
        match: Match[Solitaire],
        save: Save,
        looks: Looks,
        menu_entries: Callable[[], list[Button]],
        on_end: Callable[[], object],
        *,
        on_refused: Callable[[Move], object] | None = None,
        on_submitted: Callable[["Receipt"], object] | None = None,
        pause_hides_field: bool = True,
        header_middle: float = 200,
    ) -> None:
        """`header_middle` is the room that the screen needs between the counters."""
        self._preferences = services.preferences
        game = match.game
        manner = Manner(
            pause_hides_field=pause_hides_field,
            # Quick players try chords all the time, to see the squares go down.
            refuses_quietly=True,
            is_slow_to_deal=takes_long,
        )
        self.play = play = Play(services, match, save, looks, manner=manner, on_refused=on_refused)
        self.input = DiggingInput(
            play.panel.view,
            services.desktop,
            lambda move: self.round.attempt(move),
            lambda: not game.ending,
            lambda: MouseOptions.recalled(services.preferences.memory),
            game.BLOCKING,
        )
        self.input.on_slip = play.panel.tell_of_slip
        self._header_middle = header_middle
        self.round = Round(services, play, self.input, menu_entries, on_submitted)
        play.commands.add(
            pause=lambda: None if game.ending else play.toggle_pause(),
            mark=partial(self.input.toggle, Tool.MARK),
        )
        play.listeners.append(lambda events: any(isinstance(e, Ended) for e in events) and on_end())

    def usual_status(self) -> Status:
        game = self.play.game
        if game.message:
            return Status(f"{game.message} {wild_warning(game)}".rstrip())
        if self.input.is_marking:
            usage = "<<Clicks|Taps>> now flag and unflag. Press Mark again to dig."
            return Status(self._preferences.with_keys(usage), "tile/flag")
        if self._preferences.is_touch:
            camera = self.input.view.camera
            pan = ", a drag moves the view" * (camera.shown != camera.grid)
            return Status(
                f"A tap digs, a long press flags{pan}. Tap a number to dig around its flags."
            )
        if self.input.cursor:
            usage = "{confirm} digs or chords, {force} flags, and Shift moves the cursor by leaps."
            return Status(self._preferences.with_keys(usage))
        chord = "Click a number to dig around its flags."
        if not MouseOptions.recalled(self._preferences.memory).click_chords:
            chord = "Both buttons, or Ctrl and a click, dig around a number's flags."
        return Status(f"Left-click digs, right-click flags. {chord}")

    def mark_button(self) -> Button:
        tip = "Make <<clicks|taps>> flag instead of digging."
        return self.play.commands.button("Mark", "mark", tip, is_on=self.input.is_marking)

    def paint(
        self,
        canvas: Canvas,
        counters: tuple[str, str],
        status: Status,
        readouts: Sequence[Readout],
        buttons: Sequence[Button],
        *overlays: Overlay,
    ) -> Rect:
        """Returns the header above the field, whose middle is the screen's to fill."""
        places = lay_out(canvas, status=status, extras=_COMPACT)
        if canvas.is_compact:
            self.play.paint_field(canvas, places.field, *overlays, self.input.paint)
            mark = self.mark_button()._replace(icon="tile/flag")
            self.round.paint_compact_panel(canvas, places, status, mark, buttons, readouts)
            return _paint_header(canvas, places.header, counters)
        area = places.field.cut_top(_HEADER_HEIGHT, 6)[1].inset(2)
        self.play.paint_field(canvas, area, *overlays, self.input.paint)
        field = self.input.view.camera.rect.inset(-2)
        header = _paint_header(canvas, _above(field, counters, self._header_middle), counters)
        self.round.paint_status_line(canvas, places.status, status)
        paint_readouts(canvas, places.readouts, readouts)
        last = without_quit_if_tight(places.buttons, self.round.last_buttons())
        widgets.button_row(canvas, places.buttons, [self.mark_button(), *buttons, *last])
        return header


def _above(field: Rect, counters: tuple[str, str], middle: float) -> Rect:
    widest = max(map(len, counters)) * (_HEADER_HEIGHT - 2 * _MARGIN) * DIGIT_SHAPE
    above = Rect(field.x, field.y - _HEADER_HEIGHT - 4, field.width, _HEADER_HEIGHT)
    return above.centred(max(field.width, middle + 2 * widest + 16), _HEADER_HEIGHT)


def _paint_header(canvas: Canvas, header: Rect, counters: tuple[str, str]) -> Rect:
    widgets.panel(canvas, header)
    row = header.inset(8, _MARGIN)
    for cut, digits in zip((row.cut_left, row.cut_right), counters, strict=True):
        paint_digits(canvas, cut(len(digits) * row.height * DIGIT_SHAPE)[0], digits)
    return header.inset(3)
