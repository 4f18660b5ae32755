"""Racing the ghost of an earlier crossing."""
