"""Opening any file from the title screen: each mode says what it can do with it."""

from functools import partial
from pathlib import Path
from zipfile import is_zipfile

from xtmines.app.menus.backups import restore_from
from xtmines.app.modes import MODES
from xtmines.core.errors import Problem
from xtmines.core.text import plain
from xtmines.ui.dialogs import Menu, nothing
from xtmines.ui.play.file_prompt import FilePrompt
from xtmines.ui.services import Services
from xtmines.ui.toolkit.widgets import Button

_WHAT = "A replay, a map, a field, a save file of Landmine's or a backup."
_RESTORE = "Restore it"
_LONGEST_NAME = 24


def ask_for_any_file(services: Services) -> None:
    def use(path: Path) -> None:
        open_any_file(services, path, prompt)

    prompt = FilePrompt(services.desktop, services.sounds, "Open a file", _WHAT, use)
    services.stack.push(prompt)


def open_any_file(services: Services, path: Path, prompt: FilePrompt | None = None) -> None:
    """The `prompt` that named the file hears why it has no use, or else closes."""

    def offer(uses: list[Button]) -> None:
        if prompt:
            prompt.close()
        # A merge cannot be undone, so it is always asked for.
        if len(uses) == 1 and uses[0].action and uses[0].label != _RESTORE:
            uses[0].action()
        else:
            title = plain(path.name, _LONGEST_NAME)
            services.stack.push(Menu(title, [*uses, Button("Cancel", nothing)]))

    services.worker.submit(
        partial(_uses_of, services, path),
        services.stack.unless_moved_on(offer),
        prompt.refuse if prompt else None,
    )


def _uses_of(services: Services, path: Path) -> list[Button]:
    if is_zipfile(path):
        restore = partial(restore_from, services, path)
        return [Button(_RESTORE, restore, "", "icon/trophy", "It is merged with your games.")]
    uses, problems = list[Button](), list[Problem]()
    for find in filter(None, (mode.uses_of_file for mode in MODES)):
        try:
            uses += find(services, path)
        except Problem as problem:
            problems.append(problem)
    if not uses:
        # The campaign, which comes first, tries anything as a map. The others know their files.
        raise (problems[1:] or problems)[0]
    return uses
