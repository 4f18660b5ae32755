"""The tags that show, on the player's field, where the pauses and the guesses were."""

from collections.abc import Sequence
from typing import NamedTuple

from xtmines.core.grid import Square
from xtmines.modes.campaign.screens.debrief.route_map import RouteMap
from xtmines.platform.frame import BLACK
from xtmines.ui.field.brush import paint_tag
from xtmines.ui.toolkit import widgets
from xtmines.ui.toolkit.canvas import Canvas
from xtmines.ui.toolkit.controls import Action, Control
from xtmines.ui.toolkit.geometry import Rect
from xtmines.ui.toolkit.sizing import TARGET

GUESS, FIRST_GUESS = "?", "!"
TAG = 20
_USUAL, _CHOSEN, _DOT = 18, 28, 6


class Pin(NamedTuple):
    """Where a line of a list happened."""

    square: Square
    letter: str
    is_chosen: bool = False
    #: For one that can be pressed.
    action: Action | None = None


def paint_letter(canvas: Canvas, rect: Rect, letter: str) -> None:
    is_guess = letter in (GUESS, FIRST_GUESS)
    paint_tag(canvas, rect, letter, canvas.colours.warning if is_guess else canvas.colours.text)


def paint_pins(canvas: Canvas, picture: RouteMap, pins: Sequence[Pin]) -> None:
    """The last lies on top. A small map has dots for guesses, and its tags stand side by side."""
    field, taken = picture.camera.rect, list[Rect]()
    if canvas.is_compact:
        pins = sorted(
            pins, key=lambda pin: -abs(picture.centre_of(pin.square)[0] - field.centre[0])
        )
    for pin in sorted(pins, key=lambda pin: pin.is_chosen):
        spot = Rect(*picture.centre_of(pin.square), 0, 0)
        if canvas.is_compact and pin.letter == GUESS and not pin.is_chosen:
            canvas.fill(spot.inset(-_DOT / 2 - 1), BLACK)
            canvas.fill(spot.inset(-_DOT / 2), canvas.colours.danger)
            continue
        place = spot.inset(-(_CHOSEN if pin.is_chosen else _USUAL) / 2)
        if canvas.is_compact:
            place = _clear_of(taken, _inside(field, place), field)
            taken.append(place)
        paint_letter(canvas, place, pin.letter)
        if pin.action:
            target = _inside(field, place.centred(TARGET, TARGET)) if canvas.is_compact else place
            canvas.controls.append(Control("first guess", target, pin.action))
            is_focused = canvas.focused == "first guess" and canvas.shows_focus
            if is_focused or target.contains(canvas.pointer):
                widgets.highlight(canvas, place.inset(-3))


def _inside(field: Rect, place: Rect) -> Rect:
    x = max(field.x, min(place.x, field.right - place.width))
    return place._replace(x=x, y=max(field.y, min(place.y, field.bottom - place.height)))


def _clear_of(taken: Sequence[Rect], place: Rect, field: Rect) -> Rect:
    """It gives way towards the middle of the field."""
    step = 2 if place.centre[0] < field.centre[0] else -2
    while any(min(place.within(other)[2:]) > 0 for other in taken):
        place = place.moved(step, 0)
    return place
