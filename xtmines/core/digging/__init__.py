"""Digging a field out: what Sweep, Countdown and the duel share."""
