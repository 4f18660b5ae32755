"""What the campaign keeps among the player's files: attempts, missions and streaks."""
