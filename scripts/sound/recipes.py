"""What each sound is made of, and how loud it is. The tunes are all in C, so they never clash."""

from typing import NamedTuple

from sound.synth import (
    BELL,
    BRASS,
    FLUTE,
    REED,
    WOOD,
    Signal,
    Timbre,
    delayed,
    louder,
    mix,
    noise,
    pitch,
    saturated,
    struck,
    swelled,
    tone,
)
from xtmines.modes.campaign.screens.scenery.paradrop import TOUCHDOWN
from xtmines.ui.field.belt import RUN as BELT_RUN
from xtmines.ui.field.staging import FLIGHT

# Loudness in decibels below full scale. What is heard most often is quietest.
FAINT, QUIET, PLAIN, CLEAR, LOUD, LOUDEST = -35, -28, -23, -19, -14, -11
BELT_BLASTS = 13


class Sound(NamedTuple):
    loudness: float
    signal: Signal


def sounds() -> dict[str, Sound]:
    return _walking() | _signals() | _blasts() | _tour() | _kit() | _veteran() | _ceremonies()


def _walking() -> dict[str, Sound]:
    patter = mix(*(delayed(_footfall(230 + 40 * (pace % 2)), pace * 0.055) for pace in range(4)))
    spade = mix(struck(noise(0.09, 2200, 600)), struck(tone(0.08, 380, 220)))
    return {
        "step": Sound(FAINT, _footfall(230)),
        "run": Sound(FAINT, patter),
        "dig": Sound(QUIET, spade),
        "mark": Sound(QUIET, struck(tone(0.09, 520, 880, WOOD))),
        "unmark": Sound(QUIET, struck(tone(0.09, 620, 350, WOOD))),
        "ripple": Sound(QUIET, _chimes("C5 D5 E5 G5 A5 C6", 0.04, 0.16, FLUTE)),
    }


def _signals() -> dict[str, Sound]:
    return {
        "click": Sound(FAINT, struck(tone(0.035, 1100, 800, WOOD))),
        "count": Sound(FAINT, struck(tone(0.045, pitch("E6"), timbre=FLUTE), 3)),
        "tick": Sound(PLAIN, struck(tone(0.09, pitch("B5"), timbre=WOOD), 7)),
        "refuse": Sound(QUIET, _tune("A3:1 F3:1.5", 0.07, REED)),
        "warning": Sound(PLAIN, _tune("A5:1 Eb5:1 A5:1 Eb5:1.5", 0.085, FLUTE)),
        "hint": Sound(PLAIN, _chimes("G5 C6 E6", 0.07, 0.4, BELL)),
        "beep": Sound(CLEAR, swelled(tone(0.18, pitch("A4"), timbre=REED), 0.006, 0.03)),
        "turn": Sound(PLAIN, _chimes("G4 C5", 0.11, 0.35, BELL)),
        "chat": Sound(QUIET, _chimes("E5 A5", 0.06, 0.12, WOOD)),
    }


def _blasts() -> dict[str, Sound]:
    pin = struck(tone(0.07, pitch("C7"), timbre=BELL))
    whoosh = swelled(noise(0.3, 500, 1800), 0.1, 0.18)
    whistle = swelled(tone(0.34, 1300, 700), 0.12, 0.16)
    throw = mix(louder(pin, 0.5), delayed(whoosh, 0.03), delayed(louder(whistle, 0.25), 0.1))
    lament = delayed(louder(_tune("G4:1 Gb4:1 F4:1 E4:3", 0.15, REED), 0.6), 0.25)
    return {
        "throw": Sound(PLAIN, throw),
        "thud": Sound(CLEAR, mix(struck(noise(0.28, 900, 150)), struck(tone(0.2, 190, 70)))),
        "blast": Sound(LOUD, _explosion(0.95, 2600, 150)),
        "chain": Sound(CLEAR, _explosion(0.5, 1900, 185)),
        # The blast is heard with it, so the tune waits until that has begun to fade.
        "death": Sound(CLEAR, mix(struck(tone(0.3, 700, 160, FLUTE), 3), lament)),
    }


