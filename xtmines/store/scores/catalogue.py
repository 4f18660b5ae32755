"""The modes' tables and their scoring, by name. `app/modes.py` fills both catalogues."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING, Any

from xtmines.core.catalogue import Catalogue

if TYPE_CHECKING:
    from collections.abc import Mapping, Sequence

    from xtmines.store.scores.definitions import Table
    from xtmines.store.scores.scoring import Scoring

#: Apart from the scoring, so that a table can be printed without loading what plays its games.
TABLES: Catalogue[Sequence[Table]] = Catalogue()
SCORING: Catalogue[Scoring[Any]] = Catalogue()


def all_tables() -> Mapping[str, Table]:
    """Those of every mode, by their own names."""
    return _tables_of(*TABLES)


@cache
def _tables_of(*modes: str) -> Mapping[str, Table]:
    return {table.name: table for mode in modes for table in TABLES[mode]}
