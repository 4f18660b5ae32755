"""Oscillators, noise, envelopes and mixing. A signal is a list of samples."""

from collections.abc import Sequence
from itertools import accumulate
from math import exp, pi, sin, tanh, tau
from operator import add

from xtmines.core.dice import Dice

Signal = list[float]
# Partials, each as a multiple of the pitch and a strength. Summed sines cannot alias or buzz.
Timbre = Sequence[tuple[float, float]]

RATE = 22050
HIGHEST_PARTIAL = 6000
SHORTEST_ATTACK = 0.004
NOISE_STEPS = 2**16

SINE: Timbre = ((1, 1),)
WOOD: Timbre = ((1, 1), (2.76, 0.18))
FLUTE: Timbre = ((1, 1), (2, 0.18), (3, 0.08))
REED: Timbre = ((1, 1), (3, 0.3), (5, 0.12), (7, 0.04))
BRASS: Timbre = ((1, 1), (2, 0.6), (3, 0.38), (4, 0.2), (5, 0.1), (6, 0.04))
BELL: Timbre = ((1, 1), (2, 0.3), (3.01, 0.12), (4.2, 0.05))

CONCERT_A = 440
SEMITONES_FROM_A = {"C": -9, "D": -7, "E": -5, "F": -4, "G": -2, "A": 0, "B": 2}


def pitch(note: str) -> float:
    """The frequency of a note such as "A4" or "Eb5"."""
    semitones = SEMITONES_FROM_A[note[0]] - note.count("b") + 12 * (int(note[-1]) - 4)
    return CONCERT_A * 2 ** (semitones / 12)


def tone(seconds: float, start: float, end: float | None = None, timbre: Timbre = SINE) -> Signal:
    """A steady tone, or one that glides from one frequency to another."""
    audible = [part for part in timbre if part[0] * max(start, end or start) < HIGHEST_PARTIAL]
    turns = [tau * frequency / RATE for frequency in _glide(seconds, start, end or start)]
    phases = list(accumulate(turns[:-1], initial=0.0))
    return mix(
        *([strength * sin(at * multiple) for at in phases] for multiple, strength in audible)
    )


def noise(seconds: float, start: float, end: float) -> Signal:
    """Noise through a two-pole low-pass filter whose cutoff glides, with its peak at 1."""
    dice = Dice(round(start), "noise")
    signal, first, second = [], 0.0, 0.0
    for cutoff in _glide(seconds, start, end):
        share = 1 - exp(-tau * cutoff / RATE)
        first += share * (2 * dice.below(NOISE_STEPS) / NOISE_STEPS - 1 - first)
        second += share * (first - second)
        # A lower cutoff lets less through, which this makes up for.
        signal.append(second / share**0.5)
    return louder(signal, 1 / max(map(abs, signal)))


def struck(signal: Signal, decay: float = 5) -> Signal:
    """Starting at once and dying away; a higher decay is drier."""
    fading = [sample * exp(-decay * index / len(signal)) for index, sample in enumerate(signal)]
    return swelled(fading, SHORTEST_ATTACK, len(signal) / RATE / 4)


def swelled(signal: Signal, attack: float, release: float) -> Signal:
    """Eased in and out over these many seconds, so that neither end clicks."""
    last = len(signal) - 1
    return [
        sample * _ease(index / RATE / attack) * _ease((last - index) / RATE / release)
        for index, sample in enumerate(signal)
    ]


def louder(signal: Signal, gain: float) -> Signal:
    return [sample * gain for sample in signal]


def saturated(signal: Signal) -> Signal:
    """With its peaks rounded off, so that it can be louder and peak no higher."""
    return [tanh(sample) for sample in signal]


def delayed(signal: Signal, seconds: float) -> Signal:
    return [0.0] * round(seconds * RATE) + signal


def mix(*signals: Signal) -> Signal:
    mixed = [0.0] * max(map(len, signals))
    for signal in signals:
        mixed[: len(signal)] = map(add, mixed, signal)
    return mixed


def _glide(seconds: float, start: float, end: float) -> list[float]:
    length = round(seconds * RATE)
    return [start * (end / start) ** (index / length) for index in range(length)]


def _ease(share: float) -> float:
    return sin(share * pi / 2) ** 2 if share < 1 else 1.0
