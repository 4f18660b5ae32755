"""Whether an entry's moves earn its row."""

from contextlib import suppress

from msgspec.structs import asdict, replace

from xtmines.core.errors import Problem
from xtmines.core.game import Game
from xtmines.core.match import resume
from xtmines.core.orders import Deal, Order
from xtmines.core.processor import thread_time
from xtmines.core.record import Record, parse_record
from xtmines.core.text import plain
from xtmines.dealer import deal
from xtmines.store.disk.accounts import is_login
from xtmines.store.records.validation import played_in_time
from xtmines.store.scores.catalogue import SCORING
from xtmines.store.scores.entries import Entry, unpack
from xtmines.store.scores.index import Verdict
from xtmines.store.scores.rows import Row

_LONGEST_FAULT = 500


def judge(entry: Entry, *, deals_again: bool = False) -> Verdict:
    """The moves are played on the stored fields, and if `deals_again` on those of the seed too."""
    began = thread_time()
    try:
        record, game = _played(entry.record)
        row = _earned(entry.row, record, game)
        if deals_again:
            _deal_again(record)
    except Problem as problem:
        return Verdict(plain(str(problem), _LONGEST_FAULT), thread_time() - began, entry.row)
    return Verdict("", thread_time() - began, row)


def studied(row: Row, packed: str) -> Row:
    """For an entry that has been judged true. Raises `Problem`."""
    record = parse_record(unpack(packed))
    return SCORING[record.setup.game].studied(row, record)


def earned_row(record: str) -> Row | None:
    with suppress(Problem):
        played, game = _played(record)
        return SCORING[played.setup.game].row_of(game, played)
    return None


def _played(packed: str) -> tuple[Record, Game]:
    try:
        record, match = played_in_time(unpack(packed))
        match.advance(record.until)
    except Problem as problem:
        raise Problem(f"cannot use its record: {problem}") from None
    return record, match.game


def _earned(claimed: Row, record: Record, game: Game) -> Row:
    if record.setup.is_practice:
        raise Problem("its record is of a practice game")
    scoring = SCORING[record.setup.game]
    scoring.check(record.setup)
    if not game.ending:
        raise Problem("its record stops before the end of the game")
    earned = scoring.row_of(game, record)
    if earned is None or type(earned) is not type(claimed):
        raise Problem("its record earns no place in this table")
    if not is_login(earned.login):  # An account that was renamed keeps its games.
        earned = replace(earned, login=claimed.login)
    claims = asdict(claimed)
    faults = [
        f"its {fact.replace('_', ' ')} should be {value!r}, not {claims[fact]!r}"
        for fact, value in asdict(earned).items()
        if value != claims[fact] and fact not in earned.told_by_the_record
    ]
    if faults:
        raise Problem("; ".join(faults))
    return earned


def _deal_again(record: Record) -> None:
    stored = iter(record.deals)

    def checking_dealer(order: Order) -> Deal:
        dealt = deal(order)
        if dealt != next(stored, None):
            raise Problem("a stored field is not the one that its seed deals")
        return dealt

    resume(Game, record, checking_dealer)  # type: ignore[type-abstract]
    if next(stored, None):
        raise Problem("it stores a field that was never played")
