"""Playing another program's replay through, under the mouse rules that make sense of it.

Few files say all the rules that they were played under. So where the stated ones do not lead to the
end that the file claims, others are tried.
"""

from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import combinations, islice
from typing import NamedTuple

from xtmines.core.errors import Problem
from xtmines.core.events import Ending
from xtmines.core.match import Match
from xtmines.core.moves import Move
from xtmines.core.orders import Deal
from xtmines.core.record import MOST_MOVES
from xtmines.dealer import deal
from xtmines.modes.sweep.figures import note_wasted
from xtmines.modes.sweep.foreign.game import ForeignRecord, ForeignSweep, foreign_setup
from xtmines.modes.sweep.foreign.mouse import MouseState
from xtmines.modes.sweep.foreign.replay import ForeignReplay, MouseRules

#: The mouse rules that files leave unsaid, the likeliest first.
_UNSAID = (
    "left_chords",
    "cascade_lifts_flags",
    "cascade_passes_flags",
    "question_marks",
    "late_release_digs",
)
#: In all the further trials together. An expert game has about a thousand.
_EVENTS_RETRIED = 100_000
#: In milliseconds. The other button of a last chord comes up within this.
_AFTERMATH = 500


class Imported(NamedTuple):
    """A foreign replay as a record, and how it fails to agree with its file, if it does."""

    record: ForeignRecord
    doubt: str


class _Trial(NamedTuple):
    """The replay, played under one set of mouse rules."""

    match: Match[ForeignSweep]
    #: Buttons went on being pressed after the end.
    is_cut_short: bool


def import_replay(
    foreign: ForeignReplay, check_time: Callable[[], None] = lambda: None
) -> Imported:
    """`check_time` is called at every move, and raises `Problem` to stop the work."""
    trial = _play(foreign, foreign.mouse_rules, check_time)
    if not _is_borne_out(trial, foreign):
        tried = islice(
            _variations(foreign.mouse_rules), _EVENTS_RETRIED // max(1, len(foreign.events))
        )
        others = (_play(foreign, mouse_rules, check_time) for mouse_rules in tried)
        with suppress(Problem):  # Out of time, the stated mouse rules stand.
            trial = next((other for other in others if _is_borne_out(other, foreign)), trial)
    match, doubt = trial.match, _doubt(trial, foreign)
    if not match.record.moves:
        raise Problem("it has a board, but no click on it; `xtmines sweep --field` plays the board")
    if not match.game.ending:
        match.advance(foreign.until - _origin(foreign))
        match.play(Move("resign"))
    note_wasted(match.record.notes, match.game.wasted + foreign.unrecorded_clicks)
    assert isinstance(match.record, ForeignRecord)
    return Imported(match.record, doubt)


def _variations(stated: MouseRules) -> Iterator[MouseRules]:
    for changes in (1, 2):
        for names in combinations(_UNSAID, changes):
            yield stated._replace(**{name: not getattr(stated, name) for name in names})


def _origin(foreign: ForeignReplay) -> int:
    return min((event.at for event in foreign.events), default=0)


def _play(
    foreign: ForeignReplay, mouse_rules: MouseRules, check_time: Callable[[], None]
) -> _Trial:
    record = ForeignRecord(
        foreign_setup(foreign, mouse_rules), {"name": foreign.player, "date": foreign.date}
    )
    match = Match(ForeignSweep, record, [Deal(foreign.layout, is_fair=False)], deal)
    game, mouse, origin = match.game, MouseState(match.game), _origin(foreign)
    for event in foreign.events:
        if game.ending:
            return _Trial(match, foreign.events[-1].at - origin > game.now + _AFTERMATH)
        move = mouse.move_for(event)
        if move is None or _is_idle(game, move):
            continue
        if len(record.entries) >= MOST_MOVES:
            raise Problem(f"it has more than the limit of {MOST_MOVES} clicks")
        check_time()
        match.advance(event.at - origin)
        match.play(move)
    return _Trial(match, is_cut_short=False)


def _is_idle(game: ForeignSweep, move: Move) -> bool:
    """Before the clock starts, what changes nothing is no click."""
    is_blocked = move.verb == "dig" and move.square in game.flags
    return game.first_dig is None and (move.verb == "chord" or is_blocked)


def _is_borne_out(trial: _Trial, foreign: ForeignReplay) -> bool:
    """Any wrong custom can blow a game up, so a loss that nothing confirms proves none right."""
    game = trial.match.game
    is_confirmed = game.ending is Ending.WON or foreign.opened is not None
    is_confirmed |= foreign.is_won is False and bool(game.ending)
    return is_confirmed and not _doubt(trial, foreign)


def _doubt(trial: _Trial, foreign: ForeignReplay) -> str:
    game = trial.match.game
    is_won = game.ending is Ending.WON
    if foreign.is_won not in (None, is_won):
        claim = "won" if foreign.is_won else "not won"
        return f"it says that the game was {claim}, but its clicks give another end"
    if trial.is_cut_short and not is_won:
        return "its clicks go on after a mine, where this replay ends"
    listed, opened = foreign.opened, game.field.counts.keys()
    # Programs differ on what else a fatal chord opens.
    if listed is not None and not (listed <= opened if game.ending else listed == opened):
        return "it lists other open squares than its clicks give"
    return ""
