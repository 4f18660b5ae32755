"""The replays that are filed under another name than their game's."""

from typing import NamedTuple


class ReplayKind(NamedTuple):
    """Of one game, those whose setup has a switch on."""

    #: Their files' names begin with it.
    name: str
    switch: str


#: By game. `app/modes.py` fills it.
REPLAY_KINDS: dict[str, tuple[ReplayKind, ...]] = {}
