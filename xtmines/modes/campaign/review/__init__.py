"""Looking back on a crossing: its debrief, and its run as a ghost."""
