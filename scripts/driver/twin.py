"""A player of the game on the screenless platform, in this process, on a clock that it moves."""

import io
import os
import pickle
import threading
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, nullcontext, redirect_stderr
from typing import Any, ClassVar, TypeVar, cast
from unittest.mock import patch

from driver import questions
from driver.verbs import LEFT, MIDDLE, PATIENCE, RIGHT, Pixel, T, Verbs
from xtmines.app import launch
from xtmines.app.cli.main import main
from xtmines.app.loop import App
from xtmines.platform.input import KeyPress, Mouse
from xtmines.platform.screenless import Screenless
from xtmines.ui.field.camera import Camera
from xtmines.ui.panel.coach import Coach
from xtmines.ui.replay.playback import Playback
from xtmines.ui.replay.viewer import Viewer
from xtmines.ui.screen import Screen
from xtmines.ui.toolkit.canvas import Canvas

#: The seconds that a click or a key takes, and the most that pass between two looks while waiting.
_ACT, _LOOK = 0.002, 0.1
_REAL_LOOK = 0.01
_MOUSE = {LEFT: Mouse.LEFT, MIDDLE: Mouse.MIDDLE, RIGHT: Mouse.RIGHT}
_KEY_NAMES = {
    "Return": "enter",
    "Prior": "pageup",
    "Next": "pagedown",
    "question": "?",
    "slash": "/",
    "plus": "+",
    "minus": "-",
    "equal": "=",
    "comma": ",",
    "period": ".",
    "KP_Multiply": "*",
    " ": "space",
    **{f"KP_{digit}": f"kp{digit}" for digit in range(10)},
    "Shift_L": "shift",
}

S = TypeVar("S", bound=Screen)


