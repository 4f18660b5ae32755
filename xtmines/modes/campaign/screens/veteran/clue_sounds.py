"""Each new clue has a sound, which is heard as the man comes under it."""

from xtmines.core.events import Event, LevelBegan, Walked
from xtmines.core.grid import Square
from xtmines.dealer.veteran.terrain import MARSH, PLOT, SEARCHLIGHT
from xtmines.modes.campaign.rules.game import Campaign
from xtmines.ui.sounds import Sounds


class ClueSounds:
    """Once for each beam and each fence, and whenever he wades into new marsh from firm ground."""

    def __init__(self, sounds: Sounds, game: Campaign) -> None:
        self._sounds, self._game = sounds, game
        self._heard: set[Square] = set()

    def __call__(self, events: list[Event]) -> None:
        if LevelBegan() in events:
            self._heard.clear()
        steps = [event for event in events if isinstance(event, Walked)]
        for sound in sorted({sound for step in steps for sound in self._sounds_of(step)}):
            self._sounds.play(sound)

    def _sounds_of(self, step: Walked) -> list[str]:
        grid, terrain = self._game.grid, self._game.field.terrain
        met = {
            clue: kind.noun
            for kind in (SEARCHLIGHT, PLOT)
            for clue in terrain.squares_of(kind)
            if not {*step.via, step.square}.isdisjoint(terrain.sight_of(grid, clue))
        }
        if terrain.kind_at(step.square) is MARSH and terrain.kind_at(step.origin) is not MARSH:
            met[step.square] = MARSH.noun
        new = [sound for clue, sound in met.items() if clue not in self._heard]
        self._heard.update(met)
        return new
