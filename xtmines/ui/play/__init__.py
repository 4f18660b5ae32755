"""What playing any game takes: aiming at squares, the clock, the coach and the save."""
