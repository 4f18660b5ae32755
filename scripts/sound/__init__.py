"""Synthesises the game's sounds: `PYTHONPATH=scripts python -m sound`."""
