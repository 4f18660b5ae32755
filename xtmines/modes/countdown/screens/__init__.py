"""Countdown in the window."""
