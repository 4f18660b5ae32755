"""The day's one attempt: the first move claims it, and any other window is stopped."""

from contextlib import suppress
from functools import partial

from xtmines.core.errors import Problem
from xtmines.core.events import Ended, Event
from xtmines.core.match import Match
from xtmines.core.setup import Setup
from xtmines.modes.campaign.files import daily
from xtmines.modes.campaign.rules.game import Campaign
from xtmines.modes.campaign.screens.outings.outing import GoOnWithAttempt, Outing
from xtmines.ui.dialogs import Question
from xtmines.ui.panel.field_panel import FieldPanel
from xtmines.ui.panel.status import Status
from xtmines.ui.pending_writes import Unsaved
from xtmines.ui.play.play import Guard
from xtmines.ui.services import Services
from xtmines.ui.toolkit.widgets import Button


class DailyCampaign(Outing):
    """A game of the day: the same for everyone, and only the first attempt counts."""

    #: An old day's game stands in the way of no new one.
    replaces_saved = False
    noun = "campaign"
    #: Whether it still counts if midnight comes before the first move.
    may_begin_late = True

    def __init__(self, services: Services, setup: Setup) -> None:
        super().__init__(services, setup)
        self.day, self.table = daily.day_of(setup), daily.table_of(setup)

    @staticmethod
    def slot_of(setup: Setup) -> str:
        return daily.table_of(setup)

    def prepare_to_resume(self, match: Match[Campaign]) -> None:
        if match.record.moves:  # A kill can come between saving a first move and noting it.
            daily.note_attempt(self.day, match.id, self.table)
        if self._is_barred(match):
            raise Problem("that is a second attempt. It opens once today's first has ended")

    def _is_barred(self, match: Match[Campaign]) -> bool:
        """Whether this is a second attempt, which would give away the fields of the first."""
        day, table = self.day, self.table
        with suppress(Problem):
            return daily.is_taken(day, match.id, table) and not daily.is_spent(day, table)
        return False

    def guard(self, match: Match[Campaign], go_on_with_attempt: GoOnWithAttempt) -> Guard:
        if match.record.moves and daily.is_taken(self.day, match.id, self.table):
            text = "This was not your first attempt of that day, so it sets no record."
            self._services.notices.add(text)
            return Guard()
        return AttemptGuard(self._services, self, match, go_on_with_attempt)

    def welcome(self, game: Campaign, orders: str, *, is_dealt: bool) -> str:
        return f"Everyone has these fields on {self.day}. Your first move starts your one attempt."


class AttemptGuard(Guard):
    """Lets a game of the day be played only while it is the attempt that counts."""

    def __init__(
        self,
        services: Services,
        outing: DailyCampaign,
        match: Match[Campaign],
        go_on_with_attempt: GoOnWithAttempt,
    ) -> None:
        self._services = services
        self._outing = outing
        self._match = match
        self._go_on_with_attempt = go_on_with_attempt
        self._day, self._table = outing.day, outing.table
        self._is_claimed = False

    def may_play(self, panel: FieldPanel) -> bool:
        match, what = self._match, self._outing.noun
        if self._is_claimed:
            return True
        is_late = not self._outing.may_begin_late or daily.is_taken(
            self._day, match.id, self._table
        )
        if is_late and not match.record.moves and self._day != daily.today():
            text = f"The day changed before your first move, so this {what} no longer counts."
            self._refuse(panel, "A new day", text, None)
        elif daily.is_taken(self._day, match.id, self._table):
            text = (
                f"You have begun this day's {what} in another "
                "window, and only that first attempt counts. "
                "Play on there, or close that window and go on with it here."
            )
            go_on = partial(self._go_on_with_attempt, self._day, self._table)
            self._refuse(panel, "One attempt a day", text, Button("Go on with the first", go_on))
        else:
            return True
        return False

    def _refuse(self, panel: FieldPanel, title: str, text: str, way_on: Button | None) -> None:
        panel.remark = Status("This attempt cannot count.", "over/no-go", True)
        go_home = self._services.stack.go_home
        answers = [Button("Title screen", go_home, is_primary=True), *filter(None, [way_on])]
        self._services.stack.push(Question(title, text, answers, go_home))

    def confirm(self) -> None:
        """After the first move is saved and before it is shown. Raises `Problem`."""
        if not self._is_claimed:
            self._is_claimed = daily.note_attempt(self._day, self._match.id, self._table)
        if not self._is_claimed:
            raise Problem("another window has begun this day's attempt")

    def on_events(self, events: list[Event]) -> None:
        if any(isinstance(event, Ended) for event in events):
            self._close()

    def _close(self) -> None:
        """At once, and not on the worker, so that practice can follow straight away."""
        pending_writes = self._services.pending_writes
        try:
            daily.note_attempt(self._day, self._match.id, self._table, is_finished=True)
        except Problem as problem:
            pending_writes.add(self, Unsaved("The day's attempt", str(problem), self._close))
        else:
            pending_writes.remove(self)
