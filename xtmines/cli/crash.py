"""The log of unexpected errors."""

import os
import platform
import tempfile
import traceback
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from xtmines import __version__
from xtmines.store.disk.folders import state_folder
from xtmines.store.disk.privacy import make_folder
from xtmines.text import plain

#: Bytes. Past this, the oldest text makes way.
LARGEST_LOG = 256 * 1024
_LONGEST_SUMMARY = 200


def log_crash(error: BaseException) -> str:
    """Log the traceback, and return the one line that tells the player of it."""
    summary = plain(f"{type(error).__name__}: {error}", _LONGEST_SUMMARY)
    entry = _entry(error).encode(errors="backslashreplace")[-LARGEST_LOG:]
    for write in (_add_to_log, _write_to_temp_folder):
        # Whatever goes wrong here, the first error is the one to report.
        with suppress(Exception):
            return f"unexpected error ({summary}); the details are in {write(entry)}"
    return f"unexpected error ({summary}); no log could be written"


def _entry(error: BaseException) -> str:
    when = datetime.now(UTC).strftime("%Y-%m-%d %H:%M:%S UTC")
    versions = f"xtmines {__version__}, Python {platform.python_version()}, {platform.system()}"
    return f"== {when}, {versions}\n{''.join(traceback.format_exception(error))}\n"


def _add_to_log(entry: bytes) -> Path:
    path = state_folder() / "errors.log"
    make_folder(path.parent)
    with path.open("a+b") as log:
        if log.seek(0, os.SEEK_END) + len(entry) > LARGEST_LOG:
            log.seek(max(0, log.tell() - LARGEST_LOG // 2))
            entry = (log.read() + entry)[-LARGEST_LOG:]
            log.truncate(0)
        log.write(entry)
    return path


def _write_to_temp_folder(entry: bytes) -> Path:
    # A fresh name each time: a fixed one in a shared folder could be somebody else's link.
    with tempfile.NamedTemporaryFile(prefix="xtmines-", suffix=".log", delete=False) as log:
        log.write(entry)
    return Path(log.name)
