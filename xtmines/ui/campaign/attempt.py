"""The day's one attempt: the first move claims it, and any other window is stopped."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from xtmines.errors import Problem
from xtmines.games.campaign.game import Campaign
from xtmines.games.campaign.mission import day_of_seed
from xtmines.games.campaign.tour import TOUR
from xtmines.games.events import Ended, Event
from xtmines.games.match import Match
from xtmines.games.setup import Setup
from xtmines.store.scores import daily
from xtmines.store.scores.rows import MISSION
from xtmines.ui.dialogs import Question
from xtmines.ui.kit.widgets import Button
from xtmines.ui.pending_writes import Unsaved
from xtmines.ui.play.play import Play
from xtmines.ui.play.status import Status
from xtmines.ui.services import Services


def _day_at_stake(match: Match[Campaign]) -> str:
    return "" if match.game.setup.is_practice else daily.day_of(match.game.setup)


def claim_saved(match: Match[Campaign]) -> None:
    """A kill can come between saving a first move and noting it. Raises `Problem`."""
    if (day := _day_at_stake(match)) and match.record.moves:
        daily.note_attempt(day, match.id, daily.table_of(match.game.setup))


def is_barred(match: Match[Campaign]) -> bool:
    """Whether this is a second attempt, which would give away the fields of the first."""
    day, table = _day_at_stake(match), daily.table_of(match.game.setup)
    with suppress(Problem):
        return bool(day) and daily.is_taken(day, match.id, table) and not daily.is_spent(day, table)
    return False


def may_practise(services: Services, setup: Setup) -> bool:
    """False, with a notice, for practice on the seed of a mission that can still score."""
    day = day_of_seed(setup.seed) if setup.is_practice and setup.rules == TOUR.version else ""
    try:
        if day and (why := daily.why_secret(setup)):
            raise Problem(f"that practice {why}")
        if day:
            daily.forgo(day)
    except Problem as problem:
        services.notices.add(str(problem))
        return False
    return True


class DailyAttempt:
    """Lets a game of the day be played only while it is the attempt that counts."""

    def __init__(
        self,
        services: Services,
        play: Play[Campaign],
        go_on_with_attempt: Callable[[str, str], object],
    ) -> None:
        self._services = services
        self._play = play
        self._go_on_with_attempt = go_on_with_attempt
        self._day = _day_at_stake(play.match)
        self._table = daily.table_of(play.game.setup)
        self._is_claimed = False

    def guard(self) -> None:
        match = self._play.match
        if not self._day:
            return
        if match.record.moves and daily.is_taken(self._day, match.id, self._table):
            text = "This was not your first attempt of that day, so it sets no record."
            self._services.notices.add(text)
        elif self._play.autosave:
            self._play.may_play = self._may_play
            self._play.autosave.confirm = self._claim
            self._play.listeners.append(self._on_events)

    def _may_play(self) -> bool:
        match, is_mission = self._play.match, self._table == MISSION
        if self._is_claimed:
            return True
        what = "mission" if is_mission else "campaign"
        is_late = is_mission or daily.is_taken(self._day, match.id, self._table)
        if is_late and not match.record.moves and self._day != daily.today():
            text = f"The day changed before your first move, so this {what} no longer counts."
            self._refuse("A new day", text, None)
        elif daily.is_taken(self._day, match.id, self._table):
            text = (
                f"You have begun this day's {what} in another "
                "window, and only that first attempt counts. "
                "Play on there, or close that window and go on with it here."
            )
            go_on = partial(self._go_on_with_attempt, self._day, self._table)
            self._refuse("One attempt a day", text, Button("Go on with the first", go_on))
        else:
            return True
        return False

    def _refuse(self, title: str, text: str, way_on: Button | None) -> None:
        self._play.panel.remark = Status("This attempt cannot count.", "over/no-go", True)
        go_home = self._services.stack.go_home
        answers = [Button("Title screen", go_home, is_primary=True), *filter(None, [way_on])]
        self._services.stack.push(Question(title, text, answers, go_home))

    def _claim(self) -> None:
        """After the first move is saved and before it is shown. Raises `Problem`."""
        if not self._is_claimed:
            self._is_claimed = daily.note_attempt(self._day, self._play.match.id, self._table)
        if not self._is_claimed:
            raise Problem("another window has begun this day's attempt")

    def _on_events(self, events: list[Event]) -> None:
        if any(isinstance(event, Ended) for event in events):
            self._close()

    def _close(self) -> None:
        """At once, and not on the worker, so that practice can follow straight away."""
        pending_writes = self._services.pending_writes
        try:
            daily.note_attempt(self._day, self._play.match.id, self._table, is_finished=True)
        except Problem as problem:
            pending_writes.add(self, Unsaved("The day's attempt", str(problem), self._close))
        else:
            pending_writes.remove(self)
