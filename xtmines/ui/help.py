"""The help pages of a game, read from data/help."""

import tomllib
from collections.abc import Callable
from functools import cache, partial
from typing import Any

from xtmines.core.grid import Square
from xtmines.core.offers import OFFERS
from xtmines.core.resources import DATA
from xtmines.ui.dialogs import Menu, nothing
from xtmines.ui.preferences import Preferences
from xtmines.ui.screen import Screen
from xtmines.ui.toolkit import scrolling, widgets
from xtmines.ui.toolkit.canvas import Canvas
from xtmines.ui.toolkit.flow import Flow
from xtmines.ui.toolkit.geometry import Rect
from xtmines.ui.toolkit.lettering import Style
from xtmines.ui.toolkit.sizing import TARGET
from xtmines.ui.toolkit.widgets import BUTTON_HEIGHT, Button

PaintScene = Callable[[Canvas, Rect], object]

_PICTURE = 48
_TALLEST_CARD = 124
_LEAST_WIDTH = 330
#: Two rows.
_TALLEST_TABS = 2 * TARGET + widgets.GAP


def _read(file: str) -> dict[str, Any]:
    return tomllib.loads((DATA / "help" / file).read_text(encoding="utf-8"))


def _pages(book: dict[str, Any]) -> dict[str, list[dict[str, Any]]]:
    """A page with only a title, or a card with only a head, is the one in the `base` book."""
    base = _pages(_read(book["base"])) if "base" in book else {}
    cards = {card["head"]: card for page in base.values() for card in page}
    return {
        page["title"]: [
            shown
            for card in page.get("items") or base[page["title"]]
            if (shown := _as_offered(card if "text" in card else cards[card["head"]]))["text"]
        ]
        for page in book["page"]
    }


def _as_offered(card: dict[str, Any]) -> dict[str, Any]:
    """A card's `in_browser` takes the place of its text there. An empty one hides the card."""
    return card if OFFERS.folders else card | {"text": card.get("in_browser", card["text"])}


class HelpScreen(Screen):
    """Pages of cards, each with a picture and a few words."""

    def __init__(
        self,
        preferences: Preferences,
        file: str,
        page: str,
        make_scene: Callable[[str, Square], PaintScene] | None,
    ) -> None:
        self._preferences = preferences
        self._scene = make_scene and cache(make_scene)
        self._open(file, page)

    def _open(self, file: str, page: str = "") -> None:
        book = _read(file)
        self._title, self._companions = book["title"], book.get("companions", [])
        self._pages = _pages(book)
        self._ground = book.get("ground", "grunt")
        self._page = self.focus = page or next(iter(self._pages))

    def _turn_to(self, page: str) -> None:
        if self.focus == self._page:
            self.focus = page
        self._page = page

    def paint(self, canvas: Canvas) -> None:
        ways = [Button("Back", self.close)]
        for other in self._companions:
            ways.append(Button(other["label"], partial(self._open, other["file"])))
        room = widgets.page(canvas, self._title, ways)
        worded = self._preferences.with_keys
        tabs = [
            Button(worded(page), partial(self._turn_to, page), is_on=page == self._page)
            for page in self._pages
        ]
        cards = (
            item | {"head": worded(item["head"]), "text": worded(item["text"])}
            for item in self._pages[self._page]
        )
        items = [card for card in cards if card["text"]]
        if canvas.is_compact:
            with scrolling.pane(canvas, room, f"{self._title} {self._page}") as flow:
                is_many = widgets.row_height(canvas, flow.width, tabs) > _TALLEST_TABS
                flow.buttons(self._pager(tabs) if is_many else tabs)
                for cell, item in zip(flow.cells(len(items), _LEAST_WIDTH), items, strict=True):
                    self._flow_item(cell, item)
            return
        room = widgets.tabs(canvas, room, tabs, BUTTON_HEIGHT)
        count = (len(items) + 1) // 2
        rows = room.cut_top(min(room.height, count * (_TALLEST_CARD + 8)))[0].rows(count, 8)
        places = (place for row in rows for place in row.columns(2, 8))
        for place, item in zip(places, items, strict=False):
            self._paint_item(canvas, place, item)

    def _pager(self, tabs: list[Button]) -> list[Button]:
        """One row in place of the tabs: the pages on either side, and a list of them all."""
        at = list(self._pages).index(self._page)
        menu = Menu(self._title, [*tabs, Button("Back", nothing)])
        label = f"{tabs[at].label}, {at + 1} of {len(tabs)}"
        return [
            Button("Previous", tabs[at - 1].action),
            Button(label, partial(self.stack.push, menu), detail="all pages", name=self._page),
            Button("Next", tabs[(at + 1) % len(tabs)].action),
        ]

    def _paint_item(self, canvas: Canvas, rect: Rect, item: dict[str, Any]) -> None:
        widgets.panel(canvas, rect)
        picture, words = rect.inset(10, 6).cut_left(_PICTURE, 12)
        self._paint_picture(canvas, picture.cut_top(_PICTURE)[0].moved(0, 4), item)
        text = item["text"]
        head, body = words.cut_top(24)
        body = body.cut_top(min(body.height, canvas.height_of(text, body.width)))[0]
        canvas.text(item["head"], head, Style.BOLD, canvas.colours.accent)
        canvas.paragraph(text, body)

    def _flow_item(self, flow: Flow, item: dict[str, Any]) -> None:
        with flow.card() as card, card.beside(_PICTURE, _PICTURE) as (picture, words):
            self._paint_picture(flow.canvas, picture, item)
            words.text(item["head"], Style.BOLD, flow.canvas.colours.accent)
            words.text(item["text"])

    def _paint_picture(self, canvas: Canvas, rect: Rect, item: dict[str, Any]) -> None:
        if "scene" in item and self._scene:
            name, x, y = item["scene"]
            self._scene(name, (x, y))(canvas, rect.inset(-2))  # Room for three squares.
        else:
            self._paint_sprite(canvas, rect, item["picture"])

    def _paint_sprite(self, canvas: Canvas, rect: Rect, sprite: str) -> None:
        is_on_walked = sprite.startswith(("digit", "marsh-digit", "man", "fx"))
        if not sprite.startswith(("icon", "insignia", "face")):
            state = "walked" if is_on_walked else "unknown"
            canvas.sprite(f"ground/{self._ground}/{state}-0", rect)
        canvas.icon(sprite, rect.centre, _PICTURE / max(canvas.theme.size_of(sprite)))
