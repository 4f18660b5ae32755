"""Makes a private display behave like somebody's desktop."""

import os
import subprocess
import tempfile
from contextlib import contextmanager

#: With any mouse binding, Openbox takes each click first and passes it on when it next runs. The
#: game would then answer a question before it has heard the click that came earlier.
_OPENBOX = '<openbox_config xmlns="http://openbox.org/3.4/rc"><mouse/></openbox_config>'


@contextmanager
def window_manager(display):
    """Gives its process."""
    environment = {**os.environ, "DISPLAY": display}
    with tempfile.NamedTemporaryFile("w", suffix=".xml") as config:
        print(_OPENBOX, file=config, flush=True)
        command = ["openbox", "--config-file", config.name, "--startup", "echo ready"]
        with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE) as manager:
            try:
                assert b"ready\n" in iter(manager.stdout.readline, b"")
                yield manager
            finally:
                manager.terminate()


def make_locale(folder, name, charset):
    """Builds one of glibc's locales, and gives the environment of a player who uses it."""
    source = name.replace(f".{charset}", "")
    subprocess.run(["localedef", "-i", source, "-f", charset, folder / name], check=True)
    return {"LOCPATH": str(folder), "LC_ALL": name}


def set_dpi(display, dpi):
    """As a desktop does, with the resource `Xft.dpi`."""
    command = ["xprop", "-root", "-format", "RESOURCE_MANAGER", "8s", "-set", "RESOURCE_MANAGER"]
    subprocess.run([*command, f"Xft.dpi:\t{dpi}\n", "-display", display], check=True)


def set_layout(display, *layout):
    # The first faked key brings in the layout of the faking keyboard.
    subprocess.run(["xdotool", "key", "shift"], env={**os.environ, "DISPLAY": display}, check=True)
    subprocess.run(["setxkbmap", "-display", display, *layout], check=True)


def properties(player, *names):
    command = ["xprop", "-display", player.display, "-id", str(player.window), *names]
    return subprocess.check_output(command, text=True)
