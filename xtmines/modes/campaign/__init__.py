"""The main game: nine crossings, from grunt to god."""
