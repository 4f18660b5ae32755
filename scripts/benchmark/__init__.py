"""Speed and memory, each figure beside its target and its peer. `scripts/bench` runs it.

Each section is a module with `measure() -> Iterator[Figure]`.
"""
