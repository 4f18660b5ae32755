"""Who else has played a day's mission, for the screens around it."""

from typing import NamedTuple

from xtmines.core.text import counted, minutes, ordinal
from xtmines.modes.campaign.files.league import rows_of_days
from xtmines.modes.campaign.rivalry import rivalry_of
from xtmines.modes.campaign.screens.rivalry.comparison import compare_button
from xtmines.store.disk.folders import score_folder
from xtmines.store.scores.rows import in_a_sentence
from xtmines.store.scores.sources import own_login
from xtmines.ui.services import Services
from xtmines.ui.toolkit.widgets import Button


class Company(NamedTuple):
    """How the player stands among the others of one day."""

    day: str
    #: A sentence, or "" if nobody else has crossed.
    standing: str
    #: Compare, once there is a route to compare with.
    buttons: list[Button]


def read_company(services: Services, day: str) -> Company:
    """For the worker. Raises `Problem`."""
    folder, login = score_folder(services.preferences.given_scores), own_login()
    rows = rows_of_days(folder, [day], lambda _: None)
    rivalry = rivalry_of(folder, day, rows)
    buttons = [compare_button(services, rivalry)] if rivalry else []
    others = [row for row in rows if row.login != login and row.medal]
    place = next((n for n, row in enumerate(rows) if row.login == login), None)
    if place is not None and len(rows) > 1:
        near = rows[place - 1 if place else 1]
        gap, name = abs(near.score - rows[place].score), in_a_sentence(near, rows)
        how = (
            f"{counted(gap, 'point')} {'behind' if place else 'ahead of'}" if gap else "level with"
        )
        return Company(day, f"{ordinal(place + 1)} place of {len(rows)}, {how} {name}.", buttons)
    if not others:
        return Company(day, "", buttons)
    best = others[0]
    figures = f"{counted(best.score, 'point')} in {minutes(best.milliseconds // 1000)}"
    return Company(day, f"To beat: {in_a_sentence(best, rows)}, with {figures}.", buttons)
