"""Windows Python under Wine, and a player of the game that runs on it."""

import os
import subprocess
import sys
from pathlib import Path
from typing import Any

from PIL import Image

from driver import native
from driver.pipes import PipeLine
from driver.player import Player

_SCRIPTS = Path(__file__).resolve().parents[1]
_FONTS = r"HKCU\Software\Wine\Fonts\Replacements"


class Wine:
    """A new Windows home in `folder`, with a wheel installed for the Python in `python`."""

    def __init__(self, python: Path, wheel: Path, folder: Path, display: str) -> None:
        self.display, self.folder = display, folder
        self.python = ["wine", str(python / "python.exe")]
        packages = folder / "packages"
        pip = [sys.executable, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
        target = ["--platform=win_amd64", "--python-version=3.12", "--only-binary=:all:"]
        subprocess.run([*pip, f"--target={packages}", *target, wheel], check=True)
        self.env = {
            "PATH": os.environ["PATH"],
            "HOME": str(folder),
            "LANG": "C.UTF-8",
            "DISPLAY": display,
            "WINEPREFIX": str(folder / "prefix"),
            "WINEDEBUG": "-all",
            # No .NET or browser to install, and no sound card to complain of.
            "WINEDLLOVERRIDES": "mscoree=;mshtml=;winealsa.drv=;winepulse.drv=",
            "WINEPATH": f"Z:{python}/Library/bin",
            "PYTHONPATH": f"Z:{packages};Z:{_SCRIPTS}",
        }
        self._tool("wine", "winecfg", "-v", "win10")
        self._tool("wine", "reg", "add", _FONTS, "/v", "Segoe UI", "/d", "DejaVu Sans", "/f")

    def _tool(self, *command: str) -> None:
        quiet = subprocess.DEVNULL
        subprocess.run(command, env=self.env, check=True, stdout=quiet, stderr=quiet)

    def start(self, *arguments: object, **options: Any) -> subprocess.Popen[Any]:
        """Python with these arguments, and a pipe for each stream that `options` leaves."""
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        command = [*self.python, *map(str, arguments)]
        return subprocess.Popen(command, env=self.env, cwd=self.folder, **streams | options)

    def close(self) -> None:
        """Ends this home's own server, and whatever still runs under it."""
        subprocess.run(["wineserver", "--kill"], env=self.env, check=False)


class WinePlayer(Player):
    """Input takes its time through Wine, so wait for what it should bring about."""

    def __init__(self, wine: Wine, *arguments: object) -> None:
        self._wine = wine
        super().__init__(wine.display, *arguments)

    def _start(self, arguments: tuple[object, ...]) -> None:
        self.process = self._wine.start("-m", "driver.host", "-", *arguments)
        # Python under Wine cannot take a file for a standard stream.
        subprocess.Popen(["cat"], stdin=self.process.stderr, stdout=self._errors)
        self._line = PipeLine(self.process.stdout, self.process.stdin)
        self.settle()
        search = ["xdotool", "search", "--sync", "--onlyvisible", "--name", "^xtmines$"]
        self.window = int(subprocess.check_output(search, env=self._env, timeout=30).split()[0])

    def picture(self) -> Image.Image:
        """Xvfb shows an OpenGL window of Wine's as black, so the frame is read from OpenGL."""
        size, pixels = self.ask(native.read_frame)
        return Image.frombytes("RGBA", size, pixels, "raw", "RGBA", 0, -1).convert("RGB")
