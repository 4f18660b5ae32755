"""The games, by the names that records give them."""

from importlib import import_module

from xtmines.errors import Problem
from xtmines.games.game import Game
from xtmines.text import quoted

# Named rather than imported, so that starting one game does not load them all.
_RULES = {
    "campaign": ("xtmines.games.campaign.game", "Campaign"),
    "landmine": ("xtmines.games.landmine", "Landmine"),
    "sweep": ("xtmines.games.sweep", "Sweep"),
    "countdown": ("xtmines.games.countdown", "Countdown"),
    "duel": ("xtmines.games.duel", "Duel"),
}


def game_class(name: str) -> type[Game]:
    if name not in _RULES:
        raise Problem(f"there is no game called {quoted(name)}")
    module, class_name = _RULES[name]
    found: type[Game] = getattr(import_module(module), class_name)
    return found
