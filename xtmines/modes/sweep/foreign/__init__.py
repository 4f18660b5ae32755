"""Replays of other programs: reading them, playing them under their rules, and writing ours."""
