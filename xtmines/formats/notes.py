"""The lines around a grid: a size or total is checked, a setting refused, and a title ignored."""

import re
from collections.abc import Sequence

from xtmines.core.errors import Problem
from xtmines.core.grid import Grid
from xtmines.formats.lines import TypedLine

_N = "([0-9]{1,9})"
_SIZE = re.compile(rf"(?<![\w.]){_N} ?x ?{_N}(?: ?x ?{_N})?(?!\w)|^(?!0){_N} {_N}(?: {_N})?$")
_TOTAL = re.compile(rf"\b(?:mine|bomb)s?[ :=]+{_N}$|\b{_N} ?(?:mine|bomb)s?\b")
_SIDE = re.compile(rf"\b(width|columns|height|rows)[ :=]+{_N}\b")
_DATE = re.compile(r"\b(\d{4}-\d\d-\d\d|\d\d?/\d\d?/\d{2,4}|\d\d?\.\d\d?\.20\d\d)( ?t?[\d:]+)?")
_TERM = r"\b(start|li[fv]es?|grenades?|rank|seconds?|minutes?|clock|timer?|seed|par|flag|fog)\b"
_SETTING = re.compile(
    rf"^(start|lives|grenades|rank|clock|seed|wild$|fog$|flag (at|in))\b"  # rank major
    rf"|{_TERM}.*\d|(\d|\b(no|one|two|three|four|five|ten)\b) ?{_TERM}"  # you have 90 seconds
)
_NAME_AND_NUMBER = re.compile(r"([^\W\d]++[ .-]?){0,3}[ :=(]*+[-+]?\d[-\d .:()%]*+[^\W\d]*+")
_NAME_AND_WORD = re.compile(r"([^\W\d]++[ .-]?){1,3}(: ?\w+|=.*\w.*|on|off|yes|no)")
#: With one of these, a name and a value are a title: `Level 2`, `Author: Ann`.
_CAPTION = re.compile(
    r"\b(title|name|author|by|from|to|subject|date|notes?|source|level|board|map|field|puzzle"
    r"|position|mission|game|sheet|table|report|created|exported|beginner|intermediate|expert)\b"
)


def words(line: TypedLine) -> str:
    """In lower case, with no date, and the same whatever parts its cells."""
    return " ".join(re.sub(r'[",;|{}]', " ", _DATE.sub("", line.text[:1000].lower())).split())


def size_in(line: TypedLine, *, alone: bool = False) -> list[int]:
    """Two sides and perhaps a total of mines, or nothing."""
    found = _SIZE.fullmatch(words(line)) if alone else _SIZE.search(words(line))
    return [int(number) for number in found.groups() if number] if found else []


def check_notes(notes: Sequence[TypedLine], grid: Grid) -> dict[TypedLine, int]:
    """Refuses what the rows contradict or the game would not obey. Gives each stated total."""
    totals: dict[TypedLine, int] = {}
    sides = {"width": grid.width, "columns": grid.width, "height": grid.height, "rows": grid.height}
    # Beside a size that has a line to itself, one among words belongs to a title.
    has_own_line = any(size_in(line, alone=True) for line in notes)
    for line in notes:
        size, rest = size_in(line, alone=has_own_line), _SIZE.sub("", words(line)).strip()
        has_wrong_side = any(sides[name] != int(length) for name, length in _SIDE.findall(rest))
        if has_wrong_side or (size and sorted(size[:2]) != sorted(grid)):
            raise Problem(f"{line} gives a size, but the rows are {grid}")
        if len(size) == 3:
            totals[line] = size[2]
        elif total := _TOTAL.search(rest):
            totals[line] = int(total[1] or total[2])
        if _is_setting(_TOTAL.sub("", _SIDE.sub("", rest)).strip("-* ")):
            mend = "if it is a title, put // before it"
            raise Problem(f"{line} sets something other than a map's 'seconds' or 'par'; {mend}")
    return totals


def _is_setting(text: str) -> bool:
    is_pair = _NAME_AND_NUMBER.fullmatch(text) or _NAME_AND_WORD.fullmatch(text)
    return bool(_SETTING.search(text) or (is_pair and not _CAPTION.search(text)))


def check_totals(totals: dict[TypedLine, int], mines: int, source: str = "the rows show") -> None:
    for line, total in totals.items():
        if total != mines:
            raise Problem(f"{line} gives {total} as the total of mines, but {source} {mines}")


def section(lines: Sequence[TypedLine], name: str) -> list[TypedLine]:
    """Of a `.board` file, its figures and the lines under `[name]`. Empty if it has none such."""
    heading, kept = "", []
    for line in lines:
        if re.fullmatch(r"\[[a-z]{4,}\]", words(line)):
            heading = words(line)
        elif heading == f"[{name}]" or re.match(r"(rows|columns|mines) ?:", words(line)):
            kept.append(line)
    return kept if f"[{name}]" in map(words, lines) else []
