import os
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.store.playing import best_time, contents, disk_full_at, enter, entry, mangled
from xtmines.errors import Problem
from xtmines.store.disk.documents import encode
from xtmines.store.scores import tables
from xtmines.store.scores.ledger import LARGEST_PROOF, Ledger, PackedRecord
from xtmines.store.scores.rows import best_scores, sanitized
from xtmines.store.scores.tables import best_times, clear_own_times, read_table, record_of


def scores(folder, name="campaign", day=None):
    return [row.score for row in read_table(folder, name, day)]


def test_reading_creates_nothing(folder, home):
    assert (scores(folder), scores(folder, "daily"), best_times(folder)) == ([], [], {})
    assert not list(home.iterdir())


def test_twenty_places_and_only_what_places_is_written(folder):
    assert [enter(folder, entry(score)) for score in range(101, 121)] == [1] * 20
    before = contents(folder.path)
    assert enter(folder, entry(101)) is None
    assert contents(folder.path) == before
    assert enter(folder, entry(102)) == 20
    assert scores(folder) == [*range(120, 101, -1), 102]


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


def test_no_zero_and_once_a_game(folder):
    row = entry(5)
    assert [enter(folder, game) for game in (entry(0), row, row)] == [None, 1, 1]
    assert len((folder.path / "campaign.scores").read_bytes().splitlines()) == 1
    assert len((folder.path / "campaign.records").read_bytes().splitlines()) == 1


@given(st.lists(st.tuples(st.integers(0, 30), st.sampled_from(["grunt", "angel"])), max_size=80))
def test_leaving_out_what_did_not_place_never_changes_the_table(games):
    rows = [entry(score, start_rank=rank) for score, rank in games]
    written = []
    for row in rows:
        if row in best_scores([*written, row]):
            written.append(row)
    assert best_scores(written) == best_scores(rows)


def test_each_day_has_a_table_with_one_entry_a_login(folder):
    for score, who, day in [(5, "a", "01"), (9, "a", "01"), (7, "b", "01"), (3, "a", "02")]:
        enter(folder, entry(score, table="daily", login=who, day=f"2030-01-{day}"))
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
    monkeypatch.setattr(tables, "login", lambda: login)
    own, theirs, later = best_time(1, login=login), best_time(2), best_time(3, login=login)
    enter(folder, own)
    enter(folder, theirs)
    clear_own_times(folder)
    assert enter(folder, own) is None
    assert enter(folder, later) == 2
    assert best_times(folder) == {("beginner", False): [theirs, sanitized(later)]}


@pytest.mark.parametrize(
    "line",
    [
        encode(entry(99))[:60],
        encode(entry(99)).replace(b'"version":1', b'"version":2'),
        encode(entry(99)).replace(b":99", b':"99"'),
        encode(entry(99)).replace(b":99", b":true"),
        encode(entry(99)).replace(b":99", b":-99"),
        encode(entry(99, table="../other")),
        b"\xff\xfe\0 rubbish\n",
        b"[" * 100_000,
        b"\0" * 300,
        b"null\n[]\n5\n",
    ],
    ids=range(10),
)
def test_an_unreadable_line_hides_nothing_and_is_never_overwritten(folder, line):
    enter(folder, entry(1))
    path = folder.path / "campaign.scores"
    before = path.read_bytes() + line
    path.write_bytes(before)
    enter(folder, entry(2))
    assert scores(folder) == [2, 1]
    assert path.read_bytes().startswith(before)


def test_a_table_that_went_through_an_editor_reads_the_same(folder):
    enter(folder, entry(1))
    enter(folder, entry(2))
    path = folder.path / "campaign.scores"
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b" \r\n\r\n").rstrip())
    assert scores(folder) == [2, 1]


def test_mangled_lines_hide_no_other(folder):
    dice = random.Random(2)
    folder.path.mkdir()
    for table, good in [("campaign", entry(10**12)), ("sweep", best_time(0, preset="expert"))]:
        victim = encode(entry(5) if table == "campaign" else best_time(5))
        lines = [mangled(victim, dice) for _ in range(3000)]
        lines.insert(1500, encode(good))
        (folder.path / f"{table}.scores").write_bytes(b"\n".join(lines))
    rows = read_table(folder, "campaign")
    assert rows[0].score == 10**12
    assert all(row.name.isprintable() and row.date.isprintable() for row in rows)
    assert best_times(folder)["expert", False][0].milliseconds == 0


@pytest.mark.parametrize("name", ["campaign.scores", "campaign.records", "scores.lock"])
@pytest.mark.parametrize("target_exists", [True, False])
def test_a_symbolic_link_is_refused(folder, home, name, target_exists):
    target = home / "precious"
    if target_exists:
        target.write_bytes(b"mine")
    folder.path.mkdir()
    (folder.path / name).symlink_to(target)
    with pytest.raises(Problem, match=f"{name} is a symbolic link"):
        enter(folder, entry(5))
    assert target.read_bytes() == b"mine" if target_exists else not target.exists()


def test_a_pipe_or_a_huge_file_is_refused_at_once(folder):
    folder.path.mkdir()
    os.mkfifo(folder.path / "campaign.scores")
    with pytest.raises(Problem, match="not an ordinary file"):
        scores(folder)
    with (folder.path / "bots.scores").open("wb") as file:
        file.truncate(65 * 1024 * 1024)
    with pytest.raises(Problem, match="limit of 64 MiB"):
        scores(folder, "bots")


def test_a_line_that_does_not_fit_is_taken_back_and_its_record_is_not_doubled(folder):
    enter(folder, entry(1))
    path = folder.path / "campaign.scores"
    before, row = path.read_bytes(), entry(2)
    with disk_full_at(len(before) + 50), pytest.raises(Problem, match=r"campaign\.scores"):
        enter(folder, row)
    assert path.read_bytes() == before
    assert enter(folder, row) == 1
    assert len((folder.path / "campaign.records").read_bytes().splitlines()) == 2


def test_a_missing_damaged_or_swollen_record_is_refused(folder):
    row = entry(5)
    folder.path.mkdir()
    with pytest.raises(Problem, match="record is missing"):
        record_of(folder, row)
    for proof in (PackedRecord(row.id, "é!"), PackedRecord.pack(row.id, " " * (LARGEST_PROOF + 1))):
        Ledger(folder, "campaign").records.path.write_bytes(encode(proof))
        with pytest.raises(Problem, match="damaged or too large"):
            record_of(folder, row)
