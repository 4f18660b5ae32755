import os
import threading
from dataclasses import replace

import pytest

from tests.store.playing import (
    campaign,
    contents,
    cross,
    disk_full_at,
    finished,
    out_of_reach,
    play,
    step_on_a_bomb,
    sweep,
)
from xtmines.core.errors import Problem
from xtmines.core.match import resume, start
from xtmines.modes.campaign.files import daily
from xtmines.modes.campaign.files.career import CampaignCareer, changing_career, read_career
from xtmines.modes.campaign.rules.game import Campaign
from xtmines.modes.countdown.rules import Countdown, countdown_setup
from xtmines.modes.duel.rules import Duel, duel_setup
from xtmines.modes.duel.scoring import DUEL_CAREER
from xtmines.modes.sweep.career import SWEEP_CAREER, OwnTime
from xtmines.modes.sweep.scoring import clear_own_times
from xtmines.modes.sweep.tables import best_times
from xtmines.store.disk.folders import ScoreFolder, data_folder, login
from xtmines.store.records.replays import kept_games, open_record
from xtmines.store.records.saves import Save
from xtmines.store.scores import results
from xtmines.store.scores.results import Receipt, enter_bot, finish
from xtmines.store.scores.tables import own_folder, read_table, record_of
from xtmines.store.scores.verify import verify
from xtmines.store.scores.waiting import deliver_waiting


def test_a_campaign_reaches_the_table_the_career_and_the_replays(folder):
    match = finished()
    assert finish(match, " Zoë\x1b ", folder) == Receipt(1, False, "")
    [row] = read_table(folder, "campaign")
    assert (row.id, row.name, row.login, row.date) == (match.id, "Zoë", login(), daily.today())
    assert (row.score, row.start_rank, row.rank) == (match.game.score, "grunt", "grunt")
    assert row.fair
    assert record_of(folder, row).entries == match.record.entries
    [kept] = kept_games()
    assert (kept.game, kept.date) == ("campaign", daily.today())
    assert kept.summary == f"Gave up, grunt to grunt, {row.score} points"
    assert open_record(kept.path).entries == match.record.entries
    assert (read_career().games, read_career().best_score) == (1, row.score)


def test_finishing_again_after_free_roaming_changes_nothing(folder, home):
    match = finished()
    finish(match, "A", folder)
    before = contents(home)
    play(match, "force")
    assert finish(resume(Campaign, match.record), "B", folder) == Receipt(1)
    assert contents(home) == before


def test_a_saved_game_is_not_counted_again_however_many_came_between(folder, monkeypatch):
    monkeypatch.setattr(results, "_IDS_REMEMBERED", 2)
    match = finished()
    Save("campaign", match.record).keep(match.record)
    for game in [match, *(sweep() for _ in range(5)), match]:
        finish(game, "A", folder)
    assert (read_career().games, len(read_career().counted)) == (1, 3)


def test_an_unfinished_game_is_not_taken(folder, home):
    assert finish(cross(campaign()), "A", folder).trouble
    assert enter_bot(cross(campaign()), "A", folder) == Receipt()
    assert not list(home.iterdir())


def test_practice_sets_no_record(folder):
    assert finish(finished(campaign(practice=True)), "A", folder) == Receipt()
    career = read_career()
    assert (career.games, career.best_score, career.best_times) == (1, 0, {})
    assert kept_games()[0].summary.endswith("practice")
    assert not folder.path.exists()


def test_a_bot_has_its_own_table_and_no_career(folder):
    assert enter_bot(finished(campaign(wild=True)), None, folder) == Receipt(1)
    assert [(row.name, row.fair) for row in read_table(folder, "bots")] == [(login(), False)]
    assert (read_table(folder, "campaign"), read_career(), kept_games()) == (
        [],
        CampaignCareer(),
        [],
    )


def test_a_game_without_a_table_is_still_kept(folder):
    match = start(Countdown, countdown_setup("8x8x5", 10))
    play(match, "resign")
    assert finish(match, "A", folder) == Receipt()
    assert [(kept.game, kept.summary) for kept in kept_games()] == [("countdown", "Gave up, 8x8")]


@pytest.mark.parametrize(("submit", "table"), [(finish, "campaign"), (enter_bot, "bots")])
def test_a_score_waits_for_a_folder_out_of_reach_and_goes_in_once(folder, submit, table):
    match = finished()
    with out_of_reach(folder):
        receipt = submit(match, "A", folder)
        assert (receipt.place, receipt.is_waiting) == (None, True)
        assert "stands in your own table, and goes in later" in receipt.trouble
        assert deliver_waiting() == [receipt.trouble]
    [own] = data_folder().glob("*.entries")
    data = own.read_bytes()
    assert deliver_waiting() == []
    before = contents(folder.path)
    own.write_bytes(data)  # As if the game had died before noting that it arrived.
    assert deliver_waiting() == []
    assert contents(folder.path) == before
    assert [row.id for row in read_table(folder, table)] == [match.id]


