"""A file that only grows, one document a line.

Readers need no lock, since a line is either whole or does not parse. Lines that cannot be read
are passed over and left as they are, so damage hides nothing else and a newer game's lines last.
"""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from io import BytesIO, FileIO
from pathlib import Path
from typing import BinaryIO, NamedTuple

from xtmines.core.errors import Problem, explained
from xtmines.core.text import bounded_lines
from xtmines.store.disk.documents import D, encode, parse
from xtmines.store.disk.files import open_ordinary

MEBIBYTE = 1024 * 1024
_BLOCK = 64 * 1024


class Journal(NamedTuple):
    """An append-only file of documents, with the limits that it is read under."""

    path: Path
    largest_file: int = 64 * MEBIBYTE
    longest_line: int = 4096

    def lines(self) -> Iterator[bytes]:
        with self._opened() as file:
            yield from bounded_lines(file, self.longest_line)

    def _lines_with(self, word: bytes) -> Iterator[bytes]:
        """Searches whole blocks, so that the other lines cost next to nothing."""
        with self._opened() as file:
            while block := file.read(_BLOCK):
                block += next(bounded_lines(file, self.longest_line), b"")
                end = 0
                while (found := block.find(word, end)) >= 0:
                    end = block.find(b"\n", found) + 1 or len(block)
                    yield block[block.rfind(b"\n", 0, found) + 1 : end][: self.longest_line]

    @contextmanager
    def _opened(self) -> Iterator[BinaryIO]:
        """A missing file reads as an empty one."""
        with explained("read", self.path):
            try:
                file = open(self.path, "rb", opener=open_ordinary)  # noqa: SIM115
            except FileNotFoundError:
                yield BytesIO()
                return
            with file:
                self._check_size(os.fstat(file.fileno()).st_size)
                yield file

    def read(self, kind: type[D], mentioning: str = "") -> Iterator[D]:
        """Searching for a word is far quicker than parsing every line."""
        for line in self._lines_with(mentioning.encode()) if mentioning else self.lines():
            with suppress(Problem):
                yield parse(kind, line)

    def append(self, *documents: object) -> None:
        """The caller holds the lock."""
        lines = list(map(encode, documents))
        if any(len(line) > self.longest_line for line in lines):
            raise Problem(f"a line of {self.path} holds at most {self.longest_line} bytes")
        with suppress(OSError):
            self._check_size(self.path.stat().st_size + sum(map(len, lines)))
        if lines:
            append_lines(self.path, b"".join(lines))

    def _check_size(self, size: int) -> None:
        if size > self.largest_file:
            limit = self.largest_file // MEBIBYTE
            raise Problem(f"{self.path} has reached its limit of {limit} MiB")


def append_lines(path: Path, lines: bytes) -> None:
    """They are on the disk when this returns. A torn line before them is ended first."""
    with explained("write", path), open(path, "a+b", 0, opener=open_ordinary) as file:
        size = file.seek(0, os.SEEK_END)
        file.seek(max(0, size - 1))
        is_torn = file.read(1) not in (b"", b"\n")
        append_whole(file, size, b"\n" + lines if is_torn else lines)
        os.fsync(file.fileno())


def append_whole(file: FileIO, size: int, data: bytes) -> None:
    """Add to a file of `size` bytes. If only a part fits, that part is taken back."""
    try:
        while data:
            data = data[file.write(data) :]
    except OSError:
        file.truncate(size)
        raise
