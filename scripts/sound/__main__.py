"""Writes the sounds into data/sounds/."""

from sound.master import make_files
from xtmines.core.resources import DATA

folder = DATA / "sounds"
folder.mkdir(exist_ok=True)
for name, contents in make_files().items():
    (folder / name).write_bytes(contents)
