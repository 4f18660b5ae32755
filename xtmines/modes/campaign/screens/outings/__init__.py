"""What a campaign is played for: a table, a day's one attempt, or practice."""