def test_a_waiting_score_goes_to_the_folder_it_was_meant_for(folder, home):
    match, other = finished(), ScoreFolder.at(home / "other")
    with out_of_reach(folder):
        finish(match, "A", folder)
    finish(match, "A", other)
    assert read_table(other, "campaign") == []
    assert len([row for row, _ in verify(folder)]) == 1


def test_a_game_that_an_earlier_release_entered_is_not_entered_again(folder):
    match = finished()
    with changing_career() as career:
        career.counted.append(match.id)
    assert finish(match, "A", folder) == Receipt()
    assert read_table(folder, "campaign") == read_table(own_folder(), "campaign") == []


def test_the_next_score_takes_the_waiting_ones_along(folder):
    with out_of_reach(folder):
        enter_bot(finished(pace=100), "A", folder)
    assert enter_bot(finished(pace=900), "B", folder).place == 2
    assert [row.name for row, _ in verify(folder)] == ["A", "B"]


def test_a_shared_folder_that_has_gone_is_not_made_anew(home):
    receipt = finish(finished(), "A", ScoreFolder(home / "gone", is_shared=True))
    assert receipt.is_waiting and "out of reach" in receipt.trouble
    assert deliver_waiting() and not (home / "gone").exists()


def test_with_every_disk_full_the_score_waits_in_memory(folder):
    match = finished()
    with disk_full_at(10):
        receipt = finish(match, "A", folder)
    assert receipt.is_waiting and "until you quit" in receipt.trouble
    assert "\n" not in receipt.trouble
    assert deliver_waiting() == []
    assert [row.id for row in read_table(folder, "campaign")] == [match.id]
    assert finish(match, "A", folder) == Receipt(1)
    assert read_career().games == 1


def test_an_unusable_home_does_not_keep_a_score_from_the_table(folder, home):
    (home / "data").write_text("a file where the folder should be")
    receipt = finish(finished(), "A", folder)
    assert (receipt.place, receipt.is_waiting) == (1, False)
    assert "replay was not kept" in receipt.trouble


def test_a_damaged_waiting_score_is_left_alone_and_holds_up_no_other(folder):
    with out_of_reach(folder):
        finish(finished(), "A", folder)
    damaged = data_folder() / "waiting" / "campaign-0.json"
    damaged.parent.mkdir()
    damaged.write_bytes(b"{")
    [trouble] = deliver_waiting()
    assert "campaign-0.json: it is damaged" in trouble
    assert (damaged.read_bytes(), len(verify(folder))) == (b"{", 1)


def test_the_career_of_campaigns(folder):
    quick, slow = finished(pace=100), cross(campaign(), pace=200)
    play(slow, "next")
    step_on_a_bomb(slow)
    slow.advance(10**7)
    idle = campaign("angel", wild=True)
    play(idle, "resign")
    for match in (quick, slow, idle):
        finish(match, "A", folder)
    career = read_career()
    assert (career.games, career.crossings, career.highest_rank) == (3, 2, "corporal")
    assert career.best_score == quick.game.score
    assert career.deaths == {"stepped on a bomb": 1, "out of time": 1}
    assert career.best_times == {"grunt": quick.game.tallies[0].milliseconds}


def test_the_career_and_the_times_of_sweep(folder):
    best, fair = sweep(pace=50), sweep(fair=True)
    games = [sweep(), best, sweep(pace=1, hint=True), sweep(win=False), fair, sweep("9x9x10")]
    places = [finish(match, "A", folder).place for match in games]
    assert places == [1, 1, None, None, 1, None]
    career = SWEEP_CAREER.read()
    beginner = career.preset("beginner")
    assert (beginner.games, beginner.wins, beginner.streak, beginner.best_streak) == (5, 4, 1, 2)
    assert career.own_time("beginner", fair=False) == OwnTime(best.game.milliseconds, "A")
    assert career.own_time("beginner", fair=True) == OwnTime(fair.game.milliseconds, "A")
    [row] = best_times(folder)["beginner", True]
    assert record_of(folder, row).entries == fair.record.entries


