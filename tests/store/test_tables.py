import json
import os
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from tests.store.playing import (
    best_time,
    campaign,
    contents,
    disk_full_at,
    enter,
    entries_file,
    entry,
    finished,
    mangled,
    rewrite,
    sweep,
)
from xtmines.core.errors import Problem
from xtmines.modes.sweep.scoring import clear_own_times
from xtmines.modes.sweep.tables import best_times
from xtmines.store.disk.documents import encode
from xtmines.store.disk.folders import ScoreFolder, login, state_folder
from xtmines.store.scores import checking, sources
from xtmines.store.scores.entries import LONGEST_LINE, Entry, pack, unpack
from xtmines.store.scores.ranking import standing
from xtmines.store.scores.removing import remove_entry
from xtmines.store.scores.results import finish
from xtmines.store.scores.tables import own_folder, read_table, record_of
from xtmines.store.scores.waiting import deliver_waiting


def scores(folder, name="campaign", day=None):
    return [row.score for row in read_table(folder, name, day)]


def test_reading_creates_nothing(folder, home):
    assert (scores(folder), scores(folder, "daily"), best_times(folder)) == ([], [], {})
    assert not list(home.iterdir())


def test_twenty_places_and_the_next_moves_up_when_one_is_removed(folder):
    assert [enter(folder, entry(score)) for score in range(101, 121)] == [1] * 20
    assert enter(folder, entry(100)) is None
    remove_entry(folder, read_table(folder, "campaign")[0].id)
    assert scores(folder) == [*range(119, 99, -1)]


def test_of_equal_scores_the_earlier_stands_higher(folder):
    enter(folder, entry(50, name="second"))
    enter(folder, entry(50, name="third"))
    enter(folder, entry(50, name="first", ended="2029-01-01T00:00:00Z"))
    assert [row.name for row in read_table(folder, "campaign")] == ["first", "second", "third"]


def test_the_sixth_angel_start(folder):
    enter(folder, entry(1))
    for score in (50, 40, 30, 20, 10):
        enter(folder, entry(score, start_rank="angel"))
    assert enter(folder, entry(10, start_rank="angel")) is None
    assert enter(folder, entry(25, start_rank="angel")) == 4
    assert scores(folder) == [50, 40, 30, 25, 20, 1]


def test_a_game_that_was_written_twice_stands_once(folder):
    row = entry(5)
    assert [enter(folder, row), enter(folder, row), scores(folder)] == [1, 1, [5]]


@given(st.lists(st.tuples(st.integers(1, 30), st.sampled_from(["grunt", "angel"]), st.booleans())))
def test_false_entries_change_nothing_and_only_those_that_would_stand_are_checked(games):
    games.sort(key=lambda game: -game[0])
    entries = [Entry(entry(score, start_rank=rank, fair=true), "") for score, rank, true in games]
    checked = []

    def check(each):
        checked.append(each.row)
        return each.row if each.row.fair else None

    table = standing("campaign", entries, check)
    assert table == [row for row in checked if row.fair]
    assert table == standing("campaign", [e for e in entries if e.row.fair], lambda e: e.row)


def test_each_day_has_a_table_with_one_entry_a_login(folder):
    games = [(5, "a", "01"), (9, "a", "01"), (7, "b", "01"), (3, "a", "02")]
    for hour, (score, who, day) in enumerate(games):
        when = {"day": f"2030-01-{day}", "ended": f"2030-01-{day}T0{hour}:00:00Z"}
        enter(folder, entry(score, table="daily", login=who, **when))
    assert scores(folder, "daily", "2030-01-01") == [7, 5]
    assert scores(folder, "daily", "2030-01-02") == [3]
    assert scores(folder) == []


def test_best_times_by_preset_and_fairness(folder):
    places = [enter(folder, best_time(time)) for time in (5, 4, 3, 2, 1, 5)]
    assert places == [1, 1, 1, 1, 1, None]
    enter(folder, best_time(9, fair=True))
    enter(folder, best_time(8, preset="expert"))
    found = {key: [row.milliseconds for row in rows] for key, rows in best_times(folder).items()}
    assert found == {
        ("beginner", False): [1, 2, 3, 4, 5],
        ("beginner", True): [9],
        ("expert", False): [8],
    }


