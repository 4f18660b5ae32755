"""The readers of argument values, and the options that several commands share."""

from argparse import Action, ArgumentParser, ArgumentTypeError
from collections.abc import Callable, Iterable
from pathlib import Path

from xtmines.core.dice import LARGEST_SEED
from xtmines.core.text import quoted, whole_number

_HIGHEST_PORT = 65535


def read_integer(word: str) -> int:
    """For a number whose range the game knows. A negative one passes, to be told that range."""
    size = whole_number(word.strip().removeprefix("-"))
    if size is None:
        raise ArgumentTypeError(f"must be a whole number, not {quoted(word)}")
    return -size if "-" in word else size


def ranging(lowest: int, highest: int) -> Callable[[str], int]:
    def read(word: str) -> int:
        value = whole_number(word.strip())
        if value is None or not lowest <= value <= highest:
            span = f"from {lowest} to {highest}"
            raise ArgumentTypeError(f"must be a whole number {span}, not {quoted(word)}")
        return value

    return read


def read_path(word: str) -> Path:
    # An unset shell variable must not quietly come to mean the current folder.
    if not word or "\0" in word:
        raise ArgumentTypeError(f"must be a path, not {quoted(word)}")
    return Path(word)


read_seed = ranging(0, LARGEST_SEED)
read_port = ranging(0, _HIGHEST_PORT)


def add_scores_option(parser: ArgumentParser) -> None:
    parser.add_argument("--scores", metavar="DIR", type=read_path, help="the score folder")


def suggest(words: Iterable[str], argument: Action) -> None:
    """Has the shell offer these values. Unlike `choices`, it leaves their check to the game."""
    offered = list(words)
    argument.completer = lambda **_: offered  # type: ignore[attr-defined]
