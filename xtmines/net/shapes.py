"""Reading JSON from a stranger into typed values, by the annotations of a dataclass."""

from collections.abc import Callable
from dataclasses import MISSING, fields, is_dataclass
from enum import StrEnum
from functools import cache
from types import EllipsisType, UnionType
from typing import Any, get_args, get_origin, get_type_hints

from xtmines.errors import Problem

Reader = Callable[[Any], Any]

_LARGEST_NUMBER = 10**9


@cache
def reader_for(kind: Any) -> Reader:
    """The reader raises `Problem` for any other shape. Keys it does not know are ignored."""
    if isinstance(kind, UnionType):
        read = reader_for(get_args(kind)[0])
        return lambda value: None if value is None else read(value)
    if get_origin(kind) is tuple:
        return _tuple_reader(get_args(kind))
    if is_dataclass(kind):
        return _dataclass_reader(kind)
    if issubclass(kind, StrEnum):
        return lambda value: kind(_require(value, value in tuple(kind), "a known word"))
    if kind is int:
        return lambda value: _require(value, _is_small_integer(value), "a whole number")
    what = "true or false" if kind is bool else "text"
    return lambda value: _require(value, type(value) is kind, what)


def _is_small_integer(value: object) -> bool:
    return type(value) is int and abs(value) <= _LARGEST_NUMBER


def _require(value: Any, fits: bool, what: str) -> Any:
    if not fits:
        raise Problem(f"a value is not {what}")
    return value


def _tuple_reader(kinds: tuple[Any, ...]) -> Reader:
    readers = [reader_for(kind) for kind in kinds if not isinstance(kind, EllipsisType)]

    def read(value: Any) -> tuple[Any, ...]:
        _require(value, type(value) is list, "a list")
        if len(readers) < len(kinds):
            return tuple(map(readers[0], value))
        _require(value, len(value) == len(readers), f"a list of {len(readers)}")
        return tuple(reader(item) for reader, item in zip(readers, value, strict=True))

    return read


def _dataclass_reader(kind: Any) -> Reader:
    readers = {name: reader_for(part) for name, part in get_type_hints(kind).items()}
    required = {part.name for part in fields(kind) if part.default is MISSING}

    def read(value: Any) -> Any:
        _require(value, type(value) is dict, "an object")
        if missing := required - value.keys():
            raise Problem(f"{min(missing)} is missing")
        return kind(**{key: readers[key](value[key]) for key in value.keys() & readers.keys()})

    return read
