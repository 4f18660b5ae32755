"""Installs a built wheel, then a git URL, outside the checkout, and plays a move in each."""

import os
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path

from driver.browser import chromium
from driver.hosting import hosting
from driver.site import SitePlayer
from driver.xvfb import virtual_display

from xtmines.modes.duel.net.server.page import FILE_NAMES

ROOT = Path(__file__).resolve().parents[1]
_PATIENCE = 60


def run(*command: object, env: dict[str, str] | None = None) -> str:
    words = list(map(str, command))
    return subprocess.check_output(words, env=env, text=True, timeout=600)


def check(source: str, folder: Path, display: str) -> None:
    run(sys.executable, "-m", "venv", folder / "venv")
    run(folder / "venv/bin/pip", "install", "--quiet", "--disable-pip-version-check", source)
    xtmines = folder / "venv/bin/xtmines"
    env = {"PATH": os.environ["PATH"], "HOME": str(folder), "DISPLAY": display}
    run(xtmines, "install", env=env)
    assert (folder / ".local/share/man/man6/xtmines.6").exists()
    with subprocess.Popen([xtmines, "campaign"], env=env, cwd=folder) as game:
        try:
            _play_a_move(folder, env)
            assert game.wait(_PATIENCE) == 0
        finally:
            game.kill()
    _fetch_the_page(xtmines, env)
    print(f"{source}: the window opened, a move was played and saved, and the page was served")


def check_site(folder: Path) -> None:
    """The installed game gets the runtime for itself, so it needs the settings of npm and pip."""
    env = {**os.environ, "XDG_CACHE_HOME": str(folder / "cache")}
    run(folder / "venv/bin/xtmines", "site", folder / "site", env=env)
    with hosting(folder / "site") as host, chromium() as browser:
        player = SitePlayer(browser.new_context(), host.url)
        assert "New campaign" in player.text and not player.errors
    print("the wheel wrote a site, which showed the title")


def _fetch_the_page(xtmines: Path, env: dict[str, str]) -> None:
    command = [xtmines, "serve", "--port", "0"]
    with subprocess.Popen(command, env=env, cwd=env["HOME"], stdout=subprocess.PIPE) as server:
        try:
            assert server.stdout
            address = server.stdout.readline().decode().split("//")[-1].strip()
            for name in FILE_NAMES:
                with closing(HTTPConnection(address, timeout=_PATIENCE)) as connection:
                    connection.request("GET", f"/{name}")
                    assert connection.getresponse().status == 200, name
        finally:
            server.terminate()


def _play_a_move(home: Path, env: dict[str, str]) -> None:
    window = run("xdotool", "search", "--sync", "--onlyvisible", "--name", "^xtmines$", env=env)
    run("xdotool", "windowfocus", window.split()[0], env=env)
    deadline = time.monotonic() + _PATIENCE
    while not any("step 1 0;" in save.read_text() for save in home.rglob("campaign-*.xtm")):
        assert time.monotonic() < deadline, "the window took no move"
        run("xdotool", "key", "Right", "Left", env=env)
        time.sleep(0.3)
    run("xdotool", "key", "q", env=env)


def main() -> None:
    with tempfile.TemporaryDirectory() as name, virtual_display(1366, 768) as display:
        scratch = Path(name)
        os.chdir(scratch)
        run(sys.executable, "-m", "build", "--quiet", "--outdir", scratch / "dist", ROOT)
        (wheel,) = scratch.glob("dist/*.whl")
        check(str(wheel), scratch / "from a wheel", display)
        check_site(scratch / "from a wheel")
        check(f"git+{ROOT.as_uri()}", scratch / "from git é", display)


if __name__ == "__main__":
    main()
