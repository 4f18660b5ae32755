"""What bounds the tour's dealer. It counts rounds of single numbers, and never seconds."""

#: What the dearer jobs cost, in those rounds.
ROUNDS_FOR_TWO = 4
ROUNDS_FOR_MORE = 15
ROUNDS_A_PLAN = 200
ROUNDS_A_JUDGING = 1500


class Budget:
    """The rounds that one deal has left."""

    def __init__(self, rounds: int) -> None:
        self.left = rounds

    def spend(self, rounds: int) -> None:
        self.left -= rounds

    def after(self, rounds: int) -> int:
        """What will be left once a job has had so many, or all that there are."""
        return max(0, self.left - rounds)
