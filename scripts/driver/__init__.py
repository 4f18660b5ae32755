"""Plays the real window under Xvfb with real clicks and keys, for tests and for pictures."""
