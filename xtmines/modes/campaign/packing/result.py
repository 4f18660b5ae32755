"""A result as a parcel: the day, who sent it, and the run."""

from collections.abc import Callable
from datetime import date
from typing import NamedTuple

from xtmines.core.errors import Problem
from xtmines.formats.entropy import Packer, Unpacker
from xtmines.formats.parcels import Parcel
from xtmines.modes.campaign.packing.moves import pack_moves, unpack_moves
from xtmines.modes.campaign.packing.run import Run
from xtmines.modes.campaign.packing.times import Grain, pack_times, unpack_times
from xtmines.modes.campaign.rules.mission import read_day

VERSION = 1
KEY_BYTES = 5
_FIRST_DAY, _DAYS = date(1970, 1, 1).toordinal(), 2**17
_LONGEST_NAME = 128


class Sender(NamedTuple):
    """Who a result says that it is from."""

    #: In hex. It tells senders apart, and nothing about them.
    key: str
    #: "" if they have none yet.
    name: str


def pack_result(sender: Sender, run: Run, grain: Grain) -> Parcel:
    """Raises `Problem` for a day that no result can name."""
    packer, name = Packer(), sender.name.encode()
    day = read_day(run.day).toordinal() - _FIRST_DAY
    if not 0 <= day < _DAYS:
        raise Problem(f"no result can be of {run.day}; check the clock")
    packer.even(day, _DAYS)
    packer.even(int(sender.key, 16), 256**KEY_BYTES)
    packer.even(len(name), _LONGEST_NAME + 1)
    packer.even(int.from_bytes(name), 256 ** len(name))
    pack_moves(packer, run.day, [move for _, move in run.moves])
    pack_times(packer, run, grain)
    return Parcel(VERSION, packer.packed())


def read_heading(parcel: Parcel) -> tuple[str, Sender]:
    """The day and the sender, for which no field is dealt. Raises `Problem`."""
    return _heading(_opened(parcel))


def unpack_run(parcel: Parcel, check_time: Callable[[], None] = lambda: None) -> Run:
    """Raises `Problem`."""
    unpacker = _opened(parcel)
    day, _ = _heading(unpacker)
    run = unpack_times(unpacker, day, unpack_moves(unpacker, day, check_time))
    if not unpacker.is_empty:
        raise Problem("its moves are damaged")
    return run


def _opened(parcel: Parcel) -> Unpacker:
    if parcel.version > VERSION:
        raise Problem(f"that result needs a newer xtmines (result version {parcel.version})")
    return Unpacker(parcel.number)


def _heading(unpacker: Unpacker) -> tuple[str, Sender]:
    day = date.fromordinal(_FIRST_DAY + unpacker.even(_DAYS)).isoformat()
    key = unpacker.even(256**KEY_BYTES).to_bytes(KEY_BYTES).hex()
    length = unpacker.even(_LONGEST_NAME + 1)
    return day, Sender(key, unpacker.even(256**length).to_bytes(length).decode(errors="replace"))
