"""Packing many small numbers into one large one, the likely ones in a fraction of a bit.

It is an adaptive binary rANS coder. Each context learns as it goes, on both sides alike, so no
table is sent. Results that were passed on are packed with it, so none of it ever changes.
"""

from collections.abc import Callable, Hashable

from xtmines.core.errors import Problem

_SCALE = 4096
_EMPTY = 1
#: Of a number's bits after its first, those that have odds of their own.
_LEARNT_BITS = 3
_LONGEST_NUMBER = 48

#: How often a choice went each way.
_Counts = list[int]


def _share_of_zero(counts: _Counts) -> int:
    return max(1, _SCALE * (2 * counts[0] + 1) // (2 * sum(counts) + 2))


class _Odds:
    """What both sides have learnt."""

    def __init__(self) -> None:
        self._counts: dict[Hashable, _Counts] = {}

    def code(self, context: Hashable, settle: Callable[[int], int]) -> int:
        """`settle` is given the share of a 0, and says which bit it was."""
        counts = self._counts.setdefault(context, [0, 0])
        bit = settle(_share_of_zero(counts))
        counts[bit] += 1
        return bit


class Packer:
    """Takes numbers in the order in which an `Unpacker` gives them back."""

    def __init__(self) -> None:
        self._odds = _Odds()
        #: For each choice: where its share begins, how large it is, and out of what.
        self._shares: list[tuple[int, int, int]] = []

    def even(self, value: int, base: int) -> None:
        """One of `base` values that are all as likely."""
        self._shares.append((value, 1, base))

    def flag(self, context: Hashable, bit: int) -> None:
        def settle(zero: int) -> int:
            self._shares.append((zero, _SCALE - zero, _SCALE) if bit else (0, zero, _SCALE))
            return bit

        self._odds.code(context, settle)

    def number(self, context: Hashable, value: int) -> None:
        """From 0 up, as Elias's gamma code with learnt odds."""
        value += 1
        length = value.bit_length() - 1
        for place in range(length + 1):
            self.flag((context, place), place < length)
        for place in reversed(range(length)):
            if length - place <= _LEARNT_BITS:
                self.flag((context, length, value >> place + 1), value >> place & 1)
            else:
                self.even(value >> place & 1, 2)

    def packed(self) -> int:
        number = _EMPTY
        for start, size, total in reversed(self._shares):
            number, rest = divmod(number, size)
            number = number * total + start + rest
        return number


class Unpacker:
    """Any number gives values without end, so the caller sets a limit and asks `is_empty`."""

    def __init__(self, number: int) -> None:
        self._odds = _Odds()
        self._number = number

    @property
    def is_empty(self) -> bool:
        return self._number == _EMPTY

    def even(self, base: int) -> int:
        self._number, value = divmod(self._number, base)
        return value

    def flag(self, context: Hashable) -> int:
        return self._odds.code(context, self._settle)

    def _settle(self, zero: int) -> int:
        number, slot = divmod(self._number, _SCALE)
        bit = int(slot >= zero)
        self._number = number * (_SCALE - zero) + slot - zero if bit else number * zero + slot
        return bit

    def number(self, context: Hashable) -> int:
        """Raises `Problem`."""
        length, value = 0, 1
        while self.flag((context, length)):
            length += 1
            if length > _LONGEST_NUMBER:
                raise Problem("a number in it is too large")
        for place in range(length):
            bit = self.flag((context, length, value)) if place < _LEARNT_BITS else self.even(2)
            value = value * 2 + bit
        return value - 1
