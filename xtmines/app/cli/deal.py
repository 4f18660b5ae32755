"""`xtmines deal`: print the fields that seeds give."""

import argparse
import json
from collections.abc import Callable

from xtmines.core.dice import LARGEST_SEED
from xtmines.core.digging.sizes import SizeLimits
from xtmines.core.errors import Problem
from xtmines.core.grid import LARGEST_FIELD, SMALLEST_FIELD, Grid, Square
from xtmines.core.orders import Deal, DiggingOrder, Order, TourMap
from xtmines.core.setup import fresh_seed
from xtmines.core.text import quoted, whole_number
from xtmines.dealer import deal
from xtmines.formats.maps import format_map
from xtmines.modes.campaign.commands.campaign import add_edition_flags, edition
from xtmines.modes.campaign.commands.report import listed
from xtmines.modes.campaign.rules.edition import CLASSIC
from xtmines.modes.sweep.rules import PRESETS
from xtmines.terminal.arguments import (
    ranging,
    read_seed,
    suggest,
)
from xtmines.terminal.streams import complain

_MOST_DEALS = 1_000_000
#: Wider than Sweep's own limits: whatever a field file can hold.
_LIMITS = SizeLimits(
    SMALLEST_FIELD, LARGEST_FIELD, fewest_mines=1, most_percent=100, presets=PRESETS
)


def declare(parser: argparse.ArgumentParser) -> None:
    parser.description = "Print fields, with an empty line after each."
    kind = parser.add_mutually_exclusive_group()
    suggest(
        (rank.name for rank in CLASSIC.ranks),
        kind.add_argument("--rank", metavar="RANK", help="deal campaign fields of this rank"),
    )
    kind.add_argument(
        "--sweep",
        metavar="WxHxM",
        help="deal digging fields of this width, height and number of mines",
    )
    parser.add_argument("--wild", action="store_true", help="with --rank: promise a route only")
    add_edition_flags(parser, "deal")
    parser.add_argument(
        "--json", action="store_true", help="with --tour: print each field as a line of JSON"
    )
    parser.add_argument("--start", metavar="X,Y", help="with --sweep: the first dig, which is safe")
    parser.add_argument(
        "--fair", action="store_true", help="with --sweep: no guess is needed (up to 25%% mines)"
    )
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
    has_maps = args.edition.has_terrain
    if has_maps and args.rank is None:
        raise Problem(f"{args.edition.flag} needs --rank RANK, the battle to deal")
    if args.json and not has_maps:
        raise Problem("--json goes with --tour")
    if args.rank is None and args.sweep is None:
        raise Problem("say what to deal: --rank RANK, or --sweep WxHxM --start X,Y")
    order_for = _crossings(args) if args.sweep is None else _digging_fields(args)
    first = fresh_seed() if args.seed is None else args.seed
    if first + args.count - 1 > LARGEST_SEED:
        raise Problem(f"--count goes past the last seed, {LARGEST_SEED}")
    wants_fair = not args.wild if args.sweep is None else args.fair
    status = 0
    for seed in range(first, first + args.count):
        dealt = deal(order_for(seed))
        if args.json:
            print(json.dumps(_facts(dealt)))
        elif has_maps:
            print(format_map(TourMap(dealt.layout, dealt.par, dealt.seconds)), end="\n\n")
        else:
            print(dealt.layout, end="\n\n")
        if wants_fair and not dealt.is_fair:
            complain(f"the field of seed {seed} could not be made fair: it may need a guess")
            status = 1
    return status


def _facts(dealt: Deal) -> dict[str, object]:
    layout = dealt.layout
    return {
        **layout.grid._asdict(),
        "seconds": dealt.seconds,
        "par": dealt.par,
        "start": layout.start,
        "flag": layout.flag,
        "bombs": sorted(layout.bombs),
        **listed(layout.grid, layout.terrain),
    }


def _crossings(args: argparse.Namespace) -> Callable[[int], Order]:
    if args.start is not None:
        raise Problem("--start goes with --sweep; a crossing has a start of its own")
    if args.fair:
        raise Problem("--fair goes with --sweep; a rank's fields are fair unless --wild is given")
    rules = edition(args)
    rank = rules.rank_named(args.rank)
    return lambda seed: rules.order(rank, seed, wild=args.wild)


def _digging_fields(args: argparse.Namespace) -> Callable[[int], DiggingOrder]:
    if args.wild:
        raise Problem("--wild goes with --rank; a digging field is wild unless --fair is given")
    size = _LIMITS.check(_LIMITS.parse(args.sweep), fair=args.fair)
    start = _start_square(args.start, size.grid)
    return lambda seed: DiggingOrder(size.grid, size.mines, seed, start, args.fair)


def _start_square(text: str | None, grid: Grid) -> Square:
    if text is None:
        raise Problem("--sweep needs --start X,Y, the square of the first dig")
    match [whole_number(word.strip()) for word in text.split(",")]:
        case [int(x), int(y)] if grid.holds((x, y)):
            return x, y
    last = f"{grid.width - 1},{grid.height - 1}"
    raise Problem(f"--start must be X,Y from 0,0 to {last}, not {quoted(text)}")
