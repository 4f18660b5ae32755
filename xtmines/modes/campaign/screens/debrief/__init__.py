"""The debrief of a crossing."""
