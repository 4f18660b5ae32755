"""The trimmed build under Pyodide is the same game."""

from pathlib import Path

from driver import site_questions
from driver.site_questions import call

from tests.released.frozen import GAMES, cases

TESTS = Path(__file__).parents[1]
CATALOGUES = {
    "tests.dealer.catalogue": "seeds-1.txt",
    "tests.dealer.tour.catalogue": "tour-seeds-1.txt",
    "tests.dealer.veteran.catalogue": "veteran-seeds-1.txt",
}
SENT = (
    *("site/under_pyodide.py", "solver/fields.py", "dealer/**/catalogue.py", "released/*.py"),
    *("released/games/*", "released/tour/games.jsonl"),
)
THERE = "tests.site.under_pyodide"
HAS_OPENED_RESERVE = """async () => {
  const { pyodide } = await import(location.href);
  const { LIBRARY } = await import(new URL("python.js", location.href));
  return pyodide.FS.analyzePath(`${LIBRARY}/reserve.zip`).exists;
}"""


def test_released_records_and_seeds_give_the_same_results(visit):
    player = visit()
    player.send(TESTS.parent, [path for pattern in SENT for path in TESTS.glob(pattern)])
    for name in (*(f"games/{game}" for game in GAMES), "tour/games"):
        frozen = [case["final"] for case in cases(name)]
        assert player.ask(call, THERE, "final_states", name) == frozen, name
    for module, sample in CATALOGUES.items():
        frozen = (TESTS / "samples" / sample).read_text().splitlines()
        assert player.ask(call, THERE, "catalogue", module) == frozen, module


def test_the_whole_game_imports_from_the_first_download_and_the_rest_comes_when_needed(visit):
    player = visit()
    assert not player.page.workers[-1].evaluate(HAS_OPENED_RESERVE)
    for_the_driver = player.ask(site_questions.taken_from_reserve)
    assert "xtmines.modes.sweep.screens.screen" in player.ask(site_questions.import_everything)
    assert player.ask(site_questions.decoded, "Zoë".encode()) == "Zoë"
    assert player.ask(site_questions.taken_from_reserve) == for_the_driver
    words = "Grüße aus Köln, schöne Straße"
    assert player.ask(site_questions.decoded, words.encode("cp1252")) == words
    assert "chardet" in player.ask(site_questions.taken_from_reserve)
