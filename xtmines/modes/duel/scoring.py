"""What a duel leaves in the store: a win or a loss, for the player who sat in it."""

from dataclasses import dataclass
from typing import Self

from xtmines.core.events import Ending
from xtmines.core.offers import OFFERS
from xtmines.core.record import Record
from xtmines.modes.duel.names import names_in
from xtmines.modes.duel.rules import Duel
from xtmines.store.digging import digging_facts
from xtmines.store.scores.career import Career, Section, Total
from xtmines.store.scores.scoring import Scoring

_CLICKS = ("dig", "chord", "mark")


@dataclass
class DuelCareer(Career):
    """The player's totals against all opponents."""

    HEADING = "Duels"

    duel_wins: int = 0
    duel_losses: int = 0

    def counts(self) -> list[tuple[str, int]]:
        if not (OFFERS.duel or self.duel_wins or self.duel_losses):
            return []
        return [("Won", self.duel_wins), ("Lost", self.duel_losses)]

    def absorb(self, other: Self, total: Total) -> None:
        self.duel_wins = total(self.duel_wins, other.duel_wins)
        self.duel_losses = total(self.duel_losses, other.duel_losses)


DUEL_CAREER = Section(DuelCareer)


class DuelScoring(Scoring[Duel]):
    """A record's note `seat` says which side was this player's. A watcher's has none."""

    careers = (DUEL_CAREER,)

    def summary(self, game: Duel, record: Record) -> list[str]:
        if "seat" not in record.notes:
            return super().summary(game, record)
        return ["won" if game.winner == record.notes["seat"] else "lost", str(game.grid)]

    def facts(self, game: Duel, record: Record) -> dict[str, object]:
        names = names_in(record.notes)
        facts: dict[str, object] = {
            "players": list(names.values()),
            "winner": names[game.winner] if game.winner else None,
        }
        if game.ending is Ending.WON and record.notes.get("seat", game.winner) != game.winner:
            facts["result"] = "lost"
        clicks = sum(timed.move.verb in _CLICKS for timed in record.moves)
        return facts | digging_facts(game.field, record, game.now, clicks)

    def count(self, career: DuelCareer, game: Duel, record: Record) -> None:
        if "seat" in record.notes:
            has_won = game.winner == record.notes["seat"]
            career.duel_wins += has_won
            career.duel_losses += not has_won


SCORING = DuelScoring()
