"""Landmine, after David I. Bell's game."""
