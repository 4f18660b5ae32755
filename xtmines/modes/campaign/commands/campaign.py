"""`xtmines campaign`, `daily` and `mission`.

Each run imports only its own half: headless play needs no screen, and the window no protocol.
"""

import argparse

from xtmines.core.errors import Problem
from xtmines.core.orders import Deal
from xtmines.core.setup import Setup
from xtmines.modes.campaign.rules.classic import CLASSIC
from xtmines.modes.campaign.rules.edition import CampaignRules
from xtmines.modes.campaign.rules.editions import EDITIONS
from xtmines.modes.campaign.rules.game import campaign_setup
from xtmines.modes.campaign.rules.veteran.edition import VETERAN
from xtmines.terminal.arguments import (
    add_scores_option,
    read_path,
    read_seed,
    suggest,
)
from xtmines.ui.services import Opening, Services


def declare(parser: argparse.ArgumentParser) -> None:
    parser.description = "Cross nine minefields, from grunt to god."
    add_edition_flags(parser, "campaign")
    suggest(
        (rank.name for rank in CLASSIC.ranks),
        parser.add_argument(
            "--rank",
            metavar="RANK",
            help="start as grunt (the default), corporal, lieutenant, captain, general, president, "
            "king, emperor or angel",
        ),
    )
    parser.add_argument(
        "--seed", metavar="N", type=read_seed, help="play the fields of this seed, as practice"
    )
    parser.add_argument(
        "--wild",
        action="store_true",
        help="in Classic, promise a route only: the field may force a guess",
    )
    parser.add_argument(
        "--field",
        metavar="FILE",
        type=read_path,
        help="play this field file first, as practice. It has one line a row, with * for a bomb "
        "and a full stop for none. With --tour it may also be a map, as 'xtmines deal "
        "--tour' prints one",
    )
    parser.add_argument("--name", metavar="TEXT", help="the name for the high-score table")
    add_scores_option(parser)
    parser.add_argument(
        "--headless",
        action="store_true",
        help="open no window: read moves from standard input, and answer each line with a line "
        "of JSON. The moves are step, bomb, safe and throw with X Y; automark, extended and"
        " sanity with on or off; wait SECONDS; force, hint, next and resign",
    )
    parser.set_defaults(run=run)


def declare_daily(parser: argparse.ArgumentParser) -> None:
    parser.description = "Play the Classic campaign of your calendar day, the same for everyone."
    parser.set_defaults(run=run_daily)


def declare_mission(parser: argparse.ArgumentParser) -> None:
    parser.description = (
        "Play today's mission (by your own calendar): one field of the tour, the same for "
        "everyone, easy on Monday and hardest on Sunday. The first attempt counts."
    )
    parser.add_argument(
        "code",
        metavar="CODE",
        nargs="*",
        help="a challenge code, to play its field instead. Letter case, spaces and hyphens make "
        "no difference. The code of today's mission starts today's attempt; any other is "
        "practice",
    )
    parser.add_argument("--name", metavar="TEXT", help="the name for the high-score table")
    add_scores_option(parser)
    parser.set_defaults(run=run_mission)


def run(args: argparse.Namespace) -> int | Opening:
    choices = read_choices(args)
    if args.headless:
        from xtmines.modes.campaign.commands import headless

        return headless.play(*choices, name=args.name, scores=args.scores)

    def show(services: Services) -> None:
        from xtmines.modes.campaign.screens.launch.campaign import begin

        begin(services, *choices)

    return Opening(show, args.name, args.scores)


def run_daily(_: argparse.Namespace) -> Opening:
    from xtmines.modes.campaign.screens.launch.campaign import begin_daily

    return Opening(begin_daily)


def run_mission(args: argparse.Namespace) -> Opening:
    from xtmines.formats.codes import read_code
    from xtmines.modes.campaign.screens.launch.mission import begin_challenge, open_todays, terms_of

    if not args.code:
        return Opening(open_todays, args.name, args.scores)
    challenge = read_code(" ".join(args.code))
    terms_of(challenge)
    return Opening(lambda services: begin_challenge(services, challenge), args.name, args.scores)


def add_edition_flags(parser: argparse.ArgumentParser, command: str) -> None:
    """`edition` reads them."""
    flags = parser.add_mutually_exclusive_group()
    for rules in EDITIONS:
        if rules.flag:
            words = rules.flag_help[command]
            flags.add_argument(
                rules.flag, dest="edition", action="store_const", const=rules, help=words
            )
        else:
            parser.set_defaults(edition=rules)
    parser.add_argument(
        "--stars",
        metavar="N",
        type=int,
        help=f"with {VETERAN.flag}: how many stars, from 1 (the default) to {VETERAN.most_stars}",
    )


def edition(args: argparse.Namespace) -> CampaignRules:
    rules: CampaignRules = args.edition
    if args.stars is not None:
        if not rules.most_stars:
            raise Problem(f"--stars goes with {VETERAN.flag}")
        rules = rules.with_stars(args.stars)
    if args.wild and not rules.has_wild_fields:
        why = f"every field of {rules.in_a_sentence} is fair"
        raise Problem(f"--wild cannot go with {rules.flag}: {why}")
    return rules


def read_choices(args: argparse.Namespace) -> tuple[Setup, Deal | None]:
    """The game that the arguments ask for, and its first field if they name one."""
    rank = "grunt" if args.rank is None else args.rank
    is_chosen = args.field is not None
    setup = campaign_setup(
        rank, args.seed, wild=args.wild, chosen_field=is_chosen, rules=edition(args)
    )
    if not is_chosen:
        return setup, None
    from xtmines.modes.campaign.commands.field_file import read_deal

    return setup, read_deal(args.field, edition(args))
