"""The status line and the readouts below a field."""

from collections.abc import Sequence
from typing import NamedTuple

from xtmines.ui.toolkit import widgets
from xtmines.ui.toolkit.canvas import Align, Canvas
from xtmines.ui.toolkit.controls import Control
from xtmines.ui.toolkit.geometry import Rect
from xtmines.ui.toolkit.lettering import Style
from xtmines.ui.toolkit.sizing import TARGET

STATUS_HEIGHT = 38
READOUT_HEIGHT = 34
BUTTONS_HEIGHT = 38
_ROOMY_ROW, _WIDEST_PANEL = 860, 1100
#: Of a status line's last button, and of any before it.
_BUTTON_WIDTHS = (104, 54)
# The compact layout.
_GAP = 4
_BAR_HEIGHT, _BAR_WIDTH = 52, 78
_COMPACT_READOUT = 38
#: A window this tall has two rows of readouts, and three lines of status, if it is narrow.
_TALL = 560
_THREE_LINES = 62
_ICON_ROOM, _READOUT_ICON = 36, 31
#: Buttons stand below the words if beside them they would leave less than this.
_LEAST_FOR_WORDS = 260
#: A column beside the field, and the least that it leaves to the field.
_COLUMN, _LEAST_FIELD = 290, 330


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
    #: The compact layout leaves these out last.
    is_vital: bool = False


class Places(NamedTuple):
    """The usual screen: the field above; the status line, readouts and buttons below.

    The compact layout has the readouts above, and a bar of buttons below or at the side.
    """

    field: Rect
    status: Rect
    readouts: Rect
    buttons: Rect
    #: Empty unless `Extras` ask for them.
    header: Rect = Rect(0, 0, 0, 0)
    footer: Rect = Rect(0, 0, 0, 0)


class Extras(NamedTuple):
    """What a screen asks of the compact layout."""

    #: The heights of a strip before the readouts, and of one next to the bar.
    header: float = 0
    footer: float = 0
    #: A wide, low window has all but the bar in a column, and the field gets its whole height.
    likes_height: bool = False


_NO_EXTRAS = Extras()


def lay_out(
    canvas: Canvas,
    area: Rect | None = None,
    status: Status | None = None,
    *,
    has_readouts: bool = True,
    extras: Extras = _NO_EXTRAS,
) -> Places:
    """In the compact layout a long `status` grows over the field, which stays where it is."""
    if canvas.is_compact:
        room = (area or canvas.area).inset(6)
        return _lay_out_compact(canvas, room, status, has_readouts, extras)
    heights = (STATUS_HEIGHT, READOUT_HEIGHT, BUTTONS_HEIGHT)
    below, field = (area or canvas.area).inset(6, 5).cut_bottom(sum(heights) + 2 * 4, 7)
    below = below.centred(min(below.width, _WIDEST_PANEL), below.height)
    places = Places(field, *below.rows(heights, 4))
    canvas.notice_area = places.readouts
    return places


def without_quit_if_tight(row: Rect, buttons: Sequence[widgets.Button]) -> list[widgets.Button]:
    """The menu has it too."""
    return [spec for spec in buttons if spec.name != "quit" or row.width >= _ROOMY_ROW]


def _lay_out_compact(
    canvas: Canvas, room: Rect, status: Status | None, has_readouts: bool, extras: Extras
) -> Places:
    is_lying = not canvas.is_narrow and room.width > room.height
    is_tall = canvas.is_narrow and room.height >= _TALL
    bar, room = room.cut_right(_BAR_WIDTH, 6) if is_lying else room.cut_bottom(_BAR_HEIGHT, _GAP)
    footer, room = room.cut_bottom(extras.footer, _GAP * bool(extras.footer))
    if is_lying and extras.likes_height and room.width >= _COLUMN + _LEAST_FIELD:
        column, field = room.cut_left(_COLUMN, 8)
        header, column = column.cut_top(extras.header, _GAP * bool(extras.header))
        needed = _status_height(canvas, column.width, status) if status else 0
        rows = next((n for n in (2, 1) if needed <= column.height - _rows_height(n) - _GAP), 0)
        readouts, line = column.cut_top(_rows_height(rows), _GAP * bool(rows))
        canvas.notice_area = column.cut_top(_rows_height(2))[0]
        return Places(field.inset(2), line, readouts, bar, header, footer)
    header, room = room.cut_top(extras.header, _GAP * bool(extras.header))
    rows = has_readouts * (1 + is_tall) - bool(extras.header)
    readouts, room = room.cut_top(_rows_height(rows), 6 * bool(rows))
    line, field = room.cut_bottom(_THREE_LINES if is_tall else TARGET, 6)
    if status:
        line = room.cut_bottom(max(line.height, _status_height(canvas, room.width, status)))[0]
    canvas.status_area, canvas.notice_area = line, readouts if rows or not extras.header else header
    return Places(field.inset(2, 0), line, readouts, bar, header, footer)


def _rows_height(rows: int) -> float:
    return max(0, rows * (_COMPACT_READOUT + _GAP) - _GAP)


def _button_widths(canvas: Canvas, status: Status) -> list[float]:
    """The last one is wide enough to keep its size from one step of a proof to the next."""
    leasts = [*[_BUTTON_WIDTHS[1]] * (len(status.buttons) - 1), 2 * TARGET]
    return [
        max(least, widgets.natural_width(canvas, button) + 12)
        for least, button in zip(leasts, status.buttons, strict=False)
    ]


