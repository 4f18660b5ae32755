"""A measured figure, and the small statistics that the sections share."""

import math
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass


@dataclass(frozen=True)
class Figure:
    name: str
    value: float
    unit: str
    #: The most that `value` may be, or the least if `higher_is_better`.
    target: float
    higher_is_better: bool = False
    #: The peer's name and its figure in this run, such as "sgt-mines 5.1 ms".
    peer: str = ""

    @property
    def is_met(self) -> bool:
        return self.value >= self.target if self.higher_is_better else self.value <= self.target


def milliseconds(work: Callable[[], object]) -> float:
    """Wall-clock time of one call."""
    began = time.perf_counter()
    work()
    return (time.perf_counter() - began) * 1000


def percentile(samples: Iterable[float], rank: float) -> float:
    """Nearest-rank percentile."""
    ordered = sorted(samples)
    return ordered[max(0, math.ceil(len(ordered) * rank / 100) - 1)]
