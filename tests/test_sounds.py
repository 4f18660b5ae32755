"""The committed sounds, judged by measurement: format, level, clean ends, and freshly made."""

import io
import wave
from array import array
from itertools import pairwise, zip_longest
from pathlib import Path
from statistics import fmean

import pytest

from xtmines.core.resources import DATA
from xtmines.ui.field.belt import RUN
from xtmines.ui.field.staging import FLIGHT

SCRIPTS = Path(__file__).parent.parent / "scripts"
FOLDER = DATA / "sounds"
RATE = 22050
FULL_SCALE = 2**15
KIT = ("mortar", "charge", "tripod", "flare", "planks")
CLUES = ("searchlight", "plot", "marsh")
NAMES = (
    *(*KIT, *CLUES, "offer", "star"),
    *("step", "run", "mark", "unmark", "refuse", "warning", "hint", "ripple", "click", "dig"),
    *("throw", "thud", "blast", "chain", "death", "tick", "count", "beep", "turn", "chat"),
    *("promotion", "god", "game-over", "win", "belt", "crate", "rescue", "landing"),
)

every_sound = pytest.mark.parametrize("name", NAMES)


def decode(contents):
    with wave.open(io.BytesIO(contents)) as file:
        assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (1, 2, RATE)
        return array("h", file.readframes(file.getnframes()))


def samples(name):
    return decode((FOLDER / f"{name}.wav").read_bytes())


def peak(signal):
    return max(map(abs, signal)) / FULL_SCALE


def test_the_folder_holds_just_these_sounds_and_is_small():
    assert {path.stem for path in FOLDER.iterdir()} == set(NAMES)
    assert sum(path.stat().st_size for path in FOLDER.iterdir()) < 1_200_000


@every_sound
def test_a_sound_is_audible_and_far_from_clipping(name):
    assert 0.03 < peak(samples(name)) < 0.65


@every_sound
def test_a_sound_has_no_offset_and_starts_and_ends_without_a_click(name):
    signal = samples(name)
    assert abs(fmean(signal)) / FULL_SCALE < 0.001
    assert signal[0] == signal[-1] == 0
    assert peak(signal[:10] + signal[-10:]) < peak(signal) / 50
    assert peak([after - before for before, after in pairwise(signal)]) < peak(signal) * 0.7


@pytest.mark.parametrize("name", ["step", "click", "count", "mark", "unmark", "dig"])
def test_what_is_heard_all_the_time_is_short_and_quiet(name):
    assert len(samples(name)) < RATE / 10
    assert peak(samples(name)) < peak(samples("blast")) / 3


def test_a_blast_and_two_later_waves_do_not_clip_together():
    blast, chain = samples("blast"), samples("chain")
    gap = RATE // 20
    together = list(blast)
    for start in (gap, 2 * gap):
        for index, sample in enumerate(chain):
            together[start + index] += sample
    assert peak(together) < 1


def loudness(name, start, end):
    """The root mean square between two times."""
    return fmean(sample**2 for sample in samples(name)[int(start * RATE) : int(end * RATE)]) ** 0.5


def test_a_belt_builds_to_its_last_blast_and_then_rolls_away():
    run = [loudness("belt", RUN * third / 3, RUN * (third + 1) / 3) for third in range(4)]
    assert run == sorted(run)
    assert run[-1] > 2 * run[0]
    tail = [loudness("belt", RUN + lag, RUN + lag + 0.4) for lag in (0, 0.4, 0.8, 1.2)]
    assert tail == sorted(tail, reverse=True)
    assert tail[0] / 100 < tail[-1] < tail[0] / 8


def test_a_belt_does_not_clip_with_the_blast_that_starts_it_or_a_death():
    together = zip_longest(*map(samples, ("belt", "blast", "death")), fillvalue=0)
    assert peak([sum(moment) for moment in together]) < 1


def test_a_belt_is_the_biggest_sound():
    energy = {name: sum(sample**2 for sample in samples(name)) for name in ("belt", "blast")}
    assert energy["belt"] > 2 * energy["blast"]


@pytest.mark.parametrize("name", ["mortar", "charge"])
def test_a_piece_that_blows_up_is_over_when_its_blast_comes(name):
    assert len(samples(name)) / RATE == pytest.approx(FLIGHT, abs=0.02)


@pytest.mark.parametrize("name", ["tripod", "flare", "planks"])
def test_a_piece_with_no_blast_is_heard_to_land(name):
    assert loudness(name, FLIGHT, FLIGHT + 0.05) > 3 * loudness(name, FLIGHT - 0.05, FLIGHT)


@pytest.mark.parametrize("name", CLUES)
def test_a_clue_is_brief_and_softer_than_a_warning(name):
    assert len(samples(name)) < RATE / 2
    assert loudness(name, 0, 0.25) < loudness("warning", 0, 0.25) * 0.7


def test_the_committed_files_are_what_the_script_makes(monkeypatch):
    monkeypatch.syspath_prepend(SCRIPTS)
    from sound.master import make_files

    files = make_files()
    assert files.keys() == {f"{name}.wav" for name in NAMES}
    for name in NAMES:
        pairs = zip(decode(files[f"{name}.wav"]), samples(name), strict=True)
        assert max(abs(made - kept) for made, kept in pairs) <= 1, name
