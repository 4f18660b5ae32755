"""Moving along a reel: playing, stepping and seeking. It reads no clock and paints nothing."""

from bisect import bisect_right
from operator import attrgetter
from typing import NamedTuple

from xtmines.core.events import Event
from xtmines.core.game import Game
from xtmines.core.grid import Square
from xtmines.ui.presenter import Remark
from xtmines.ui.replay.reel import Cue, Reel

SPEEDS = (0.25, 0.5, 1, 2, 4, 8, 16)
#: Seconds that are shown before a death which was jumped to.
RUN_UP = 1.2
_START = Cue(0, 0, None)


class Change(NamedTuple):
    """What has become of the board."""

    #: Of the latest move.
    events: list[Event]
    #: The game did not simply go on, so there is nothing to animate.
    is_jump: bool


class Playback:
    """A place on a reel, and the game as it stands there."""

    def __init__(self, reel: Reel) -> None:
        self.reel = reel
        self.position = 0.0
        #: How many of the reel's steps the game has behind it.
        self.played = 0
        self.speed: float = 1
        self.is_playing = bool(reel.steps)
        self._match = reel.match_after(0)
        self._stop_at = reel.length
        self._change: Change | None = None

    @property
    def game(self) -> Game:
        """A jump replaces the object."""
        return self._match.game

    @property
    def is_at_end(self) -> bool:
        return self.played == len(self.reel.steps)

    @property
    def last_square(self) -> Square | None:
        """Where the latest move was made."""
        move = self._step_number(self.played).move
        return move.square if move else None

    @property
    def remark(self) -> Remark | None:
        """On the latest move."""
        return self._step_number(self.played).remark

    @property
    def seconds_to_next_step(self) -> float:
        """Real seconds, at the present speed."""
        upcoming = self.reel.length if self.is_at_end else self.reel.steps[self.played].at
        return (upcoming - self.position) / self.speed

    def take_change(self) -> Change | None:
        """What has become of the board since the last call."""
        change, self._change = self._change, None
        return change

    def run(self, seconds: float) -> None:
        """Let real time pass."""
        if self.is_playing:
            self._go_on_to(min(self._stop_at, self.position + seconds * self.speed))
            self.is_playing = self.position < self._stop_at

    def toggle(self) -> None:
        """Play or pause. At the end, play starts over."""
        if self.is_at_end:
            self.seek(0)
        self._stop_at = self.reel.length
        self.is_playing = not (self.is_playing or self.is_at_end)

    def change_speed(self, notches: int) -> None:
        self.speed = SPEEDS[max(0, min(len(SPEEDS) - 1, SPEEDS.index(self.speed) + notches))]

    def step_forward(self) -> None:
        self.is_playing = False
        if not self.is_at_end:
            self._go_on_to(self.reel.steps[self.played].at)

    def step_back(self) -> None:
        self.is_playing = False
        self.seek(self._step_number(self.played - 1).at)

    def seek(self, position: float) -> None:
        position = max(0, min(position, self.reel.length))
        wanted = self._steps_by(position)
        # The last step is played anew, for its events: a hint or a death is explained again.
        self.played = max(0, wanted - 1)
        self._match = self.reel.match_after(self.played)
        self._change = Change([], is_jump=True)
        self._stop_at = self.reel.length
        self._go_on_to(position)
        self.is_playing &= not self.is_at_end

    def skip(self, way: int) -> None:
        """To the next death, level or guess (1), or the one before (-1), or else to that end."""
        places = [0, *(mark.at for mark in self.reel.landmarks), self.reel.length]
        # While it plays, the one just passed must not catch every skip back.
        here = self.position - (RUN_UP * self.speed if self.is_playing and way < 0 else 0)
        ahead = [place for place in places[::way] if (place - here) * way > 0]
        self.seek(ahead[0] if ahead else places[::way][-1])

    def show_next_death(self) -> None:
        """Play up to it and stop there. After the last death comes the first."""
        deaths = self.reel.deaths
        is_running_up = self.is_playing and self._stop_at < self.reel.length
        passed = self._stop_at if is_running_up else self.position
        if deaths:
            death = next((at for at in deaths if at > passed), deaths[0])
            self.seek(death - RUN_UP)
            self._stop_at, self.is_playing, self.speed = death, True, min(1, self.speed)

    def show_next_guess(self) -> None:
        """Stop on it. After the last guess comes the first."""
        if guesses := self.reel.guesses:
            self.is_playing = False
            self.seek(next((at for at in guesses if at > self.position), guesses[0]))

    def _steps_by(self, position: float) -> int:
        return bisect_right(self.reel.steps, position, key=attrgetter("at"))

    def _step_number(self, number: int) -> Cue:
        return self.reel.steps[number - 1] if number > 0 else _START

    def _go_on_to(self, position: float) -> None:
        self.position = position
        for step in self.reel.steps[self.played : self._steps_by(position)]:
            self.played += 1
            self._note(step.play(self._match))
        if not self.is_at_end and (events := self._match.advance(self._game_time())):
            self._note(events)

    def _game_time(self) -> int:
        """Between two steps the game's clock runs as fast as it must to fit the gap."""
        last, following = self._step_number(self.played), self.reel.steps[self.played]
        part = (self.position - last.at) / (following.at - last.at)
        return last.now + int(part * (following.now - last.now))

    def _note(self, events: list[Event]) -> None:
        self._change = Change(events, is_jump=bool(self._change and self._change.is_jump))
