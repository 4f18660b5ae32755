"""The two packages that are built for WebAssembly, and so cannot be installed with the game."""

import hashlib
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Sequence
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from xtmines.core.errors import Problem, explained, reason
from xtmines.core.text import plain
from xtmines.store.disk.files import write_atomically

PYODIDE_VERSION = "314.0.8"
PYTHON_VERSION = "3.14"
MSGSPEC_VERSION = "0.23.0"
_PLATFORM = "pyemscripten_2026_0_wasm32"
_PATIENCE = 300
_LARGEST = 20_000_000
_LONGEST_COMPLAINT = 160


class Pin(NamedTuple):
    """One exact file, and the client that fetches it."""

    name: str
    sha256: str
    client: str
    #: Writes the file to the current folder. None if the client is not installed.
    command: Callable[[], list[str] | None]

    def matches(self, content: bytes) -> bool:
        return hashlib.sha256(content).hexdigest() == self.sha256


def _npm_pack() -> list[str] | None:
    options = ["--ignore-scripts", "--loglevel=error", "--fetch-retries=0", "--no-update-notifier"]
    npm = shutil.which("npm")
    return [npm, "pack", f"pyodide@{PYODIDE_VERSION}", *options] if npm else None


def _pip_download() -> list[str] | None:
    options = ["--platform", _PLATFORM, "--python-version", PYTHON_VERSION, "--only-binary=:all:"]
    options += ["--no-deps", "--quiet", "--retries=1", "--disable-pip-version-check"]
    # pipx and uv make environments that have no pip of their own.
    pip = [sys.executable, "-m", "pip"] if find_spec("pip") else [shutil.which("pip3") or ""]
    return [*pip, "download", f"msgspec=={MSGSPEC_VERSION}", *options] if pip[0] else None


PYODIDE = Pin(
    f"pyodide-{PYODIDE_VERSION}.tgz",
    "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb",
    "npm",
    _npm_pack,
)
MSGSPEC = Pin(
    f"msgspec-{MSGSPEC_VERSION}-cp314-cp314-{_PLATFORM}.whl",
    "1836f50ad87e7c56600b648a1b75c3bbcce62835cb1f489435fc5fee8d068831",
    "pip",
    _pip_download,
)
PINS = (PYODIDE, MSGSPEC)


def gather(given: Sequence[Path], cache: Path) -> dict[Pin, bytes]:
    """Each pinned file: from those given, or else from the cache, or else from its client."""
    found = dict(map(_identified, given))
    for pin, content in found.items():
        _keep(pin, content, cache)
    for pin in PINS:
        if pin not in found:
            found[pin] = _cached(pin, cache) or _fetched(pin, cache)
    return found


def _identified(path: Path) -> tuple[Pin, bytes]:
    with explained("read", path), path.open("rb") as file:
        content = file.read(_LARGEST)
    for pin in PINS:
        if pin.matches(content):
            return pin, content
    raise Problem(f"cannot use {path}: by its hash it is not {PYODIDE.name} or {MSGSPEC.name}")


def _cached(pin: Pin, cache: Path) -> bytes | None:
    with suppress(OSError):
        if pin.matches(content := (cache / pin.name).read_bytes()):
            return content
    return None


def _fetched(pin: Pin, cache: Path) -> bytes:
    command = pin.command()
    if command is None:
        raise Problem(f"{pin.client} is missing: install it, or give {pin.name} with --runtime")
    with tempfile.TemporaryDirectory() as folder:
        if fault := run_tool(command, Path(folder)):
            raise Problem(
                f"{pin.client} could not get {pin.name} ({fault}); give it with --runtime"
            )
        content = _cached(pin, Path(folder))
    if content is None:
        raise Problem(f"what {pin.client} got as {pin.name} has the wrong hash")
    _keep(pin, content, cache)
    return content


def _keep(pin: Pin, content: bytes, cache: Path) -> None:
    """Never in place, since the file that was given may be the cache's own."""
    with suppress(Problem):
        write_atomically(cache / pin.name, content, durable=False)


def run_tool(command: Sequence[str], folder: Path) -> str:
    """Returns why it failed, or ""."""
    try:
        done = subprocess.run(
            command, cwd=folder, stdin=subprocess.DEVNULL, capture_output=True, timeout=_PATIENCE
        )
    except subprocess.TimeoutExpired:
        return f"no answer in {_PATIENCE} seconds"
    except OSError as error:
        return reason(error)
    if done.returncode == 0:
        return ""
    lines = done.stderr.decode(errors="replace").strip().splitlines()
    said = next((line for line in lines if "error" in line.lower()), "".join(lines[:1]))
    return plain(said, _LONGEST_COMPLAINT) or f"exit status {done.returncode}"
