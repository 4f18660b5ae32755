"""Merging a backup's attempts, missions and friends. A day still has one attempt that counts."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from xtmines.core.text import counted
from xtmines.modes.campaign.files import missions
from xtmines.modes.campaign.files.attempts import Attempt, all_attempts, replace_attempts
from xtmines.modes.campaign.files.career import changing_career
from xtmines.modes.campaign.files.daily import FORGONE
from xtmines.modes.campaign.files.friends_merging import FriendsCopy, merge_friends, read_copy
from xtmines.modes.campaign.files.tables import DAILY, MISSION
from xtmines.modes.campaign.rules.tour import TOUR
from xtmines.store.incoming import Incoming, Step

_MOST_NAMED = 5


def plan_restore(incoming: Incoming) -> Iterator[Step]:
    for table in (DAILY, MISSION):
        ours = _by_day(all_attempts(table))
        noted = incoming.read(partial(all_attempts, table)) or []
        theirs = _by_day([replace(each, id=incoming.id_here(each.id)) for each in noted])
        old, new = set[Attempt](), []
        for day, attempts in theirs.items():
            if _is_played_out(attempts) and not _is_played_out(ours[day]):
                old.update(ours[day])
                new += attempts
            elif _give_way(attempts, ours[day]):
                incoming.second_attempts |= _ids(attempts) - _ids(ours[day])
            else:
                new += [attempt for attempt in attempts if attempt not in ours[day]]
        if new:
            yield partial(replace_attempts, table, old, new)
    if log := incoming.read(missions.read_log):
        yield partial(_note_results, list(log.results.values()))
    if (friends := incoming.read(read_copy)) and (friends.rows or friends.people.own):
        yield partial(_take_friends, incoming, friends)


def _take_friends(incoming: Incoming, theirs: FriendsCopy) -> None:
    if came := merge_friends(theirs):
        names = [f"{name} ({count})" for name, count in came.most_common(_MOST_NAMED)]
        if others := len(came) - len(names):
            names.append(f"and {counted(others, 'other')}")
        results = counted(came.total(), "result")
        incoming.remark(f"It brought {results} from friends: {', '.join(names)}.")


def _by_day(attempts: list[Attempt]) -> dict[str, list[Attempt]]:
    days = defaultdict[str, list[Attempt]](list)
    for attempt in attempts:
        days[attempt.day].append(attempt)
    return days


def _ids(attempts: list[Attempt]) -> set[str]:
    return {attempt.id for attempt in attempts} - {FORGONE}


def _is_played_out(attempts: list[Attempt]) -> bool:
    """Whether one game took the day, and came to its end while it counted."""
    ids = {attempt.id for attempt in attempts}
    return len(ids) == 1 and FORGONE not in ids and any(each.is_finished for each in attempts)


def _give_way(theirs: list[Attempt], ours: list[Attempt]) -> bool:
    """To an attempt that has ended here, or to another that was begun here."""
    return _is_played_out(ours) or _ids(ours) not in (set(), _ids(theirs))


def _note_results(results: list[missions.MissionResult]) -> None:
    with changing_career(TOUR.career):
        missions.note_results(*results)