def _tour() -> dict[str, Sound]:
    lid = mix(struck(noise(0.07, 2400, 700)), struck(tone(0.1, 260, 170, WOOD)))
    clink = _chimes("E5 G5 C6", 0.055, 0.22, BELL)
    call = _tune("C5:1 E5:1 G5:1 E5:1 G5:1 C6:4", 0.07, BRASS)
    drone = mix(*(tone(0.9, note * 1.06, note * 0.94, BRASS) for note in (98, 101)))
    canopy = struck(noise(0.2, 500, 1500), 3)
    wind = swelled(noise(1.15, 1200, 400), 0.2, 0.6)
    descent = mix(
        swelled(louder(drone, 0.3), 0.25, 0.55),
        delayed(mix(canopy, louder(wind, 0.4)), 0.4),
        delayed(louder(_footfall(150), 1.4), TOUCHDOWN),
    )
    return {
        "belt": Sound(LOUDEST, _rolling_blasts()),
        "crate": Sound(PLAIN, mix(lid, delayed(louder(clink, 0.6), 0.08))),
        "rescue": Sound(CLEAR, mix(call, delayed(_chord("C4 E4 G4", 0.45), 0.33))),
        "landing": Sound(PLAIN, descent),
    }


def _kit() -> dict[str, Sound]:
    """Each starts as the piece leaves the man. Those with no blast to follow also land."""
    tube = mix(struck(tone(0.2, 300, 95, FLUTE), 4), louder(struck(noise(0.1, 1500, 300)), 0.6))
    whistle = swelled(tone(FLIGHT - 0.08, 1900, 850), 0.15, 0.05)
    rocket = swelled(noise(FLIGHT, 700, 2000), 0.02, 0.2)
    reel = [delayed(_knock(420 + 45 * turn, 0.04), turn * FLIGHT / 9) for turn in range(9)]
    legs = [delayed(_knock(pitch("G5"), 0.06), 0.12 * leg) for leg in range(3)]
    pop = struck(tone(0.07, 240, 620, FLUTE))
    climb = swelled(tone(FLIGHT, 600, 1600), 0.1, 0.1)
    fizz = mix(louder(struck(noise(0.4, 2200, 1200), 3), 0.5), _chimes("E6 G6", 0.04, 0.35, BELL))
    scrape = swelled(noise(0.3, 350, 900), 0.08, 0.15)
    boards = mix(_knock(196, 0.16), delayed(_knock(262, 0.16), 0.11))
    return {
        "mortar": Sound(CLEAR, mix(tube, delayed(louder(whistle, 0.16), 0.08))),
        "charge": Sound(PLAIN, mix(louder(rocket, 0.8), *reel)),
        "tripod": Sound(PLAIN, mix(*legs, delayed(_chimes("D6 G6", 0.07, 0.2, FLUTE), FLIGHT))),
        "flare": Sound(PLAIN, mix(pop, louder(climb, 0.2), delayed(louder(fizz, 0.5), FLIGHT))),
        "planks": Sound(PLAIN, mix(louder(scrape, 0.35), delayed(boards, FLIGHT))),
    }


def _veteran() -> dict[str, Sound]:
    hum = swelled(tone(0.4, pitch("G2"), pitch("C3"), BRASS), 0.1, 0.22)
    lamp = mix(_knock(330, 0.07), delayed(louder(hum, 0.3), 0.04))
    pickets = _chimes("C5 D5 C5 D5 G4", 0.06, 0.055, WOOD)
    bubbles = [
        delayed(struck(tone(0.08, low, low * 2.3), 3), lag)
        for lag, low in ((0.03, 190), (0.12, 290), (0.18, 240))
    ]
    squelch = louder(swelled(noise(0.2, 250, 1000), 0.03, 0.12), 0.5)
    buckle = mix(_footfall(170), delayed(_chimes("G4 E5", 0.08, 0.3, BELL), 0.06))
    call = _tune("C5:1 G5:1 E5:1 C6:6", 0.09, BRASS)
    twinkle = louder(_chimes("C7 G6 E7 C7 G7", 0.08, 0.5, BELL), 0.4)
    return {
        "searchlight": Sound(QUIET, lamp),
        "plot": Sound(QUIET - 2, pickets),
        "marsh": Sound(QUIET, mix(squelch, *bubbles)),
        "offer": Sound(PLAIN, buckle),
        "star": Sound(CLEAR, mix(call, delayed(mix(_chord("C4 G4 E5", 0.9), twinkle), 0.27))),
    }


