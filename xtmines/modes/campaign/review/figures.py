"""The figures of a row that can be read off a game and its record, with no reasoning."""

from __future__ import annotations

from itertools import pairwise
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from xtmines.core.moves import Move
    from xtmines.core.record import Record
    from xtmines.modes.campaign.rules.game import Campaign
    from xtmines.modes.campaign.rules.level import Level

#: In milliseconds: the shortest wait that a row counts.
LONG_PAUSE = 5000


def plain_figures(game: Campaign, record: Record) -> dict[str, int]:
    """By the names that a row has for them."""
    acts = [timed.at for timed in record.moves if ends_a_pause(timed.move)]
    paid = game.rules.prices.keys()
    return {
        "milliseconds": sum(level.milliseconds for level in game.road),
        "deaths": len(game.deaths),
        "aids": sum(level.hints + len(level.aids_used & paid) for level in game.road),
        "pauses": sum(_pauses(level, acts) for level in game.road),
    }


def ends_a_pause(move: Move) -> bool:
    """Asking for a hint, or switching an aid, is part of the pause that it falls in."""
    return move.square is not None or move.verb == "force"


def _pauses(level: Level, acts: list[int]) -> int:
    if level.started_at is None:
        return 0
    end = level.started_at + level.milliseconds
    times = [*(at for at in acts if level.started_at <= at <= end), end]
    return sum(later - earlier >= LONG_PAUSE for earlier, later in pairwise(times))
