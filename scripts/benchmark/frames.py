"""How quickly the real window answers at 1280x900 in software OpenGL, and how little it idles."""

import statistics
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from driver import native, questions
from driver.player import Player
from driver.xvfb import virtual_display

from benchmark import probes
from benchmark.figures import Figure, percentile
from xtmines.dealer.tour.careful import careful_walk
from xtmines.modes.campaign.bot import next_moves
from xtmines.modes.campaign.screens.campaign_screen import CampaignScreen

_FRAME = 16
_CLICK, _IDLE_PERCENT = 12, 1
_INPUTS = 600
_BETWEEN_INPUTS = 0.05
_IDLE_SECONDS = 15
#: Time for the last sound to end.
_BEFORE_IDLING = 5
_FIRST_DIGS = 9
_SMOKE_SECONDS = 1


def measure() -> Iterator[Figure]:
    with virtual_display() as display, tempfile.TemporaryDirectory() as folder:
        yield from _crossing(display)
        yield _chain(display, Path(folder) / "chain.txt")
        yield from _belt(display)
        yield _first_dig(display)


@contextmanager
def playing(display: str, *arguments: object) -> Iterator[Player]:
    # This device mixes the sound and throws it away, so its cost is counted.
    player = Player(display, *arguments, env={"ALSOFT_DRIVERS": "null"})
    try:
        player.resize(1280, 900)
        time.sleep(1)  # Sound and saving load just after the first frame.
        player.settle()
        yield player
    finally:
        player.stop()


def _crossing(display: str) -> Iterator[Figure]:
    with playing(display, "campaign", "--rank", "angel", "--seed", 1) as player:
        player.click("pause")  # A button makes a sound.
        player.click("pause")
        assert player.ask(native.has_played_a_sound), "no sound was played"
        player.move_to(1, 1)
        yield Figure("Idle CPU once a sound has played", _cpu(player), "%", _IDLE_PERCENT)
        player.press("Right")
        yield Figure("Idle CPU with the clock running", _cpu(player), "%", 3)
        player.do(probes.time_frames)
        made = 0
        while made < _INPUTS and (game := player.game).state == "playing":
            for move in next_moves(game.situation(), game.field.man):
                player.click_moves([move])
                time.sleep(_BETWEEN_INPUTS)
                made += 1
        answers = player.ask(probes.answer_times)
    name = f"Click to finished frame, 99th percentile of {len(answers)}"
    yield Figure(name, percentile(answers, 99), "ms", _CLICK)


def _cpu(player: Player) -> float:
    # Linux's name for the clock of another process's CPU time. /proc counts in steps of 10 ms.
    used = partial(time.clock_gettime, ~player.process.pid << 3 | 2)
    time.sleep(_BEFORE_IDLING)
    before = used()
    time.sleep(_IDLE_SECONDS)
    return (used() - before) / _IDLE_SECONDS * 100


def _chain(display: str, path: Path) -> Figure:
    bombs = {(x, y) for x in range(4, 14) for y in range(10)}
    rows = ("".join(".*"[(x, y) in bombs] for x in range(40)) for y in range(25))
    path.write_text("\n".join(rows))
    with playing(display, "campaign", "--field", path) as player:
        player.press("g")
        player.do(probes.time_frames)
        player.click((4, 0))
        time.sleep(player.seconds_to_settle)
        assert player.game.bombs == 0
        frames = player.ask(probes.frame_times)
    name = f"Frame through a {len(bombs)}-bomb chain, median"
    return Figure(name, statistics.median(frames), "ms", _FRAME)


def _belt(display: str) -> Iterator[Figure]:
    """The ring round the paradrop is the longest belt that the tour deals."""
    with playing(display, "campaign", "--tour", "--rank", "president", "--seed", 1) as player:
        player.click("on")
        player.wait_for_screen(CampaignScreen)
        walk = careful_walk(player.game.level.deal.layout, grenades=1)
        steps, stand, target, bombs = walk.throws[0]
        for square in (*walk.steps[:steps], stand):
            if player.game.field.man != square:  # A click on the man is a chord.
                player.click(square)
                player.wait_until(lambda: player.game.field.man == square)
        player.settle()
        player.press("g")
        player.do(probes.time_frames)
        player.click(target)
        time.sleep(player.seconds_to_settle + _SMOKE_SECONDS)
        assert target not in player.board.terrain.belts
        frames = player.ask(probes.frame_times)
    name = f"Frame through a belt that sets off {bombs} bombs"
    yield Figure(f"{name}, median", statistics.median(frames), "ms", _FRAME)
    # The slowest are those that shake, and so are drawn whole.
    yield Figure(f"{name}, 95th percentile", percentile(frames, 95), "ms", 2 * _FRAME)


def _first_dig(display: str) -> Figure:
    with playing(display, "sweep", "128x80x5") as player:
        player.do(probes.time_frames)
        times = []
        for _ in range(_FIRST_DIGS):
            player.click((20, 15))
            time.sleep(0.5)
            # A frame with nothing dug yet would not be the one that the player waits for.
            assert player.board.counts
            times.append(player.ask(probes.answer_times)[-1])
            player.press("F2")
            player.wait_until(
                lambda: player.ask(questions.shows_a_field) and not player.board.counts
            )
            player.settle()
    return Figure(
        f"First dig on 128x80 with 5 mines, slowest of {_FIRST_DIGS}", max(times), "ms", 100
    )
