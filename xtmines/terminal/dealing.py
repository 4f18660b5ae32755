"""What a mode adds to `xtmines deal`."""

from abc import ABC, abstractmethod
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from typing import ClassVar

from xtmines.core.orders import Deal, Order


class Dealing(ABC):
    """One kind of field: the option that asks for it, its other options, and how it prints."""

    #: The option that asks for it, without its dashes, with its placeholder and its help.
    option: ClassVar[str]
    metavar: ClassVar[str]
    help: ClassVar[str]
    #: What the shell may complete that option with.
    suggestions: ClassVar[tuple[str, ...]] = ()
    #: The least that must be typed.
    usage: ClassVar[str]

    @abstractmethod
    def add_options(self, parser: ArgumentParser) -> None: ...

    def check(self, args: Namespace) -> None:  # noqa: B027
        """Raises `Problem` for options of its own that lack another, whatever was asked for."""

    @abstractmethod
    def refuse_options(self, args: Namespace) -> None:
        """Another kind was asked for. Raises `Problem` if any of its own options was given."""

    @abstractmethod
    def orders(self, args: Namespace) -> Callable[[int], Order]:
        """By seed. Raises `Problem`."""

    @abstractmethod
    def wants_fair(self, args: Namespace) -> bool: ...

    def text_of(self, order: Order, dealt: Deal, args: Namespace) -> str:
        """It is printed as a line, so a field of several ends in an empty one."""
        return f"{dealt.layout}\n"
