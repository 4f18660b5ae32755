"""The button that offers a debrief, and what it does."""

from xtmines.core.record import Record
from xtmines.ui.preferences import Preferences
from xtmines.ui.services import Services
from xtmines.ui.toolkit.controls import Action
from xtmines.ui.toolkit.widgets import Button


def open_debrief(services: Services, record: Record) -> None:
    """For a campaign on whose last field play has ended."""
    # The review would hold up a campaign's first frame.
    from xtmines.modes.campaign.screens.debrief.debrief_screen import Debrief

    # The worker gets a copy, since the player may play on meanwhile.
    services.stack.push(Debrief(services, record.copy()))


def debrief_button(preferences: Preferences, action: Action) -> Button:
    """It shows its key, if that is short enough and the player uses no finger."""
    key = preferences.key_for("debrief")
    tip = preferences.tip("Your route, your longest pauses and your guesses.", "debrief")
    label = f"Debrief [{key}]" if len(key) == 1 and not preferences.is_touch else "Debrief"
    return Button(label, action, tip, name="debrief")
