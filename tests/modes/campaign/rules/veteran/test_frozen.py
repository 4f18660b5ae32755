"""Rules 3 and their dealer never change. These samples are never edited."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from tests.app.running import run
from tests.dealer.veteran import catalogue
from tests.formats.test_codes import catalogue_line
from xtmines.modes.campaign.rules.editions import RULEBOOK
from xtmines.modes.campaign.rules.veteran.edition import VETERAN

SAMPLES = Path(__file__).parents[4] / "samples"
ROADS = json.loads((SAMPLES / "veteran-roads-1.json").read_text())
WEIGHTS = ("crossing", "whole_clock", "piece_left", "all_proved", "death")
ALTERED = {
    **{name: {name: getattr(VETERAN, name) + 1} for name in ("hard_pay",)},
    **{name: {name: getattr(VETERAN, name) - 1} for name in ("hard_toll", "most_pieces")},
    **{name: {"weights": replace(VETERAN.weights, **{name: 1})} for name in WEIGHTS},
}


def follows(name):
    status, out, _ = run("replay", "--json", SAMPLES / name)
    return status == 0 and json.loads(out).items() >= ROADS[name].items()


@pytest.mark.parametrize("name", ROADS)
def test_a_run_keeps_its_road_and_its_points(name):
    assert follows(name)


@pytest.mark.parametrize("figure", ALTERED)
def test_the_samples_notice_an_altered_figure(figure, monkeypatch):
    monkeypatch.setitem(RULEBOOK, VETERAN.version, replace(VETERAN, **ALTERED[figure]))
    assert not all(map(follows, ROADS))


def test_every_seed_of_dealer_1_keeps_its_field():
    sample = SAMPLES / "veteran-seeds-1.txt"
    assert list(catalogue.lines(dealer=1)) == sample.read_text().splitlines()


@pytest.mark.parametrize("line", (SAMPLES / "codes-veteran-1.txt").read_text().splitlines())
def test_a_code_keeps_its_run(line):
    assert catalogue_line(line.split()[0]).split()[:3] == line.split()[:3]
