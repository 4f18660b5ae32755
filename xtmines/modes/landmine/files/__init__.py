"""Landmine's save file and statistics."""
