"""Play on one field, which campaigns, lessons and the demo share."""
