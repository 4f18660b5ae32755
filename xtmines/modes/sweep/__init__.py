"""Sweep, after MineSweeper for OS/2."""
