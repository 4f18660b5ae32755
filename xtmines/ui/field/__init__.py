"""The one view of a field that all five games, the demo and the replay viewer use."""
