"""`xtmines replay`: watching a file, or with `--json` a summary of it."""

import argparse
import json

from xtmines.app.modes import read_replay
from xtmines.core.errors import blaming
from xtmines.core.match import resume
from xtmines.core.record import Record
from xtmines.core.text import plain_name
from xtmines.store.scores.catalogue import SCORING
from xtmines.store.scores.rows import LONGEST_NAME, date_of
from xtmines.terminal.arguments import (
    read_path,
)
from xtmines.terminal.streams import complain, printable
from xtmines.ui.services import Opening, Services


def declare(parser: argparse.ArgumentParser) -> None:
    parser.description = "Watch a recorded game."
    parser.add_argument(
        "file",
        metavar="FILE",
        type=read_path,
        help="our record, or another program's replay: RAWVF, or with ms_toollib installed AVF, "
        "EVF, RMV or MVF",
    )
    printed = parser.add_mutually_exclusive_group()
    printed.add_argument(
        "--json", action="store_true", help="print a summary as JSON, and open no window"
    )
    printed.add_argument(
        "--share",
        action="store_true",
        help="print a finished mission's result, as Copy result gives it, and open no window",
    )
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int | Opening:
    warnings: list[str] = []
    record = read_replay(args.file, warnings.append)
    for warning in warnings:
        complain(warning)
    if args.json:
        print(json.dumps(summary(record)))
        return 0
    if args.share:
        with blaming(args.file):
            _share(record)
        return 0

    def show(services: Services) -> None:
        services.navigator.open_replay(lambda: record)
        for warning in warnings:
            services.notices.add(warning)

    return Opening(show)


def _share(record: Record) -> None:
    from xtmines.modes.campaign.sharing.sending import share
    from xtmines.store.preferences.settings_file import read_settings

    settings, complaints = read_settings()
    text, remark = share(record, settings.site, settings.name)
    print(printable(text))
    for line in filter(None, (*complaints, remark)):
        complain(line)


def summary(record: Record) -> dict[str, object]:
    game = resume(record.kind, record).game
    return {
        "game": record.setup.game,
        "format": "xtmines",
        "program": "xtmines",
        "player": plain_name(record.notes.get("name", ""), LONGEST_NAME) or None,
        "date": date_of(record.played_at) or None,
        "result": game.ending or "unfinished",
        "width": game.grid.width,
        "height": game.grid.height,
        **SCORING[record.setup.game].facts(game, record),
    }
