"""A piece of kit in the man's hand, and what the player sees while aiming it."""

from dataclasses import dataclass

from xtmines.core.board import Board
from xtmines.core.grid import Square, manhattan
from xtmines.modes.campaign.rules.kit.piece import Aim, Piece
from xtmines.modes.campaign.rules.minefield import Minefield
from xtmines.ui.field.effects import in_flight
from xtmines.ui.field.regions import paint_border, shade_outside
from xtmines.ui.field.view import FieldView
from xtmines.ui.panel.status import Status
from xtmines.ui.preferences import Preferences
from xtmines.ui.toolkit.canvas import Canvas
from xtmines.ui.toolkit.geometry import Rect, between
from xtmines.ui.toolkit.theme import faded

_DOTS_A_SQUARE = 2


@dataclass
class Aiming:
    """One piece being aimed on one field."""

    piece: Piece
    field: Minefield
    #: The squares picked so far, of a piece that takes more than one.
    chosen: Aim = ()
    #: The square that a first tap has shown the outcome for.
    tapped: Square | None = None

    @property
    def is_last_square(self) -> bool:
        return len(self.chosen) + 1 == self.piece.squares_to_aim

    def why_not(self, target: Square) -> str | None:
        return self.piece.why_not(self.field, (*self.chosen, target))

    def status(self, preferences: Preferences, board: Board, target: Square | None) -> Status:
        if all(map(self.why_not, self.piece.reach(self.field, self.chosen))):
            text = f"From here there is no target for {self.piece.one}.<< Esc puts it back.|>>"
            return Status(preferences.with_keys(f"{self.piece.tip} {text}"), self.piece.icon)
        text = self.piece.how_to_aim(self.field, self.chosen)
        if target and not self.why_not(target):
            preview = self.piece.preview(board, (*self.chosen, target))
            if preview.warning:
                again = f" Tap it again to {self.piece.verb} all the same." * preferences.is_touch
                return Status(preview.warning + again, "tile/bomb-mark", is_warning=True)
            text = preview.prospect or text
        verb = self.piece.verb if self.is_last_square else "choose"
        keys = preferences.with_keys(f"Click or press {{confirm}} to {verb}; Esc puts it back.")
        if preferences.is_touch and self.is_last_square:
            keys = f"Tap it again to {verb}." if self.tapped else "Tap a square to aim."
        elif preferences.is_touch:
            keys = "Tap a square to choose it."
        return Status(" ".join(filter(None, (text, self.piece.caution, keys))), self.piece.icon)

    def paint(self, canvas: Canvas, view: FieldView, target: Square | None) -> None:
        piece, man, colours = self.piece, self.field.man, canvas.colours
        reach = set(filter(view.camera.shows, piece.reach(self.field, self.chosen)))
        targets = [square for square in sorted(reach) if not self.why_not(square)]
        aim = (*self.chosen, target) if target and target in targets else ()
        preview = piece.preview(view.board, aim) if aim else None
        shade_outside(canvas, view.camera, reach.union(preview.squares if preview else ()))
        close = [square for square in targets if piece.is_too_close(view.board, square)]
        view.brush.sprite("white", close, faded(colours.danger, 0.45))
        paint_border(canvas, view.camera, reach, colours.accent)
        view.brush.sprite("over/target", self.chosen)
        if target is None or not view.camera.shows(target):
            return
        if preview is None:
            view.brush.sprite("over/no-go", [target] * (target != man))
            return
        if len(preview.squares) > 1:
            colour = colours.danger if preview.warning else colours.accent
            paint_border(
                canvas, view.camera, set(filter(view.camera.shows, preview.squares)), colour
            )
        _paint_arc(canvas, view, man, aim[0])
        sprite = "over/danger" if preview.warning else "over/target"
        canvas.sprite(sprite, view.camera.rect_of(target, 1.5))


def _paint_arc(canvas: Canvas, view: FieldView, man: Square, target: Square) -> None:
    dots = manhattan(man, target) * _DOTS_A_SQUARE
    for index in range(2, dots - 1):
        part = index / dots
        place = in_flight(view.camera, between(man, target, part), part, height=1)
        dot = Rect(*view.camera.rect_of(place).centre, 0, 0)
        canvas.fill(dot.inset(-2.5), canvas.colours.well)
        canvas.fill(dot.inset(-1.5), canvas.colours.text)
