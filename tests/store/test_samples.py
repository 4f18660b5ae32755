"""Files as version 1 wrote them, which every later version must open."""

import shutil
from pathlib import Path

from xtmines.modes.campaign.files import daily
from xtmines.modes.campaign.files.career import read_career
from xtmines.modes.sweep.career import SWEEP_CAREER
from xtmines.modes.sweep.tables import best_times
from xtmines.store.disk.folders import ScoreFolder, data_folder
from xtmines.store.scores.shared_file import mend
from xtmines.store.scores.tables import own_folder, read_table, with_tables
from xtmines.store.scores.verify import verify
from xtmines.store.scores.waiting import deliver_waiting
from xtmines.store.scores.writing import read_mark

SAMPLES = Path(__file__).parents[1] / "samples"


def install(sample, name):
    path = data_folder() / name
    path.parent.mkdir(parents=True)
    return shutil.copy(SAMPLES / sample, path)


def test_the_score_folder():
    folder = ScoreFolder.at(SAMPLES / "scores-1")
    assert folder.is_shared
    assert [row.name for row in read_table(folder, "campaign")] == ["Zoë 地雷"]
    assert len(best_times(folder)["beginner", False]) == 1
    verdicts = [(row.table, fault) for row, fault in verify(folder)]
    assert verdicts == [("campaign", ""), ("bots", ""), ("daily", ""), ("sweep", "")]


def test_the_files_of_entries():
    assert read_mark(SAMPLES / "scores-2").group == "xtmines"
    shutil.copytree(SAMPLES / "scores-2", data_folder(), ignore=shutil.ignore_patterns("*.json"))
    checks = [(row.table, row.name, fault) for row, fault in verify(own_folder())]
    assert checks == [("sweep", "Zoë 地雷", ""), ("tour", "Zoë 地雷", "")]
    assert not with_tables(own_folder(), mend)
    assert "/srv/scores" in deliver_waiting()[0]


def test_the_career():
    install("career-1.json", "career.json")
    career, of_sweep = read_career(), SWEEP_CAREER.read()
    assert (career.games, career.highest_rank, of_sweep.preset("beginner").wins) == (
        2,
        "corporal",
        2,
    )
    assert of_sweep.own_time("beginner", fair=False).name == "Sample"


def test_the_daily_attempts():
    install("attempts-1.jsonl", "attempts.jsonl")
    assert daily.has_attempted("2026-01-01") and not daily.has_attempted("2026-01-02")


def test_a_waiting_score(folder):
    path = install("waiting-1.json", "waiting/campaign-sample.json")
    path.write_text(path.read_text().replace("/srv/scores", str(folder.path)))
    assert deliver_waiting() == []
    assert [(row.name, fault) for row, fault in verify(folder)] == [("Sample", "")]
