"""A number spelt for people to pass on: groups of four characters, of which the last two check.

The check is a remainder by a prime, so it changes with any one character and with any two that
change places. A character too many or too few leaves no whole groups.
"""

import re
import unicodedata
from collections.abc import Iterator

from xtmines.core.errors import Problem
from xtmines.core.text import quoted, unquoted

#: Douglas Crockford's: it has no I, L, O or U.
ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
#: Of the text in which a code is looked for.
LONGEST_TEXT = 2000

_BASE = len(ALPHABET)
_GROUP = 4
_SHORTEST, _LONGEST = 8, 48
_CHECKS = _BASE**2
_PRIME = 1021
#: Not 0, so that a row of zeros is no code.
_REMAINDER = 509
#: Odd, so multiplying by it can be undone. It keeps like numbers from looking alike.
_STIR = 3**151
# The capitals of Latin, Cyrillic and Greek that pass for one of the alphabet's.
_LOOK_ALIKES = str.maketrans(
    "OILU|АВЕКМНОРСТХУΑΒΕΖΗΙΚΜΝΟΡΤΥΧ",
    "011V1ABEKMH0PCTXYABEZH1KMN0PTYX",
)
_AFTER_THE_COMMAND = re.compile(r"xtmines\s+mission\W+([0-9a-z \t-]+)", re.IGNORECASE)
_AS_PRINTED = r"(?<![0-9A-Za-z-])[0-9A-Z]{4}(?:-[0-9A-Z]{4})+(?![0-9A-Za-z-])"


def spell(number: int) -> str:
    length = _SHORTEST
    while number >= _room(length):
        length += _GROUP
    value = number * _STIR % _room(length) * _CHECKS
    value += (_REMAINDER - value) % _PRIME
    letters = "".join(ALPHABET[value // _BASE**place % _BASE] for place in reversed(range(length)))
    return "-".join(letters[at : at + _GROUP] for at in range(0, length, _GROUP))


def read_spelt(text: str) -> int:
    """The number of the code that the text is, or holds. Raises `Problem`."""
    if len(text) > LONGEST_TEXT:
        raise Problem(f"that is more than the limit of {LONGEST_TEXT} characters")
    numbers, troubles = set(), []
    for candidate in _candidates(_evened(text)):
        try:
            numbers.add(_read(candidate))
        except Problem as problem:
            troubles.append(problem)
    if len(numbers) > 1:
        raise Problem(f"there are {len(numbers)} codes in that; keep one")
    if not numbers:
        raise troubles[0]
    return numbers.pop()


def likeliest_code(text: str) -> str:
    """The part of a text that `read_spelt` finds fault with, for the player to put right."""
    return next(_candidates(_evened(text[:LONGEST_TEXT])))


def _room(length: int) -> int:
    return int(_BASE**length // _CHECKS)


def _evened(text: str) -> str:
    """With one kind of hyphen and of line end, and without what cannot be seen."""
    text = "\n".join(unicodedata.normalize("NFKC", text).splitlines())
    kinds = ((letter, unicodedata.category(letter)) for letter in text.replace("−", "-"))
    return "".join("-" if kind == "Pd" else letter for letter, kind in kinds if kind != "Cf")


def _candidates(text: str) -> Iterator[str]:
    """The likeliest first. Hyphens mark a code off only among words that are plainly no code."""
    text = re.sub(r"-\s*\n\s*", "-", unquoted(text))  # A mail program may have wrapped it.
    for rest in _AFTER_THE_COMMAND.findall(text):
        yield from (rest, rest.split()[0] if rest.strip() else "")
    # One slip spoils one group, so two odd words are more than a slip.
    if sum(len(word) % _GROUP > 0 for word in re.findall(r"[^\W_]+", text)) > 1:
        yield from re.findall(_AS_PRINTED, text, re.IGNORECASE)
    yield text
    if any(letter.islower() for letter in text):
        yield from re.findall(_AS_PRINTED, text)


def _read(text: str) -> int:
    letters = re.sub(r"[\s_.,:;!?'\"`“”‘’()<>*-]", "", text).upper().translate(_LOOK_ALIKES)
    if not letters or len(letters) > _LONGEST:
        raise Problem("there is no code in that; one looks like 7KQ2-M9XD-40TB")
    if strange := next((letter for letter in letters if letter not in ALPHABET), ""):
        raise Problem(f"no code has {quoted(strange)} in it")
    if len(letters) < _SHORTEST or len(letters) % _GROUP:
        raise Problem("the code has a character too few or too many: it comes in fours")
    value = 0
    for letter in letters:
        value = value * _BASE + ALPHABET.index(letter)
    if value % _PRIME != _REMAINDER:
        raise Problem("a character of the code is wrong, or two have changed places")
    room = _room(len(letters))
    return value // _CHECKS * pow(_STIR, -1, room) % room
