"""Writes the man page and docs/reference/ from the code: `python -m reference`."""
