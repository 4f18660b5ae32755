"""Several computers of one player, in one process."""

import json
import os
from contextlib import contextmanager
from unittest.mock import patch

from tests.app.running import run
from tests.store.playing import contents
from xtmines.store.disk.folders import data_folder, score_folder
from xtmines.store.records.replays import kept_games
from xtmines.store.records.saves import Save
from xtmines.store.scores.results import finish


class Computer:
    def __init__(self, home):
        self.home = home
        self.data = home / "data" / "xtmines"
        self.zip = home.with_suffix(".zip")

    @contextmanager
    def used(self):
        kinds = ("config", "data", "state")
        folders = {f"XDG_{kind.upper()}_HOME": str(self.home / kind) for kind in kinds}
        with patch.dict(os.environ, folders | {"XTMINES_SCORES": ""}):
            yield

    def run(self, *words):
        with self.used():
            status, out, err = run(*words)
        assert (status, err) == (0, "")
        return out

    def finish(self, *matches):
        with self.used():
            for match in matches:
                assert not finish(match, "Ann", score_folder()).trouble

    def save(self, match, slot="campaign"):
        with self.used():
            save = Save(slot, match.record)
            save.keep(match.record)
            save.close()
            return save.path

    def back_up(self):
        self.run("backup", self.zip)
        return self.zip

    def take(self, other):
        return self.run("restore", other.back_up())

    def files(self):
        return {path: data for path, data in contents(self.home).items() if path.suffix != ".lock"}

    def career(self):
        with self.used():
            facts = json.loads((data_folder() / "career.json").read_bytes())
        del facts["counted"]
        return facts

    def replays(self):
        with self.used():
            return [kept.id for kept in kept_games()]

    def saves(self):
        return sorted((self.data / "saves").glob("*.xtm"))

    def scores(self, *options):
        return json.loads(self.run("scores", "--json", *options))
