"""Where the game's own data lies."""

from pathlib import Path

_PACKAGE = Path(__file__).parents[1]

# A wheel carries the folder inside the package; a checkout keeps it at the top.
DATA = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent / "data"
