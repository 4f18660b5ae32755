"""Lessons, which boot camp and the tour's briefings give."""
