"""The player's running totals. The file's size does not depend on how many games they count."""

from collections.abc import Iterator
from contextlib import contextmanager
from copy import deepcopy
from dataclasses import dataclass, field
from pathlib import Path

from xtmines.store.disk.documents import read_document, write_document
from xtmines.store.disk.folders import data_folder
from xtmines.store.disk.journal import MEBIBYTE
from xtmines.store.disk.locks import holding
from xtmines.store.scores.rows import ANONYMOUS, LONGEST_NAME, fairness
from xtmines.text import plain_name

#: For an entry that lacks its time. No game can last so long.
_NO_TIME = 10**12


@dataclass
class OwnTime:
    """The player's best time at one preset of Sweep."""

    milliseconds: int = _NO_TIME
    name: str = ANONYMOUS

    def __post_init__(self) -> None:
        self.name = plain_name(self.name, LONGEST_NAME) or ANONYMOUS


@dataclass
class PresetCareer:
    """The player's totals at one preset of Sweep."""

    games: int = 0
    wins: int = 0
    streak: int = 0
    best_streak: int = 0
    #: By "fair" or "wild".
    best: dict[str, OwnTime] = field(default_factory=dict)


@dataclass
class Career:
    """The player's totals over all games. A new field needs only a default."""

    #: From here to `best_times`, the campaign.
    games: int = 0
    best_score: int = 0
    #: "" until a game has counted.
    highest_rank: str = ""
    crossings: int = 0
    #: By cause, in words fit to show.
    deaths: dict[str, int] = field(default_factory=dict)
    #: The quickest crossing in milliseconds, by rank.
    best_times: dict[str, int] = field(default_factory=dict)
    #: The best of each rank, in the tour.
    medals: dict[str, str] = field(default_factory=dict)
    #: By preset.
    sweep: dict[str, PresetCareer] = field(default_factory=dict)
    duel_wins: int = 0
    duel_losses: int = 0
    #: The ids of the counted games that could be submitted again.
    counted: list[str] = field(default_factory=list)

    def open_ranks(self, ladder: list[str]) -> list[str]:
        """The ranks that have been reached. The first is always open."""
        reached = ladder.index(self.highest_rank) if self.highest_rank in ladder else 0
        return ladder[: reached + 1]

    def preset(self, name: str) -> PresetCareer:
        return self.sweep.get(name, PresetCareer())

    def own_time(self, preset: str, fair: bool) -> OwnTime | None:
        """The player's best at a Sweep preset, if they have one."""
        best = self.preset(preset).best.get(fairness(fair), OwnTime())
        return None if best.milliseconds == _NO_TIME else best


def read_career(*, tour: bool = False) -> Career:
    """Raises `Problem` if the file is damaged or from a newer game."""
    return read_document(Career, _path(tour), MEBIBYTE) or Career()


@contextmanager
def changing_career(*, tour: bool = False) -> Iterator[Career]:
    """Read, change and write back under a lock, so that two windows lose nothing."""
    with holding(_path(tour).with_suffix(".lock")):
        career = read_career(tour=tour)
        before = deepcopy(career)
        yield career
        if career != before:
            write_document(_path(tour), career)


def _path(tour: bool) -> Path:
    # A file apart, since the first release drops the keys that it does not know.
    return data_folder() / ("tour-career.json" if tour else "career.json")
