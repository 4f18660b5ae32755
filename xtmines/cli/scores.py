"""`xtmines scores`: show a table, check the tables, or set up a shared folder."""

import argparse
import json
import sys
import unicodedata
from collections.abc import Sequence

from xtmines.cli.streams import complain
from xtmines.store.folders import ScoreFolder, named_score_folder, score_folder
from xtmines.store.rows import (
    BOTS,
    CAMPAIGN,
    DAILY,
    Entry,
    Row,
    fairness,
    seconds_text,
    today,
)
from xtmines.store.tables import best_times, read_table
from xtmines.store.waiting import deliver_waiting
from xtmines.text import counted

_SCORE_COLUMNS = ("#", "Name", "Login", "Score", "Started", "Reached", "Field", "Date")
_TIME_COLUMNS = ("Board", "Field", "#", "Name", "Login", "Seconds", "Date")
_NUMBER_COLUMNS = {"#", "Score", "Seconds"}


def run(args: argparse.Namespace) -> int:
    if args.setup:
        from xtmines.store.sharing import set_up

        _say(set_up(named_score_folder(args.scores), args.group))
        return 0
    folder = score_folder(args.scores)
    if args.verify:
        return _verify(folder, as_json=args.json)
    for trouble in deliver_waiting():
        complain(trouble)
    if args.sweep:
        _show_times(folder, as_json=args.json)
    else:
        table = BOTS if args.bots else DAILY if args.daily else CAMPAIGN
        _show_scores(folder, table, as_json=args.json)
    return 0


def _show_scores(folder: ScoreFolder, table: str, *, as_json: bool) -> None:
    day = today()
    entries = list(enumerate(read_table(folder, table, day), 1))
    if as_json:
        _print_json([{"place": place, **_facts(entry)} for place, entry in entries])
        return
    rows = [
        (str(place), e.name, e.login, str(e.score), e.start_rank, e.rank, fairness(e.fair), e.date)
        for place, e in entries
    ]
    titles = {CAMPAIGN: "High scores", BOTS: "Bots' high scores", DAILY: f"Daily campaign, {day}"}
    _show(titles[table], _SCORE_COLUMNS, rows, folder)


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
    _show("Sweep's best times", _TIME_COLUMNS, rows, folder)


def _board_order(preset: str, fair: bool) -> tuple[int, bool]:
    from xtmines.games.sweep import PRESETS

    return [*PRESETS, preset].index(preset), fair


def _verify(folder: ScoreFolder, *, as_json: bool) -> int:
    from xtmines.store.verify import verify

    verdicts = list(verify(folder))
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
    if isinstance(entry, Entry):
        return f"{counted(entry.score, 'point')} on {entry.day or entry.date}"
    return f"{entry.preset} in {seconds_text(entry.milliseconds)} s on {entry.date}"


def _facts(entry: Row) -> dict[str, object]:
    return {**entry._asdict(), "date": entry.date}


def _print_json(objects: list[dict[str, object]]) -> None:
    print(json.dumps(objects, indent=2))


def _show(
    title: str, heads: Sequence[str], rows: Sequence[Sequence[str]], folder: ScoreFolder
) -> None:
    _say(f"{title}\n")
    _say("\n".join(_lined_up(heads, rows)) if rows else "Nobody has placed yet.")
    if folder.is_shared:
        _say(f"\nThis is the shared table in {folder.path}.")
    else:
        _say(f"\nThis is the table in {folder.path}.")
        _say("To share one with everyone on this machine: sudo xtmines scores --setup")


def _lined_up(heads: Sequence[str], rows: Sequence[Sequence[str]]) -> list[str]:
    cells = [[_printable(cell) for cell in row] for row in (heads, *rows)]
    widths = [max(map(_width, column)) for column in zip(*cells, strict=True)]

    def padded(cell: str, head: str, width: int) -> str:
        space = " " * (width - _width(cell))
        return space + cell if head in _NUMBER_COLUMNS else cell + space

    return ["  ".join(map(padded, row, heads, widths)).rstrip() for row in cells]


def _width(text: str) -> int:
    """The columns that a terminal gives it: none for an accent or a joiner, two for 漢."""
    return sum(
        2 if unicodedata.east_asian_width(character) in ("W", "F") else 1
        for character in text
        if unicodedata.category(character) not in ("Mn", "Me", "Cf")
    )


def _printable(text: str) -> str:
    """With a question mark for what the terminal's encoding lacks."""
    encoding = sys.stdout.encoding or "ascii"
    return text.encode(encoding, "replace").decode(encoding)


def _say(text: str) -> None:
    print(_printable(text))
