"""The settings, and their file. The file is the player's: only a line that they change is."""

import json
import re
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from xtmines.errors import Problem
from xtmines.store.files import write_atomically
from xtmines.store.folders import config_folder
from xtmines.store.keys import DEFAULT_BINDINGS, known_key
from xtmines.store.rows import LONGEST_NAME
from xtmines.text import decode, plain, quoted, read_bytes

VERSION = 1
LARGEST_SETTINGS = 64 * 1024
THEMES = {"default": "Default", "contrast": "High contrast", "1992": "1992"}
LOUDEST = 100

_MOST_BAD_LINES = 10
_COMMENTS = {
    "name": "Your name in the high-score table. While it is empty, the game asks.",
    "theme": 'One of "default", "contrast" and "1992".',
    "volume": f"From 0 to {LOUDEST}.",
    "mute": "No sound at all.",
    "reduced_motion": "No walking, flying, rippling or shaking: moves show at once.",
    "full_screen": "Fill the screen.",
    "walked_counts": "Walked squares keep showing their counts. The 1992 game hid them.",
    "dim_finished": "Dim a number once all the squares around it are accounted for.",
}
_INTRODUCTION = f"""# xtmines settings. Edit here or on the Settings screen.
# A wrong value is named when the game starts, and its default is used.
version = {VERSION}
"""
_KEYS_INTRODUCTION = """
# The keys of each action. A key is one character, or one of: up, down, left, right, home, end,
# pageup, pagedown, tab, enter, space, escape, backspace, insert, delete, f1 to f20, and kp0 to
# kp9 for the keypad.
[keys]
"""


@dataclass(frozen=True)
class Settings:
    name: str = ""
    theme: str = "default"
    volume: int = 70
    mute: bool = False
    reduced_motion: bool = False
    full_screen: bool = False
    walked_counts: bool = True
    dim_finished: bool = True
    keys: Mapping[str, tuple[str, ...]] = field(
        default_factory=lambda: {action: bound.keys for action, bound in DEFAULT_BINDINGS.items()}
    )

    def action_of(self, key: str) -> str:
        return next((action for action, keys in self.keys.items() if key in keys), "")

    def bound(self, action: str, keys: tuple[str, ...]) -> "Settings":
        """With these keys for the action. Other actions lose them."""
        rest = {a: tuple(key for key in own if key not in keys) for a, own in self.keys.items()}
        return replace(self, keys=rest | {action: keys})


def settings_path() -> Path:
    return config_folder() / "settings.toml"


def read_settings() -> tuple[Settings, list[str]]:
    """The settings, with defaults for what is wrong, and a line on each thing that is."""
    try:
        path = settings_path()
        text = _read(path)
    except Problem as problem:
        return Settings(), [str(problem)]
    settings, complaints = parse_settings(text or "")
    return settings, [f"{path}: {complaint}" for complaint in complaints]


def parse_settings(text: str) -> tuple[Settings, list[str]]:
    table, complaints = _parse_toml(text)
    settings = Settings()
    for name, value in table.items():
        entries = value.items() if name == "keys" and isinstance(value, dict) else [(None, value)]
        for action, entry in entries:
            try:
                if action is None:
                    settings = _with_value(settings, name, entry)
                else:
                    settings = _with_keys(settings, action.lower(), entry)
            except Problem as problem:
                complaints.append(str(problem))
    return settings, complaints


def create_settings_file() -> None:
    """Write the commented defaults, unless there is a file."""
    if _read(settings_path()) is None:
        write_atomically(settings_path(), _template().encode())


def write_changes(old: Settings, new: Settings) -> None:
    """Put what differs into the file, and leave the rest of it as it is."""
    import tomlkit

    path = settings_path()
    text = _read(path)
    try:
        document = tomlkit.parse(_template() if text is None else _tidied(text))
    except (tomlkit.exceptions.TOMLKitError, ValueError, RecursionError):
        raise Problem(f"{path} has an error, so this change lasts only until you quit") from None
    for name in _COMMENTS:
        if getattr(old, name) != getattr(new, name):
            document[_spelling(document, name)] = getattr(new, name)
    for action, keys in new.keys.items():
        if keys != old.keys[action]:
            table = document.setdefault(_spelling(document, "keys"), {})
            if not isinstance(table, dict):
                raise Problem(f"{path}: keys must be a table, so this lasts only until you quit")
            table[_spelling(table, action)] = list(keys)
    write_atomically(path, tomlkit.dumps(document).encode())


