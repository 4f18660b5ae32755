import os
import signal
import threading
from pathlib import Path

import pytest

from tests.store.playing import campaign, contents, cross, crossing_moves, disk_full_at, play
from xtmines.core.errors import Problem
from xtmines.core.match import resume
from xtmines.core.record import parse_record
from xtmines.modes.campaign.rules.game import Campaign
from xtmines.store.records import saves
from xtmines.store.records.headers import read_header
from xtmines.store.records.saves import InUse, Save, saved_games


def saved(match, slot="campaign"):
    save = Save(slot, match.record)
    save.keep(match.record)
    return save


def on_disk(save):
    return parse_record(save.path.read_bytes())


def test_nothing_is_touched_before_the_first_keep(home):
    save = Save("campaign", campaign().record)
    save.sync()
    save.discard()
    assert saved_games("campaign") == []
    assert not list(home.iterdir())


def test_a_counter_in_the_notes_changes_in_place_and_any_other_note_rewrites():
    match = campaign()
    notes = match.record.notes
    notes["wasted"] = "009"
    save = saved(match)
    for count, is_in_place in (("010", True), ("999", True), ("1000", False), ("many", False)):
        with save.path.open() as before:
            notes["wasted"] = count
            save.keep(match.record)
            assert on_disk(save) == match.record
            play(match, "hint")
            save.keep(match.record)
            assert os.path.samestat(os.fstat(before.fileno()), save.path.stat()) == is_in_place
        assert on_disk(save) == match.record


def test_a_counter_that_an_editor_has_respaced_is_saved_all_the_same():
    match = campaign()
    match.record.notes["wasted"] = "009"
    save = saved(match)
    save.close()
    save.path.write_text(save.path.read_text().replace("wasted 009", "Wasted  009"))
    save = Save.open(save.path)
    save.record.notes["wasted"] = "010"
    save.keep(save.record)
    assert on_disk(save).notes["wasted"] == "010"


def test_every_move_and_every_second_is_appended():
    match = campaign()
    save = saved(match)
    for move in crossing_moves(match.game):
        before = save.path.read_bytes()
        play(match, *move)
        save.keep(match.record)
        match.advance(match.game.now + 1000)
        save.keep(match.record)
        save.keep(match.record)
        assert save.path.read_bytes().removeprefix(before).count(b"\n") == 2
        assert on_disk(save) == match.record


def test_a_killed_game_comes_back_exactly():
    match = campaign()
    moves = crossing_moves(match.game)[:9]
    if (child := os.fork()) == 0:
        try:
            save = Save("campaign", match.record)
            for move in moves:
                play(match, *move)
                save.keep(match.record)
        finally:
            os.kill(os.getpid(), signal.SIGKILL)
    os.waitpid(child, 0)
    for move in moves:
        play(match, *move)
    [path] = saved_games("campaign")
    assert Save.open(path).record == match.record


def test_two_windows_never_share_a_file():
    first, second = saved(campaign()), saved(campaign())
    assert first.path != second.path
    with pytest.raises(InUse, match="another window"):
        Save.open(first.path)
    first.close()
    taken = Save.open(first.path)
    assert taken.slot == "campaign"
    before = taken.path.read_bytes()
    first.keep(cross(campaign()).record)
    with pytest.raises(InUse):
        first.discard()
    assert taken.path.read_bytes() == before


def test_slots_are_apart_and_the_newest_comes_first():
    old, new, other = saved(campaign()), saved(campaign()), saved(campaign(), "daily")
    os.utime(old.path, (0, 0))
    assert saved_games("campaign") == [new.path, old.path]
    assert saved_games("daily") == [other.path]


def test_discarding_leaves_nothing(home):
    save = saved(campaign())
    worker = threading.Thread(target=save.sync)
    worker.start()
    save.discard()
    worker.join()
    save.keep(save.record)
    assert contents(home) == {}


def test_a_save_cut_anywhere_near_a_new_field_can_be_played_on():
    match = cross(campaign())
    play(match, "next")
    save = saved(match)
    save.close()
    whole = save.path.read_bytes()
    field = whole.rindex(b"field")
    for size in [*range(field - 20, field + 3), *range(len(whole) - 20, len(whole) + 1)]:
        save.path.write_bytes(whole[:size])
        again = Save.open(save.path)
        resumed = resume(Campaign, again.record)
        for word in ("on", "off"):
            play(resumed, "sanity", word=word)
            again.keep(resumed.record)
            assert on_disk(again) == resumed.record
        again.close()


@pytest.mark.parametrize("encoding", ["utf-16", "utf-8-sig"])
def test_a_save_that_went_through_an_editor_can_be_played_on(encoding):
    match = campaign()
    save = saved(match)
    save.close()
    save.path.write_text(str(match.record), encoding=encoding, newline="\r\n")
    play(match, "force")
    Save.open(save.path).keep(match.record)
    assert on_disk(save) == match.record


def test_a_damaged_save_is_named_and_left_untouched():
    save = saved(campaign())
    save.close()
    save.path.write_bytes(b"rubbish")
    for _ in range(2):
        with pytest.raises(Problem, match=f"{save.path.name}: it is not an xtmines record"):
            Save.open(save.path)
    assert save.path.read_bytes() == b"rubbish"


@pytest.mark.parametrize("is_new", [True, False])
def test_the_next_keep_makes_up_for_a_full_disk(is_new):
    match = campaign()
    save = Save("campaign", match.record) if is_new else saved(match)
    room = len(str(match.record)) + 5
    cross(match)
    with disk_full_at(room), pytest.raises(Problem, match="cannot write"):
        save.keep(match.record)
    save.keep(match.record)
    assert on_disk(save) == match.record


@pytest.mark.parametrize("harm", [os.unlink, lambda path: os.truncate(path, 30)])
def test_a_file_that_was_lost_during_play_is_written_again(harm):
    match = campaign()
    save = saved(match)
    harm(save.path)
    save.keep(cross(match).record)
    assert on_disk(save) == match.record


def test_waiting_never_outgrows_the_limit(monkeypatch):
    monkeypatch.setattr(saves, "LARGEST_RECORD", 1000)
    match = campaign()
    save = saved(match)
    for second in range(300):
        match.advance(second * 1000)
        save.keep(match.record)
        assert save.path.stat().st_size <= 1000
    assert on_disk(save) == match.record


def test_an_odd_id_stays_inside_the_folder():
    match = campaign()
    match.record.notes["id"] = "../../elsewhere"
    assert saved_games("campaign") == [] and [saved(match).path] == saved_games("campaign")


@pytest.mark.parametrize("edit", [str, str.upper, lambda text: text.replace("\n", "\r\n")])
def test_a_header_alone_reads_as_it_does_with_its_moves(tmp_path, edit):
    samples = [*Path(__file__).parents[1].glob("**/*.xtm")]
    assert len(samples) > 10
    for sample in samples:
        (path := tmp_path / sample.name).write_bytes(edit(sample.read_text()).encode())
        header, whole = read_header(path), parse_record(path.read_bytes())
        assert (header.setup, header.notes) == (whole.setup, whole.notes)
