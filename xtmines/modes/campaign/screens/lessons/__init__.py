"""Lessons, which boot camp and the briefings give."""
