"""Restoring merges: every game counts once, and nothing newer is lost."""

import os
import shutil
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.app.running import complaint
from tests.store.backup.computers import Computer
from tests.store.playing import campaign, cross, crossing_moves, finished, play, sweep, tour
from xtmines.core.errors import Problem
from xtmines.core.match import resume, start
from xtmines.modes.campaign.files import daily
from xtmines.modes.campaign.files.career import read_career
from xtmines.modes.campaign.files.missions import read_log
from xtmines.modes.campaign.files.tables import MISSION
from xtmines.modes.campaign.rules.game import Campaign
from xtmines.modes.campaign.rules.mission import mission_setup
from xtmines.modes.landmine.files.logbook import Logbook
from xtmines.modes.landmine.rules import Landmine, landmine_setup
from xtmines.modes.sweep.history import read_history
from xtmines.store.backup import games, restoring
from xtmines.store.disk import folders
from xtmines.store.disk.folders import score_folder
from xtmines.store.preferences import memory
from xtmines.store.preferences.settings import Settings
from xtmines.store.preferences.settings_file import read_settings, write_changes
from xtmines.store.records.replays import delete_replays, kept_games
from xtmines.store.records.saves import Save
from xtmines.store.scores import results

TESTS = Path(__file__).parents[2]


def mission(day, pace=100):
    return cross(start(Campaign, mission_setup(day)), pace)


def begun(steps):
    match = campaign()
    for move in crossing_moves(match.game)[:steps]:
        play(match, *move)
    return match


def copy_of(match):
    return resume(Campaign, match.record.copy())


def test_a_new_computer_gets_everything(laptop, phone, set_day):
    for day in ("2030-01-07", "2030-01-08"):
        set_day(day)
        laptop.finish(mission(day))
    laptop.finish(finished(), finished(tour()), sweep())
    save = laptop.save(begun(2))
    assert phone.take(laptop).startswith("Restored 5 finished games and 1 saved game,")
    assert phone.career() == laptop.career()
    assert sorted(phone.replays()) == sorted(laptop.replays())
    assert [path.read_bytes() for path in phone.saves()] == [save.read_bytes()]
    for table in ([], ["--tour"], ["--mission"], ["--sweep"]):
        assert phone.scores(*table) == laptop.scores(*table) != []
    with phone.used():
        assert (read_log().streak, len(read_log().results)) == (2, 2)
        assert len(read_history(score_folder())) == 1


def test_twice_is_the_same_as_once(laptop, phone):
    laptop.finish(finished(), sweep())
    phone.finish(finished(pace=200), sweep(win=False))
    phone.take(laptop)
    once = phone.files()
    assert "no game that was not here already" in phone.take(laptop)
    phone.take(phone)
    assert phone.files() == once
    assert (phone.career()["games"], phone.career()["sweep"]["beginner"]["games"]) == (2, 2)


def test_replays_keep_their_order(laptop, phone):
    laptop.finish(*(sweep(seed=seed) for seed in range(4)))
    for age, path in enumerate((laptop.data / "replays").iterdir()):
        os.utime(path, (10**9 - age, 10**9 - age))
    phone.take(laptop)
    assert phone.replays() == laptop.replays()


ACTS = st.tuples(st.sampled_from(["play", "play", "take", "old"]), *[st.integers(0, 2)] * 2)


@settings(max_examples=15)
@given(st.lists(ACTS, max_size=10))
def test_every_game_counts_once_however_backups_travel(tmp_path_factory, remembered_deals, acts):
    folder = tmp_path_factory.mktemp("computers")
    computers = [Computer(folder / name) for name in "abc"]
    for computer in computers:
        computer.finish(sweep())
        computer.back_up()
    for act, one, other in acts:
        if act == "play":
            computers[one].finish(sweep(win=bool(other)))
        elif act == "take":
            computers[one].take(computers[other])
        else:
            computers[one].run("restore", computers[other].zip)
        assert computers[one].career()["sweep"]["beginner"]["games"] == len(
            computers[one].replays()
        )
    for computer in computers:
        computers[0].take(computer)
    played = 3 + sum(act == "play" for act, _, _ in acts)
    assert computers[0].career()["sweep"]["beginner"]["games"] == played


