"""`xtmines scores`: show or check the tables, change what is in them, or set up a shared folder."""

import argparse
import atexit
import gc
import json
import os
from collections.abc import Sequence

from msgspec.structs import asdict

from xtmines.app.cli import friends
from xtmines.core.errors import Problem, reason
from xtmines.core.orders import WILD
from xtmines.core.text import counted
from xtmines.modes.campaign.files.tables import MISSION, RUN_FACTS
from xtmines.store.days import today
from xtmines.store.disk.folders import ScoreFolder, can_share, named_score_folder, score_folder
from xtmines.store.preferences import memory
from xtmines.store.scores.catalogue import all_tables
from xtmines.store.scores.definitions import FIELD, SEALED_NOTE, WAITING_NOTE, Flag, Table
from xtmines.store.scores.rows import Row, numbered
from xtmines.store.scores.tables import Tables, has_tables, own_folder, with_tables
from xtmines.store.scores.writing import is_for_several
from xtmines.terminal.arguments import (
    add_scores_option,
)
from xtmines.terminal.sheets import lined_up
from xtmines.terminal.streams import complain, printable, status_line


def declare(parser: argparse.ArgumentParser) -> None:
    usual = _table_of(set()).in_help
    parser.description = f"Print a high-score table: {usual}, unless an option names another."
    parser.add_argument("--json", action="store_true", help="print JSON")
    table = parser.add_mutually_exclusive_group()
    for option, words, combines in _flags():
        group = parser if combines else table
        group.add_argument(option, action="append_const", const=option, dest="flags", help=words)
    table.add_argument(
        "--week", action="store_true", help="show this week's standings in the daily missions"
    )
    table.add_argument(
        "--bring", action="store_true", help="bring your earlier scores into the table in use"
    )
    table.add_argument(
        "--remove", metavar="ID", help="take an entry out, for good; --json shows its id"
    )
    friends.declare(table)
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
    table = _table_of(set(args.flags or ()))
    _refuse_what_would_do_nothing(args)
    if friends.option_given(args):
        return friends.run(args)
    if args.remove and friends.remove_result(args.remove):
        return 0
    if args.setup:
        from xtmines.store.scores.sharing import set_up

        _say(set_up(named_score_folder(args.scores), args.group))
        return 0
    folder = own_folder() if args.own else score_folder(args.scores)
    is_named = not args.own and named_score_folder(args.scores) is not None
    if args.week:
        _show_week(folder, as_json=args.json)
        return 0
    if args.verify:
        if is_named and (doubt := _doubt_about(folder)):
            raise Problem(f"nothing was checked: {doubt}")
        return _verify(folder, [table.name] if args.flags else [], as_json=args.json)
    # Only here, since `--week` may run at every login, and writes to no table.
    from xtmines.store.scores.removing import remove_entry
    from xtmines.store.scores.shared_file import mend
    from xtmines.store.scores.waiting import deliver_waiting

    for trouble in deliver_waiting(folder):
        complain(trouble)
    if args.remove is not None:
        _say(f"Removed {_described(remove_entry(folder, args.remove))}.")
    elif args.bring:
        _bring(folder)
    else:
        _show(folder, table, as_json=args.json)
        # No error, since a named folder is made with its first score.
        if is_named and not args.json and (doubt := _doubt_about(folder)):
            _say(f"But {doubt}. Check the name, unless its first score is yet to come.")
    with_tables(folder, mend)
    return 0


def _refuse_what_would_do_nothing(args: argparse.Namespace) -> None:
    actions = {"--setup": args.setup, "--bring": args.bring, "--remove": args.remove is not None}
    asked = (name for name, is_asked in actions.items() if is_asked)
    action = next(asked, friends.option_given(args))
    if action and (args.json or args.verify or args.flags):
        others = ["--json", "--verify", *(flag.option for flag in _flags() if flag.combines)]
        raise Problem(f"{action} shows no table, so it cannot go with {_any_of(others)}")
    if args.week and (args.verify or args.flags):
        raise Problem(f"--week cannot go with {args.flags[0] if args.flags else '--verify'}")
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


def _flags() -> list[Flag]:
    """Of all tables. Those that go with others come first, since a usage line groups the rest."""
    flags = {flag for table in all_tables().values() for flag in table.flags}
    return sorted(flags, key=lambda flag: (not flag.combines, flag.option))


