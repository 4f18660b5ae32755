"""The title screen's line of news."""

from functools import partial

from xtmines.modes.campaign.files import news
from xtmines.store.disk.folders import score_folder
from xtmines.ui.services import Services
from xtmines.ui.title_buttons import Headline


def read_headline(services: Services) -> Headline | None:
    """Raises `Problem`."""
    preferences = services.preferences
    told_before = preferences.memory.get(news.TOLD, "")
    if not (found := news.read_news(score_folder(preferences.given_scores), told_before)):
        return None
    return Headline(found.text, partial(services.navigator.open_scores, found.tab, found.highlight))
