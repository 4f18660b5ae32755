"""A mode's files are tested with the store's fixtures."""

from tests.store.conftest import folder, impatient, machine, nothing_waits_in_memory, shared

__all__ = ["folder", "impatient", "machine", "nothing_waits_in_memory", "shared"]
