"""A client of a duel: its link to a server, and what it knows of the game."""
