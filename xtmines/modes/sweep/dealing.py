"""`xtmines deal --sweep`."""

import argparse
from collections.abc import Callable

from xtmines.core.digging.sizes import SizeLimits
from xtmines.core.errors import Problem
from xtmines.core.grid import LARGEST_FIELD, SMALLEST_FIELD, Grid, Square
from xtmines.core.orders import DiggingOrder
from xtmines.core.text import quoted, whole_number
from xtmines.modes.sweep.rules import PRESETS
from xtmines.terminal.dealing import Dealing

#: Wider than Sweep's own limits: whatever a field file can hold.
_LIMITS = SizeLimits(
    SMALLEST_FIELD, LARGEST_FIELD, fewest_mines=1, most_percent=100, presets=PRESETS
)


class SweepDealing(Dealing):
    """Digging fields of any size."""

    option = "sweep"
    metavar = "WxHxM"
    help = "deal digging fields of this width, height and number of mines"
    usage = "--sweep WxHxM --start X,Y"

    def add_options(self, parser: argparse.ArgumentParser) -> None:
        parser.add_argument(
            "--start", metavar="X,Y", help="with --sweep: the first dig, which is safe"
        )
        parser.add_argument(
            "--fair",
            action="store_true",
            help="with --sweep: no guess is needed (up to 25%% mines)",
        )

    def refuse_options(self, args: argparse.Namespace) -> None:
        if args.start is not None:
            raise Problem("--start goes with --sweep; a crossing has a start of its own")
        if args.fair:
            raise Problem(
                "--fair goes with --sweep; a rank's fields are fair unless --wild is given"
            )

    def orders(self, args: argparse.Namespace) -> Callable[[int], DiggingOrder]:
        size = _LIMITS.check(_LIMITS.parse(args.sweep), fair=args.fair)
        start = _start_square(args.start, size.grid)
        return lambda seed: DiggingOrder(size.grid, size.mines, seed, start, args.fair)

    def wants_fair(self, args: argparse.Namespace) -> bool:
        return bool(args.fair)


def _start_square(text: str | None, grid: Grid) -> Square:
    if text is None:
        raise Problem("--sweep needs --start X,Y, the square of the first dig")
    match [whole_number(word.strip()) for word in text.split(",")]:
        case [int(x), int(y)] if grid.holds((x, y)):
            return x, y
    last = f"{grid.width - 1},{grid.height - 1}"
    raise Problem(f"--start must be X,Y from 0,0 to {last}, not {quoted(text)}")
