"""`python -m check_windows FOLDER`: tries the built wheel on FOLDER/python, under Wine.

It leaves pictures of the window in FOLDER.
"""

import json
import shutil
import socket
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from driver import actions, native, on_windows
from driver.desktop import set_layout, window_manager
from driver.wine import Wine, WinePlayer
from driver.xvfb import virtual_display

from xtmines import __version__
from xtmines.modes.campaign.bot import next_moves
from xtmines.modes.campaign.screens.results.ceremony import Ceremony

ROOT = Path(__file__).resolve().parents[1]
_PATIENCE = 120
#: For each layout, X's number of the key that gives `?` with Shift.
_QUESTION_KEYS = {"us": 61, "de": 20, "fr": 58}
_SHIFT, _KEYPAD_5 = 50, 84


def python(wine: Wine, *arguments: object, typed: str = "", status: int = 0) -> str:
    """All that it wrote."""
    with wine.start(*arguments, text=True, encoding="utf-8") as process:
        output = "".join(process.communicate(typed, _PATIENCE))
    assert process.returncode == status, (arguments, process.returncode, output)
    return output


def check_text_commands(wine: Wine) -> None:
    def xtmines(*arguments: object, typed: str = "", status: int = 0) -> str:
        return python(wine, "-m", "xtmines", *arguments, typed=typed, status=status)

    assert python(wine, "-c", "import sys; print(sys.platform)").strip() == "win32"
    assert __version__ in xtmines("--version")
    deal = ["deal", "--rank", "angel", "--seed", "7"]
    assert xtmines(*deal) == subprocess.check_output(
        [sys.executable, "-m", "xtmines", *deal], text=True
    )
    (wine.folder / "position.mine").write_text("2x2x1\n1H\nHH\n")
    assert "33" in xtmines("analyse", "position.mine")
    playing = ["campaign", "--headless"]
    lines = xtmines(*playing, typed="step 1 0\nresign\n").splitlines()
    assert [json.loads(line)["ok"] for line in lines] == [True] * 3
    shutil.copytree(ROOT / "tests/released/shared", wine.folder / "released")
    xtmines("scores", "--verify", "--scores", "released")
    python(wine, "-m", on_windows.__name__, "score")
    assert "Checked 1 entry" in xtmines("scores", "--verify")
    assert "sudo" not in xtmines("scores")
    assert "Unix groups" in xtmines("scores", "--setup", status=2)
    print("text commands: deal, analyse, a headless campaign, scores entered and verified")

    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert "already in use" in xtmines("serve", "--bind", "127.0.0.1", "--port", port, status=2)
    with wine.start("-m", "xtmines", "deal", "--rank", "grunt", "--count", 1000) as dealing:
        dealing.stdout.readline()
        dealing.stdout.close()
        assert (dealing.stderr.read(), dealing.wait(_PATIENCE)) == (b"", 0)
    assert python(wine, "-m", on_windows.__name__, "replace").strip() == "new"
    print("a busy port, a closed pipe, and a file replaced under its reader")


def check_a_crossing(wine: Wine, pictures: Path) -> None:
    player = WinePlayer(wine, "campaign", "--seed", 1)
    while (game := player.game).state == "playing":
        before = len(player.record.moves)
        player.click_moves(next_moves(game.situation(), game.field.man)[:1])
        player.wait_until(lambda: len(player.record.moves) > before)
        if before == 20:
            player.picture().save(pictures / "crossing.png")
    player.wait_for_screen(Ceremony)
    player.picture().save(pictures / "promotion.png")
    assert player.game.deaths == []
    player.press("alt+F4")
    assert (player.exit_status(), player.errors) == (0, ""), player.errors
    player = WinePlayer(wine)
    player.press("Escape")  # Past the welcome.
    player.wait_for_text("Continue")
    assert player.stop() == 0
    print("the window: a level crossed by clicks, closed by Alt+F4, and offered again")


def check_keys_and_sizes(wine: Wine) -> None:
    for layout, question_key in _QUESTION_KEYS.items():
        set_layout(wine.display, layout)
        wine.close()  # Wine reads the layout as it starts.
        player = WinePlayer(wine, "sweep")
        player.do(native.catch_keys)
        player.xdotool("keydown", _SHIFT, "key", question_key, "keyup", _SHIFT, "key", _KEYPAD_5)
        player.wait_until(lambda: len(player.ask(native.caught_keys)) == 2)
        assert player.ask(native.caught_keys) == ["?", "kp5"], layout
        size = player.window_size
        for is_on in (True, False):
            player.do(actions.change_settings, full_screen=is_on)
            player.wait_until(lambda: (player.window_size == size) != is_on)
        assert player.stop() == 0
    print(f"? and keypad 5 under the layouts {', '.join(_QUESTION_KEYS)}; full screen")


def main(folder: Path) -> None:
    with (
        tempfile.TemporaryDirectory() as name,
        virtual_display(1366, 768) as display,
        window_manager(display),
    ):
        scratch = Path(name)
        build = [sys.executable, "-m", "build", "--quiet", "--wheel", "--outdir", scratch, ROOT]
        subprocess.run(build, check=True)
        (wheel,) = scratch.glob("*.whl")
        with closing(Wine(folder / "python", wheel, scratch, display)) as wine:
            check_text_commands(wine)
            check_a_crossing(wine, folder)
            check_keys_and_sizes(wine)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
