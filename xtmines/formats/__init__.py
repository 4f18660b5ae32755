"""The files and codes that people type or paste: fields, maps, positions and challenges."""

from typing import Any

from xtmines.core.catalogue import Catalogue

#: The `Codes` of each mode that has any. `app/modes.py` fills it for every command, so it stands
#: apart from `codes.py`, which loads the dealers.
MODE_CODES: Catalogue[Any] = Catalogue()
