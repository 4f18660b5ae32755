"""Sweep in the window."""
