"""What is settled before a game's first move."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, field

from xtmines.core.errors import Problem
from xtmines.core.rules import Rules
from xtmines.core.text import quoted, whole_number

_FRESH_SEEDS = 10**12


@dataclass(frozen=True)
class Setup:
    """Which game is played, under which rules, on which seed and with which options."""

    game: str
    seed: int
    #: As text, since a record holds them so. Each game reads its own with the methods below.
    options: Mapping[str, str] = field(default_factory=dict)
    #: The versions of the game's rules and of its dealer.
    rules: int = 1
    dealer: int = 1

    @property
    def is_practice(self) -> bool:
        """The player chose the field, the seed or the game number, so no table takes the game."""
        return self.switch("practice")

    def word(self, name: str) -> str:
        if name not in self.options:
            raise Problem(f"the option {name} is missing")
        return self.options[name]

    def switch(self, name: str) -> bool:
        value = self.options.get(name, "no")
        if value not in ("yes", "no"):
            raise Problem(f"{name} must be yes or no, not {quoted(value)}")
        return value == "yes"

    def number(self, name: str, lowest: int, highest: int) -> int:
        word = self.word(name)
        value = whole_number(word)
        if value is None or not lowest <= value <= highest:
            raise Problem(f"{name} must be from {lowest} to {highest}, not {quoted(word)}")
        return value


def new_setup(rules: Rules, seed: int | None, **options: str | int | bool) -> Setup:
    """With no seed a fresh one is drawn. A switch that is off is left out."""
    words = {
        name: "yes" if value is True else str(value)
        for name, value in options.items()
        if value is not False
    }
    seed = fresh_seed() if seed is None else seed
    return Setup(rules.game, seed, words, rules.version, rules.dealer)


def fresh_seed() -> int:
    return int.from_bytes(os.urandom(8)) % _FRESH_SEEDS
