"""What the numbers settle, and the exact odds of the rest."""
