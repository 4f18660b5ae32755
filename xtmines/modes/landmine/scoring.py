"""What the store asks of Landmine. Its statistics are in its own save files."""

from collections.abc import Iterable
from pathlib import Path

from xtmines.core.match import Match
from xtmines.core.record import Record
from xtmines.core.text import counted
from xtmines.modes.landmine.files.restoring import plan_restore
from xtmines.modes.landmine.files.save_file import SaveFile
from xtmines.modes.landmine.rules import Landmine
from xtmines.store.incoming import Incoming, Step
from xtmines.store.scores.scoring import Progress, Scoring


class LandmineScoring(Scoring[Landmine]):
    """It has no table, and no totals in the career."""

    def progress(self, game: Landmine, record: Record) -> Progress:
        mines, steps = counted(game.mines, "mine"), counted(game.steps, "step")
        return Progress("Landmine", f"{game.grid} with {mines}, {steps} taken")

    def load_file(self, path: Path) -> Match[Landmine] | None:
        return SaveFile(path).load()

    def plan_restore(self, incoming: Incoming) -> Iterable[Step]:
        return plan_restore(incoming)


SCORING = LandmineScoring()