def test_games_whose_replays_were_deleted_count_once_too(laptop, phone, monkeypatch):
    monkeypatch.setattr(results, "_IDS_REMEMBERED", 1)
    laptop.finish(finished(), finished())
    old = shutil.copy(laptop.back_up(), phone.zip)
    with laptop.used():
        delete_replays(kept_games())
    laptop.finish(finished(), finished())
    phone.finish(finished())
    phone.take(laptop)
    for computer, total in ((laptop, 4), (phone, 5)):
        computer.run("restore", old)
        assert computer.career()["games"] == len(computer.replays()) == total


def test_the_save_that_has_gone_further_is_kept(laptop, phone):
    match = begun(1)
    laptop.save(match)
    phone.take(laptop)
    play(match, *crossing_moves(match.game)[0])
    further = phone.save(match).read_bytes()
    phone.take(laptop)
    laptop.take(phone)
    assert [path.read_bytes() for path in laptop.saves() + phone.saves()] == [further] * 2


def test_a_save_does_not_bring_back_a_game_that_has_ended(laptop, phone):
    match = begun(1)
    laptop.save(match)
    phone.finish(finished(match))
    phone.take(laptop)
    laptop.take(phone)
    assert laptop.saves() == phone.saves() == []
    assert laptop.replays() == [match.id]


def test_a_game_that_went_two_ways_is_kept_both_ways(laptop, phone):
    match = begun(1)
    laptop.finish(finished(copy_of(match)))
    phone.finish(finished(copy_of(match), pace=900))
    for _ in range(2):
        laptop.take(phone)
        phone.take(laptop)
    for computer in (laptop, phone):
        assert len(computer.replays()) == len(computer.scores()) == computer.career()["games"] == 2


def test_so_is_a_save(laptop, phone):
    match = begun(1)
    for computer, wait in ((laptop, 100), (phone, 900)):
        own = copy_of(match)
        play(own, *crossing_moves(own.game)[0], after=wait)
        computer.save(own)
    for _ in range(2):
        laptop.take(phone)
        phone.take(laptop)
    assert len(laptop.saves()) == len(phone.saves()) == 2


def test_a_game_that_is_open_is_not_changed_under_its_window(laptop, phone):
    match = begun(1)
    path = laptop.save(match)
    phone.finish(finished(match))
    backup, before = phone.back_up(), laptop.files()
    with laptop.used():
        save = Save.open(path)
        assert "is open here" in complaint("restore", backup)
        save.close()
    assert laptop.files() == before


def test_a_day_keeps_the_attempt_that_was_made_here(laptop, phone, set_day):
    set_day("2030-01-07")
    slow = mission("2030-01-07", pace=900)
    laptop.finish(slow)
    phone.finish(mission("2030-01-07"))
    laptop.take(phone)
    assert [row["id"] for row in laptop.scores("--mission")] == [slow.id]
    assert len(laptop.replays()) == 2
    with laptop.used():
        assert not daily.is_taken("2030-01-07", slow.id, MISSION)


def test_a_mission_that_ended_elsewhere_is_spent_here(laptop, phone, set_day):
    set_day("2030-01-07")
    with laptop.used():
        daily.note_attempt("2030-01-07", "begunhere", MISSION)
    phone.finish(mission("2030-01-07"))
    laptop.take(phone)
    assert len(laptop.scores("--mission")) == 1
    with laptop.used():
        assert daily.is_taken("2030-01-07", "begunhere", MISSION)


def test_a_streak_goes_on_across_computers(laptop, phone, set_day):
    for computer, day in ((laptop, "2030-01-07"), (phone, "2030-01-08"), (laptop, "2030-01-09")):
        set_day(day)
        computer.finish(mission(day))
    laptop.take(phone)
    with laptop.used():
        assert read_log().streak == 3


def test_scores_become_those_of_the_login_here(laptop, phone, monkeypatch):
    laptop.finish(finished())
    backup = laptop.back_up()
    monkeypatch.setattr(folders, "login_of", lambda _: "daemon")
    phone.run("restore", backup)
    assert [row["login"] for row in phone.scores()] == ["daemon"]


def test_scores_go_into_a_private_table_that_is_in_use(laptop, folder):
    laptop.finish(finished())
    restoring.restore(laptop.back_up(), folder)
    assert laptop.scores("--scores", folder.path) == laptop.scores()


