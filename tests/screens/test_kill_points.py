"""A kill at any write of any ending loses nothing, and counts nothing twice.

An ending is played once, the home is copied at every call that reaches the file system,
and the game is started again on each copy.
"""

from dataclasses import replace

import pytest

from tests.store.killing import kill_points, put_back
from tests.store.playing import campaign, cross, crossing_moves, step_on_a_bomb, sweep, tour
from tests.store.playing import play as move
from xtmines.core.match import start
from xtmines.modes.campaign.files import daily
from xtmines.modes.campaign.files.career import read_career
from xtmines.modes.campaign.files.missions import read_log
from xtmines.modes.campaign.files.tables import DAILY, MISSION
from xtmines.modes.campaign.rules.game import Campaign
from xtmines.modes.campaign.rules.mission import mission_setup
from xtmines.modes.campaign.screens.launch.campaign import slot_of
from xtmines.modes.campaign.screens.tour.briefing import Briefing
from xtmines.modes.countdown.rules import Countdown, countdown_setup
from xtmines.modes.duel.rules import Duel, duel_setup
from xtmines.modes.duel.scoring import DUEL_CAREER
from xtmines.modes.landmine.files.logbook import Logbook
from xtmines.modes.landmine.files.save_file import SaveFile
from xtmines.modes.landmine.rules import Landmine, landmine_setup
from xtmines.modes.sweep.career import SWEEP_CAREER
from xtmines.modes.sweep.history import read_history
from xtmines.store.disk.folders import data_folder, score_folder
from xtmines.store.preferences import memory
from xtmines.store.records.replays import kept_games, open_record
from xtmines.store.records.saves import Save, saved_games
from xtmines.store.scores.catalogue import all_tables
from xtmines.store.scores.tables import read_table
from xtmines.store.scores.verify import verify
from xtmines.ui.play.submission import submit

MONDAY = "2026-12-21"


@pytest.fixture(autouse=True)
def settled_in(set_day, play):
    set_day(MONDAY)
    memory.remember({"boot_camp_offered": "yes", "trained": "yes"})
    player = play()
    with player.acting():
        player.app.preferences.change_settings(name="Ada")
    player.stop()


def statistics(path):
    file = SaveFile(path)
    file.load()
    return file.statistics.by_board


def all_that_counts(home):
    folder, log = score_folder(), read_log()
    tables = {name: read_table(folder, name) for name in all_tables()}
    return {
        "tables": {name: [row.id for row in rows] for name, rows in tables.items()},
        "careers": (read_career(), read_career("tour"), SWEEP_CAREER.read(), DUEL_CAREER.read()),
        "replays": [(kept.id, kept.summary) for kept in kept_games()],
        "history": [game.id for game in read_history(folder)],
        "missions": (log.spent, log.results, log.streak),
        "daily": daily.is_spent(MONDAY),
        "landmine": [statistics(place / "landmine.save") for place in (data_folder(), home)],
    }


def saved_moves():
    return [open_record(path).moves for path in saved_games("*")]


def check_every_kill(play, home, player, act):
    """After a new start, either the saves are untouched and nothing counts, or all does."""
    before, moves = all_that_counts(home), saved_moves()
    with kill_points(home) as states:
        act()
        player.wait(0.2)
        player.stop()
    after = all_that_counts(home)
    assert after != before and len(states) > 2
    has_counted = False
    for state in states:
        put_back(home, state)
        play().stop()
        found = all_that_counts(home)
        has_counted = has_counted or found != before
        assert (found == after) if has_counted else (saved_moves() == moves)
        assert not any(check.fault for check in verify(score_folder()))
    assert has_counted


def saved_before_its_end(match, slot=None):
    """Saves all but the last move, and gives that."""
    record = match.record.copy()
    last = record.entries.pop()
    record.until = last.at
    save = Save(slot or slot_for(record.setup), record)
    save.keep(record)
    save.close()
    if day := daily.day_of(record.setup):
        daily.note_attempt(day, match.id, daily.table_of(record.setup))
    return last.move


def slot_for(setup):
    return slot_of(setup) if setup.game == "campaign" else setup.game


def in_the_list(play):
    player = play()
    player.go_to("Saved games")
    return player


def resumed(play):
    player = in_the_list(play)
    player.click("continue 1")
    with player.acting():
        player.app.stack.top.play.set_paused(False)
    return player


def check_last_move(play, home, match, slot=None):
    last = saved_before_its_end(match, slot)
    player = resumed(play)

    def act():
        with player.acting():
            player.app.stack.top.play.attempt(last)

    check_every_kill(play, home, player, act)


CAMPAIGNS = {
    "tour": tour,
    "classic": campaign,
    "daily": lambda: start(Campaign, daily.setup_of(MONDAY, DAILY)),
    "mission": lambda: start(Campaign, daily.setup_of(MONDAY, MISSION)),
    "practice": lambda: campaign(practice=True),
}


def with_a_score(edition):
    """On its second field, unless it has only one."""
    match = CAMPAIGNS[edition]()
    if not match.game.is_single:
        move(cross(match), "next")
    move(match, *crossing_moves(match.game)[0])
    return match


def blown_up(match):
    while not match.game.ending:
        step_on_a_bomb(match)
    return match


def given_up(match):
    move(match, "resign")
    return match


def won(match):
    while not cross(match).game.ending:
        move(match, "next")
    return match


@pytest.mark.parametrize("ending", [blown_up, given_up])
@pytest.mark.parametrize("edition", CAMPAIGNS)
def test_a_campaign_that_is_lost(play, home, edition, ending):
    check_last_move(play, home, ending(with_a_score(edition)))


