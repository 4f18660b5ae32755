"""Squares, layouts, blasts, seeded randomness, and the files that describe fields."""
