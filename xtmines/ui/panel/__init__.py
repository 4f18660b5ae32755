"""A field with its coach and its status line, in play or in a replay."""