def _table_of(given: set[str]) -> Table:
    """Raises `Problem` for options that choose none."""
    tables = {frozenset(f.option for f in table.flags): table for table in all_tables().values()}
    if table := tables.get(frozenset(given)):
        return table
    options = [flag.option for flag in _flags()]
    first = next(option for option in options if option in given)
    fitting = {option for chosen in tables if first in chosen for option in chosen}
    raise Problem(f"{first} cannot go with {_any_of([o for o in options if o not in fitting])}")


def _any_of(options: Sequence[str]) -> str:
    return " or ".join(filter(None, (", ".join(options[:-1]), options[-1])))


def _bring(folder: ScoreFolder) -> None:
    from xtmines.store.scores.joining import bring_earlier_games

    if count := bring_earlier_games(folder):
        _say(f"Brought {counted(count, 'earlier score')} into {folder.path}.")
    else:
        _say("You have no earlier score left to bring.")


def _show(folder: ScoreFolder, table: Table, *, as_json: bool) -> None:
    from xtmines.store.scores.joining import games_to_offer

    day = today()
    is_sealed = table.is_daily and _is_sealed(day, table)

    def read(tables: Tables) -> tuple[Sequence[Row], set[str], int]:
        rows: Sequence[Row] = tables.rows(table.name, day)
        if table.name == MISSION:
            from xtmines.modes.campaign.files import league

            rows = [row if is_sealed else tables.studied(row) for row in rows]
            rows = league.with_friends(rows, league.readable_friends(day, day, complain))
        return rows, tables.waiting, games_to_offer(tables)

    rows, waiting, earlier = with_tables(folder, read)
    if as_json:
        _print_json([_listed(place, row, waiting, is_sealed) for place, row in numbered(rows)])
        return
    sheet = table.sheet(rows, waiting, is_sealed=is_sealed)
    sheet = sheet.without(lambda column: column.is_slow and table.name != MISSION)
    _say(table.title + f", {day}" * table.is_daily + "\n")
    _say(lined_up(sheet) if rows else "Nobody has placed yet.")
    if rows and is_sealed:
        _say(f"\n{SEALED_NOTE}")
    if FIELD in table.columns and not all(row.fair for row in rows):
        _say(f"\n{WILD}")
    if any(row.id in waiting for row in rows):
        _say(f"\n{WAITING_NOTE}")
    _say(f"\nThis is the {'shared ' * is_for_several(folder)}table in {folder.path}.")
    if can_share() and not is_for_several(folder) and not score_folder().is_shared:
        _say("To share one with everyone on this machine: sudo xtmines scores --setup")
    if earlier:
        _offer_to_bring(folder, earlier)


def _is_sealed(day: str, table: Table) -> bool:
    from xtmines.modes.campaign.files import daily

    return daily.is_sealed(day, table.name)


def _listed(place: int, row: Row, waiting: set[str], is_sealed: bool) -> dict[str, object]:
    facts = {"place": place, **_facts(row)}
    if is_sealed:
        # A machine's player has always had these keys filled.
        secrets = (*RUN_FACTS, *("medal", "steps", "walked") * row.is_friend)
        facts |= {key: None for key in secrets if key in facts}
    marks = {"waiting": row.id in waiting, "friend": row.is_friend}
    return facts | {mark: True for mark, is_so in marks.items() if is_so}


def _show_week(folder: ScoreFolder, *, as_json: bool) -> None:
    from xtmines.modes.campaign.commands.week import week_facts, week_text
    from xtmines.modes.campaign.files import league

    atexit.register(gc.freeze)  # Python's last collection would be a tenth of a login's wait.
    week = league.read_week(folder, today(), complain)
    _print_json(week_facts(week)) if as_json else _say(week_text(week))


def _offer_to_bring(folder: ScoreFolder, count: int) -> None:
    """Once. The window has an offer of its own, which no login script can use up."""
    key = f"bringing_printed_{folder.path}"
    if key not in memory.recall():
        memory.remember({key: "yes"})
        scores = counted(count, "earlier score")
        _say(f"Your own table (--own) has {scores}. To add them here: xtmines scores --bring")


def _verify(folder: ScoreFolder, tables: Sequence[str], *, as_json: bool) -> int:
    from xtmines.store.scores.shared_file import NAME, mend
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
    return f"{entry.table}: {entry.name} ({entry.login}), {entry.claim}"


def _facts(entry: Row) -> dict[str, object]:
    facts = {**asdict(entry), "date": entry.date}
    unused = all_tables()[entry.table].unused_keys
    return {key: value for key, value in facts.items() if key not in unused}


def _print_json(objects: object) -> None:
    print(json.dumps(objects, indent=2))


def _say(text: str) -> None:
    print(printable(text))
