"""What the games share in which a field is dug out."""
