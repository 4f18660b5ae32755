"""Every command with its arguments. The parser and the shell completions are made from this."""

from argparse import ArgumentTypeError
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from xtmines.field.dice import LARGEST_SEED
from xtmines.text import quoted, whole_number

SHELLS = ("bash", "zsh", "fish")
MOST_DEALS = 1_000_000
_HIGHEST_PORT = 65535


class Argument(NamedTuple):
    #: The option as it is typed, or the attribute that a positional argument fills.
    name: str
    #: What stands for its value in the help. An option without one is a switch.
    value: str
    help: str
    read: Callable[[str], object] = str
    default: object = None
    is_required: bool = False
    #: A one-letter spelling.
    short: str = ""
    #: Of the arguments that share a group, at most one may be given.
    group: str = ""

    @property
    def is_option(self) -> bool:
        return self.name.startswith("-")

    @property
    def spellings(self) -> tuple[str, ...]:
        return (self.short, self.name) if self.short else (self.name,)


class Command(NamedTuple):
    name: str
    #: `module.function` in this package. It is imported only when the command runs.
    runner: str
    help: str
    arguments: tuple[Argument, ...] = ()


def _integer(word: str) -> int:
    """For a number whose range the game knows. A negative one passes, to be told that range."""
    size = whole_number(word.strip().removeprefix("-"))
    if size is None:
        raise ArgumentTypeError(f"must be a whole number, not {quoted(word)}")
    return -size if "-" in word else size


def _ranging(lowest: int, highest: int) -> Callable[[str], int]:
    def read(word: str) -> int:
        value = whole_number(word.strip())
        if value is None or not lowest <= value <= highest:
            span = f"from {lowest} to {highest}"
            raise ArgumentTypeError(f"must be a whole number {span}, not {quoted(word)}")
        return value

    return read


def _path(word: str) -> Path:
    # An unset shell variable must not quietly come to mean the current folder.
    if not word or "\0" in word:
        raise ArgumentTypeError(f"must be a path, not {quoted(word)}")
    return Path(word)


def _shell(word: str) -> str:
    if word.lower() not in SHELLS:
        raise ArgumentTypeError(f"must be one of {', '.join(SHELLS)}, not {quoted(word)}")
    return word.lower()


_seed = _ranging(0, LARGEST_SEED)
_port = _ranging(0, _HIGHEST_PORT)

_WILD = Argument("--wild", "", "promise a route only: the field may force a guess")
_FAIR = Argument("--fair", "", "no guess is needed (up to 25% mines)")
_SCORES = Argument("--scores", "DIR", "the score folder", _path)

_CAMPAIGN = (
    Argument("--rank", "RANK", "the starting rank, from grunt (the default) to angel"),
    Argument("--seed", "N", "play the fields of this seed, as practice", _seed),
    _WILD,
    Argument("--field", "FILE", "play this field file first, as practice", _path),
    Argument("--name", "TEXT", "the name for the high-score table"),
    _SCORES,
    Argument("--headless", "", "no window: moves on standard input, JSON on standard output"),
)
_LANDMINE = (
    Argument("--size", "N", "squares a side, from 3 to 30 (default 15)", _integer, short="-s"),
    Argument("--mines", "N", "mines, up to half the squares (default 15%)", _integer, short="-m"),
    _WILD,
    Argument("savefile", "SAVEFILE", "the game to resume, and where Save game writes", _path),
)
_SWEEP = (
    Argument("board", "BOARD", "beginner, intermediate, expert or WxHxM"),
    _FAIR,
    Argument("--game", "N", "play this tournament game, the same for all", _integer, group="field"),
    Argument("--field", "FILE", "play this field file or MBF file", _path, group="field"),
)
_COUNTDOWN = (
    Argument("board", "WxHxM", "width, height and mines"),
    Argument("--seconds", "N", "the time allowed, from 1 to 9999", _integer),
)
_DUEL = (
    Argument("--bot", "LEVEL", "play the computer: easy, medium or hard", group="opponent"),
    Argument("--host", "", "wait here for an opponent", group="opponent"),
    Argument("--join", "ADDRESS", "join a host or a server", group="opponent"),
    Argument("--room", "CODE", "the room to meet in"),
    Argument("--name", "TEXT", "your nickname"),
    Argument("--watch", "", "watch the duel instead of playing"),
    Argument("--parallel", "", "no turns: both players dig at will"),
    Argument("--size", "WxH", "from 9x9 to 64x40 (default 32x20)"),
    Argument("--density", "N", "per cent of mines, from 10 to 25 (default 17)", _integer),
    Argument("--port", "N", "the port to host on", _port),
)
_SERVE = (
    Argument("--bind", "ADDRESS", "where to listen (default 127.0.0.1)", default="127.0.0.1"),
    Argument("--port", "N", "the port to listen on; 0 picks a free one", _port),
)
_SCORE_TABLES = (
    Argument("--json", "", "print JSON"),
    Argument("--bots", "", "show the table of headless games", group="table"),
    Argument("--daily", "", "show the table of the daily campaign", group="table"),
    Argument("--sweep", "", "show the best times of Sweep", group="table"),
    Argument("--verify", "", "replay each entry and check its score"),
    Argument("--setup", "", "create the folder that this machine shares", group="table"),
    Argument("--group", "NAME", "with --setup: the group that may enter scores"),
    _SCORES,
)
_DEAL = (
    Argument("--rank", "RANK", "deal campaign fields of this rank", group="kind"),
    Argument("--sweep", "WxHxM", "deal digging fields: width, height and mines", group="kind"),
    _WILD,
    Argument("--start", "X,Y", "with --sweep: the first dig, which is safe"),
    _FAIR,
    Argument("--seed", "N", "the seed of the first field (default: a fresh one)", _seed),
    Argument("--count", "N", "how many fields, a seed each", _ranging(1, MOST_DEALS), default=1),
)
_ANALYSE = (
    Argument("file", "FILE", "a position file", _path, is_required=True),
    Argument("--json", "", "print JSON"),
)
_REPLAY = (Argument("file", "FILE", "the record of a game", _path, is_required=True),)
_INSTALL = (Argument("--remove", "", "take them away again"),)
_COMPLETION = (Argument("shell", "SHELL", "bash, zsh or fish", _shell, is_required=True),)

#: What runs when no command is given.
TITLE_RUNNER = "windowed.title"

COMMANDS = (
    Command("campaign", "campaign.run", "cross nine minefields, from grunt to god", _CAMPAIGN),
    Command("daily", "windowed.daily", "play the campaign of the day, the same for everyone"),
    Command("landmine", "windowed.landmine", "walk across a small field on two legs", _LANDMINE),
    Command("sweep", "windowed.sweep", "dig out every square that has no mine", _SWEEP),
    Command("countdown", "windowed.countdown", "dig out a field before it blows up", _COUNTDOWN),
    Command("duel", "duel.run", "share one field with an opponent", _DUEL),
    Command("serve", "serve.run", "run a server for duels", _SERVE),
    Command("scores", "scores.run", "print the high-score table", _SCORE_TABLES),
    Command("replay", "windowed.replay", "watch a recorded game", _REPLAY),
    Command("deal", "deal.run", "print fields", _DEAL),
    Command("analyse", "analyse.run", "print the odds of a mine on each hidden square", _ANALYSE),
    Command("install", "install.run", "install the menu entry, man page and completions", _INSTALL),
    Command("completion", "completion.run", "print the completion script for a shell", _COMPLETION),
)
