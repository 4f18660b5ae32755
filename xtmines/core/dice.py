"""Seeded randomness that is the same on every machine and in every Python."""

import hashlib
import struct
from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")

LARGEST_SEED = 2**128 - 1

_WORDS_A_BLOCK = 256
_BLOCK = struct.Struct(f"<{_WORDS_A_BLOCK}I")


class Dice:
    """The random numbers of one seed: SHAKE-256 in counter mode.

    A standard fixes its output, which `random` does not promise, and seeing some rolls tells
    nothing of the others to an opponent. `purpose` keeps the uses of one seed apart.
    """

    def __init__(self, seed: int, purpose: str) -> None:
        self._key = f"{seed}/{purpose}/"
        self._blocks = 0
        self._words: list[int] = []

    def below(self, limit: int) -> int:
        """A number from 0 to `limit` - 1. The bias is `limit` in 2**32."""
        return (self._words or self._next_block()).pop() * limit >> 32

    def _next_block(self) -> list[int]:
        digest = hashlib.shake_256(f"{self._key}{self._blocks}".encode()).digest(_BLOCK.size)
        self._words.extend(_BLOCK.unpack(digest))
        self._blocks += 1
        return self._words

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def sample(self, items: Sequence[T], count: int) -> list[T]:
        """`count` of the items, in random order."""
        pool, size, words = list(items), len(items), self._words
        for index in range(count):
            # This is `below`, spelled out: the call took a third of `deal_duel`'s time.
            other = index + ((words or self._next_block()).pop() * (size - index) >> 32)
            pool[index], pool[other] = pool[other], pool[index]
        return pool[:count]
