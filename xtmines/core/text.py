"""Reading what people type, and showing it without letting it act."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import BinaryIO

from xtmines.core.errors import Problem, explained

# Controls, surrogates, private use, and line and paragraph separators.
_UNSHOWABLE = {"Cc", "Cs", "Co", "Zl", "Zp"}
# Format characters can reorder or hide text, but some scripts need these two to spell.
_JOINERS = "\u200c\u200d"
_INKLESS = {"Zs", "Cf", "Mn", "Me"}
# Letters and symbols that are drawn as nothing: Hangul's fillers, the empty Braille cell, the
# stand-in for an object, the null notehead and Egyptian's blanks.
_BLANKS = "\u115f\u1160\u3164\uffa0\u2800\ufffc\U0001d159\U00013441\U00013442"
# Not assigned yet, but set aside by Unicode to be ignored.
_RESERVED_BLANKS = (range(0x2065, 0x2066), range(0xFFF0, 0xFFF9), range(0xE0000, 0xE1000))
_LONGEST_QUOTE = 40
_UNICODE = (
    "utf-8",
    "utf-8-sig",
    "utf-16",
    "utf-16-le",
    "utf-16-be",
    "utf-32",
    "utf-32-le",
    "utf-32-be",
)
#: Those of Windows. Encodings such as UTF-7 and HZ are left out: a map's + and ~ would switch them.
_CODE_PAGES = (*(f"cp{page}" for page in (932, 949, *range(1250, 1257))), "gb18030", "big5")
_QUOTING = re.compile(r"(?m)^(?:[^\S\n]*+>)++ ?")


def plain(text: str, limit: int) -> str:
    """At most `limit` characters on one line, with nothing that a terminal would obey."""
    kept = "".join(
        " " if character.isspace() else character
        for character in text[: limit * 8]
        if character.isspace() or _is_showable(character)
    )
    return unicodedata.normalize("NFC", " ".join(kept.split()))[:limit].rstrip()


def plain_name(text: str, limit: int) -> str:
    """As `plain`, but "" for a name that would show as blank."""
    name = plain(text, limit)
    return name if any(map(_leaves_ink, name)) else ""


def _leaves_ink(character: str) -> bool:
    """A mark or a joiner counts for nothing without a letter to act on."""
    is_blank = character in _BLANKS or any(ord(character) in span for span in _RESERVED_BLANKS)
    return not is_blank and unicodedata.category(character) not in _INKLESS


def _is_showable(character: str) -> bool:
    category = unicodedata.category(character)
    return character in _JOINERS or (category != "Cf" and category not in _UNSHOWABLE)


def quoted(text: str) -> str:
    """A piece of bad input, short and harmless enough to name in a message."""
    piece = text[:_LONGEST_QUOTE]
    return f"'{piece}'" if piece.isprintable() else ascii(piece)


def counted(number: int, noun: str, plural: str = "") -> str:
    """'1 bomb', '2 bombs'."""
    return f"{number} {noun if number == 1 else plural or noun + 's'}"


def listed(things: Sequence[str]) -> str:
    """'a', 'a and b', 'a, b and c'. "" for none."""
    return " and ".join(filter(None, (", ".join(things[:-1]), *things[-1:])))


def ordinal(number: int) -> str:
    """'1st', '12th', '22nd'."""
    endings = {} if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}
    return f"{number}{endings.get(number % 10, 'th')}"


def with_tenths(milliseconds: int) -> str:
    seconds, rest = divmod(milliseconds, 1000)
    return f"{minutes(seconds)}.{rest // 100}"


def minutes(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


def whole_number(word: str) -> int | None:
    """The value of a run of ASCII digits. `int` alone takes signs, underscores and more."""
    return int(word) if word.isascii() and word.isdigit() and len(word) <= 40 else None


def dimensions(text: str) -> list[int]:
    """The numbers of `30x16` or `30 X 16 X 99`. Empty if any part is something else."""
    numbers = [whole_number(part.strip()) for part in text.lower().replace("×", "x").split("x")]
    return [] if None in numbers else [number or 0 for number in numbers]


def read_bytes(path: Path, limit: int) -> bytes:
    """A file's content. No more than `limit` bytes are read, so an endless one is refused too."""
    try:
        with explained("read", path), path.open("rb") as file:
            data = file.read(limit + 1)
    except ValueError:
        raise Problem(f"cannot read {path}: no file can have that name") from None
    if len(data) > limit:
        raise Problem(f"{path} is larger than the limit of {limit // 1024} KiB")
    return data


def bounded_lines(file: BinaryIO, limit: int) -> Iterator[bytes]:
    """Each line with its end. Of a longer one only the first `limit` bytes are kept."""
    while line := file.readline(limit):
        rest = line
        while rest and not rest.endswith(b"\n"):
            rest = file.readline(limit)
        yield line


def decode(data: bytes, *, any_code_page: bool = False) -> str:
    """Text as editors save it, with any line ends.

    A code page is a guess, so it is not made for a file that the game will store again.
    """
    text = data.decode(_encoding(data, any_code_page), errors="replace")
    return text.replace("\r\n", "\n").replace("\r", "\n").removesuffix("\x1a")


def _encoding(data: bytes, any_code_page: bool) -> str:
    # Each start reads the settings, and chardet takes 40 ms to load. NULs would be UTF-16.
    if b"\0" not in data and data.decode(errors="ignore").encode() == data:
        return "utf-8-sig"
    import chardet

    found = chardet.detect(
        data,
        max_bytes=len(data) + 1,
        include_encodings=("ascii", *_UNICODE, *_CODE_PAGES * any_code_page),
        no_match_encoding="utf-8",
    )
    return found["encoding"] or "utf-8"


def unquoted(text: str) -> str:
    """Without the `>` that a reply puts before each line."""
    return _QUOTING.sub("", text)


def numbered_lines(text: str) -> list[tuple[int, str]]:
    """The lines that hold anything, stripped, each with its number in the file."""
    lines = (line.strip() for line in text.split("\n"))
    return [(number, line) for number, line in enumerate(lines, 1) if line]


def for_input(text: str, *, is_touch: bool) -> str:
    """Our own text, with one side of each `<<for a mouse or keys|for a finger>>`."""
    return re.sub(r"<<([^|]*)\|(.*?)>>", r"\2" if is_touch else r"\1", text, flags=re.DOTALL)
