"""What can be asked of a running game. Each function runs inside it, and is given its `App`.

Only this file and `actions` know how the screens keep what they show. An answer is pickled, so
the asker gets a copy that stays as it is while the game goes on.
"""

import copy
from pathlib import Path
from typing import Any

from xtmines.app.loop import App
from xtmines.app.menus.title import Title
from xtmines.core.board import Board
from xtmines.core.grid import Square
from xtmines.core.record import Record
from xtmines.modes.duel.net.client.view import DuelView
from xtmines.modes.landmine.files.statistics import Totals
from xtmines.store.disk import folders
from xtmines.store.preferences.settings import Settings
from xtmines.ui.field.camera import Camera
from xtmines.ui.field.view import FieldView
from xtmines.ui.panel.coach import Coach
from xtmines.ui.play.play import Play
from xtmines.ui.screen import Screen
from xtmines.ui.toolkit.geometry import Rect

#: Left, top, right and bottom, in the window's pixels.
Box = tuple[int, int, int, int]
#: The pixels to a unit, and the first square's rectangle. It places every square.
Placement = tuple[float, Rect]


def screens(app: App) -> list[type[Screen]]:
    return [type(screen) for screen in app.stack.screens]


def texts(app: App) -> list[str]:
    return list(app.display.canvas.texts)


def clipped(app: App) -> list[str]:
    return list(app.display.canvas.clipped)


def controls(app: App) -> dict[str, Rect]:
    return {control.name: control.rect for control in app.display.canvas.controls}


def enabled_controls(app: App) -> list[str]:
    return [control.name for control in app.display.canvas.controls if control.action]


def box_of(app: App, control: str) -> Box:
    return app.display.canvas.box(controls(app)[control])


def control_placement(app: App, name: str) -> Placement:
    """Once it has been scrolled into view, as a player would have it before pressing it."""
    canvas = app.display.canvas
    control = {control.name: control for control in canvas.controls}[name]
    for pane in canvas.overflowing:
        if control.view and control.view.contains(pane.rect.centre):
            pane.show(control.rect)
            app.display.changed()
    return canvas.scale, controls(app)[name]


def focused_control(app: App) -> str | None:
    return app.stack.top.focus


def menus_holding(app: App, label: str) -> list[str]:
    title = app.stack.top
    assert isinstance(title, Title), title
    return [menu for menu, entries in title.groups.items() if label in (e.label for e in entries)]


def window_size(app: App) -> tuple[int, int]:
    return app.platform.size


def settings(app: App) -> Settings:
    return app.preferences.settings


def data_folder(app: App) -> Path:
    return folders.data_folder()


def is_idle(app: App) -> bool:
    return app.worker.is_idle


def shows_a_field(app: App) -> bool:
    return hasattr(app.stack.top, "view")


def board(app: App) -> Board | None:
    return _view(app).board


def squares_shown(app: App) -> tuple[int, int]:
    return camera_of(app).shown


def placement(app: App) -> Placement:
    return app.display.canvas.scale, camera_of(app).rect_of((0, 0))


def field_box(app: App, top: int | None = None) -> Box:
    """Of the whole field, or of a strip of this height at its top."""
    rect = camera_of(app).rect
    return app.display.canvas.box(rect if top is None else rect.cut_top(top)[0])


def is_view_moving(app: App) -> bool:
    """Or has only just stopped, so that a tap would be in doubt."""
    return bool(_view(app).seconds_to_settle) or app.timers.now - camera_of(app).moved_at < 0.25


def drag_to_show(app: App, square: Square) -> tuple[tuple[int, int], tuple[int, int]] | None:
    """From one pixel to another. None if the square is in view."""
    camera, scale = camera_of(app), app.display.canvas.scale
    (x, y), (middle_x, middle_y) = camera.rect_of(square).centre, camera.view.centre
    room = camera.view.inset(6)
    if room.contains((x, y)):
        return None
    x, y = min(max(x, room.x), room.right), min(max(y, room.y), room.bottom)
    return (round(x * scale), round(y * scale)), (round(middle_x * scale), round(middle_y * scale))


def clipboard(app: App) -> str:
    return app.platform.clipboard()


def mission_table(app: App) -> list[tuple[Any, ...]]:
    """The rows on the scores screen, from the top: name, points and what else a rival sees."""
    standings = _top(app)._standings
    return [
        (row.name, row.score, row.milliseconds, row.medal, row.deaths, row.aids, row.pauses)
        for row in (standings.rows("mission") if standings else ())
    ]


def lesson_step(app: App) -> Any:
    """What the sergeant asks for. None once the lesson is over."""
    return _top(app).step


def seconds_to_settle(app: App) -> float:
    return _view(app).seconds_to_settle if shows_a_field(app) else 0


def cursor(app: App) -> Square | None:
    square: Square | None = _top(app).input.cursor
    return square


def sunken(app: App) -> list[Square]:
    return list(_top(app).input.sunken)


def pencil_marks(app: App) -> dict[Square, str]:
    return dict(_top(app).input.pencil.marks)


def is_paused(app: App) -> bool:
    return bool(_top(app).play.is_paused)


def is_hinting(app: App) -> bool:
    return coach_of(app).is_hinting


def duel(app: App) -> DuelView:
    known: DuelView = _top(app).duel
    return known


def game(app: App) -> Any:
    """Without its dealer, which leads to all the rest of the program."""
    own = copy.copy(play_of(app).match.game)
    own._dealer = None
    return own


def game_and_placement(app: App) -> tuple[Any, Placement]:
    """Both for the price of one frame."""
    return game(app), placement(app)


def record(app: App) -> Record:
    return play_of(app).match.record


def match_id(app: App) -> str:
    return play_of(app).match.id


def landmine_totals(app: App) -> Totals:
    """The statistics for the board that is being played."""
    # Here, so that a driven game has loaded what a player's has, and no more.
    from xtmines.modes.landmine.screens.screen import LandmineScreen

    top = app.stack.top
    assert isinstance(top, LandmineScreen), top
    return top.logbook.statistics.totals(top.game.size, top.game.mines)


def play_of(app: App) -> Play[Any]:
    """The game that was last played, whatever screens lie on top of it. It cannot be pickled."""
    for screen in reversed(app.stack.screens):
        if isinstance(play := getattr(screen, "play", None), Play):
            return play
    raise LookupError(f"no game among {screens(app)}")


def coach_of(app: App) -> Coach:
    """That of the top screen. It cannot be pickled."""
    coach: Coach = getattr(_top(app), "play", _top(app)).panel.coach
    return coach


def camera_of(app: App) -> Camera:
    """That of the top screen. It cannot be pickled."""
    _ = app.display.canvas  # Drawing places the camera.
    return _view(app).camera


def _view(app: App) -> FieldView:
    view: FieldView = _top(app).view
    return view


def _top(app: App) -> Any:
    """The screens that show a field have no class in common."""
    return app.stack.top
