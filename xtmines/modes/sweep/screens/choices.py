"""What the player has chosen for Sweep. It is remembered from one start to the next."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from xtmines.core.digging.sizes import Size
from xtmines.core.errors import Problem, blaming
from xtmines.core.layout import Layout
from xtmines.core.match import Match, start
from xtmines.core.orders import Deal, DiggingOrder
from xtmines.core.setup import Setup
from xtmines.core.text import whole_number
from xtmines.modes.sweep.foreign.reading import read_any_field
from xtmines.modes.sweep.rules import (
    PRESETS,
    Sweep,
    chosen_field_setup,
    parse_board,
    sweep_setup,
    tournament_order,
)

#: Each is off or on, and can change in the middle of a game.
SWITCHES = {"marks": True, "cheat": False, "sound": True}


@dataclass(frozen=True)
class Choices:
    """The kind of field that the player wants to sweep."""

    size: Size = PRESETS["beginner"]
    fair: bool = False
    #: A tournament's.
    game_number: int | None = None
    #: From a file. It takes the place of all the above, and is not remembered.
    field: Layout | None = None

    @classmethod
    def recalled(cls, memory: Mapping[str, str]) -> "Choices":
        with suppress(Problem):
            size = parse_board(memory.get("sweep_board", ""))
            number = whole_number(memory.get("sweep_game", ""))
            return cls(size, memory.get("sweep_fair") == "yes", number).checked()
        return cls()

    @classmethod
    def from_file(cls, path: Path) -> "Choices":
        field = read_any_field(path)
        with blaming(path):
            return cls(field=field).checked()

    @classmethod
    def of(cls, game: Sweep, memory: Mapping[str, str]) -> "Choices":
        """Those that give another game like this one."""
        if is_again(game) or not game.setup.switch("chosen"):
            with suppress(Problem):
                return cls(game.size, game.setup.switch("fair"), game.game_number).checked()
        return replace(cls.recalled(memory), field=game.field.layout)

    @property
    def is_custom(self) -> bool:
        return not self.field and self.size not in PRESETS.values()

    def to_remember(self) -> dict[str, str]:
        custom = {"sweep_custom": str(self.size)} if self.is_custom else {}
        return custom | {
            "sweep_board": str(self.size),
            "sweep_fair": "yes" if self.fair else "no",
            "sweep_game": "" if self.game_number is None else str(self.game_number),
        }

    def checked(self) -> "Choices":
        """Raises `Problem` if the rules allow no such game."""
        self._setup()
        return self

    @property
    def order(self) -> DiggingOrder | None:
        """What `start` will ask of the dealer. Only a tournament is dealt before its first dig."""
        return None if self.field else tournament_order(self._setup())

    def start(self) -> Match[Sweep]:
        chosen = Deal(self.field, is_fair=False) if self.field else None
        return start(Sweep, self._setup(), chosen)

    def _setup(self) -> Setup:
        if self.field:
            return chosen_field_setup(self.field)
        return sweep_setup(self.size, fair=self.fair, game_number=self.game_number)


def is_again(game: Sweep) -> bool:
    return game.setup.options.get("again") == "yes"


def last_custom_size(memory: Mapping[str, str]) -> Size | None:
    with suppress(Problem):
        return parse_board(memory.get("sweep_custom", ""))
    return None


def is_on(memory: Mapping[str, str], switch: str) -> bool:
    wanted = {"yes": True, "no": False}.get(memory.get(f"sweep_{switch}", ""), SWITCHES[switch])
    return wanted and (switch != "cheat" or is_on(memory, "marks"))
