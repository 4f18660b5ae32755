"""The campaign on the screen, with its ceremonies, its boot camp and its demo."""
