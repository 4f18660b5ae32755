"""Writes the sprites, themes and icons into data/."""

from art.files import make_files
from xtmines.core.resources import DATA

for name, contents in make_files().items():
    path = DATA / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(contents)
