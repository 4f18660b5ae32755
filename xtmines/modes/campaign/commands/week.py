"""The week's standings as `xtmines scores --week` prints them."""

from wcwidth import wrap

from xtmines.core.text import counted
from xtmines.modes.campaign.files.week import MEETINGS_NOTE, RULE, Entrant, Week
from xtmines.modes.campaign.rules.mission import mission_rank
from xtmines.terminal.sheets import WIDTH, lined_up
from xtmines.terminal.streams import printable

#: So that the whole stays on one screen at login. The player's own line is added below them.
_MOST_LINES = 10


def week_text(week: Week) -> str:
    if not week.entrants:
        battle = mission_rank(week.today).battle
        opening = f"This week's first place is open. Today's battle: {battle}. Run xtmines mission"
        return _wrapped(opening, week.last_week)
    shown = [each for n, each in enumerate(week.entrants) if n < _MOST_LINES or each.is_you]
    table = lined_up(week.sheet(shown))
    if others := len(week.entrants) - len(shown):
        table += f"\nAnd {counted(others, 'more player')}."
    meetings = MEETINGS_NOTE * any(any(each.meetings) for each in shown)
    notes = _wrapped(week.your_standing, week.last_week, RULE, meetings)
    return f"xtmines missions, {week.span}\n\n{table}\n\n{notes}"


def week_facts(week: Week) -> dict[str, object]:
    def who(entrant: Entrant) -> dict[str, object]:
        marks = {"friend": entrant.is_friend, "you": entrant.is_you}
        return {"name": entrant.name, "login": entrant.login, **marks, "total": entrant.total}

    def line(entrant: Entrant) -> dict[str, object]:
        days = zip(week.days, entrant.points, strict=True)
        return {
            "place": entrant.place,
            **who(entrant),
            "points": {day: points for day, points in days if points is not None},
            "counted": [week.days[day] for day in entrant.counted_days],
            **entrant.meetings._asdict(),
        }

    return {
        "monday": week.days[0],
        "sunday": week.days[-1],
        "standings": list(map(line, week.entrants)),
        "last_winners": list(map(who, week.last_winners)),
    }


def _wrapped(*sentences: str) -> str:
    return "\n".join(line for text in sentences for line in wrap(printable(text), WIDTH))