def _beside_words(canvas: Canvas, width: float, status: Status) -> float:
    """The room that the buttons take there, which is none if they stand below."""
    needed = sum(each + _GAP for each in _button_widths(canvas, status))
    return needed if width - needed >= _LEAST_FOR_WORDS else 0


def _status_height(canvas: Canvas, width: float, status: Status) -> float:
    beside = _beside_words(canvas, width, status)
    margins = 12 + _ICON_ROOM if status.icon or status.digit is not None else 20
    height = canvas.height_of(status.text, width - beside - margins) + 6
    return height if beside or not status.buttons else max(height, TARGET) + _GAP + TARGET


def _paint_compact_buttons(canvas: Canvas, rect: Rect, status: Status) -> Rect:
    """Returns the room for the words."""
    beside, widths = _beside_words(canvas, rect.width, status), _button_widths(canvas, status)
    if beside:
        row, rect = rect.cut_right(beside - _GAP, _GAP)
        row = row.cut_bottom(TARGET)[0]
    else:
        row, rect = rect.cut_bottom(TARGET, _GAP)
    for place, button in zip(row.columns(widths, _GAP), status.buttons, strict=True):
        widgets.button(canvas, place, button)
    return rect


def paint_status(canvas: Canvas, rect: Rect, status: Status) -> None:
    if canvas.is_compact and status.buttons:
        rect, status = _paint_compact_buttons(canvas, rect, status), status._replace(buttons=())
    if canvas.sign_area:
        canvas.sign_area, rect = rect.cut_right(canvas.sign_area.width, widgets.GAP)
    for index, button in enumerate(reversed(status.buttons)):
        place, rect = rect.cut_right(_BUTTON_WIDTHS[min(index, 1)], widgets.GAP)
        widgets.button(canvas, place, button)
    colour = canvas.colours.warning if status.is_warning else None
    widgets.well(canvas, rect, colour)
    icon, words = rect.inset(6, 1).cut_left(_ICON_ROOM - 6, 6)
    if status.digit is not None:
        canvas.sprite("ground/sweep/walked-0", icon.centred(30, 30))
        canvas.sprite(f"{status.digits}/{status.digit}", icon.centred(30, 30))
    elif status.icon:
        canvas.icon(status.icon, icon.centre, 1.5)
    else:
        words = rect.inset(10, 1)
    canvas.paragraph(status.text, words, colour=colour)


def paint_readouts(canvas: Canvas, rect: Rect, readouts: Sequence[Readout]) -> None:
    if canvas.is_compact:
        if rect.height:
            _paint_compact_readouts(canvas, rect, readouts)
        return
    readouts = [r for r in readouts if rect.width >= r.least_row]
    places = rect.columns([readout.width for readout in readouts], widgets.GAP)
    for place, readout in zip(places, readouts, strict=True):
        has_icon = rect.width >= readout.least_row_for_icon
        canvas.stamp(paint_readout, place, readout if has_icon else readout._replace(icon=""))
        if readout.tip:
            canvas.controls.append(Control(readout.label, place, tip=readout.tip))


def _paint_compact_readouts(canvas: Canvas, rect: Rect, readouts: Sequence[Readout]) -> None:
    """On one row or two. Those that do not fit are left out, from the last."""

    def width(readout: Readout) -> float:
        value = max(canvas.width_of(readout.value, Style.BOLD), 12 * min(10, len(readout.value)))
        return max(canvas.width_of(readout.label, Style.SMALL), value) + 9

    def length(row: Sequence[Readout]) -> float:
        return sum(width(readout) + _GAP for readout in row) - _GAP

    def rows_of(kept: list[Readout]) -> list[list[Readout]]:
        if rect.height < 2 * _COMPACT_READOUT or len(kept) < 2:
            return [kept]
        splits = ([kept[:at], kept[at:]] for at in range(1, len(kept)))
        return min(splits, key=lambda rows: max(map(length, rows)))

    kept = list(readouts)
    while max(map(length, rows := rows_of(kept))) > rect.width:
        kept.remove(min(reversed(kept), key=lambda readout: readout.is_vital))
    icon_room = _READOUT_ICON * all(length(r) + _READOUT_ICON * len(r) <= rect.width for r in rows)
    for line, row in zip(rect.rows(len(rows), _GAP), rows, strict=True):
        places = line.columns([width(readout) + icon_room for readout in row], _GAP)
        for place, readout in zip(places, row, strict=True):
            canvas.stamp(paint_readout, place, readout if icon_room else readout._replace(icon=""))
            if readout.tip:
                canvas.controls.append(Control(readout.label, place, tip=readout.tip))


def paint_readout(canvas: Canvas, rect: Rect, readout: Readout) -> None:
    colours = canvas.colours
    canvas.fill(rect, colours.panel)
    if readout.is_urgent:
        canvas.outline(rect, colours.danger, 2)
    words = rect.inset(4, 1)
    if readout.icon:
        icon, words = words.cut_left(_READOUT_ICON - 5, 5)
        canvas.icon(readout.icon, icon.centre, 1.5)
    above, below = words.rows(2 if canvas.is_compact else (14, 18))
    canvas.text(readout.label, above, Style.SMALL, colours.text_dim)
    canvas.heading(
        readout.value, below, 2, colours.danger if readout.is_urgent else colours.text, Align.LEFT
    )
