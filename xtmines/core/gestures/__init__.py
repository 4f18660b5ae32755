"""One gesture for one idea, in the walking games. No rule knows of them: each is a few moves."""
