"""Speed and memory, each figure beside its target and its peer. `scripts/bench` runs it.

Each section is a module with `measure() -> Iterator[Figure]`.
"""

import xtmines.app.modes  # noqa: F401  # Records are read by the modes that it lists.
