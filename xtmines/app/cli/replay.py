"""`xtmines replay`: watching a file, or with `--json` a summary of it."""

import argparse
import json

from xtmines.core.events import Ending
from xtmines.core.match import resume
from xtmines.core.record import Record
from xtmines.core.text import plain_name
from xtmines.modes.campaign.files.daily import day_of, table_of
from xtmines.modes.campaign.rules.game import Campaign
from xtmines.modes.countdown.rules import Countdown
from xtmines.modes.duel.names import names_in
from xtmines.modes.duel.rules import Duel
from xtmines.modes.sweep.click_review import Judgement, judge_clicks
from xtmines.modes.sweep.figures import wasted_clicks
from xtmines.modes.sweep.foreign.game import ForeignSweep
from xtmines.modes.sweep.foreign.reading import read_replay
from xtmines.modes.sweep.rules import Sweep
from xtmines.solver.three_bv import solved_three_bv, three_bv
from xtmines.store.records.stakes import Stakes
from xtmines.store.records.validation import PATIENCE
from xtmines.store.scores.rows import LONGEST_NAME, date_of
from xtmines.terminal.arguments import (
    read_path,
)
from xtmines.terminal.streams import complain
from xtmines.ui.services import Opening, Services

_DIGGING_VERBS = ("dig", "chord", "mark")


def declare(parser: argparse.ArgumentParser) -> None:
    parser.description = "Watch a recorded game."
    parser.add_argument(
        "file",
        metavar="FILE",
        type=read_path,
        help="our record, or another program's replay: RAWVF, or with ms_toollib installed AVF, "
        "EVF, RMV or MVF",
    )
    parser.add_argument(
        "--json", action="store_true", help="print a summary as JSON, and open no window"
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

    def show(services: Services) -> None:
        services.navigator.open_replay(lambda: record)
        for warning in warnings:
            services.notices.add(warning)

    return Opening(show)


def summary(record: Record) -> dict[str, object]:
    game = resume(record.kind, record).game
    notes, is_foreign = record.notes, isinstance(game, ForeignSweep)
    is_unfinished = not game.ending or (is_foreign and game.ending is Ending.GAVE_UP)
    facts: dict[str, object] = {
        "game": record.setup.game,
        "format": record.setup.word("format").lower() if is_foreign else "xtmines",
        "program": (record.setup.word("program") or None) if is_foreign else "xtmines",
        "player": plain_name(notes.get("name", ""), LONGEST_NAME) or None,
        "date": date_of(record.played_at) or None,
        "result": "unfinished" if is_unfinished else game.ending,
        "width": game.grid.width,
        "height": game.grid.height,
    }
    if isinstance(game, Duel):
        facts |= _duel(game, record)
    if isinstance(game, Sweep | Countdown | Duel):
        return facts | _digging(game, record)
    facts |= {"mines": len(record.deals[-1].layout.bombs), "milliseconds": game.now}
    return facts | _campaign(game) if isinstance(game, Campaign) else facts


def _digging(game: Sweep | Countdown | Duel, record: Record) -> dict[str, object]:
    """What tells of the mines is null while they can still be scored on."""
    field = game.field
    is_known = field.is_laid and not Stakes().why_not(record)
    moves = sum(timed.move.verb in _DIGGING_VERBS for timed in record.moves)
    facts: dict[str, object] = {
        "mines": field.size.mines,
        "milliseconds": game.milliseconds if isinstance(game, Sweep) else game.now,
        "clicks": (moves if isinstance(game, Duel) else game.clicks) + wasted_clicks(record.notes),
        "bbbv": three_bv(field.layout) if is_known else None,
        "bbbv_solved": solved_three_bv(field.layout, field.counts) if is_known else None,
    }
    if isinstance(game, Sweep):
        found = [click.judgement for click in judge_clicks(record, PATIENCE).values()]
        is_whole = is_known and Judgement.UNJUDGED not in found
        needless, forced = found.count(Judgement.NEEDLESS), found.count(Judgement.FORCED)
        facts["guesses"] = needless + forced if is_whole else None
        facts["needless_guesses"] = needless if is_whole else None
    return facts


def _duel(game: Duel, record: Record) -> dict[str, object]:
    names = names_in(record.notes)
    facts: dict[str, object] = {
        "players": list(names.values()),
        "winner": names[game.winner] if game.winner else None,
    }
    is_beaten = game.ending is Ending.WON and record.notes.get("seat", game.winner) != game.winner
    return facts | {"result": "lost"} if is_beaten else facts


def _campaign(game: Campaign) -> dict[str, object]:
    return {
        "edition": game.rules.name,
        "day": day_of(game.setup) or None,
        "of_the_day": table_of(game.setup) if day_of(game.setup) else None,
        "start_rank": game.start_rank.name,
        "rank": game.rank_name,
        "score": game.score,
        "crossings": len(game.tallies),
        "deaths": len(game.deaths),
    }
