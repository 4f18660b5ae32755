"""Draws the game's sprites, themes and icons: `PYTHONPATH=scripts python -m art`."""
