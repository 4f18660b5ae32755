"""`xtmines campaign`, `daily` and `mission`.

Each run imports only its own half: headless play needs no screen, and the window no protocol.
"""

import argparse
from dataclasses import replace

from xtmines.core.errors import Problem
from xtmines.core.orders import Deal
from xtmines.core.setup import Setup
from xtmines.modes.campaign.rules.classic import CLASSIC
from xtmines.modes.campaign.rules.edition import CampaignRules
from xtmines.modes.campaign.rules.editions import EDITIONS, edition_of
from xtmines.modes.campaign.rules.promotion import Battle
from xtmines.modes.campaign.rules.setups import campaign_setup
from xtmines.modes.campaign.rules.veteran.edition import VETERAN
from xtmines.terminal.arguments import (
    add_scores_option,
    read_integer,
    read_path,
    read_seed,
    suggest,
)
from xtmines.ui.services import Opening, Services

_STARS_IN_PLAY = ". In the window, a star that you have not earned is practice"


def declare(parser: argparse.ArgumentParser) -> None:
    parser.description = "Cross nine minefields, from grunt to god."
    add_edition_flags(parser, "campaign")
    suggest(
        (rank.name for rank in CLASSIC.ranks),
        parser.add_argument(
            "--rank",
            metavar="RANK",
            help="start as grunt (the default), corporal, lieutenant, captain, general, president, "
            "king, emperor or angel. In a veteran tour, any start above grunt is practice",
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
        "and a full stop for none. With --tour or --veteran it may also be a map, as 'xtmines "
        "deal' prints one with the same option",
    )
    parser.add_argument("--name", metavar="TEXT", help="the name for the high-score table")
    add_scores_option(parser)
    parser.add_argument(
        "--headless",
        action="store_true",
        help="open no window: read moves from standard input, and answer each line with a line "
        "of JSON. The moves are step, bomb, safe and throw with X Y; automark, extended and"
        " sanity with on or off; wait SECONDS; force, hint, next and resign. A veteran tour adds"
        " use PIECE X Y [X Y], and battle, take and drop with NAME",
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
        "practice. A friend's result is taken in",
    )
    parser.add_argument("--name", metavar="TEXT", help="the name for the high-score table")
    add_scores_option(parser)
    parser.set_defaults(run=run_mission)


def run(args: argparse.Namespace) -> int | Opening:
    setup, field = read_choices(args)
    if args.headless:
        from xtmines.modes.campaign.commands import headless

        return headless.play(setup, field, name=args.name, scores=args.scores)

    def show(services: Services) -> None:
        from xtmines.modes.campaign.screens.launch.campaign import begin

        if why := _why_not_earned(setup):
            services.notices.add(f"This run is practice: {why}.")
        practice = {"practice": "yes"} if why else {}
        begin(services, replace(setup, options={**setup.options, **practice}), field)

    return Opening(show, args.name, args.scores)


def _why_not_earned(setup: Setup) -> str:
    rules = edition_of(setup)
    if rules.stars <= 1 or setup.is_practice:
        return ""
    # The career's code would hold up every other first frame.
    from xtmines.modes.campaign.files.career import why_not_earned

    return why_not_earned(rules)


def run_daily(_: argparse.Namespace) -> Opening:
    from xtmines.modes.campaign.screens.launch.campaign import begin_daily

    return Opening(begin_daily)


def run_mission(args: argparse.Namespace) -> Opening:
    from xtmines.formats.codes import read_code
    from xtmines.formats.parcels import holds_parcel
    from xtmines.modes.campaign.screens.launch.mission import (
        begin_challenge,
        open_pasted,
        open_todays,
        terms_of,
    )

    if not args.code:
        return Opening(open_todays, args.name, args.scores)
    if holds_parcel(text := " ".join(args.code)):
        return Opening(lambda services: open_pasted(services, text), args.name, args.scores)
    challenge = read_code(text)
    terms_of(challenge)
    return Opening(lambda services: begin_challenge(services, challenge), args.name, args.scores)


def add_edition_flags(parser: argparse.ArgumentParser, command: str) -> None:
    """`edition` reads them."""
    flags, is_play = parser.add_mutually_exclusive_group(), command == "campaign"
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
        type=read_integer,
        help=f"with {VETERAN.flag}: how many stars, from 1 (the default) to {VETERAN.most_stars}"
        + _STARS_IN_PLAY * is_play,
    )
    which = "the first battle, as practice" if is_play else "the battle"
    suggest(
        VETERAN.battle_names,
        parser.add_argument(
            "--battle",
            metavar="NAME",
            help=f"with {VETERAN.flag}: {which}: {', '.join(VETERAN.battle_names)} "
            "(default: the seed picks one)",
        ),
    )
    parser.add_argument(
        "--hard", action="store_true", help="with --battle: as the harder of a promotion's two"
    )


def check_edition_options(args: argparse.Namespace) -> None:
    if args.stars is not None and not args.edition.most_stars:
        raise Problem(f"--stars goes with {VETERAN.flag}")
    if args.battle is not None and not args.edition.battle_names:
        raise Problem(f"--battle goes with {VETERAN.flag}")
    if args.hard and args.battle is None:
        raise Problem("--hard goes with --battle NAME")


def chosen_battle(args: argparse.Namespace) -> Battle | None:
    if args.battle is None:
        return None
    return edition(args).battle_named(args.battle, is_hard=args.hard)


def edition(args: argparse.Namespace) -> CampaignRules:
    rules: CampaignRules = args.edition
    check_edition_options(args)
    if args.stars is not None:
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
        rank,
        args.seed,
        wild=args.wild,
        chosen_field=is_chosen,
        rules=edition(args),
        battle=chosen_battle(args),
    )
    if not is_chosen:
        return setup, None
    from xtmines.modes.campaign.files.field_file import read_deal

    return setup, read_deal(args.field, edition(args))
