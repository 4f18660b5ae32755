"""Handing a file to the player, and the menu entry that does so for a position."""

import os
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from xtmines.core.game import Game
from xtmines.core.kinds import Kind
from xtmines.core.offers import OFFERS
from xtmines.core.text import plain
from xtmines.store.disk.files import write_atomically
from xtmines.ui.dialogs import Question, nothing
from xtmines.ui.play.file_prompt import FilePrompt
from xtmines.ui.services import Services
from xtmines.ui.toolkit.widgets import Button

_LONGEST_PATH = 400
_WITHOUT_CRATERS = (
    "That format has no craters, so a solver will not know what the blasts have shown you, and "
    "its odds are not the game's."
)


def export(services: Services, write: Callable[[], Path], title: str, caveat: str = "") -> None:
    """Writes on the worker, and then says where the file is. A browser downloads it."""

    def tell(path: Path) -> None:
        if picker := services.desktop.picker:
            picker.save(path.name, path.read_bytes())
        _say_where(services, title, path, caveat)

    services.worker.submit(write, tell, must_finish=True)


def save_file(services: Services, title: str, name: str, make: Callable[[], bytes]) -> None:
    """Saves what the worker makes: where the player says, or in a browser as a download."""
    if picker := services.desktop.picker:

        def download(data: bytes) -> None:
            picker.save(name, data)
            _say_where(services, title, Path(name))

        services.worker.submit(make, download)
        return

    def write(path: Path) -> None:
        def tell(_: None) -> None:
            if prompt in services.stack.screens:  # A double click writes it twice.
                prompt.close()
                _say_where(services, title, path)

        def keep() -> None:
            write_atomically(path, make(), private=True)  # A record shows the day's fields.

        services.worker.submit(keep, tell, prompt.refuse, must_finish=True)

    def use(path: Path) -> None:
        if not os.path.lexists(path):
            write(path)
            return
        text = f"There is already a file called\n{plain(str(path), _LONGEST_PATH)}"
        answers = [Button("Keep it", nothing), Button("Replace it", partial(write, path))]
        services.stack.push(Question(title, text, answers))

    text = "Where shall the file go?"
    prompt = FilePrompt(services.desktop, services.sounds, title, text, use, f"~/{name}", "Save")
    services.stack.push(prompt)


def _say_where(services: Services, title: str, path: Path, caveat: str = "") -> None:
    if services.desktop.picker:
        where = f"It is among your downloads, as\n{plain(path.name, _LONGEST_PATH)}"
    else:
        where = f"It is in\n{plain(str(path.absolute()), _LONGEST_PATH)}"
    text = where + (caveat and f"\n{caveat}")
    services.stack.push(Question(title, text, [Button("OK", nothing)]))


def export_button(services: Services, game: Game) -> Button:
    if game.is_at_stake:
        return Button("Export position", None, "In practice, or once play on the field is over.")
    reader = "`xtmines analyse` or another solver" if OFFERS.folders else "a solver"
    tip = f"Write what you can see to a file, for {reader}."
    return Button("Export position", partial(_export_position, services, game), tip)


def _without_ground(kinds: Sequence[Kind]) -> str:
    flags = " and ".join(kind.name for kind in kinds if kind.is_bomb)
    clear_first = sorted(kinds, key=lambda kind: not kind.is_clear)
    *hidden, last = (kind.name for kind in clear_first if not kind.is_bomb)
    return (
        f"That format has no ground: {flags} are written as flags, and {', '.join(hidden)} and "
        f"{last} as hidden squares. What a solver proves from it holds, but it knows less than you "
        "do, and its odds are not the game's."
    )


def _export_position(services: Services, game: Game) -> None:
    from xtmines.store.records.positions import export_position

    situation = game.situation()
    position = situation.position
    has_craters = situation.goal and (position.exploded or position.known_clear - {situation.goal})
    caveat = _WITHOUT_CRATERS * bool(has_craters)
    if ground := game.rules.ground:
        caveat = _without_ground(ground.KINDS)
    write = partial(export_position, position, game.setup.game)
    export(services, write, "Position exported", caveat)
