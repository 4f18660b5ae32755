"""The part of a campaign's screen that offers a ghost, and runs it."""

from typing import TYPE_CHECKING

from xtmines.core.events import Crossed, Event, LevelBegan
from xtmines.modes.campaign.rules.game import Campaign, State
from xtmines.modes.campaign.screens.race.runner import Runner
from xtmines.modes.campaign.screens.race.words import result
from xtmines.ui.panel.status import Status
from xtmines.ui.play.play import Play
from xtmines.ui.screen import Part
from xtmines.ui.services import Services
from xtmines.ui.toolkit.canvas import Canvas
from xtmines.ui.toolkit.widgets import Button

if TYPE_CHECKING:
    from xtmines.modes.campaign.files.rivals import Rival
    from xtmines.modes.campaign.screens.race.stakes import Rivals

#: Seconds. Looking through the saved games must not hold up the field's first frame.
_BEFORE_LOOKING = 0.3
_LONGEST_NAME = 12
_WIDEST_STANDING = "ghost leads by 000 squares"


class Race(Part):
    """Lets an earlier record of a practice field run beside the man."""

    def __init__(self, services: Services, play: Play[Campaign], rival: "Rival | None") -> None:
        self._services = services
        self._play, self._game = play, play.game
        self.rival: Rival | None = None
        self.runner: Runner | None = None
        #: Not until it is known that no field that can still score is at stake.
        self.is_offered = False
        self._look = None
        self.run(rival)
        play.listeners.append(self._on_events)
        play.commands.add(race=self.choose)
        if self._game.setup.is_practice:
            self._look = services.timers.after(_BEFORE_LOOKING, self._look_at_stakes)

    def _rivals(self) -> "Rivals":
        # The replays' readers would hold up the first frame.
        from xtmines.modes.campaign.screens.race.stakes import Rivals

        return Rivals(self._services, self._play.match.record)

    def _look_at_stakes(self) -> None:
        def note(why: str) -> None:
            self.is_offered = not why

        self._services.worker.submit(self._rivals().why_no_race, note, note)

    def on_removed(self) -> None:
        if self._look:
            self._look.cancel()

    def choose(self) -> None:
        if not self._game.setup.is_practice:
            self._play.panel.refuse("A ghost runs only in practice, and this game counts.")
        elif self._game.state is not State.PLAYING:
            self._play.panel.refuse("Play on this field is over. Try it again to race a ghost.")
        else:
            self._rivals().choose(self.rival, self.run, self._play.panel.refuse)

    def run(self, rival: "Rival | None") -> None:
        """He goes on to each later field that his record has too."""
        self.rival, self.runner = rival, None
        if rival and (run := rival.run_on(self._game.level.deal.layout)):
            self.runner = Runner(run, self._game)

    def _on_events(self, events: list[Event]) -> None:
        if any(isinstance(event, LevelBegan) for event in events):
            self.run(self.rival)
        elif self.runner:
            self.runner.follow()
            if any(isinstance(event, Crossed) for event in events):
                self._play.panel.remark = Status(
                    f"{self.result}. {self._game.message}", "icon/ghost"
                )

    @property
    def result(self) -> str:
        """Who won, once play on the field has ended. "" if there was no race."""
        if self.runner is None or self._game.state is State.PLAYING:
            return ""
        return result(self._game.level, self.runner.run)

    def menu_entries(self) -> list[Button]:
        if not (self.is_offered and self._game.state is State.PLAYING):
            return []
        tip = self._services.preferences.tip(
            "An earlier game of this field runs beside you.", "race"
        )
        return [Button("Race a ghost", self.choose, tip, "icon/ghost", name="race")]

    def offers(self) -> list[Button]:
        """For the status line: the way to a ghost before the start, and then how he stands."""
        if not (self.rival and self.runner):
            return self.menu_entries() if self._game.level.started_at is None else []
        name = self.rival.name or "Ghost"
        name = name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 1]}…"
        tip = self._services.preferences.tip("Choose another ghost, or none.", "race")
        button = Button(name, self.choose, tip, "icon/ghost", self.runner.standing, name="race")
        return [button._replace(room=_WIDEST_STANDING)]

    def paint(self, _: Canvas) -> None:
        if self.runner:
            is_still = self._services.preferences.settings.reduced_motion
            brush = self._play.panel.view.brush
            self.runner.paint(brush, is_ticking=self._play.is_ticking, is_still=is_still)
