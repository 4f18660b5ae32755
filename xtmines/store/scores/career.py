"""The player's running totals. The file's size does not depend on how many games they count."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from copy import deepcopy
from dataclasses import dataclass, field
from pathlib import Path
from typing import ClassVar, TypeVar

from xtmines.core.errors import Problem, blaming
from xtmines.core.rules import MAIN_CAREER
from xtmines.core.text import plain_name
from xtmines.store.disk.documents import convert, parse_facts, read_document, write_document
from xtmines.store.disk.files import read_if_present, remove
from xtmines.store.disk.folders import data_folder
from xtmines.store.disk.journal import MEBIBYTE
from xtmines.store.disk.locks import holding
from xtmines.store.scores.rows import ANONYMOUS, LONGEST_NAME, fairness

T = TypeVar("T")

#: For an entry that lacks its time. No game can last so long.
_NO_TIME = 10**12
#: The career that version 1 kept in a file of its own.
_ONCE_APART = "tour"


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


@dataclass
class _Careers:
    """The file, with a field for each `Rules.career`.

    Version 1 was `main` alone, with `tour` in a file apart.
    """

    VERSION: ClassVar[int] = 2

    #: Classic's, with the other games'.
    main: Career = field(default_factory=Career)
    tour: Career = field(default_factory=Career)


def read_career(name: str = MAIN_CAREER, *, tour: bool = False) -> Career:
    """Raises `Problem` if the file is damaged or from a newer game.

    `tour` stands for that name, as the tests of the frozen release ask.
    """
    name = _ONCE_APART if tour else name
    # First, since another window may be folding it in.
    apart = _read_apart() if name == _ONCE_APART else None
    career: Career = getattr(_read(), name)
    return _together(career, apart) if apart else career


@contextmanager
def changing_career(name: str = MAIN_CAREER) -> Iterator[Career]:
    """Read, change and write back under a lock, so that two windows lose nothing."""
    with holding(_path().with_suffix(".lock")):
        try:
            _fold_in()
        except Problem:
            if name == _ONCE_APART:
                raise
        careers = _read()
        before = deepcopy(careers)
        yield getattr(careers, name)
        if careers != before:
            write_document(_path(), careers)


def _read() -> _Careers:
    data = read_if_present(_path(), MEBIBYTE)
    if data is None:
        return _Careers()
    with blaming(_path()):
        facts = parse_facts(data, _Careers.VERSION)
        return convert(facts if facts["version"] > 1 else {"main": facts}, _Careers)


def _read_apart() -> Career | None:
    return read_document(Career, _path_apart(), MEBIBYTE)


def _fold_in() -> None:
    if not os.path.lexists(_path_apart()):
        return
    lock = _path_apart().with_suffix(".lock")
    with holding(lock):
        careers = _read()
        careers.tour = _together(careers.tour, _read_apart() or Career())
        write_document(_path(), careers)
        remove(_path_apart())
    remove(lock)


def _together(ours: Career, apart: Career) -> Career:
    """Two careers of the tour as one.

    If they share a game, a kill has left the file apart behind, and it is not added again. If
    not, an earlier release may have begun it anew.
    """
    from xtmines.modes.campaign.rules.medals import better
    from xtmines.modes.campaign.rules.tour import TOUR

    def total(one: int, other: int) -> int:
        return one + other if set(ours.counted).isdisjoint(apart.counted) else max(one, other)

    def by_key(one: dict[str, T], other: dict[str, T], pick: Callable[[T, T], T]) -> dict[str, T]:
        return one | other | {key: pick(one[key], other[key]) for key in one if key in other}

    ranks = (ours.highest_rank, apart.highest_rank)
    return Career(
        games=total(ours.games, apart.games),
        best_score=max(ours.best_score, apart.best_score),
        highest_rank=next((rank for rank in reversed(TOUR.ladder) if rank in ranks), max(ranks)),
        crossings=total(ours.crossings, apart.crossings),
        deaths=by_key(ours.deaths, apart.deaths, total),
        best_times=by_key(ours.best_times, apart.best_times, min),
        medals=by_key(ours.medals, apart.medals, better),
        counted=list(dict.fromkeys([*ours.counted, *apart.counted])),
    )


def _path() -> Path:
    return data_folder() / "career.json"


def _path_apart() -> Path:
    return data_folder() / "tour-career.json"
