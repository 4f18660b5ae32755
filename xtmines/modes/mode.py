"""What a mode gives the program. Each part loads only when it is asked for."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from argparse import ArgumentParser
    from collections.abc import Callable, Sequence
    from pathlib import Path
    from typing import Any

    from xtmines.core.game import Game
    from xtmines.core.record import Record
    from xtmines.formats.codes import Codes
    from xtmines.store.records.kinds import ReplayKind
    from xtmines.store.records.seals import Seal
    from xtmines.store.scores.definitions import Table
    from xtmines.store.scores.scoring import Scoring
    from xtmines.terminal.dealing import Dealing
    from xtmines.ui.score_tabs import Tab
    from xtmines.ui.services import ModeScreens, Services
    from xtmines.ui.title_buttons import Headline, TitleCard, TitleEntry
    from xtmines.ui.toolkit.widgets import Button


class Command(NamedTuple):
    """A word of the command line."""

    name: str
    #: Its line in `xtmines --help`.
    summary: str
    #: Adds the description, the arguments and `run`, which returns an exit status or an `Opening`.
    declare: Callable[[ArgumentParser], None]


class Exporter(NamedTuple):
    """A button of the list of replays, which writes a game in another program's format."""

    label: str
    tip: str
    export: Callable[[Services, Callable[[], Record]], object]


class Mode(NamedTuple):
    """One game, with all that belongs to it."""

    #: As its records have it.
    name: str
    commands: tuple[Command, ...]
    load_game: Callable[[], type[Game]]
    #: What its games leave in the store, and how they are described there.
    load_scoring: Callable[[], Scoring[Any]]
    load_screens: Callable[[], ModeScreens]
    #: Its buttons in the title screen's menus. The first one's icon stands for the mode.
    title_entries: tuple[TitleEntry, ...]
    #: Its kinds of challenge code, if it has any.
    load_codes: Callable[[], Codes[Any]] | None = None
    #: The title screen's large buttons.
    title_cards: tuple[TitleCard, ...] = ()
    #: On the worker, after the title screen's first frame: its line of news. One mode has it.
    read_headline: Callable[[Services], Headline | None] | None = None
    #: Runs when the program opens on the title screen.
    welcome: Callable[[Services], object] | None = None
    #: Opens a result or a code of any mode, or with "" asks for one. One mode has it.
    open_pasted: Callable[[Services, str], object] | None = None
    #: Its part of `xtmines deal`, if it has one.
    load_dealing: Callable[[], Dealing] | None = None
    #: For a mode with fields that everyone gets one attempt at.
    load_seal: Callable[[], Seal] | None = None
    #: `xtmines scores` loads those of all modes, so their module should import little.
    load_tables: Callable[[], Sequence[Table]] = tuple
    #: Its tabs of the scores screen, in place of a plain one for each table.
    make_tabs: Callable[[Services], Sequence[Tab]] | None = None
    replay_kinds: tuple[ReplayKind, ...] = ()
    exporter: Exporter | None = None
    #: Reads a replay of ours or of another program, and warns of doubts. One mode has it.
    read_replay: Callable[[Path, Callable[[str], object]], Record] | None = None
    #: Reads a file on the worker, and says what it can do with it. Raises `Problem` for a fault.
    uses_of_file: Callable[[Services, Path], Sequence[Button]] | None = None
    #: Whether it can be played on this system. Its replays open on any.
    is_offered: Callable[[], bool] = lambda: True