@pytest.mark.parametrize(
    "make",
    [
        lambda: tour("angel"),
        lambda: campaign("angel"),
        CAMPAIGNS["daily"],
        lambda: start(Campaign, mission_setup(MONDAY)),
        lambda: campaign("angel", practice=True),
    ],
    ids=CAMPAIGNS,
)
def test_a_campaign_that_is_won(play, home, make):
    check_last_move(play, home, won(make()))


def test_a_promotion_in_the_tour(play, home):
    check_last_move(play, home, cross(tour()))
    assert read_career("tour").medals == {"grunt": "gold"}


def countdown():
    match = start(Countdown, replace(countdown_setup("9x9x20", 30), seed=3))
    move(match, "dig", (0, 0))
    return match


def landmine():
    match = start(Landmine, replace(landmine_setup(5, 5), seed=3))
    move(match, "step", landmine_route(match.game)[0])
    return match


def landmine_route(game):
    bombs = game.field.layout.bombs
    return game.grid.route(game.field.man, game.grid.goal, lambda square: square not in bombs)[1:]


@pytest.mark.parametrize("kind", [*CAMPAIGNS, "countdown"])
def test_time_that_runs_out(play, home, kind):
    match = countdown() if kind == "countdown" else with_a_score(kind)
    move(match, "hint", after=match.game.milliseconds_left - 300)
    saved_before_its_end(match)
    player = resumed(play)
    check_every_kill(play, home, player, lambda: player.wait(0.5))


@pytest.mark.parametrize("win", [True, False])
def test_sweep(play, home, win):
    check_last_move(play, home, sweep(win=win))


@pytest.mark.parametrize("win", [True, False])
def test_countdown(play, home, win):
    match = countdown()
    field = match.game.field
    for square in field.grid.squares():
        is_aim = (square not in field.layout.bombs) == win and square not in field.counts
        if is_aim and not match.game.ending:
            move(match, "dig", square)
    check_last_move(play, home, match)


def walked_to_the_goal(match):
    for square in landmine_route(match.game):
        move(match, "step", square)
    return match


def walked_onto_mines(match):
    game = match.game
    while not game.ending:
        mine = min(game.field.layout.bombs - game.field.walked)
        for square in game.grid.route(game.field.man, mine, lambda s: s != game.grid.goal)[1:]:
            if not game.ending:
                move(match, "step", square)
    return match


@pytest.mark.parametrize("is_named", [False, True])
@pytest.mark.parametrize("ending", [walked_to_the_goal, walked_onto_mines, given_up])
def test_landmine(play, home, ending, is_named):
    slot = Logbook(home / "landmine.save" if is_named else None).slot
    if is_named:
        memory.remember({f"file_of_{slot}": str(home / "landmine.save")})
    check_last_move(play, home, ending(landmine()), slot)
    assert bool(statistics(home / "landmine.save")) == is_named


def test_landmines_own_command_counts_what_a_kill_kept_out(play):
    match = walked_to_the_goal(landmine())
    save = Save("landmine", match.record)
    save.keep(match.record)
    save.close()
    assert play("landmine").app.stack.top.logbook.statistics.totals(5, 5).games == 1


@pytest.mark.parametrize("kind", [*CAMPAIGNS, "sweep", "countdown", "landmine"])
def test_a_saved_game_that_is_given_up_unseen(play, home, kind):
    others = {"sweep": sweep, "countdown": countdown, "landmine": landmine}
    match = others[kind]() if kind in others else with_a_score(kind)
    saved_before_its_end(match if match.game.ending else given_up(match))
    player = in_the_list(play)
    player.click("give up 1")
    check_every_kill(play, home, player, lambda: player.click("Give up"))


def test_a_campaign_that_makes_way_for_a_new_one(play, home):
    saved_before_its_end(given_up(with_a_score("classic")))
    player = play("campaign")
    check_every_kill(play, home, player, lambda: player.click("Start anew"))


@pytest.mark.parametrize("seat", "ab")
def test_a_duel(play, home, seat):
    match, player = start(Duel, duel_setup(), seat=seat), play()
    move(match, "resign", word="a")

    def act():
        with player.acting():
            submit(player.app.services, match.record)

    check_every_kill(play, home, player, act)
    assert saved_games("*") == []


@pytest.mark.parametrize("table", [DAILY, MISSION])
def test_a_days_first_move_is_the_one_attempt_or_none(play, home, table):
    player = play(table)
    if player.screen is Briefing:
        player.click("on")
    first = player.app.stack.top.play
    with kill_points(home) as states, player.acting():
        first.attempt(crossing_moves(first.game)[0])
    player.stop()
    went_on = []
    for state in states:
        put_back(home, state)
        player = play(table)
        if player.screen is Briefing:
            player.click("on")
        went_on.append(player.app.stack.top.play.match.id == first.match.id)
        assert daily.has_attempted(MONDAY, table) == went_on[-1]
        player.stop()
    assert went_on == sorted(went_on) and set(went_on) == {False, True}


def test_an_ending_is_found_behind_any_number_of_newer_saves(play):
    for match in [won(CAMPAIGNS["mission"]()), *(with_a_score("practice") for _ in range(12))]:
        save = Save(slot_for(match.record.setup), match.record)
        save.keep(match.record)
        save.close()
    play().wait_for_text("Done: gold medal")
    assert read_career("tour").medals == {"grunt": "gold"}
