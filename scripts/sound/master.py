"""Brings a sound to its loudness and makes its WAV file."""

import io
import struct
import wave
from itertools import accumulate
from math import exp, sqrt, tau

from sound.recipes import Sound, sounds
from sound.synth import RATE, Signal, louder, swelled

FULL_SCALE = 2**15 - 1
SAMPLE_BYTES = 2
# Room is left for a blast and the next wave of its chain to be heard together.
HIGHEST_PEAK = 0.6
RUMBLE_CUTOFF = 30
LOUDNESS_WINDOW = RATE // 20
EDGE_SECONDS = 0.002


def make_files() -> dict[str, bytes]:
    """The contents of each file, by its name inside data/sounds/."""
    return {f"{name}.wav": _wav_file(_mastered(sound)) for name, sound in sounds().items()}


def _mastered(sound: Sound) -> Signal:
    signal = swelled(_without_rumble(sound.signal), EDGE_SECONDS, EDGE_SECONDS)
    wanted = 10 ** (sound.loudness / 20) / _loudest_stretch(signal)
    return louder(signal, min(wanted, HIGHEST_PEAK / max(map(abs, signal))))


def _without_rumble(signal: Signal) -> Signal:
    """A high-pass filter, which also takes out any constant offset."""
    share = 1 - exp(-tau * RUMBLE_CUTOFF / RATE)
    rumble = accumulate(signal, lambda low, sample: low + share * (sample - low))
    return [sample - low for sample, low in zip(signal, rumble, strict=True)]


def _loudest_stretch(signal: Signal) -> float:
    """The root mean square of the loudest window."""
    energy = [0.0] * LOUDNESS_WINDOW + list(accumulate(sample**2 for sample in signal))
    windows = zip(energy, energy[LOUDNESS_WINDOW:], strict=False)
    return sqrt(max(end - start for start, end in windows) / LOUDNESS_WINDOW)


def _wav_file(signal: Signal) -> bytes:
    samples = [round(sample * FULL_SCALE) for sample in signal]
    contents = io.BytesIO()
    with wave.open(contents, "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(SAMPLE_BYTES)
        file.setframerate(RATE)
        file.writeframes(struct.pack(f"={len(samples)}h", *samples))
    return contents.getvalue()
