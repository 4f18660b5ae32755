"""One table for several real user ids, whatever one of them does."""

import json
import os
import random
import shutil
import signal
import time

import pytest
from msgspec.structs import asdict, replace

from tests.app.running import run
from tests.store.playing import contents, entry, finished, rewrite, sweep, tour
from tests.store.users import ANN, BOB, CY, GROUP, needs_root
from xtmines.core.errors import Problem
from xtmines.store.disk import locks
from xtmines.store.disk.documents import encode
from xtmines.store.disk.folders import ScoreFolder
from xtmines.store.records.saves import Save
from xtmines.store.scores import sources
from xtmines.store.scores.entries import Entry, Removal, parse_line, unpack
from xtmines.store.scores.removing import remove_entry
from xtmines.store.scores.results import finish
from xtmines.store.scores.sharing import set_up
from xtmines.store.scores.tables import own_folder, read_table
from xtmines.store.scores.verify import verify
from xtmines.store.scores.waiting import deliver_waiting, send

pytestmark = needs_root


@pytest.fixture(params=["set up", "1777"])
def common(request, machine):
    """A table in which Ann stands above Bob."""
    path = machine.path / "common"
    if request.param == "set up":
        set_up(path, GROUP.gr_name)
    else:
        path.mkdir()
        path.chmod(0o1777)
    folder = ScoreFolder.at(path)
    for user, pace in ((ANN, 100), (BOB, 900)):
        match = finished(pace=pace)
        assert machine.run(user, lambda: finish(match, "Name", folder)).trouble == ""
    return folder


def logins(folder):
    return [int(row.login) for row in read_table(folder, "campaign")]


def file_of(folder, user):
    [path] = folder.path.rglob(f"{user}-*.entries")
    return path


def scores(machine, user, folder, *words, **options):
    return machine.run(user, lambda: run("scores", "--scores", folder.path, *words), **options)


def test_each_player_has_a_file_that_no_other_can_change(machine, common):
    assert logins(common) == machine.run(CY, lambda: logins(common)) == [ANN, BOB]
    path = file_of(common, ANN)
    for harm in (path.unlink, lambda: path.write_text(""), lambda: path.rename(f"{path}2")):
        with pytest.raises(PermissionError):
            machine.run(BOB, harm)


@pytest.mark.parametrize("harm", ["emptied", "edited", "restored"])
@pytest.mark.parametrize("words", [(), ("--sweep", "--json"), ("--verify",)])
def test_whoever_finds_the_shared_file_wrong_mends_it(machine, common, harm, words):
    path = common.path / "all.scores"
    backup = path.read_bytes()
    for match in (finished(tour()), sweep()):
        machine.run(BOB, lambda: finish(match, "Bob", common))
    right = path.read_bytes()
    places = [(line["row"]["table"], line["place"]) for line in map(json.loads, right.splitlines())]
    assert places == [("campaign", 1), ("campaign", 2), ("sweep", 1), ("tour", 1)]
    wrong = {
        "emptied": b"",
        "edited": right.replace(b'"score":', b'"score":99'),
        "restored": backup,
    }
    machine.run(BOB, lambda: path.write_bytes(wrong[harm]))
    assert logins(common) == [ANN, BOB]
    assert scores(machine, CY, common, *words).status == 0
    assert path.read_bytes() == right


def test_a_row_with_no_file_behind_it_is_not_listed_until_its_player_is_back(machine, common):
    file_of(common, ANN).unlink()
    assert logins(common) == [BOB]
    assert str(ANN) in scores(machine, ANN, common).out
    assert logins(common) == [ANN, BOB]


def test_a_folder_restored_from_a_backup_gets_the_later_games_and_removals_again(machine, shared):
    first, second = finished(), finished()
    machine.run(ANN, lambda: finish(first, "First", shared))
    backup = file_of(shared, ANN).read_bytes()
    machine.run(ANN, lambda: (finish(second, "Second", shared), remove_entry(shared, first.id)))
    file_of(shared, ANN).write_bytes(backup)
    assert machine.run(ANN, lambda: deliver_waiting(shared)) == []
    assert [row.name for row in read_table(shared, "campaign")] == ["Second"]


def test_nobody_can_enter_as_another_or_pass_off_a_copy(machine, common):
    anns, bobs = file_of(common, ANN), file_of(common, BOB)
    copies = [bobs.with_name(name) for name in (f"{ANN}-0.entries", "moved.0.entries")]
    machine.run(BOB, lambda: [shutil.copy(anns, copy) for copy in copies])
    machine.run(BOB, lambda: rewrite(bobs, lambda e: replace(e, row=replace(e.row, login=str(CY)))))
    assert logins(common) == [ANN, BOB]
    faults = {fault for _, fault in verify(common)}
    assert faults == {"", f"its login should be '{ANN}', not '{BOB}'"}


