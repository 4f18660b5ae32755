"""A large number as one long word that survives a chat, and finding such words in any text.

It has only letters and digits, which no markdown or link detector acts on, and tells its own
length, so whatever else a chat puts in it or after it can be dropped. Later versions change only
what the number means.
"""

import hashlib
import html
import re
import string
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from typing import NamedTuple
from urllib.parse import unquote

from xtmines.core.errors import Problem
from xtmines.formats.spelling import read_spelt

#: In characters: of a text in which parcels are looked for, and of one parcel's number.
LONGEST_TEXT = 100_000
LONGEST_BODY = 1900
MOST_PARCELS = 100
#: In bytes: room for the longest text in any encoding.
LARGEST_FILE = 400 * 1024

_MARK = "xtm"
_DIGITS = string.ascii_uppercase + string.ascii_lowercase + string.digits
_BASE = len(_DIGITS)
_LENGTH, _CHECK = 2, 5
#: The length begins with a letter, since it is so small. That ends the version.
_START = re.compile(f"{_MARK}([1-9][0-9]{{0,2}})([A-Za-z][A-Za-z0-9])")
_SIGN_OF_ONE = re.compile(f"{_MARK}[0-9](?:(?!{_MARK}[0-9])[A-Za-z0-9])*")
_TAG = re.compile(r"</?(?:br|wbr|p|div|span|blockquote)\b[^<>]{0,200}>", re.IGNORECASE)
_NAMED_QUOTING = re.compile(r"(?m)^[ \t>]{0,40}(?:\w{1,32}>[ \t>]{0,4}){1,8}")
#: Where a result took several messages: "[12:03] <sam> ", "Sam: " or "(2/3) " before each.
_SENDER = re.compile(r"(?m)^.{0,80}[:>)\]]\s")
#: As a phone or a word processor begins a line.
_CAPITALISED = re.compile(rf"\b{_MARK.title()}(?=[0-9])")
_NOT_ASCII = re.compile(r"[^\x00-\x7f]")
_NO_DIGIT = re.compile("[^A-Za-z0-9]+")


class Parcel(NamedTuple):
    """A number, with the version that says what it means."""

    version: int
    number: int

    def __str__(self) -> str:
        body = _spelt(self.number)
        word = f"{_MARK}{self.version}{_spelt(len(body), _LENGTH)}{body}"
        return word + _check(word)


class Found(NamedTuple):
    """What a text holds."""

    #: Each once, in the text's order.
    whole: list[Parcel]
    #: Why others could not be read.
    faults: list[str]


def holds_parcel(text: str) -> bool:
    """Whole or not. A text past the limit is judged by its start."""
    with suppress(Problem):  # One challenge code in many thousands has the mark in it.
        read_spelt(text)
        return bool(find_parcels(text).whole)
    with suppress(Problem):
        return any(find_parcels(text[:LONGEST_TEXT]))
    return True


def find_parcels(text: str) -> Found:
    """Raises `Problem` for a text past the limits."""
    if len(text) > LONGEST_TEXT:
        raise Problem(f"that is more than the limit of {LONGEST_TEXT:,} characters")
    # Twice, for a link that a mail filter has wrapped in its own.
    text = _ordinary(_TAG.sub("\n", _unescaped(unquote(unquote(text)))))
    mended = _CAPITALISED.sub(_MARK, text)
    readings = dict.fromkeys((text, _NAMED_QUOTING.sub("", mended), _SENDER.sub("", mended)))
    words = dict(pair for each in readings for pair in _whole(_NO_DIGIT.sub("", each)))
    if len(words) > MOST_PARCELS:
        raise Problem(f"that is more than the limit of {MOST_PARCELS} results at once")
    # A chat may show a shortened link beside the whole one.
    signs = dict.fromkeys(_SIGN_OF_ONE.findall(text))
    broken = [sign for sign in signs if not any(map(partial(_agree, sign), words))]
    squeezed = _NO_DIGIT.sub("", text)
    return Found(list(words.values()), [_fault(sign, squeezed) for sign in broken[:MOST_PARCELS]])


def _agree(sign: str, word: str) -> bool:
    return sign in word or sign.startswith(word)


def _ordinary(text: str) -> str:
    """Wide letters as plain ones. Singly, since sorting a long run of accents takes seconds."""
    return _NOT_ASCII.sub(lambda letter: unicodedata.normalize("NFKC", letter[0]), text)


def _unescaped(text: str) -> str:
    """Only what ends in a semicolon: `html` would read an entity into the letters after any &."""
    return re.sub(r"&#?\w{1,8};", lambda entity: html.unescape(entity[0]), text)


def _whole(squeezed: str) -> Iterator[tuple[str, Parcel]]:
    for start in _START.finditer(squeezed):
        end = start.end() + _value(start[2])
        word, check = squeezed[start.start() : end], squeezed[end : end + _CHECK]
        if end - start.end() <= LONGEST_BODY and check == _check(word):
            yield word + check, Parcel(int(start[1]), _value(squeezed[start.end() : end]))


def _fault(sign: str, squeezed: str) -> str:
    start = _START.match(squeezed, max(0, squeezed.find(sign)))
    length = _value(start[2]) if start else 0
    if length > LONGEST_BODY:
        return "the result has been altered, or is longer than any can be; ask for it again"
    if not start or len(squeezed) - start.end() < length + _CHECK:
        return "the result is cut short; copy all of it, or ask for it again"
    return "the result has been cut or altered; copy all of it, or ask for it again"


def _check(word: str) -> str:
    digest = int.from_bytes(hashlib.sha256(word.encode()).digest())
    return _spelt(digest % _BASE**_CHECK, _CHECK)


def _spelt(number: int, least: int = 1) -> str:
    digits: list[str] = []
    while number or len(digits) < least:
        number, digit = divmod(number, _BASE)
        digits.append(_DIGITS[digit])
    return "".join(reversed(digits))


def _value(digits: str) -> int:
    number = 0
    for digit in digits:
        number = number * _BASE + _DIGITS.index(digit)
    return number
