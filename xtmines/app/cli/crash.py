"""The log of unexpected errors."""

import logging
import platform
import tempfile
import traceback
from contextlib import closing, suppress
from datetime import UTC, datetime
from logging.handlers import RotatingFileHandler
from pathlib import Path

from xtmines import __version__
from xtmines.core.text import plain
from xtmines.store.disk.folders import state_folder
from xtmines.store.disk.privacy import make_folder

#: Bytes, of `errors.log` and the older `errors.log.1` together.
LARGEST_LOG = 256 * 1024
_LARGEST_FILE = LARGEST_LOG // 2
_LONGEST_SUMMARY = 200


class _Log(RotatingFileHandler):
    """Raises when it cannot write, where logging would print a traceback and go on."""

    def handleError(self, record: logging.LogRecord) -> None:  # noqa: N802
        raise


def log_crash(error: BaseException) -> str:
    """Log the traceback, and return the one line that tells the player of it."""
    summary = plain(f"{type(error).__name__}: {error}", _LONGEST_SUMMARY)
    record = logging.makeLogRecord({"msg": _entry(error)})
    for find_path in (_usual_path, _temporary_path):
        # Whatever goes wrong here, the first error is the one to report.
        with suppress(Exception):
            path = find_path()
            with closing(_Log(path, maxBytes=_LARGEST_FILE, backupCount=1)) as log:
                log.handle(record)
            return f"unexpected error ({summary}); the details are in {path}"
    return f"unexpected error ({summary}); no log could be written"


def _entry(error: BaseException) -> str:
    when = datetime.now(UTC).strftime("%Y-%m-%d %H:%M:%S UTC")
    versions = f"xtmines {__version__}, Python {platform.python_version()}, {platform.system()}"
    text = f"== {when}, {versions}\n{''.join(traceback.format_exception(error))}"
    # In ASCII, because the handler takes a character for a byte.
    return text.encode("ascii", "backslashreplace").decode()[-_LARGEST_FILE // 2 :]


def _usual_path() -> Path:
    make_folder(state_folder())
    return state_folder() / "errors.log"


def _temporary_path() -> Path:
    # A fresh name each time: a fixed one in a shared folder could be somebody else's link.
    with tempfile.NamedTemporaryFile(prefix="xtmines-", suffix=".log", delete=False) as file:
        return Path(file.name)