@pytest.mark.parametrize("login", ["me", "a-long-name@a-long-domain.example.org"])
def test_clearing_touches_nobody_elses_times(folder, monkeypatch, login):
    monkeypatch.setattr(sources, "login", lambda: login)
    own, theirs, later = best_time(1, login=login), best_time(2), best_time(3, login=login)
    enter(folder, own)
    enter(folder, theirs)
    clear_own_times(folder)
    assert enter(folder, own) is None
    assert enter(folder, later) == 2
    assert best_times(folder) == {("beginner", False): [theirs, replace(later, login=login[:32])]}


def test_an_edited_score_is_not_listed_until_it_is_put_right(folder):
    finish(finished(), "Honest", folder)
    finish(finished(pace=900), "Slower", folder)
    path, [best, second] = entries_file(folder), read_table(folder, "campaign")
    before = path.read_bytes()
    path.write_bytes(before.replace(b'"score":%d' % second.score, b'"score":99999'))
    assert read_table(folder, "campaign") == [best]
    path.write_bytes(before)
    assert read_table(folder, "campaign") == [best, second]


def test_a_record_that_is_swapped_after_its_check_is_checked_again(folder):
    finish(finished(), "A", folder)
    assert scores(folder)
    rewrite(entries_file(folder), lambda line: replace(line, record=pack("rubbish")))
    assert scores(folder) == []


@pytest.fixture
def judged(monkeypatch):
    """The ids of the entries that get checked."""
    ids, judge = [], checking.judge
    monkeypatch.setattr(checking, "judge", lambda entry: ids.append(entry.row.id) or judge(entry))
    return ids


def test_each_entry_is_checked_once_and_no_field_is_dealt_for_it(folder, judged, monkeypatch):
    games = [finished(), finished(pace=900)]
    monkeypatch.setattr(checking, "deal", None)
    for match in games:
        finish(match, "A", folder)
        assert len(scores(folder)) == len(judged)
    assert judged == [match.id for match in games]


def test_one_players_false_entries_get_only_so_much_time(folder, judged):
    finish(finished(), "Honest", folder)
    lines = (Entry(entry(10**6, login="forger"), pack(str(number))) for number in range(2000))
    (folder.path / "more.entries").write_bytes(b"".join(map(encode, lines)))
    for _ in range(2):
        assert [row.name for row in read_table(folder, "campaign")] == ["Honest"]
    assert len(judged) < 200


@pytest.mark.parametrize("spoil", ["rubbish", "a folder", "no room"])
def test_the_cache_is_never_needed(folder, spoil):
    finish(finished(), "A", folder)
    table, cache = read_table(folder, "campaign"), state_folder() / "checked.sqlite"
    cache.unlink()
    if spoil == "rubbish":
        cache.write_bytes(b"rubbish" * 999)
    elif spoil == "a folder":
        cache.mkdir()
    with disk_full_at(10 if spoil == "no room" else 10**9):
        assert read_table(folder, "campaign") == read_table(folder, "campaign") == table


LINE = encode(Entry(entry(99), ""))


@pytest.mark.parametrize(
    "line",
    [
        LINE[:60],
        LINE.replace(b'"version":2', b'"version":3'),
        LINE.replace(b":99", b':"99"'),
        LINE.replace(b":99", b":true"),
        LINE.replace(b":99", b":-99"),
        LINE.replace(b"campaign", b"../other"),
        b'{"version":2,"kind":"removal","login":"\\ud800","id":"\\u0000"}',
        b'{"version":2,"kind":"route","id":"a","folder":"\\ud800","is_shared":true}',
        b"\xff\xfe\0 rubbish\n",
        b"[" * 100_000,
        b"\0" * 300,
        b"null\n[]\n5\n",
    ],
    ids=range(12),
)
def test_an_unreadable_line_hides_nothing_and_is_never_overwritten(folder, line):
    enter(folder, entry(1))
    path = entries_file(folder)
    before = path.read_bytes() + line
    path.write_bytes(before)
    enter(folder, entry(2))
    assert scores(folder) == [2, 1]
    assert path.read_bytes().startswith(before)


