"""The fields that the player can still score on, and that no replay or file may give away."""

from collections.abc import Iterable, Iterator
from contextlib import suppress

from xtmines.core.errors import Problem
from xtmines.core.match import resume
from xtmines.core.record import LARGEST_RECORD, Record, parse_record
from xtmines.core.text import read_bytes
from xtmines.store.records.saves import saved_games, slot_in
from xtmines.store.records.seals import SEALS


class Stakes:
    """What the player can still score on."""

    def __init__(self, unsaved: Iterable[Record] = ()) -> None:
        """It reads the saved games. `unsaved` are those that only memory holds."""
        self._saved = [record for record in (*unsaved, *_saved_records()) if _may_score(record)]

    def why_not(self, record: Record) -> str:
        """Why this game's fields may not be shown or played, or "". It begins with a verb."""
        seal = SEALS.get(record.setup.game)
        if seal and (why := seal.unseal(record.setup)):
            return why
        layouts = [dealt.layout for dealt in record.deals]
        for saved in self._saved:
            is_same = (saved.setup.game, saved.setup.seed) == (record.setup.game, record.setup.seed)
            is_same = is_same or any(dealt.layout in layouts for dealt in saved.deals)
            if is_same and _is_unfinished(saved):
                return "would give away the fields of a saved game. It opens once that has ended"
        return ""


def _saved_records() -> Iterator[Record]:
    """One that cannot be read cannot be played on either."""
    for path in saved_games("*"):
        with suppress(Problem):
            if slot_in(path) != "practice":
                yield parse_record(read_bytes(path, LARGEST_RECORD))


def _may_score(record: Record) -> bool:
    if record.setup.options.get("practice") == "yes":
        return False
    seal = SEALS.get(record.setup.game)
    return not (seal and seal.is_forestalled(record))


def _is_unfinished(record: Record) -> bool:
    with suppress(Problem):
        return not resume(record.kind, record).game.ending
    return False
