"""Turns clicks, taps and keys into acts on squares."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from xtmines.core.gestures.meaning import Intent
from xtmines.core.grid import Square
from xtmines.platform.input import KeyPress, Mouse
from xtmines.store.preferences.keys import DIRECTIONS
from xtmines.ui.desktop import Desktop
from xtmines.ui.field.view import FieldView
from xtmines.ui.screen import Part, Tap
from xtmines.ui.toolkit import widgets
from xtmines.ui.toolkit.canvas import Canvas
from xtmines.ui.toolkit.geometry import Point
from xtmines.ui.toolkit.wheel import Wheel

_CURSOR_LEAP = 5
_SQUARES_A_NOTCH = 3
#: Seconds after the squares have moved in which a finger may still be aimed at their old places.
_SETTLING = 0.2


Act = Callable[[Square, Intent], object]

_BY_BUTTON = {Mouse.LEFT: Intent.GO, Mouse.RIGHT: Intent.BOMB, Mouse.MIDDLE: Intent.SAFE}
_BY_ACTION = {"go_here": Intent.GO, "bomb_here": Intent.BOMB, "safe_here": Intent.SAFE}


class Tool(Enum):
    """What a plain click or a tap does."""

    #: Step or dig.
    GO = auto()
    MARK = auto()
    PENCIL = auto()
    #: What resting a mouse there would.
    LOOK = auto()


class Hit(NamedTuple):
    """A tap on a square."""

    square: Square
    #: There is no doubt that it was meant, and meant for this square. Only then may it risk a life.
    is_sure: bool


def intent_of(press: KeyPress) -> Intent:
    return Intent.SAFE if press.ctrl else Intent.BOMB if press.shift else Intent.GO


def intent_of_button(button: Mouse, *, ctrl: bool, shift: bool) -> Intent:
    if button is Mouse.LEFT and (ctrl or shift):
        return Intent.SAFE if ctrl else Intent.BOMB
    return _BY_BUTTON[button]


class FieldInput(Part):
    """The pointer and the cursor on a field. It calls `act` for each square that is chosen."""

    def __init__(self, view: FieldView, desktop: Desktop, act: Act) -> None:
        self.view = view
        self.act = act
        self._desktop = desktop
        self._is_covered = False
        self._across, self._down = Wheel(_SQUARES_A_NOTCH), Wheel(_SQUARES_A_NOTCH)
        #: Where the keyboard points, once it has been freed from the man. It follows the pointer.
        self.cursor: Square | None = None
        #: A button that is down, and what its release on the same square will do.
        self.pressed: tuple[Square, Intent] | None = None
        self.tool = Tool.GO
        #: A finger cannot hover, so the clue that it last touched stays pointed at.
        self._touched: Square | None = None

    @property
    def hovered(self) -> Square | None:
        if self._is_covered:
            return None
        if self._desktop.is_touch:
            return (
                self._touched
                if self._touched and self.view.board.grid.holds(self._touched)
                else None
            )
        return self.view.camera.square_at(self._desktop.pointer)

    @property
    def is_marking(self) -> bool:
        return self.tool is Tool.MARK

    def toggle(self, tool: Tool) -> None:
        self.tool, self._touched = Tool.GO if tool is self.tool else tool, None

    def hit(self, tap: Tap) -> Hit | None:
        """None for the second of a double tap. On squares too small to hit, a tap zooms in."""
        camera = self.view.camera
        square = camera.square_at(tap.point)
        if square is None or tap.is_double:
            return None
        if not camera.suits_a_finger:
            camera.zoom_in_at(square)
            return None
        return Hit(square, not tap.is_doubtful and tap.at - camera.moved_at >= _SETTLING)

    def on_tap(self, tap: Tap) -> bool:
        if hit := self.hit(tap):
            was_pointed_at = hit.square == self._touched
            self._touch(hit.square)
            if self.tool is not Tool.LOOK:
                self.tap_on(hit, was_pointed_at=was_pointed_at)
        return True

    def on_long_press(self, point: Point) -> None:
        camera = self.view.camera
        if (square := camera.square_at(point)) and not camera.suits_a_finger:
            camera.zoom_in_at(square)
        elif square:
            self._touch(square)
            if self.tool is not Tool.LOOK:
                self.long_press_on(square)

    def _touch(self, square: Square) -> None:
        board = self.view.board
        is_clue = square in board.terrain.sighted or any(
            number in board.sighted for number in board.numbers_on(square)
        )
        self._touched = square if is_clue or self.tool is Tool.LOOK else None
        self.cursor = None

    def tap_on(self, hit: Hit, *, was_pointed_at: bool) -> None:
        self.act(hit.square, Intent.GO)

    def long_press_on(self, square: Square) -> None:
        """It must never step or dig. Where there is nothing to mark, it points."""
        self._touched = square

    def on_pan(self, across: float, down: float) -> None:
        self.view.camera.pan(across, down)

    def on_pinch(self, centre: Point, factor: float) -> None:
        self.view.camera.pinch(centre, factor)

    def on_two_finger_tap(self) -> None:
        self.view.camera.toggle_whole()

    @property
    def target(self) -> Square | None:
        """Where keys act: at whichever moved last of the cursor, the pointer and the man."""
        return self.pointed or self.view.board.man or self.hovered

    @property
    def pointed(self) -> Square | None:
        """The cursor or the pointer, but not where the mouse lies while the keyboard plays."""
        return self.cursor or (None if self._desktop.is_pointer_idle else self.hovered)

    def on_press(self, point: Point, button: Mouse, *, ctrl: bool, shift: bool) -> None:
        square = self.view.camera.square_at(point)
        intent = intent_of_button(button, ctrl=ctrl, shift=shift or self.is_marking)
        self.pressed = (square, intent) if square and self.tool is not Tool.LOOK else None

    def on_release(self, point: Point, button: Mouse) -> None:
        pressed, self.pressed = self.pressed, None
        if pressed and pressed[0] == self.view.camera.square_at(point):
            self.cursor = None
            self.act(*pressed)

    def on_motion(self, point: Point | None) -> None:
        self._follow_pointer()

    def on_scroll(self, across: float, down: float) -> None:
        self.view.camera.scroll(self._across.steps(across), self._down.steps(down))
        self._follow_pointer()

    def _follow_pointer(self) -> None:
        """A cursor is never dropped instead: the next arrow would then move the man."""
        if self.cursor and self.hovered:
            self.cursor = self.hovered

    def on_top(self) -> None:
        self._is_covered = False

    def on_covered(self) -> None:
        self._is_covered = True
        self.on_away()

    def on_away(self) -> None:
        self.pressed = None

    def takes_ctrl(self, action: str) -> bool:
        return action == "confirm" and self.cursor is not None

    def on_key(self, press: KeyPress, action: str) -> bool:
        if action in DIRECTIONS:
            self.steer(DIRECTIONS[action], press)
        elif action == "cursor":
            self.cursor = None if self.cursor else self.cursor_home()
        elif action in ("zoom_in", "zoom_out"):
            self.view.camera.zoom(1 if action == "zoom_in" else -1, self.target)
        elif action == "confirm" and self.cursor:
            self.act(self.cursor, intent_of(press))
        elif action in _BY_ACTION and self.target:
            self.act(self.target, _BY_ACTION[action])
        else:
            return False
        return True

    def cursor_home(self) -> Square:
        camera = self.view.camera
        middle = camera.square_at(camera.rect.centre) or camera.first
        return self.view.board.man or self.hovered or middle

    def steer(self, way: tuple[int, int], press: KeyPress) -> None:
        """Move the cursor; with Shift, by a leap. In a game with no man, this frees it too."""
        if self.cursor is None:
            self.cursor = self.cursor_home()
            return
        grid, length = self.view.board.grid, _CURSOR_LEAP if press.shift else 1
        x = max(0, min(grid.width - 1, self.cursor[0] + way[0] * length))
        y = max(0, min(grid.height - 1, self.cursor[1] + way[1] * length))
        self.cursor = (x, y)
        self.view.camera.follow(self.cursor)

    def paint(self, canvas: Canvas) -> None:
        """The cursor, and a frame round the sight of a number that is pointed at."""
        square, camera = self.pointed, self.view.camera
        if square is None or not camera.shows(square):
            return
        for number in self.view.board.numbers_on(square):
            if number in self.view.board.sighted:
                self.view.brush.show_sight(number)
            elif self.view.board.counts[square]:
                widgets.highlight(canvas, camera.rect_of(square, 3).within(camera.rect))
        if self.cursor:
            canvas.sprite("over/cursor", camera.rect_of(square, 1.25))
