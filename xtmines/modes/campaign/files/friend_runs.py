"""A friend's game as a record, to watch or to race."""

from xtmines.core.errors import Problem
from xtmines.core.record import Record
from xtmines.formats.parcels import find_parcels
from xtmines.modes.campaign.files import daily
from xtmines.modes.campaign.files.friends import stored_code
from xtmines.modes.campaign.files.tables import ScoreRow
from xtmines.modes.campaign.packing.result import unpack_run
from xtmines.modes.campaign.packing.run import played
from xtmines.modes.campaign.rules.mission import mission_setup


def friend_record(row: ScoreRow) -> Record:
    """For the worker. Raises `Problem`, also while the day can still score for the player."""
    if why := daily.why_secret(mission_setup(row.day)):
        raise Problem(f"this result {why}")
    if not (parcels := find_parcels(stored_code(row)).whole):
        raise Problem(f"the moves of this result are lost; remove {row.name} to take it in again")
    record = played(unpack_run(parcels[0])).record
    record.notes = {"id": row.id.replace("-", ""), "date": row.day, "name": row.name}
    return record
