"""A mission's result as a text for a chat. It replays the mission, so it is for the worker."""

import hashlib
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from xtmines.core.errors import Problem
from xtmines.core.match import Match, resume
from xtmines.core.record import Record
from xtmines.core.text import plain_name
from xtmines.formats.parcels import Parcel
from xtmines.modes.campaign.files import daily
from xtmines.modes.campaign.files.friends import own_key
from xtmines.modes.campaign.files.missions import MissionResult, read_log, result_of
from xtmines.modes.campaign.files.tables import MISSION, ScoreRow
from xtmines.modes.campaign.packing.moves import MOST_MOVES
from xtmines.modes.campaign.packing.result import KEY_BYTES, Sender, pack_result, unpack_run
from xtmines.modes.campaign.packing.run import Run, new_match, played, run_of
from xtmines.modes.campaign.packing.thinning import thinned
from xtmines.modes.campaign.packing.times import COARSE, EVEN, EXACT, FINE
from xtmines.modes.campaign.rules.codes import mission_challenge
from xtmines.modes.campaign.rules.game import Campaign
from xtmines.modes.campaign.rules.mission import mission_day
from xtmines.modes.campaign.scoring import SCORING, mission_row
from xtmines.modes.campaign.sharing.words import heading, strip
from xtmines.store.disk.folders import login
from xtmines.store.records.names import game_id
from xtmines.store.records.replays import find_replay, has_replay, open_record
from xtmines.store.scores.rows import LONGEST_NAME
from xtmines.store.scores.scoring import Signature
from xtmines.store.scores.tables import own_folder, read_table, record_of

#: Of the whole text in UTF-8, which no chat's way of counting exceeds.
USUAL_LENGTH, LONGEST_RESULT = 999, 1900
_HOW_TO_GET_IT = "To beat it, ask me for the game xtmines, and paste this on its title screen:"
_NAMELESS = "Your result has no name: the offered one is never sent. Choose one in Settings."
_TOO_LONG = "Its moves are too many for a link, so ask me for the replay."


class Shared(NamedTuple):
    """What Copy result gives."""

    text: str
    #: What the sender should know of it, or "".
    remark: str = ""


def share(record: Record, address: str, name: str = "") -> Shared:
    """`address` is a site's, or "". `name` is the player's, for a record of theirs with none.

    Raises `Problem`.
    """
    run, is_own = _checked_run(record), _is_own(record)
    match = resume(Campaign, record)
    result, sender = result_of(match.game), _sender(record, name, is_own=is_own)
    lines = [*heading(result, read_log().streak_on(run.day) if is_own else 0), strip(run)]
    lead = f"Beat it: {address}#" if address else f"{_HOW_TO_GET_IT}\n"
    words = "\n".join([*lines, lead])
    if not (parcel := _best_parcel(sender, run, _figures(match), len(words.encode()))):
        return Shared("\n".join([*lines, _TOO_LONG, _your_turn(run.day)]), _TOO_LONG)
    return Shared(words + str(parcel), _NAMELESS if is_own and not sender.name else "")


def share_day(result: MissionResult, address: str, name: str) -> Shared:
    """The player's own attempt. Raises `Problem`."""
    if record := own_record(result.day):
        return share(record, address, name)
    lines = [*heading(result, read_log().streak_on(result.day)), _your_turn(result.day)]
    return Shared("\n".join(lines), "That replay is gone, so the result has no moves.")


def own_record(day: str) -> Record | None:
    """Of the attempt that counted. The player's own table has it if the replay was deleted."""
    its_id = daily.first_attempt(day, MISSION) or daily.FORGONE
    with suppress(Problem):
        if path := find_replay("campaign", its_id):
            return open_record(path)
    with suppress(Problem):
        for row in read_table(own_folder(), MISSION, day):
            if row.id == its_id:
                return record_of(own_folder(), row)
    return None


def _your_turn(day: str) -> str:
    return f"Your turn: xtmines mission {mission_challenge(day).code}"


def _checked_run(record: Record) -> Run:
    if record.setup.game != "campaign" or not (day := mission_day(record.setup)):
        raise Problem("only a daily mission has a result to share")
    if record.setup.is_practice:
        raise Problem("that is practice; only a day's one attempt has a result to share")
    SCORING.check(record.setup)
    if has_replay("campaign", game_id(record)) and SCORING.is_second_attempt(record):
        raise Problem("that is a second attempt; only a day's first has a result to share")
    if record.deals != new_match(day).record.deals:
        raise Problem(f"its field is not that of {day}")
    return run_of(record)


def _is_own(record: Record) -> bool:
    return daily.first_attempt(mission_day(record.setup), MISSION) == game_id(record)


def _sender(record: Record, own_name: str, *, is_own: bool) -> Sender:
    """The game offers a login as the name, so one that is the login was not chosen."""
    its_login = record.notes.get("login", "")
    logins = {plain_name(each, LONGEST_NAME) for each in (its_login, login() * is_own)}
    names = (record.notes.get("name", ""), own_name * is_own)
    plain_names = (plain_name(name, LONGEST_NAME) for name in names)
    name = next((name for name in plain_names if name and name not in logins), "")
    if is_own:
        with suppress(Problem):  # A full disk keeps nobody from telling of their mission.
            return Sender(own_key(KEY_BYTES), name)
    # Someone else's record. One byte tells namesakes apart, and is too little to tell a login.
    whose = hashlib.shake_128((name or game_id(record)).encode()).hexdigest(KEY_BYTES - 1)
    return Sender(whose + hashlib.shake_128(its_login.encode()).hexdigest(1), name)


def _figures(match: Match[Campaign]) -> ScoreRow:
    return mission_row(match.game, match.record, Signature("", "", "", ""))


def _best_parcel(sender: Sender, run: Run, figures: ScoreRow, words: int) -> Parcel | None:
    """The truest that is short enough, and whose moves give the very same figures."""
    too_long = []
    for parcel in _parcels(sender, run):
        if words + len(str(parcel)) > USUAL_LENGTH:
            too_long.append(parcel)
        elif _earns(parcel, figures):
            return parcel
    fitting = (parcel for parcel in too_long if words + len(str(parcel)) <= LONGEST_RESULT)
    return next((parcel for parcel in fitting if _earns(parcel, figures)), None)


def _parcels(sender: Sender, whole: Run) -> Iterator[Parcel]:
    """From the truest on. Rounded times can miss a crate's seconds, so exact ones come last."""
    runs = []
    for run in _thinner_and_thinner(whole):
        if len(run.moves) <= MOST_MOVES:
            runs.append(run)
            yield from (pack_result(sender, run, grain) for grain in (FINE, COARSE))
    yield from (pack_result(sender, run, grain) for grain in (EXACT, EVEN) for run in runs)


def _thinner_and_thinner(run: Run) -> Iterator[Run]:
    yield run
    for keeps_marks in (True, False):
        with suppress(Problem):
            yield thinned(run, keeps_marks=keeps_marks)


def _earns(parcel: Parcel, figures: ScoreRow) -> bool:
    with suppress(Problem):
        return _figures(played(unpack_run(parcel))) == figures
    return False
