"""Starts the game on a platform, and ends it."""

import gc
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial

from xtmines.app.loop import App
from xtmines.app.menus.title import Title
from xtmines.app.modes import MODES, SCREENS
from xtmines.core.errors import Problem
from xtmines.core.text import plain
from xtmines.platform.interface import Platform
from xtmines.store.preferences import memory
from xtmines.store.preferences.settings_file import create_settings_file, read_settings
from xtmines.ui.services import Opening, Services
from xtmines.ui.toolkit.sizing import SMALLEST_WINDOW

#: Takes the remembered geometry and the smallest size.
OpenPlatform = Callable[[str, tuple[int, int]], Platform]

#: Every OpenGL call gives up Python's lock, and would wait 5 ms for a busy worker to return it.
_SWITCH_INTERVAL = 0.0002
_LONGEST_COMPLAINT = 400
_BEFORE_WARMING_UP = 0.03


def run(opening: Opening) -> None:
    """Play in a real window until Quit."""
    from xtmines.platform.desktop.opening import open_desktop  # A site leaves it out.

    sys.setswitchinterval(_SWITCH_INTERVAL)
    gc.disable()  # Until `_warm_up`: what loads is no garbage, and would be scanned many times.
    with started(open_desktop, opening) as app:
        app.platform.run(app.turn, lambda: app.stack.has_quit)


@contextmanager
def started(open_platform: OpenPlatform, opening: Opening) -> Iterator[App]:
    """The game at its first frame, with `opening` on top of the title screen."""
    app = open_app(open_platform, opening)
    try:
        begin(app, opening)
        yield app
    finally:
        app.preferences.remember(window=app.platform.geometry())
        app.platform.hide()
        app.close()
        app.platform.close()


def open_app(open_platform: OpenPlatform, opening: Opening) -> App:
    settings, complaints = read_settings()
    platform = open_platform(memory.recall().get("window", ""), SMALLEST_WINDOW)
    app = App(platform, settings, opening, SCREENS)
    app.stack.push(Title(app.services, [mode for mode in MODES if mode.is_offered()]))
    platform.attach(app.router)
    if settings.full_screen:
        platform.set_full_screen(True)
    for complaint in complaints:
        print(f"xtmines: {plain(complaint, _LONGEST_COMPLAINT)}", file=sys.stderr)
        app.notices.add(complaint)
    return app


def begin(app: App, opening: Opening) -> None:
    """Draw the first frame."""
    opening.show(app.services)
    app.turn()
    app.timers.after(_BEFORE_WARMING_UP, partial(_warm_up, app))


def welcome(services: Services) -> None:
    """The opening when the player asked for nothing."""
    for mode in MODES:
        if mode.welcome:
            mode.welcome(services)


def _warm_up(app: App) -> None:
    """What the first frame can do without, and the first move should not wait for."""
    gc.collect()
    gc.enable()
    app.platform.show_icon()
    app.display.lettering.warm_up()
    app.worker.submit(_prepare_files, lambda troubles: list(map(app.notices.add, troubles)))
    app.worker.submit(app.platform.speaker.load)


def _prepare_files() -> list[str]:
    from xtmines.store.disk import locks
    from xtmines.store.scores.waiting import deliver_waiting

    locks.warm_up()
    with suppress(Problem):
        create_settings_file()
    return deliver_waiting()
