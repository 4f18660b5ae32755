"""Standard output and standard error, either of which may be closed, full or ASCII only."""

import errno
import io
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, redirect_stderr, redirect_stdout, suppress
from pathlib import Path
from time import monotonic
from typing import TextIO, cast

from xtmines.core.text import plain

_LONGEST_COMPLAINT = 1000
_STATUS_SECONDS = 0.1


class OutputLost(Exception):
    """Standard output takes no more. No `OSError`, so it is never taken for a file's failure."""

    def __init__(self, cause: OSError) -> None:
        super().__init__(cause)
        self.cause = cause


def complain(text: str) -> None:
    """One line on standard error, with nothing in it that a terminal would obey."""
    try:
        print(f"xtmines: {plain(text, _LONGEST_COMPLAINT)}", file=sys.stderr, flush=True)
    except OSError:
        _discard(sys.stderr)


def printable(text: str) -> str:
    """With a question mark for what the terminal's encoding lacks."""
    encoding = sys.stdout.encoding or "ascii"
    return text.encode(encoding, "replace").decode(encoding)


@contextmanager
def status_line() -> Iterator[Callable[[str], None]]:
    """Shows progress in place on standard error, if that is a terminal, and then wipes it."""
    shown, due = "", 0.0
    is_terminal = sys.stderr.isatty()

    def write(text: str) -> None:
        with suppress(OSError):
            print(f"\r{text.ljust(len(shown))}\r", end="", file=sys.stderr, flush=True)

    def show(text: str) -> None:
        nonlocal shown, due
        if is_terminal and monotonic() >= due:
            write(text)
            shown, due = text, monotonic() + _STATUS_SECONDS

    try:
        yield show
    finally:
        if shown:
            write("")


@contextmanager
def guarded_streams() -> Iterator[None]:
    """Within this, printing fails with `OutputLost` or not at all."""
    with ExitStack() as stack:

        def usable(stream: TextIO | None) -> TextIO:
            stream = stream or stack.enter_context(Path(os.devnull).open("w", encoding="utf-8"))
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(errors="backslashreplace")
            return stream

        stack.enter_context(redirect_stderr(usable(sys.stderr)))
        stack.enter_context(redirect_stdout(cast(TextIO, _Output(usable(sys.stdout)))))
        yield


class _Output:
    """Wraps standard output, so that a failed write raises `OutputLost`."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    def __getattr__(self, name: str) -> object:
        return getattr(self._stream, name)

    def write(self, text: str) -> int:
        with self._watched():
            return self._stream.write(text)

    def flush(self) -> None:
        with self._watched():
            self._stream.flush()

    @contextmanager
    def _watched(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            _discard(self._stream)
            # Windows calls a pipe that its reader has closed an invalid argument.
            is_closed_pipe = sys.platform == "win32" and error.errno == errno.EINVAL
            raise OutputLost(BrokenPipeError() if is_closed_pipe else error) from None


def _discard(stream: TextIO) -> None:
    """Python flushes once more as it exits, and would report the same failure aloud."""
    with suppress(OSError), Path(os.devnull).open("wb") as nowhere:
        os.dup2(nowhere.fileno(), stream.fileno())