def _rolling_blasts() -> Signal:
    """A fuse, blasts that come ever faster, louder and deeper, one great one, and its echoes."""
    fuse = louder(swelled(noise(BELT_RUN, 2200, 3400), 0.03, BELT_RUN / 2), 0.1)
    run = []
    for index in range(BELT_BLASTS):
        share = index / BELT_BLASTS
        blast = _explosion(0.2 + 0.12 * share, 2100 - 53 * index, 215 - 75 * share)
        run.append(delayed(louder(blast, 0.6 + 0.5 * share), BELT_RUN * 0.95 * share**0.72))
    finale = mix(_explosion(1.2, 1700, 120), louder(struck(tone(1.0, 92, 41, FLUTE), 3.5), 0.4))
    echoes = [
        delayed(louder(struck(noise(1.2, cutoff, 70), 3), gain), BELT_RUN + lag)
        for lag, cutoff, gain in ((0.27, 900, 0.45), (0.6, 560, 0.3))
    ]
    patter = [
        delayed(louder(_footfall(260 + 70 * (clod * 3 % 5)), 0.1 - clod * 0.01), BELT_RUN + lag)
        for clod, lag in enumerate((0.55, 0.68, 0.74, 0.9, 1.02, 1.2))
    ]
    return saturated(mix(fuse, *run, delayed(louder(finale, 1.6), BELT_RUN), *echoes, *patter))


def _ceremonies() -> dict[str, Sound]:
    bugle = _tune("G4:1 G4:1 C5:2 G4:1 C5:1 E5:2 G5:6", 0.1, BRASS)
    ascent = _chimes("C5 E5 G5 C6 F5 A5 C6 F6 G5 B5 D6 G6", 0.125, 0.5, BELL)
    choir = mix(
        _chord("C3 G3 E4", 0.65),
        delayed(_chord("F3 C4 A4", 0.65), 0.5),
        delayed(_chord("G3 D4 B4", 0.65), 1.0),
        delayed(_chord("C3 G3 E4 C5 G5", 1.7), 1.5),
    )
    glory = delayed(_chimes("C6 E6 G6 C7", 0.09, 1.3, BELL), 1.5)
    farewell = _tune("G4:2 Eb4:2 D4:1 Eb4:1 C4:5", 0.15, REED)
    cheer = _chimes("C5 E5 G5 C6 G5 C6 E6", 0.08, 0.45, BELL)
    return {
        "promotion": Sound(CLEAR, mix(bugle, delayed(_chord("C3 C4 E4 G4", 0.75), 0.78))),
        "god": Sound(CLEAR, mix(louder(mix(ascent, glory), 0.5), choir)),
        "game-over": Sound(CLEAR, mix(farewell, delayed(_chord("C3 Eb3 G3", 0.9), 0.88))),
        "win": Sound(CLEAR, mix(cheer, delayed(_chord("C4 E4 G4", 0.7), 0.38))),
    }


def _footfall(frequency: float) -> Signal:
    scuff = struck(noise(0.05, frequency * 6, frequency * 2))
    return mix(scuff, louder(struck(tone(0.06, frequency, frequency * 0.6)), 0.7))


def _knock(frequency: float, seconds: float) -> Signal:
    rap = struck(noise(seconds / 3, 2000, 700))
    return mix(struck(tone(seconds, frequency, frequency * 0.85, WOOD), 6), louder(rap, 0.5))


def _explosion(seconds: float, brightness: float, depth: float) -> Signal:
    """A crack, a roar that darkens, and a thump with overtones for small speakers."""
    crack = struck(noise(seconds / 8, brightness * 1.5, brightness / 2))
    roar = struck(noise(seconds, brightness, 90), 4)
    thump = struck(tone(seconds / 2, depth, depth / 3.5, FLUTE), 4)
    return mix(louder(crack, 0.35), roar, louder(thump, 0.45))


def _chimes(notes: str, gap: float, ring: float, timbre: Timbre) -> Signal:
    """Struck notes in a row, each ringing on under the next."""
    strokes = (struck(tone(ring, pitch(note), timbre=timbre)) for note in notes.split())
    return mix(*(delayed(stroke, index * gap) for index, stroke in enumerate(strokes)))


def _tune(notes: str, beat: float, timbre: Timbre) -> Signal:
    """Blown notes, each written as name:beats."""
    tune: Signal = []
    for written in notes.split():
        note, beats = written.split(":")
        seconds = beat * float(beats)
        tune += swelled(tone(seconds, pitch(note), timbre=timbre), 0.012, seconds / 2)
    return tune


def _chord(notes: str, seconds: float) -> Signal:
    """A soft held chord; a second voice a little sharp on each note makes it shimmer."""
    voices = [
        tone(seconds, pitch(note) * detune, timbre=FLUTE)
        for note in notes.split()
        for detune in (1, 1.003)
    ]
    return swelled(louder(mix(*voices), 1.2 / len(voices)), 0.06, seconds * 0.6)
