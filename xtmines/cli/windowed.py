"""The commands that open a window. Their arguments are checked before it opens."""

import argparse
from pathlib import Path

from xtmines.store.rows import LONGEST_NAME
from xtmines.text import plain
from xtmines.ui import launch


def title(args: argparse.Namespace) -> int:
    return open_window("menus.title.offer_boot_camp")


def campaign(args: argparse.Namespace) -> int:
    from xtmines.cli.campaign import read_choices

    choices = read_choices(args)
    return open_window("campaign.starting.begin", *choices, name=args.name, scores=args.scores)


def daily(args: argparse.Namespace) -> int:
    return open_window("campaign.starting.begin_daily")


def replay(args: argparse.Namespace) -> int:
    from xtmines.store.replays import open_record

    return open_window("replay.viewer.watch", open_record(args.file))


def open_window(
    opening: str, *arguments: object, name: str | None = None, scores: Path | None = None
) -> int:
    launch.run(opening, arguments, plain(name or "", LONGEST_NAME), scores)
    return 0
