"""`xtmines scores`: show or check the tables, change what is in them, or set up a shared folder."""

import argparse
import json
import os
from collections.abc import Sequence

from msgspec.structs import asdict
from tabulate import tabulate

from xtmines.core.errors import Problem, reason
from xtmines.core.orders import WILD
from xtmines.core.text import counted
from xtmines.store.days import today
from xtmines.store.disk.folders import ScoreFolder, can_share, named_score_folder, score_folder
from xtmines.store.preferences import memory
from xtmines.store.scores.cells import WAITING_NOTE, cells_of, heads_of, place_text
from xtmines.store.scores.joining import bring_earlier_games, games_to_offer
from xtmines.store.scores.removing import remove_entry
from xtmines.store.scores.rows import (
    BOTS,
    CAMPAIGN,
    DAY_TABLES,
    MISSION,
    MISSION_FACTS,
    SWEEP,
    TABLES,
    TITLES,
    TOUR,
    TOUR_BOTS,
    BestTime,
    Row,
    seconds_text,
)
from xtmines.store.scores.shared_file import NAME, mend
from xtmines.store.scores.tables import Tables, has_tables, own_folder, with_tables
from xtmines.store.scores.waiting import deliver_waiting
from xtmines.store.scores.writing import is_for_several
from xtmines.terminal.arguments import (
    add_scores_option,
)
from xtmines.terminal.streams import complain, printable, status_line

_NUMBER_COLUMNS = {"#", "Score", "Seconds", "Time", "Steps", "Par"}


