"""The two ways in which reasoning can fail, and the count of steps that bounds it."""

from xtmines.core.errors import Problem

#: The most steps that one question may take. A step is about one sum of small numbers.
WORK_LIMIT = 5_000_000


class Impossible(Problem):
    """Raised for a position whose numbers contradict each other."""

    def __init__(self) -> None:
        super().__init__("no layout of mines fits this position")


class WorkLimitExceeded(Problem):
    """Raised to stop a question that has used up its steps."""

    def __init__(self) -> None:
        super().__init__(f"this position is too tangled to work out in {WORK_LIMIT:,} steps")


class Work:
    """Bounds one question. It counts steps, not seconds, so every machine answers alike."""

    def __init__(self, limit: int = WORK_LIMIT) -> None:
        self._left = limit

    def spend(self, steps: int) -> None:
        self._left -= steps
        if self._left < 0:
            raise WorkLimitExceeded
