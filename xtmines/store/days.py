"""The player's own calendar. Moments are stored in UTC, but a day is the one on their wall."""

from contextlib import suppress
from datetime import datetime
from time import localtime, mktime, strftime


def today() -> str:
    return strftime("%Y-%m-%d", localtime())


def seconds_to_midnight() -> float:
    """Also on the days of 23 and 25 hours, when the clocks change."""
    now = localtime()
    return mktime((now.tm_year, now.tm_mon, now.tm_mday + 1, 0, 0, 0, 0, 0, -1)) - mktime(now)


def local_date(stamp: str) -> str:
    """The player's day at a stored moment. What is no moment is cut at its T."""
    with suppress(ValueError, OverflowError, OSError):
        return datetime.fromisoformat(stamp).astimezone().date().isoformat()
    return stamp.partition("T")[0]
