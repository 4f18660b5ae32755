"""What the tests of a browser's storage ask and do. These run under Pyodide."""

import os
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from xtmines.app.loop import App
from xtmines.core.match import resume
from xtmines.core.orders import Deal
from xtmines.core.record import parse_record
from xtmines.formats.maps import parse_map
from xtmines.modes.campaign.rules.mission import mission_setup
from xtmines.modes.campaign.screens.launch.campaign import begin
from xtmines.store.days import today
from xtmines.store.disk.files import write_atomically
from xtmines.store.disk.folders import data_folder, score_folder, state_folder
from xtmines.store.disk.journal import append_lines
from xtmines.store.scores.results import finish
from xtmines.store.scores.sources import sources_in


def stored_files(app: App) -> dict[str, tuple[bytes, int]]:
    """Each one's content and time."""
    paths = [path for path in data_folder().rglob("*") if path.is_file()]
    return {
        str(path.relative_to(data_folder())): (path.read_bytes(), path.stat().st_mtime_ns)
        for path in paths
    }


def begin_mission(app: App) -> None:
    """Today's attempt, on a field that takes no dealing and is safe along the top."""
    layout = parse_map(b"S.........\n..........\n....*....F\n").layout
    begin(app.services, mission_setup(today()), Deal(layout, True, 9, 600))


def change_files_in_every_way(app: App, folder_name: str = "after") -> None:
    folder = data_folder() / "before"
    for name in ("replaced", "replaced", "grown", "removed", "dated"):
        write_atomically(folder / name, os.urandom(50))
    append_lines(folder / "grown", b"more\n")
    with (folder / "grown").open("r+b", buffering=0) as file:
        file.write(b"over")
        file.truncate(53)
    with (folder / "removed").open("ab", buffering=0) as file:
        (folder / "removed").unlink()
        file.write(b"into the void")
    os.utime(folder / "dated", (1_700_000_000, 1_700_000_000))
    (folder / "empty").touch()
    folder.rename(folder.with_name(folder_name))


def enter_score(app: App, text: str) -> None:
    record = parse_record(text.encode())
    finish(resume(record.kind, record), "Zoë", score_folder())


def checked_entries(app: App) -> int:
    with closing(sqlite3.connect(state_folder() / "checked.sqlite")) as cache:
        return len(cache.execute("SELECT * FROM verdicts").fetchall())


def stamp_of_files(app: App) -> list[str]:
    """What tells the cache that the entries have not changed."""
    return [source.stamp for source in sources_in(score_folder())]


def waste_storage(app: App) -> None:
    """Enough for the log to be compacted."""
    filler = data_folder() / "filler"
    filler.write_bytes(bytes(2**21))
    filler.unlink()


def fill_storage(app: App) -> None:
    with suppress(OSError):
        for number in range(1000):
            Path(data_folder(), f"filler-{number}").write_bytes(bytes(2**16))