def _read(path: Path) -> str | None:
    try:
        return decode(read_bytes(path, LARGEST_SETTINGS))
    except Problem as problem:
        if isinstance(problem.__context__, FileNotFoundError):
            return None
        raise


def _template() -> str:
    defaults = Settings()
    values = (
        f"\n# {why}\n{n} = {json.dumps(getattr(defaults, n))}\n" for n, why in _COMMENTS.items()
    )
    keys = (
        f"{a} = {json.dumps(bound.keys)}  # {bound.title}\n"
        for a, bound in DEFAULT_BINDINGS.items()
    )
    return "".join((_INTRODUCTION, *values, _KEYS_INTRODUCTION, *keys))


def _spelling(table: Mapping[str, object], name: str) -> str:
    return next((written for written in table if written.lower() == name), name)


def _tidied(text: str) -> str:
    """TOML wants true and false in lower case; people write True."""
    return re.sub(r"(?im)^[ \t]*\w+[ \t]*=[ \t]*(true|false)\b", lambda m: m[0].lower(), text)


def _parse_toml(text: str) -> tuple[dict[str, Any], list[str]]:
    """A line that is not TOML is named and left out, so that it costs no other setting."""
    lines = _tidied(text).split("\n")
    complaints: list[str] = []
    while len(complaints) < _MOST_BAD_LINES:
        try:
            table = tomllib.loads("\n".join(lines) + "\n")
        except (ValueError, RecursionError) as error:
            named = re.search(r"at line (\d+)", str(error))
            index = _first_bad_line(lines, int(named[1]) if named else len(lines))
            complaints.append(f"line {index + 1} cannot be read: {quoted(lines[index].strip())}")
            lines[index] = ""
        else:
            return {name.lower(): value for name, value in table.items()}, complaints
    return {}, ["it is not a settings file; the defaults are used"]


def _first_bad_line(lines: list[str], noticed: int) -> int:
    """An unclosed bracket is noticed only on a later line."""
    for index in reversed(range(max(0, noticed - _MOST_BAD_LINES), min(noticed, len(lines)))):
        try:
            tomllib.loads("\n".join(lines[:index]))
        except (ValueError, RecursionError):
            continue
        return index
    return min(noticed, len(lines)) - 1


def _with_value(settings: Settings, name: str, value: object) -> Settings:
    if name == "version":
        if value != VERSION:
            raise Problem(f"version {quoted(str(value))} is not known; it is read as {VERSION}")
        return settings
    if name not in _COMMENTS:
        raise Problem(f"there is no setting {quoted(name)}")
    default = getattr(Settings(), name)
    checked: Any = value
    if name == "theme":
        checked = str(value).strip().lower().removeprefix("high").strip(" -_")
        is_right, wanted = checked in THEMES, f"one of {', '.join(THEMES)}"
    elif name == "volume":
        is_right, wanted = type(value) is int and 0 <= value <= LOUDEST, f"from 0 to {LOUDEST}"
    elif name == "name":
        checked = plain(str(value), LONGEST_NAME)
        is_right, wanted = isinstance(value, str), "text in quotes"
    else:
        is_right, wanted = isinstance(value, bool), "true or false"
    if not is_right:
        used = json.dumps(default)
        raise Problem(f"{name} must be {wanted}, not {quoted(str(value))}; {used} is used")
    return replace(settings, **{name: checked})


def _with_keys(settings: Settings, action: str, value: object) -> Settings:
    if action not in DEFAULT_BINDINGS:
        raise Problem(f"there is no action {quoted(action)} under [keys]")
    words = value if isinstance(value, list) else [value]
    keys = [known_key(str(word)) for word in words]
    if None in keys:
        wrong = quoted(str(words[keys.index(None)]))
        raise Problem(f"{wrong} is not a key; {action} keeps its default")
    chosen = tuple(dict.fromkeys(key for key in keys if key))
    # A line left at its default must not take back a key that the player gave away above it.
    return settings if chosen == DEFAULT_BINDINGS[action].keys else settings.bound(action, chosen)
