"""What a player can do and see, in the real window and on the screenless platform alike."""

import builtins
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import groupby
from typing import Any, Concatenate, ParamSpec, TypeVar

from driver import actions, questions
from driver.questions import Placement
from xtmines.app.loop import App
from xtmines.core.board import Board
from xtmines.core.grid import Square
from xtmines.core.moves import Move
from xtmines.core.record import Record
from xtmines.modes.duel.net.client.view import DuelView
from xtmines.platform.input import Touch
from xtmines.store.preferences.settings import Settings
from xtmines.ui.screen import Screen
from xtmines.ui.toolkit.geometry import Rect, between

PATIENCE = 30
_PAST_A_DOUBLE_CLICK = 0.4
#: Seconds in which the camera comes to rest and a touch is forgotten, and those of a long press.
_BETWEEN_LOOKS = 0.02
_BETWEEN_TOUCHES, _HOLD = 0.7, 0.5
_STROKE_STEPS = 4
LEFT, MIDDLE, RIGHT = 1, 2, 3
_BUTTONS = {
    "step": LEFT,
    "dig": LEFT,
    "throw": LEFT,
    "safe": MIDDLE,
    "chord": MIDDLE,
    "bomb": RIGHT,
    "mark": RIGHT,
}

#: A control by its name, or a square.
Target = str | Square
Pixel = tuple[int, int]
P = ParamSpec("P")
T = TypeVar("T")


