"""The error that players get to read, and the ways to word one."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


class Problem(Exception):
    """Something the player can mend. Its text is one line that names the cause."""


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
        raise Problem(f"cannot {verb} {path}: {reason(error)}") from None


@contextmanager
def blaming(path: Path) -> Iterator[None]:
    """Puts the file's name in front of a parser's `Problem`, which speaks only of "it"."""
    try:
        yield
    except Problem as problem:
        raise Problem(f"cannot use {path}: {problem}") from None
