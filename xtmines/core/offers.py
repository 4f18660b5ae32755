"""What the system that runs the game has to offer. A desktop has it all, and a browser none."""

import sys
from dataclasses import dataclass

_ON_A_DESKTOP = sys.platform != "emscripten"


@dataclass
class Offers:
    """Ask at each use, since tests change the answers."""

    #: It needs sockets and threads.
    duel: bool = _ON_A_DESKTOP
    #: Their reader runs in a process of its own.
    binary_replays: bool = _ON_A_DESKTOP
    quit: bool = _ON_A_DESKTOP
    #: The player and other programs can reach the game's files, by paths and commands.
    folders: bool = _ON_A_DESKTOP


OFFERS = Offers()
