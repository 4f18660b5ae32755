"""The modules that are seldom needed, and so are no part of the download before the title."""

import importlib
import json
import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path
from types import ModuleType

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
        from zipfile import ZipFile

        self._names.remove(name)
        if not (self._library / ARCHIVE).exists():
            self._host.download(ARCHIVE, str(self._library / ARCHIVE))
        prefixes = tuple(name.replace(".", "/") + end for end in "./")
        with ZipFile(self._library / ARCHIVE) as archive:
            members = [member for member in archive.namelist() if member.startswith(prefixes)]
            archive.extractall(self._library, members)
        importlib.invalidate_caches()
        return PathFinder.find_spec(name, path)


def fall_back_on_reserve(host: Host, library: str) -> None:
    sys.meta_path.append(Reserve(host, Path(library)))
