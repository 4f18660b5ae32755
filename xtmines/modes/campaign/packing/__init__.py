"""A mission's run, packed small enough for a link. Links last, so a version never changes."""
