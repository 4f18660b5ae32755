"""How Sweep looks and what it reads out, in play and in replays."""

from xtmines.core.events import Ending
from xtmines.core.game import SECOND
from xtmines.modes.sweep.career import SweepCareer
from xtmines.modes.sweep.figures import figures
from xtmines.modes.sweep.foreign.game import ForeignSweep
from xtmines.modes.sweep.rules import Sweep
from xtmines.store.scores.rows import seconds_text
from xtmines.ui.digging.readouts import board_readout, flags_readout, safe_readout
from xtmines.ui.field.looks import Looks
from xtmines.ui.panel.status import Readout
from xtmines.ui.presenter import Notes

_ROOMY_ROW = 1050
_UNKNOWN = "-"


def looks(game: Sweep) -> Looks:
    return Looks("sweep", is_digging=True)


def readouts(game: Sweep) -> list[Readout]:
    if game.ending:
        return [_if_room(game, board(game))]
    time = Readout("Time", seconds_text(game.milliseconds), "icon/clock")
    return [board(game), time, flags_readout(game), safe_readout(game)]


def board(game: Sweep) -> Readout:
    if isinstance(game, ForeignSweep):
        label = f"From {game.setup.word('format')}"
        return Readout(label, game.preset or str(game.size), "icon/bomb", width=2)
    kind = "practice" if game.setup.is_practice else ""
    if game.game_number is not None:
        kind = f"game {game.game_number}"
    cheat = "cheat" if game.has_cheated else ""
    return board_readout(game, game.preset or str(game.size), kind, cheat)


def end_figures(game: Sweep, notes: Notes, presses: str = "Clicks") -> list[Readout]:
    if not game.ending:
        return []
    made = figures(game, notes)
    speed, efficiency = made.speed, made.efficiency
    time = Readout("Time", seconds_text(made.milliseconds), "icon/clock", width=1.5)
    work = [Readout("3BV", str(made.three_bv), "icon/boot", width=0.9)]
    if game.ending is not Ending.WON:
        estimate = f"{made.estimate / SECOND:.1f}" if made.estimate else _UNKNOWN
        work = [
            Readout("Estimated", estimate, "icon/clock", width=1.2),
            Readout("3BV solved", f"{made.solved}/{made.three_bv}", "icon/boot", width=1.4),
        ]
    clicks = f"{presses}, {made.wasted} wasted" if made.wasted else presses
    return [
        time,
        *work,
        Readout("3BV/s", _UNKNOWN if speed is None else f"{speed:.2f}", "icon/step-forward"),
        Readout(clicks, str(made.clicks), "icon/steps", width=1.75),
        Readout("Efficiency", f"{efficiency or 0:.0%}", "icon/score", width=1.1),
    ]


def in_play(game: Sweep, notes: Notes, career: SweepCareer, presses: str) -> list[Readout]:
    """Below the field, where the counters above it already give the time and the flags."""
    ended = end_figures(game, notes, presses)
    if game.preset is None or game.setup.is_practice:
        return [_if_room(game, board(game)), *ended] if ended else [board(game), safe_readout(game)]
    record = career.preset(game.preset)
    wins = Readout("Wins / games", f"{record.wins}/{record.games}", "tile/flag", width=1.4)
    if ended:
        streak = Readout("Streak", str(record.streak), "icon/life", width=0.9)
        return [*ended, _if_room(game, wins), *([streak] if game.ending is Ending.WON else [])]
    best = career.own_time(game.preset, game.is_fair)
    seconds = seconds_text(best.milliseconds) if best else "none yet"
    return [
        board(game),
        Readout("Your best", seconds, "icon/trophy", width=1.25),
        wins,
        Readout("Streak / best", f"{record.streak}/{record.best_streak}", "icon/life", width=1.25),
    ]


def _if_room(game: Sweep, readout: Readout) -> Readout:
    """A loss has more figures than a win."""
    return readout._replace(least_row=0 if game.ending is Ending.WON else _ROOMY_ROW)
