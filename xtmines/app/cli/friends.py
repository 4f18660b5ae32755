"""The options of `xtmines scores` that take in friends' results, and look after the friends."""

import argparse
import sys
from pathlib import Path

from tabulate import tabulate

from xtmines.core.errors import Problem, explained
from xtmines.core.text import counted, decode, read_bytes
from xtmines.terminal.arguments import read_path
from xtmines.terminal.streams import complain, printable

_OPTIONS = ("--add", "--friends", "--rename-friend", "--remove-friend")


def declare(actions: "argparse._MutuallyExclusiveGroup") -> None:
    actions.add_argument(
        "--add",
        metavar="FILE",
        type=read_path,
        help="take in friends' results of daily missions, from a file or - for standard input",
    )
    actions.add_argument("--friends", action="store_true", help="list the friends that you have")
    actions.add_argument(
        "--rename-friend",
        nargs=2,
        metavar=("NAME", "NEW"),
        help="call a friend something else here; an empty NEW goes back to their own word",
    )
    actions.add_argument(
        "--remove-friend", metavar="NAME", help="forget a friend, with all their results"
    )


def option_given(args: argparse.Namespace) -> str:
    """Which of these, or ""."""
    values = (args.add, args.friends or None, args.rename_friend, args.remove_friend)
    return next((o for o, value in zip(_OPTIONS, values, strict=True) if value is not None), "")


def run(args: argparse.Namespace) -> int:
    from xtmines.modes.campaign.files import friends

    if args.add is not None:
        return _add(args.add)
    if args.friends:
        lines = [(f.name, str(f.results), f.latest, f.key) for f in friends.list_friends()]
        rows = [("Name", "Results", "Latest", "Key"), *lines]
        none = "No friend has sent a result yet. To take one in: xtmines scores --add FILE"
        _say(tabulate(rows, tablefmt="plain", disable_numparse=True) if lines else none)
    elif args.rename_friend:
        friend = friends.find_friend(args.rename_friend[0])
        friends.rename_friend(friend.key, args.rename_friend[1])
        _say(f"{friend.name} is called {friends.find_friend(friend.key).name} here.")
    else:
        friend = friends.find_friend(args.remove_friend)
        friends.remove_friend(friend.key)
        _say(f"Removed {friend.name}, with {counted(friend.results, 'result')}.")
    return 0


def remove_result(its_id: str) -> bool:
    """False if no friend's result has that id."""
    from xtmines.modes.campaign.files import friends

    if row := friends.remove_result(its_id):
        _say(f"Removed {row.name}'s result of {row.day}.")
    return row is not None


def _add(path: Path) -> int:
    from xtmines.modes.campaign.sharing.receiving import take_in

    arrivals, faults = take_in(decode(_read(path)))
    for arrival in arrivals:
        _say(arrival.sentence)
    for fault in faults:
        complain(fault)
    return 2 if faults else 0


def _read(path: Path) -> bytes:
    from xtmines.formats.parcels import LARGEST_FILE

    if str(path) != "-":
        return read_bytes(path, LARGEST_FILE)
    if sys.stdin is None:
        raise Problem("there is no standard input to read")
    with explained("read", Path("standard input")):
        data = sys.stdin.buffer.read(LARGEST_FILE + 1)
    if len(data) > LARGEST_FILE:
        raise Problem(f"standard input is larger than the limit of {LARGEST_FILE // 1024} KiB")
    return data


def _say(text: str) -> None:
    print(printable(text))
