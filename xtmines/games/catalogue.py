"""The games and their rules, by the names and versions that records give them."""

from collections.abc import Callable

from xtmines.errors import Problem
from xtmines.games.game import Game
from xtmines.games.rules import Rules
from xtmines.text import quoted


# Each is imported when it is asked for, so that starting one game does not load them all.
def _campaign() -> type[Game]:
    from xtmines.games.campaign.game import Campaign

    return Campaign


def _landmine() -> type[Game]:
    from xtmines.games.landmine import Landmine

    return Landmine


def _sweep() -> type[Game]:
    from xtmines.games.sweep import Sweep

    return Sweep


def _countdown() -> type[Game]:
    from xtmines.games.countdown import Countdown

    return Countdown


def _duel() -> type[Game]:
    from xtmines.games.duel import Duel

    return Duel


_LOADERS: dict[str, Callable[[], type[Game]]] = {
    "campaign": _campaign,
    "landmine": _landmine,
    "sweep": _sweep,
    "countdown": _countdown,
    "duel": _duel,
}
GAME_NAMES = tuple(_LOADERS)


def game_class(name: str) -> type[Game]:
    if name not in _LOADERS:
        raise Problem(f"there is no game called {quoted(name)}")
    return _LOADERS[name]()


def find_rules(game: str, version: int) -> Rules:
    """Raises `Problem` for a game or a version that this release does not have."""
    rulebook = game_class(game).RULEBOOK
    if version not in rulebook:
        raise Problem(f"it needs a newer xtmines (rules version {version})")
    return rulebook[version]
