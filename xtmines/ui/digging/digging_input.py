"""Digging by hand: squares press down and act on release, and there are four ways to chord."""

from collections.abc import Callable

from xtmines.core.board import Tile
from xtmines.core.gestures.meaning import Intent
from xtmines.core.grid import Square
from xtmines.core.moves import Move
from xtmines.platform.input import KeyPress, Mouse
from xtmines.ui.desktop import Desktop
from xtmines.ui.digging.mouse_options import MouseOptions
from xtmines.ui.field.looks import ground
from xtmines.ui.field.view import FieldView
from xtmines.ui.play.field_input import FieldInput, Hit, intent_of_button
from xtmines.ui.toolkit.canvas import Canvas
from xtmines.ui.toolkit.geometry import Point

#: In squares. A quick hand is moving on as it lets go, so a press that does not follow the
#: pointer stays down until that is this far past its edge. The neighbour is never dug instead.
_SLIP = 0.35
_BOTH = {Mouse.LEFT, Mouse.RIGHT}


class DiggingInput(FieldInput):
    """Turns presses and keys into the moves dig, chord and mark."""

    def __init__(
        self,
        view: FieldView,
        desktop: Desktop,
        play: Callable[[Move], object],
        may_dig: Callable[[], bool],
        mouse_options: Callable[[], MouseOptions],
        blocking: frozenset[Tile] = frozenset({Tile.FLAG}),
    ) -> None:
        """Squares press down only while `may_dig`, and never under a `blocking` mark."""
        super().__init__(view, desktop, lambda *chosen: play(self._move(*chosen)))
        self._may_dig = may_dig
        self._blocking = blocking
        self._mouse_options = mouse_options
        #: Hears of a tap that was too doubtful to dig.
        self.on_slip: Callable[[], object] = lambda: None
        self._held: set[Mouse] = set()
        #: What the press that follows the pointer will do, even while it is off the field.
        self._carried: Intent | None = None

    def _move(self, square: Square, intent: Intent) -> Move:
        if intent is Intent.BOMB:
            return Move("mark", square)
        return Move("chord" if self._is_chord(square, intent) else "dig", square)

    def _is_chord(self, square: Square, intent: Intent) -> bool:
        # Neither Enter nor a finger has a second button, so they always chord.
        has_one_button = self.cursor is not None or self._desktop.is_touch
        is_plain_chord = has_one_button or self._mouse_options().click_chords
        return intent is Intent.SAFE or (
            is_plain_chord and bool(self.view.board.counts.get(square))
        )

    @property
    def is_pressing(self) -> bool:
        """Whether a button is down that may dig."""
        return bool(self._carried or (self.pressed and self.pressed[1] is not Intent.BOMB))

    def on_press(self, point: Point, button: Mouse, *, ctrl: bool, shift: bool) -> None:
        self._held.add(button)
        is_chord = self._held >= _BOTH or Mouse.MIDDLE in self._held
        square, self.cursor = self.view.camera.square_at(point), None
        shift |= self.is_marking and square not in self.view.board.counts
        intent = Intent.SAFE if is_chord else intent_of_button(button, ctrl=ctrl, shift=shift)
        self.pressed = square and (square, intent)
        self._carried = (
            intent
            if self._mouse_options().follows and intent is not Intent.BOMB and not self.is_marking
            else None
        )
        # A flag goes down at once, so that the same press can go on into a chord beside it. On an
        # open square the press waits: it is no click of its own if a chord comes of it.
        if intent is Intent.BOMB and square not in self.view.board.counts:
            self._act_on_pressed(point)

    def on_release(self, point: Point, button: Mouse) -> None:
        if button in self._held:
            self._held.remove(button)
            self._act_on_pressed(point)
        if not self.view.camera.rect.contains(point):
            self._held.clear()  # Off the field, a control may take the other button's release.

    def _act_on_pressed(self, point: Point) -> None:
        pressed, self.pressed, self._carried = self._pressed_under(point), None, None
        if pressed:
            self.cursor = None
            self.act(*pressed)

    def _pressed_under(self, point: Point | None) -> tuple[Square, Intent] | None:
        if self._carried:
            square = self.view.camera.square_at(point)
            return square and (square, self._carried)
        if self.pressed and self.pressed[1] is Intent.BOMB:
            return self.pressed
        reach = self.pressed and self.view.camera.rect_of(self.pressed[0], 1 + 2 * _SLIP)
        return self.pressed if reach and reach.contains(point) else None

    def tap_on(self, hit: Hit, *, was_pointed_at: bool) -> None:
        """A finger has no second button, so on a number it always chords."""
        counts = self.view.board.counts
        if self.is_marking and hit.square not in counts:
            self.act(hit.square, Intent.BOMB)
        elif hit.is_sure:
            self.act(hit.square, Intent.SAFE if counts.get(hit.square) else Intent.GO)
        elif self._may_dig():
            self.on_slip()

    def long_press_on(self, square: Square) -> None:
        if square in self.view.board.counts:
            super().long_press_on(square)
        else:
            self.act(square, Intent.BOMB)

    def on_away(self) -> None:
        super().on_away()
        self._held.clear()
        self._carried = None

    def on_key(self, press: KeyPress, action: str) -> bool:
        return super().on_key(press, "bomb_here" if action == "force" else action)

    @property
    def sunken(self) -> list[Square]:
        """The covered squares that letting go now would try."""
        pressed, board = self._pressed_under(self._desktop.pointer), self.view.board
        if not (pressed and self.is_pressing and self._may_dig()):
            return []
        square = pressed[0]
        around = board.grid.neighbours(square) if self._is_chord(*pressed) else ()
        covered = (other for other in (square, *around) if other not in board.counts)
        return [other for other in covered if board.tiles.get(other) not in self._blocking]

    def paint(self, canvas: Canvas) -> None:
        for square in self.sunken:
            self.view.brush.sprite(ground(self.view.looks, square, is_walked=True), [square])
        super().paint(canvas)
