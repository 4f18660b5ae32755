"""The player's choices while the game runs. The worker writes each change to its file."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from xtmines.core.text import for_input
from xtmines.store.disk.folders import login
from xtmines.store.preferences import memory
from xtmines.store.preferences.keys import key_label
from xtmines.store.preferences.settings import Settings
from xtmines.store.preferences.settings_file import read_settings, write_changes
from xtmines.ui.toolkit.worker import Worker

_FILE_OF = "file_of_"


class Preferences:
    """The settings, the remembered choices, and what the command line said."""

    def __init__(
        self,
        settings: Settings,
        name: str,
        scores: Path | None,
        worker: Worker,
        set_full_screen: Callable[[bool], object],
    ) -> None:
        self.settings = settings
        #: From --name and --scores.
        self.given_name = name
        self.given_scores = scores
        self.memory = memory.recall()
        #: Whether the player last used a finger. Words follow it.
        self.is_touch = False
        self._worker = worker
        self._set_full_screen = set_full_screen

    @property
    def player_name(self) -> str:
        return self.given_name or self.settings.name or login()

    def change_settings(self, **changes: Any) -> None:
        old, self.settings = self.settings, replace(self.settings, **changes)
        if self.settings != old:
            self._worker.submit(partial(write_changes, old, self.settings), must_finish=True)
        if self.settings.full_screen != old.full_screen:
            self._set_full_screen(self.settings.full_screen)

    def read_again(self) -> None:
        """After a restore, which may have filled in some."""
        self.settings = read_settings()[0]
        self.memory = memory.recall() | self.memory

    def remember(self, **values: str) -> None:
        if not values.items() <= self.memory.items():
            self.memory |= values
            self._worker.submit(partial(memory.remember, values), must_finish=True)

    @property
    def save_files(self) -> dict[str, Path]:
        """The players' own save files that were played, by the slot of their automatic save."""
        known = {key: path for key, path in self.memory.items() if key.startswith(_FILE_OF)}
        return {key.removeprefix(_FILE_OF): Path(path) for key, path in known.items()}

    def remember_save_file(self, slot: str, path: Path) -> None:
        self.remember(**{f"{_FILE_OF}{slot}": str(path.absolute())})

    def key_for(self, action: str) -> str:
        """The first key of an action, as the screen writes it."""
        keys = self.settings.keys[action]
        return key_label(keys[0]) if keys else "no key"

    def with_keys(self, text: str) -> str:
        """Our own text, with each `{action}` turned into its key, and worded `for_input`."""
        text = for_input(text, is_touch=self.is_touch)
        named = (action for action in self.settings.keys if action in text)
        return text.format_map({action: self.key_for(action) for action in named})

    def tip(self, text: str, action: str) -> str:
        text = for_input(text, is_touch=self.is_touch)
        return text if self.is_touch else f"{text} [{self.key_for(action)}]"