def test_a_held_lock_stops_nobody(machine, common):
    with locks.holding(common.path / "scores.lock"):
        assert machine.run(CY, lambda: finish(finished(pace=500), "Cy", common)).place == 2
        assert logins(common) == [ANN, CY, BOB]


def test_links_and_filled_files_hide_nobody(machine, common, monkeypatch):
    monkeypatch.setattr(sources, "MOST_LINES", 50)
    place = file_of(common, BOB).parent

    def make_a_mess():
        (place / "link.entries").symlink_to(file_of(common, ANN))
        os.mkfifo(place / "pipe.entries")
        (place / "shut.entries").touch(0)
        for name in ("shared.json", "campaign.scores", "campaign.records"):
            (place / name).write_text('{"version":9}')
        with (place / "huge.entries").open("wb") as file:
            file.truncate(2**40)
        for number in range(10):
            lines = [
                Entry(entry(10**6), ""),
                Removal(str(ANN), read_table(common, "campaign")[0].id),
            ]
            (place / f"{number}.entries").write_bytes(b"".join(map(encode, lines)) * 100)

    machine.run(CY, make_a_mess)
    folder = ScoreFolder.at(common.path)
    assert machine.run(BOB, lambda: finish(finished(pace=500), "Bob", folder)).place == 2
    assert logins(folder) == [ANN, BOB, BOB]


@pytest.mark.parametrize("name", ["x.entries", "moved.x.entries", "tour.scores"])
def test_a_link_to_a_file_that_all_can_write_is_nobodys_word(machine, common, name):
    shared_file, best = common.path / "all.scores", read_table(common, "campaign")[0]
    right = shared_file.read_bytes()
    old_row = json.dumps({"version": 1, **asdict(best), "table": "tour"})
    lines = f'{old_row}\n{{"version":1,"clears":"{ANN}"}}\n'.encode()

    def plant():
        (file_of(common, BOB).parent / name).hardlink_to(shared_file)
        shared_file.write_bytes(lines + encode(Removal(str(ANN), best.id)))

    machine.run(BOB, plant)
    assert logins(common) == [ANN, BOB]
    scores(machine, CY, common)
    assert shared_file.read_bytes() == right


def test_a_line_that_its_player_spoilt_is_put_back(machine, common):
    rewrite(file_of(common, ANN), lambda e: replace(e, row=replace(e.row, score=99999)))
    assert logins(common) == [BOB]
    for _ in range(2):
        scores(machine, ANN, common)
    assert logins(common) == [ANN, BOB] and file_of(common, ANN).read_bytes().count(b"\n") == 2


def test_the_owners_removal_outlasts_the_loss_of_the_owners_file(common):
    remove_entry(common, read_table(common, "campaign")[0].id)
    file_of(common, "root").unlink()
    assert run("scores", "--scores", common.path).status == 0
    assert logins(common) == [BOB]


def test_a_folder_is_the_same_by_any_name(machine, shared):
    (machine.path / "link").symlink_to(shared.path)
    linked = ScoreFolder.at(machine.path / "link")
    machine.run(ANN, lambda: finish(finished(), "Ann", shared), is_member=False)
    assert "*1  Ann" in scores(machine, ANN, linked, is_member=False).out


@pytest.mark.parametrize("place", ["../mistyped/folder", "mine"])
def test_a_score_that_reached_no_shared_table_can_be_brought(machine, shared, place):
    elsewhere = ScoreFolder.at(machine.home(ANN) / place)
    machine.run(ANN, lambda: finish(finished(), "Ann", elsewhere))
    assert "Brought 1" in scores(machine, ANN, shared, "--bring").out
    assert (scores(machine, ANN, shared).err, logins(shared)) == ("", [ANN])


def test_a_score_in_one_shared_table_goes_into_no_other(machine, common, shared):
    assert "no earlier score" in scores(machine, ANN, shared, "--bring").out


def test_a_player_whose_file_is_full_begins_another_up_to_the_limit(machine, shared, monkeypatch):
    monkeypatch.setattr(sources, "MOST_LINES", 2)
    receipts = machine.run(ANN, lambda: [finish(finished(), "A", shared) for _ in range(5)])
    assert [receipt.is_waiting for receipt in receipts] == [False] * 4 + [True]
    assert "4 files" in receipts[-1].trouble and logins(shared) == [ANN] * 4


