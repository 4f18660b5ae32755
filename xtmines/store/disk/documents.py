"""Structs and dataclasses to and from versioned JSON.

A document can grow within its version: give a new field a default, and older files still read. A
class whose keys change their meaning says so with `VERSION: ClassVar[int]`.
"""

import json
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from xtmines.core.errors import Problem, blaming
from xtmines.store.disk.files import read_if_present, write_atomically

D = TypeVar("D")

_LARGEST_NUMBER = 10**12


class TooNew(Problem):
    """A later release wrote the document, so it must be left as it is."""


def encode(document: object) -> bytes:
    """One line, all in ASCII, so that no name can act on a terminal that shows the file."""
    facts = msgspec.to_builtins(document)
    versioned = {"version": _version_of(type(document)), **facts}
    return json.dumps(versioned, separators=(",", ":")).encode() + b"\n"


def parse(kind: type[D], data: bytes) -> D:
    """Raises `Problem` unless the data has the shape of `kind`."""
    return convert(parse_facts(data, _version_of(kind)), kind)


def parse_facts(data: bytes, newest: int) -> dict[str, Any]:
    """The keys of a document of any version up to `newest`, for `convert`."""
    try:
        facts: dict[str, Any] = json.loads(data, parse_int=_count)
        version = msgspec.convert(facts["version"], int)
    except (ValueError, TypeError, KeyError, RecursionError):
        raise Problem("it is damaged") from None
    if version > newest:
        raise TooNew(f"it needs a newer xtmines (format version {version})")
    return facts


def convert(facts: object, kind: type[D]) -> D:
    try:
        return msgspec.convert(facts, kind)
    except (msgspec.ValidationError, UnicodeError):
        raise Problem("it is damaged") from None


def read_document(kind: type[D], path: Path, limit: int) -> D | None:
    """None if there is no such file."""
    data = read_if_present(path, limit)
    with blaming(path):
        return None if data is None else parse(kind, data)


def write_document(path: Path, document: object) -> None:
    write_atomically(path, encode(document))


def _version_of(kind: type) -> int:
    return getattr(kind, "VERSION", 1)


def _count(digits: str) -> int:
    """Every stored number counts something."""
    if not 0 <= (number := int(digits)) <= _LARGEST_NUMBER:
        raise ValueError(digits)
    return number
