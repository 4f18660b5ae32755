"""No other user can look into the player's folders."""

import os
import stat

import pytest

from tests.store.playing import campaign, finished
from xtmines.app.cli.crash import log_crash
from xtmines.modes.campaign.files import daily
from xtmines.modes.duel.seats import Ticket, TicketFile
from xtmines.store.disk.folders import config_folder, data_folder, state_folder
from xtmines.store.preferences import memory
from xtmines.store.preferences.settings_file import create_settings_file
from xtmines.store.records.positions import export_position
from xtmines.store.records.replays import keep_replay
from xtmines.store.records.saves import Save
from xtmines.store.scores.results import enter_bot


def save():
    record = campaign().record
    Save("campaign", record).keep(record)


WRITES = {
    "save": (data_folder, save),
    "replay": (data_folder, lambda: keep_replay(finished().record)),
    "attempt": (data_folder, lambda: daily.note_attempt(daily.today(), "mine")),
    "position": (data_folder, lambda: export_position(campaign().game.situation().position, "a")),
    "settings": (config_folder, create_settings_file),
    "memory": (state_folder, lambda: memory.remember({"window": ""})),
    "seat": (state_folder, lambda: TicketFile().write(Ticket("here", "room", "token"))),
    "crash": (state_folder, lambda: log_crash(ValueError())),
}


@pytest.fixture(autouse=True)
def open_umask():
    before = os.umask(0o022)
    yield
    os.umask(before)


def mode(path):
    return stat.S_IMODE(path.stat().st_mode)


@pytest.mark.parametrize("what", WRITES)
def test_whatever_writes_first_makes_its_folder_private_and_no_other(what):
    find, write = WRITES[what]
    write()
    folders = [config_folder(), data_folder(), state_folder()]
    assert {folder: mode(folder) for folder in folders if folder.exists()} == {find(): 0o700}
    assert mode(find().parent) == 0o755


@pytest.mark.parametrize("what", WRITES)
def test_whatever_writes_first_tightens_all_that_were_open(what):
    folders = [config_folder(), data_folder(), state_folder()]
    for folder in folders:
        folder.mkdir(parents=True)
    WRITES[what][1]()
    assert list(map(mode, folders)) == [0o700] * 3


def test_a_folder_that_the_user_named_stays_open(folder):
    folder.path.mkdir()
    assert enter_bot(finished(), "A", folder).place == 1
    assert mode(folder.path) == 0o755


def test_a_data_folder_that_is_shared_hides_its_records_and_locks_no_member_out():
    data_folder().mkdir(parents=True)
    (data_folder() / "shared.json").touch()
    keep_replay(finished().record)
    assert (mode(data_folder()), mode(data_folder() / "replays")) == (0o755, 0o700)
