"""The tour's tables and career."""

import json

from tests.app.running import run
from tests.store.playing import cross, enter, entry, finished, play, tour
from xtmines.modes.campaign.files.career import note_promotion, read_career
from xtmines.modes.campaign.rules.tour import TOUR
from xtmines.store.records.replays import kept_games
from xtmines.store.scores.results import Receipt, enter_bot, finish
from xtmines.store.scores.tables import read_table
from xtmines.store.scores.verify import verify


def scores(folder, table):
    return [row.score for row in read_table(folder, table)]


def test_a_tour_has_a_table_a_career_and_a_summary_of_its_own(folder):
    match = finished(tour())
    assert finish(match, "Ann", folder) == Receipt(place=1)
    assert (scores(folder, "tour"), scores(folder, "campaign")) == ([match.game.score], [])
    career = read_career("tour")
    assert (career.games, career.best_score, read_career().games) == (1, match.game.score, 0)
    assert kept_games()[0].summary == f"Gave up, grunt to grunt, {match.game.score} points, tour"
    assert [check.fault for check in verify(folder)] == [""]


def test_the_scores_command_keeps_people_and_bots_apart(folder):
    finish(finished(tour()), "Ann", folder)
    enter_bot(finished(tour()), "Bot", folder)
    for words, names in (("--tour", ["Ann"]), ("--tour --bots", ["Bot"]), ("--bots", []), ("", [])):
        rows = json.loads(run("scores", "--json", *words.split()).out)
        assert [row["name"] for row in rows] == names
    assert "Checked 1 entry" in run("scores", "--tour", "--verify").out
    assert "Checked 2 entries" in run("scores", "--verify").out
    assert run("scores", "--tour", "--daily").status == 2


def test_at_most_five_tours_started_as_angel(folder):
    for score in range(1, 8):
        enter(folder, entry(score, table="tour", start_rank="angel"))
    assert scores(folder, "tour") == [7, 6, 5, 4, 3]


def test_a_tour_whose_clock_was_lengthened_fails_the_check(folder):
    match = finished(tour())
    dealt = match.record.entries[0]
    match.record.entries[0] = type(dealt)(dealt.layout, True, dealt.par, dealt.seconds + 1)
    finish(match, "Ann", folder)
    assert "not the one that its seed deals" in verify(folder)[0].fault


def test_a_promotion_opens_the_next_battle_at_once_but_not_in_practice(folder):
    def opened():
        return read_career("tour").open_ranks(TOUR.ladder)

    practice = cross(tour("captain", practice=True))
    note_promotion(practice.game)
    play(practice, "resign")
    finish(practice, "Ann", folder)
    assert opened() == ["grunt"]
    note_promotion(cross(tour()).game)
    assert opened() == ["grunt", "corporal"]
    unearned = tour("captain")
    play(unearned, "resign")
    finish(unearned, "Ann", folder)
    assert opened() == ["grunt", "corporal"]
