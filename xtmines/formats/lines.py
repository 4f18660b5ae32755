"""A typed file as lines of squares, out of their quoting, comments, list, frame and labels."""

import csv
import re
import unicodedata
from typing import NamedTuple

from xtmines.core.errors import Problem
from xtmines.core.text import decode, quoted, unquoted

MOST_LINES = 5000
#: The symbol of a cell that holds nothing.
EMPTY = " "

_LONGEST_LINE = 10_000  # Longer than any row. `csv` refuses a very long cell.
_PLAIN = str.maketrans("×│┃║─━═┌┬┐├┼┤└┴┘╔╦╗╠╬╣╚╩╝", "x|||---" + "+" * 18, "`\ufe0f\u20e3")
#: A chat's code fence, and the line that tells Excel the separator.
_PREAMBLE = re.compile(r"```[a-z]*|sep=.?")
#: Enough to tell a word from squares: a letter, and then one that is no symbol.
_WORD = r"[\w ]{0,40}?[^\W\d_][^\W\d_bcfhmostux]"
#: The rest of a map's row after its first barriers, such as the `MMW..` of `##MMW..`.
_MAP_ROW = r"[#.*=~%+cfhlmpstw]++(?!\S)"
#: `#` and `;` serve in rows too, so a word must follow, and not a spreadsheet's `#REF!`.
_COMMENT = re.compile(
    rf"(?<!\S)(//|<-|([#;]++ |#++(?=\w{{3}})(?!\w++[/!?]|{_MAP_ROW})){_WORD}).*", re.IGNORECASE
)
#: A row in a program's list, in brackets or in quotes. A pair is a place, and no row.
_ITEM = re.compile(r"""(?!\(\d+, ?\d+\))[\[{(][^\[\]{}()]*+[\]})]|"[^"\n]{3,}+"|'[^'\n]{3,}+'""")
_LIST = re.compile(rf"[\[{{(]\s*+(?P<rows>(?:(?:{_ITEM.pattern})[\s,;]*+){{3,100}}+)[\]}})]")
_FRAME = re.compile(r"(?=.*--)(?=.*(\+|-[: ]*+\|[: ]*+-))[-+|: ]++")
_LABELLED = re.compile(r'[\s|"]*+(?P<label>[0-9]{1,2}|[A-Za-z])"?( *+[:|,;\t]| )(?P<rest>.*?)\|?')
_DECIMAL = re.compile(r"(-1|[0-9])(\.0+)?(e\+00)?", re.IGNORECASE)
_SPELT = {"true": "1", "false": "0", "-1": "*"}


class TypedLine(NamedTuple):
    number: int
    typed: str
    #: In plain characters, with no quoting, comment or label.
    text: str = ""
    #: One character for each square that the line would stand for.
    symbols: str = ""

    def __str__(self) -> str:
        return f"line {self.number} ({quoted(self.typed)})"


def read_lines(data: bytes) -> list[TypedLine]:
    """Every line that holds more than a comment, if only the tabs of a table's empty row."""
    text = decode(data, any_code_page=True)
    if "\0" in text or not text.strip():
        raise Problem("it is not a text file" if text.strip() else "it is empty")
    numbered = enumerate(text.split("\n"), 1)
    lines = _limited([TypedLine(number, line) for number, line in numbered if line.strip(" ")])
    lines = _one_row_a_line([line._replace(text=_bare(line.typed)) for line in lines])
    lines = _unlabelled(_unframed(_limited(lines)))
    return [line._replace(symbols=_symbols(line.text)) for line in lines]


def cells(text: str) -> list[str]:
    """Spaces part them only where nothing else does."""
    text = re.sub(r"(?<=[\]})]),\s*+$|[\[\]{}()']", "", text[:_LONGEST_LINE])
    for separator in ",;|\t":
        if separator in text:
            row = next(csv.reader([text], delimiter=separator, skipinitialspace=True))
            return [cell.strip() for cell in row]
    return text.replace('"', "").split()


def _symbols(text: str) -> str:
    row = [found[1] if (found := _DECIMAL.fullmatch(cell)) else cell for cell in cells(text)]
    row = [_SPELT.get(cell.lower(), cell) for cell in row]
    if len(row) > 1 and all(len(cell) <= 1 for cell in row):
        return "".join(cell or EMPTY for cell in row)
    return "".join("".join(cells(text)).split())


