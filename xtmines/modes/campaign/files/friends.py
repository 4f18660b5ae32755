"""Friends and their results. They are the player's own, and go into no table that others read.

A result's row and its run are kept apart, so that a year of rows is read without the runs.
"""

import os
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Literal, NamedTuple

import msgspec
from msgspec import Struct, field
from msgspec.structs import force_setattr, replace

from xtmines.core.errors import Problem
from xtmines.core.text import plain_name, quoted
from xtmines.modes.campaign.files.tables import ScoreRow
from xtmines.store.days import today
from xtmines.store.disk.documents import read_document, write_document
from xtmines.store.disk.files import names_in, read_if_present, write_atomically
from xtmines.store.disk.folders import data_folder
from xtmines.store.disk.journal import MEBIBYTE, Journal
from xtmines.store.disk.locks import holding
from xtmines.store.scores.rows import FRIEND, LONGEST_NAME, Row

NAMELESS = "Friend"
_RUNS = "friends-runs-{month}.jsonl"
_ROW_ID = re.compile("([0-9a-f]+)-([0-9]{4}-[0-9]{2}-[0-9]{2})")


class Person(Struct):
    """What one sender is called."""

    #: Their own word, in their latest result that had one.
    says: str = ""
    #: The name given to them here.
    called: str = ""


class People(Struct):
    """The document in `friends.json`."""

    #: The keys that the player's own results carry. New results take the first.
    own: list[str] = field(default_factory=list)
    #: By key, in the order in which they took their names.
    friends: dict[str, Person] = field(default_factory=dict)


class StoredRow(Struct, frozen=True, gc=False):
    """A line of the rows. The row's name is left to `People`."""

    row: ScoreRow

    @classmethod
    def of(cls, row: ScoreRow) -> "StoredRow":
        return cls(replace(row, name=""))


class StoredRun(Struct, frozen=True):
    """A line of a month's runs."""

    #: The row's.
    id: str
    code: str


class _Removal(Struct, frozen=True):
    """A line on a result that the player took out."""

    id: str


class _KnownLine(StoredRow, frozen=True, gc=False):
    """Such a line, unless a later release wrote it."""

    version: Literal[1]


_DECODER = msgspec.json.Decoder(_KnownLine)


class Friend(NamedTuple):
    """One line of the list of friends."""

    key: str
    name: str
    results: int
    #: The day of their latest result.
    latest: str


def key_of(row: Row) -> str:
    return row.login.removeprefix(FRIEND)


def row_id(key: str, day: str) -> str:
    return f"{key}-{day}"


def friend_rows(first_day: str = "", last_day: str = "~") -> list[ScoreRow]:
    """In the order taken in, but for days that have not begun here. Raises `Problem`."""
    last_day = min(last_day, today())
    return _named_rows(first_day, last_day)


def all_rows() -> list[ScoreRow]:
    """Also of days that have not begun. Raises `Problem`."""
    return _named_rows("", "~")


def stored_row(key: str, day: str) -> ScoreRow | None:
    """Also of a day that has not begun. Raises `Problem`."""
    return next((row for row in _named_rows(day, day) if row.id == row_id(key, day)), None)


def _named_rows(first_day: str, last_day: str) -> list[ScoreRow]:
    names = {FRIEND + key: name for key, name in shown_names(read_people()).items()}
    rows: dict[str, ScoreRow] = {}
    for row in _stored_rows(first_day, last_day):
        if first_day <= row.day <= last_day and row.id not in rows:
            # Nobody else has the row yet, and a copy of each would double the time.
            force_setattr(row, "name", names.get(row.login, NAMELESS))
            rows[row.id] = row
    return list(rows.values())


def _stored_rows(first_day: str, last_day: str) -> list[ScoreRow]:
    """Those of these days, and maybe others."""
    journal = rows_journal()
    data = read_if_present(journal.path, journal.largest_file) or b""
    if first_day:
        # Results come in roughly by day, so most of a long file lies before the first of these.
        found = [at for month in _months(first_day, last_day) if (at := data.find(month)) >= 0]
        data = data[data.rfind(b"\n", 0, min(found)) + 1 :] if found else b""
    with suppress(msgspec.DecodeError, UnicodeError):  # Line by line is ten times slower.
        return [line.row for line in _DECODER.decode_lines(data)]
    return list(_readable(data.splitlines()))


