"""What every game is made of: squares, ground, dice, moves, the match and its record."""
