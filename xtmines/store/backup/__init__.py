"""All of a player's files as one zip, and merging such a zip in."""
