"""The tour's own screens: its briefings, and its pictures of each battle."""
