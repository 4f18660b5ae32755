"""Panes, pages and dialogs that are filled through a `Flow`, and scroll if that runs over."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from xtmines.ui.toolkit import widgets
from xtmines.ui.toolkit.canvas import Canvas
from xtmines.ui.toolkit.flow import Flow
from xtmines.ui.toolkit.geometry import Rect
from xtmines.ui.toolkit.pane import Pane
from xtmines.ui.toolkit.sizing import TARGET
from xtmines.ui.toolkit.widgets import Button

#: Above and below a pane, for the ring round a focused control.
_OVERHANG = 4
_SHORTEST_THUMB = 24
_ARROW_ROWS = 4


@contextmanager
def pane(canvas: Canvas, rect: Rect, name: str = "", start_at: str = "") -> Iterator[Flow]:
    """Each `name` on a screen has its own place. `start_at` is a control to show at first."""
    state = canvas.panes[name]
    if state.followed and rect[2:] != state.rect[2:]:
        state.followed = ""  # A phone was turned, or its keyboard came up under a text box.
    state.rect = rect
    state.catch_up(canvas.now)
    # By whole pixels, or lines would shimmer.
    offset = state.offset
    flow = Flow(canvas, rect.moved(0, -round(offset * canvas.scale) / canvas.scale))
    first = len(canvas.controls)
    with canvas.clip(rect.inset(0, -_OVERHANG)):
        yield flow
    is_measured = abs(state.content_height - flow.height) < 0.5
    state.content_height = flow.height
    state.move(0)
    if is_measured and state.offset == offset:
        _follow(canvas, state, {c.name: c.rect for c in canvas.controls[first:]}, start_at)
    canvas.is_settled &= is_measured and state.offset == offset
    if state.hidden:
        canvas.overflowing.append(state)
        _paint_signs(canvas, state)
    if state.is_gliding:
        canvas.repaint_in(0)


@contextmanager
def page(canvas: Canvas, title: str, buttons: Sequence[Button], name: str = "") -> Iterator[Flow]:
    """A whole screen, whose title and buttons stay in view."""
    with pane(canvas, widgets.page(canvas, title, buttons), name) as flow:
        yield flow


@contextmanager
def dialog(
    canvas: Canvas, title: str, width: float, buttons: Sequence[Button] = ()
) -> Iterator[Flow]:
    """As tall as what is put in it, if the window allows. Its title and buttons stay in view."""
    inside = widgets.dialog_width(canvas, width)
    below = widgets.row_height(canvas, inside, buttons)
    gap = (12 if canvas.is_compact else 20) if buttons else 0
    height = widgets.dialog_frame(canvas) + canvas.panes[""].content_height + gap + below
    answers, room = widgets.dialog(canvas, title, width, height).cut_bottom(below, gap)
    with pane(canvas, room) as flow:
        yield flow
    if len(buttons) == 1 and not canvas.is_narrow:
        answers = answers.centred(max(160, widgets.natural_width(canvas, buttons[0]) + 24), below)
    widgets.button_row(canvas, answers, buttons)


@contextmanager
def centred(
    canvas: Canvas, room: Rect, buttons: Sequence[Button], button_width: float
) -> Iterator[Flow]:
    """In the middle of `room`, over its buttons. The compact layout has those at the foot."""
    width = room.width if canvas.is_narrow else min(room.width, button_width * len(buttons))
    has_details = any(spec.detail for spec in buttons)
    below = max(widgets.row_height(canvas, width, buttons), TARGET * has_details)
    content = canvas.panes[""].content_height
    if not canvas.is_compact:
        room = room.centred(room.width, min(room.height, content + 18 + below))
    foot, room = room.cut_bottom(below, 10)
    with pane(canvas, room.centred(room.width, min(room.height, content))) as flow:
        yield flow
    widgets.button_row(canvas, foot.centred(width, below), buttons)


def _follow(canvas: Canvas, state: Pane, places: dict[str, Rect], start_at: str) -> None:
    """Bring the keyboard's focus into view when it moves. A press must not move its button."""
    focused = canvas.focused or ""
    wanted = start_at if state.followed is None and start_at else focused
    if focused != state.followed and wanted in places and not canvas.pressed:
        state.show(places[wanted])
    state.followed = focused


def _paint_signs(canvas: Canvas, state: Pane) -> None:
    """A bar in the margin, and an arrow on each edge beyond which there is more."""
    rect, colours = state.rect.inset(0, -_OVERHANG), canvas.colours
    track = Rect(rect.right + 4, rect.y, 3, rect.height)
    length = max(_SHORTEST_THUMB, rect.height * state.rect.height / state.content_height)
    along = (rect.height - length) * state.offset / state.hidden
    canvas.fill(track, colours.well)
    canvas.fill(track.cut_top(length)[0].moved(0, along), colours.text_dim)
    for edge, way, more in (
        (rect.y, -1, state.offset),
        (rect.bottom, 1, state.hidden - state.offset),
    ):
        if more > 1:
            line = Rect(rect.x, edge - 0.5, rect.width, 1)
            canvas.fill(line, colours.edge)
            tab = line.centred(36, 14).moved(0, -4 * way)
            widgets.well(canvas, tab)
            for row in range(_ARROW_ROWS):
                stroke = tab.centred(4 * (_ARROW_ROWS - row), 2).moved(0, way * (2 * row - 3))
                canvas.fill(stroke, colours.accent)
