"""What a game of Sweep leaves in the store: a best time, a point on the chart and its totals."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from xtmines.core.events import Ending
from xtmines.core.record import Record
from xtmines.modes.sweep.career import SWEEP_CAREER, PresetCareer, SweepCareer
from xtmines.modes.sweep.click_review import Judgement, judge_clicks
from xtmines.modes.sweep.figures import wasted_clicks
from xtmines.modes.sweep.foreign.game import ForeignSweep
from xtmines.modes.sweep.history import add_to_history, history_lacks, merge_history, read_history
from xtmines.modes.sweep.rules import Sweep
from xtmines.modes.sweep.tables import BEST_TIMES, BestTime
from xtmines.store.digging import SolitaireScoring, digging_facts
from xtmines.store.disk.folders import ScoreFolder
from xtmines.store.incoming import Incoming, Step
from xtmines.store.records.validation import PATIENCE
from xtmines.store.scores.removing import remove_own_entries
from xtmines.store.scores.rows import seconds_text
from xtmines.store.scores.scoring import Signature
from xtmines.store.scores.tables import own_folder


class SweepScoring(SolitaireScoring[Sweep]):
    """Only the presets count."""

    careers = (SWEEP_CAREER,)
    history = "Your chart"

    def row(self, game: Sweep, record: Record, signature: Signature) -> BestTime | None:
        if not (game.preset and game.ending is Ending.WON and game.may_set_record):
            return None
        return BestTime(BEST_TIMES.name, *signature, game.is_fair, game.preset, game.milliseconds)

    def summary(self, game: Sweep, record: Record) -> list[str]:
        board = game.preset or str(game.size)
        return [str(game.ending), board, f"{seconds_text(game.milliseconds)} s"]

    def facts(self, game: Sweep, record: Record) -> dict[str, object]:
        clicks = game.clicks + wasted_clicks(record.notes)
        facts = digging_facts(game.field, record, game.milliseconds, clicks)
        found = [click.judgement for click in judge_clicks(record, PATIENCE).values()]
        is_whole = facts["bbbv"] is not None and Judgement.UNJUDGED not in found
        needless, forced = found.count(Judgement.NEEDLESS), found.count(Judgement.FORCED)
        facts["guesses"] = needless + forced if is_whole else None
        facts["needless_guesses"] = needless if is_whole else None
        if isinstance(game, ForeignSweep):
            facts["format"] = game.setup.word("format").lower()
            facts["program"] = game.setup.word("program") or None
            if game.ending is Ending.GAVE_UP:
                facts["result"] = "unfinished"
        return facts

    def add_to_history(self, game: Sweep, record: Record, folder: ScoreFolder) -> None:
        add_to_history(game, record, folder)

    def history_lacks(self, game: Sweep, record: Record) -> bool:
        return history_lacks(game, record)

    def count(self, career: SweepCareer, game: Sweep, record: Record) -> None:
        if game.preset and not game.setup.is_practice:
            career.sweep.setdefault(game.preset, PresetCareer()).count(game, record.notes["name"])

    def plan_restore(self, incoming: Incoming) -> Iterator[Step]:
        if theirs := incoming.read(lambda: read_history(own_folder())):
            games = [replace(game, id=incoming.id_here(game.id)) for game in theirs]
            yield partial(merge_history, games, incoming.tables)


def clear_own_times(folder: ScoreFolder) -> None:
    """Forget this player's times: in the table, in their own, and in the career."""
    remove_own_entries(folder, BEST_TIMES.name)
    with SWEEP_CAREER.changing() as career:
        for preset in career.sweep.values():
            preset.best.clear()


SCORING = SweepScoring()
