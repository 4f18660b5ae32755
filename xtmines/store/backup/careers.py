"""Merging a backup's career, so that every game counts once.

Careers with no game in common add up. Otherwise each side adds the games that only the other has
a replay of, and the larger total holds.
"""

from copy import deepcopy
from operator import add
from pathlib import Path
from typing import Any

from xtmines.core.errors import Problem
from xtmines.store.disk.files import set_aside
from xtmines.store.incoming import Incoming, ended_games, is_too_new
from xtmines.store.scores.career import Career, Section, career_path, changing_together
from xtmines.store.scores.catalogue import SCORING

Careers = dict[Section[Any], Career]


def read_careers() -> Careers:
    """Of every mode. Raises `Problem`."""
    return {section: section.read() for mode in SCORING for section in SCORING[mode].careers}


def own_careers() -> Careers | None:
    """None if the file is damaged. Raises `Problem` if it is out of reach, or too new."""
    try:
        return read_careers()
    except Problem as problem:
        if is_too_new(problem) or isinstance(problem.__context__, OSError):
            raise
        return None


def counted_in(careers: Careers | None) -> set[str]:
    return {game_id for career in (careers or {}).values() for game_id in career.counted}


def make_way(incoming: Incoming) -> None:
    """For a career here that is damaged."""
    incoming.remark(set_aside(career_path()))


def merge_careers(incoming: Incoming, own: Careers | None, theirs: Careers) -> None:
    ours = own or _blank(theirs)
    for career in theirs.values():
        career.counted = list(map(incoming.id_here, career.counted))
    # A restore that was cut short has added them already, if it came so far.
    if counted_in(theirs) <= counted_in(ours):
        gained = _blank(theirs)
    else:
        gained = deepcopy(theirs) if incoming.is_apart else _count(incoming.only_theirs, theirs)
    is_behind = any(_is_behind(ours[section], theirs[section]) for section in theirs)
    if not incoming.is_apart and (is_behind or incoming.only_theirs):
        for section, career in _count(incoming.only_ours, theirs).items():
            theirs[section].absorb(career, add)
    with changing_together(list(theirs)) as careers:
        for section, career in careers.items():
            career.absorb(gained[section], add)
            career.absorb(theirs[section], max)
            career.counted = list(dict.fromkeys([*career.counted, *theirs[section].counted]))


def _is_behind(ours: Career, theirs: Career) -> bool:
    merged = deepcopy(ours)
    merged.absorb(theirs, max)
    return merged != ours


def _blank(careers: Careers) -> Careers:
    return {section: section.kind() for section in careers}


def _count(replays: dict[str, Path], like: Careers) -> Careers:
    careers = _blank(like)
    for _, match in ended_games(replays):
        scoring = SCORING[match.game.setup.game]
        match.record.notes.setdefault("name", "")
        scoring.count(careers[scoring.career_of(match.game)], match.game, match.record)
    return careers
