"""How shared code finds a mode's part by the name in a record, with no import of the mode."""

from collections.abc import Callable, Iterator, Mapping
from typing import TYPE_CHECKING, TypeVar

from xtmines.core.errors import Problem
from xtmines.core.text import quoted

if TYPE_CHECKING:
    from xtmines.core.game import Game
    from xtmines.core.rules import Rules

T = TypeVar("T")


class Catalogue(Mapping[str, T]):
    """One kind of part, by the name of its mode. Each is loaded when it is first asked for."""

    def __init__(self) -> None:
        self._loaders: dict[str, Callable[[], T]] = {}

    def add(self, name: str, load: Callable[[], T]) -> None:
        self._loaders[name] = load

    def __getitem__(self, name: str) -> T:
        return self._loaders[name]()

    def __contains__(self, name: object) -> bool:
        return name in self._loaders

    def __iter__(self) -> Iterator[str]:
        return iter(self._loaders)

    def __len__(self) -> int:
        return len(self._loaders)


#: `app/modes.py` fills it.
GAMES: Catalogue[type["Game"]] = Catalogue()


def game_class(name: str) -> type["Game"]:
    if name not in GAMES:
        raise Problem(f"there is no game called {quoted(name)}")
    return GAMES[name]


def find_rules(game: str, version: int) -> "Rules":
    """Raises `Problem` for a game or a version that this release does not have."""
    rulebook = game_class(game).RULEBOOK
    if version not in rulebook:
        raise Problem(f"it needs a newer xtmines (rules version {version})")
    return rulebook[version]
