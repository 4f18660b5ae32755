"""Merging another copy of the friends' files, such as a backup's, into the player's."""

from collections import Counter
from contextlib import suppress
from itertools import groupby
from typing import NamedTuple

from xtmines.core.errors import Problem
from xtmines.modes.campaign.files import friends
from xtmines.modes.campaign.files.friends import People, StoredRow, StoredRun
from xtmines.modes.campaign.files.tables import ScoreRow
from xtmines.modes.campaign.rules.mission import read_day
from xtmines.store.scores.rows import sanitized


class FriendsCopy(NamedTuple):
    """All that one data folder has of friends."""

    people: People
    rows: list[ScoreRow]
    #: By the row's id.
    runs: dict[str, StoredRun]


def read_copy() -> FriendsCopy:
    """Raises `Problem`."""
    rows = [row for row in map(sanitized, friends.all_rows()) if _is_whole(row)]
    journals = {friends.runs_journal(row.day[:7]) for row in rows}
    runs = {run.id: run for journal in journals for run in journal.read(StoredRun)}
    return FriendsCopy(friends.read_people(), rows, runs)


def _is_whole(row: ScoreRow) -> bool:
    with suppress(Problem):
        day = read_day(row.day).isoformat()
        return row.is_friend and row.id == friends.row_id(friends.key_of(row), day)
    return False


def merge_friends(theirs: FriendsCopy) -> Counter[str]:
    """What is here stays, and what was removed stays out. Safe to repeat. Raises `Problem`.

    Returns how many results came, by their sender's name.
    """
    with friends.changing_people() as people:
        people.own = _joined_keys(people.own, theirs.people.own)
        known = {row.id for row in friends.all_rows()} | friends.removed_ids()
        gained = [row for row in theirs.rows if row.id not in known]
        wanted = {*people.friends, *map(friends.key_of, gained)}
        for key, person in theirs.people.friends.items():
            if key in wanted:
                ours = people.friends.setdefault(key, person)
                ours.says, ours.called = ours.says or person.says, ours.called or person.called
        friends.write_people(people)
        runs = sorted((row.day[:7], row.id) for row in gained if row.id in theirs.runs)
        for month, pairs in groupby(runs, lambda pair: pair[0]):
            friends.runs_journal(month).append(*(theirs.runs[its_id] for _, its_id in pairs))
        if gained:
            friends.rows_journal().append(*map(StoredRow.of, gained))
    for key in people.friends.keys() & people.own:  # Pasted before the two were known to be one.
        friends.remove_friend(key)
    came = {row.id for row in gained}
    return Counter(row.name for row in friends.all_rows() if row.id in came)


def _joined_keys(ours: list[str], theirs: list[str]) -> list[str]:
    """With the copy's first if it is new here, so that both computers are one sender."""
    first = ours[:1]
    if theirs and theirs[0] not in ours:
        first = theirs[:1]
    elif theirs and ours[0] in theirs:
        # Two backups that crossed have each given the other its key, so a rule must choose.
        first = [min(ours[0], theirs[0])]
    return list(dict.fromkeys([*first, *ours, *theirs]))
