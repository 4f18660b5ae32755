"""Turning the pages of a list that runs from newer to older."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic, TypeVar

from xtmines.platform.input import KeyPress
from xtmines.ui.screen import Part
from xtmines.ui.toolkit.listing import PAGE_KEYS
from xtmines.ui.toolkit.wheel import Wheel
from xtmines.ui.toolkit.widgets import Button

T = TypeVar("T")


class Pager(Part, Generic[T]):
    """Holds which page of a list shows, and turns it by keys, wheel and buttons."""

    def __init__(self, items: Callable[[], Sequence[T]], per_page: int) -> None:
        self._items = items
        self._per_page = per_page
        self._wanted = 0
        self._wheel = Wheel()

    @property
    def pages(self) -> int:
        return max(1, math.ceil(len(self._items()) / self._per_page))

    @property
    def page(self) -> int:
        """From 0. The list may have shrunk since it was turned to."""
        return max(0, min(self.pages - 1, self._wanted))

    @property
    def shown(self) -> Sequence[T]:
        return self._items()[self.page * self._per_page :][: self._per_page]

    def turn(self, pages: int) -> None:
        self._wanted = self.page + pages

    def rewind(self) -> None:
        self._wanted = 0

    def on_key(self, press: KeyPress, action: str) -> bool:
        self.turn(PAGE_KEYS.get(press.name, 0))
        return press.name in PAGE_KEYS

    def on_scroll(self, across: float, down: float) -> None:
        self.turn(self._wheel.steps(down))

    def buttons(self) -> list[Button]:
        newer = partial(self.turn, -1) if self.page else None
        older = partial(self.turn, 1) if self.page + 1 < self.pages else None
        turning = [
            Button(
                "Newer", newer, "The page before. [PgUp]" if newer else "This is the first page."
            ),
            Button("Older", older, "The next page. [PgDn]" if older else "This is the last page."),
        ]
        return turning if self.pages > 1 else []
