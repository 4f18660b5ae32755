import contextlib
import shutil
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.core.test_digging import play, state
from tests.modes.landmine.test_rules import CROSSING, small_match
from tests.store.playing import sweep
from xtmines.core.errors import Problem
from xtmines.core.moves import Move
from xtmines.modes.landmine.files import logbook as landmine_logbook
from xtmines.modes.landmine.files.logbook import Logbook
from xtmines.modes.landmine.files.save_file import LARGEST_SAVE, SaveFile
from xtmines.modes.landmine.files.statistics import Result, Totals
from xtmines.modes.landmine.rules import most_mines

SAMPLE = Path(__file__).parents[2] / "samples" / "landmine-1.save"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "landmine.save"


def after(*moves):
    match = small_match()
    play(match, *moves)
    return match


def totals_in(path):
    save = SaveFile(path)
    save.load()
    return save.statistics.totals(4, 3)


def test_the_default_name():
    assert SaveFile().path == Path("landmine.save")


def test_a_game_in_progress_comes_back(path):
    match = after("step 1 1", "step 2 0", "mark 3 0")
    SaveFile(path).save(match)
    assert state(SaveFile(path).load().game) == state(match.game)
    assert totals_in(path).games == 0


def test_the_statistics(path):
    save = SaveFile(path)
    save.count(after(*CROSSING))
    save.count(after("step 1 1", "step 2 0", *CROSSING))
    save.count(after("step 1 1", "step 2 0", "step 3 0"))
    save.save(after("resign"))
    totals = totals_in(path)
    assert totals == Totals(wins_on_two_legs=1, wins_on_one_leg=1, losses=2, steps=10)
    assert (totals.average_legs, totals.average_steps) == (0.75, 2.5)
    assert save.statistics.totals(4, 2) == Totals()


def test_a_finished_game_is_counted_once(path):
    save, match = SaveFile(path), after(*CROSSING)
    save.count(match)
    save.save(match)
    save.save(match)
    later = SaveFile(path)
    later.save(later.load())
    assert totals_in(path).games == later.statistics.totals(4, 3).games == 1


def test_two_windows_keep_each_others_games(path):
    one, other = SaveFile(path), SaveFile(path)
    for save in (one, other, one):
        save.save(after(*CROSSING))
    assert totals_in(path).games == 3


def test_every_size_and_mine_count_fits(path):
    save = SaveFile(path)
    boards = [(size, mines + 1) for size in range(3, 31) for mines in range(most_mines(size))]
    for board in boards:
        save.statistics.add(Result(f"{board[0]}-{board[1]}", *board, Totals(1, 2, 3, board[1])))
    save.save(small_match())
    again = SaveFile(path)
    again.load()
    assert len(again.statistics.by_board) == len(boards) > 1000
    assert again.statistics.by_board == save.statistics.by_board


@pytest.mark.parametrize(("size", "mines"), [(9, None), (None, 2), (9, 9)])
def test_options_cannot_change_a_game_in_progress(path, size, mines):
    SaveFile(path).save(after("step 1 1"))
    match, notice = SaveFile(path).open_game(size, mines)
    assert (match.game.size, match.game.mines, match.game.steps) == (4, 3, 1)
    assert "still in progress" in notice
    assert SaveFile(path).open_game(4, 3)[1] == SaveFile(path).open_game()[1] == ""


@pytest.mark.parametrize(
    ("size", "mines", "board"), [(None, None, (4, 3)), (10, None, (10, 15)), (None, 7, (4, 7))]
)
def test_a_finished_game_gives_way_to_a_new_one(path, size, mines, board):
    SaveFile(path).save(after("resign"))
    match, notice = SaveFile(path).open_game(size, mines)
    assert (match.game.size, match.game.mines, match.game.ending, notice) == (*board, None, "")


def test_no_file_yet_starts_a_new_game_and_writes_nothing(path):
    assert SaveFile(path).open_game()[0].game.size == 15
    assert not path.exists()


@pytest.mark.parametrize(
    "vary",
    [
        lambda text: text.encode(),
        lambda text: text.replace("\n", " \r\n\r\n").encode("utf-8-sig"),
        lambda text: text.upper().encode("utf-16"),
    ],
)
def test_the_sample_opens_however_an_editor_saved_it(path, vary):
    path.write_bytes(vary(SAMPLE.read_text()))
    assert SaveFile(path).load().game.legs == 1
    assert totals_in(path) == Totals(1, 0, 0, 3)


@pytest.mark.parametrize(
    ("damage", "words"),
    [
        (lambda text: "Dear diary\n", "not a Landmine save file"),
        (lambda text: text.replace("landmine 1", "landmine 2"), "newer xtmines"),
        (lambda text: text[:-9], "cut short"),
        (lambda text: text.replace("totals 4 3 1", "totals 4 3 x"), "line 2 is damaged"),
        (lambda text: text.replace("totals 4", "totals 44"), "from 3 to 30"),
        (lambda text: text.replace("step 1 1", "step 3 3"), "breaks the rules"),
        (lambda text: text.replace("step 1 1;", "step 1 1"), "line 15 is damaged"),
        (lambda text: f"xtmines landmine 1\n{sweep().record}end\n", "game of sweep"),
        (lambda text: "xtmines landmine 1\nend\n", "damaged"),
        (lambda text: text + " " * LARGEST_SAVE, "larger than the limit"),
    ],
)
def test_a_damaged_or_foreign_file_is_named_and_left_untouched(path, damage, words):
    text = damage(SAMPLE.read_text())
    path.write_text(text)
    for use in (SaveFile(path).load, lambda: SaveFile(path).save(small_match())):
        with pytest.raises(Problem, match=words) as raised:
            use()
        assert str(path) in str(raised.value)
    assert path.read_text() == text


def test_a_failed_save_says_why_and_loses_nothing(tmp_path, path):
    shutil.copy(SAMPLE, path)
    save = SaveFile(path / "below-a-file")
    with pytest.raises(Problem, match="cannot write"):
        save.save(after(*CROSSING))
    save.path = path
    save.save(small_match())
    assert totals_in(path).games == 2


@given(st.integers(0, 330), st.binary(max_size=4), st.integers(0, 20))
def test_any_damage_is_read_or_refused(path, at, junk, lost):
    data = SAMPLE.read_bytes()
    path.write_bytes(data[:at] + junk + data[at + lost :])
    with contextlib.suppress(Problem):
        assert SaveFile(path).load().game.size == 4


def test_with_no_home_games_are_still_played_and_counted(monkeypatch):
    def no_home():
        raise Problem("there is no home folder")

    monkeypatch.setattr(landmine_logbook, "data_folder", no_home)
    logbook, match = Logbook(), SaveFile(SAMPLE).load()
    match.play(Move("resign"))
    for use in (logbook.load_own_statistics, lambda: logbook.count(match)):
        with pytest.raises(Problem, match="no home"):
            use()
    assert logbook.statistics.totals(4, 3).losses == 1
