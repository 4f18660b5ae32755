"""Files to and from the player, through `data/site/storage.js`."""

from collections.abc import Callable
from importlib import import_module
from pathlib import Path


class BrowserPicker:
    """The browser's picker and downloads, and what is dropped on the page."""

    def __init__(self) -> None:
        self._page = import_module("xtmines_picker")

    def attach(self, on_file: Callable[[Path], object]) -> None:
        self._page.attach(lambda path: on_file(Path(path)))

    def pick(self) -> None:
        self._page.pick()

    def save(self, name: str, data: bytes) -> None:
        self._page.save(name, data)
