"""Proofs that a player steps through, one number at a time."""
