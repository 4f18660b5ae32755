"""Friends' results on the screen: taking them in, and the list of friends."""
