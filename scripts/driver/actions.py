"""What can be done to a running game other than by keys and mouse. Give one to `Verbs.do`."""

from collections.abc import Iterable
from datetime import datetime
from typing import Any

from driver.questions import play_of
from xtmines.app.loop import App
from xtmines.core.moves import Move
from xtmines.platform.input import Touch
from xtmines.store import days
from xtmines.store.scores import rows


def go_home(app: App) -> None:
    app.stack.go_home()


def close_screen(app: App) -> None:
    app.stack.top.close()


def quit_game(app: App) -> None:
    app.stack.quit()


def change_settings(app: App, **changes: Any) -> None:
    app.preferences.change_settings(**changes)


def attempt(app: App, move: Move) -> None:
    play_of(app).attempt(move)


def copy_text(app: App, text: str) -> None:
    app.platform.copy(text)


def set_day(app: App, day: str) -> None:
    """Noon of that day, for good: only for a game in a process of its own."""
    noon = datetime.fromisoformat(f"{day} 12:00").astimezone()
    vars(days).update(now=lambda: noon)
    vars(rows).update(gmtime=noon.utctimetuple)


def touch(app: App, touches: Iterable[tuple[int, Touch, tuple[int, int]]]) -> None:
    for finger, phase, (x, y) in touches:
        app.router.on_touch(finger, phase, (x + 0.5, y + 0.5))
