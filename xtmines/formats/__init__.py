"""The files and codes that people type or paste: fields, maps, positions and challenges."""
