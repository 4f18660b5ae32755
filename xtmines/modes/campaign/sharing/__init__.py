"""Passing a mission's result to a friend, and taking a friend's in."""
