"""What the program gives a game, and what a game tells the program of itself.

The text commands import this too, so it loads none of what it names.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from collections.abc import Callable, Mapping
    from pathlib import Path
    from typing import Any

    from xtmines.core.game import Game
    from xtmines.core.match import Match
    from xtmines.core.record import Record
    from xtmines.store.records.saves import Save
    from xtmines.store.scores.results import Receipt
    from xtmines.ui.desktop import Desktop
    from xtmines.ui.navigator import Navigator
    from xtmines.ui.pending_writes import PendingWrites
    from xtmines.ui.preferences import Preferences
    from xtmines.ui.presenter import Presenter
    from xtmines.ui.screen import ScreenStack
    from xtmines.ui.sounds import Sounds
    from xtmines.ui.toolkit.notices import Notices
    from xtmines.ui.toolkit.timers import Timers
    from xtmines.ui.toolkit.worker import Worker

    GiveUp = Callable[["Services", Match[Any], Save, Callable[[Receipt], object]], object]


class Services(NamedTuple):
    """What it takes to run a game or to open one. Other screens get only the pieces they use."""

    stack: ScreenStack
    preferences: Preferences
    sounds: Sounds
    timers: Timers
    worker: Worker
    notices: Notices
    pending_writes: PendingWrites
    desktop: Desktop
    navigator: Navigator
    games: Mapping[str, ModeScreens]


class Opening(NamedTuple):
    """A command's wish for a window: what to show over the title screen, and for whom."""

    show: Callable[[Services], object]
    name: str | None = None
    scores: Path | None = None


#: The title screen's menus that a game can add to.
GAMES_GROUP, LEARNING_GROUP = "More games", "Learn"


class TitleEntry(NamedTuple):
    """A button in one of the title screen's menus."""

    label: str
    icon: str
    tip: str
    show: Callable[[Services], object]
    group: str = GAMES_GROUP


class ModeScreens(NamedTuple):
    """One game, as the title screen, the replays and the help know it."""

    #: As its records have it.
    name: str
    title_entries: tuple[TitleEntry, ...]
    presenter: Presenter[Any]
    #: In data/help.
    help_file: str
    #: Opens a saved game. None for a game that is never saved.
    resume: Callable[[Services, Match[Any], Save], object] | None = None
    #: Ends a saved game unseen, where there is more to do than to score it.
    give_up: GiveUp | None = None
    #: Starts a record's field as practice, against its ghost: the one shown, or else its first.
    race: Callable[[Services, Callable[[], Record], Game | None], object] | None = None
