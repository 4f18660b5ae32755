"""Countdown, after MineField for the Amiga."""
