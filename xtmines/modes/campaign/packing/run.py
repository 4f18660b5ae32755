"""A mission's moves on the field's own clock, as a result carries them."""

from collections.abc import Callable
from typing import NamedTuple

from xtmines.core.errors import Problem
from xtmines.core.match import Match, replay_as, start
from xtmines.core.moves import Move
from xtmines.core.record import Record, TimedMove
from xtmines.modes.campaign.rules.game import Campaign
from xtmines.modes.campaign.rules.mission import mission_day, mission_setup


class Run(NamedTuple):
    """An attempt from its first move to its end, with no free roaming."""

    day: str
    #: Those up to the start of the clock are at 0.
    moves: list[TimedMove]
    milliseconds: int
    #: The game's time when the clock started: 1, or 0 in a record that no window made.
    start: int


def is_act(move: Move) -> bool:
    """The others fall within a pause, and their times are not sent."""
    return move.square is not None or move.verb == "force"


def new_match(day: str) -> Match[Campaign]:
    """On the day's own field, which may take a second to deal."""
    return start(Campaign, mission_setup(day))


def run_of(record: Record) -> Run:
    """Raises `Problem` unless the mission has ended."""
    match, moves = replay_as(Campaign, record), []
    game = match.game
    for timed in record.moves:
        match.advance(timed.at)
        if game.ending:
            break
        match.repeat(timed)
        # A step on the spot starts no clock.
        if game.level.started_at is not None or not is_act(timed.move):
            moves.append(TimedMove(game.level.milliseconds, timed.move))
    match.advance(record.until)
    if not game.ending:
        raise Problem("that mission has not ended yet")
    began = min(1, game.level.started_at or 0)
    return Run(mission_day(record.setup), moves, game.level.milliseconds, began)


def played(run: Run, check_time: Callable[[], None] = lambda: None) -> Match[Campaign]:
    """Raises `Problem` unless the moves obey the rules, and end the game with the last."""
    match = new_match(run.day)
    for at, move in run.moves:
        match.advance(run.start + at)
        if match.game.ending:
            raise Problem("its moves go on after the time is up")
        match.repeat(TimedMove(run.start + at, move))
        check_time()
    match.advance(run.start + run.milliseconds)
    if not match.game.ending:
        raise Problem("its moves stop before the end of the game")
    return match
