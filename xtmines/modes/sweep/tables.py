"""Sweep's table: the best times at each preset, on wild fields and on fair ones."""

from operator import attrgetter

from xtmines.modes.sweep.rules import PRESETS
from xtmines.store.disk.folders import ScoreFolder
from xtmines.store.scores.definitions import DATE, FIELD, LOGIN, NAME, PLACE, Column, Flag, Table
from xtmines.store.scores.rows import Row, fairness, seconds_text
from xtmines.store.scores.tables import read_table


class BestTime(Row, frozen=True):
    """A win at a preset."""

    preset: str
    milliseconds: int

    @staticmethod
    def part_of(preset: str, fair: bool) -> str:
        return f"{preset} {fairness(fair)}"

    @property
    def part(self) -> str:
        return self.part_of(self.preset, self.fair)

    @property
    def order(self) -> int:
        return self.milliseconds

    @property
    def claim(self) -> str:
        return f"{self.preset} in {seconds_text(self.milliseconds)} s on {self.date}"


BEST_TIMES = Table(
    name="sweep",
    title="Sweep's best times",
    label="Sweep",
    icon="tile/flag",
    flags=(Flag("--sweep", "show the best times of Sweep"),),
    row_type=BestTime,
    columns=(
        Column("Board", attrgetter("preset")),
        FIELD,
        PLACE,
        NAME,
        LOGIN,
        Column("Seconds", lambda row: seconds_text(row.milliseconds), is_number=True),
        DATE,
    ),
    places=5,
    parts=tuple(BestTime.part_of(preset, fair) for preset in PRESETS for fair in (False, True)),
)
TABLES = (BEST_TIMES,)


def best_times(folder: ScoreFolder) -> dict[tuple[str, bool], list[BestTime]]:
    """By (preset, fair), best first. A preset with no time has no key."""
    found: dict[tuple[str, bool], list[BestTime]] = {}
    for row in read_table(folder, BEST_TIMES.name):
        if isinstance(row, BestTime):
            found.setdefault((row.preset, row.fair), []).append(row)
    return found
