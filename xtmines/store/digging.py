"""What the games in which squares are dug say of themselves alike."""

from typing import TypeVar

from xtmines.core.digging.field import DiggingField
from xtmines.core.digging.solitaire import Solitaire
from xtmines.core.record import Record
from xtmines.core.text import counted
from xtmines.solver.three_bv import solved_three_bv, three_bv
from xtmines.store.records.stakes import Stakes
from xtmines.store.scores.scoring import Progress, Scoring

S = TypeVar("S", bound=Solitaire)


class SolitaireScoring(Scoring[S]):
    """For a game that one player digs."""

    def progress(self, game: S, record: Record) -> Progress:
        mines, dug = counted(game.size.mines, "mine"), counted(len(game.field.counts), "square")
        return Progress(game.setup.game.title(), f"{game.grid} with {mines}, {dug} open")

    def facts(self, game: S, record: Record) -> dict[str, object]:
        return digging_facts(game.field, record, game.now, game.clicks)


def digging_facts(
    field: DiggingField, record: Record, milliseconds: int, clicks: int
) -> dict[str, object]:
    """What tells of the mines is null while they can still be scored on."""
    is_known = field.is_laid and not Stakes().why_not(record)
    return {
        "mines": field.size.mines,
        "milliseconds": milliseconds,
        "clicks": clicks,
        "bbbv": three_bv(field.layout) if is_known else None,
        "bbbv_solved": solved_three_bv(field.layout, field.counts) if is_known else None,
    }
