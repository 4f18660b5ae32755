"""Bringing a player's earlier scores into a shared table that they have joined."""

from functools import cache
from pathlib import Path

from msgspec.structs import replace

from xtmines.core.errors import Problem
from xtmines.store.disk.folders import ScoreFolder
from xtmines.store.scores.entries import Route
from xtmines.store.scores.forwarding import forward
from xtmines.store.scores.own_table import changing_own_table
from xtmines.store.scores.tables import Tables, with_tables
from xtmines.store.scores.writing import append, check_open, is_for_several, is_old, is_outsider


def earlier_games(tables: Tables) -> set[str]:
    """The ids of the player's entries that have reached no shared table, and could go into this."""
    own, index, folder = tables.own, tables.index, tables.folder
    if own is None or own.place == folder.place or is_old(folder) or is_outsider(folder):
        return set()
    is_common = cache(lambda place: is_for_several(ScoreFolder.at(Path(place))))
    here = folder.place
    placed = {
        route.id
        for route in index.routes(own).values()
        if route.folder == here
        or (route.has_arrived and (route.is_shared or is_common(route.folder)))
    }
    removed = {game_id for _, game_id in index.removals(own)}
    return index.ids(own) - placed - removed - tables.entered()


def games_to_offer(tables: Tables) -> int:
    return len(earlier_games(tables)) if is_for_several(tables.folder) else 0


def bring_earlier_games(folder: ScoreFolder) -> int:
    """Gives their number. Raises `Problem`."""
    check_open(folder)
    if not (ids := sorted(with_tables(folder, earlier_games))):
        return 0
    with changing_own_table() as own:
        before = with_tables(own, lambda tables: tables.index.routes(own)).values()
        number = 1 + max((route.number for route in before), default=0)
        append(own, [replace(Route.to(folder, game_id), number=number) for game_id in ids])
    if trouble := forward(folder).get(folder.place):
        raise Problem(trouble)
    return len(ids)
