"""Scrolling, for things that move by whole pages, lines or squares."""

import math


class Wheel:
    """Adds up a touchpad's fractions of a notch until they make whole steps."""

    def __init__(self, steps_a_notch: int = 1) -> None:
        self._steps_a_notch = steps_a_notch
        self._rest = 0.0

    def steps(self, notches: float) -> int:
        if notches * self._rest < 0:  # Turning back need not first undo what was left over.
            self._rest = 0
        # Rounded, or ten tenths would fall short of one.
        total = round(self._rest + notches * self._steps_a_notch, 9)
        self._rest, whole = math.modf(total)
        return int(whole)
