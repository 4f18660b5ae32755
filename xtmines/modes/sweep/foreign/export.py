"""Writing a game of Sweep as RAWVF, for other players of replays."""

from collections.abc import Iterator
from pathlib import Path

from xtmines import __version__
from xtmines.core.board import Tile
from xtmines.core.errors import Problem
from xtmines.core.events import Ending
from xtmines.core.match import replay
from xtmines.core.moves import Move
from xtmines.core.record import Record, TimedMove
from xtmines.core.text import plain
from xtmines.modes.sweep.figures import wasted_clicks
from xtmines.modes.sweep.foreign.rawvf import USUAL_SQUARE
from xtmines.modes.sweep.foreign.replay import MouseAct
from xtmines.modes.sweep.rules import Sweep
from xtmines.store.disk.files import write_atomically
from xtmines.store.disk.folders import export_folder
from xtmines.store.records.names import file_name, game_id

_ACTS = {
    "dig": (MouseAct.LEFT_DOWN, MouseAct.LEFT_UP),
    "mark": (MouseAct.RIGHT_DOWN, MouseAct.RIGHT_UP),
    "chord": (MouseAct.LEFT_DOWN, MouseAct.RIGHT_DOWN, MouseAct.LEFT_UP, MouseAct.RIGHT_UP),
}
_STATUSES = {Ending.WON: "won", Ending.BLOWN_UP: "lost"}
_LONGEST_VALUE = 64


def format_rawvf(record: Record) -> str:
    """Raises `Problem` for any game but a Sweep that has ended, since the file shows the mines."""
    match = replay(record)
    game, has_questions = match.game, False
    if not isinstance(game, Sweep):
        raise Problem("only a game of Sweep can be written as RAWVF")
    for timed in record.moves:
        match.repeat(timed)
        square = timed.move.square
        has_questions |= bool(square and game.marks.get(square) is Tile.QUESTION)
    if not game.ending or game.first_dig is None:
        raise Problem("only a game that was begun and has ended can be written as RAWVF")
    board = str(game.field.layout).replace(".", "0")
    events = list(_events(record.moves, game, has_questions))
    header = (f"{name}: {value}" for name, value in _header(game, record, has_questions) if value)
    return "\n".join([*header, "Board:", board, "Events:", *events, ""])


def _header(game: Sweep, record: Record, has_questions: bool) -> list[tuple[str, str]]:
    notes, wasted = record.notes, wasted_clicks(record.notes)
    mode = "UPK" if game.setup.is_practice else "Classic"
    return [
        ("RawVF_Version", "Rev6.1"),
        ("Program", "xtmines"),
        ("Version", __version__),
        ("Player", plain(notes.get("name", ""), _LONGEST_VALUE)),
        ("Timestamp", plain(record.played_at, _LONGEST_VALUE)),
        ("Level", (game.preset or "custom").title()),
        ("Width", str(game.size.width)),
        ("Height", str(game.size.height)),
        ("Mines", str(game.size.mines)),
        ("Marks", "On" if has_questions else "Off"),
        ("SquareSize", str(USUAL_SQUARE)),
        ("Time", _seconds(game.milliseconds)),
        ("BBBV", str(game.three_bv)),
        ("Status", _STATUSES.get(game.ending or Ending.GAVE_UP, "unfinished")),
        ("Mode", "Cheat" if game.has_cheated or game.is_hinted else mode),
        ("NoGuess", "On" * game.is_fair),
        ("UnrecordedClicks", str(wasted or "")),
    ]


def _events(moves: list[TimedMove], game: Sweep, has_questions: bool) -> Iterator[str]:
    """Without question marks there is no need of the switch, which few players know."""
    start = next(at for at, move in moves if move.verb == "dig")
    place, uses_marks = "", True
    for at, move in moves:
        time = _seconds(at - start)
        if move.square:
            place = _place(move)
            yield from (f"{time} {act} {place}" for act in _ACTS[move.verb])
        elif move.verb == "marks" and has_questions and uses_marks != (move.word == "on"):
            uses_marks = not uses_marks
            yield f"{time} {MouseAct.TOGGLE_QUESTIONS}"
    last = {Ending.WON: "won", Ending.BLOWN_UP: "blast"}.get(game.ending or Ending.GAVE_UP)
    # The format's own parser crashes on an outcome that has a time before it.
    yield last or f"{_seconds(game.milliseconds)} mv {place}"


def _place(move: Move) -> str:
    x, y = move.square or (0, 0)
    across, down = (USUAL_SQUARE * each + USUAL_SQUARE // 2 for each in (x, y))
    return f"{x + 1} {y + 1} ({across} {down})"


def _seconds(milliseconds: int) -> str:
    whole, part = divmod(abs(milliseconds), 1000)
    return f"{'-' * (milliseconds < 0)}{whole}.{part:03}"


def export_rawvf(record: Record) -> Path:
    """The file has the game's id in its name, so exporting twice leaves one."""
    name = file_name("xtmines", game_id(record))
    path = (export_folder("exports") / name).with_suffix(".rawvf")
    write_atomically(path, format_rawvf(record).encode())
    return path
