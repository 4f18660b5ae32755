"""The fields of veteran tours: their ground, their dealer and their model players."""
