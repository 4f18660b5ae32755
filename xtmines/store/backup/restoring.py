"""Restoring a backup. Both sides are read before anything is written."""

from contextlib import ExitStack
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from xtmines.core.errors import Problem, explained
from xtmines.core.text import counted
from xtmines.store.backup import games
from xtmines.store.backup.archive import unpack
from xtmines.store.backup.careers import (
    counted_in,
    make_way,
    merge_careers,
    own_careers,
    read_careers,
)
from xtmines.store.backup.choices import plan_choices
from xtmines.store.backup.scores import plan_scores
from xtmines.store.disk.folders import ScoreFolder, data_folder
from xtmines.store.disk.locks import holding
from xtmines.store.incoming import Incoming, Step
from xtmines.store.scores.catalogue import SCORING


class Restored(NamedTuple):
    """What a restore brought."""

    replays: int
    saves: int
    remarks: list[str]

    @property
    def summary(self) -> str:
        if not (self.replays or self.saves):
            return "Restored. The backup has no game that was not here already."
        finished, saved = counted(self.replays, "finished game"), counted(self.saves, "saved game")
        return f"Restored {finished} and {saved}, with your career and scores."


def restore(path: Path, folder: ScoreFolder) -> Restored:
    """`folder` has the player's tables. Raises `Problem`."""
    with ExitStack() as held:
        with explained("unpack", path):
            unpacked = Path(held.enter_context(TemporaryDirectory(prefix="xtmines-")))
        incoming = Incoming(unpacked, unpack(path, unpacked).login, folder)
        held.enter_context(holding(data_folder() / "restore.lock"))
        steps, restored = _plan(incoming, held)
        try:
            for step in steps:
                step()
        except Problem as problem:
            raise Problem(f"{problem}; nothing is lost, so restore again to finish") from None
    return restored


def _plan(incoming: Incoming, held: ExitStack) -> tuple[list[Step], Restored]:
    ours, theirs = games.Games(), incoming.read(games.Games)
    if theirs is None:
        raise Problem("the backup's games cannot be read")
    games.match_ids(incoming, ours, theirs)
    our_careers, their_careers = own_careers(), incoming.read(read_careers)
    _compare(incoming, ours, theirs, counted_in(our_careers), counted_in(their_careers))
    replays = list(games.plan_replays(incoming, ours, theirs))
    saves = list(games.plan_saves(incoming, ours, theirs, held))
    steps = [step for mode in SCORING for step in SCORING[mode].plan_restore(incoming)]
    if their_careers:
        if our_careers is None:
            steps.insert(0, partial(make_way, incoming))
        steps.append(partial(merge_careers, incoming, our_careers, their_careers))
    # The totals go before the replays, which tell a later restore that their games are counted.
    steps += [
        *plan_scores(incoming),
        *saves,
        *games.plan_tidying(incoming, ours, theirs, held),
        *replays,
        *plan_choices(incoming),
    ]
    return steps, Restored(len(replays), len(saves), incoming.remarks)


def _compare(
    incoming: Incoming, ours: games.Games, theirs: games.Games, here: set[str], there: set[str]
) -> None:
    """`here` and `there` are the games that each career remembers."""
    here = {*here, *ours.replays, *ours.deleted}
    there = set(map(incoming.id_here, {*there, *theirs.replays, *theirs.deleted}))
    incoming.is_apart = bool(here and there) and here.isdisjoint(there)
    their_replays = ((incoming.id_here(game_id), path) for game_id, path in theirs.replays.items())
    incoming.only_theirs = {game_id: path for game_id, path in their_replays if game_id not in here}
    incoming.only_ours = {i: path for i, path in ours.replays.items() if i not in there}
    if not here:  # Nothing to add to: the backup's totals hold as they are.
        incoming.only_theirs = {}
