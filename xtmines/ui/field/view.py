"""A board on the screen, and the scene of the move that led to it."""

from dataclasses import replace
from functools import partial

from xtmines.core.board import Board
from xtmines.core.events import Died, Event, LevelBegan
from xtmines.core.grid import Square
from xtmines.ui.field import fixtures
from xtmines.ui.field.brush import Brush
from xtmines.ui.field.camera import Camera
from xtmines.ui.field.effects import Effects
from xtmines.ui.field.looks import Looks
from xtmines.ui.field.man import Man
from xtmines.ui.field.scene import Scene
from xtmines.ui.field.staging import stage
from xtmines.ui.field.tiles import Tiles
from xtmines.ui.preferences import Preferences
from xtmines.ui.sounds import Sounds
from xtmines.ui.toolkit.canvas import Canvas
from xtmines.ui.toolkit.controls import Action
from xtmines.ui.toolkit.geometry import Rect
from xtmines.ui.toolkit.timers import Timers


class FieldView:
    """Draws a board, and stages each move's events as a short scene."""

    #: For the frame that `paint_ground` began.
    brush: Brush

    def __init__(
        self,
        board: Board,
        looks: Looks,
        preferences: Preferences,
        sounds: Sounds,
        timers: Timers,
        *,
        is_silent: bool = False,
        may_roam: bool = False,
    ) -> None:
        self._preferences = preferences
        self._sounds = sounds
        self._timers = timers
        self.looks = looks
        self.is_silent = is_silent
        self.camera = Camera(board.grid, may_roam=may_roam)
        self.man = Man()
        self.reset(board)
        self._has_just_arrived = len(board.walked or ()) == 1

    @property
    def board(self) -> Board:
        return self.tiles.board

    @property
    def _elapsed(self) -> float:
        return self._timers.now - self._began

    @property
    def seconds_to_settle(self) -> float:
        """Until the last move has been seen."""
        return max(0, self._scene.seconds - self._elapsed)

    @property
    def is_exploding(self) -> bool:
        return self._elapsed < self._scene.rest_at

    @property
    def bombs_to_go(self) -> int:
        """How many have gone off in the game, but not yet on the screen."""
        elapsed = self._elapsed
        return sum(at > elapsed for at in self._scene.blasts_at)

    @property
    def is_death_to_come(self) -> bool:
        return self._elapsed < self._scene.absence[0]

    def reset(self, board: Board) -> None:
        """Show a board that does not follow from the last one."""
        self.tiles = Tiles(board, self.looks)
        if self.camera.grid != board.grid:
            self.camera = Camera(board.grid, may_roam=self.camera.may_roam)
        if board.man:
            self.camera.follow(board.man)
        self._scene = Scene()
        self._began = 0.0
        #: Until the field's first frame, which a briefing may put off.
        self._has_just_arrived = False
        self._due: list[tuple[float, Square]] = []
        self._effects = Effects()
        #: What the camera does once a blast is over.
        self._after_blast: Action | None = None

    def still(self, board: Board) -> "FieldView":
        """Another board in the same place, with every count and no scene."""
        looks = self.looks._replace(may_hide_counts=False)
        view = FieldView(board, looks, self._preferences, self._sounds, self._timers)
        view.reset(board)  # With no landing.
        view.camera = self.camera
        return view

    def show(self, board: Board, events: list[Event]) -> None:
        """Go over to the board that these events led to."""
        is_new = any(isinstance(event, LevelBegan) for event in events)
        if is_new:
            self.reset(replace(board, counts={}, tiles={}, ticks=frozenset(), walked=None))
        self._has_just_arrived = is_new
        scene = stage(events, board, ripples=not self.looks.is_digging, scenery=self.looks.scenery)
        self.man.follow(scene)
        if board.man and board.man != self.board.man:
            self.camera.follow(board.man)
        self._watch(board, scene, events)
        self._begin(scene)
        self._hold_back(board, self._scene)

    def turn_to(self, squares: list[Square]) -> None:
        """A roaming camera shows them, and does not go back to the man when a blast has settled."""
        self._after_blast = None
        self.camera.show(squares)

    def _watch(self, board: Board, scene: Scene, events: list[Event]) -> None:
        """A roaming camera shows a blast whole, and then the man, with the bomb that killed him."""
        camera, self._after_blast = self.camera, None
        bombs = [event.bomb for event in events if isinstance(event, Died)]
        if camera.is_roaming and bombs and not board.man:
            camera.follow(bombs[0])  # A long post-mortem would otherwise cover it.
        if not (camera.is_roaming and board.man and (scene.rest_at or bombs)):
            return
        camera.show([*scene.shows_at, *bombs, scene.thrower or (bombs or [board.man])[0]])
        self._after_blast = (
            partial(camera.show, [board.man, *bombs])
            if bombs
            else partial(camera.follow, board.man)
        )

    def _begin(self, scene: Scene) -> None:
        is_still = self._preferences.settings.reduced_motion
        if not self.is_silent:
            for delay, sound in scene.sounds[:2] if is_still else scene.sounds:
                self._sounds.play(sound, 0 if is_still else delay)
        self._scene, self._began = Scene() if is_still else scene, self._timers.now
        self._effects.add(self._scene, self._began)

    def _hold_back(self, board: Board, scene: Scene) -> None:
        changed = self.tiles.changes_to(board)
        delayed = changed if scene.rest_at else changed.intersection(scene.shows_at)
        times = ((scene.shows_at.get(square, scene.rest_at), square) for square in delayed)
        self._due = sorted((due for due in times if due[0] > 0), reverse=True)
        self.tiles.set_board(board, changed, held={square for _, square in self._due})

    def paint_ground(self, canvas: Canvas, area: Rect) -> None:
        """The squares. What `brush` paints goes on top, and then `paint_actors`."""
        settings = self._preferences.settings
        shows_counts = settings.walked_counts or not self.looks.may_hide_counts
        self.tiles.set_looks(
            self.looks._replace(shows_counts=shows_counts, dims_finished=settings.dim_finished)
        )
        if self._after_blast and not self.seconds_to_settle:
            self._after_blast()
            self._after_blast = None
        self.camera.fit(canvas, area, is_still=settings.reduced_motion)
        scenery = None if settings.reduced_motion else self.looks.scenery
        if self._has_just_arrived and scenery and (arrival := scenery.arrival(self.board)):
            self._begin(arrival)
        self._has_just_arrived = False
        while self._due and self._due[-1][0] <= canvas.now - self._began:
            self.tiles.release(self._due.pop()[1])
        canvas.outline(self.camera.rect.inset(-2), canvas.colours.edge, 2)
        self.tiles.paint(canvas, self.camera)
        self.camera.paint_scroll_bars(canvas)
        self.brush = Brush(canvas, self.camera, self.board, self.looks)
        if scenery:
            fixtures.paint_waving(self.brush, canvas.now - self._began)
        self.brush.badges()
        self._effects.paint_ground(self.brush)

    def paint_actors(self, canvas: Canvas) -> None:
        elapsed = canvas.now - self._began
        self.man.paint(self.brush, self._scene, elapsed)
        self._effects.paint_air(self.brush, self._scene, elapsed)
        if self._due or self._after_blast or elapsed < self._scene.seconds:
            canvas.repaint_in(0)
