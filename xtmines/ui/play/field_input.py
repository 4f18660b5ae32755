"""Turns clicks and keys into acts on squares."""

from collections.abc import Callable

from xtmines.core.gestures.meaning import Intent
from xtmines.core.grid import Square
from xtmines.platform.input import KeyPress, Mouse
from xtmines.store.preferences.keys import DIRECTIONS
from xtmines.ui.desktop import Desktop
from xtmines.ui.field.view import FieldView
from xtmines.ui.screen import Part
from xtmines.ui.toolkit import widgets
from xtmines.ui.toolkit.canvas import Canvas
from xtmines.ui.toolkit.geometry import Point
from xtmines.ui.toolkit.wheel import Wheel

_CURSOR_LEAP = 5
_SQUARES_A_NOTCH = 3


Act = Callable[[Square, Intent], object]

_BY_BUTTON = {Mouse.LEFT: Intent.GO, Mouse.RIGHT: Intent.BOMB, Mouse.MIDDLE: Intent.SAFE}
_BY_ACTION = {"go_here": Intent.GO, "bomb_here": Intent.BOMB, "safe_here": Intent.SAFE}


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

    @property
    def hovered(self) -> Square | None:
        return None if self._is_covered else self.view.camera.square_at(self._desktop.pointer)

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
        self.pressed = square and (square, intent_of_button(button, ctrl=ctrl, shift=shift))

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
