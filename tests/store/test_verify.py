from dataclasses import replace

import pytest
from msgspec import structs

from tests.store.playing import campaign, cross, entries_file, finished, play, rewrite, sweep
from xtmines.core.match import start
from xtmines.modes.campaign.files.daily import daily_setup
from xtmines.modes.campaign.rules.game import Campaign
from xtmines.store.scores.entries import Entry, pack, unpack
from xtmines.store.scores.results import enter_bot, finish
from xtmines.store.scores.tables import read_table
from xtmines.store.scores.verify import verify

DAY = "2030-01-01"


def faults(folder):
    return [verdict.fault for verdict in verify(folder)]


def forge(folder, match, change_text=str, **claims):
    finish(match, "A", folder)
    assert faults(folder) == [""]

    def doctored(line):
        text = change_text(unpack(line.record).decode())
        return Entry(structs.replace(line.row, **claims), pack(text))

    rewrite(entries_file(folder), doctored)


def test_honest_entries_of_every_table_follow(folder):
    finish(finished(), "A", folder)
    finish(finished(start(Campaign, daily_setup(DAY))), "A", folder)
    finish(sweep(fair=True), "A", folder)
    enter_bot(finished(campaign("angel", wild=True)), "A", folder)
    verdicts = [(row.table, fault) for row, fault in verify(folder)]
    assert verdicts == [("campaign", ""), ("bots", ""), ("daily", ""), ("sweep", "")]


def test_a_campaign_from_grunt_to_god_follows(folder):
    match = campaign()
    while not cross(match).game.ending:
        play(match, "next")
    play(match, "force")
    finish(match, "A", folder)
    assert [(row.rank, fault) for row, fault in verify(folder)] == [("god", "")]


@pytest.mark.parametrize(
    "claim",
    [
        {"score": 9999},
        {"rank": "god"},
        {"start_rank": "king"},
        {"fair": True},
        {"id": "copy"},
        {"login": "thief"},
        {"table": "bots"},
    ],
)
def test_a_false_claim_is_named(folder, claim):
    forge(folder, finished(campaign(wild=True)), **claim)
    [fault], [fact] = faults(folder), claim
    assert fault.startswith(f"its {fact.replace('_', ' ')} should be")
    assert read_table(folder, claim.get("table", "campaign")) == []


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("seed 7", "seed 8", "not the one that its seed deals"),
        ("40x25 fair", "40x25 wild", "its fair should be False"),
        ("resign;\n", "resign;\nfield 3x3 fair 0;\n", "never played"),
        ("resign", "wait", "stops before the end"),
        ("resign", "step 39 0", "breaks the rules"),
        ("\nmoves", "\noption practice yes\nmoves", "practice"),
        ("\nmoves", f"\noption daily {DAY}\nmoves", f"seed is not that of {DAY}"),
        ("dealer 1", "dealer 2", "dealer version 2"),
        ("xtmines record", "rubbish", "not an xtmines record"),
    ],
)
def test_a_doctored_record_is_named(folder, old, new, words):
    forge(folder, finished(), lambda text: text.replace(old, new))
    assert words in faults(folder)[0]


def test_a_daily_entry_moved_to_another_day_is_named(folder):
    forge(folder, finished(start(Campaign, daily_setup(DAY))), day="2030-01-02")
    assert "its day should be" in faults(folder)[0]


def test_a_daily_entry_from_a_higher_rank_is_named(folder):
    setup = daily_setup(DAY)
    setup = replace(setup, options={**setup.options, "rank": "corporal"})
    finish(finished(start(Campaign, setup)), "A", folder)
    assert "options" in faults(folder)[0]


def test_a_false_time_is_named(folder):
    forge(folder, sweep(), milliseconds=1)
    assert "its milliseconds should be" in faults(folder)[0]


def test_a_hinted_time_is_named(folder):
    forge(folder, sweep(), lambda text: text.replace("100 dig 0 0;", "100 dig 0 0;\n100 hint;"))
    assert "earns no place" in faults(folder)[0]
