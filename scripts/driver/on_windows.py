"""`python -m driver.on_windows JOB`: what `check_windows` has the Windows Python do."""

import sys
import threading
from pathlib import Path

import xtmines.app.modes  # noqa: F401  # Scores are entered by the modes that it lists.
from xtmines.core.match import start
from xtmines.core.moves import Move
from xtmines.modes.campaign.bot import next_moves
from xtmines.modes.campaign.rules.game import Campaign
from xtmines.modes.campaign.rules.setups import campaign_setup
from xtmines.store.disk.files import write_atomically
from xtmines.store.disk.folders import score_folder
from xtmines.store.scores.results import finish


def enter_a_score() -> None:
    match = start(Campaign, campaign_setup())
    while match.game.state == "playing":
        for move in next_moves(match.game.situation(), match.game.field.man):
            match.play(move)
    match.play(Move("resign"))
    finish(match, "Ada", score_folder())


def replace_under_a_reader() -> None:
    path = Path("read.txt")
    path.write_text("old")
    threading.Timer(0.2, path.open().close).start()
    write_atomically(path, b"new")
    print(path.read_text())


if __name__ == "__main__":
    {"score": enter_a_score, "replace": replace_under_a_reader}[sys.argv[1]]()
