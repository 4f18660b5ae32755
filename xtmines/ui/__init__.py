"""The window and its screens. pyglet is imported here and nowhere else."""
