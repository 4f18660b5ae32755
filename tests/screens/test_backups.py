from tests.screens.layout import phone_faults
from tests.store.backup.computers import Computer
from tests.store.playing import finished
from xtmines.store.disk.folders import score_folder
from xtmines.store.preferences import memory
from xtmines.store.preferences.settings import Settings
from xtmines.store.preferences.settings_file import read_settings, write_changes
from xtmines.store.records.replays import kept_games
from xtmines.store.scores.results import finish


def open_backups(play):
    memory.remember({"boot_camp_offered": "yes"})
    player = play()
    player.click("Settings")
    player.click("Backup")
    return player


def test_a_backup_made_on_the_screen_is_restored_by_the_command(play, home, tmp_path):
    match = finished()
    finish(match, "Ann", score_folder())
    player = open_backups(play)
    assert phone_faults(player) == {}
    player.click("Back up")
    player.click("Save")
    player.settle()
    [backup] = home.glob("xtmines-*.zip")
    assert backup.stat().st_mode & 0o777 == 0o600
    other = Computer(tmp_path / "other")
    other.run("restore", backup)
    assert other.replays() == [match.id]


def test_a_restore_on_the_screen_says_what_it_brought(play, tmp_path):
    other = Computer(tmp_path / "other")
    other.finish(finished())
    with other.used():
        write_changes(Settings(), Settings(name="Ann"))
    backup, player = other.back_up(), open_backups(play)
    player.click("Restore")
    player.type(str(backup))
    player.press("Return")
    player.settle()
    assert "Restored 1 finished game" in player.text
    player.click("OK")
    assert "Ann" in player.text
    assert (len(kept_games()), read_settings()[0].name) == (1, "Ann")


def test_a_wrong_file_is_refused_in_words(play, field_file):
    player = open_backups(play)
    player.click("Restore")
    player.type(str(field_file("..")))
    player.press("Return")
    player.settle()
    assert "not a zip file" in player.text
