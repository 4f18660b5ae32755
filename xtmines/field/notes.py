"""The lines around a grid: which are titles, which tell of the grid, and which set something."""

import re
from collections.abc import Sequence

from xtmines.errors import Problem
from xtmines.field.grid import Grid
from xtmines.field.lines import TypedLine

_N = "([0-9]{1,9})"
_SIZE = re.compile(rf"(?<![\w.]){_N} ?x ?{_N}(?: ?[x/] ?{_N})?(?!\w)|^(?!0){_N} {_N}(?: {_N})?$")
_TOTAL = re.compile(rf"\b(?:mine|bomb)s?[ :=]+{_N}$|\b{_N} ?(?:mine|bomb)s?\b")
_SIDE = re.compile(rf"\b(?:(width|columns|cols)|height|rows)[ :=]+{_N}\b")
_DATE = re.compile(r"\b[0-9]{1,4}([-/.])[0-9]{1,2}\1[0-9]{2,4}(?![0-9]).*")
_TERMS = "start|lives|grenades?|rank|seconds?|clock|timer|seed|par|time limit"
_IN_OUR_WORDS = re.compile(
    rf"^(?:[-*] )?(?:{_TERMS}|wild$|fog$|(?:flag|goal) (?:at|in|top|bottom))\b"
    rf"|^(?=.*[0-9]).*\b(?:{_TERMS}|life|secs?|minutes?|time|flag|goal)\b"
    r"|\b(?:no|one|two|three|four|five|ten) (?:li[fv]es?|grenades?|minutes?|fog)\b"
)
_NAME = r"[^\W\d][\w'.-]*+"
_NAME_AND_VALUE = re.compile(
    rf"""(?:{_NAME}[ ]?){{0,3}} [ :=(\[]*+ [-+]?[0-9][-0-9 .:()\[\]%]*+ [^\W\d]*+  # clock 90 s
    | [^\W\d]{{3,}}+ [0-9]++
    | (?:{_NAME}[ ]?){{1,3}} (?: :[ ]?\w++ | =.*\w.* | on | off | yes | no | true | false )""",
    re.VERBOSE,
)
#: With one of these, a name and a value are a title: `Level 2`, `Author: Ann`.
_CAPTION = re.compile(
    r"\b(?:title|name|author|by|from|to|subject|date|notes?|source|level|board|map|field|puzzle"
    r"|position|mission|game|no\.|id|page|sheet|table|report|created|exported|generated)(?![a-z])"
)


def words(line: TypedLine) -> str:
    """In lower case, and the same whatever parts its cells."""
    return " ".join(re.sub(r'[",;|{}]', " ", line.text[:1000]).lower().split())


def size_in(line: TypedLine, *, alone: bool = False) -> list[int]:
    """Two sides and perhaps a total of mines, or nothing."""
    found = (_SIZE.fullmatch if alone else _SIZE.search)(words(line))
    return [int(number) for number in found.groups() if number] if found else []


def size_lines(notes: Sequence[TypedLine]) -> list[TypedLine]:
    """Beside a size that has a line to itself, one among words belongs to a title."""
    return [line for line in notes if size_in(line, alone=True)] or [*filter(size_in, notes)]


def check_notes(notes: Sequence[TypedLine], grid: Grid) -> dict[TypedLine, int]:
    """Refuses what the rows contradict or the game would not obey. Gives each stated total."""
    totals: dict[TypedLine, int] = {}
    for line in size_lines(notes):
        size = size_in(line)
        # Some give the rows first and some the columns, so either way round will do.
        if sorted(size[:2]) != sorted(grid):
            raise Problem(f"{line} gives a size, but the rows are {grid}")
        totals |= dict.fromkeys([line] * len(size[2:]), size[-1])
    for line in notes:
        rest = _SIZE.sub("", _DATE.sub("", words(line))).strip()
        for across, side in _SIDE.findall(rest):
            if int(side) != (grid.width if across else grid.height):
                raise Problem(f"{line} gives a size, but the rows are {grid}")
        if total := _TOTAL.search(rest := _SIDE.sub("", rest).strip()):
            totals[line] = int(total[1] or total[2])
        rest = _TOTAL.sub("", rest).strip()
        is_setting = _NAME_AND_VALUE.fullmatch(rest.lstrip("-* ")) and not _CAPTION.search(rest)
        if (is_setting or _IN_OUR_WORDS.search(rest)) and not rest.startswith("#"):
            raise Problem(
                f"{line} sets something, but only a map's 'seconds' and 'par' can be set; "
                "if it is a title, put // before it"
            )
    return totals


def check_totals(totals: dict[TypedLine, int], mines: int, source: str = "the rows show") -> None:
    for line, total in totals.items():
        if total != mines:
            raise Problem(f"{line} gives {total} as the total of mines, but {source} {mines}")


def section(lines: Sequence[TypedLine], name: str) -> list[TypedLine]:
    """Of a `.board` file, its figures and the lines under `[name]`. Empty if it has none such."""
    heading, kept, is_there = "", [], False
    for line in lines:
        if re.fullmatch(r"\[[a-z]{4,}\]", words(line)):
            heading = words(line)[1:-1]
            is_there |= heading == name
        elif heading == name or re.match(r"(?:rows|columns|mines) ?:", words(line)):
            kept.append(line)
    return kept if is_there else []
