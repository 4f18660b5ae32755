"""The error that players get to read, and the ways to word one."""

import errno
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from xtmines.core.offers import OFFERS

_FOLDERS = re.compile(r"(?<!\S)/(?:[^\s/]+/)+")
_OF_A_BROWSER = {
    errno.ENOSPC: "this browser's storage is full",
    errno.EROFS: "this browser gives the game no storage",
    errno.EIO: "this browser's storage has failed",
}


class Problem(Exception):
    """Something the player can mend. Its text is one line that names the cause."""

    def __str__(self) -> str:
        """A player who has no folders is told only the names of files."""
        return super().__str__() if OFFERS.folders else _FOLDERS.sub("", super().__str__())


def reason(error: OSError) -> str:
    """The system's words for a failure, fit for the middle of a sentence."""
    if isinstance(error, FileExistsError) and error.filename:
        # As when a file stands where a folder should. "File exists" would not say which.
        return f"{error.filename} is in the way"
    words = error.strerror or str(error) or type(error).__name__
    return words[0].lower() + words[1:]


@contextmanager
def explained(verb: str, path: Path) -> Iterator[None]:
    """Turns an OSError into a `Problem` such as "cannot write PATH: permission denied"."""
    try:
        yield
    except OSError as error:
        if not OFFERS.folders and error.errno in _OF_A_BROWSER:
            raise Problem(_OF_A_BROWSER[error.errno]) from None
        raise Problem(f"cannot {verb} {path}: {reason(error)}") from None


@contextmanager
def blaming(path: Path) -> Iterator[None]:
    """Puts the file's name in front of a parser's `Problem`, which speaks only of "it"."""
    try:
        yield
    except Problem as problem:
        raise Problem(f"cannot use {path}: {problem}") from None
