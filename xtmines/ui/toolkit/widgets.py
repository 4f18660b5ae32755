"""Panels, buttons and the other widgets. Each paints itself and tells the canvas how it acts."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

from xtmines.core.text import plain
from xtmines.platform.frame import WHITE, Colour
from xtmines.ui.toolkit.canvas import Align, Canvas
from xtmines.ui.toolkit.controls import Action, Control
from xtmines.ui.toolkit.geometry import Point, Rect
from xtmines.ui.toolkit.lettering import Style
from xtmines.ui.toolkit.sizing import TARGET
from xtmines.ui.toolkit.theme import faded

GAP = 6
BUTTON_HEIGHT = 36
_ICON_ROOM = 24
_BOX_ROOM = 32
_DESCRIBED_MARGINS = 68
_TALL_PAGE = 480
#: The width of a pixel capital at its smallest, with some air.
_HEADING_LETTER = 15


class _Margins(NamedTuple):
    """Of a dialog."""

    outside: float
    across: float
    down: float
    title: float
    gap: float


_REGULAR_MARGINS, _COMPACT_MARGINS = _Margins(0, 20, 16, 28, 10), _Margins(12, 12, 10, 26, 8)


class Button(NamedTuple):
    """What a button says and does, apart from where it lies."""

    label: str
    #: None greys the button out.
    action: Action | None
    tip: str = ""
    icon: str = ""
    #: A second, smaller line: a state or a price.
    detail: str = ""
    #: For a switch or a tab, whether it is on.
    is_on: bool | None = None
    is_primary: bool = False
    #: Needed only where the label changes, is empty or stands twice on the screen.
    name: str = ""
    #: The longest that `detail` gets, so that the button keeps its width.
    room: str = ""


def button_height(canvas: Canvas) -> float:
    return TARGET if canvas.is_compact else BUTTON_HEIGHT


def panel(canvas: Canvas, rect: Rect) -> None:
    canvas.fill(rect, canvas.colours.panel)
    canvas.outline(rect, canvas.colours.edge, 2)


def well(canvas: Canvas, rect: Rect, edge: Colour | None = None) -> None:
    canvas.fill(rect, canvas.colours.well)
    canvas.outline(rect, edge or canvas.colours.edge)


def highlight(canvas: Canvas, rect: Rect) -> None:
    """A frame in two tones, so that it shows on light and dark ground."""
    canvas.outline(rect.inset(-1), canvas.colours.well, 3)
    canvas.outline(rect, canvas.colours.text)


def dialog(canvas: Canvas, title: str, width: float, height: float) -> Rect:
    """Shade what lies below and paint a titled panel, within the window. Returns its room."""
    canvas.fill(canvas.area, faded(canvas.colours.backdrop, 0.85 if canvas.is_compact else 0.6))
    margins = _margins(canvas)
    width = dialog_width(canvas, width) + 2 * margins.across
    rect = canvas.area.centred(width, min(height, canvas.area.height - margins.outside))
    if canvas.notice_depth:
        canvas.notice_area = None
        # Its foot stays, so that no button moves under a finger when the notice goes.
        covered = min(canvas.notice_depth + GAP, canvas.area.height / 3) - rect.y
        rect = rect.cut_top(max(0, covered))[1]
    panel(canvas, rect)
    top, rest = rect.inset(margins.across, margins.down).cut_top(margins.title, margins.gap)
    canvas.heading(title, top, 3)
    return rest


def dialog_width(canvas: Canvas, width: float) -> float:
    """Of the room in a dialog that asks for this width."""
    margins = _margins(canvas)
    return min(width, canvas.area.width - margins.outside) - 2 * margins.across


def dialog_frame(canvas: Canvas) -> float:
    """What a dialog takes of its height for the title and the margins."""
    margins = _margins(canvas)
    return 2 * margins.down + margins.title + margins.gap


def _margins(canvas: Canvas) -> _Margins:
    return _COMPACT_MARGINS if canvas.is_compact else _REGULAR_MARGINS


def page(canvas: Canvas, title: str, buttons: Sequence[Button]) -> Rect:
    """A whole screen with a title above and buttons below. Returns the room between."""
    width = min(canvas.area.width, 940)
    if canvas.is_compact:
        room = canvas.area.centred(width, canvas.area.height).inset(12, 8)
        return _compact_page(canvas, room, title, buttons)
    room = canvas.area.centred(width, min(canvas.area.height, 720)).inset(16, 12)
    top, rest = room.cut_top(32, 10)
    canvas.heading(title, top, 3)
    bottom, rest = rest.cut_bottom(BUTTON_HEIGHT, 10)
    button_row(
        canvas, bottom.centred(min(bottom.width, 190 * len(buttons)), bottom.height), buttons
    )
    return rest


def _compact_page(canvas: Canvas, room: Rect, title: str, buttons: Sequence[Button]) -> Rect:
    """Where height is short and width is not, the buttons stand beside the title."""
    wanted = sum(max(96, _least_width(canvas, spec) + 12) + GAP for spec in buttons)
    if room.height < _TALL_PAGE and wanted + _HEADING_LETTER * len(title) < room.width:
        top, room = room.cut_top(TARGET, 10)
        place, top = top.cut_right(wanted, GAP)
        canvas.heading(title, top, 3, align=Align.LEFT)
        canvas.notice_area = top  # In the middle, it would cover the buttons.
    else:
        top, room = room.cut_top(28, 8)
        place, room = room.cut_bottom(row_height(canvas, room.width, buttons), 10)
        canvas.heading(title, top, 3)
    button_row(canvas, place, buttons)
    return room


def button(canvas: Canvas, rect: Rect, spec: Button) -> None:
    name = spec.name or spec.label
    canvas.controls.append(Control(name, rect, spec.action, spec.tip))
    if not canvas.shows(rect):
        return
    is_hovered = spec.action is not None and rect.contains(canvas.pointer)
    is_down = is_hovered and canvas.pressed == name
    # An action is made anew for each frame, and only whether there is one shows.
    look = Button(spec.label, spec.action and object, *spec[2:])
    canvas.stamp(_button_face, rect, look, is_hovered, is_down)
    _focus_ring(canvas, rect, name)


def _button_face(canvas: Canvas, rect: Rect, spec: Button, is_hovered: bool, is_down: bool) -> None:
    colours = canvas.colours
    is_lit = _is_lit(spec)
    face = colours.button_hover if is_hovered else colours.button
    canvas.fill(rect, colours.accent if is_lit else face if spec.action else colours.panel)
    canvas.outline(rect, colours.text if is_hovered else colours.edge)
    if spec.action and not is_down:
        inner = rect.inset(1)
        canvas.fill(inner.cut_top(2)[0], faded(WHITE, 0.4) if is_lit else colours.button_light)
        canvas.fill(inner.cut_bottom(2)[0], faded(colours.button_shade, 0.5 if is_lit else 1))
    _label(canvas, rect.inset(3).moved(0, 1 if is_down else 0), spec, _ink(canvas, spec))


def blank_button(canvas: Canvas, rect: Rect, spec: Button) -> Colour:
    """The face alone, for the caller to write on. Returns the ink that suits it."""
    button(canvas, rect, spec._replace(label="", icon="", detail="", name=spec.name or spec.label))
    return _ink(canvas, spec)


def _is_lit(spec: Button) -> bool:
    return spec.action is not None and (spec.is_primary or bool(spec.is_on))


def _ink(canvas: Canvas, spec: Button) -> Colour:
    colours = canvas.colours
    return colours.on_accent if _is_lit(spec) else colours.text if spec.action else colours.text_dim


def described_button(canvas: Canvas, rect: Rect, spec: Button) -> None:
    """A wide button, read from the left: a large icon, and the label over its detail."""
    ink = blank_button(canvas, rect, spec)
    detail = canvas.height_of(spec.detail, rect.width - _DESCRIBED_MARGINS, Style.SMALL)
    icon, words = rect.centred(rect.width - 24, 18 + max(18, detail)).cut_left(32, 12)
    canvas.icon(spec.icon, icon.centre, 2)
    above, below = words.cut_top(18)
    canvas.text(spec.label, above, Style.BOLD, ink)
    canvas.paragraph(spec.detail, below, Style.SMALL, ink)


def described_height(canvas: Canvas, width: float, spec: Button) -> float:
    return 34 + max(18, canvas.height_of(spec.detail, width - _DESCRIBED_MARGINS, Style.SMALL))


def _label(canvas: Canvas, rect: Rect, spec: Button, ink: Colour) -> None:
    if spec.icon and not spec.label:
        canvas.icon(spec.icon, rect.centre, 1.5)
        return
    if spec.icon:
        icon, rect = rect.centred(natural_width(canvas, spec), rect.height).cut_left(_ICON_ROOM)
        canvas.icon(spec.icon, (icon.x + 10, icon.centre[1]), 1.25)
    if spec.detail:
        rect, below = rect.centred(rect.width, 34 if canvas.is_compact else 30).rows(2)
        canvas.text(spec.detail, below, Style.SMALL, ink, Align.CENTRE)
    canvas.text(spec.label, rect, Style.BOLD, ink, Align.CENTRE)


def natural_width(canvas: Canvas, spec: Button) -> float:
    words = max(
        canvas.width_of(spec.label, Style.BOLD),
        canvas.width_of(spec.room or spec.detail, Style.SMALL),
    )
    return words + (_ICON_ROOM if spec.icon else 0)


def _focus_ring(canvas: Canvas, rect: Rect, name: str) -> None:
    if canvas.focused == name and canvas.shows_focus:
        canvas.outline(rect.inset(-3), canvas.colours.text, 2)


def button_row(canvas: Canvas, rect: Rect, buttons: Sequence[Button]) -> None:
    """Equal buttons where their labels allow it. `row_height` is the height that they need."""
    lines = _lines(canvas, rect.width, buttons)
    for row, line in zip(rect.rows(len(lines), GAP), lines, strict=True):
        needed = [_least_width(canvas, spec) for spec in line]
        fits_evenly = (max(needed) + GAP) * len(line) <= row.width
        for place, spec in zip(
            row.columns(len(line) if fits_evenly else needed, GAP), line, strict=True
        ):
            button(canvas, place, spec)


def row_height(canvas: Canvas, width: float, buttons: Sequence[Button]) -> float:
    return max(0, len(_lines(canvas, width, buttons)) * (button_height(canvas) + GAP) - GAP)


def tabs(canvas: Canvas, room: Rect, buttons: Sequence[Button], height: float = 30) -> Rect:
    """A row at the top of `room`, `height` tall in the regular layout. Returns the rest."""
    if canvas.is_compact:
        row, room = room.cut_top(row_height(canvas, room.width, buttons), 10)
    else:
        row, room = room.cut_top(height, GAP if height < BUTTON_HEIGHT else 10)
    button_row(canvas, row, buttons)
    return room


def _least_width(canvas: Canvas, spec: Button) -> float:
    return max(natural_width(canvas, spec) + 10, TARGET if canvas.is_compact else 0)


def _lines(canvas: Canvas, width: float, buttons: Sequence[Button]) -> list[Sequence[Button]]:
    """The compact layout shares buttons out evenly among the fewest lines that hold them."""
    lines: list[Sequence[Button]] = []
    for count in range(1, len(buttons) + 1):
        ends = [len(buttons) * line // count for line in range(count + 1)]
        lines = [buttons[start:end] for start, end in pairwise(ends)]
        widest = max(sum(_least_width(canvas, spec) + GAP for spec in line) for line in lines)
        if widest - GAP <= width or not canvas.is_compact:
            break
    return lines


def button_column(canvas: Canvas, rect: Rect, buttons: Sequence[Button]) -> None:
    for place, spec in zip(rect.rows(len(buttons), GAP + 2), buttons, strict=True):
        button(canvas, place, spec)


def checkbox(
    canvas: Canvas,
    rect: Rect,
    label: str,
    is_on: bool,
    action: Action | None,
    tip: str = "",
    note: str = "",
) -> None:
    """The `note` stands under the label."""
    canvas.controls.append(Control(label, rect, action, tip))
    if action and rect.contains(canvas.pointer):
        canvas.fill(rect, canvas.colours.button)
    box, words = rect.cut_left(_BOX_ROOM - 2, 2)
    canvas.icon("icon/on" if is_on else "icon/off", box.centre, 1.25)
    dim = canvas.colours.text_dim
    if note:
        heights = (
            canvas.height_of(label, words.width),
            canvas.height_of(note, words.width, Style.SMALL),
        )
        words, below = words.centred(words.width, sum(heights)).rows(heights)
        canvas.paragraph(note, below, Style.SMALL, dim)
    canvas.paragraph(label, words, colour=None if action else dim)
    _focus_ring(canvas, rect, label)


def checkbox_height(canvas: Canvas, width: float, label: str, note: str = "") -> float:
    above = canvas.height_of(label, width - _BOX_ROOM)
    below = canvas.height_of(note, width - _BOX_ROOM, Style.SMALL) if note else 0
    return max(TARGET if canvas.is_compact else 28, above + below + 4)


def slider(
    canvas: Canvas, rect: Rect, name: str, part: float, move: Callable[[float], object], step: float
) -> None:
    """`part` runs from 0 to 1, and an arrow key moves it by `step`."""
    track = rect.centred(rect.width - 12, 8)

    def move_to(wanted: float) -> None:
        move(max(0.0, min(1.0, wanted)))

    def drag(point: Point) -> None:
        move_to((point[0] - track.x) / track.width)

    canvas.controls.append(
        Control(name, rect, drag=drag, adjust=lambda way: move_to(part + way * step))
    )
    well(canvas, track)
    canvas.fill(track.cut_left(track.width * part)[0], canvas.colours.accent)
    knob = Rect(rect.x + track.width * part, rect.centre[1] - 10, 12, 20)
    canvas.fill(knob, canvas.colours.text)
    canvas.outline(knob, canvas.colours.well)
    _focus_ring(canvas, rect, name)


def text_box(
    canvas: Canvas,
    rect: Rect,
    name: str,
    text: str,
    change: Callable[[str], object],
    limit: int,
    submit: Action | None = None,
    paste: Callable[[str], object] | None = None,
) -> None:
    """A line to type in. Enter calls `submit`. Without `paste`, what is pasted is typed."""

    def write(typed: str) -> None:
        if typed == "\b":
            change(text[:-1])
        elif typed == "\r":
            if submit:
                submit()
        else:
            change((text + (" " if typed == " " and text else plain(typed, limit)))[:limit])

    canvas.controls.append(Control(name, rect, write=write, text=text, paste=paste))
    well(canvas, rect)
    room = rect.inset(8, 5)
    shown = text
    while shown and canvas.width_of(shown) > room.width - 4:
        shown = shown[1 + len(shown) // 10 :]
    canvas.text(shown, room)
    if canvas.focused == name:
        caret = room.moved(canvas.width_of(shown) + 1, 0).cut_left(2)[0]
        canvas.fill(caret, canvas.colours.accent)
    _focus_ring(canvas, rect, name)


def tooltip(canvas: Canvas, beside: Rect, text: str) -> None:
    width = min(320, canvas.width_of(text, Style.SMALL) + 1)
    height = canvas.height_of(text, width, Style.SMALL) + 10
    x = max(4, min(beside.centre[0] - width / 2 - 8, canvas.area.right - width - 20))
    y = beside.y - height - 4 if beside.y > height + 8 else beside.bottom + 4
    rect = Rect(x, y, width + 16, height)
    well(canvas, rect, canvas.colours.accent)
    canvas.paragraph(text, rect.inset(7, 5), Style.SMALL)
