"""Bringing a player's earlier scores into a shared table that they have joined."""

from xtmines.core.errors import Problem
from xtmines.store.disk.folders import ScoreFolder
from xtmines.store.scores.entries import Route
from xtmines.store.scores.tables import Tables, with_tables
from xtmines.store.scores.waiting import changing_own_table, forward
from xtmines.store.scores.writing import append, check_open, is_for_several, is_old, is_outsider


def earlier_games(tables: Tables) -> set[str]:
    """The ids of the player's entries that are in no table but their own, if they could go in."""
    own, index, folder = tables.own, tables.index, tables.folder
    if own is None or own.path == folder.path or not is_for_several(folder):
        return set()
    if is_old(folder) or is_outsider(folder):
        return set()
    removed = {game_id for _, game_id in index.removals(own)}
    return index.ids(own) - index.routes(own).keys() - removed - tables.entered()


def bring_earlier_games(folder: ScoreFolder) -> int:
    """Gives their number. Raises `Problem`."""
    check_open(folder)
    if not (ids := with_tables(folder, earlier_games)):
        return 0
    with changing_own_table() as own:
        append(own, [Route(game_id, str(folder.path), folder.is_shared) for game_id in sorted(ids)])
    if trouble := forward(folder).get(str(folder.path)):
        raise Problem(trouble)
    return len(ids)
