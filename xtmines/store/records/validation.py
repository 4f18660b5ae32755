"""Records that someone else may have written."""

from collections.abc import Callable

from xtmines.core.errors import Problem
from xtmines.core.game import Game
from xtmines.core.match import Match, replay
from xtmines.core.processor import thread_time
from xtmines.core.record import Record, parse_record

#: Seconds of processor time. Some moves look at the whole field, so a record inside the format's
#: limits can ask for minutes. A game that somebody played needs a small part of this.
PATIENCE = 10


def validated_record(data: bytes) -> Record:
    """A record whose moves obey the rules, and can be played in good time. Raises `Problem`."""
    return played_in_time(data)[0]


def played_in_time(data: bytes) -> tuple[Record, Match[Game]]:
    """That record, and its match after the last move."""
    check_time = time_check()
    record = parse_record(data)
    match = replay(record)
    for timed in record.moves:
        match.repeat(timed)
        check_time()
    return record, match


def time_check() -> Callable[[], None]:
    """Calling it raises `Problem` once this thread has spent its patience."""
    deadline = thread_time() + PATIENCE

    def check() -> None:
        if thread_time() > deadline:
            raise Problem(f"its moves take more than the limit of {PATIENCE} seconds to work out")

    return check
