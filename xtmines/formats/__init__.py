"""The files and codes that people type or paste: fields, maps, positions and challenges."""

from typing import TYPE_CHECKING, Any

from xtmines.core.catalogue import Catalogue

if TYPE_CHECKING:
    from xtmines.formats.codes import Codes

#: The challenge codes of the modes that have any. `app/modes.py` fills it for every command, so
#: it stands apart from `codes`, which loads the dealers.
CODES: Catalogue["Codes[Any]"] = Catalogue()
