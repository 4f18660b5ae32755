"""Merging a backup's settings and exports. What the player has chosen or made here stays."""

import hashlib
import os
from collections.abc import Iterator
from dataclasses import fields, replace
from functools import partial
from pathlib import Path

from xtmines.core.errors import Problem
from xtmines.core.text import read_bytes
from xtmines.store.backup.archive import LARGEST_FILE
from xtmines.store.disk.files import read_if_present, write_atomically
from xtmines.store.disk.folders import data_folder
from xtmines.store.incoming import Incoming, Step
from xtmines.store.preferences import memory
from xtmines.store.preferences.settings import Settings
from xtmines.store.preferences.settings_file import read_settings, write_changes

#: The settings and remembered choices that suit one computer alone, by how their names begin.
_OF_ONE_COMPUTER = ("full_screen", "text_size", "window", "file_of_")
_EXPORTS = ("exports", "positions")


def plan_choices(incoming: Incoming) -> Iterator[Step]:
    if theirs := incoming.read(read_settings):
        yield partial(_merge_settings, incoming, theirs[0])
    if remembered := incoming.read(memory.recall):
        yield partial(_merge_memory, remembered)
    for name in _EXPORTS:
        for path in filter(Path.is_file, (incoming.folder / "data" / name).glob("*")):
            yield partial(_keep_export, path, data_folder() / name / path.name)


def _merge_settings(incoming: Incoming, theirs: Settings) -> None:
    ours, defaults = read_settings()[0], Settings()
    names = (each.name for each in fields(Settings) if not each.name.startswith(_OF_ONE_COMPUTER))
    unset = (name for name in names if getattr(ours, name) == getattr(defaults, name))
    merged = replace(ours, **{name: getattr(theirs, name) for name in unset})
    try:
        if merged != ours:
            write_changes(ours, merged)
    except Problem:
        incoming.remark("The settings were left out, as the file here cannot be changed.")


def _merge_memory(theirs: dict[str, str]) -> None:
    new = (key for key in theirs.keys() - memory.recall() if not key.startswith(_OF_ONE_COMPUTER))
    if values := {key: theirs[key] for key in sorted(new)}:
        memory.remember(values)


def _keep_export(path: Path, target: Path) -> None:
    data = read_bytes(path, LARGEST_FILE)
    if read_if_present(target, LARGEST_FILE) not in (None, data):
        target = target.with_stem(f"{target.stem}-{hashlib.shake_128(data).hexdigest(4)}")
    if not os.path.lexists(target):
        write_atomically(target, data)
