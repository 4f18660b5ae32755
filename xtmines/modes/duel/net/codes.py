"""Room codes: 50 random bits, in letters and digits that survive being read aloud or retyped."""

import secrets

from xtmines.core.errors import Problem
from xtmines.core.text import quoted

_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOKALIKES = str.maketrans("OIL", "011", "-")
_HALF = 5


def new_code() -> str:
    return _grouped("".join(secrets.choice(_ALPHABET) for _ in range(2 * _HALF)))


def parse_code(text: str) -> str:
    """Letter case, spaces and the hyphen do not matter, and O, I and L are read as digits."""
    letters = "".join(text.upper().split()).translate(_LOOKALIKES)
    if len(letters) != 2 * _HALF or not set(letters) <= set(_ALPHABET):
        shape = f"{2 * _HALF} letters and digits, such as 7KQ2M-XW94C"
        raise Problem(f"a room code is {shape}, not {quoted(text)}")
    return _grouped(letters)


def _grouped(letters: str) -> str:
    return f"{letters[:_HALF]}-{letters[_HALF:]}"
