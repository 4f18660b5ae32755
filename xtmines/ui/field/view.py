"""A board on the screen, with the man and whatever is in the air."""

import math
import time
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING

from xtmines.field.grid import Square
from xtmines.games.board import Board, Tile
from xtmines.games.events import Event, LevelBegan
from xtmines.ui.field.camera import Camera
from xtmines.ui.field.looks import Looks, ground
from xtmines.ui.field.scene import Particle, Scene, stage
from xtmines.ui.field.tiles import Tiles
from xtmines.ui.kit.canvas import Canvas
from xtmines.ui.kit.geometry import Point, Rect, between
from xtmines.ui.kit.renderer import BLACK, WHITE, Colour
from xtmines.ui.kit.theme import faded

if TYPE_CHECKING:
    from xtmines.ui.app import App

_THROWING_POSE = 0.3
_STRIDES_A_SECOND = 16
#: Sizes in squares: the man, the ring that makes him easy to find, and his count.
_MAN = 1.125
_HALO = 1.4
_BADGE = 0.58


class FieldView:
    def __init__(self, app: "App", board: Board, looks: Looks) -> None:
        self._app = app
        self.looks = looks
        #: The Show button: the man, or the count of his square.
        self.shows_man = True
        self.is_silent = False
        self.reset(board)

    @property
    def board(self) -> Board:
        return self.tiles.board

    @property
    def seconds_to_settle(self) -> float:
        """Until the last move has been seen."""
        return max(0, self._began + self._scene.seconds - time.monotonic())

    @property
    def is_exploding(self) -> bool:
        return time.monotonic() < self._began + self._scene.rest_at

    def reset(self, board: Board) -> None:
        """Show a board that does not follow from the last one."""
        self.tiles = Tiles(board, self.looks)
        if not hasattr(self, "camera") or self.camera.grid != board.grid:
            self.camera: Camera = Camera(board.grid)
        if board.man:
            self.camera.follow(board.man)
        self._scene = Scene()
        self._began = 0.0
        self._due: list[tuple[float, Square]] = []
        self._particles: list[tuple[float, Particle]] = []
        self._facing = "down"

    def show(self, board: Board, events: list[Event]) -> None:
        """Go over to the board that these events led to."""
        if any(isinstance(event, LevelBegan) for event in events):
            self.reset(Board(board.grid, {}, {}, board.man))
        scene = stage(events, board, ripples=not self.looks.is_digging)
        is_still = self._app.settings.reduced_motion
        if not self.is_silent:
            for delay, sound in scene.sounds[:2] if is_still else scene.sounds:
                self._app.sound(sound, 0 if is_still else delay)
        if len(scene.walk) > 1:
            self._facing = _facing(*scene.walk[-2:])
        if board.man and board.man != self.board.man:
            self.camera.follow(board.man)
        self._scene, self._began = Scene() if is_still else scene, time.monotonic()
        self._particles += [(self._began, particle) for particle in self._scene.particles]
        changed = self.tiles.changes_to(board)
        delayed = changed if self._scene.rest_at else changed.intersection(self._scene.shows_at)
        times = ((self._scene.shows_at.get(s, self._scene.rest_at), s) for s in delayed)
        self._due = sorted((due for due in times if due[0] > 0), reverse=True)
        self.tiles.set_board(board, changed, held=(square for _, square in self._due))

    def paint_ground(self, canvas: Canvas, area: Rect) -> None:
        """The squares. Overlays go on top of this, and `paint_actors` on top of them."""
        settings = self._app.settings
        shows_counts = settings.walked_counts or self.looks.terrain in _ALWAYS_COUNTED
        self.tiles.set_looks(
            self.looks._replace(shows_counts=shows_counts, dims_finished=settings.dim_finished)
        )
        self.camera.fit(canvas, area)
        while self._due and self._due[-1][0] <= canvas.now - self._began:
            self.tiles.release([self._due.pop()[1]])
        canvas.outline(self.camera.rect.inset(-2), canvas.colours.edge, 2)
        self.tiles.paint(canvas, self.camera)
        self.camera.paint_scroll_bars(canvas)
        self._reasons: Mapping[Square, int] = {}

    def paint_actors(self, canvas: Canvas) -> None:
        self._paint_man(canvas)
        self._particles = [
            (b, p) for b, p in self._particles if canvas.now < b + p.start + p.seconds
        ]
        for began, particle in self._particles:
            self._paint_particle(canvas, particle, (canvas.now - began - particle.start))
        scene, elapsed = self._scene, canvas.now - self._began
        if 0 <= (shaking := elapsed - scene.shake_at) < scene.shake_seconds:
            reach = scene.shake_strength * (1 - shaking / scene.shake_seconds)
            canvas.shake = (reach * math.sin(shaking * 95), reach * math.cos(shaking * 71))
        if self._particles or self._due or elapsed < scene.seconds:
            canvas.repaint_in(0)

    def overlay(
        self,
        canvas: Canvas,
        sprite: str,
        squares: Iterable[Square],
        tint: Colour = WHITE,
        size: float = 1,
    ) -> None:
        for square in squares:
            if self.camera.shows(square):
                canvas.sprite(sprite, self.camera.rect_of(square, size), tint)

    def paint_reasons(self, canvas: Canvas, counts: Mapping[Square, int]) -> None:
        """Highlight the numbers behind a deduction."""
        self._reasons = counts
        for square, count in counts.items():
            self._paint_count(canvas, square, count)
        self.highlight(canvas, counts)

    def highlight(self, canvas: Canvas, squares: Iterable[Square]) -> None:
        for square in filter(self.camera.shows, squares):
            _highlight(canvas, self.camera.rect_of(square))

    def _paint_count(self, canvas: Canvas, square: Square, count: int) -> None:
        """A count at full strength, over whatever the square shows."""
        self.overlay(canvas, ground(self.looks, square, is_walked=True), [square])
        self.overlay(canvas, f"digit/{count}", [square])

    def in_flight(self, below: Point, part: float, height: float) -> Point:
        """The place on an arc. Near the top edge it is flatter, so that it stays in sight."""
        height = min(height, below[1] - self.camera.first[1] + 0.25)
        return (below[0], below[1] - height * 4 * part * (1 - part))

    def _paint_particle(self, canvas: Canvas, particle: Particle, elapsed: float) -> None:
        part = elapsed / particle.seconds
        x, y = between(particle.origin, particle.end, part)
        if part < 0 or not self.camera.shows(
            (round(particle.origin[0]), round(particle.origin[1]))
        ):
            return
        x, y = self.in_flight((x, y), part, particle.arc) if particle.arc else (x, y)
        size = particle.size * (1 + 2.4 * part * (1 - part) if particle.arc else 1)
        sprite = particle.frames[min(int(part * len(particle.frames)), len(particle.frames) - 1)]
        tint = faded(WHITE, 2 - 2 * part) if particle.fades else WHITE
        canvas.sprite(sprite, self.camera.rect_of((x, y), size), tint)

    def _paint_man(self, canvas: Canvas) -> None:
        man, scene, elapsed = self.board.man, self._scene, canvas.now - self._began
        if man is None or scene.absence[0] <= elapsed < scene.absence[1]:
            return
        uniform = f"man/{self.looks.uniform}"
        if elapsed < scene.absence[0] and not scene.walk:
            # He stands where he threw from until the chain reaches him.
            thrower = scene.particles[0].origin
            canvas.sprite(f"{uniform}/throw", self.camera.rect_of(thrower, _MAN))
        elif elapsed < scene.walk_seconds and self.shows_man:
            place, facing = _along(scene.walk, elapsed / scene.walk_seconds)
            stride = 1 + int(canvas.now * _STRIDES_A_SECOND) % 2
            if self.camera.shows((round(place[0]), round(place[1]))):
                canvas.sprite(f"{uniform}/{facing}-{stride}", self.camera.rect_of(place, _MAN))
        elif self.camera.shows(man):
            is_throwing = scene.aim is not None and elapsed < _THROWING_POSE
            pose = "throw" if is_throwing else f"{self._facing}-0"
            if self.board.tiles.get(man) is Tile.GOAL:
                pose = "cheer"
            self._paint_standing(canvas, man, f"{uniform}/{pose}")

    def _paint_standing(self, canvas: Canvas, man: Square, sprite: str) -> None:
        count = self._reasons.get(man, self.board.counts.get(man, 0))
        if not self.shows_man:
            self._paint_count(canvas, man, count)
            self.overlay(canvas, "over/man", [man], size=_HALO)
            return
        self.overlay(canvas, ground(self.looks, man, is_walked=True), [man])
        self.overlay(canvas, "over/man", [man], size=_HALO)
        self.overlay(canvas, sprite, [man], size=_MAN)
        if count or man in self._reasons:
            self._paint_badge(canvas, man, count)

    def _paint_badge(self, canvas: Canvas, man: Square, count: int) -> None:
        """He hides his own count, so it hangs at his shoulder, between other squares' digits."""
        first, shown = self.camera.first, self.camera.shown
        is_at_top, is_at_right = man[1] == first[1], man[0] == first[0] + shown.width - 1
        shoulder = (man[0] + (-0.5 if is_at_right else 0.5), man[1] + (0.5 if is_at_top else -0.5))
        badge = self.camera.rect_of(shoulder, _BADGE)
        canvas.sprite(ground(self.looks, man, is_walked=True), badge)
        canvas.sprite(f"digit/{count}", self.camera.rect_of(shoulder, _BADGE * 1.1))
        if man in self._reasons:
            _highlight(canvas, badge.inset(-2))
        else:
            canvas.outline(badge.inset(-1), WHITE)


def _highlight(canvas: Canvas, rect: Rect) -> None:
    canvas.outline(rect.inset(-1), BLACK)
    canvas.outline(rect, max(canvas.colours.accent, canvas.colours.well, key=sum), 2)


#: The setting that hides walked counts is the campaign's alone.
_ALWAYS_COUNTED = {"landmine", "sweep", "countdown", "duel"}


def _along(walk: list[Square], part: float) -> tuple[Point, str]:
    index, rest = divmod(max(0, part) * (len(walk) - 1), 1)
    here, there = walk[int(index)], walk[int(index) + 1]
    return between(here, there, rest), _facing(here, there)


def _facing(here: Square, there: Square) -> str:
    if there[0] != here[0]:
        return "right" if there[0] > here[0] else "left"
    return "down" if there[1] > here[1] else "up"
