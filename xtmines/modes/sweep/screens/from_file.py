"""What Sweep does with a file: it shows a replay of any kind, and plays a field."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from xtmines.core.errors import Problem
from xtmines.modes.sweep.foreign.reading import is_replay, read_replay
from xtmines.modes.sweep.screens.choices import Choices
from xtmines.modes.sweep.screens.launch import begin
from xtmines.ui.services import Services
from xtmines.ui.toolkit.widgets import Button


def uses_of_file(services: Services, path: Path) -> list[Button]:
    if is_replay(path):
        doubts: list[str] = []
        record = read_replay(path, doubts.append)

        def watch() -> None:
            services.navigator.open_replay(lambda: record)
            for doubt in doubts:
                services.notices.add(doubt)

        return [Button("Watch it", watch, "", "icon/film", "As a replay.")]
    with suppress(Problem):
        sweep = partial(begin, services, Choices.from_file(path))
        return [Button("Sweep it", sweep, "", "tile/flag", "As practice: dig out every square.")]
    return []
