"""Whether the player has yet to learn the campaign."""

from xtmines.core.errors import Problem
from xtmines.modes.campaign.files.career import read_career
from xtmines.modes.campaign.files.tables import DAILY, MISSION, PRACTICE_SLOT
from xtmines.modes.campaign.rules.editions import EDITIONS
from xtmines.store.records.replays import replay_paths
from xtmines.store.records.saves import saved_slots
from xtmines.ui.preferences import Preferences

#: What is remembered: that the training or boot camp is behind him, and the code of the field
#: for which he is being trained.
TRAINED, TRAINING_FOR = "trained", "training_for"


def is_newcomer(preferences: Preferences) -> bool:
    """Passing boot camp by, or reading a briefing, teaches nobody the game. Playing it does."""
    if TRAINED in preferences.memory:
        return False
    slots = {DAILY, MISSION, PRACTICE_SLOT, *(edition.save_slot for edition in EDITIONS)}
    try:
        return not (
            any(read_career(edition.career).games for edition in EDITIONS)
            or slots & saved_slots()
            or replay_paths("campaign")
        )
    except Problem:
        return False