class TwinPlayer(Verbs):
    """Plays with no window. `app` and `platform` are at hand, and an error in the game is raised.

    `on`, `canvas`, `camera`, `coach` and `playback` give the game's own objects, not copies.

    Time stands between calls. The worker's jobs are done before each call returns, except
    within `slow_worker`. While one twin waits, all that are running live through that time.
    """

    _running: ClassVar[list["TwinPlayer"]] = []

    def __init__(self, *arguments: object, env: Mapping[str, str] = {}) -> None:
        """Starts `xtmines ARGUMENTS`."""
        self._env = env
        self._errors = io.StringIO()
        self._down: set[str] = set()
        self._pointer = (0.0, 0.0)
        self._due_in = _ACT
        self._game = ExitStack()
        with self._as_its_process(), patch.object(launch, "run", self._start):
            status = main(list(map(str, arguments)))
        if status:
            raise RuntimeError(f"the game ended ({status}): {self.errors}")
        self._running.append(self)
        self.wait(_LOOK)

    def _start(self, *arguments: Any, **options: Any) -> None:
        self.app = self._game.enter_context(launch.started(self._open, *arguments, **options))

    def _open(self, *arguments: Any) -> Screenless:
        self.platform = Screenless(*arguments)
        return self.platform

    @property
    def errors(self) -> str:
        """What the game has written to standard error."""
        return self._errors.getvalue()

    @property
    def sounds(self) -> list[str]:
        """All that was heard so far."""
        return self.platform.speaker.heard

    @contextmanager
    def slow_worker(self) -> Iterator[None]:
        """No job is done until this ends."""
        self.platform.background.is_held = True
        yield
        self.platform.background.is_held = False
        self.wait(_ACT)

    @contextmanager
    def acting(self) -> Iterator[Any]:
        """Gives the game's `Listener`, and afterwards lets the game do all that is due."""
        if self not in self._running:
            raise RuntimeError(f"the game ended: {self.errors}")
        with self._as_its_process():
            yield self.platform.listener
            self._catch_up()

    @contextmanager
    def _as_its_process(self) -> Iterator[None]:
        own = patch.dict(os.environ, self._env) if self._env else nullcontext()
        with own, redirect_stderr(self._errors):
            yield

    def _catch_up(self) -> None:
        self.platform.woken.set()
        while self.platform.background.step() or self.platform.woken.is_set():
            self.platform.woken.clear()
            self._due_in = min(self.app.turn() or _LOOK, _LOOK)
        if self.app.stack.has_quit:
            self._end()

    def _end(self) -> None:
        self._running.remove(self)
        self._game.close()

    def on(self, kind: type[S]) -> S:
        """The top screen, which must be of this class."""
        top = self._peek(lambda app: app.stack.top)
        assert isinstance(top, kind), f"{type(top).__name__} is on top, not {kind.__name__}"
        return top

    @property
    def canvas(self) -> Canvas:
        return self._peek(lambda app: app.display.canvas)

    @property
    def camera(self) -> Camera:
        return self._peek(questions.camera_of)

    @property
    def coach(self) -> Coach:
        return self._peek(questions.coach_of)

    @property
    def playback(self) -> Playback:
        return self.on(Viewer).playback

    def _call(self, function: Callable[[App], T]) -> T:
        # A copy, as from the real window: it does not change as the game goes on.
        return cast(T, pickle.loads(self._peek(lambda app: pickle.dumps(function(app)))))

    def _redraw(self) -> None:
        with self.acting():
            self.app.display.changed()

    def _peek(self, function: Callable[[App], T]) -> T:
        """Looking brings on no frame, so it cannot hide that the game forgot to ask for one."""
        with self.acting():
            display = self.app.display
            due = display.next_frame
            display.changed()
            seen = function(self.app)
            display.next_frame = due
            return seen

    def wait(self, seconds: float) -> None:
        while seconds > 0:
            step = min(seconds, max(_ACT, self._due_in))
            seconds -= step
            for twin in list(self._running):
                with twin.acting():
                    twin.platform.time += step

    def wait_until(self, is_so: Callable[[], object], patience: float = PATIENCE) -> None:
        deadline = self.platform.time + patience
        while not is_so():
            if self.platform.time > deadline:
                raise TimeoutError(f"never true. On screen: {self.text}")
            if any(thread.name == "duel" for thread in threading.enumerate()):
                time.sleep(_REAL_LOOK)  # The other end of a duel lives in real time.
                self.wait(_REAL_LOOK)
            else:
                self.wait(_LOOK)

    def press(self, *keys: str) -> None:
        for chord in keys:
            parts = chord.split("+") if len(chord) > 1 else [chord]
            with self.acting():
                self._go_down(parts)
                self._come_up(parts)

    def type(self, text: str) -> None:
        with self.acting():
            for character in text:
                parts = ["shift", character] if character.isupper() else [character]
                self._go_down(parts)
                self._come_up(parts)

    def hold(self, *keys_or_buttons: str | int) -> None:
        with self.acting():
            self._go_down(keys_or_buttons)

    def release(self, *keys_or_buttons: str | int) -> None:
        with self.acting():
            self._come_up(keys_or_buttons)

    def _go_down(self, keys_or_buttons: Sequence[str | int]) -> None:
        listener = self.platform.listener
        for each in keys_or_buttons:
            self.platform.time += _ACT
            shift, ctrl = "shift" in self._down, "ctrl" in self._down
            if isinstance(each, int):
                listener.on_press(self._pointer, _MOUSE[each], ctrl=ctrl, shift=shift)
                continue
            self._down.add(name := _key_name(each))
            if name not in ("shift", "ctrl"):
                listener.on_key(KeyPress(name, shift, ctrl))
            text = " " if name == "space" else name.upper() if shift else name
            if len(text) == 1 and not ctrl:
                listener.on_text(text)

    def _come_up(self, keys_or_buttons: Sequence[str | int]) -> None:
        for each in keys_or_buttons:
            if isinstance(each, int):
                self.platform.listener.on_release(self._pointer, _MOUSE[each])
            else:
                self._down.discard(_key_name(each))
                self.platform.listener.on_keys_up(self._down)

    def move_to(self, x: int, y: int) -> None:
        with self.acting():
            self._move_to(x, y)

    def _move_to(self, x: int, y: int) -> None:
        self._pointer = (x + 0.5, y + 0.5)
        self.platform.listener.on_motion(self._pointer)

    def click_pixels(self, clicks: Sequence[tuple[Pixel, int]]) -> None:
        with self.acting():
            for pixel, button in clicks:
                self._move_to(*pixel)
                self._go_down([button])
                self._come_up([button])

    def scroll(self, notches_down: float) -> None:
        with self.acting() as listener:
            listener.on_scroll(0, notches_down)

    def resize(self, width: int, height: int) -> None:
        with self.acting():
            self.platform.resize(width, height)

    def look_away(self) -> None:
        with self.acting() as listener:
            self._down.clear()
            listener.on_away()

    def close_window(self) -> None:
        """Press the close button."""
        with self.acting() as listener:
            listener.on_quit_asked()

    def exit_status(self) -> int | None:
        return None if self in self._running else 0

    def stop(self) -> int:
        if self in self._running:
            with self._as_its_process():
                self.app.stack.quit()
                self._end()
        return 0


def _key_name(x_name: str) -> str:
    return _KEY_NAMES.get(x_name, x_name.lower())
