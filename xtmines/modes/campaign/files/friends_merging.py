"""Merging another copy of the friends' files, such as a backup's, into the player's."""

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


def merge_friends(theirs: FriendsCopy) -> None:
    """A result or a name that is here already stays. Safe to repeat. Raises `Problem`."""
    with friends.changing_people() as people:
        # The copy's key comes first, so that both computers are one sender from here on.
        new_keys = [key for key in theirs.people.own if key not in people.own]
        people.own = new_keys + people.own
        for key, person in theirs.people.friends.items():
            ours = people.friends.setdefault(key, person)
            ours.says, ours.called = ours.says or person.says, ours.called or person.called
        friends.write_people(people)
        known = {row.id for row in friends.all_rows()}
        gained = [row for row in theirs.rows if row.id not in known]
        runs = sorted((row.day[:7], row.id) for row in gained if row.id in theirs.runs)
        for month, pairs in groupby(runs, lambda pair: pair[0]):
            friends.runs_journal(month).append(*(theirs.runs[its_id] for _, its_id in pairs))
        if gained:
            friends.rows_journal().append(*map(StoredRow.of, gained))
    for key in people.friends.keys() & people.own:  # Pasted before the two were known to be one.
        friends.remove_friend(key)
