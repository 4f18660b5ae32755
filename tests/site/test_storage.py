"""Nothing is lost in a browser: closed tabs, two tabs, no storage, full storage, and files."""

from pathlib import Path
from zipfile import ZipFile

import pytest
from driver import actions, storage_questions
from driver.site import SitePlayer

from tests.store.playing import finished
from xtmines.modes.campaign.rules.codes import mission_challenge
from xtmines.modes.campaign.screens.campaign_screen import CampaignScreen
from xtmines.ui.replay.viewer import Viewer

TESTS = Path(__file__).parents[1]
HIDE = "Object.defineProperty(document, 'hidden', { value: true })"
SIZES = """async () => {
  const folder = await (await navigator.storage.getDirectory()).getDirectoryHandle("xtmines");
  const sizes = {};
  for await (const [name, file] of folder) {
    sizes[name] = await file.getFile().then(({ size }) => size, () => 0);
  }
  return sizes;
}"""
DROP = """([name, text]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], name));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


def notice(player):
    return player.page.inner_text("dialog[open]")


def answer_notice(player):
    player.page.click("dialog[open] button")


def begin_mission(player):
    player.do(actions.go_home)
    player.do(storage_questions.begin_mission)
    assert player.screen is CampaignScreen


def step(player):
    x, y = player.game.field.man
    player.click((x + 1, y))


def go_on(player):
    player.wait_until(lambda: "Continue" in player.text)
    player.click("Continue")
    player.wait_for_screen(CampaignScreen)


def set_quota(player, devtools, size=None):
    origin = player.page.evaluate("location.origin")
    quota = {"origin": origin} | ({"quotaSize": size} if size else {})
    devtools.send("Storage.overrideQuotaForOrigin", quota)


def test_every_change_and_the_last_move_outlive_a_tab_that_closes_at_once(visit):
    first = visit()
    first.do(storage_questions.change_files_in_every_way)
    first.do(storage_questions.waste_storage)
    first.wait_until(lambda: first.page.evaluate(SIZES).keys() == {"cache", "files-2"})
    begin_mission(first)
    step(first)
    first.do(storage_questions.change_files_in_every_way, "later")
    files = first.ask(storage_questions.stored_files)
    step(first)
    moves = first.record.moves
    first.page.close()

    second = visit(beside=first)
    found = second.ask(storage_questions.stored_files)
    assert found.keys() == files.keys()
    assert all(found[name] == files[name] for name in files if not name.startswith("saves/"))
    go_on(second)
    assert second.record.moves == moves
    assert second.game.field.man == moves[-1].move.square


def test_a_score_is_listed_at_the_next_visit_from_the_cache_that_was_kept(visit):
    first = visit()
    first.do(storage_questions.enter_score, str(finished().record))
    first.do(actions.go_home)
    first.go_to("Scores")
    first.wait_for_text("Zoë")
    first.wait_until(lambda: first.page.evaluate(SIZES)["cache"])
    stamps = first.ask(storage_questions.stamp_of_files)
    first.page.close()

    second = visit(beside=first)
    assert second.ask(storage_questions.checked_entries) == 1
    assert second.ask(storage_questions.stamp_of_files) == stamps != []
    second.do(actions.go_home)
    second.go_to("Scores")
    second.wait_for_text("Zoë")


def test_one_tab_at_a_time_has_the_game(visit):
    first = visit()
    begin_mission(first)
    step(first)
    second = visit(beside=first, waits=False)
    assert "open in another tab" in notice(second)
    step(first)
    moves = first.record.moves

    answer_notice(second)
    assert "moved to another tab" in notice(first)
    first.wait_until(lambda: not first.page.workers)
    second.wait_until_ready()
    go_on(second)
    assert second.record.moves == moves

    first.page.goto(f"{first.page.url}#{mission_challenge('2026-12-21').code}")
    with first.page.expect_navigation():
        answer_notice(first)
    assert "moved to another tab" in notice(second)
    first.wait_until_ready()
    first.wait_for_text("2026-12-21")
    first.click("Cancel")
    go_on(first)
    assert first.record.moves == moves


@pytest.mark.parametrize("state", ["hidden", "frozen"])
def test_a_new_tab_takes_over_by_itself_from_one_that_is(visit, state):
    old = visit()
    begin_mission(old)
    step(old)
    moves = old.record.moves
    devtools = old.page.context.new_cdp_session(old.page)
    if state == "hidden":
        old.page.evaluate(HIDE)
    else:
        devtools.send("Debugger.enable")
        devtools.send("Runtime.evaluate", {"expression": "setTimeout(() => { debugger; })"})
    new = visit(beside=old)
    go_on(new)
    assert new.record.moves == moves
    devtools.send("Debugger.disable")
    assert "moved to another tab" in notice(old)


def test_with_no_storage_there_is_only_practice(browser, site_url):
    with browser.new_context(service_workers="block") as context:
        context.add_init_script("delete Navigator.prototype.locks")
        player = SitePlayer(context, site_url)
        assert "no attempt counts" in notice(player) and "past missions" in notice(player)
        answer_notice(player)
        begin_mission(player)
        step(player)
        assert "this browser gives the game no storage" in player.text
        assert player.game.field.man == (0, 0)
        player.do(actions.go_home)
        player.page.evaluate(DROP, ["field.txt", ".....\n...*.\n.....\n"])
        player.wait_for_text("Cross it: Classic")
        player.click("Cross it: Classic")
        step(player)
        assert player.game.field.man == (1, 0)
        assert player.ask(storage_questions.stored_files) == {}
        assert player.errors == []


def test_full_storage_halts_an_attempt_until_there_is_room_and_is_told_before_play(visit):
    player = visit()
    begin_mission(player)
    step(player)
    moves = player.record.moves
    devtools = player.page.context.new_cdp_session(player.page)
    set_quota(player, devtools, 1)
    player.do(storage_questions.fill_storage)
    step(player)
    assert "this browser's storage is full" in player.text
    assert player.record.moves == moves

    player.page.on("dialog", lambda leave: leave.accept())
    player.page.reload()
    player.wait_until_ready()
    assert "storage is full" in notice(player)
    answer_notice(player)
    set_quota(player, devtools)
    go_on(player)
    player.press("p")
    step(player)
    assert player.record.moves[:-1] == moves


def test_files_are_picked_dropped_and_downloaded(visit, tmp_path):
    player = visit()
    player.do(actions.go_home)
    (tmp_path / "Zoë's game.xtm").write_text(str(finished().record))
    with player.page.expect_file_chooser() as chooser:
        player.go_to("Open a file")
    chooser.value.set_files(tmp_path / "Zoë's game.xtm")
    player.wait_for_screen(Viewer)

    player.do(actions.go_home)
    player.page.evaluate(DROP, ["field.txt", ".....\n...*.\n.....\n"])
    player.wait_for_text("Sweep it")

    for replay in (min(TESTS.glob("released/**/duel-*.xtm")), TESTS / "samples/export-1.rawvf"):
        player.do(actions.go_home)
        player.page.evaluate(DROP, [replay.name, replay.read_text("utf-8")])
        player.wait_for_screen(Viewer)

    player.do(actions.go_home)
    player.go_to("Landmine")
    player.wait_for_text("Save game")
    with player.page.expect_download() as download:
        player.press("F3")
    assert download.value.path().read_text("utf-8").startswith("xtmines landmine 1")

    begin_mission(player)
    step(player)
    moves = player.record.moves
    player.do(actions.go_home)
    player.click("Settings")
    player.click("Backup")
    with player.page.expect_download() as download:
        player.click("Back up")
    download.value.save_as(backup := tmp_path / download.value.suggested_filename)
    assert "data/attempts.jsonl" in ZipFile(backup).namelist()

    other = visit()
    other.do(actions.go_home)
    other.click("Settings")
    other.click("Backup")
    with other.page.expect_file_chooser() as chooser:
        other.click("Restore")
    chooser.value.set_files(backup)
    other.wait_for_text("Restored")
    other.do(actions.go_home)
    go_on(other)
    assert other.record.moves == moves
