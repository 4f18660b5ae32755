"""Fields that are the same for everyone, and stay secret until the player's one attempt is over."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from xtmines.core.catalogue import Catalogue

if TYPE_CHECKING:
    from xtmines.core.record import Record
    from xtmines.core.setup import Setup


class Seal(NamedTuple):
    """How one mode guards such fields."""

    #: Why these fields may not be shown, or "", after which they count as seen.
    unseal: Callable[["Setup"], str]
    #: Whether the attempt that counts was another game's.
    is_forestalled: Callable[["Record"], bool]


#: Of the modes that have one. `app/modes.py` fills it.
SEALS: Catalogue[Seal] = Catalogue()
