"""The two ways in which reasoning can fail, and the count of steps that bounds it."""

from xtmines.errors import Problem

#: The most steps that one question may take. A step is about one sum of small numbers.
WORK_LIMIT = 5_000_000


class Impossible(Problem):
    def __init__(self) -> None:
        super().__init__("no layout of mines fits this position")


class TooTangled(Problem):
    def __init__(self) -> None:
        super().__init__(f"this position is too tangled to work out in {WORK_LIMIT:,} steps")


class Work:
    """Steps are counted, not seconds, so a question gets the same answer on every machine."""

    def __init__(self) -> None:
        self._left = WORK_LIMIT

    def spend(self, steps: int) -> None:
        self._left -= steps
        if self._left < 0:
            raise TooTangled