def _limited(lines: list[TypedLine]) -> list[TypedLine]:
    if len(lines) > MOST_LINES:
        raise Problem(f"it has more than the limit of {MOST_LINES} lines")
    return lines


def _bare(typed: str) -> str:
    if _PREAMBLE.fullmatch(typed.strip()):
        return ""
    text = _COMMENT.sub("", unquoted(unicodedata.normalize("NFKC", typed).translate(_PLAIN)))
    # A row has several semicolons. One alone begins a comment, except as in `seconds;90`.
    if text.count(";") == 1 and not re.search(r'[\w"];[\w"]', text):
        return text.partition(";")[0]
    return text


def _one_row_a_line(lines: list[TypedLine]) -> list[TypedLine]:
    """Breaks up a program's list of rows, or a file's only line."""
    text = "\n".join(line.text for line in lines)
    if found := _LIST.search(text):
        if _LIST.search(text, found.end()):
            raise Problem("it holds two lists of rows; keep one")
        # The entries around a list may set something. The last one before it is its name.
        entry = re.compile(r'(?:[^\n,]|,(?! *"))++')
        above = [p for p in entry.finditer(text, 0, found.start()) if p.end() < found.start()]
        pieces = [*above, *_ITEM.finditer(text, *found.span("rows"))]
        pieces += entry.finditer(text, found.end())
    else:
        pieces = list(re.finditer(r"[^/,;|\s]+", text)) if len(lines) == 1 else []
        if len(pieces) < 3 or any(len(piece[0]) < 3 for piece in pieces):
            return lines
    numbers = [line.number for line in lines for _ in line.text + "\n"]
    return [TypedLine(numbers[p.start()], p[0], " ".join(p[0].split())) for p in pieces]


def _unframed(lines: list[TypedLine]) -> list[TypedLine]:
    lines = [line for line in lines if line.text.strip(" ") and not _FRAME.fullmatch(line.text)]
    barred = [line.text.strip() for line in lines if "|" in line.text]
    if all(text[0] == text[-1] == "|" and "||" not in text for text in barred):
        return [line._replace(text=re.sub(r"^\s*+\||\|\s*+$", "", line.text)) for line in lines]
    return lines


def _unlabelled(lines: list[TypedLine]) -> list[TypedLine]:
    """A count looks like a label. So labels must count up, and either stand below the names of all
    the columns, or be set off by a separator that the squares do not use."""
    matches = [_LABELLED.fullmatch(line.text) for line in lines]
    labels = [match["label"].upper() if match else "" for match in matches]
    for first in range(len(lines)):
        end = first + _counting_up(labels[first : first + 100])
        run = list(filter(None, matches[first:end]))
        if len(run) < 3:
            continue
        heading = [line for line in lines[max(0, first - 2) : first] if _column_names(line)]
        width = len(_symbols(run[0]["rest"]))
        is_headed = any(len(_column_names(line)) == width for line in heading)
        if is_headed or all(m[2][-1] not in m["rest"].strip() and m["rest"][2:] for m in run):
            top = lines.index(heading[-1]) if is_headed else first
            rows = [lines[first + i]._replace(text=match["rest"]) for i, match in enumerate(run)]
            return [*lines[:top], *rows, *lines[end:]]
    # Letters can be no squares, so they go even where the rows have no labels.
    return [line for line in lines if "C" not in _column_names(line)]


def _column_names(line: TypedLine) -> list[str]:
    names = re.findall(r'[^\s,;|"]+', line.text[:1000].upper())
    names = list(names[0]) if len(names) == 1 else names
    return names if 2 < len(names) == _counting_up(names) else []


def _counting_up(names: list[str]) -> int:
    """How many count up from 0, 1 or A. Past 9, some give only the last digit."""
    for index, name in enumerate(names):
        number = index + names[0].endswith("1")
        forms = [f"{number}", f"{number:02}", f"{number % 10}"]
        if name not in ([chr(ord("A") + index)] if names[0] == "A" else forms):
            return index
    return len(names)