def test_clearing_resets_own_times_wherever_they_are(folder):
    finish(sweep(), "A", folder)
    with out_of_reach(folder):
        assert finish(sweep(), "A", folder).is_waiting
    clear_own_times(folder)
    deliver_waiting()
    assert best_times(folder) == best_times(own_folder()) == {}
    assert SWEEP_CAREER.read().own_time("beginner", fair=False) is None
    assert SWEEP_CAREER.read().preset("beginner").wins == 2


def test_the_career_of_duels(folder):
    for seat in "bba":
        match = start(Duel, duel_setup(), seat=seat)
        play(match, "resign", word="a")
        assert finish(match, "A", folder) == Receipt()
    assert (DUEL_CAREER.read().duel_wins, DUEL_CAREER.read().duel_losses) == (2, 1)
    assert sorted(kept.summary for kept in kept_games()) == ["Lost, 32x20", *["Won, 32x20"] * 2]


def test_windows_that_finish_together_lose_no_count(folder):
    threads = [threading.Thread(target=finish, args=(sweep(), "A", folder)) for _ in range(8)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert SWEEP_CAREER.read().preset("beginner").games == 8


@pytest.mark.parametrize(
    ("data", "words"),
    [(b"{", "damaged"), (b'{"version":1,"games":"x"}', "damaged"), (b'{"version":3}', "newer")],
)
def test_an_unreadable_career_is_never_overwritten(folder, data, words):
    path = data_folder() / "career.json"
    path.parent.mkdir(parents=True)
    path.write_bytes(data)
    receipt = finish(finished(), "A", folder)
    assert receipt.place == 1 and words in receipt.trouble
    assert path.read_bytes() == data
    with pytest.raises(Problem, match=words):
        read_career()


def test_no_number_of_games_pushes_a_replay_out(folder):
    games = [finished(), *(finished(campaign(practice=True)) for _ in range(60))]
    for second, match in enumerate(games):
        finish(match, "A", folder)
        os.utime(kept_games()[0].path, (second, second))
    assert [kept.id for kept in kept_games()] == [match.id for match in reversed(games)]


def test_a_replay_that_does_not_follow_is_refused_by_name(folder):
    finish(finished(), "A", folder)
    path = kept_games()[0].path
    path.write_text(path.read_text().replace("resign", "step 39 0"))
    with pytest.raises(Problem, match=f"{path.name}: its move 'step 39 0' breaks the rules"):
        open_record(path)
    path.write_text("rubbish")
    assert "not an xtmines record" in kept_games()[0].summary


def attempt(day, **options):
    return start(Campaign, daily.daily_setup(day, **options))


def test_a_day_has_one_seed_for_ever():
    assert daily.daily_setup("2030-01-01").seed == 479330554352
    assert daily.daily_setup("2030-01-02").seed != 479330554352
    assert not daily.daily_setup("2030-01-01").is_practice


def test_only_the_first_attempt_of_a_day_counts(folder):
    day = daily.today()
    first, second = attempt(day), attempt(day)
    assert not daily.has_attempted(day)
    assert daily.note_attempt(day, first.id) and daily.has_attempted(day)
    assert not daily.note_attempt(day, second.id)
    assert finish(finished(second), "A", folder).trouble.startswith("Only your first attempt")
    assert finish(finished(attempt(day, practice=True)), "A", folder) == Receipt()
    assert daily.why_secret(second.record.setup)
    assert finish(finished(first), "A", folder) == Receipt(1)
    assert [row.id for row in read_table(folder, "daily")] == [first.id]
    assert read_table(folder, "campaign") == []


def test_todays_replays_open_only_after_ones_own_attempt(folder):
    own, theirs = attempt(daily.today()), attempt(daily.today()).record
    in_disguise = replace(theirs, setup=replace(theirs.setup, options={"rank": "grunt"}))
    assert daily.why_secret(theirs.setup) and daily.why_secret(in_disguise.setup)
    assert not daily.why_secret(attempt("2001-01-01").record.setup)
    assert not daily.why_secret(campaign().record.setup)
    daily.note_attempt(daily.today(), own.id)
    assert daily.why_secret(theirs.setup)
    play(own, "resign")
    finish(own, "A", folder)
    assert not daily.why_secret(theirs.setup)


def test_a_daily_campaign_stays_secret_by_its_seed_past_midnight(set_day):
    day = "2026-12-21"
    by_code = replace(daily.daily_setup(day), options={"rank": "general", "single": "yes"})
    daily.note_attempt(day, "mine")
    set_day("2026-12-23")
    assert day in daily.why_secret(by_code)
    daily.note_attempt(day, "mine", is_finished=True)
    assert not daily.why_secret(by_code)
