"""`xtmines duel`: every argument is checked before the window opens."""

import argparse
import re

from xtmines.core.errors import Problem
from xtmines.core.text import quoted
from xtmines.modes.duel.bot import STRENGTHS, strength_named
from xtmines.modes.duel.net.addresses import parse_address, parse_code, split_link
from xtmines.modes.duel.screens.lobby import begin
from xtmines.modes.duel.screens.plans import Plan, Way
from xtmines.modes.duel.terms import Terms, parse_terms
from xtmines.terminal.arguments import (
    read_integer,
    read_port,
    suggest,
)
from xtmines.ui.services import Opening


def declare(parser: argparse.ArgumentParser) -> None:
    parser.description = "Share one field with an opponent."
    opponent = parser.add_mutually_exclusive_group()
    suggest(
        STRENGTHS,
        opponent.add_argument(
            "--bot", metavar="LEVEL", help="play the computer: easy, medium or hard"
        ),
    )
    opponent.add_argument(
        "--host",
        action="store_true",
        help="wait here for an opponent, who needs only the link and a browser",
    )
    opponent.add_argument(
        "--join", metavar="ADDRESS", help="join a host or a server, or follow a link"
    )
    parser.add_argument(
        "--room",
        metavar="CODE",
        help="the room to meet in: ten letters and digits. A host gets a random one unless it "
        "gives one",
    )
    parser.add_argument("--name", metavar="TEXT", help="your nickname")
    parser.add_argument("--watch", action="store_true", help="watch the duel instead of playing")
    parser.add_argument(
        "--parallel", action="store_true", help="no turns: both players dig at will"
    )
    parser.add_argument("--size", metavar="WxH", help="from 9x9 to 64x40 (default 32x20)")
    parser.add_argument(
        "--density",
        metavar="N",
        type=_read_permille,
        help="per cent of mines, from 10 to 25 in tenths (default 17)",
    )
    parser.add_argument(
        "--seconds",
        metavar="N",
        type=read_integer,
        help="seconds a turn, from 5 to 120 (default 25)",
    )
    parser.add_argument("--port", metavar="N", type=read_port, help="the port to host on")
    parser.add_argument(
        "--public", metavar="URL", help="where friends find the hosted duel, if by a name"
    )
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> Opening:
    plan = read_plan(args)
    return Opening(lambda services: begin(services, plan), args.name)


def _read_permille(word: str) -> int:
    whole, point, tenths = word.strip().replace(",", ".").partition(".")
    if point and not re.fullmatch(r"[0-9]0*", tenths):
        raise argparse.ArgumentTypeError(
            f"must be a per cent such as 17 or 17.5, not {quoted(word)}"
        )
    return 10 * read_integer(whole) + int(tenths[:1] or 0)


def read_plan(args: argparse.Namespace) -> Plan:
    if args.join is not None:
        args.join, linked_room = split_link(args.join)
        parse_address(args.join)
        if linked_room and args.room is not None:
            raise Problem("the link holds the room code already: leave out --room")
        args.room = linked_room or args.room
    if args.public is not None:
        parse_address(args.public)
    has_terms = args.parallel or {args.size, args.density, args.seconds} != {None}
    _check_together(args, has_terms=has_terms)
    return Plan(
        _way(args),
        _terms(args) if has_terms else None,
        level="" if args.bot is None else strength_named(args.bot).name,
        address=args.join or "",
        room="" if args.room is None else parse_code(args.room),
        port=args.port,
        public=args.public or "",
    )


def _terms(args: argparse.Namespace) -> Terms:
    terms = parse_terms(args.size, parallel=args.parallel, seconds=args.seconds)
    return terms if args.density is None else terms.with_permille(args.density)


def _check_together(args: argparse.Namespace, *, has_terms: bool) -> None:
    has_room = args.room is not None
    if has_room and args.bot is not None:
        raise Problem("a duel with a bot has no room code: leave out --room")
    if args.watch and not (has_room and args.join is not None):
        raise Problem("--watch needs --join ADDRESS and --room CODE")
    if has_room and has_terms and not args.host:
        raise Problem("whoever opens a room chooses its size, density, clock and mode, not --room")
    if args.public is not None and not args.host:
        raise Problem("--public goes with --host")
    if args.port is not None and not args.host:
        raise Problem("--port goes with --host; to join on another port, use --join HOST:PORT")


def _way(args: argparse.Namespace) -> Way | None:
    if args.bot is not None:
        return Way.BOT
    if args.join is None:
        return Way.HOST if args.host else None
    if args.room is None:
        return Way.PAIR
    return Way.WATCH if args.watch else Way.JOIN
