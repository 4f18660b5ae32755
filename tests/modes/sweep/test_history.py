import shutil
from dataclasses import replace

from tests.store.playing import play, sweep
from tests.store.test_samples import install
from xtmines.core.match import start
from xtmines.modes.sweep import history
from xtmines.modes.sweep.career import SWEEP_CAREER
from xtmines.modes.sweep.history import PastGame, read_history
from xtmines.modes.sweep.rules import Sweep, sweep_setup
from xtmines.store.disk.documents import encode
from xtmines.store.disk.folders import data_folder
from xtmines.store.scores.results import finish


def path():
    return data_folder() / "sweep-history.jsonl"


def finished(folder, *matches):
    for match in matches:
        assert finish(match, "A", folder).trouble == ""
    return [match.id for match in matches]


def ids(folder):
    return [game.id for game in read_history(folder)]


def lost_late():
    match = start(Sweep, replace(sweep_setup("intermediate"), seed=3))
    play(match, "dig", (0, 0))
    field = match.game.field
    for square in field.grid.squares():
        if square[1] < 13 and square not in field.layout.bombs and square not in field.counts:
            play(match, "dig", square)
    play(match, "dig", min(field.layout.bombs))
    return match


def test_it_takes_wins_and_late_losses_once_each(folder):
    won, late = sweep(), lost_late()
    won.record.notes["wasted"] = "5"
    others = (sweep("expert", win=False), sweep(hint=True), sweep("9x9x10"))
    finished(folder, won, late, won, *others)
    first, second = read_history(folder)
    assert (first.id, first.is_won, second.id, second.is_won) == (won.id, True, late.id, False)
    assert (first.milliseconds, first.clicks) == (won.game.milliseconds, won.game.clicks + 5)
    assert len(path().read_bytes().splitlines()) == 2


def test_it_begins_with_the_replays(folder):
    earlier = finished(folder, lost_late(), lost_late())
    (data_folder() / "replays/sweep-damaged.xtm").write_text("xtmines record 1\n")
    path().unlink()
    assert sorted(ids(folder)) == sorted(earlier)
    later = finished(folder, sweep("expert", win=False), sweep(), sweep())[1:]
    assert sorted(ids(folder)) == sorted(earlier + later)


def test_it_begins_with_own_times_in_the_table_whose_replays_have_gone(folder):
    earlier = finished(folder, sweep())
    path().unlink()
    shutil.rmtree(data_folder() / "replays")
    assert ids(folder) == earlier
    path().touch()
    assert ids(folder) == []


def test_it_is_never_cut_back_and_never_full(folder):
    old = [PastGame(f"{n:0999}", "2020", "beginner", False, 9, 9, 9, 9) for n in range(9000)]
    path().parent.mkdir(parents=True, exist_ok=True)
    path().write_bytes(b"".join(map(encode, old)))
    new = finished(folder, sweep())
    assert ids(folder) == [game.id for game in old] + new


def test_deleting_leaves_what_it_cannot_read(folder):
    first, second = finished(folder, sweep(), sweep())
    path().write_bytes(b'{"version":2}\n' + path().read_bytes() + b'{"torn')
    history.delete_history({first}, folder)
    assert ids(folder) == [second]
    assert path().read_bytes().startswith(b'{"version":2}\n')


def test_a_history_that_cannot_be_written_costs_nothing_else(folder):
    path().mkdir(parents=True)
    receipt = finish(sweep(), "A", folder)
    assert receipt.trouble.startswith("Your chart was not updated")
    assert (receipt.place, SWEEP_CAREER.read().preset("beginner").wins) == (1, 1)


def test_version_1(folder):
    install("sweep-history-1.jsonl", "sweep-history.jsonl")
    won, lost = read_history(folder)
    assert (won.preset, won.is_won, won.figures.efficiency) == ("beginner", True, 0.4)
    assert (lost.fair, lost.is_won, lost.figures.estimate) == (True, False, 120_000)
