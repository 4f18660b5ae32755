"""Compiles the library with Pyodide's own Python, under Node. The title then comes much sooner."""

import hashlib
import json
import shutil
import tempfile
from base64 import b64decode
from contextlib import suppress
from pathlib import Path
from zipfile import BadZipFile

from xtmines.app.site.archives import zipped
from xtmines.app.site.library import Files, unzipped
from xtmines.app.site.runtime import PYODIDE_VERSION, run_tool
from xtmines.core.errors import Problem
from xtmines.core.resources import DATA
from xtmines.store.disk.files import write_atomically

_COMPILER = DATA / "site" / "build" / "compile.mjs"


class CannotCompile(Exception):
    """Its text says why."""


def compiled(library: Files, pyodide: Files, cache: Path) -> Files:
    """With a `.pyc` in place of each `.py`. What the last build compiled is not compiled again."""
    salt = _COMPILER.read_bytes() + PYODIDE_VERSION.encode()
    keys = {
        path: hashlib.sha256(salt + path.encode() + source).hexdigest()
        for path, source in library.items()
        if path.endswith(".py")
    }
    known: Files = {}
    with suppress(OSError, BadZipFile):
        known = unzipped((cache / "bytecode.zip").read_bytes())
    if new := {path: library[path] for path, key in keys.items() if key not in known}:
        known |= {keys[path]: code for path, code in _compile(new, pyodide).items()}
        with suppress(Problem):
            kept = zipped({key: known[key] for key in keys.values()}, is_deflated=False)
            write_atomically(cache / "bytecode.zip", kept, durable=False)
    return {
        **{path: content for path, content in library.items() if path not in keys},
        **{f"{path}c": known[key] for path, key in keys.items()},
    }


def _compile(sources: Files, pyodide: Files) -> Files:
    node = shutil.which("node") or shutil.which("nodejs")
    if node is None:
        raise CannotCompile("Node.js is missing")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        inputs = {**pyodide, _COMPILER.name: _COMPILER.read_bytes()}
        inputs["sources.zip"] = zipped(sources, is_deflated=False)
        for file, content in inputs.items():
            (folder / file).write_bytes(content)
        if fault := run_tool([node, _COMPILER.name], folder):
            raise CannotCompile(f"Node.js could not run Pyodide ({fault})")
        codes = json.loads((folder / "bytecode.json").read_bytes())
    return {path: b64decode(code) for path, code in codes.items()}