def test_a_file_that_went_through_an_editor_reads_the_same(folder):
    enter(folder, entry(1))
    enter(folder, entry(2))
    path = entries_file(folder)
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b" \r\n\r\n").rstrip())
    assert scores(folder) == [2, 1]


def test_mangled_lines_and_records_hide_no_other(folder):
    dice = random.Random(2)
    for match in (finished(), sweep()):
        finish(match, "Honest", folder)
    lines = []
    for line in entries_file(folder).read_bytes().splitlines():
        facts = json.loads(line)
        lines += [mangled(line, dice) for _ in range(300)]
        for number in range(150):
            text = mangled(unpack(facts["record"]), dice).decode(errors="replace")
            row = facts["row"] | {"login": f"p{number}", "ended": "0"}
            lines.append(json.dumps(facts | {"row": row, "record": pack(text)}).encode())
    (folder.path / "more.entries").write_bytes(b"\n".join(lines))
    rows = [*read_table(folder, "campaign"), *best_times(folder)["beginner", False]]
    assert {row.name for row in rows} == {"Honest"}
    assert {row.table for row in rows} == {"campaign", "sweep"}


@pytest.mark.parametrize("name", ["all.scores", "scores.lock", "a.entries", "campaign.scores"])
@pytest.mark.parametrize("plant", ["link", "dangling link", "hard link", "pipe", "folder"])
def test_what_is_planted_is_neither_followed_nor_in_the_way(folder, home, name, plant):
    precious, path = home / "precious", folder.path / name
    precious.write_bytes(b"mine")
    folder.path.mkdir()
    {
        "link": lambda: path.symlink_to(precious),
        "dangling link": lambda: path.symlink_to(home / "nothing"),
        "hard link": lambda: path.hardlink_to(precious),
        "pipe": lambda: os.mkfifo(path),
        "folder": path.mkdir,
    }[plant]()
    assert finish(finished(), "A", folder).place == 1
    assert precious.read_bytes() == b"mine" and not (home / "nothing").exists()


def test_a_line_that_does_not_fit_is_taken_back(folder):
    enter(folder, entry(1))
    before, row = entries_file(folder).read_bytes(), entry(2)
    with disk_full_at(len(before) + 50), pytest.raises(Problem, match=r"\.entries"):
        enter(folder, row)
    assert entries_file(folder).read_bytes() == before
    assert enter(folder, row) == 1


def test_a_missing_damaged_or_swollen_record_is_refused(folder):
    row = entry(5)
    folder.path.mkdir()
    with pytest.raises(Problem, match="record is missing"):
        record_of(folder, row)
    for record in ("é!", pack(" " * (LONGEST_LINE + 1))):
        (folder.path / "a.entries").write_bytes(encode(Entry(row, record)))
        with pytest.raises(Problem, match="damaged or too large"):
            record_of(folder, row)


def test_a_removed_game_stays_out_and_goes_into_no_other_table(folder, home):
    match, other = finished(campaign()), ScoreFolder.at(home / "other")
    finish(match, "A", folder)
    remove_entry(folder, match.id)
    before = contents(home)
    for table in (folder, other, own_folder()):
        assert finish(match, "A", table).place is None
        assert (deliver_waiting(table), scores(table)) == ([], [])
    assert contents(home).items() >= before.items() and not other.path.exists()


def test_a_players_own_table_has_every_game(folder, home):
    for table in (folder, ScoreFolder.at(home / "other"), own_folder()):
        finish(finished(), "A", table)
    assert [row.login for row in read_table(own_folder(), "campaign")] == [login()] * 3
    assert len(scores(folder)) == 1
