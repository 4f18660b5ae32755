"""`xtmines scores`: show a table, check the tables, or set up a shared folder."""

import argparse
import json
import os
from collections.abc import Sequence

from xtmines.cli.columns import lined_up, printable
from xtmines.cli.streams import complain, status_line
from xtmines.errors import Problem, reason
from xtmines.games.fairness import WILD
from xtmines.store.days import today
from xtmines.store.disk.folders import ScoreFolder, can_share, named_score_folder, score_folder
from xtmines.store.scores.cells import cells_of, heads_of
from xtmines.store.scores.rows import (
    BOTS,
    CAMPAIGN,
    DAY_TABLES,
    MISSION,
    SWEEP,
    TABLES,
    TITLES,
    TOUR,
    TOUR_BOTS,
    Row,
    ScoreRow,
    fairness,
    seconds_text,
)
from xtmines.store.scores.tables import best_times, has_tables, read_table
from xtmines.store.scores.waiting import deliver_waiting
from xtmines.text import counted

_MISSION_FACTS = ("medal", "milliseconds", "steps", "par")
_TIME_COLUMNS = ("Board", "Field", "#", "Name", "Login", "Seconds", "Date")
_NUMBER_COLUMNS = {"#", "Score", "Seconds", "Time", "Steps", "Par"}


def run(args: argparse.Namespace) -> int:
    table = _table_asked_for(args)
    if args.setup:
        return _set_up(args)
    if args.group is not None:
        raise Problem("--group goes with --setup")
    folder = score_folder(args.scores)
    is_named = named_score_folder(args.scores) is not None
    if args.verify:
        if is_named and (doubt := _doubt_about(folder)):
            raise Problem(f"nothing was checked: {doubt}")
        return _verify(folder, [table] if table else TABLES, as_json=args.json)
    for trouble in deliver_waiting():
        complain(trouble)
    if table == SWEEP:
        _show_times(folder, as_json=args.json)
    else:
        _show_scores(folder, table or CAMPAIGN, as_json=args.json)
    # No error, since a named folder is made with its first score.
    if is_named and not args.json and (doubt := _doubt_about(folder)):
        _say(f"But {doubt}. Check the name, unless its first score is yet to come.")
    return 0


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
    if args.daily or args.mission or args.sweep or args.setup:
        raise Problem("--tour cannot go with --daily, --mission, --sweep or --setup")
    return TOUR_BOTS if args.bots else TOUR


def _set_up(args: argparse.Namespace) -> int:
    from xtmines.store.scores.sharing import set_up

    if args.json or args.verify:
        raise Problem("--setup shows no table, so it cannot go with --json or --verify")
    _say(set_up(named_score_folder(args.scores), args.group))
    return 0


def _show_scores(folder: ScoreFolder, table: str, *, as_json: bool) -> None:
    day = today()
    entries = list(enumerate(read_table(folder, table, day), 1))
    if as_json:
        _print_json([{"place": place, **_facts(entry)} for place, entry in entries])
        return
    heads, rows = heads_of(table), [cells_of(place, entry) for place, entry in entries]
    _show(TITLES[table] + (f", {day}" if table in DAY_TABLES else ""), heads, rows, folder)


def _show_times(folder: ScoreFolder, *, as_json: bool) -> None:
    tables = sorted(best_times(folder).items(), key=lambda table: _board_order(*table[0]))
    times = [placed for _, table in tables for placed in enumerate(table, 1)]
    if as_json:
        _print_json([{"place": place, **_facts(time)} for place, time in times])
        return
    rows = [
        (t.preset, fairness(t.fair), str(n), t.name, t.login, seconds_text(t.milliseconds), t.date)
        for n, t in times
    ]
    _show(TITLES[SWEEP], _TIME_COLUMNS, rows, folder)


def _board_order(preset: str, fair: bool) -> tuple[int, bool]:
    from xtmines.games.sweep import PRESETS

    return [*PRESETS, preset].index(preset), fair


def _verify(folder: ScoreFolder, tables: Sequence[str], *, as_json: bool) -> int:
    from xtmines.store.scores.verify import passed_over, verify

    with status_line() as show:
        verdicts = list(verify(folder, tables, lambda n, of: show(f"Checking {n:,} of {of:,}")))
    for remark in passed_over(folder, tables):
        complain(remark)
    failures = [verdict for verdict in verdicts if verdict.fault]
    if as_json:
        _print_json([{**_facts(entry), "fault": fault} for entry, fault in failures])
    else:
        for entry, fault in failures:
            _say(f"{entry.table}: {entry.name} ({entry.login}), {_claim(entry)}: {fault}")
        checked = counted(len(verdicts), "entry", "entries")
        _say(f"Checked {checked} in {folder.path}: {len(failures) or 'none'} failed.")
    return 1 if failures else 0


def _claim(entry: Row) -> str:
    if isinstance(entry, ScoreRow):
        return f"{counted(entry.score, 'point')} on {entry.day or entry.date}"
    return f"{entry.preset} in {seconds_text(entry.milliseconds)} s on {entry.date}"


def _facts(entry: Row) -> dict[str, object]:
    facts = {**entry._asdict(), "date": entry.date}
    if isinstance(entry, ScoreRow) and entry.table != MISSION:
        return {key: value for key, value in facts.items() if key not in _MISSION_FACTS}
    return facts


def _print_json(objects: list[dict[str, object]]) -> None:
    print(json.dumps(objects, indent=2))


def _show(
    title: str, heads: Sequence[str], rows: Sequence[Sequence[str]], folder: ScoreFolder
) -> None:
    _say(f"{title}\n")
    _say("\n".join(lined_up(heads, rows, _NUMBER_COLUMNS)) if rows else "Nobody has placed yet.")
    if "Field" in heads and any(row[heads.index("Field")] == fairness(False) for row in rows):
        _say(f"\n{WILD}")
    if folder.is_shared:
        _say(f"\nThis is the shared table in {folder.path}.")
    else:
        _say(f"\nThis is the table in {folder.path}.")
        if can_share():
            _say("To share one with everyone on this machine: sudo xtmines scores --setup")


def _say(text: str) -> None:
    print(printable(text))