def test_removing_is_for_the_entrys_player_and_the_folders_owner(machine, common):
    anns, bobs = (row["id"] for row in json.loads(scores(machine, CY, common, "--json").out))
    status, _, complaint = scores(machine, BOB, common, "--remove", anns)
    assert (status, logins(common)) == (2, [ANN, BOB]) and f"only {ANN} or the owner" in complaint
    assert "has no entry 'x'" in scores(machine, BOB, common, "--remove", "x").err
    assert scores(machine, BOB, common, "--remove", bobs).status == 0
    assert run("scores", "--scores", common.path, "--remove", anns).status == 0
    for user in (ANN, BOB):
        file_of(common, user).unlink()
        assert json.loads(scores(machine, user, common, "--json").out) == []
    assert logins(common) == [] and (common.path / "all.scores").read_bytes() == b""


def test_an_outsider_sees_their_own_scores_which_go_in_once_they_have_joined(machine, shared):
    machine.run(BOB, lambda: finish(finished(), "Member", shared))
    machine.run(ANN, lambda: finish(finished(pace=500), "Earlier", own_folder()))
    receipt = machine.run(ANN, lambda: finish(finished(pace=900), "New", shared), is_member=False)
    assert receipt.is_waiting and f"not in the group {GROUP.gr_name}" in receipt.trouble
    shown = json.loads(scores(machine, ANN, shared, "--json", is_member=False).out)
    rows = [(row["name"], row.get("waiting")) for row in shown]
    assert rows == [("Member", None), ("Earlier", True), ("New", True)]
    assert "*2  Earlier" in scores(machine, ANN, shared, is_member=False).out
    assert logins(shared) == [BOB]
    machine.run(ANN, deliver_waiting)
    assert [row.name for row in read_table(shared, "campaign")] == ["Member", "New"]


def test_joining_offers_once_to_bring_earlier_scores(machine, common):
    machine.run(CY, lambda: finish(finished(pace=500), "Earlier", own_folder()))
    [row] = machine.run(CY, lambda: read_table(own_folder(), "campaign"))
    assert "xtmines scores --bring" in scores(machine, CY, common).out
    assert "--bring" not in scores(machine, CY, common).out
    assert "Earlier" in machine.run(CY, lambda: run("scores", "--own")).out
    assert "Brought 1 earlier score" in scores(machine, CY, common, "--bring").out
    assert "no earlier score" in scores(machine, CY, common, "--bring").out
    assert read_table(common, "campaign")[1] == row and logins(common) == [ANN, CY, BOB]


def test_a_folder_that_was_open_to_all_can_be_set_up(machine, common):
    before = read_table(common, "campaign")
    set_up(common.path, GROUP.gr_name)
    folder = ScoreFolder.at(common.path)
    assert machine.run(ANN, lambda: finish(finished(pace=1500), "A", folder)).place == 3
    assert read_table(folder, "campaign")[:2] == before


def test_a_read_only_home(machine, shared):
    def work():
        match = finished()
        with pytest.raises(Problem, match="permission denied"):
            Save("campaign", match.record).keep(match.record)
        return finish(match, "A", shared)

    machine.home(ANN).chmod(0o500)
    receipt = machine.run(ANN, work)
    assert receipt.place == 1 and "permission denied" in receipt.trouble


def test_12_writers_killed_at_random_lose_double_and_tear_nothing(machine, shared, monkeypatch):
    monkeypatch.setattr(locks, "PATIENCE", 60)
    rows = [[entry(5) for _ in range(6)] for _ in range(12)]

    def start(writer):
        user = (ANN, BOB, CY)[writer % 3]
        return machine.spawn(
            user, lambda: [send(row, row.id * 500, shared) for row in rows[writer]]
        )

    def end(child, answers):
        status = os.waitpid(child, 0)[1]
        os.close(answers)
        return status

    dice, killed = random.Random(4), 0
    children = [start(writer) for writer in range(12)]
    for _ in range(40):
        time.sleep(dice.random() / 50)
        writer = dice.randrange(12)
        os.kill(children[writer][0], signal.SIGKILL)
        killed += os.WIFSIGNALED(end(*children[writer]))
        children[writer] = start(writer)
    assert [end(*child) for child in children] == [0] * 12 and killed
    files = contents(shared.path / "players").values()
    entries = [parse_line(line) for data in files for line in data.splitlines()]
    assert sorted(each.row.id for each in entries) == sorted(r.id for own in rows for r in own)
    assert all(unpack(each.record) == each.row.id.encode() * 500 for each in entries)
