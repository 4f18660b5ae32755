"""Replays and Sweep's history go only when the player says so, twice."""

import pytest

from tests.screens.helpers import from_the_title
from tests.screens.test_saved_games import give_up
from tests.store.playing import campaign, finished, sweep
from xtmines.modes.campaign.files.career import read_career
from xtmines.modes.sweep.history import PastGame, read_history
from xtmines.store.disk.documents import encode
from xtmines.store.disk.folders import data_folder, score_folder
from xtmines.store.records.replays import kept_games
from xtmines.store.records.saves import saved_games
from xtmines.store.scores.results import finish
from xtmines.store.scores.tables import read_table, record_of


def all_finished(*matches):
    for match in matches:
        finish(match, "Ada", score_folder())
    return [match.id for match in matches]


def kept():
    return {game.id for game in kept_games()}


def click_all(player, *names):
    for name in names:
        player.click(name)
        assert player.app.display.canvas.clipped == []


@pytest.fixture
def games():
    practice = [finished(campaign(practice=True)) for _ in range(2)]
    return all_finished(finished(), *practice, sweep())


def test_one_replay_is_deleted_by_click_or_key_and_its_score_stays(play, games):
    player = from_the_title(play, "Replays")
    newest = kept_games()[0].id
    click_all(player, "Delete", "One by one", "game 1")
    player.press("Return")
    assert kept() == set(games)
    click_all(player, "game 1", "really delete")
    assert kept() == set(games) - {newest} and "Choose the game to delete" in player.text
    player.click("Delete")
    for _ in range(3):
        player.app.stack.top.focus = "game 1"
        player.press("Delete")
        player.click("really delete")
    assert kept() == set() and "Nothing here yet" in player.text
    (row,) = read_table(score_folder(), "campaign")
    assert record_of(score_folder(), row).moves and read_career().games == 3


def test_all_practice_goes_and_then_all_of_one_game(play, games):
    player = from_the_title(play, "Replays")
    click_all(player, "Delete", "All practice")
    assert "2 practice replays will be deleted" in player.text
    player.click("really delete")
    assert kept() == {games[0], games[3]}
    click_all(player, "Delete", "All practice")
    assert "no practice replay to delete" in player.text
    player.click("notice")
    click_all(player, "Sweep", "Delete", "All in this list", "really delete")
    assert kept() == {games[0]}


def test_the_last_field_brings_no_deleted_replay_back_and_another_window_keeps_its_own(play):
    first = play("campaign")
    give_up(first)
    player = from_the_title(play, "Replays")
    click_all(player, "Delete", "All in this list", "really delete")
    assert len(kept()) == 1 and "open in another window" in player.text
    first.stop()
    player.click("notice")
    click_all(player, "Delete", "All in this list", "really delete")
    player.stop()
    play().stop()
    play("campaign").stop()
    assert (kept(), saved_games("*"), read_career().games) == (set(), [], 1)


def history():
    return [game.id for game in read_history(score_folder())]


def the_chart(play):
    player = play("sweep")
    player.resize(800, 600)
    player.click("Chart")
    return player


def test_the_history_goes_by_game_by_kind_or_whole_and_stays_gone(play):
    ids = all_finished(sweep(), sweep(), sweep(), sweep(fair=True))
    player = the_chart(play)
    click_all(player, "Delete", "The chosen game", "Keep")
    assert history() == ids
    player.press("Delete")
    player.click("really delete")
    assert history() == [*ids[:2], ids[3]]
    click_all(player, "Delete", "All wild beginner games", "really delete")
    assert history() == ids[3:] and "Nothing to draw" in player.text
    click_all(player, "Delete", "The whole history", "really delete")
    assert history() == [] and kept() == set(ids)
    assert all_finished(sweep()) == history()


def test_a_long_history_is_drawn_page_by_page(play):
    data_folder().mkdir(parents=True)
    past = [PastGame(f"{n:04}", "2020", "beginner", False, 1000 + n, 9, 9, 9) for n in range(2100)]
    (data_folder() / "sweep-history.jsonl").write_bytes(b"".join(map(encode, past)))
    player = the_chart(play)
    assert "2100" in player.text and "1.000" in player.text
    pages = [player.app.stack.top.games]
    for _ in range(2):
        click_all(player, "Older")
        pages.insert(0, player.app.stack.top.games)
    assert [game for page in pages for game in page] == past
