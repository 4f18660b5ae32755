"""One player digging a field out: the part that Sweep and Countdown have in common."""

from collections.abc import Callable, Sequence

from xtmines.core.digging.solitaire import Solitaire
from xtmines.core.events import Ended
from xtmines.core.match import Match
from xtmines.core.orders import DiggingOrder, Order
from xtmines.store.records.saves import Save
from xtmines.ui.digging.digging_input import DiggingInput
from xtmines.ui.digging.mouse_options import MouseOptions
from xtmines.ui.digging.readouts import wild_warning
from xtmines.ui.field.looks import Looks
from xtmines.ui.play.dials import DIGIT_SHAPE, paint_digits
from xtmines.ui.play.panel import Overlay
from xtmines.ui.play.play import Play
from xtmines.ui.play.round import Round
from xtmines.ui.play.status import Readout, Status, lay_out, paint_readouts
from xtmines.ui.services import Services
from xtmines.ui.toolkit import widgets
from xtmines.ui.toolkit.canvas import Canvas
from xtmines.ui.toolkit.geometry import Rect
from xtmines.ui.toolkit.widgets import Button

#: A fair field with more squares than this can take several frames to deal.
_SLOW_TO_DEAL = 2000
_HEADER_HEIGHT = 58
_COUNTER_HEIGHT = 46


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
    ) -> None:
        self._preferences = services.preferences
        game = match.game
        self.play = play = Play(services, match, save, looks)
        self.input = DiggingInput(
            play.panel.view,
            services.desktop,
            lambda move: self.round.attempt(move),
            lambda: not game.ending,
            lambda: MouseOptions.recalled(services.preferences.memory),
            game.BLOCKING,
        )
        #: The room that the screen needs between the counters.
        self.header_middle = 200
        self.round = Round(services, play, self.input, menu_entries)
        play.is_slow_to_deal = takes_long
        # Quick players try chords all the time, to see the squares go down.
        play.panel.refuses_quietly = True
        play.commands.add(
            pause=lambda: None if game.ending else play.toggle_pause(),
        )
        play.listeners.append(lambda events: any(isinstance(e, Ended) for e in events) and on_end())

    def usual_status(self) -> Status:
        game = self.play.game
        if game.message:
            return Status(f"{game.message} {wild_warning(game)}".rstrip())
        if self.input.cursor:
            usage = "{confirm} digs or chords, {force} flags, and Shift moves the cursor by leaps."
            return Status(self._preferences.with_keys(usage))
        chord = "Click a number to dig around its flags."
        if not MouseOptions.recalled(self._preferences.memory).click_chords:
            chord = "Both buttons, or Ctrl and a click, dig around a number's flags."
        return Status(f"Left-click digs, right-click flags. {chord}")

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
        places = lay_out(canvas)
        area = places.field.cut_top(_HEADER_HEIGHT, 6)[1].inset(2)
        self.play.paint_field(canvas, area, *overlays, self.input.paint)
        field = self.input.view.camera.rect.inset(-2)
        header = _paint_header(canvas, field, counters, self.header_middle)
        self.round.paint_status_line(canvas, places.status, status)
        paint_readouts(canvas, places.readouts, readouts)
        widgets.button_row(canvas, places.buttons, [*buttons, *self.round.last_buttons()])
        return header


def _paint_header(canvas: Canvas, field: Rect, counters: tuple[str, str], middle: float) -> Rect:
    widest = max(map(len, counters)) * _COUNTER_HEIGHT * DIGIT_SHAPE
    above = Rect(field.x, field.y - _HEADER_HEIGHT - 4, field.width, _HEADER_HEIGHT)
    header = above.centred(max(field.width, middle + 2 * widest + 16), _HEADER_HEIGHT)
    widgets.panel(canvas, header)
    row = header.centred(header.width - 16, _COUNTER_HEIGHT)
    for cut, digits in zip((row.cut_left, row.cut_right), counters, strict=True):
        paint_digits(canvas, cut(len(digits) * row.height * DIGIT_SHAPE)[0], digits)
    return header.inset(3)
