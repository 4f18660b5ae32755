"""Merging another copy of the friends' files, such as a backup's, into the player's."""

from collections.abc import Mapping
from contextlib import suppress
from fnmatch import fnmatchcase

from xtmines.core.errors import Problem
from xtmines.modes.campaign.files import friends
from xtmines.modes.campaign.files.friends import People, StoredRow, StoredRun
from xtmines.modes.campaign.files.tables import ScoreRow
from xtmines.modes.campaign.rules.mission import read_day
from xtmines.store.disk.documents import D, encode, parse
from xtmines.store.disk.journal import append_lines
from xtmines.store.scores.rows import sanitized

#: In the data folder.
PATTERNS = (friends.PEOPLE, friends.ROWS, friends.RUNS.format(month="*"))


def merge_friends(files: Mapping[str, bytes]) -> int:
    """By file name. What is here already stays. Gives the results gained. Raises `Problem`."""
    theirs = parse(People, files[friends.PEOPLE]) if friends.PEOPLE in files else People()
    runs = (data for name, data in files.items() if fnmatchcase(name, PATTERNS[-1]))
    codes = {run.id: run for data in runs for run in _lines(StoredRun, data)}
    rows = [sanitized(line.row) for line in _lines(StoredRow, files.get(friends.ROWS, b""))]
    if not (rows or theirs.own):
        return 0
    with friends.changing_people() as people:
        people.own = list(dict.fromkeys(people.own + theirs.own))
        for key, person in theirs.friends.items():
            ours = people.friends.setdefault(key, person)
            ours.says, ours.called = ours.says or person.says, ours.called or person.called
        friends.write_people(people)
        known = {row.id for row in friends.all_rows()}
        gained: dict[str, ScoreRow] = {}
        for row in rows:
            with suppress(Problem):
                key = row.login.removeprefix(friends.FRIEND)
                is_whole = row.id == friends.row_id(key, read_day(row.day).isoformat())
                if is_whole and friends.is_friend(row) and row.id not in known:
                    gained.setdefault(row.id, row)
        by_month: dict[str, list[bytes]] = {}
        for row in gained.values():
            if row.id in codes:
                by_month.setdefault(row.day[:7], []).append(encode(codes[row.id]))
        for month, lines in by_month.items():
            append_lines(friends.runs_journal(month).path, b"".join(lines))
        if gained:
            lines = [encode(StoredRow.of(row)) for row in gained.values()]
            append_lines(friends.rows_journal().path, b"".join(lines))
    return len(gained)


def _lines(kind: type[D], data: bytes) -> list[D]:
    lines = []
    for line in data.splitlines():
        with suppress(Problem):
            lines.append(parse(kind, line))
    return lines
