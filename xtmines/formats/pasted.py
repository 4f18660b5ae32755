"""A record that was pasted into a mail or a chat, and saved with all that surrounds it."""

import re
from collections.abc import Iterator
from email import message_from_bytes
from itertools import pairwise, takewhile

from xtmines.core.errors import Problem
from xtmines.core.record import LARGEST_RECORD
from xtmines.core.text import decode, quoted, unquoted

_FIRST_LINE = re.compile(r"xtmines\s+record\s+[^a-z\s]\S*", re.IGNORECASE)
_SPACE = r"[^\S\n]"
#: Alone on its line, or after words, as in a chat.
_MENTION = re.compile(
    rf"(?im)^{_SPACE}*+xtmines{_SPACE}++record\b(?!{_SPACE}++[a-z]{{2}})"
    rf"|xtmines{_SPACE}++record{_SPACE}++[0-9]++(?=\s++game\s)"
)
#: The last move, with the sender's own words after it on the same line.
_MOVE_BEFORE_WORDS = re.compile(r"([0-9]+(?:\s+[a-z0-9_-]+){1,5};)\s*[^0-9\s][^;]*")
_MAIL_HEADER = re.compile(rb"(?i)(?:[^\r\n]++\r?\n){1,500}?(?:mime-version|content-type):")
#: Lines, parts, and parts that hold others.
_MOST_IN_A_MAIL = {b"\n": 1_000_000, b"\n--": 1000, b"multipart/": 20, b"message/": 20}
_LONG_TYPE = re.compile(rb"(?m)^content-type:(?:[^\n]|\n[ \t]){4000}")
#: A whole entry, or a move that has lost its semicolon, which must not pass for a signature.
_ENTRY = re.compile(r"(?:[0-9]+|field)\s.*;|[0-9]+\s+[a-z]+\s+[0-9]+\s+[0-9]+", re.IGNORECASE)
_NAME = re.compile(rb"(?i)note name ([^\r\n\x80-\xff]{0,200}+[\x80-\xff][^\r\n]{0,200})")
_HEX = re.compile(r"[0-9a-f]+;?", re.IGNORECASE)
#: In characters. Hex digits are at least this long, and the numbers beside them are not.
_LONG_WORD = 8
#: Of one wrapped line.
_MOST_PIECES = 400


def holds_record(data: bytes) -> bool:
    return bool(_MENTION.search(unquoted(decode(data, any_code_page=True))))


def unpasted(data: bytes) -> bytes:
    """The record alone, with each line still at its number. All of `data` if it holds none."""
    if len(data) > LARGEST_RECORD:
        return data
    text = unquoted(decode(data, any_code_page=True))
    # A code page shows more clearly in the name alone than in a page of moves.
    if found := _NAME.search(data):
        name = decode(found[1], any_code_page=True)
        text = re.sub(r"(?im)(?<=note name ).*", lambda _: name, text)
    lines = [line.strip() for line in text.rstrip("\0").split("\n")]
    _drop_leading_words(lines)
    starts = [index for index, line in enumerate(lines) if _FIRST_LINE.fullmatch(line)]
    if not starts:
        return data
    first, *others = (
        _record_in(lines[start:end]) for start, end in pairwise([*starts, len(lines)])
    )
    for start, other in zip(starts[1:], others, strict=True):
        if other.split() != first.split():  # A reply may quote the same one.
            line = f"line {start + 1} ({quoted(lines[start])})"
            raise Problem(f"{line} begins a second record; keep one")
    return ("\n" * starts[0] + first).encode()


def mail_parts(data: bytes) -> Iterator[bytes]:
    """The text and the attachments of a mail that was saved whole, decoded."""
    if not _MAIL_HEADER.match(data) or _is_outsize(data):
        return
    for part in message_from_bytes(data).walk():
        body = part.get_payload(decode=True)
        if isinstance(body, bytes) and part.get_content_type() != "text/html":
            yield body


def _is_outsize(mail: bytes) -> bool:
    """Python's parser can take minutes over such a mail, so it is read as plain text."""
    mail = mail.lower().replace(b"\r\n", b"\n").replace(b"\r", b"\n")
    has_too_many = any(mail.count(sign) > most for sign, most in _MOST_IN_A_MAIL.items())
    return has_too_many or bool(_LONG_TYPE.search(mail))


def _drop_leading_words(lines: list[str]) -> None:
    """Such as a chat's "Ann:" before a record's first line."""
    filled = [index for index, line in enumerate(lines) if line]
    for index, following in pairwise(filled):
        is_above_game = lines[following].lower().startswith("game ")
        if is_above_game and (found := _FIRST_LINE.search(lines[index])):
            lines[index] = lines[index][found.start() :]


def _record_in(lines: list[str]) -> str:
    """From its first line, and without what follows its last."""
    _join_wrapped_fields(lines)
    ends = (i for i in reversed(range(len(lines))) if _is_part(lines[i]))
    end = next(ends, len(lines)) + 1
    # A damaged move is kept, to be refused.
    end += len(list(takewhile(lambda line: line.endswith(";"), lines[end:])))
    following = next(filter(None, lines[end:]), "")
    last = _MOVE_BEFORE_WORDS.fullmatch(following)
    return "\n".join([*lines[:end], last[1]] if last else lines[:end])


def _is_part(line: str) -> bool:
    return line.lower() == "moves" or bool(_ENTRY.fullmatch(line))


def _join_wrapped_fields(lines: list[str]) -> None:
    """A field's line is far longer than mail allows."""
    index = 0
    while index < len(lines):
        first, index = index, index + 1
        if not lines[first].lower().startswith("field "):
            continue
        pieces = [lines[first]]
        while not pieces[-1].endswith(";") and index < min(len(lines), first + _MOST_PIECES):
            if lines[index]:
                pieces[-1] = _before(pieces[-1], lines[index])
                pieces.append(lines[index])
            index += 1
        if pieces[-1].endswith(";"):
            lines[first:index] = ["".join(pieces), *[""] * (index - first - 1)]


def _before(piece: str, following: str) -> str:
    """With the space that the break took, unless it fell inside a run of hex digits."""
    if piece.endswith("="):  # Quoted-printable.
        return piece[:-1]
    last, first = piece.split()[-1], following.split()[0]
    is_in_digits = _HEX.fullmatch(last) and _HEX.fullmatch(first)
    return piece if is_in_digits and max(len(last), len(first)) >= _LONG_WORD else f"{piece} "
