"""Racing a ghost, and each case in which none may run."""

from dataclasses import replace

import pytest

from tests.screens.helpers import from_the_title, past_any_briefing
from tests.store import playing
from tests.store.playing import campaign, crossing_moves, enter, finished
from xtmines.app.menus.scores import ScoresScreen
from xtmines.core import setup as games_setup
from xtmines.core.match import start
from xtmines.modes.campaign.files import daily
from xtmines.modes.campaign.files.tables import DAILY, MISSION
from xtmines.modes.campaign.rules.game import Campaign
from xtmines.modes.campaign.rules.mission import mission_setup
from xtmines.modes.campaign.scoring import SCORING
from xtmines.modes.campaign.screens.campaign_screen import CampaignScreen
from xtmines.modes.campaign.screens.launch.campaign import begin
from xtmines.modes.campaign.screens.race.choice import RivalChoice
from xtmines.modes.campaign.screens.results.ceremony import Ceremony
from xtmines.modes.campaign.screens.results.report import Report
from xtmines.store.disk.folders import score_folder
from xtmines.store.records.replays import keep_replay
from xtmines.store.records.saves import Save
from xtmines.ui.play.file_prompt import FilePrompt
from xtmines.ui.replay.viewer import Viewer

YESTERDAY, TODAY = "2026-12-21", "2026-12-22"


@pytest.fixture(autouse=True)
def on_tuesday(set_day):
    set_day(TODAY)


def signed(match, name):
    match.record.notes |= {"name": name, "login": name.lower(), "ended": f"{TODAY}T09:00:00Z"}
    return match


def in_the_table(match, name="Bob"):
    """Somebody else's entry."""
    row = SCORING.row_of(signed(match, name).game, match.record)
    enter(score_folder(None), row, str(match.record))
    return match


@pytest.fixture
def sent(tmp_path):
    def write(match):
        (tmp_path / "sent.xtm").write_text(str(signed(match, "Cy").record))
        return tmp_path / "sent.xtm"

    return write


def practise(play, seed=7, *arguments):
    player = past_any_briefing(play("campaign", "--seed", seed, *arguments))
    player.wait(0.5)
    return player


def run_across(player, pace):
    for move in crossing_moves(player.app.stack.top.game):
        player.wait(pace)
        player.click(move.square)


def controls(player):
    return list(player.controls)


def ghost(player):
    return player.on(CampaignScreen).race.rival and player.on(CampaignScreen).race.rival.name


def open_file(player, path):
    player.click("Open a friend's file")
    player.type(str(path))
    player.press("Return")


def test_own_replays_and_the_table_are_listed_quickest_first_and_other_fields_are_not(play):
    keep_replay(signed(finished(pace=300), "Ann").record)
    keep_replay(signed(finished(campaign(seed=8)), "Elsewhere").record)
    keep_replay(in_the_table(finished(pace=200), "Both").record)
    in_the_table(finished(pace=100))
    player = practise(play)
    player.click("race")
    names = [text for text in player.texts if text.istitle()]
    assert [n for n in names if n in ("Ann", "Bob", "Both", "Elsewhere")] == ["Bob", "Both", "Ann"]


