"""The player's own calendar. Moments are stored in UTC, but a day is the one on their wall."""

from contextlib import suppress
from datetime import datetime, time, timedelta, timezone

#: The last time zone in which a day ends.
_WESTERNMOST = timezone(timedelta(hours=-12))


def now() -> datetime:
    return datetime.now().astimezone()


def today() -> str:
    return now().date().isoformat()


def wall_clock() -> str:
    """The time of day with its zone, such as 17:30-08:00."""
    return now().timetz().isoformat("minutes")


def is_over_everywhere(day: str) -> bool:
    """Until then, a journey or a change of time zone can make it today again."""
    return day < now().astimezone(_WESTERNMOST).date().isoformat()


def seconds_to_midnight() -> float:
    """Also on the days of 23 and 25 hours, when the clocks change."""
    moment = now()
    midnight = datetime.combine(moment.date() + timedelta(days=1), time()).astimezone()
    return (midnight - moment).total_seconds()


def local_date(stamp: str) -> str:
    """The player's day at a stored moment. What is no moment is cut at its T."""
    with suppress(ValueError, OverflowError, OSError):
        return datetime.fromisoformat(stamp).astimezone().date().isoformat()
    return stamp.partition("T")[0]
