"""The modules that are seldom needed, and so are no part of the download before the title."""

import importlib
import json
import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path
from types import ModuleType
from zipfile import ZipFile

from xtmines.core.errors import Problem
from xtmines.platform.browser.host import Host

#: In the site, and in the library's folder: the archive, and the names of the modules in it.
ARCHIVE, INDEX = "reserve.zip", "reserve.json"


class Reserve:
    """The last finder on `sys.meta_path`. It unpacks a package when something imports from it."""

    def __init__(self, host: Host, library: Path) -> None:
        self._host = host
        self._library = library
        self._names = set(json.loads((library / INDEX).read_bytes()))

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name not in self._names:
            return None
        path_of_archive = self._library / ARCHIVE
        if not (path_of_archive.exists() or self._host.download(ARCHIVE, str(path_of_archive))):
            raise Problem("a part of the game could not be fetched; check the connection")
        prefixes = tuple(name.replace(".", "/") + end for end in "./")
        with ZipFile(path_of_archive) as archive:
            members = [member for member in archive.namelist() if member.startswith(prefixes)]
            archive.extractall(self._library, members)
        importlib.invalidate_caches()
        return PathFinder.find_spec(name, path)


def fall_back_on_reserve(host: Host, library: str) -> None:
    sys.meta_path.append(Reserve(host, Path(library)))
