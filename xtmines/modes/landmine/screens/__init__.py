"""Landmine in the window."""
