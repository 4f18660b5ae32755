"""Scores, saves, replays and settings: all that touches the files of a player."""
