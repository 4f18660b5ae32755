"""The daily mission and challenge codes in the window."""