class Verbs(ABC):
    """Somebody at the game. Keys go by their X names: `Right`, `shift+Down`, `question`."""

    #: What `stop` should give.
    expected_status = 0

    def ask(
        self, question: Callable[Concatenate[App, P], T], *args: P.args, **named: P.kwargs
    ) -> T:
        """Call a function inside the game, with its `App`, once all input so far is handled.

        For the real window it must be at the top level of a module, as those of `questions` are.
        """
        return self._call(partial(_apply, question, args, named))

    def do(self, action: Callable[Concatenate[App, P], T], *args: P.args, **named: P.kwargs) -> T:
        """As `ask`, for a function that changes something, as those of `actions` do."""
        outcome = self.ask(action, *args, **named)
        self._redraw()
        return outcome

    @abstractmethod
    def _call(self, function: Callable[[App], T]) -> T: ...

    def _redraw(self) -> None:  # noqa: B027
        """The real window needs no telling: it draws a frame after every call."""

    def wait_until(self, is_so: Callable[[], object], patience: float = PATIENCE) -> None:
        deadline = time.monotonic() + patience
        while not is_so():
            if time.monotonic() > deadline:
                raise TimeoutError(f"never true. {self._symptoms()}")
            self.wait(_BETWEEN_LOOKS)

    def _symptoms(self) -> str:
        return f"On screen: {self.text}"

    @abstractmethod
    def wait(self, seconds: float) -> None: ...

    @abstractmethod
    def press(self, *keys: str) -> None: ...

    @abstractmethod
    def type(self, text: str) -> None: ...

    @abstractmethod
    def hold(self, *keys_or_buttons: str | int) -> None: ...

    @abstractmethod
    def release(self, *keys_or_buttons: str | int) -> None: ...

    @abstractmethod
    def move_to(self, x: int, y: int) -> None:
        """In the window's pixels."""

    @abstractmethod
    def click_pixels(self, clicks: Sequence[tuple[Pixel, int]]) -> None:
        """Each place with its button, in one quick burst."""

    @abstractmethod
    def scroll(self, notches_down: int) -> None: ...

    @abstractmethod
    def resize(self, width: int, height: int) -> None: ...

    @abstractmethod
    def look_away(self) -> None:
        """The window loses the focus."""

    @abstractmethod
    def exit_status(self) -> int | None:
        """Of a game that should now end by itself."""

    @abstractmethod
    def stop(self) -> int:
        """End the game as Quit does, if it still runs, and give its exit status."""

    def wait_for_screen(self, kind: "builtins.type[Screen]") -> None:
        self.wait_until(lambda: self.screen is kind)

    def wait_for_text(self, text: str) -> None:
        self.wait_until(lambda: text in self.text)

    def settle(self) -> None:
        """Wait for the worker."""
        self.wait_until(lambda: self.ask(questions.is_idle))

    @property
    def screen(self) -> "builtins.type[Screen]":
        """The class of the top screen."""
        return self.ask(questions.screens)[-1]

    @property
    def text(self) -> str:
        """All the words in the window."""
        return " ".join(self.texts)

    @property
    def texts(self) -> list[str]:
        return self.ask(questions.texts)

    @property
    def clipped(self) -> list[str]:
        """The texts that do not fit their places."""
        return self.ask(questions.clipped)

    @property
    def controls(self) -> dict[str, Rect]:
        return self.ask(questions.controls)

    @property
    def enabled_controls(self) -> list[str]:
        return self.ask(questions.enabled_controls)

    @property
    def focused_control(self) -> str | None:
        return self.ask(questions.focused_control)

    @property
    def window_size(self) -> tuple[int, int]:
        return self.ask(questions.window_size)

    @property
    def settings(self) -> Settings:
        return self.ask(questions.settings)

    @property
    def board(self) -> Board | None:
        """As the top screen shows it."""
        return self.ask(questions.board)

    @property
    def seconds_to_settle(self) -> float:
        """Until the field has come to rest."""
        return self.ask(questions.seconds_to_settle)

    @property
    def cursor(self) -> Square | None:
        """The keyboard's place on the field."""
        return self.ask(questions.cursor)

    @property
    def sunken(self) -> list[Square]:
        """The squares that a held button presses in."""
        return self.ask(questions.sunken)

    @property
    def pencil_marks(self) -> dict[Square, str]:
        return self.ask(questions.pencil_marks)

    @property
    def is_paused(self) -> bool:
        return self.ask(questions.is_paused)

    @property
    def game(self) -> Any:
        """A copy of the game, of whichever kind, whatever screens lie on top of it."""
        return self.ask(questions.game)

    @property
    def record(self) -> Record:
        return self.ask(questions.record)

    @property
    def match_id(self) -> str:
        return self.ask(questions.match_id)

    @property
    def duel(self) -> DuelView:
        """As the waiting room or the duel on top knows it."""
        return self.ask(questions.duel)

    def point_at(self, target: Target) -> None:
        self.move_to(*self.pixel_of(target))

    def click(self, target: Target, button: int = LEFT) -> None:
        self.click_pixels([(self.pixel_of(target), button)])

    def touch(self, *touches: tuple[int, Touch, Pixel]) -> None:
        """Raw touches in one quick burst: a finger's number, what it does, and where."""
        self.do(actions.touch, touches)

    def tap(self, target: Target) -> None:
        """After a moment's look at the screen, so that it is never half of a double tap."""
        self.wait(_BETWEEN_TOUCHES)
        self.tap_pixel(self.pixel_of(target))

    def tap_pixel(self, pixel: Pixel) -> None:
        """At once."""
        self.touch((0, Touch.DOWN, pixel), (0, Touch.UP, pixel))

    def long_press(self, target: Target) -> None:
        self.wait(_BETWEEN_TOUCHES)
        pixel = self.pixel_of(target)
        self.touch((0, Touch.DOWN, pixel))
        self.wait(_HOLD)
        self.touch((0, Touch.UP, pixel))

    def pan(self, start: Pixel, end: Pixel) -> None:
        self._stroke((start, end))

    def pinch(self, centre: Pixel, factor: float, span: int = 120) -> None:
        """Two fingers, `span` pixels apart, spread by `factor`. By 1, they only tap."""
        (x, y), half = centre, span // 2
        self._stroke(*(((x + way, y), (x + round(way * factor), y)) for way in (-half, half)))

    def _stroke(self, *paths: tuple[Pixel, Pixel]) -> None:
        phases = [Touch.DOWN, *[Touch.MOVE] * _STROKE_STEPS, Touch.UP]
        touches = []
        for step, phase in enumerate(phases):
            for finger, path in enumerate(paths):
                x, y = between(*path, min(1, step / _STROKE_STEPS))
                touches.append((finger, phase, (round(x), round(y))))
        self.touch(*touches)

    def go_to(self, label: str) -> None:
        """From the title screen, by way of the menu that holds the button, if one does."""
        for group in self.ask(questions.menus_holding, label):
            self.click(group)
        self.click(label)

    def click_moves(self, moves: Iterable[Move], placement: Placement | None = None) -> None:
        """Steps, digs and marks, each with its mouse button, in one quick burst; and throws.

        Whoever has just asked for the placement saves the game a frame by giving it.
        """
        placed = ((move.verb, move.square) for move in moves if move.square)
        for is_throw, run in groupby(placed, lambda move: move[0] == "throw"):
            where, placement = placement or self.ask(questions.placement), None
            clicks = [(_middle_of(square, where), _BUTTONS[verb]) for verb, square in run]
            (self._throw if is_throw else self.click_pixels)(clicks)

    def _throw(self, clicks: list[tuple[Pixel, int]]) -> None:
        for click in clicks:
            self.click("grenade")
            self.click_pixels([click])
            self.wait(_PAST_A_DOUBLE_CLICK)  # The next step may be into the crater.

    def pixel_of(self, target: Target) -> Pixel:
        if not isinstance(target, str):
            return _middle_of(target, self.ask(questions.placement))
        return _middle_of((0, 0), self.ask(questions.control_placement, target))


def _apply(function: Callable[..., T], args: tuple[Any, ...], named: dict[str, Any], app: App) -> T:
    return function(app, *args, **named)


def _middle_of(square: Square, placement: Placement) -> Pixel:
    scale, first = placement
    x, y = first.moved(square[0] * first.width, square[1] * first.height).centre
    return int(x * scale), int(y * scale)