def test_a_removed_score_stays_removed(laptop):
    match = finished()
    laptop.finish(match)
    backup = laptop.back_up()
    laptop.run("scores", "--remove", match.id)
    laptop.run("restore", backup)
    assert laptop.scores() == []


def test_landmines_statistics_add_up(laptop, phone):
    def lose(computer):
        match = start(Landmine, landmine_setup(None, None))
        play(match, "resign")
        computer.finish(match)
        with computer.used():
            Logbook().count(match)
        return match.game

    def games_on(computer, game):
        with computer.used():
            (logbook := Logbook()).load_own_statistics()
        return logbook.statistics.totals(game.size, game.mines).games

    for total in (2, 4):
        game = lose(laptop) and lose(phone)
        for _ in range(2):
            laptop.take(phone)
            phone.take(laptop)
            assert games_on(laptop, game) == games_on(phone, game) == total


def test_choices_fill_in_what_was_not_chosen_here(laptop, phone):
    with laptop.used():
        write_changes(Settings(), Settings(name="Ann", volume=10, full_screen=True))
        memory.remember({"boot_camp_offered": "yes", "window": "800x600", "edition": "tour"})
    with phone.used():
        write_changes(Settings(), Settings(volume=90))
        memory.remember({"edition": "veteran"})
    phone.take(laptop)
    with phone.used():
        assert read_settings() == (Settings(name="Ann", volume=90), [])
        assert memory.recall() == {"boot_camp_offered": "yes", "edition": "veteran"}


def test_two_exports_of_one_name_are_both_kept(laptop, phone):
    for computer in (laptop, phone):
        (computer.data / "positions").mkdir(parents=True)
        (computer.data / "positions" / "a.mine").write_text(computer.home.name)
    phone.take(laptop)
    phone.take(laptop)
    assert sorted(map(Path.read_text, (phone.data / "positions").iterdir())) == ["laptop", "phone"]


def test_a_backup_mends_damaged_files_and_keeps_them(laptop):
    laptop.finish(finished())
    save, backup = laptop.save(begun(2)), laptop.back_up()
    whole = save.read_bytes()
    laptop.finish(finished())
    for path in (save, laptop.data / "career.json"):
        path.write_text("scribble")
    assert laptop.run("restore", backup).count("made way, and is kept as") == 2
    assert (save.read_bytes(), laptop.career()["games"]) == (whole, 2)
    assert [path.read_text() for path in laptop.data.rglob("*.damaged")] == ["scribble"] * 2


def test_a_file_that_was_damaged_before_the_backup_costs_only_itself(laptop, phone):
    laptop.finish(finished())
    (laptop.data / "career.json").write_text("scribble")
    assert "Left out: cannot use the backup's data/career.json" in phone.take(laptop)
    assert phone.scores() == laptop.scores()


def test_a_restore_that_was_cut_short_is_finished_by_the_next(laptop, phone, monkeypatch):
    monkeypatch.setattr(results, "_IDS_REMEMBERED", 1)
    laptop.finish(finished(), finished(), finished())
    phone.finish(finished())
    backup = laptop.back_up()

    def full(*_, **__):
        raise Problem("no space left on device")

    with monkeypatch.context() as patch, phone.used():
        patch.setattr(games, "write_atomically", full)
        assert "restore again" in complaint("restore", backup)
    phone.run("restore", backup)
    assert phone.career()["games"] == len(phone.replays()) == len(phone.scores()) == 4


@pytest.mark.parametrize("released", ["home", "tour/home"])
def test_the_files_of_earlier_releases_travel(laptop, phone, released):
    shutil.copytree(TESTS / "released" / released, laptop.home)
    phone.take(laptop)
    assert sorted(phone.replays()) == sorted(laptop.replays())
    assert [path.name for path in phone.saves()] == [path.name for path in laptop.saves()]

    def facts(computer):
        with computer.used():
            return read_career(), read_career("tour"), read_log()

    assert facts(phone) == facts(laptop)


def test_a_backup_of_version_1_opens(phone):
    phone.run("restore", TESTS / "samples" / "backup-1.zip")
    assert (len(phone.replays()), len(phone.saves()), phone.career()["games"]) == (2, 1, 1)
    assert [row["name"] for row in phone.scores() + phone.scores("--sweep")] == ["Ann"] * 2
