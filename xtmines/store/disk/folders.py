"""Where files live. Asking creates nothing."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from importlib.util import find_spec
from pathlib import Path
from typing import Literal, NamedTuple

from platformdirs import PlatformDirs

from xtmines.core.errors import Problem
from xtmines.core.offers import OFFERS
from xtmines.store.disk.accounts import login_of

MACHINE_FOLDER = Path("/var/games/xtmines")
#: `scores --setup` writes this file last, so a folder that has it has all the others.
SHARED_MARK = "shared.json"

_stand_in = ContextVar[Path | None]("stand_in", default=None)


class ScoreFolder(NamedTuple):
    """The folder that holds the score tables."""

    path: Path
    #: Whether `scores --setup` has prepared it for a group.
    is_shared: bool

    @property
    def place(self) -> str:
        """The same however the folder was named."""
        return os.path.realpath(self.path)

    @classmethod
    def at(cls, path: Path) -> "ScoreFolder":
        """In a folder that is open to all, only its owner's mark counts."""
        with suppress(OSError):
            is_shared = (path / SHARED_MARK).lstat().st_uid in (0, path.stat().st_uid)
            return cls(path.absolute(), is_shared)
        return cls(path.absolute(), is_shared=False)


def config_folder() -> Path:
    return _personal_folder("config")


def data_folder() -> Path:
    return _personal_folder("data")


def state_folder() -> Path:
    return _personal_folder("state")


def export_folder(name: str) -> Path:
    """Where the player has no folders, an export is only passing through on its way out."""
    if OFFERS.folders:
        return data_folder() / name
    from tempfile import gettempdir

    return Path(gettempdir(), name)


@contextmanager
def standing_in(folder: Path) -> Iterator[None]:
    """On this thread, the player's folders are those in an unpacked backup."""
    token = _stand_in.set(folder)
    try:
        yield
    finally:
        _stand_in.reset(token)


def _personal_folder(kind: Literal["config", "data", "state"]) -> Path:
    if stand_in := _stand_in.get():
        return stand_in / kind
    try:
        folder = Path(getattr(PlatformDirs("xtmines", appauthor=False), f"user_{kind}_dir"))
    except RuntimeError:
        folder = Path()
    if not folder.is_absolute():
        raise Problem("there is no home folder to keep your files in; set HOME")
    return folder


def named_score_folder(chosen: Path | None) -> Path | None:
    """The folder that `--scores` or the environment names, if either does."""
    variable = os.environ.get("XTMINES_SCORES")
    return chosen or (Path(variable) if variable else None)


def score_folder(chosen: Path | None = None) -> ScoreFolder:
    if named := named_score_folder(chosen):
        return ScoreFolder.at(named)
    machine = ScoreFolder.at(MACHINE_FOLDER)
    return machine if machine.is_shared else ScoreFolder(data_folder(), is_shared=False)


def can_share() -> bool:
    """Whether this system has the Unix groups that a shared table needs."""
    return OFFERS.folders and find_spec("grp") is not None


def login() -> str:
    """On Unix it comes from the real user id, since anyone can set USER."""
    if not OFFERS.folders:
        return "player"
    if sys.platform == "win32":
        return os.environ.get("USERNAME") or "player"
    return login_of(os.getuid())