def declare(parser: argparse.ArgumentParser) -> None:
    parser.description = "Print a high-score table: Classic's, unless an option names another."
    parser.add_argument("--json", action="store_true", help="print JSON")
    parser.add_argument(
        "--tour",
        action="store_true",
        help="show the table of the tour of duty, or with --bots that of its headless games",
    )
    table = parser.add_mutually_exclusive_group()
    table.add_argument("--bots", action="store_true", help="show the table of headless games")
    table.add_argument("--daily", action="store_true", help="show the table of the daily campaign")
    table.add_argument("--mission", action="store_true", help="show the table of today's mission")
    table.add_argument("--sweep", action="store_true", help="show the best times of Sweep")
    table.add_argument(
        "--bring", action="store_true", help="bring your earlier scores into the table in use"
    )
    table.add_argument(
        "--remove", metavar="ID", help="take an entry out, for good; --json shows its id"
    )
    table.add_argument(
        "--setup",
        action="store_true",
        help="create the folder that the players of this machine share",
    )
    parser.add_argument(
        "--group", metavar="NAME", help="with --setup: the group that may enter scores"
    )
    parser.add_argument(
        "--verify", action="store_true", help="replay each entry and check its score"
    )
    parser.add_argument(
        "--own", action="store_true", help="use your own table, whichever other is in use"
    )
    add_scores_option(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    table = _table_asked_for(args)
    _refuse_what_would_do_nothing(args)
    if args.setup:
        from xtmines.store.scores.sharing import set_up

        _say(set_up(named_score_folder(args.scores), args.group))
        return 0
    folder = own_folder() if args.own else score_folder(args.scores)
    is_named = not args.own and named_score_folder(args.scores) is not None
    if args.verify:
        if is_named and (doubt := _doubt_about(folder)):
            raise Problem(f"nothing was checked: {doubt}")
        return _verify(folder, [table] if table else TABLES, as_json=args.json)
    for trouble in deliver_waiting(folder):
        complain(trouble)
    if args.remove is not None:
        _say(f"Removed {_described(remove_entry(folder, args.remove))}.")
    elif args.bring:
        _bring(folder)
    else:
        _show(folder, table or CAMPAIGN, as_json=args.json)
        # No error, since a named folder is made with its first score.
        if is_named and not args.json and (doubt := _doubt_about(folder)):
            _say(f"But {doubt}. Check the name, unless its first score is yet to come.")
    with_tables(folder, mend)
    return 0


def _refuse_what_would_do_nothing(args: argparse.Namespace) -> None:
    actions = {"--setup": args.setup, "--bring": args.bring, "--remove": args.remove is not None}
    action = next((name for name, is_asked in actions.items() if is_asked), "")
    if action and (args.json or args.verify or args.tour):
        raise Problem(f"{action} shows no table, so it cannot go with --json, --verify or --tour")
    if args.own and (args.setup or args.bring or args.scores):
        raise Problem("--own cannot go with --setup, --bring or --scores")
    if args.group is not None and not args.setup:
        raise Problem("--group goes with --setup")


def _doubt_about(folder: ScoreFolder) -> str:
    """Why the folder's name may be mistyped, or ""."""
    try:
        folder.path.stat()
    except FileNotFoundError:
        return f"there is no folder {folder.path}"
    except OSError as error:
        return f"cannot read {folder.path}: {reason(error)}"
    if not os.access(folder.path, os.X_OK) or not folder.path.is_dir():
        return f"{folder.path} is not a folder that you can open"
    return "" if has_tables(folder) else f"{folder.path} holds no score tables"


def _table_asked_for(args: argparse.Namespace) -> str | None:
    if not args.tour:
        return next((table for table in (BOTS, *DAY_TABLES, SWEEP) if getattr(args, table)), None)
    if args.daily or args.mission or args.sweep:
        raise Problem("--tour cannot go with --daily, --mission or --sweep")
    return TOUR_BOTS if args.bots else TOUR


def _bring(folder: ScoreFolder) -> None:
    if count := bring_earlier_games(folder):
        _say(f"Brought {counted(count, 'earlier score')} into {folder.path}.")
    else:
        _say("You have no earlier score left to bring.")


def _show(folder: ScoreFolder, table: str, *, as_json: bool) -> None:
    day = today()

    def read(tables: Tables) -> tuple[list[Sequence[Row]], set[str], int]:
        parts = tables.best_times().values() if table == SWEEP else [tables.scores(table, day)]
        return list(parts), tables.waiting, games_to_offer(tables)

    parts, waiting, earlier = with_tables(folder, read)
    placed = [(n, row, row.id in waiting) for part in parts for n, row in enumerate(part, 1)]
    if as_json:
        marks = {False: {}, True: {"waiting": True}}
        _print_json([{"place": n, **_facts(row), **marks[waits]} for n, row, waits in placed])
        return
    heads = heads_of(table)
    lines = [cells_of(place_text(n, is_waiting=waits), row) for n, row, waits in placed]
    _say(TITLES[table] + (f", {day}" if table in DAY_TABLES else "") + "\n")
    _say(_lined_up(heads, lines) if lines else "Nobody has placed yet.")
    if "Field" in heads and not all(row.fair for _, row, _ in placed):
        _say(f"\n{WILD}")
    if any(waits for _, _, waits in placed):
        _say(f"\n{WAITING_NOTE}")
    _say(f"\nThis is the {'shared ' * is_for_several(folder)}table in {folder.path}.")
    if can_share() and not is_for_several(folder) and not score_folder().is_shared:
        _say("To share one with everyone on this machine: sudo xtmines scores --setup")
    if earlier:
        _offer_to_bring(folder, earlier)


def _lined_up(heads: Sequence[str], lines: Sequence[Sequence[str]]) -> str:
    # The heads go in as a row, since tabulate would widen the columns of real ones.
    rows = [[printable(cell) for cell in row] for row in (heads, *lines)]
    sides = ["right" if head in _NUMBER_COLUMNS else "left" for head in heads]
    return tabulate(rows, tablefmt="plain", colalign=sides, disable_numparse=True)


def _offer_to_bring(folder: ScoreFolder, count: int) -> None:
    """Once. The window has an offer of its own, which no login script can use up."""
    key = f"bringing_printed_{folder.path}"
    if key not in memory.recall():
        memory.remember({key: "yes"})
        scores = counted(count, "earlier score")
        _say(f"Your own table (--own) has {scores}. To add them here: xtmines scores --bring")


def _verify(folder: ScoreFolder, tables: Sequence[str], *, as_json: bool) -> int:
    from xtmines.store.scores.verify import passed_over, verify

    with status_line() as show:
        verdicts = verify(folder, tables, lambda number: show(f"Checking entry {number:,}"))
    for remark in passed_over(folder):
        complain(remark)
    if with_tables(folder, mend):
        complain(f"{folder.path / NAME} did not match the players' files, and has been mended")
    failures = [verdict for verdict in verdicts if verdict.fault]
    if as_json:
        _print_json([{**_facts(entry), "fault": fault} for entry, fault in failures])
    else:
        for entry, fault in failures:
            _say(f"{_described(entry)}: {fault}")
        checked = counted(len(verdicts), "entry", "entries")
        _say(f"Checked {checked} in {folder.path}: {len(failures) or 'none'} failed.")
    return 1 if failures else 0


def _described(entry: Row) -> str:
    if isinstance(entry, BestTime):
        claim = f"{entry.preset} in {seconds_text(entry.milliseconds)} s on {entry.date}"
    else:
        claim = f"{counted(-entry.order, 'point')} on {entry.part or entry.date}"
    return f"{entry.table}: {entry.name} ({entry.login}), {claim}"


def _facts(entry: Row) -> dict[str, object]:
    facts = {**asdict(entry), "date": entry.date}
    if entry.table in (MISSION, SWEEP):
        return facts
    return {key: value for key, value in facts.items() if key not in MISSION_FACTS}


def _print_json(objects: list[dict[str, object]]) -> None:
    print(json.dumps(objects, indent=2))


def _say(text: str) -> None:
    print(printable(text))
