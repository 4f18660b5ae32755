"""A model of a person on a daily mission: the bot's reasoning, with a person's habits and pace."""

import random
from contextlib import suppress
from typing import NamedTuple

from xtmines.core.grid import Square
from xtmines.core.match import start
from xtmines.core.moves import Move, Refused
from xtmines.core.record import Record
from xtmines.modes.campaign.bot import next_moves
from xtmines.modes.campaign.rules.game import Campaign
from xtmines.modes.campaign.rules.mission import mission_setup


class Habits(NamedTuple):
    """But for the first two, each is its chance at every turn."""

    #: Walks square by square, as with the arrow keys, where others click.
    walks: bool = False
    #: The median time between acts, in milliseconds.
    pace: int = 600
    marks: float = 0.8
    #: Clears the ticked squares around him, which the way does not need.
    detours: float = 0.3
    #: Walks back to look at something, or marks a square and thinks again.
    dithers: float = 0.05
    pauses: float = 0.06
    guesses: float = 0.01
    hints: float = 0.003


def any_habits(dice: random.Random) -> Habits:
    chances = (dice.uniform(0, 2) * usual for usual in Habits()[2:])
    return Habits(dice.random() < 0.4, dice.randint(250, 1100), *chances)


def play_mission(day: str, habits: Habits, seed: int = 0, **notes: str) -> Record:
    """To its end, whichever that is."""
    return _Person(day, habits, random.Random(seed), notes).play()


class _Person:
    def __init__(self, day: str, habits: Habits, dice: random.Random, notes: dict[str, str]):
        self._match = start(Campaign, mission_setup(day), None, **notes)
        self._game, self._habits, self._dice = self._match.game, habits, dice

    def play(self) -> Record:
        game = self._game
        while not game.ending:
            self._stray()
            moves = next_moves(game.situation(), game.field.man, game.grenades)
            for move in moves or [Move("resign")]:
                if move.verb == "step" and move.square:
                    self._go(move.square)
                elif move.verb != "bomb" or self._does(self._habits.marks):
                    self._act(move)
        return self._match.record

    def _stray(self) -> None:
        habits, dice, field = self._habits, self._dice, self._game.field
        around = [s for s in field.grid.neighbours(field.man) if s != field.flag]
        if self._does(habits.pauses):
            self._wait(3000 + dice.expovariate(1 / 6000))
        if self._does(habits.hints):
            self._act(Move("hint"))
        if self._does(habits.detours):
            is_chord = not habits.walks and self._does(0.5)
            ticked = [square for square in around if square in field.ticks]
            for number, square in enumerate(ticked):
                self._act(Move("step", square), is_same_gesture=is_chord and number > 0)
        if self._does(habits.dithers):
            self._go(dice.choice(sorted(field.walked - field.tombstones)))
        if self._does(habits.dithers):
            mark = Move(dice.choice(("bomb", "safe")), dice.choice(around))
            self._act(mark)
            self._act(mark)
        if self._does(habits.guesses):
            self._act(Move("step", dice.choice(around)))

    def _go(self, square: Square) -> None:
        field = self._game.field
        open_ground = (field.walked - field.tombstones) | {square}
        way = self._habits.walks and field.grid.route(field.man, square, open_ground.__contains__)
        for place in way[1:-1] if way else ():
            self._act(Move("step", place), haste=4)
        self._act(Move("step", square))

    def _act(self, move: Move, *, is_same_gesture: bool = False, haste: int = 1) -> None:
        if not is_same_gesture:
            self._wait(1 + self._habits.pace / haste * self._dice.lognormvariate(0, 0.7))
        if not self._game.ending:
            with suppress(Refused):
                self._match.play(move)

    def _wait(self, milliseconds: float) -> None:
        self._match.advance(self._game.now + int(milliseconds))

    def _does(self, chance: float) -> bool:
        return self._dice.random() < chance
