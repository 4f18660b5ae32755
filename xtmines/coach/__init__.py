"""Hints, proofs and post-mortems, from only what a player can know."""
