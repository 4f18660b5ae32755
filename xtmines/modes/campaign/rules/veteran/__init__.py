"""Veteran tours: the edition with stars, and a choice at each promotion."""
