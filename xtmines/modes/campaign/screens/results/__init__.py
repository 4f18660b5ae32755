"""What follows a field: the promotion, the ending or the report."""
