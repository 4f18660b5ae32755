"""Keeping Landmine's statistics, also through a disk that refuses them for a while."""

from functools import partial

from xtmines.core.errors import Problem
from xtmines.core.match import Match
from xtmines.modes.landmine.files.logbook import Logbook
from xtmines.modes.landmine.rules import Landmine
from xtmines.ui.pending_writes import PendingWrites, Unsaved
from xtmines.ui.toolkit.notices import Notices


def count_game(
    pending_writes: PendingWrites, notices: Notices, logbook: Logbook, match: Match[Landmine]
) -> None:
    """Add an ended game to the statistics, now or when the disk allows."""
    key = (logbook, match.id)
    is_late = key in pending_writes.unsaved
    try:
        (logbook.count_late if is_late else logbook.count)(match)
    except Problem as problem:
        if not is_late:
            notices.add(f"The statistics were not stored: {problem}")
        retry = partial(count_game, pending_writes, notices, logbook, match)
        pending_writes.add(key, Unsaved("Your statistics", str(problem), retry))
    else:
        pending_writes.remove(key)
