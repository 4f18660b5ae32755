"""`xtmines deal`: print the fields that seeds give."""

import argparse

from xtmines.app.modes import MODES
from xtmines.core.dice import LARGEST_SEED
from xtmines.core.errors import Problem
from xtmines.core.setup import fresh_seed
from xtmines.dealer import deal
from xtmines.terminal.arguments import (
    ranging,
    read_seed,
    suggest,
)
from xtmines.terminal.dealing import Dealing
from xtmines.terminal.streams import complain

_MOST_DEALS = 1_000_000
_DEALINGS = [mode.load_dealing() for mode in MODES if mode.load_dealing]


def declare(parser: argparse.ArgumentParser) -> None:
    parser.description = "Print fields, with an empty line after each."
    kind = parser.add_mutually_exclusive_group()
    for dealing in _DEALINGS:
        option = kind.add_argument(
            f"--{dealing.option}", metavar=dealing.metavar, help=dealing.help
        )
        if dealing.suggestions:
            suggest(dealing.suggestions, option)
    for dealing in _DEALINGS:
        dealing.add_options(parser)
    parser.add_argument(
        "--seed",
        metavar="N",
        type=read_seed,
        help="the seed of the first field (default: a fresh one)",
    )
    parser.add_argument(
        "--count",
        metavar="N",
        type=ranging(1, _MOST_DEALS),
        default=1,
        help="how many fields, on consecutive seeds",
    )
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    dealing = _asked_for(args)
    order_for = dealing.orders(args)
    first = fresh_seed() if args.seed is None else args.seed
    if first + args.count - 1 > LARGEST_SEED:
        raise Problem(f"--count goes past the last seed, {LARGEST_SEED}")
    status = 0
    for seed in range(first, first + args.count):
        order = order_for(seed)
        dealt = deal(order)
        print(dealing.text_of(order, dealt, args))
        if dealing.wants_fair(args) and not dealt.is_fair:
            complain(f"the field of seed {seed} could not be made fair: it may need a guess")
            status = 1
    return status


def _asked_for(args: argparse.Namespace) -> Dealing:
    for dealing in _DEALINGS:
        dealing.check(args)
    asked = next((each for each in _DEALINGS if getattr(args, each.option) is not None), None)
    if asked is None:
        raise Problem(f"say what to deal: {', or '.join(each.usage for each in _DEALINGS)}")
    for dealing in _DEALINGS:
        if dealing is not asked:
            dealing.refuse_options(args)
    return asked
