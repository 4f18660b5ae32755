"""The duel for two, after Russian Minesweeper."""
