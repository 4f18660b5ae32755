"""What every screen is made of: drawing, widgets, keys, sound and the worker."""
