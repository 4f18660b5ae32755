"""TOML as people type it: a line that cannot be read is named, and costs no other."""

import json
import re
import tomllib
from typing import Any

from xtmines.core.text import quoted

_MOST_BAD_LINES = 10
#: The parser's time and memory grow with the square of a dotted name's length.
_LONGEST_LINE = 400
_TRUTH = re.compile(r"(?im)^([ \t]*\w+[ \t]*=[ \t]*)(true|false)\b")
#: A word processor or a web page brings no-break spaces and curly quotes.
_BEFORE_VALUE = re.compile(r"(?m)^[^\S\n]*\w+[^\S\n]*=[^\S\n]*")
_CURLY_VALUE = re.compile(r"(?m)^([ \t]*\w+[ \t]*=[ \t]*+)([^\"'#\n]*”)")
_CURLY_WORD = re.compile(r"(?m)^([ \t]*\w+[ \t]*=[ \t]*+)‘([^\"#\n]*)’")
_OTHER_COMMENT = re.compile(r"(?m)^([ \t]*)(?=;|//)")
_BARE_VALUE = re.compile(r"(?m)^([ \t]*+[\w-]++[ \t]*+=[ \t]*+)([^\"'{#\s].*)")
_COMMENT = re.compile(r"[ \t]#")
_BARE_LIST = re.compile(r"\[([^\"'\[\]]*)\]")
_HOW = 'write a setting as name = "Ann", mute = true or volume = 50'


def tidied(text: str) -> str:
    """TOML wants true and false in lower case, plain spaces, and text in straight quotes."""
    text = _BEFORE_VALUE.sub(lambda found: found[0].replace("\N{NO-BREAK SPACE}", " "), text)
    text = _CURLY_VALUE.sub(lambda found: found[1] + re.sub("[“”]", '"', found[2]), text)
    # Inside a text of several lines, what looks like a setting is none.
    if '"""' not in text and "'''" not in text:
        text = _CURLY_WORD.sub(r'\1"\2"', _OTHER_COMMENT.sub(r"\1# ", text))
        text = _BARE_VALUE.sub(_in_quotes, text)
    return _TRUTH.sub(lambda found: found[1] + found[2].lower(), text)


def _in_quotes(found: re.Match[str]) -> str:
    """`name = Ann` and `left = [a, left]`, as they were meant. What TOML can read stays."""
    start, rest = found.groups()
    if _is_too_long(found[0]) or _is_value(rest.lower()) or _is_value(rest):
        return found[0]
    value = _COMMENT.split(rest)[0].rstrip()
    meant: str | list[str] = value
    if listed := _BARE_LIST.fullmatch(value):
        meant = [word.strip() for word in listed[1].split(",") if word.strip()]
    elif value.startswith("[") or '"' in value or not value.isprintable():
        return found[0]
    return start + json.dumps(meant, ensure_ascii=False) + rest[len(value) :]


def _is_value(text: str) -> bool:
    try:
        tomllib.loads(f"value = {text}")
    except (ValueError, RecursionError):
        return False
    return True


def read_toml(text: str) -> tuple[dict[str, Any], list[str]]:
    """The table, and a complaint for each line left out."""
    typed, lines = text.split("\n"), tidied(text).split("\n")
    complaints: list[str] = []
    while len(complaints) <= _MOST_BAD_LINES:
        index = next((i for i, line in enumerate(lines) if _is_too_long(line)), None)
        if index is None:
            try:
                return tomllib.loads("\n".join(lines) + "\n"), complaints
            except (ValueError, RecursionError) as error:
                index = _first_bad_line(lines, error)
        line = quoted(typed[index].strip())
        if _is_repeated(lines, index):
            complaints.append(f"line {index + 1} repeats a name, and the first counts: {line}")
        else:
            how = "" if complaints else f" ({_HOW})"
            complaints.append(f"line {index + 1} cannot be read: {line}{how}")
        lines[index] = ""
    return {}, [f"{complaints[0]}, nor can many more, so the defaults are used"]


def in_lower_case(table: dict[str, Any]) -> dict[str, Any]:
    return {name.lower(): value for name, value in table.items()}


def repeats_in_another_case(table: dict[str, Any]) -> list[str]:
    """TOML takes `Mute` and `mute` for two names."""
    complaints = []
    for names in (table, *(value for value in table.values() if isinstance(value, dict))):
        last = {name.lower(): name for name in names}
        complaints += [
            f"{quoted(last[name.lower()])} repeats {quoted(name)}, and the last counts"
            for name in names
            if name != last[name.lower()]
        ]
    return complaints


def _is_repeated(lines: list[str], index: int) -> bool:
    name, _, value = lines[index].partition("=")
    earlier = (line.partition("=")[0].strip() for line in lines[:index])
    return not _is_too_long(lines[index]) and _is_value(value) and name.strip() in earlier


def _is_too_long(line: str) -> bool:
    return len(line.strip()) > _LONGEST_LINE and not line.lstrip().startswith("#")


def _first_bad_line(lines: list[str], error: Exception) -> int:
    """An unclosed bracket is noticed only on a later line."""
    named = re.search(r"at line (\d+)", str(error))
    noticed = min(int(named[1]), len(lines)) if named else len(lines)
    for index in reversed(range(max(0, noticed - _MOST_BAD_LINES), noticed)):
        try:
            tomllib.loads("\n".join(lines[:index]))
        except (ValueError, RecursionError):
            continue
        return index
    return noticed - 1
