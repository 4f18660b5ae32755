"""What the program gives a mode, and what a mode gives the shared screens.

The text commands import this too, so it loads none of what it names.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from collections.abc import Callable, Mapping
    from pathlib import Path
    from typing import Any

    from xtmines.core.game import Game
    from xtmines.core.grid import Square
    from xtmines.core.match import Match
    from xtmines.core.record import Record
    from xtmines.store.records.saves import Save
    from xtmines.store.scores.results import Receipt
    from xtmines.ui.desktop import Desktop
    from xtmines.ui.help import PaintScene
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


class ModeScreens(NamedTuple):
    """What the shared screens ask of a mode: the replay viewer, the help and the saved games."""

    presenter: Presenter[Any]
    #: In data/help.
    help_file: str
    #: Draws a help card's `scene`, which is a name and the square in its middle.
    help_scene: Callable[[str, Square], PaintScene] | None = None
    #: Opens a saved game. None for a game that is never saved.
    resume: Callable[[Services, Match[Any], Save], object] | None = None
    #: Ends a saved game unseen, where there is more to do than to score it.
    give_up: GiveUp | None = None
    #: Starts a record's field as practice, against its ghost: the one shown, or else its first.
    race: Callable[[Services, Callable[[], Record], Game | None], object] | None = None
