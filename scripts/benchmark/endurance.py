"""Memory through many levels and many changes of screen."""

import os
from collections.abc import Iterator
from pathlib import Path

from driver import actions
from driver.player import Player
from driver.xvfb import virtual_display

from benchmark import probes
from benchmark.figures import Figure
from benchmark.frames import playing
from xtmines.app.menus.title import Title

_LEVELS, _CHANGES = 200, 1000
#: Caches are bounded, and have filled by then.
_WARM_LEVELS, _WARM_CHANGES = 36, 200
_FLAT = 5
_SCREENS = ("New campaign", "Scores", "Settings", "Help", "Replays", "Watch a demo", "Boot camp")


def measure() -> Iterator[Figure]:
    with virtual_display() as display, playing(display, "campaign", "--name", "bench") as player:
        _cross(player, _WARM_LEVELS)
        before = _megabytes(player)
        _cross(player, _LEVELS)
        yield Figure(
            f"Memory growth over {_LEVELS} levels", _megabytes(player) - before, "MB", _FLAT
        )
        player.do(actions.go_home)
        _change(player, _WARM_CHANGES)
        before = _megabytes(player)
        _change(player, _CHANGES)
        growth = _megabytes(player) - before
        yield Figure(f"Memory growth over {_CHANGES} changes of screen", growth, "MB", _FLAT)


def _cross(player: Player, levels: int) -> None:
    for _ in range(levels):
        player.do(probes.cross_a_level)
        player.settle()


def _change(player: Player, changes: int) -> None:
    for index in range(changes // 2):
        player.go_to(_SCREENS[index % len(_SCREENS)])
        player.wait_until(lambda: player.screen is not Title)
        player.do(actions.go_home)


def _megabytes(player: Player) -> float:
    player.settle()
    pages = int(Path(f"/proc/{player.process.pid}/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGESIZE") / 1e6
