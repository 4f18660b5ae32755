"""`python -m tests.app.elsewhere PLATFORM [ARGUMENT ...]`: xtmines, as far from Unix as we can get.

With no arguments it imports every module of the game.
"""

import pkgutil
import re
import sys
from importlib import import_module
from pathlib import Path
from types import SimpleNamespace

import xtmines

SEED = 7
UNIX_ONLY = ("pwd", "grp", "fcntl", "termios", "resource")
#: These choose their parts as they are imported, and the other systems' parts are not here.
LIBRARIES = (
    "asyncio",
    "ctypes",
    "filelock",
    "platformdirs",
    "subprocess",
    "urllib.request",
    "websockets.asyncio",
)


def import_everything():
    from unittest.mock import MagicMock

    # pyglet would load the other system's windows and fonts.
    for source in Path(xtmines.__path__[0], "platform").rglob("*.py"):
        for name in re.findall(r"(?:from|import) (pyglet[\w.]*)", source.read_text("utf-8")):
            sys.modules[name] = MagicMock()
    for module in pkgutil.walk_packages(xtmines.__path__, "xtmines."):
        if module.name != "xtmines.__main__":
            print(import_module(module.name).__name__)


if __name__ == "__main__":
    for library in LIBRARIES:
        import_module(library)
    sys.modules.update(dict.fromkeys(UNIX_ONLY))
    sys.platform, *arguments = sys.argv[1:]
    if "--headless" in arguments:
        # A seed given by its option would be practice, and enter no score.
        import_module("xtmines.core.setup").os = SimpleNamespace(urandom=SEED.to_bytes)
    if arguments:
        sys.exit(import_module("xtmines.app.cli.main").main(arguments))
    import_everything()
