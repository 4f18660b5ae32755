"""What follows a field: the promotion, the ending, the final table or the report."""
