"""What the benchmark runs inside the real game. Give one to `Player.do` or `Player.ask`."""

import time
from collections.abc import Callable
from typing import Any

from xtmines.app.loop import App
from xtmines.modes.campaign.bot import next_moves
from xtmines.modes.campaign.rules.setups import campaign_setup
from xtmines.modes.campaign.screens.launch import campaign as starting
from xtmines.modes.sweep.rules import PRESETS
from xtmines.modes.sweep.screens import launch as sweeping
from xtmines.modes.sweep.screens.choices import Choices

_answers: list[float] = []
_frames: list[float] = []
_taken: list[float] = []


def time_frames(app: Any) -> None:
    """A frame is finished when OpenGL is, and the X server has the pixels.

    An input counts from the X server's time stamp on it, so waiting for an earlier frame counts.
    """
    from pyglet import gl
    from pyglet.libs.x11 import xlib

    native, show, compose = app.platform.native, app.platform.show, app.display.compose
    inputs: list[int] = []
    began = 0.0

    def stamped(handler: Callable[[Any], object]) -> Callable[[Any], None]:
        def handle(event: Any) -> None:
            inputs.append(event.xbutton.time)
            handler(event)

        return handle

    def composing() -> object:
        nonlocal began
        began = time.monotonic()
        return compose()

    def showing(frame: object) -> None:
        show(frame)
        gl.glFinish()
        xlib.XSync(native.display._display, False)
        now = time.monotonic()
        _frames.append((now - began) * 1000)
        _answers.extend((now * 1000 - stamp) % 2**32 for stamp in inputs)
        inputs.clear()

    for handlers in (native._view_event_handlers, native._event_handlers):
        for kind in (xlib.ButtonRelease, xlib.KeyPress):
            if kind in handlers:
                handlers[kind] = stamped(handlers[kind])
    app.display.compose, app.platform.show = composing, showing


def answer_times(app: App) -> list[float]:
    """Milliseconds from each input to its frame, since `time_frames`."""
    return _answers


def frame_times(app: App) -> list[float]:
    """Milliseconds for each frame, since `time_frames`."""
    return _frames


def time_action(app: Any, action: Callable[[App], object], words: str) -> None:
    """Until the X server has a frame with these words in it."""
    from pyglet import gl

    show = app.platform.show

    def showing(frame: object) -> None:
        show(frame)
        if words in " ".join(app.display.canvas.texts):
            gl.glFinish()
            _taken.append((time.monotonic() - began) * 1000)
            app.platform.show = show

    _taken.clear()
    app.platform.show = showing
    began = time.monotonic()
    action(app)


def action_time(app: App) -> float | None:
    """The milliseconds of the last `time_action`, once it is over."""
    return _taken[0] if _taken else None


def begin_campaign(app: App) -> None:
    starting.begin(app.services, campaign_setup())


def begin_practice(app: App) -> None:
    starting.begin(app.services, campaign_setup(seed=1))


def begin_daily(app: App) -> None:
    starting.begin_daily(app.services)


def begin_sweep(app: App) -> None:
    sweeping.begin(app.services, Choices(PRESETS["beginner"]))


def open_replays(app: App) -> None:
    app.services.navigator.open_replays()


def open_settings(app: App) -> None:
    app.services.navigator.open_settings()


def cross_a_level(app: Any) -> None:
    """With no clicks, since 200 levels are some 40,000 moves."""
    if app.stack.screens[1].game.ending:
        begin_campaign(app)
    campaign = app.stack.screens[1]
    while campaign.game.state == "playing":
        for move in next_moves(campaign.game.situation(), campaign.game.field.man):
            campaign.play.attempt(move)
        if len(campaign.play.match.record.entries) % 8 == 0:
            app.display.changed()
            app.turn()
    campaign._show_next_screen()
    app.turn()
    app.stack.remove(app.stack.top)
    if not campaign.game.ending:
        campaign.go_on()


def open_days_table(app: App) -> None:
    app.services.navigator.open_scores("mission")


def open_week(app: App) -> None:
    app.services.navigator.open_scores("week")
