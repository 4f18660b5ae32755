"""The pencil: marks to think with, on a walking game's field."""

from typing import Any

from xtmines.core.events import Crossed, Ended, Event, LevelBegan
from xtmines.core.gestures.pencil import MOST_PENCIL_MARKS, PencilMark, read_pencil, write_pencil
from xtmines.core.gestures.sight import Sight
from xtmines.core.grid import Square
from xtmines.ui.play.play import Play
from xtmines.ui.sounds import Sounds

_NEXT = {None: PencilMark.BOMB, PencilMark.BOMB: PencilMark.SAFE}


class Pencil:
    """Lays, saves and paints the player's pencil marks."""

    def __init__(self, play: Play[Any], sounds: Sounds) -> None:
        self._play = play
        self._sounds = sounds
        self._marks = read_pencil(play.match.record)
        play.listeners.append(self._on_events)

    @property
    def marks(self) -> dict[Square, PencilMark]:
        """Those in sight. A real mark, a tick or a step covers one."""
        board = self._play.panel.view.board
        sight = Sight(board)
        return {s: m for s, m in self._marks.items() if board.grid.holds(s) and sight.is_blank(s)}

    def cycle(self, square: Square) -> None:
        """Bomb, safe, nothing."""
        if self._play.game.ending:
            return
        panel, marks = self._play.panel, self.marks
        if not Sight(panel.view.board).is_blank(square):
            panel.refuse("The pencil writes on hidden squares that have no mark.")
        elif square not in marks and len(marks) >= MOST_PENCIL_MARKS:
            panel.refuse(f"A field holds at most {MOST_PENCIL_MARKS} pencil marks.")
        else:
            if mark := _NEXT.get(marks.pop(square, None)):
                marks[square] = mark
            panel.remark = None
            self._sounds.play("click")
            self._keep(marks)

    def rub_out(self) -> None:
        if self._marks:
            self._sounds.play("unmark")
            self._keep({})

    def _on_events(self, events: list[Event]) -> None:
        if self._marks and any(isinstance(e, Crossed | Ended | LevelBegan) for e in events):
            self._keep({})

    def _keep(self, marks: dict[Square, PencilMark]) -> None:
        self._marks = marks
        write_pencil(self._play.match.record, marks)
        if self._play.autosave:
            self._play.autosave.write_move()

    def paint(self) -> None:
        for square, mark in self.marks.items():
            self._play.panel.view.brush.sprite(f"tile/pencil-{mark}", [square])
