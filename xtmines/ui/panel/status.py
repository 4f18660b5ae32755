"""The status line and the readouts below a field."""

from collections.abc import Sequence
from typing import NamedTuple

from xtmines.ui.toolkit import widgets
from xtmines.ui.toolkit.canvas import Align, Canvas
from xtmines.ui.toolkit.controls import Control
from xtmines.ui.toolkit.geometry import Rect
from xtmines.ui.toolkit.lettering import Style

STATUS_HEIGHT = 38
READOUT_HEIGHT = 34
BUTTONS_HEIGHT = 38
_WIDEST_PANEL = 1100
#: Of a status line's last button, and of any before it.
_BUTTON_WIDTHS = (104, 54)


class Status(NamedTuple):
    """What the line below the field says."""

    text: str
    icon: str = ""
    is_warning: bool = False
    #: A count to show in the icon's place.
    digit: int | None = None
    #: At the right end of the line.
    buttons: Sequence[widgets.Button] = ()
    #: The folder of that count's sprite.
    digits: str = "digit"


class Readout(NamedTuple):
    """A labelled figure below the field."""

    label: str
    value: str
    icon: str
    is_urgent: bool = False
    #: Its share of the row.
    width: float = 1
    #: A row narrower than this leaves it out.
    least_row: float = 0
    #: A row narrower than this leaves its icon out.
    least_row_for_icon: float = 0
    tip: str = ""


class Places(NamedTuple):
    """The usual screen: the field above; the status line, readouts and buttons below."""

    field: Rect
    status: Rect
    readouts: Rect
    buttons: Rect


def lay_out(canvas: Canvas, area: Rect | None = None) -> Places:
    heights = (STATUS_HEIGHT, READOUT_HEIGHT, BUTTONS_HEIGHT)
    below, field = (area or canvas.area).inset(6, 5).cut_bottom(sum(heights) + 2 * 4, 7)
    below = below.centred(min(below.width, _WIDEST_PANEL), below.height)
    places = Places(field, *below.rows(heights, 4))
    canvas.notice_area = places.readouts
    return places


def paint_status(canvas: Canvas, rect: Rect, status: Status) -> None:
    if canvas.sign_area:
        canvas.sign_area, rect = rect.cut_right(canvas.sign_area.width, widgets.GAP)
    for index, button in enumerate(reversed(status.buttons)):
        place, rect = rect.cut_right(_BUTTON_WIDTHS[min(index, 1)], widgets.GAP)
        widgets.button(canvas, place, button)
    colour = canvas.colours.warning if status.is_warning else None
    widgets.well(canvas, rect, colour)
    icon, words = rect.inset(6, 1).cut_left(30, 6)
    if status.digit is not None:
        canvas.sprite("ground/sweep/walked-0", icon.centred(30, 30))
        canvas.sprite(f"{status.digits}/{status.digit}", icon.centred(30, 30))
    elif status.icon:
        canvas.icon(status.icon, icon.centre, 1.5)
    else:
        words = rect.inset(10, 1)
    canvas.paragraph(status.text, words, colour=colour)


def paint_readouts(canvas: Canvas, rect: Rect, readouts: Sequence[Readout]) -> None:
    readouts = [r for r in readouts if rect.width >= r.least_row]
    places = rect.columns([readout.width for readout in readouts], widgets.GAP)
    for place, readout in zip(places, readouts, strict=True):
        has_icon = rect.width >= readout.least_row_for_icon
        canvas.stamp(paint_readout, place, readout if has_icon else readout._replace(icon=""))
        if readout.tip:
            canvas.controls.append(Control(readout.label, place, tip=readout.tip))


def paint_readout(canvas: Canvas, rect: Rect, readout: Readout) -> None:
    colours = canvas.colours
    canvas.fill(rect, colours.panel)
    if readout.is_urgent:
        canvas.outline(rect, colours.danger, 2)
    words = rect.inset(4, 1)
    if readout.icon:
        icon, words = words.cut_left(26, 5)
        canvas.icon(readout.icon, icon.centre, 1.5)
    above, below = words.rows((14, 18))
    canvas.text(readout.label, above, Style.SMALL, colours.text_dim)
    canvas.heading(
        readout.value, below, 2, colours.danger if readout.is_urgent else colours.text, Align.LEFT
    )
