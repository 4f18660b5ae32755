"""A kill leaves the files as they are at that moment, so a copy of them can stand in for one."""

import io
import shutil
import sys
from contextlib import contextmanager

NEVER_READ = (".lock", ".draft")


def files_in(home):
    paths = sorted(path for path in home.rglob("*") if path.is_file())
    return {path: (path.read_bytes(), path.stat().st_mode) for path in paths}


@contextmanager
def kill_points(home):
    """Fills a list with every state that the files go through, whatever code writes them."""
    states = []

    def read(state):
        return {path: kept for path, kept in state.items() if path.suffix not in NEVER_READ}

    def note():
        state = files_in(home)
        if not states or read(state) != read(states[-1]):
            states.append(state)

    def on_call(_, event, function):
        if event == "c_call":
            owner = getattr(function, "__self__", None)
            is_file = isinstance(owner, io.RawIOBase | io.BufferedIOBase | io.TextIOWrapper)
            is_system = function.__module__ in ("posix", "io", "_io")
            if is_file or (is_system and not function.__name__.endswith(("stat", "fspath"))):
                note()

    note()
    sys.setprofile(on_call)
    try:
        yield states
    finally:
        sys.setprofile(None)
    note()


def put_back(home, state):
    for child in home.iterdir():
        shutil.rmtree(child) if child.is_dir() else child.unlink()
    for path, (data, mode) in state.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
        path.chmod(mode)
