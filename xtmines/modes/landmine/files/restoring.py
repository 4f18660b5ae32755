"""Merging a backup's Landmine statistics, as the career's totals are merged."""

from collections.abc import Iterator
from functools import partial
from operator import add

from xtmines.core.errors import Problem
from xtmines.core.match import Match
from xtmines.modes.landmine.files.save_file import DEFAULT_NAME, SaveFile
from xtmines.modes.landmine.files.statistics import Statistics, result_of
from xtmines.modes.landmine.rules import Landmine
from xtmines.store.disk.folders import data_folder
from xtmines.store.incoming import Incoming, Step, ended_games


def plan_restore(incoming: Incoming) -> Iterator[Step]:
    theirs, game = incoming.read(_own_file) or (None, None)
    if theirs and game:
        yield partial(_merge, incoming, theirs.statistics, game)


def _own_file() -> tuple[SaveFile, Match[Landmine] | None]:
    file = SaveFile(data_folder() / DEFAULT_NAME)
    return file, file.load()


def _merge(incoming: Incoming, theirs: Statistics, their_game: Match[Landmine]) -> None:
    try:
        file, game = _own_file()
    except Problem as problem:
        incoming.remark(f"Landmine's statistics were left out: {problem}.")
        return
    ours = file.statistics
    before = dict(ours.by_board)
    new = [i for i in map(incoming.id_here, theirs.counted) if i not in ours.counted]
    if incoming.is_apart and len(new) == len(theirs.counted):
        ours.absorb(theirs, add)
    else:
        # The other replays may be of games that a save file of the player's counts instead.
        replays = {i: incoming.only_theirs[i] for i in new if i in incoming.only_theirs}
        for game_id, match in ended_games(replays):
            if isinstance(match.game, Landmine):
                ours.add(result_of(game_id, match.game))
        ours.absorb(theirs, max)
    if ours.by_board != before:
        kept = game or their_game
        # Loading counts the file's own game unless it is remembered, so that one goes last.
        ids = [i for i in dict.fromkeys([*ours.counted, *new]) if i != kept.id]
        ours.counted.clear()
        ours.counted.extend([*ids, *[kept.id] * bool(kept.game.ending)])
        file.write(kept)
