"""A typed file as lines of cells, out of their quoting, comments, list, frame and labels."""

import csv
import re
import unicodedata
from typing import NamedTuple

from xtmines.errors import Problem
from xtmines.text import decode, quoted, unquoted

#: Far more than the largest field needs, and few enough to look at each with care.
MOST_LINES = 5000
#: The symbol of a cell that holds nothing.
EMPTY = " "

#: Longer than any row. `csv` refuses a very long cell.
_LONGEST_LINE = 10_000
_PLAIN = str.maketrans(
    "×∗│┃║─━═┌┬┐├┼┤└┴┘┏┳┓┣╋┫┗┻┛╔╦╗╠╬╣╚╩╝╭╮╰╯", "x*|||---" + "+" * 31, "`\\\ufe0f\u20e3"
)
_COMMENT = re.compile(
    r"""(?<!\S) (?: // | <- | ←
      # These can be a square and a separator, so a word must follow: not XXM, TRUE or #DIV/0!
      | (?: \#++[ ]*+ | ;++[ ]++ | ; ) (?: (?:a|[0-9]++)[ ] )? (?! true | false | [a-z/0]{3,6}[!?] )
        (?= [a-z]{0,20} [^\W\d_bcfhmostx] ) [^\W\d_]{2,}+ (?! ;\S | ;$ ) )
    # A lone semicolon parts only two cells, or a name from its value.
    | ^ (?! (?: .?[0-9]*+ | "?[a-z ]{3,}+"? ) ; "?\w++"? $ ) [^;]*+ (?P<lone>;) [^;]*+ $""",
    re.IGNORECASE | re.VERBOSE,
)
#: A row in a program's list: in brackets, or in quotes. A pair is a place, and no row.
_ITEM = re.compile(r"""[\[{(][^\[\]{}()]*+[\]})]|"[^"\n]{3,}+"|'[^'\n]{3,}+'""")
_LIST = re.compile(
    rf"[\[{{(]\s*+(?![\[(]\d+, ?\d+[\])])((?:(?:{_ITEM.pattern})[\s,;]*+){{3,100}}+)[\]}})]"
)
_FRAME = re.compile(r"(?=.*--)(?=.*(?:\+|-[: ]*+\|[: ]*+-))[-+|: ]++")
_LABEL = re.compile(r'[\s|"]*+([0-9]{1,2}|[A-Za-z])"?( *+[:|,;\t]| )(.*)')
_FIGURE = re.compile(r"(-1|[0-9])(?:\.0+)?(?:e\+00)?", re.IGNORECASE)
_SPELT = {"true": "1", "false": "0", "-1": "*"}


class TypedLine(NamedTuple):
    """A line of a file, and the squares that it would stand for."""

    number: int
    typed: str
    #: In plain characters, with no quoting, comment or label.
    text: str = ""
    #: One character a square, in the case that was typed.
    symbols: str = ""

    def __str__(self) -> str:
        return f"line {self.number} ({quoted(self.typed)})"


def read_lines(data: bytes) -> list[TypedLine]:
    """Every line that holds more than a comment, if only the tabs of a table's empty row."""
    text = decode(data, any_code_page=True)
    if "\0" in text or not text.strip():
        raise Problem("it is not a text file" if text.strip() else "it is empty")
    typed = [(number, line) for number, line in enumerate(text.split("\n"), 1) if line.strip(" ")]
    if len(typed) > MOST_LINES:
        raise Problem(f"it has more than the limit of {MOST_LINES} lines")
    lines = _unlisted([TypedLine(number, line, _bare(line)) for number, line in typed])
    lines = [line for line in lines if line.text.strip(" ") and not _FRAME.fullmatch(line.text)]
    barred = [line.text.strip() for line in lines if "|" in line.text]
    if all(text[0] == text[-1] == "|" and "||" not in text for text in barred):
        lines = [line._replace(text=re.sub(r"^\s*+\||\|\s*+$", "", line.text)) for line in lines]
    return [line._replace(symbols=_symbols(line.text)) for line in _unlabelled(lines)]


