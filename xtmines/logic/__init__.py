"""Deduction, odds, hints and dealing. All but the dealer see only what a player can know."""
