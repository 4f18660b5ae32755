"""The browser's tab. Nothing may block here, so the host turns the loop."""

import json
from base64 import b64encode
from collections import deque
from collections.abc import Callable, Sequence
from functools import partial
from typing import Protocol

from xtmines.platform.browser import messages
from xtmines.platform.browser.events import pass_on
from xtmines.platform.browser.fonts import BrowserFont
from xtmines.platform.browser.host import Host
from xtmines.platform.browser.lateness import Lateness
from xtmines.platform.browser.picker import BrowserPicker
from xtmines.platform.browser.renderer import Renderer
from xtmines.platform.frame import Frame, Picture, TextBox
from xtmines.platform.interface import Listener


class Program(Protocol):
    """What a tab asks of the game, beyond what a window does."""

    def scene(self) -> object:
        """The screen that gets the input."""

    def is_between_games(self) -> bool: ...

    def open_link(self, fragment: str) -> None: ...

    def note_windowed(self) -> None: ...


def _tell(host: Host, kind: str, **details: object) -> None:
    host.tell(json.dumps({"type": kind, **details}))


class PageSpeaker:
    """Has the page play the sounds, since a worker cannot."""

    def __init__(self, host: Host) -> None:
        self._host = host

    def load(self) -> None:
        """The page fetches them by itself."""

    def play(self, name: str, volume: float) -> None:
        if volume:
            _tell(self._host, "sound", name=name, volume=volume)


class BetweenFrames:
    """There are no threads, so slow work waits here until the host has shown a frame."""

    def __init__(self) -> None:
        self.waiting: deque[Callable[[], None]] = deque()

    def start(self, work: Callable[[], None]) -> None:
        self.waiting.append(work)

    def finish(self) -> None:
        while self.waiting:
            self.waiting.popleft()()


class Tab:
    """The `Platform` in a browser. The host calls `hear`, `turn` and `work`."""

    def __init__(self, host: Host, greeting: messages.Greeting, program: Program) -> None:
        self.speaker = PageSpeaker(host)
        self.background = BetweenFrames()
        self.picker = BrowserPicker()
        self.size, self.density = greeting.size, greeting.density
        self.address, self.has_touch = greeting.address, greeting.has_touch
        self._host = host
        self._program = program
        self._tell = partial(_tell, host)
        self._renderer = Renderer(host.graphics)
        self._lateness = Lateness(self.now, program.scene)
        self._pasted: str | None = None
        self._boxes: Sequence[TextBox] = ()
        self._edits = self._edits_shown = 0
        self._is_woken = self._is_outdated = self._is_awaited = False

    def hear(self, batch: str) -> None:
        for message in messages.read_messages(batch):
            self._hear(message)

    def turn(self) -> float | None:
        """Returns the seconds until the next turn, or None if only input can matter."""
        self._is_woken = False
        wait = self._turn()
        if self._is_over() or (self._is_outdated and self._program.is_between_games()):
            self.background.finish()
            self._tell("over")
            self._host.stop()
        return 0 if self._is_woken else wait

    def has_work(self) -> bool:
        return bool(self.background.waiting)

    def work(self) -> None:
        self.background.waiting.popleft()()

    def _hear(self, message: messages.Message) -> None:
        match message:
            case messages.Resized():
                self.size, self.density = message.size, message.density
                self._listener.on_exposed()
            case messages.Restored():
                self._renderer.forget()
                self._listener.on_exposed()
            case messages.Away():
                self._listener.on_away()
            case messages.Returned():
                self._is_awaited = True
                self._listener.on_exposed()
            case messages.Linked():
                self._program.open_link(message.fragment)
                self._listener.on_exposed()
            case messages.Windowed():
                self._program.note_windowed()
                self._listener.on_exposed()
            case messages.Outdated():
                self._is_outdated = True
            case _:
                self._hear_input(message)

    def _hear_input(self, message: messages.Input) -> None:
        if isinstance(message, messages.Edited):
            self._edits = message.number
            self._listener.on_exposed()  # The input is put right even if nothing comes of this.
            if not any(box.is_focused and box.name == message.box for box in self._boxes):
                return
        if self._lateness.lets_through(message):
            self._pasted = message.text if isinstance(message, messages.Pasted) else None
            pass_on(message, self._listener, age=max(0, self.now() - message.at))
            self._pasted = None

    def now(self) -> float:
        return self._host.now()

    def font(self, pixels: int, *, is_bold: bool) -> BrowserFont:
        return BrowserFont(self._host, pixels, is_bold=is_bold)

    def show(self, frame: Frame) -> None:
        self._renderer.draw(frame)
        self._lateness.note_frame()
        if (frame.text_boxes, self._edits) != (self._boxes, self._edits_shown):
            self._boxes, self._edits_shown = frame.text_boxes, self._edits
            self._tell("boxes", boxes=[box._asdict() for box in self._boxes], edits=self._edits)
        if self._is_awaited:
            self._is_awaited = False
            self._tell("shown")

    def clipboard(self) -> str:
        if self._pasted is None:
            self._tell("paste")
        return (self._pasted or "").strip()

    def copy(self, text: str) -> None:
        self._tell("copy", text=text)

    def show_icon(self) -> None:
        """The page has it."""

    def set_title(self, title: str) -> None:
        self._tell("title", title=title)

    def set_pointer(self, picture: Picture | None) -> None:
        pixels = b64encode(picture.pixels).decode() if picture else ""
        self._tell("pointer", width=picture.width if picture else 0, pixels=pixels)

    def set_full_screen(self, is_on: bool) -> None:
        self._tell("fullScreen", isOn=is_on)

    def geometry(self) -> str:
        return ""

    def attach(self, listener: Listener) -> None:
        self._listener = listener

    def run(self, turn: Callable[[], float | None], is_over: Callable[[], bool]) -> None:
        """Returns at once."""
        self._turn, self._is_over = turn, is_over

    def wake(self) -> None:
        self._is_woken = True

    def hide(self) -> None:
        pass

    def close(self) -> None:
        pass
