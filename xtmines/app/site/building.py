"""Puts a site's files together, in memory.

All but a few lie in a folder that is named for their hash, so no page can mix two builds.
"""

import hashlib
import io
import json
import tarfile
from base64 import b64encode
from collections.abc import Sequence
from pathlib import Path
from string import Template
from typing import NamedTuple

from xtmines.app.site import runtime
from xtmines.app.site.archives import bundled, squeezed, zipped
from xtmines.app.site.bytecode import CannotCompile, compiled
from xtmines.app.site.library import (
    PURE_PACKAGES,
    Files,
    files_under,
    game_files,
    modules_in,
    package_files,
    unzipped,
)
from xtmines.app.site.licences import licences
from xtmines.app.site.trimming import split
from xtmines.core.resources import DATA
from xtmines.platform.browser import reserve

_HOST = DATA / "site"
_OF_PYODIDE = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "pyodide-lock.json",
    "python_stdlib.zip",
)


class Site(NamedTuple):
    files: Files
    #: Why its Python is source and not bytecode, or "".
    why_slow: str


def build(given: Sequence[Path], cache: Path) -> Site:
    """`given` may hold the pinned files. `cache` keeps what is slow to get. Raises `Problem`."""
    pinned = runtime.gather(given, cache)
    pyodide, wheel = _untarred(pinned[runtime.PYODIDE]), unzipped(pinned[runtime.MSGSPEC])
    notices = licences(wheel)
    first, later = split(_library(pyodide, wheel))
    first[reserve.INDEX] = json.dumps(sorted(dict(modules_in(later)))).encode()
    why_slow = ""
    try:
        first = compiled(first, pyodide, cache)
    except CannotCompile as fault:
        why_slow = str(fault)
    heavy = {"python.bin": pyodide["pyodide.asm.wasm"], "library.bin": bundled(first)}
    files = {name: squeezed(content) for name, content in heavy.items()}
    sounds = files_under(DATA / "sounds", "*.wav")
    facts = {
        "python": runtime.PYTHON_VERSION,
        "lock": {"info": json.loads(pyodide["pyodide-lock.json"])["info"], "packages": {}},
        "download": sum(map(len, files.values())),
        "sounds": [name.removesuffix(".wav") for name in sounds],
    }
    files |= {
        **{name: text for name, text in files_under(_HOST, "*").items() if _is_served(name)},
        **{f"sounds/{name}": sound for name, sound in sounds.items()},
        # Many hosts do not know `.mjs` for JavaScript, and a browser would then refuse them.
        "pyodide.js": pyodide["pyodide.mjs"],
        "pyodide.asm.js": pyodide["pyodide.asm.mjs"],
        reserve.ARCHIVE: zipped(later, is_deflated=True),
        "facts.js": f"export default {json.dumps(facts)};\n".encode(),
    }
    return Site(_with_front(files, {"licences.txt": notices}), why_slow)


def _is_served(name: str) -> bool:
    return "/" not in name and name.endswith((".js", ".css"))


def _untarred(tarball: bytes) -> Files:
    with tarfile.open(fileobj=io.BytesIO(tarball)) as archive:
        members = {name: archive.extractfile(f"package/{name}") for name in _OF_PYODIDE}
        return {name: member.read() for name, member in members.items() if member}


def _library(pyodide: Files, wheel: Files) -> Files:
    library = unzipped(pyodide["python_stdlib.zip"]) | game_files()
    library |= {
        path: content
        for path, content in wheel.items()
        if path.startswith("msgspec/") and path.endswith((".py", ".so"))
    }
    for package in PURE_PACKAGES:
        library |= package_files(package)
    return library


def _with_front(files: Files, front: Files) -> Files:
    """Adds the files whose addresses never change: the page, its manifest and service worker."""
    templates = files_under(_HOST / "front", "*")
    page, worker = templates.pop("index.html"), templates.pop("service-worker.js")
    check = templates.pop("check.js").decode().replace("\r\n", "\n")  # As HTML reads it.
    front = {**front, **templates, "icon.png": (DATA / "icon.png").read_bytes()}
    everything = {**files, **front, "index.html": page + check.encode() + worker}
    folder = f"build-{hashlib.sha256(bundled(everything)).hexdigest()[:12]}"
    site = {f"{folder}/{name}": content for name, content in files.items()} | front
    plan = {"build": folder, "files": {name: _integrity(site[name]) for name in sorted(site)}}
    html = Template(page.decode()).substitute(
        build=folder, check=check, check_hash=_integrity(check.encode())
    )
    return {
        **site,
        "index.html": html.encode(),
        "service-worker.js": f"const PLAN = {json.dumps(plan)};\n".encode() + worker,
    }


def _integrity(content: bytes) -> str:
    return f"sha256-{b64encode(hashlib.sha256(content).digest()).decode()}"
