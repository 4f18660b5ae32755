"""What the screens of every mode share. It knows no mode."""