@pytest.mark.parametrize(("pace", "words"), [(0.1, "You beat the ghost"), (0.3, "The ghost wins")])
def test_the_flag_tells_who_won_and_by_how_much(play, pace, words):
    theirs = in_the_table(finished(pace=200)).game.tallies[0].milliseconds
    player = practise(play)
    player.press("z", "Return")
    player.wait(5)
    assert "starts when you do" in player.text
    run_across(player, pace)
    player.wait_for_screen(Ceremony)
    gap = abs(theirs // 100 - player.game.level.milliseconds // 100) / 10
    assert gap > 3
    player.wait_for_text(f"The race {words} by {gap} s")
    player.press("Return")
    assert player.on(CampaignScreen).race.runner is None  # He gave up before the second field.


def test_the_ghost_runs_on_the_level_s_clock_and_is_drawn_unasked(play):
    in_the_table(finished(pace=1000))
    player = practise(play)
    player.press("z", "Return", "Right")
    frames = set()
    for _ in range(10):
        player.wait(0.03 if frames else 3.7)
        frames.add(tuple(player.app.display.canvas.pieces))
    assert len(frames) > 3
    player.wait(0.2)
    assert "ghost leads by 4 squares" in player.text
    player.press("p")
    player.wait(4)
    player.press("p")
    assert "ghost leads by 4 squares" in player.text
    player.press("z")
    player.click("No ghost")
    assert "ghost leads" not in player.text


def test_the_ghost_comes_along_to_the_next_field_and_to_another_try(play):
    match = playing.cross(campaign())
    playing.play(match, "next")
    in_the_table(finished(match))
    player = practise(play)
    player.press("z", "Return")
    run_across(player, 0.01)
    player.wait_for_screen(Ceremony)
    player.press("Return")
    assert ghost(player) == "Bob" and "starts when you do" in player.text
    for button in ("menu", "Give up", "Give up"):
        player.click(button)
    player.wait_for_screen(ScoresScreen)
    player.click("Try this field again")
    assert (ghost(player), player.game.rank_name) == ("Bob", "corporal")
    assert "starts when you do" in player.text


def test_a_friend_s_file_is_taken_only_if_it_has_this_field(play, sent, tmp_path):
    (tmp_path / "note.txt").write_text("Dear Ann")
    player = practise(play)
    player.press("z")
    assert "No earlier game of this field" in player.text
    for path, why in (
        (lambda: tmp_path / "none.xtm", "annot read"),
        (lambda: tmp_path / "note.txt", "not an xtmines record"),
        (lambda: sent(playing.sweep()), "a game of sweep"),
        (lambda: sent(finished(campaign(seed=8))), "never set foot on this field"),
    ):
        open_file(player, path())
        assert player.screen is FilePrompt and why in player.text
        player.click("Cancel")
    mailed = sent(finished())
    mailed.write_bytes(b"\xef\xbb\xbf" + mailed.read_bytes().replace(b"\n", b" \r\n"))
    open_file(player, mailed)
    assert ghost(player) == "Cy"


def test_race_this_starts_the_field_that_the_replay_shows_as_practice(play, sent):
    match = playing.cross(playing.tour())
    playing.play(match, "next")
    player = play("replay", sent(finished(match)))
    player.press("End")
    player.click("race")
    assert (ghost(player), player.game.level.deal) == ("Cy", match.record.deals[1])
    assert player.game.setup.is_practice
    run_across(player, 0.2)
    player.wait_for_screen(Report)
    assert "The ghost wins by" in player.text


def test_another_game_s_replay_offers_no_race(play, sent):
    player = play("replay", sent(playing.sweep()))
    player.press("z")
    assert player.screen is Viewer and "race" not in controls(player)


def test_race_beside_an_entry_starts_its_field(play):
    match = in_the_table(finished())
    player = from_the_title(play, "Scores")
    player.click(f"race entry {match.id}")
    assert (ghost(player), player.game.level.deal) == ("Bob", match.record.deals[0])


def test_no_ghost_runs_in_a_game_that_counts(play, monkeypatch):
    in_the_table(finished())
    monkeypatch.setattr(games_setup, "fresh_seed", lambda: 7)
    player = play("campaign")
    player.wait(1)
    assert "race" not in controls(player)
    player.press("z")
    assert player.screen is CampaignScreen and "only in practice" in player.text
    player.click("menu")
    assert "race" not in controls(player)


@pytest.mark.parametrize("table", [DAILY, MISSION])
@pytest.mark.parametrize("attempt", ["unspent", "begun", "ended"])
def test_today_s_field_is_raced_only_once_one_s_own_attempt_has_ended(play, sent, table, attempt):
    match = in_the_table(finished(start(Campaign, daily.setup_of(TODAY, table))))
    if attempt != "unspent":
        daily.note_attempt(TODAY, "mine", table, is_finished=attempt == "ended")
    is_open = attempt == "ended"

    player = from_the_title(play, "Scores")
    player.click(table.title())
    assert f"entry {match.id}" in controls(player)
    assert (f"race entry {match.id}" in controls(player)) == is_open

    assert ("race" in controls(play("replay", sent(match)))) == is_open

    # The same field from a file, on a seed of no day, finds the day's games no sooner.
    setup = replace(
        match.game.setup, seed=1, options={"rank": match.game.start_rank.name, "practice": "yes"}
    )
    with player.acting():
        begin(player.app.services, setup, match.record.deals[0])
    player.press("z")
    open_file(player, sent(match))
    assert ("would give away" in player.text) != is_open


@pytest.mark.parametrize("table", [DAILY, MISSION])
@pytest.mark.parametrize("is_spent", [False, True])
def test_practice_on_the_day_s_seed_is_offered_a_ghost_only_afterwards(play, table, is_spent):
    match = in_the_table(finished(start(Campaign, daily.setup_of(TODAY, table))))
    if is_spent:
        daily.note_attempt(TODAY, "mine", table, is_finished=True)
    player, setup = play(), match.game.setup
    options = {"rank": setup.options["rank"], "practice": "yes"}
    with player.acting():
        begin(player.app.services, replace(setup, options=options), match.record.deals[0])
    player.wait(0.5)
    assert ("race" in controls(player)) == is_spent
    player.press("z")
    text = player.text.replace("Bob has crossed", "")  # The title screen's news.
    assert ("Bob" in text, "would give away" in text) == (is_spent, not is_spent)


def test_racing_an_earlier_mission_gives_up_its_attempt(play, sent):
    player = play("replay", sent(finished(start(Campaign, mission_setup(YESTERDAY)))))
    assert not daily.is_spent(YESTERDAY, MISSION)
    player.press("z")
    assert ghost(player) == "Cy" and daily.is_spent(YESTERDAY, MISSION)


def save(match):
    held = Save("campaign", match.record)
    held.keep(match.record)
    held.close()


@pytest.mark.parametrize("has_ended", [False, True])
def test_a_saved_campaign_s_seed_is_raced_only_once_it_has_ended(play, sent, has_ended):
    theirs = in_the_table(finished(campaign("corporal")))
    mine = campaign()
    playing.play(mine, "step", (1, 1))
    if has_ended:
        playing.play(mine, "resign")
    save(mine)

    player = practise(play, 7, "--rank", "corporal")
    assert ("race" in controls(player)) == has_ended
    player.press("z")
    assert (player.screen is RivalChoice) == has_ended

    player = play("replay", sent(theirs))
    assert player.screen is Viewer and ("race" in controls(player)) == has_ended

    player = from_the_title(play, "Scores")
    player.click(f"race entry {theirs.id}")
    assert (player.screen is CampaignScreen) == has_ended
    assert ("fields of a saved game" in player.text) != has_ended


def test_an_entry_made_from_a_copy_of_a_saved_game_offers_no_race(play):
    match = campaign()
    playing.play(match, "step", (1, 1))
    save(match)
    in_the_table(finished(match))
    names = controls(from_the_title(play, "Scores"))
    assert f"entry {match.id}" in names and f"race entry {match.id}" not in names


def test_a_saved_campaign_s_field_under_another_seed_is_not_raced(play, sent):
    mine = campaign()
    playing.play(mine, "step", (1, 1))
    save(mine)
    copy = finished(
        start(Campaign, campaign(seed=99, practice=True).game.setup, mine.record.deals[0])
    )
    player = play("replay", sent(copy))
    assert player.screen is Viewer and "race" not in controls(player)


def test_saved_practice_stands_in_the_way_of_no_race(play):
    practise(play).press("Right", "q")
    assert "race" in controls(practise(play))
