"""A name that would show as blank counts as no name, wherever one is taken or shown."""

import json

import pytest

from tests.app.running import run
from tests.modes.duel.net.table import Table
from tests.store.playing import finished
from xtmines.core.text import plain_name
from xtmines.modes.duel.net.client.updates import read_update
from xtmines.modes.duel.net.client.view import DuelView
from xtmines.modes.sweep.career import OwnTime
from xtmines.store.disk.folders import login, score_folder
from xtmines.store.preferences.settings import parse_settings
from xtmines.store.scores.results import finish

BLANK = "\u3164\u200d"


@pytest.mark.parametrize(
    "name",
    [
        *"\u200b\u200c\u200d\u2060\ufeff\u00ad\u00a0\u3000\u115f\u1160\u3164\uffa0\u2800\u034f",
        *"\ufe0f\u180b\u17b4\u0301\u2065\ufff0\U000e0100\U000e0041\U000e0fff\U0001d159",
        "\u2800 \u3164",
        "\u3164" * 32 + "cut off",
    ],
    ids=ascii,
)
def test_what_shows_as_nothing_is_no_name(name):
    assert plain_name(name, 32) == ""


@pytest.mark.parametrize(
    "name", ["Zoë", "地雷", "می\u200cرود", "❤\ufe0f", "कि", ".", "⠁", "\u3164a"]
)
def test_a_name_with_anything_to_see_stays_whole(name):
    assert plain_name(name, 32) == name


def test_a_score_goes_by_the_login():
    finish(finished(), BLANK, score_folder())
    assert json.loads((score_folder().path / "all.scores").read_bytes())["row"]["name"] == login()
    assert run("scores", "--verify").status == 0


def test_the_settings_and_the_career_have_no_name():
    assert parse_settings(f'name = "{BLANK}"')[0].name == ""
    assert OwnTime(1, BLANK).name == "Anonymous"


def test_a_duellist_goes_by_the_seat():
    [company] = Table().enter("create", name=BLANK).heard("company")
    assert company["players"][0]["name"] == "Player A"
    company["players"][0]["name"] = BLANK  # As an older server passes it on.
    view = DuelView()
    view.apply(read_update(json.dumps(company)))
    assert view.name("a") == "Player A"
