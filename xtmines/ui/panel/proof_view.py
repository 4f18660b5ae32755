"""The field while a proof is read. It loads only then, which keeps the start quick."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from xtmines.core.board import Board
from xtmines.ui.field.view import FieldView
from xtmines.ui.panel.advice import Advice, Topic
from xtmines.ui.panel.slides import (
    board_before,
    corners_of,
    dim_all_but,
    paint_past_frame,
    paint_slide,
)
from xtmines.ui.toolkit.canvas import Canvas
from xtmines.ui.toolkit.geometry import Rect

#: In squares. It is smaller than usual, since the squares beside it matter too.
_RING = 1.1
_PASTS = {Topic.DEATH: "Before the blast", Topic.GUESS: "Before the guess"}


class ProofView:
    """Shows one advice's slides on the field, or on the field as it was."""

    def __init__(self, view: FieldView, advice: Advice) -> None:
        self.advice = advice
        self._now = view.board
        self._corners = corners_of(advice, view.board.grid)
        before = advice.situation if advice.topic in _PASTS else None
        self._is_past = before is not None
        self.view = view
        if before:
            self.view = view.still(replace(board_before(before, view.board), man=advice.thrower))

    def suits(self, advice: Advice, board: Board) -> bool:
        return advice is self.advice and board is self._now

    def paint(
        self, canvas: Canvas, area: Rect, index: int, overlays: Sequence[Callable[[Canvas], object]]
    ) -> None:
        view, advice = self.view, self.advice
        view.paint_ground(canvas, area)
        for overlay in () if self._is_past else overlays:
            overlay(canvas)
        dim_all_but(view.brush, self._corners)
        paint_slide(view.brush, advice.slides, index)
        step = advice.slides[index].step
        # The ring would hide the shade of "the shaded square".
        if advice.square and not (step and step.squares == {advice.square}):
            view.brush.sprite(advice.ring, [advice.square], size=_RING)
        # The man stands aside for all the steps of a proof that reads his count.
        if not (step and any(view.board.man in slide.numbers for slide in advice.slides)):
            view.paint_actors(canvas)
        if self._is_past and advice.square:
            paint_past_frame(view.brush, advice.square, _PASTS[advice.topic])
