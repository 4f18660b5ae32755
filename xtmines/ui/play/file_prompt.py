"""Asks for a file, by its name or through the browser, and stays open until it can be used."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from xtmines.core.errors import Problem
from xtmines.ui.desktop import Desktop
from xtmines.ui.screen import Screen
from xtmines.ui.sounds import Sounds
from xtmines.ui.toolkit import scrolling, widgets
from xtmines.ui.toolkit.canvas import Align, Canvas
from xtmines.ui.toolkit.notices import told
from xtmines.ui.toolkit.widgets import Button

_LONGEST_PATH = 250
_WIDTH = 620


class FilePrompt(Screen):
    """Asks for a file. `use` raises `Problem` to refuse it, or moves on to another screen."""

    is_overlay = True

    def __init__(
        self,
        desktop: Desktop,
        sounds: Sounds,
        title: str,
        text: str,
        use: Callable[[Path], object],
        offer: str = "",
        verb: str = "Open",
    ) -> None:
        self._picker = desktop.picker
        self._sounds = sounds
        self._title = title
        self._text = text
        self._use = use
        self._name = offer
        self._verb = verb
        self._has_asked = False

    def on_top(self) -> None:
        if self._picker and not self._has_asked:
            self._has_asked = True
            self._picker.pick()

    def _type(self, name: str) -> None:
        self._name = name

    def _open(self) -> None:
        if self._name.strip():
            self.on_file(_path_of(self._name.strip()))

    def on_file(self, path: Path) -> bool:
        try:
            _check_kind(path)
            self._use(path)
        except Problem as problem:
            self.refuse(str(problem))
        return True

    def refuse(self, why: str) -> None:
        self._text = told(why)
        self._sounds.play("refuse")

    def paint(self, canvas: Canvas) -> None:
        answer = Button(self._verb, self._open, is_primary=True)
        if self._picker:
            answer = Button("Choose a file", self._picker.pick, is_primary=True)
        buttons = [answer, Button("Cancel", self.close)]
        with scrolling.dialog(canvas, self._title, _WIDTH, buttons) as flow:
            flow.text(self._text, align=Align.CENTRE)
            if not self._picker:
                box = flow.take(widgets.button_height(canvas))
                widgets.text_box(
                    canvas, box, "file", self._name, self._type, _LONGEST_PATH, self._open
                )


def _path_of(name: str) -> Path:
    """A file manager copies a name in quotes, or as an address."""
    if len(name) > 2 and name[0] == name[-1] and name[0] in "\"'":
        name = name[1:-1]
    if name.startswith("file:///"):
        from urllib.request import url2pathname

        name = url2pathname(name.removeprefix("file://"))
    with suppress(RuntimeError):  # No such user: the tilde is part of the name.
        return Path(name).expanduser()
    return Path(name)


def _check_kind(path: Path) -> None:
    """Reading a pipe or a terminal can wait for ever, and the window with it."""
    with suppress(OSError):  # Whoever opens the file will name the cause.
        if path.exists() and not path.is_file():
            raise Problem(f"cannot use {path}: it is not an ordinary file")
