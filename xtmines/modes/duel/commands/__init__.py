"""`xtmines duel` and `xtmines serve`."""
