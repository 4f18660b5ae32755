"""What a mode puts on the title screen. It is plain data, so that no mode's screens load for it."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from collections.abc import Callable

    from xtmines.ui.services import Services

#: The title screen's menus that a mode can add to.
GAMES_GROUP, LEARNING_GROUP = "More games", "Learn"


class TitleEntry(NamedTuple):
    """A button in one of the title screen's menus."""

    label: str
    icon: str
    tip: str
    show: Callable[[Services], object]
    group: str = GAMES_GROUP


class CardNews(NamedTuple):
    """What a card shows today, in place of its own icon and lines."""

    icon: str
    lines: tuple[str, str]
    #: Something is there to be played, so the card stands out.
    is_waiting: bool


class Headline(NamedTuple):
    """What is new since the last visit, and the way there."""

    text: str
    show: Callable[[], object]


class TitleCard(NamedTuple):
    """One of the large buttons. There is room for two beside Continue."""

    label: str
    icon: str
    show: Callable[[Services], object]
    tip: str = ""
    lines: tuple[str, str] = ("", "")
    #: Runs on the worker: when the title screen comes to the top, and at midnight.
    read_news: Callable[[], CardNews] | None = None
