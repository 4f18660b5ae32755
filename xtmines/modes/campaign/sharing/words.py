"""The lines of a result that people read. They tell no more of the field than the calendar."""

from bisect import bisect_right
from itertools import pairwise

from xtmines.core.events import Ending
from xtmines.core.text import counted
from xtmines.modes.campaign.files.missions import MissionResult, named_day
from xtmines.modes.campaign.packing.run import Run, new_match
from xtmines.modes.campaign.rules.medals import BRONZE, GOLD, SILVER
from xtmines.modes.campaign.rules.mission import mission_rank

_PARTS = 10
_BRISK, _SLOW, _STUCK, _DEATH, _HINT = "🟩🟨⬜💥💡"
_ENDS = {Ending.WON: "🏁", Ending.BLOWN_UP: "💀", Ending.OUT_OF_TIME: "⏰", Ending.GAVE_UP: "✋"}
_MEDALS = {GOLD: "🥇", SILVER: "🥈", BRONZE: "🥉"}


def heading(result: MissionResult, streak: int) -> list[str]:
    how = f"{result.verdict} {'in' if result.is_crossed else 'after'} {result.time}"
    facts = [how, counted(result.score, "point"), *[f"{streak} days in a row"] * (streak > 1)]
    return [
        f"xtmines, {named_day(result.day)}: {mission_rank(result.day).battle}",
        f"{_MEDALS.get(result.medal, '')} {', '.join(facts)}".strip(),
    ]


def strip(run: Run) -> str:
    """An emoji for each tenth of the time, never of the way, and one for the ending."""
    game = new_match(run.day).game
    edges = [run.milliseconds * part / _PARTS for part in range(1, _PARTS)]
    counts = [[0, 0, 0] for _ in range(_PARTS)]
    totals = [(0, 0, 0)]
    for _, move in run.moves:
        game.play(move)
        totals.append((game.level.deaths, game.level.hints, game.level.steps))
    for (at, _), (before, after) in zip(run.moves, pairwise(totals), strict=True):
        for what, (old, new) in enumerate(zip(before, after, strict=True)):
            counts[bisect_right(edges, at)][what] += new - old
    usual = game.level.steps / _PARTS

    def emoji(deaths: int, hints: int, steps: int) -> str:
        pace = _STUCK if not steps else _SLOW if steps < usual * 2 / 3 else _BRISK
        return _DEATH if deaths else _HINT if hints else pace

    return "".join(emoji(*part) for part in counts) + _ENDS[game.ending or Ending.OUT_OF_TIME]
