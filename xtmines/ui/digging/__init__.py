"""What the screens of Sweep, Countdown and Duel share."""
