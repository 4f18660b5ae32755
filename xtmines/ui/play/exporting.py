"""Writing a file for other programs, and the menu entry that does so for a position."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from xtmines.core.game import Game
from xtmines.core.kinds import Kind
from xtmines.core.text import plain
from xtmines.ui.dialogs import Question, nothing
from xtmines.ui.screen import ScreenStack
from xtmines.ui.toolkit.widgets import Button
from xtmines.ui.toolkit.worker import Worker

_LONGEST_PATH = 400
_WITHOUT_CRATERS = (
    "That format has no craters, so a solver will not know what the blasts have shown you, and "
    "its odds are not the game's."
)


def export(
    stack: ScreenStack, worker: Worker, write: Callable[[], Path], title: str, caveat: str = ""
) -> None:
    """Writes on the worker, and then says where the file is."""

    def tell(path: Path) -> None:
        text = f"It is in\n{plain(str(path), _LONGEST_PATH)}" + (caveat and f"\n{caveat}")
        stack.push(Question(title, text, [Button("OK", nothing)]))

    worker.submit(write, tell, must_finish=True)


def export_button(stack: ScreenStack, worker: Worker, game: Game) -> Button:
    if game.is_at_stake:
        return Button("Export position", None, "In practice, or once play on the field is over.")
    tip = "Write what you can see to a file, for `xtmines analyse` or another solver."
    return Button("Export position", partial(_export_position, stack, worker, game), tip)


def _without_ground(kinds: Sequence[Kind]) -> str:
    flags = " and ".join(kind.name for kind in kinds if kind.is_bomb)
    clear_first = sorted(kinds, key=lambda kind: not kind.is_clear)
    *hidden, last = (kind.name for kind in clear_first if not kind.is_bomb)
    return (
        f"That format has no ground: {flags} are written as flags, and {', '.join(hidden)} and "
        f"{last} as hidden squares. What a solver proves from it holds, but it knows less than you "
        "do, and its odds are not the game's."
    )


def _export_position(stack: ScreenStack, worker: Worker, game: Game) -> None:
    from xtmines.store.records.positions import export_position

    situation = game.situation()
    position = situation.position
    has_craters = situation.goal and (position.exploded or position.known_clear - {situation.goal})
    caveat = _WITHOUT_CRATERS * bool(has_craters)
    if ground := game.rules.ground:
        caveat = _without_ground(ground.KINDS)
    write = partial(export_position, position, game.setup.game)
    export(stack, worker, write, "Position exported", caveat)
