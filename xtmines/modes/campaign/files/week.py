"""The week's standings: each player's best five missions, from Monday to Sunday."""

from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from operator import attrgetter
from typing import NamedTuple

from xtmines.core.text import counted, listed
from xtmines.modes.campaign.files.tables import ScoreRow
from xtmines.modes.campaign.rules.mission import days_after, mission_rank, read_day
from xtmines.store.scores.definitions import LOGIN, NAME, PLACE, Column, Sheet, sheet_of
from xtmines.store.scores.rows import in_a_sentence

DAYS_COUNTED = 5
#: Not the locale's names: the rest of the game is in English too.
DAY_HEADS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")
RULE = (
    "Your best five days count. A day's points are divided by its rank, "
    "from 1 on Monday to 9 on Sunday, so that all days weigh alike."
)


class Meetings(NamedTuple):
    """A rival's days against the player."""

    wins: int = 0
    losses: int = 0
    ties: int = 0

    def __str__(self) -> str:
        return "-".join(map(str, self[: 2 + bool(self.ties)])) if any(self) else ""


@dataclass
class Entrant:
    """One player's week."""

    name: str
    login: str
    is_friend: bool
    is_you: bool
    #: From Monday, already weighed. None for a day with no result.
    points: list[int | None]
    meetings: Meetings
    #: Equal totals share one.
    place: int = 0

    @property
    def counted_days(self) -> list[int]:
        """As indexes. Of equal days, the earlier counts."""
        played = [day for day, points in enumerate(self.points) if points is not None]
        return sorted(sorted(played, key=lambda day: -(self.points[day] or 0))[:DAYS_COUNTED])

    @property
    def total(self) -> int:
        return sum(self.points[day] or 0 for day in self.counted_days)


class Week(NamedTuple):
    """The standings of one week, and who won the one before."""

    days: list[str]
    today: str
    entrants: list[Entrant]
    last_winners: list[Entrant]
    #: What the standings were added up from.
    rows: list[ScoreRow]

    @property
    def you(self) -> Entrant | None:
        return next((entrant for entrant in self.entrants if entrant.is_you), None)

    @property
    def span(self) -> str:
        return f"{self.days[0]} to {self.days[-1]}"

    @property
    def is_over(self) -> bool:
        return self.days[-1] < self.today

    def called(self, entrant: Entrant) -> str:
        """In a sentence."""
        return "you" if entrant.is_you else in_a_sentence(entrant, self.entrants)

    @property
    def last_week(self) -> str:
        """A sentence on its winner, or ""."""
        if not (winners := self.last_winners):
            return ""
        names = sorted(map(self.called, winners), key=lambda name: name != "you")
        if len(names) > 3:
            names[2:] = [f"{len(names) - 2} others"]
        who = listed(names)
        which = "The week before" if self.is_over else "Last week"
        verb = "shared by" if len(winners) > 1 else "won by"
        return f"{which} was {verb} {who}, with {counted(winners[0].total, 'point')}."

    @property
    def your_standing(self) -> str:
        """A sentence on the player and their nearest rival, or ""."""
        you = self.you
        if you is None or len(self.entrants) < 2:
            return ""
        others = [other for other in self.entrants if other is not you]
        if above := [other for other in others if other.total > you.total]:
            gap = counted(above[-1].total - you.total, "point")
            return (
                f"You {'ended' if self.is_over else 'are'} {gap} behind {self.called(above[-1])}."
            )
        second = self.called(others[0])
        if gap_below := you.total - others[0].total:
            verb = "won, ahead of" if self.is_over else "lead"
            return f"You {verb} {second} by {counted(gap_below, 'point')}."
        return f"You share first place with {second}."

    def sheet(self, entrants: Sequence[Entrant]) -> Sheet:
        """With a column for each day that has begun. One that does not count is in brackets."""

        def cell(day: int, entrant: Entrant) -> str:
            if (points := entrant.points[day]) is None:
                return "-"
            return str(points) if day in entrant.counted_days else f"({points})"

        def phrase(day: int, entrant: Entrant) -> str:
            """The first day that counts speaks for them all."""
            counting = entrant.counted_days
            terms = (f"{DAY_HEADS[each]} {entrant.points[each]}" for each in counting)
            return " + ".join(terms) if day == counting[0] else ""

        days = [
            Column(head, partial(cell, number), is_number=True, phrase=partial(phrase, number))
            for number, head in enumerate(DAY_HEADS)
            if self.days[number] <= self.today
        ]
        columns = [PLACE, NAME, LOGIN, Column("Total", attrgetter("total"), is_number=True), *days]
        columns += [_AGAINST_YOU] * any(any(entrant.meetings) for entrant in entrants)
        return sheet_of(columns, entrants, [str(entrant.place) for entrant in entrants])


MEETINGS_NOTE = "Won-lost is a rival's days against you. A third figure counts ties."
_AGAINST_YOU = Column(
    "Won-lost",
    attrgetter("meetings"),
    is_number=True,
    tip=MEETINGS_NOTE,
)


def days_of_week(day: str) -> list[str]:
    monday = days_after(day, -read_day(day).weekday())
    return [days_after(monday, number) for number in range(len(DAY_HEADS))]


def weighed(row: ScoreRow) -> int:
    """The points before the day's rank multiplied them, to the nearest."""
    rank = mission_rank(row.day).number
    return (2 * row.score + rank) // (2 * rank)


def standings(
    rows: Iterable[ScoreRow], days: Sequence[str], you: str, failed: Container[str] = ()
) -> list[Entrant]:
    """Best first. `you` is a login, and `failed` has the days on which they won no points."""
    players: dict[str, dict[str, ScoreRow]] = {}
    for row in rows:
        if row.day in days:
            players.setdefault(row.login, {}).setdefault(row.day, row)
    yours = {day: row.score for day, row in players.get(you, {}).items()}
    # A friend sends a failure too. The machine's table holds none, so there it cuts neither way.
    with_failures = {day: 0 for day in days if day in failed} | yours
    entrants = []
    for login, played in players.items():
        latest = played[max(played)]
        points = [weighed(played[day]) if day in played else None for day in days]
        against = {} if login == you else with_failures if latest.is_friend else yours
        leads = [row.score - against[day] for day, row in played.items() if day in against]
        met = Meetings(sum(n > 0 for n in leads), sum(n < 0 for n in leads), leads.count(0))
        entrants.append(Entrant(latest.name, login, latest.is_friend, login == you, points, met))
    entrants.sort(key=lambda entrant: (-entrant.total, entrant.name.casefold(), entrant.login))
    places: dict[int, int] = {}
    for number, entrant in enumerate(entrants, 1):
        entrant.place = places.setdefault(entrant.total, number)
    return entrants


def winners(entrants: Iterable[Entrant]) -> list[Entrant]:
    return [entrant for entrant in entrants if entrant.place == 1 and entrant.total]
