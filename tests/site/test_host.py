"""What the page does round the game: input, the picture, and what it says when it cannot."""

import pytest
from driver import actions, questions, site_questions
from driver.browser import PHONE
from driver.site import SitePlayer

from xtmines.app.menus.settings import SettingsScreen
from xtmines.app.menus.title import Title
from xtmines.modes.campaign.rules.codes import mission_challenge
from xtmines.modes.campaign.screens.mission.code_prompt import CodePrompt

CODE = mission_challenge("2026-12-21").code
SET_HIDDEN = """(isHidden) => {
  Object.defineProperty(document, "hidden", { value: isHidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
LOSE_GRAPHICS = """async () => {
  const { gl } = (await import(location.href)).graphics;
  const loser = gl.getExtension("WEBGL_lose_context");
  gl.canvas.addEventListener("webglcontextlost", () => setTimeout(() => loser.restoreContext()));
  loser.loseContext();
  await new Promise((resolve) => gl.canvas.addEventListener("webglcontextrestored", resolve));
}"""
COUNT_VOICES = """() => {
  window.voices = 0;
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function () { voices += 1; start.call(this); };
}"""


def colours(player):
    return len(set(player.picture().resize((160, 90), 0).get_flattened_data()))


def at_the_title(visit, **options):
    player = visit(**options)
    player.click("Skip")
    player.wait_for_screen(Title)
    player.settle()
    return player


def test_links_the_clipboard_and_a_phones_keyboard(visit):
    player = visit(CODE, PHONE, permissions=["clipboard-read", "clipboard-write"])
    page = player.page
    assert player.screen is CodePrompt and player.window_size == (780, 1688)
    assert "#" not in page.url and "2026-12-21" in player.text
    player.do(actions.go_home)
    page.evaluate("(code) => { location.hash = code; }", CODE)
    player.wait_for_screen(CodePrompt)
    page.evaluate("(code) => { location.hash = code; }", CODE.replace("-", " "))
    player.wait_until(lambda: "#" not in page.url)
    assert player.ask(questions.screens) == [Title, CodePrompt] and "2026-12-21" in player.text

    box = page.locator("#stage input")
    assert box.bounding_box()["height"] >= 44
    assert page.evaluate("document.activeElement === document.body")
    page.touchscreen.tap(*(side / 2 for side in player.pixel_of("code")))
    player.wait_until(lambda: page.evaluate("document.activeElement.tagName") == "INPUT")
    box.fill("")
    player.compose("a", "ab", "abx", final="abc")
    player.wait_until(lambda: "abc" in player.texts and box.input_value() == "abc")
    page.evaluate("(code) => navigator.clipboard.writeText(code)", CODE)
    player.tap("Paste")
    player.wait_for_text("2026-12-21")

    player.resize(844, 390)
    assert player.clipped == []
    player.press("Escape")
    player.wait_until(lambda: box.count() == 0)

    player.resize(390, 844)
    player.do(actions.go_home)
    for button in ("More games", "Countdown", "?"):
        player.wait_until(lambda: button in player.controls)
        player.tap(button)
    player.wait_until(box.count)
    box.first.tap()
    player.wait_until(lambda: box.first.input_value() == "20")
    assert box.first.get_attribute("inputmode") == "numeric"
    player.press("BackSpace")
    player.type("5")
    player.wait_until(lambda: "25" in player.texts)

    player.do(actions.change_settings, full_screen=True)
    player.wait_until(lambda: page.evaluate("document.fullscreenElement !== null"))
    page.evaluate("document.exitFullscreen()")
    player.wait_until(lambda: not player.settings.full_screen)


def test_the_picture_the_pointer_the_sound_and_a_hidden_tab(visit):
    player = at_the_title(visit)
    page = player.page
    page.evaluate(COUNT_VOICES)
    player.go_to("Sweep")
    player.wait_until(lambda: player.ask(questions.shows_a_field))
    player.click((4, 4))
    player.wait_until(lambda: player.game.is_clock_running and page.evaluate("voices"))
    player.do(site_questions.show_pointer, "icon/bomb")
    assert "data:image/png" in page.evaluate("document.getElementById('stage').style.cursor")

    page.evaluate(SET_HIDDEN, True)
    assert player.is_paused and colours(player) == 1
    page.evaluate(SET_HIDDEN, False)
    player.wait_until(lambda: colours(player) > 1)
    player.move_to(1, 1)
    player.settle()
    before = player.picture()
    page.workers[-1].evaluate(LOSE_GRAPHICS)
    player.wait_until(lambda: player.picture() == before)


def test_slow_work_shows_and_takes_no_click_for_an_unseen_screen_and_a_crash_has_a_way_on(visit):
    player = at_the_title(visit)
    page = player.page
    settings = player.pixel_of("Settings")
    player.click("Settings")
    back = player.pixel_of("Back")
    player.click("Back")
    player.do(site_questions.stall, 2.5)
    page.wait_for_selector("#busy")
    assert page.evaluate("document.getAnimations().some((one) => one.playState === 'running')")
    player.click_pixels([(settings, 1), (back, 1)])
    page.wait_for_selector("#busy", state="hidden")
    assert player.screen is SettingsScreen

    player.do(site_questions.crash)
    page.wait_for_selector("text=stopped on an unexpected error")
    assert "Traceback" not in page.inner_text("body")
    assert any("ZeroDivisionError" in error for error in player.errors)
    player.errors.clear()
    with page.expect_navigation():
        page.click("text=Load again")
    player.wait_until_ready()
    assert player.screen is Title


@pytest.mark.parametrize(
    ("lack", "words"),
    [
        ("delete window.OffscreenCanvas", "too old"),
        ("delete window.WebAssembly", "too old"),
        ("Object.defineProperty(window, 'isSecureContext', { value: false })", "begins with https"),
    ],
)
def test_a_browser_that_cannot_play_gets_a_sentence_and_no_download(
    browser, host, site_url, lack, words
):
    with browser.new_context() as context:
        context.add_init_script(lack)
        page = SitePlayer(context, site_url, waits=False).page
        assert words in page.inner_text("body") and page.is_hidden("#progress")
    assert not [path for path in host.asked if path.endswith(".js")]


@pytest.mark.parametrize("lost", ["main.js", "loop.js", "library.bin"])
def test_a_download_that_fails_gets_a_sentence(browser, host, site_url, lost):
    host.lost = lost
    with browser.new_context() as context:
        page = SitePlayer(context, site_url, waits=False).page
        page.wait_for_selector("text=could not be fetched")
        assert page.is_visible("text=Load again")
