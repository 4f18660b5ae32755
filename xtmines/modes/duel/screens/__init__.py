"""The duel's screens: the lobby, the waiting room and the game."""
