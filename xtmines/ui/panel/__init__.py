"""A field with its coach and its status line, as play, the duel and replays all show it."""
