"""What the screens of the digging games share."""
