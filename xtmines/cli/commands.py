"""Every command with its arguments. The parser and the shell completions are made from this."""

from argparse import ArgumentTypeError, Namespace

from xtmines.arguments import (
    FAIR,
    SCORES,
    SHELLS,
    WILD,
    Argument,
    ranging,
    read_path,
    read_port,
    read_seed,
)
from xtmines.cli.games import GAMES
from xtmines.text import quoted
from xtmines.ui.campaign.opening import offer_boot_camp
from xtmines.ui.services import Command, Opening

MOST_DEALS = 1_000_000


def _shell(word: str) -> str:
    if word.lower() not in SHELLS:
        raise ArgumentTypeError(f"must be one of {', '.join(SHELLS)}, not {quoted(word)}")
    return word.lower()


_SERVE = (
    Argument("--bind", "ADDRESS", "where to listen (default 127.0.0.1)", default="127.0.0.1"),
    Argument("--port", "N", "the port to listen on; 0 picks a free one", read_port),
    Argument("--public", "URL", "where browsers find the server, if by a name or behind a proxy"),
)
_SCORE_TABLES = (
    Argument("--json", "", "print JSON"),
    Argument("--tour", "", "show the table of the tour of duty, or with --bots that of its bots"),
    Argument("--bots", "", "show the table of headless games", group="table"),
    Argument("--daily", "", "show the table of the daily campaign", group="table"),
    Argument("--mission", "", "show the table of today's mission", group="table"),
    Argument("--sweep", "", "show the best times of Sweep", group="table"),
    Argument("--own", "", "use your own table, whichever other is in use"),
    Argument("--bring", "", "bring your earlier scores into the shared table", group="table"),
    Argument("--remove", "ID", "take an entry out; --json shows its id", group="table"),
    Argument("--verify", "", "replay each entry and check its score"),
    Argument("--setup", "", "create the folder that this machine shares", group="table"),
    Argument("--group", "NAME", "with --setup: the group that may enter scores"),
    SCORES,
)
_DEAL = (
    Argument("--rank", "RANK", "deal campaign fields of this rank", group="kind"),
    Argument("--sweep", "WxHxM", "deal digging fields: width, height and mines", group="kind"),
    WILD,
    Argument("--tour", "", "with --rank: deal maps of the tour of duty"),
    Argument("--json", "", "with --tour: print each field as a line of JSON"),
    Argument("--start", "X,Y", "with --sweep: the first dig, which is safe"),
    FAIR,
    Argument("--seed", "N", "the seed of the first field (default: a fresh one)", read_seed),
    Argument("--count", "N", "how many fields, a seed each", ranging(1, MOST_DEALS), default=1),
)
_ANALYSE = (
    Argument("file", "FILE", "a position file", read_path, is_required=True),
    Argument("--json", "", "print JSON"),
    Argument("--ignore-flags", "", "take flags as hidden squares, not as mines"),
)
_REPLAY = (
    Argument(
        "file", "FILE", "a record, or RAWVF, AVF, EVF, RMV or MVF", read_path, is_required=True
    ),
    Argument("--json", "", "print a summary as JSON, and open no window"),
)
_INSTALL = (Argument("--remove", "", "take them away again"),)
_COMPLETION = (Argument("shell", "SHELL", "bash, zsh or fish", _shell, is_required=True),)


def _serve(args: Namespace) -> int:
    from xtmines.cli import serve

    return serve.run(args)


def _scores(args: Namespace) -> int:
    from xtmines.cli import scores

    return scores.run(args)


def _deal(args: Namespace) -> int:
    from xtmines.cli import deal

    return deal.run(args)


def _analyse(args: Namespace) -> int:
    from xtmines.cli import analyse

    return analyse.run(args)


def _install(args: Namespace) -> int:
    from xtmines.cli import install

    return install.run(args, COMMANDS)


def _completion(args: Namespace) -> int:
    from xtmines.cli.completion import script

    print(script(args.shell, COMMANDS), end="")
    return 0


def _replay(args: Namespace) -> int | Opening:
    from xtmines.cli import replay

    return replay.run(args)


def open_title(args: Namespace) -> Opening:
    """What runs when no command is given."""
    return Opening(offer_boot_camp)


COMMANDS = (
    *(command for game in GAMES.values() for command in game.commands),
    Command("serve", _serve, "run a server for duels", _SERVE),
    Command("scores", _scores, "print the high-score table", _SCORE_TABLES),
    Command("replay", _replay, "watch a recorded game", _REPLAY),
    Command("deal", _deal, "print fields", _DEAL),
    Command("analyse", _analyse, "print the odds of a mine on each hidden square", _ANALYSE),
    Command("install", _install, "install the menu entry, man page and completions", _INSTALL),
    Command("completion", _completion, "print the completion script for a shell", _COMPLETION),
)
