"""What the page repeats of the game, it must repeat truly."""

import re
import tomllib

from xtmines.core.resources import DATA
from xtmines.modes.duel import terms
from xtmines.modes.duel.names import LONGEST_NAME
from xtmines.modes.duel.net.limits import LONGEST_CHAT
from xtmines.modes.duel.net.server.page import SOUNDS


def source(name):
    return (DATA / "web" / name).read_text(encoding="utf-8")


def test_the_colours_are_the_default_themes():
    theme = tomllib.loads((DATA / "themes" / "default.toml").read_text(encoding="utf-8"))["colours"]
    used = dict(re.findall(r"--([a-z-]+): (#\w+);", source("kit.css")))
    assert used and used == {name: theme[name.replace("-", "_")] for name in used}


def test_the_forms_limits_are_the_servers():
    page = source("index.html")
    ranges = re.findall(r'id="(\w+)" type="range" min="(\d+)" max="(\d+)"', page)
    assert {name: (int(least), int(most)) for name, least, most in ranges} == {
        "width": (terms.SMALLEST.width, terms.LARGEST.width),
        "height": (terms.SMALLEST.height, terms.LARGEST.height),
        "density": (terms.LOWEST_PERCENT, terms.HIGHEST_PERCENT),
        "seconds": (terms.FEWEST_SECONDS, terms.MOST_SECONDS),
    }
    assert re.findall(r'maxlength="(\d+)"', page) == [str(LONGEST_NAME), str(LONGEST_CHAT)]


def test_the_sounds_that_it_loads_are_those_served():
    assert " ".join(SOUNDS) in source("sounds.js")
