"""`xtmines campaign`: the choices that the window and headless play share."""

import argparse

from xtmines.errors import Problem
from xtmines.games.campaign.game import campaign_setup
from xtmines.games.campaign.rules import CLASSIC, CampaignRules
from xtmines.games.campaign.tour import TOUR
from xtmines.games.setup import Setup
from xtmines.logic.orders import Deal


def edition(args: argparse.Namespace) -> CampaignRules:
    if args.tour and args.wild:
        raise Problem("--wild cannot go with --tour: every field of the tour is fair")
    return TOUR if args.tour else CLASSIC


def read_choices(args: argparse.Namespace) -> tuple[Setup, Deal | None]:
    """The game that the arguments ask for, and its first field if they name one."""
    rank = "grunt" if args.rank is None else args.rank
    is_chosen = args.field is not None
    setup = campaign_setup(
        rank, args.seed, wild=args.wild, chosen_field=is_chosen, rules=edition(args)
    )
    if not is_chosen:
        return setup, None
    from xtmines.cli.campaign_field import read_deal

    return setup, read_deal(args.field, is_tour=args.tour)