def _months(first_day: str, last_day: str) -> Iterator[bytes]:
    first, last = (int(day[:4]) * 12 + int(day[5:7]) - 1 for day in (first_day, last_day))
    return (b"%04d-%02d-" % (month // 12, month % 12 + 1) for month in range(first, last + 1))


def _readable(lines: Iterable[bytes]) -> Iterator[ScoreRow]:
    for line in lines:
        try:
            yield _DECODER.decode(line).row
        except (msgspec.DecodeError, UnicodeError):
            continue


def shown_names(people: People) -> dict[str, str]:
    """By key. A name given here stays as it is, and a later namesake gets a number."""
    names: dict[str, str] = {}
    taken: set[str] = set()
    for key, person in sorted(people.friends.items(), key=lambda pair: not pair[1].called):
        name = wanted = plain_name(person.called or person.says, LONGEST_NAME) or NAMELESS
        number = 1
        while name.casefold() in taken:
            number += 1
            name = f"{wanted[: LONGEST_NAME - len(str(number)) - 1]} {number}"
        names[key] = name
        taken.add(name.casefold())
    return names


def list_friends() -> list[Friend]:
    """By name. Raises `Problem`."""
    rows: dict[str, list[ScoreRow]] = {}
    for row in all_rows():
        rows.setdefault(key_of(row), []).append(row)
    friends = (
        Friend(key, own[0].name, len(own), max(row.day for row in own)) for key, own in rows.items()
    )
    return sorted(friends, key=lambda friend: friend.name.casefold())


def find_friend(word: str) -> Friend:
    """By name in any letter case, by key, or by the id of a result. Raises `Problem`."""
    wanted = plain_name(word, 2 * LONGEST_NAME).casefold()
    for friend in list_friends():
        if wanted in (friend.name.casefold(), friend.key) or wanted.startswith(f"{friend.key}-"):
            return friend
    raise Problem(f"you have no friend called {quoted(word)}")


def keep_result(row: ScoreRow, code: str) -> bool:
    """False if that sender has a result for the day already. Raises `Problem`."""
    key = key_of(row)
    with changing_people() as people:
        if stored_row(key, row.day):
            return False
        person = people.friends.setdefault(key, Person())
        if row.name not in ("", person.says) and not (person.says and _has_a_later(row)):
            _go_by(people, key, row.name)
        # The row comes last, so that a kill leaves none without its name and its run.
        write_people(people)
        runs_journal(row.day).append(StoredRun(row.id, code))
        rows_journal().append(StoredRow.of(row))
    return True


def _has_a_later(row: ScoreRow) -> bool:
    return any(other.login == row.login and other.day > row.day for other in _stored_rows("", "~"))


def _go_by(people: People, key: str, name: str) -> None:
    """They go last, so that a friend who had that name before them keeps it."""
    people.friends[key] = replace(people.friends.pop(key), says=name)


def stored_code(row: ScoreRow) -> str:
    """The last, since a kill may have left an earlier one with no row. "" if it is lost."""
    runs = runs_journal(row.day).read(StoredRun, row.id)
    return ["", *(run.code for run in runs if run.id == row.id)][-1]


def name_if_nameless(key: str, name: str) -> None:
    """For a result that comes again, once its sender has chosen a name. Raises `Problem`."""
    with changing_people() as people:
        if name and key in people.friends and not people.friends[key].says:
            _go_by(people, key, name)
            write_people(people)


def rename_friend(key: str, name: str) -> None:
    """With "" they go by their own word again. Raises `Problem`."""
    name = plain_name(name, LONGEST_NAME)
    with changing_people() as people:
        others = (shown for other, shown in shown_names(people).items() if other != key)
        if name.casefold() in map(str.casefold, others):
            raise Problem(f"another friend is called {quoted(name)}")
        people.friends.setdefault(key, Person()).called = name
        write_people(people)


def remove_friend(key: str) -> None:
    """With all their results. Raises `Problem`."""
    with changing_people() as people:
        _note_removed(row for row in all_rows() if key_of(row) == key)
        _drop_lines(f'"id":"{key}-')
        people.friends.pop(key, None)
        write_people(people)


def remove_result(its_id: str) -> ScoreRow | None:
    """None if no friend's result has that id. Raises `Problem`."""
    if parts := _ROW_ID.fullmatch(its_id):
        with changing_people():
            if row := stored_row(*parts.groups()):
                _note_removed([row])
                _drop_lines(f'"id":"{its_id}"')
                return row
    return None


def removed_ids() -> set[str]:
    """Of the results that no backup may bring back. A paste still does. Raises `Problem`."""
    return {removal.id for removal in _removals().read(_Removal)}


def _note_removed(rows: Iterable[ScoreRow]) -> None:
    _removals().append(*(_Removal(row.id) for row in rows))


def _removals() -> Journal:
    return Journal(data_folder() / "friends-removed.jsonl")


def _drop_lines(mentioning: str) -> None:
    runs = names_in(data_folder(), _RUNS.format(month="*"))
    for journal in (rows_journal(), *(Journal(data_folder() / name) for name in runs)):
        lines = list(journal.lines())
        if len(kept := [line for line in lines if mentioning.encode() not in line]) < len(lines):
            write_atomically(journal.path, b"".join(kept))


def own_key(size: int) -> str:
    """Drawn at random for the first result that the player passes on. Raises `Problem`."""
    if own := read_people().own:
        return own[0]
    with changing_people() as people:
        people.own = people.own or [os.urandom(size).hex()]
        write_people(people)
        return people.own[0]


def read_people() -> People:
    return read_document(People, _people_path(), MEBIBYTE) or People()


def write_people(people: People) -> None:
    write_document(_people_path(), people)


@contextmanager
def changing_people() -> Iterator[People]:
    """Keeps other windows out of all the friends' files. Raises `Problem`."""
    with holding(_people_path().with_suffix(".lock")):
        yield read_people()


def rows_journal() -> Journal:
    return Journal(data_folder() / "friends-results.jsonl")


def runs_journal(day: str) -> Journal:
    """One for each month, so that a browser never has a large file to store again."""
    month = "".join(filter(str.isdigit, day))[:6]
    return Journal(data_folder() / _RUNS.format(month=month))


def _people_path() -> Path:
    return data_folder() / "friends.json"
