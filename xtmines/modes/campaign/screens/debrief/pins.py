"""The tags that show, on the player's field, where the pauses and the guesses were."""

import math
from collections.abc import Sequence
from itertools import islice, product
from typing import NamedTuple

from xtmines.core.grid import Square
from xtmines.modes.campaign.screens.debrief.route_map import RouteMap
from xtmines.platform.frame import BLACK, WHITE, Colour
from xtmines.ui.field.brush import paint_tag
from xtmines.ui.toolkit import widgets
from xtmines.ui.toolkit.canvas import Canvas
from xtmines.ui.toolkit.controls import Action, Control
from xtmines.ui.toolkit.geometry import Point, Rect, between
from xtmines.ui.toolkit.sizing import TARGET

GUESS, FIRST_GUESS = "?", "!"
TAG = 20
_USUAL, _CHOSEN, _DOT = 18, 28, 6
#: A number's room, which it fills when it is chosen.
_ROOM = 24
#: How a tag may stand aside, the nearest first.
_WAYS = sorted(product(range(-84, 85, 7), repeat=2), key=lambda way: math.hypot(*way))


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


def lay_out_pins(field: Rect, spots: Sequence[tuple[Pin, Point]]) -> list[Rect | None]:
    """A place for each tag, clear of the others. A guess that finds its own taken gets none."""
    places: list[Rect | None] = [None] * len(spots)
    taken: list[Rect] = []
    # Neither the order nor the room depends on what is chosen, so no number moves when one is.
    for index, (pin, spot) in sorted(enumerate(spots), key=lambda each: _precedence(each[1][0])):
        side = _CHOSEN if pin.letter == FIRST_GUESS else _USUAL if _is_minor(pin) else _ROOM
        rooms = (_inside(field, Rect(*spot, 0, 0).moved(*way).inset(-side / 2)) for way in _WAYS)
        near = islice(rooms, 1 if _is_minor(pin) else None)
        if room := next((room for room in near if _is_clear(room, taken)), None):
            taken.append(room)
            side = side if pin.is_chosen else _USUAL
            places[index] = room.centred(side, side)
    return places


def _is_minor(pin: Pin) -> bool:
    return pin.letter == GUESS and not pin.is_chosen


def _precedence(pin: Pin) -> tuple[bool, bool, str]:
    return pin.letter == GUESS, _is_minor(pin), pin.letter


def _is_clear(place: Rect, taken: Sequence[Rect]) -> bool:
    return all(min(place.within(other)[2:]) <= 0 for other in taken)


def _paint_dot(canvas: Canvas, spot: Point, side: float, colour: Colour) -> None:
    dot = Rect(*spot, 0, 0).inset(-side / 2)
    canvas.fill(dot.inset(-1), BLACK)
    canvas.fill(dot, colour)


def paint_pins(canvas: Canvas, picture: RouteMap, pins: Sequence[Pin]) -> None:
    """A tag that has to stand aside is tied to its square. A small map has dots for guesses."""
    field, spots = picture.camera.rect, [(pin, picture.centre_of(pin.square)) for pin in pins]
    tags = []
    for (pin, spot), place in zip(spots, lay_out_pins(field, spots), strict=True):
        if place is None or (canvas.is_compact and _is_minor(pin)):
            _paint_dot(canvas, spot, _DOT, canvas.colours.danger)
            continue
        tags.append((pin, place))
        dots = int(math.dist(spot, place.centre) / 4)
        for dot in range(dots):
            _paint_dot(canvas, between(spot, place.centre, dot / dots), 2, WHITE)
    for pin, place in tags:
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
