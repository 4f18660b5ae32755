"""`xtmines deal --rank`."""

import argparse
import json
from collections.abc import Callable

from xtmines.core.errors import Problem
from xtmines.core.orders import Deal, Order, TourMap
from xtmines.formats.maps import format_map
from xtmines.modes.campaign.commands.campaign import (
    add_edition_flags,
    check_edition_options,
    chosen_battle,
    edition,
)
from xtmines.modes.campaign.commands.report import listed
from xtmines.modes.campaign.rules.classic import CLASSIC
from xtmines.terminal.dealing import Dealing


class CampaignDealing(Dealing):
    """A rank's fields. Those with ground print as maps, or as JSON."""

    option = "rank"
    metavar = "RANK"
    help = "deal campaign fields of this rank"
    suggestions = tuple(rank.name for rank in CLASSIC.ranks)
    usage = "--rank RANK"

    def add_options(self, parser: argparse.ArgumentParser) -> None:
        parser.add_argument("--wild", action="store_true", help="with --rank: promise a route only")
        add_edition_flags(parser, "deal")
        parser.add_argument(
            "--json",
            action="store_true",
            help="with --tour or --veteran: print each field as a line of JSON",
        )

    def check(self, args: argparse.Namespace) -> None:
        if args.edition.flag and args.rank is None:
            raise Problem(f"{args.edition.flag} needs --rank RANK, the battle to deal")
        check_edition_options(args)
        if args.json and not args.edition.ground:
            raise Problem("--json goes with --tour")

    def refuse_options(self, args: argparse.Namespace) -> None:
        if args.wild:
            raise Problem("--wild goes with --rank; a digging field is wild unless --fair is given")

    def orders(self, args: argparse.Namespace) -> Callable[[int], Order]:
        rules = edition(args)
        rank, battle = rules.rank_named(args.rank), chosen_battle(args)
        return lambda seed: rules.order(rank, seed, wild=args.wild, battle=battle)

    def wants_fair(self, args: argparse.Namespace) -> bool:
        return not args.wild

    def text_of(self, order: Order, dealt: Deal, args: argparse.Namespace) -> str:
        if args.json:
            return json.dumps(_facts(dealt) | edition(args).facts_of(order))
        if args.edition.ground:
            return f"{format_map(TourMap(dealt.layout, dealt.par, dealt.seconds))}\n"
        return super().text_of(order, dealt, args)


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
