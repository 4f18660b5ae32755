"""Draws screens at both phone sizes and a laptop's, and prints their faults.

    PYTHONPATH=scripts python -m tests.screens.look FOLDER Settings,Keys '!campaign,menu'

Each stop is written as in the monkey's `TOUR`, with commas. "" is the title screen.
"""

import os
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from driver.painter import picture
from driver.twin import TwinPlayer
from PIL import Image

from tests.modes.duel.net.conftest import Server
from tests.screens.layout import phone_faults, resize
from tests.screens.monkey import Monkey, confined

#: Each window, and its corner on the sheet.
_SHEET = {
    (390, 844): (0, 0),
    (844, 390): (400, 0),
    (360, 340): (400, 400),
    (600, 340): (770, 400),
    (1366, 768): (0, 854),
}


def sheet(player):
    """The top screen in several windows, as one picture."""
    size, whole = player.platform.size, Image.new("RGB", (1370, 1622), "white")
    for window, corner in _SHEET.items():
        resize(player, *window)
        whole.paste(picture(player), corner)
    player.resize(*size)
    return whole


def main(folder, *stops):
    sheets = {}
    with TemporaryDirectory() as home:
        for name in [name for name in os.environ if name.startswith(("XDG_", "XTMINES_"))]:
            del os.environ[name]
        os.environ["HOME"] = home
        with closing(Server()) as server, confined(server.address):
            player = TwinPlayer()
            for number, stop in enumerate(stops, 1):
                Monkey(player, 0).go_to(stop.split(",") if stop else [])
                path = Path(folder, f"{number}-{player.screen.__name__}.png")
                sheets[path] = sheet(player)
                print(path, *phone_faults(player).items(), sep="\n  ")
            player.stop()
    Path(folder).mkdir(parents=True, exist_ok=True)
    for path, image in sheets.items():
        image.save(path)


if __name__ == "__main__":
    main(*sys.argv[1:])
