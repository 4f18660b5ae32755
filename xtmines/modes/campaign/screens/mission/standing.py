"""How today's mission stands, in the few words that the title screen has room for."""

from xtmines.modes.campaign.files.missions import DayState, read_log
from xtmines.modes.campaign.rules.mission import mission_rank
from xtmines.modes.campaign.screens.mission.calendar import streak_words
from xtmines.ui.title_buttons import CardNews


def read_news() -> CardNews:
    log = read_log()
    state, result = log.state(log.today), log.results.get(log.today)
    streak = streak_words(log) if log.streak else "Five minutes a day"
    if state is DayState.OVER:
        icon = f"medal/{result.medal}" if result and result.is_crossed else "icon/on"
        done = f"Done: {result.verdict.lower()}" if result else "Done for today"
        return CardNews(icon, (done, streak), is_waiting=False)
    how = "begun" if state is DayState.BEGUN else "not played yet"
    lines = (f"{mission_rank(log.today).battle}, {how}", streak)
    return CardNews("icon/calendar", lines, is_waiting=True)
