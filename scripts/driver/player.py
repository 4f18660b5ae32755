"""Somebody at the window: reads the screen through the host, and acts only through xdotool."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Mapping, Sequence
from multiprocessing import Pipe
from pathlib import Path
from typing import cast

from PIL import Image, ImageGrab

from driver import actions, native
from driver.pipes import Line
from driver.verbs import PATIENCE, Pixel, T, Verbs
from xtmines.app.loop import App

_SCRIPTS = Path(__file__).resolve().parents[1]
_WHEEL_UP, _WHEEL_DOWN = 4, 5


class Player(Verbs):
    """Plays the real game in a process of its own."""

    _line: Line

    def __init__(self, display: str, *arguments: object, env: Mapping[str, str] = {}) -> None:
        """Starts `xtmines ARGUMENTS` and waits for its window."""
        self.display = display
        self._env = {**os.environ, "DISPLAY": display, **env}
        self._env["PYTHONPATH"] = os.pathsep.join(map(str, (_SCRIPTS, _SCRIPTS.parent)))
        self._errors = tempfile.TemporaryFile("w+")  # noqa: SIM115  # Read even after the end.
        self._start(arguments)
        self.focus()

    def _start(self, arguments: tuple[object, ...]) -> None:
        self._line, theirs = Pipe()
        command = [sys.executable, "-m", "driver.host", theirs.fileno(), *arguments]
        self.process = subprocess.Popen(
            list(map(str, command)), env=self._env, pass_fds=[theirs.fileno()], stderr=self._errors
        )
        theirs.close()
        self.window = self.ask(native.window_id)

    @property
    def errors(self) -> str:
        """What the game has written to standard error."""
        self._errors.seek(0)
        return self._errors.read()

    def _call(self, function: Callable[[App], T]) -> T:
        try:
            self._line.send(function)
            if not self._line.poll(PATIENCE):
                raise TimeoutError(f"no answer to: {function}")
            is_answered, answer = self._line.recv()
        except (EOFError, ConnectionError):
            raise RuntimeError(f"the game ended ({self.process.wait()}): {self.errors}") from None
        if not is_answered:
            raise RuntimeError(answer)
        return cast(T, answer)

    def wait(self, seconds: float) -> None:
        time.sleep(seconds)

    def xdotool(self, *words: object) -> None:
        subprocess.run(["xdotool", *map(str, words)], env=self._env, check=True)

    def focus(self) -> None:
        self.xdotool("windowraise", self.window, "windowfocus", self.window)

    def resize(self, width: int, height: int) -> None:
        self.xdotool("windowmove", self.window, 0, 0, "windowsize", self.window, width, height)
        self.wait_until(lambda: self.window_size == (width, height))

    def press(self, *keys: str) -> None:
        self.xdotool("key", "--delay", 2, *keys)

    def type(self, text: str) -> None:
        self.xdotool("type", "--", text)

    def hold(self, *keys_or_buttons: str | int) -> None:
        for each in keys_or_buttons:
            self.xdotool("mousedown" if isinstance(each, int) else "keydown", each)

    def release(self, *keys_or_buttons: str | int) -> None:
        for each in keys_or_buttons:
            self.xdotool("mouseup" if isinstance(each, int) else "keyup", each)

    def move_to(self, x: int, y: int) -> None:
        self.xdotool("mousemove", "--window", self.window, x, y)

    def click_pixels(self, clicks: Sequence[tuple[Pixel, int]]) -> None:
        words: list[object] = []
        for pixel, button in clicks:
            words += ["mousemove", "--window", self.window, *pixel]
            words += ["mousedown", button, "mouseup", button]
        self.xdotool(*words)

    def scroll(self, notches_down: int) -> None:
        wheel = _WHEEL_DOWN if notches_down > 0 else _WHEEL_UP
        self.xdotool("click", "--repeat", abs(notches_down), wheel)

    def look_away(self) -> None:
        self.xdotool("windowunmap", self.window)

    def picture(self) -> Image.Image:
        """The window's pixels, as the X server has them."""
        for _ in range(3):  # A frame is drawn between two questions; the first may move the focus.
            x, y, width, height = self.ask(native.geometry)
        return ImageGrab.grab((x, y, x + width, y + height), xdisplay=self.display)

    def exit_status(self) -> int:
        return self.process.wait(PATIENCE)

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()

    def stop(self) -> int:
        if self.process.poll() is None:
            try:
                self._line.send(actions.quit_game)
                self.process.wait(PATIENCE)
            except (ConnectionError, subprocess.TimeoutExpired):
                self.process.kill()
        self._line.close()
        return self.process.wait()
