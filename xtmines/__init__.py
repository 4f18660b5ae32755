"""Cross a hidden minefield by logic alone, and rise from grunt to god.

`__version__` is the one public Python name. Programs use the command line and its protocols.
"""

__version__ = "2.0.0"
__all__ = ["__version__"]
