"""Taking in the results that a text holds. It replays each, so it is for the worker."""

from enum import Enum, auto
from typing import NamedTuple

from xtmines.core.errors import Problem
from xtmines.core.game import SECOND
from xtmines.core.processor import thread_time
from xtmines.core.text import counted, minutes, plain_name
from xtmines.formats.parcels import Parcel, find_parcels
from xtmines.modes.campaign.files import friends
from xtmines.modes.campaign.files.missions import named_day, read_log
from xtmines.modes.campaign.files.tables import ScoreRow
from xtmines.modes.campaign.packing.result import Sender, read_heading, unpack_run
from xtmines.modes.campaign.packing.run import played
from xtmines.modes.campaign.scoring import mission_row
from xtmines.modes.campaign.sharing.sending import own_record
from xtmines.store.days import today
from xtmines.store.records.validation import PATIENCE, time_check
from xtmines.store.scores.rows import FRIEND, LONGEST_NAME, timestamp
from xtmines.store.scores.scoring import Signature


class Outcome(Enum):
    """What became of one result."""

    NEW = auto()
    #: It was here already.
    KNOWN = auto()
    #: Its sender has another for that day.
    SECOND = auto()
    OWN = auto()


class Arrival(NamedTuple):
    """One result that could be read."""

    outcome: Outcome
    day: str
    #: The sender's row for the day, as it stands here. None for the player's own.
    row: ScoreRow | None = None

    @property
    def is_waiting(self) -> bool:
        return self.day > today()

    @property
    def sentence(self) -> str:
        """With nothing of the route, and no figure of a day that has not begun."""
        what = "today's mission" if self.day == today() else f"the mission of {named_day(self.day)}"
        if not (row := self.row):
            return f"That is your own result of {what}."
        if self.outcome is Outcome.SECOND:
            return f"{row.name} has a result for {what} already, and only the first counts."
        again = " You had it already." * (self.outcome is Outcome.KNOWN)
        if self.is_waiting:
            return f"{row.name} has played {what}. The result waits for that day.{again}"
        time = minutes(row.milliseconds // SECOND)
        if not row.medal:
            return f"{row.name} did not get across {what}, and stopped at {time}.{again}"
        return f"{row.name} crossed {what} in {time}, for {counted(row.score, 'point')}.{again}"


class Delivery(NamedTuple):
    """All that came of one text."""

    arrivals: list[Arrival]
    #: A line on each result that was refused.
    faults: list[str]


def take_in(text: str) -> Delivery:
    """Raises `Problem` if the text has no result that can be read."""
    parcels, faults = find_parcels(text)
    arrivals, wasted = [], 0.0
    for parcel in parcels:
        began = thread_time()
        try:
            arrivals.append(_take(parcel))
        except Problem as problem:
            faults.append(str(problem))
            if (wasted := wasted + thread_time() - began) > PATIENCE:
                faults.append("what follows that result was not read")
                break
    if not arrivals:
        raise Problem(
            faults[0]
            if faults
            else "there is no result in that; one has a long word that begins with xtm1"
        )
    return Delivery(arrivals, faults)


def _take(parcel: Parcel) -> Arrival:
    day, sender = read_heading(parcel)
    if sender.key in friends.read_people().own:
        return Arrival(Outcome.OWN, day)
    row = _row_of(parcel, day, sender)
    if _is_own_run(row):
        return Arrival(Outcome.OWN, day)
    if twin := _twin_of(row):
        return Arrival(Outcome.KNOWN, day, twin)
    is_new = friends.keep_result(row, str(parcel))
    kept = friends.stored_row(sender.key, day) or row
    if is_new or _facts(kept) != _facts(row):
        return Arrival(Outcome.NEW if is_new else Outcome.SECOND, day, kept)
    friends.name_if_nameless(sender.key, row.name)
    return Arrival(Outcome.KNOWN, day, friends.stored_row(sender.key, day))


def _row_of(parcel: Parcel, day: str, sender: Sender) -> ScoreRow:
    name, check_time = plain_name(sender.name, LONGEST_NAME), time_check()
    signature = Signature(friends.row_id(sender.key, day), name, FRIEND + sender.key, timestamp())
    try:
        match = played(unpack_run(parcel, check_time), check_time)
        return mission_row(match.game, match.record, signature)
    except Problem as problem:
        raise Problem(f"the result has been altered: {problem}") from None


def _facts(row: ScoreRow) -> tuple[int, int, int]:
    return row.score, row.milliseconds, row.steps


def _is_own_run(row: ScoreRow) -> bool:
    """The player's own record, shared from another machine, carries another key."""
    result = read_log().results.get(row.day)
    if not (result and row.name) or _facts(row) != (
        result.score,
        result.milliseconds,
        result.steps,
    ):
        return False
    record = own_record(row.day)
    return record is not None and record.notes.get("name") == row.name


def _twin_of(row: ScoreRow) -> ScoreRow | None:
    """The same run under the same name, as when someone else has shared a friend's record."""
    people = friends.read_people().friends
    keys = (key for key, person in people.items() if row.name and person.says == row.name)
    rows = (friends.stored_row(key, row.day) for key in keys)
    return next((other for other in rows if other and _facts(other) == _facts(row)), None)
