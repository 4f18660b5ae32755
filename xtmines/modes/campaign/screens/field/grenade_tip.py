"""The one reminder of the grenades, for a player who has thrown none."""

from xtmines.core.events import Event, Thrown
from xtmines.core.game import SECOND
from xtmines.modes.campaign.rules.kit.grenade import GRENADE
from xtmines.modes.campaign.screens.field.crossing import Crossing
from xtmines.ui.panel.status import Status
from xtmines.ui.preferences import Preferences
from xtmines.ui.screen import Part
from xtmines.ui.sounds import Sounds

#: With no new ground for this long, or this little time left, the grenades are mentioned.
_STUCK = 30 * SECOND


class GrenadeTip(Part):
    """Mentions the grenades when the man is stuck, or can safely blow the tour's first belt."""

    def __init__(self, preferences: Preferences, sounds: Sounds, crossing: Crossing) -> None:
        self._preferences = preferences
        self._sounds = sounds
        self._crossing = crossing
        self._walked, self._walked_at = 0, crossing.game.now
        self._is_needed = True
        crossing.play.listeners.append(self._on_events)

    def _on_events(self, events: list[Event]) -> None:
        self._is_needed &= not any(isinstance(event, Thrown) for event in events)

    def update(self) -> None:
        game = self._crossing.game
        if not (self._is_needed and self._crossing.play.is_ticking):
            return
        if len(game.field.walked) != self._walked:
            self._walked, self._walked_at = len(game.field.walked), game.now
        if not game.grenades or self._crossing.panel.coach.advice:
            return
        if game.now - self._walked_at > _STUCK or game.milliseconds_left < _STUCK:
            self._mention("Stuck, or short of time? A grenade clears a way")
        elif self._may_blow_first_belt:
            self._mention("The belt is in range, and on a 0 no blast can reach him")

    @property
    def _may_blow_first_belt(self) -> bool:
        game = self._crossing.game
        if game.level.rank.number > 1 or game.field.count != 0 or self._crossing.is_aiming:
            return False
        return any(not GRENADE.why_not(game.field, (belt,)) for belt in game.field.terrain.belts)

    def _mention(self, why: str) -> None:
        self._is_needed = False
        text = self._preferences.with_keys(
            f"{why}: <<press {{grenade}}|tap Grenade>>, aim and throw."
        )
        self._crossing.panel.remark = Status(text, "icon/grenade")
        self._sounds.play("hint")
