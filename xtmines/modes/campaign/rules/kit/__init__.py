"""What the man carries. Each kind of piece is one module, and an edition lists its kinds."""