def cells(text: str) -> list[str]:
    """Spaces part them only where nothing else does."""
    text = re.sub(r"(?<=[\]})]),\s*+$|[\[\]{}()']", "", text[:_LONGEST_LINE])
    separator = next((mark for mark in ",;|\t" if mark in text), None)
    if not separator:
        return text.replace('"', "").split()
    row = next(csv.reader([text], delimiter=separator, skipinitialspace=True))
    return [cell.strip() for cell in row]


def _symbols(text: str) -> str:
    row = cells(text)
    if len(row) > 1:
        row = [found[1] if (found := _FIGURE.fullmatch(cell)) else cell for cell in row]
        row = [_SPELT.get(cell.lower(), cell) for cell in row]
    if all(len(cell) <= 1 for cell in row):
        return "".join(cell or EMPTY for cell in row)
    # These are words or runs of squares, so the gaps between them are no cells.
    return "".join("".join(row).split())


def _bare(line: str) -> str:
    line = unquoted(unicodedata.normalize("NFKC", line).translate(_PLAIN))
    while comment := _COMMENT.search(line):
        line = line[: comment.start("lone" if comment["lone"] else 0)]
    return line


def _unlisted(lines: list[TypedLine]) -> list[TypedLine]:
    """A line for each row of a program's list, or of a file's only line."""
    text = "\n".join(line.text for line in lines)

    def line_at(place: int, piece: str) -> TypedLine:
        piece = " ".join(piece.split())
        return TypedLine(lines[text.count("\n", 0, place)].number, piece, piece)

    if not (found := _LIST.search(text)):
        rows = re.findall(r"[^/,;|\s]+", text) if len(lines) == 1 else []
        are_rows = 2 < len(rows) < MOST_LINES and len({*map(len, rows)}) == 1 and len(rows[0]) > 2
        return [line_at(0, row) for row in rows] if are_rows else lines
    if second := _LIST.search(text, found.end()):
        raise Problem(f"{line_at(second.start(), second[0])} is a second list of rows; keep one")
    # What stands around the list may set something, but its own name does not.
    piece = re.compile(r'(?:[^\n,]|,(?! *"))++')
    above = [p for p in piece.finditer(text, 0, found.start()) if p.end() < found.start()]
    pieces = [*above, *_ITEM.finditer(text, *found.span(1)), *piece.finditer(text, found.end())]
    if len(pieces) > MOST_LINES:
        raise Problem(f"it has more than the limit of {MOST_LINES} lines")
    return [line_at(each.start(), each[0]) for each in pieces]


def _unlabelled(lines: list[TypedLine]) -> list[TypedLine]:
    """A count looks like a row's label. So labels must count up, and either stand below the names
    of all the columns, or be set off by a separator that the squares do not use."""
    labels = [_LABEL.fullmatch(line.text) for line in lines]
    names = [label[1].upper() if label else "" for label in labels]
    for first in range(len(lines)):
        end = first + _counting(names[first : first + 100])
        run = [label for label in labels[first:end] if label]
        if len(run) < 3:
            continue
        rests = [label[3].removesuffix("|") for label in run]
        # An underline may stand between the names and the rows.
        above = [i for i in range(max(0, first - 2), first) if lines[i].text.strip(" -_=")][-1:]
        heading = _column_names(lines[above[0]]) if above else []
        is_headed = 0 < len(heading) in (len(_symbols(rests[0])), len(_symbols(rests[0]).rstrip()))
        if is_headed or all(r[2][-1] not in r[3].strip() and len(r[3]) > 2 for r in run):
            rows = [line._replace(text=r) for line, r in zip(lines[first:end], rests, strict=True)]
            lines = [*lines[: above[0] if is_headed else first], *rows, *lines[end:]]
            break
    # Letters can be no squares, so they go even where the rows have no labels.
    return [line for line in lines if "C" not in _column_names(line)]


def _column_names(line: TypedLine) -> list[str]:
    names = re.findall(r'[^\s,;|"]+', line.text[:1000].upper())
    names = list(names[0]) if len(names) == 1 else names
    return names if 2 < len(names) == _counting(names) else []


def _counting(names: list[str]) -> int:
    """How many count up from 0, 1 or A. Past 9, some give only the last digit."""
    for index, name in enumerate(names):
        number = index + names[0].endswith("1")
        digits = (f"{number}", f"{number:02}", f"{number % 10}")
        if name not in ((chr(ord("A") + index),) if names[0] == "A" else digits):
            return index
    return len(names)
