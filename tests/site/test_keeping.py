"""The service worker: offline after one visit, and a new build between games."""

import json
import re
import shutil

from driver import actions, questions, site_questions
from driver.hosting import hosting

from xtmines.app.menus.title import Title

NEW_BUILD = "build-000000000000"
CHECK = """async () => {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  while (registration.installing) await new Promise((resolve) => setTimeout(resolve, 50));
  return Boolean(registration.waiting);
}"""


def build_of(player):
    return re.search(r"build-\w+", player.page.workers[-1].url)[0]


def publish(folder, old, new):
    (folder / old).rename(folder / new)
    for front in (folder / "index.html", folder / "service-worker.js"):
        front.write_text(front.read_text().replace(old, new))


def test_all_comes_from_the_sites_folder_and_then_it_works_offline(visit, host, site_url):
    player = visit(service_workers="allow", waits=False)
    context, asked = player.page.context, []
    context.on("request", lambda request: asked.append(request.url))
    player.wait_until_ready()
    player.do(actions.change_settings, name="Zoë")
    player.wait_until_kept()
    manifest = json.loads(player.devtools.send("Page.getAppManifest")["data"])
    assert {icon["sizes"] for icon in manifest["icons"]} == {"192x192", "512x512"}
    assert asked and all(url.startswith(site_url) for url in asked)
    assert all(path.startswith("/games/xt%20mines/") for path in host.asked)
    player.page.close()

    host.is_down = True
    player = visit(beside=player, url=f"{site_url}index.html?from=mail")
    assert player.settings.name == "Zoë"
    assert player.ask(site_questions.decoded, "Zoë".encode("utf-16")) == "Zoë"
    assert "chardet" in player.ask(site_questions.taken_from_reserve)
    player.errors = [error for error in player.errors if "fetching the script" not in error]


def test_a_first_visit_that_is_cut_short_keeps_what_it_got_and_gets_the_rest_later(visit, host):
    host.lost = "service-worker.js"
    player = visit(service_workers="allow")
    player.wait_until(lambda: any(path.endswith(host.lost) for path in host.asked))
    reserve = f"{build_of(player)}/reserve.zip"

    def come_online_and_see(question):
        return player.page.evaluate(f"dispatchEvent(new Event('online')), {question}")

    host.lost = "licences.txt"
    player.wait_until(lambda: come_online_and_see("!!navigator.serviceWorker.controller"), 120)
    assert player.page.evaluate(f"caches.match('{reserve}').then(Boolean)")
    assert not player.page.evaluate("caches.match('licences.txt').then(Boolean)")
    host.lost = None
    player.wait_until(lambda: come_online_and_see("caches.match('licences.txt').then(Boolean)"))
    player.errors = [error for error in player.errors if "404" not in error]


def test_a_new_build_waits_until_it_is_whole_and_the_game_is_left(visit, site_folder, tmp_path):
    folder = shutil.copytree(site_folder, tmp_path / "site")
    with hosting(folder) as host:
        player = visit(url=host.url, service_workers="allow")
        player.click("Skip")
        player.wait_until_kept()
        old = build_of(player)
        player.go_to("Sweep")
        player.wait_until(lambda: player.ask(questions.shows_a_field))

        publish(folder, old, NEW_BUILD)
        host.lost = "library.bin"
        assert not player.page.evaluate(CHECK)
        host.lost = None
        assert player.page.evaluate(CHECK)
        player.click((4, 4))
        player.wait_until(lambda: player.game.is_clock_running)
        assert build_of(player) == old

        with player.page.expect_navigation():
            player.do(actions.go_home)
        player.wait_until_ready()
        assert (build_of(player), player.screen) == (NEW_BUILD, Title)
        kept = [f"{host.url}{NEW_BUILD}/"]
        player.wait_until(lambda: player.page.evaluate("caches.keys()") == kept)
