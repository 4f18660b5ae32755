"""The settings file. It is the player's: a change touches its own line and no other."""

import json
import stat
from collections.abc import Mapping, MutableMapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from xtmines.core.errors import Problem, explained
from xtmines.core.text import decode
from xtmines.store.disk.files import read_if_present, write_atomically
from xtmines.store.disk.folders import config_folder
from xtmines.store.preferences.keys import DEFAULT_BINDINGS
from xtmines.store.preferences.settings import (
    DESCRIPTIONS,
    VERSION,
    Settings,
    is_known_version,
    parse_settings,
)
from xtmines.store.preferences.typed_toml import in_lower_case, read_toml, tidied

LARGEST_SETTINGS = 64 * 1024

_INTRODUCTION = f"""# xtmines settings. Edit here or on the Settings screen.
# A wrong value is named when the game starts, and its default is used.
version = {VERSION}
"""
_KEYS_INTRODUCTION = """
# The keys of each action. A key is one character, or one of: up, down, left, right, home, end,
# pageup, pagedown, tab, enter, space, escape, backspace, insert, delete, pause, f1 to f20, and
# kp0 to kp9 for the keypad.
[keys]
"""


def settings_path() -> Path:
    return config_folder() / "settings.toml"


def read_settings() -> tuple[Settings, list[str]]:
    """The settings, with defaults for what is wrong, and a line on each thing that is."""
    try:
        path = settings_path()
        data = read_if_present(path, LARGEST_SETTINGS)
    except Problem as problem:
        return Settings(), [str(problem)]
    settings, complaints = parse_settings(decode(data or b""))
    return settings, [f"{path}: {complaint}" for complaint in complaints]


def create_settings_file() -> None:
    """Write the commented defaults, unless there is a file."""
    if read_if_present(settings_path(), LARGEST_SETTINGS) is None:
        write_atomically(settings_path(), _template())


def write_changes(old: Settings, new: Settings) -> None:
    """Put what differs into the file. Raises `Problem` rather than risk anything else in it."""
    try:
        path = settings_path()
        data = read_if_present(path, LARGEST_SETTINGS)
        with explained("read", path):
            # Replacing a file needs no leave to write it, so that has to be asked.
            if data is not None and not path.stat().st_mode & stat.S_IWUSR:
                raise Problem(f"{path} is read-only")
        write_atomically(path, _changed(path, data or _template(), old, new))
    except Problem as problem:
        raise Problem(f"this change lasts only until you quit: {problem}") from None


def _template() -> bytes:
    defaults = Settings()
    values = (
        f"\n# {why}\n{name} = {json.dumps(getattr(defaults, name))}\n"
        for name, why in DESCRIPTIONS.items()
    )
    keys = (
        f"{action} = {json.dumps(bound.keys)}  # {bound.title}\n"
        for action, bound in DEFAULT_BINDINGS.items()
    )
    return "".join((_INTRODUCTION, *values, _KEYS_INTRODUCTION, *keys)).encode()


def _changed(path: Path, data: bytes, old: Settings, new: Settings) -> bytes:
    text = decode(data)
    if obstacle := _obstacle(text):
        raise Problem(f"{path} {obstacle}")
    values = {n: getattr(new, n) for n in DESCRIPTIONS if getattr(old, n) != getattr(new, n)}
    keys = {action: bound for action, bound in new.keys.items() if bound != old.keys[action]}
    # The file may hold newer edits than `old`, by hand or from another window.
    wanted = replace(parse_settings(text)[0], **values)
    for action, bound in keys.items():
        wanted = wanted.bound(action, bound)
    text = _edited(text, values, keys)
    # A line that had lost a key to another must not win it back, now that the other has changed.
    # Mending that line may in turn hand the key to the action whose default it is.
    found = parse_settings(text)[0]
    for _ in range(2):
        if lost := {a: own for a, own in wanted.keys.items() if own != found.keys[a]}:
            text = _edited(text, {}, lost)
            found = parse_settings(text)[0]
    if _obstacle(text) or found != wanted:
        raise Problem(f"{path} is laid out in a way that the game cannot change")
    changed = (text.replace("\n", "\r\n") if b"\r" in data else text).encode()
    if len(changed) > LARGEST_SETTINGS:
        raise Problem(f"{path} would pass the limit of {LARGEST_SETTINGS // 1024} KiB")
    return changed


def _obstacle(text: str) -> str:
    """Why this file must not be written again, or ""."""
    table, complaints = read_toml(text)
    if complaints:
        return f"has an error ({complaints[0]})"
    if not is_known_version(in_lower_case(table).get("version", VERSION)):
        return "is of another version of xtmines"
    return "is not in UTF-8" if "\N{REPLACEMENT CHARACTER}" in text else ""


def _edited(text: str, values: Mapping[str, object], keys: Mapping[str, tuple[str, ...]]) -> str:
    """The text as it was, if it has no place for the changes."""
    import tomlkit

    try:
        document = tomlkit.parse(tidied(text))
        for name, value in values.items():
            document[_spelling(document, name)] = value
        for action, bound in keys.items():
            table: MutableMapping[str, Any] = document.setdefault(_spelling(document, "keys"), {})
            table[_spelling(table, action)] = list(bound)
        return tomlkit.dumps(document)
    except (tomlkit.exceptions.TOMLKitError, ValueError, TypeError, AttributeError, RecursionError):
        return text


def _spelling(table: Mapping[str, object], name: str) -> str:
    """As the player wrote it. Of two spellings the later counts."""
    return [name, *(written for written in table if written.lower() == name)][-1]
