"""One rule set for each game, and the record that all of them share."""
