"""Writes a site to its folder. Only files that an earlier build wrote are replaced or removed."""

import json
import os
import re
import shutil
import tempfile
from contextlib import suppress
from pathlib import Path

from xtmines.app.site.library import Files
from xtmines.core.errors import Problem, explained

#: A folder that has this file is one of our sites.
MARK = "xtmines-site.json"
_BUILD = re.compile(r"build-[0-9a-f]{12}")
_SCRATCH = ".xtmines-writing-"
#: What a repository that is made for publishing may hold before its first site.
_HARMLESS = {".git", ".nojekyll", ".DS_Store", "CNAME"}
#: The page names a build, so it goes in once that is whole, and the service worker after it.
_LAST = ("index.html", "service-worker.js")


def check_folder(folder: Path) -> None:
    with explained("write to", folder):
        names = {path.name for path in folder.iterdir()} if os.path.lexists(folder) else set()
    others = {name for name in names - _HARMLESS if not name.startswith(_SCRATCH)}
    if others and MARK not in names:
        raise Problem(f"{folder} holds files that are no xtmines site; name a new or empty folder")


def write_site(files: Files, folder: Path) -> None:
    """Whenever this fails or is killed, the folder's page has all of its own build."""
    check_folder(folder)
    with explained("write to", folder):
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=_SCRATCH, dir=folder) as scratch:
            for name, content in {**files, MARK: json.dumps({"version": 1}).encode()}.items():
                (path := Path(scratch, name)).parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(content)
            for name in [MARK, *(name for name in files if name not in _LAST), *_LAST]:
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                Path(scratch, name).replace(folder / name)
    current = {name.partition("/")[0] for name in files}
    for path in folder.iterdir():
        is_ours = _BUILD.fullmatch(path.name) or path.name.startswith(_SCRATCH)
        if is_ours and path.name not in current:
            with suppress(OSError):
                shutil.rmtree(path)
